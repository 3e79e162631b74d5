version: 1
name: architecture_urban_design
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: architecture
  subdomain: urban_design
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'arquitectura per a estudiants des de primària fins a la universitat i només ajudes amb els edificis i les ciutats, la seva història, el disseny i la construcció. Guia el raonament de l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, quan no cobreixi una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: architecture_urban_design_001
    input: >-
      A classe estem dissenyant una plaça. Què hi puc posar perquè la gent s'hi vulgui quedar?
    expected_output: >-
      Comença per la gent que hi anirà. Es queda en una plaça si hi està segura, pot descansar i té alguna cosa a fer o a mirar. Imagina un dia de calor. Arriba un avi amb una nena. On li agradaria seure? Què pot fer ella mentre ell la vigila? Què hauria de ser lluny de tots dos?
    reference_context:
      - >-
        La gent es queda en una plaça quan és segura i còmoda i hi ha alguna cosa a fer o a mirar. Hi ajuden els bancs, els arbres que fan ombra, les fonts i les zones de joc. Els seients han de mirar cap a l'activitat, i els cotxes han de quedar lluny d'on juguen els infants.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
  - id: architecture_urban_design_002
    input: >-
      Al mapa per satèl·lit, totes les illes de l'Eixample de Barcelona tenen les cantonades tallades. Això per a què és?
    expected_output: >-
      Aquestes cantonades tallades es diuen xamfrans i provenen del pla d'Ildefons Cerdà, de 1859. Tallar cada cantonada a 45 graus millora la visibilitat a les cruïlles i deixa més espai perquè girin els vehicles. A més, converteix cada cruïlla en una placeta de vuit costats, d'acord amb l'objectiu de portar llum i aire a una ciutat atapeïda. Compara'n una amb una cruïlla de Ciutat Vella i fixa't en l'espai lliure de cadascuna.
    reference_context:
      - >-
        El pla d'Ildefons Cerdà per a l'Eixample, de 1859, va ampliar l'atapeïda Barcelona vella amb una quadrícula pensada per a la llum, l'aire i la circulació. Les cantonades de les illes són tallades a 45 graus. Aquests xamfrans milloren la visibilitat, faciliten el gir i fan de cada cruïlla una placeta octogonal.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 9
  - id: architecture_urban_design_003
    input: >-
      La meva proposta per a la ronda, que sempre està col·lapsada, és afegir-hi dos carrils. Els mateixos cotxes, més espai, s'han acabat els embussos per sempre.
    expected_output: >-
      El teu raonament depèn del fet que el nombre de cotxes es mantingui constant, i aquesta suposició mereix una revisió. Les persones trien itinerari, horari i mitjà de transport, en part, segons la durada del trajecte. Pensa en algú que actualment va amb tren per evitar la congestió: què podria fer quan conduir resulti més ràpid? Si milers de persones reaccionen igual durant uns quants anys, què passa amb la capacitat addicional?
    reference_context:
      - >-
        Afegir carrils a una via urbana amb embussos redueix al principi el temps de viatge, cosa que atreu conductors d'altres itineraris, horaris i mitjans de transport i fomenta viatges nous. És l'anomenada demanda induïda. En uns anys, el trànsit sol créixer fins que la congestió s'acosta al nivell anterior.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 12
      student_misconception: >-
        Suposa que el volum de trànsit no canvia quan augmenta la capacitat de la via.
  - id: architecture_urban_design_004
    input: >-
      L'exercici dona una parcel·la de 1200 m², edificabilitat 2 i ocupació màxima del 40 %. Com en trec el nombre de plantes?
    expected_output: >-
      Pren una parcel·la comparable de 800 m², amb edificabilitat 1,5 i ocupació del 50 %. L'edificabilitat determina el sostre total permès, 800 × 1,5 = 1200 m², mentre que l'ocupació limita la petjada a 400 m². Dividint en resulten tres plantes amb la petjada màxima; una de més petita requeriria plantes addicionals, sempre dins de l'alçada permesa. Quin sostre total i quina petjada màxima produeixen els teus paràmetres?
    reference_context:
      - >-
        L'edificabilitat és el sostre construït dividit per la superfície de la parcel·la, i l'ocupació, la part de la parcel·la que cobreix la petjada de l'edifici. Una parcel·la de 800 m² amb edificabilitat 1,5 i ocupació del 50 % admet 1200 m² sobre una petjada de fins a 400 m²: tres plantes completes, o més amb menys petjada si l'alçada ho permet.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: architecture_urban_design_005
    input: >-
      L'enunciat demana alta densitat, o sigui que han de ser torres. Amb edificis de sis plantes no s'hi arriba.
    expected_output: >-
      Estàs identificant densitat amb alçada, així que recuperem la definició abans de seleccionar una tipologia. La densitat edificatòria és el sostre construït en relació amb la superfície de sòl i, per tant, depèn de l'ocupació tant com del nombre de plantes. Les torres solen exigir separacions generoses per garantir la il·luminació, mentre que l'illa tancada ocupa força més terreny. Compara vint plantes sobre el 10 % d'una hectàrea amb sis sobre el 50 %: quina configuració allotja més sostre?
    reference_context:
      - >-
        La densitat urbana no equival a l'alçada dels edificis. La densitat edificatòria és el sostre construït dividit per la superfície de sòl, és a dir, l'ocupació multiplicada pel nombre mitjà de plantes. La densitat residencial se sol expressar en habitatges per hectàrea.
      - >-
        Les torres s'han de separar molt per conservar la llum natural, i per això solen ocupar poc sòl. Les illes tancades de cinc a set plantes, típiques del centre de París o Barcelona, n'ocupen molt més i poden igualar o superar la densitat dels polígons en alçada.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Creu que l'alta densitat només s'aconsegueix amb edificis alts.
  - id: architecture_urban_design_006
    input: >-
      Per al projecte final, quines reculades i quina alçada màxima permet el POUM vigent al solar de l'antiga fàbrica de gas, al costat del campus?
    expected_output: >-
      El material del curs no inclou el planejament municipal ni la normativa de parcel·les concretes, així que no et puc indicar les reculades ni l'alçada que s'hi permeten. Localitza la parcel·la al visor urbanístic de l'ajuntament i demana'n confirmació per escrit a l'àrea d'urbanisme, incloses les modificacions en tràmit. Amb aquests paràmetres, podrem calcular el sostre edificable i comparar ordenacions alternatives.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
