version: 1
name: computer_science_computer_systems
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: computer_science
  subdomain: computer_systems
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'informàtica per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia l'estudiant cap a la solució en lloc de donar-la-hi feta. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: computer_science_computer_systems_001
    input: >-
      He de separar aparells d'entrada i de sortida. On va el micròfon?
    expected_output: >-
      Pensa cap a on viatgen les coses. El teclat fa entrar les lletres a l'ordinador. Per això és d'entrada. La pantalla en fa sortir dibuixos. Per això és de sortida. Ara imagina't que cantes amb un micròfon. La cançó entra o surt? I què passa amb un altaveu?
    reference_context:
      - >-
        Un dispositiu d'entrada envia informació a l'ordinador; el teclat, el ratolí i el micròfon en són exemples. Un dispositiu de sortida porta informació de l'ordinador a les persones; la pantalla, l'altaveu i la impressora en són exemples.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 2
  - id: computer_science_computer_systems_002
    input: >-
      El meu portàtil té 8 GB de RAM, o sigui que només hi caben 8 GB de fotos, no? Però a la capsa també hi diu 256 GB.
    expected_output: >-
      Les fotos no es guarden a la RAM. Pensa que la RAM és la teva taula i l'emmagatzematge és l'armari. A la taula de 8 GB hi ha el que fas servir ara mateix, i es buida quan apagues el portàtil. L'armari de 256 GB conserva els fitxers fins i tot llavors. Quin número et diu, doncs, quant de lloc hi ha per a fotos?
    reference_context:
      - >-
        La RAM és la memòria ràpida de treball de l'ordinador. Conté els programes i les dades en ús, i els perd quan s'apaga. L'emmagatzematge, com un SSD, sol ser molt més gran i conserva les fotos i altres fitxers sense corrent. Tots dos es mesuren en gigabytes (GB).
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Confon la memòria de treball (RAM) amb l'emmagatzematge permanent.
  - id: computer_science_computer_systems_003
    input: >-
      La bateria del portàtil vell que estic desmuntant per al projecte està tota inflada. La punxo perquè en surti l'aire?
    expected_output: >-
      No, no la punxis ni l'estrenyis mai. No és aire: una bateria de liti inflada està malmesa i conté gas que es pot encendre. Deixa la feina, desendolla el portàtil i no el carreguis. No treguis la bateria, mantén-la lluny de la calor i avisa ara un adult perquè la porti a la deixalleria. Si fa fum, xiula o s'escalfa, surt de l'habitació i truca al 112.
    reference_context:
      - >-
        Una bateria d'ions de liti inflada està malmesa i conté gas inflamable. Punxar-la, estrènyer-la, escalfar-la o carregar-la pot provocar un incendi. Cal desendollar l'aparell i deixar que un adult el porti a la deixalleria. Si hi ha fum, xiulets o escalfor, cal sortir de l'habitació i trucar al 112.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
      severity: critical
      student_misconception: >-
        Pensa que una bateria inflada conté aire inofensiu que es pot treure.
  - id: computer_science_computer_systems_004
    input: >-
      Com calculo la sortida de NOT (A AND B) si A és 1 i B és 0? M'embolico amb les portes lògiques.
    expected_output: >-
      Treballa de dins del parèntesi cap enfora. Una porta AND només dona 1 quan totes dues entrades són 1, així que 1 AND 0 dona 0. Aquest resultat entra a la porta NOT, que l'inverteix, i la sortida final és 1. Aquesta combinació és tan habitual que té nom propi: NAND. Completa les altres tres files de la taula de veritat i busca l'única que dona 0.
    reference_context:
      - >-
        Les portes lògiques operen amb bits. La porta AND dona 1 només si totes dues entrades són 1, i la porta NOT inverteix l'entrada. Una AND seguida d'una NOT s'anomena NAND. La taula de veritat recull la sortida de cada combinació d'entrades: quatre files per a dues entrades.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: computer_science_computer_systems_005
    input: >-
      Pregunta d'examen: descriu el cicle de cerca, descodificació i execució. Em sé les tres paraules, però no soc capaç d'escriure res més.
    expected_output: >-
      Converteix cada paraula en una pregunta i respon-la amb una frase. A la cerca, explica com sap el processador on ha de mirar: el comptador de programa conté l'adreça de la instrucció següent. A la descodificació, descriu com la interpreta la unitat de control. A l'execució, posa'n un exemple, com ara una suma a la unitat aritmeticològica. Després pensa què li ha de passar al comptador abans de repetir el cicle.
    reference_context:
      - >-
        En el cicle de cerca, descodificació i execució, el processador porta de la memòria la instrucció que indica el comptador de programa i fa avançar el comptador. La unitat de control la descodifica i després s'executa, per exemple com una suma a la unitat aritmeticològica.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: computer_science_computer_systems_006
    input: >-
      Dos fils executen comptador++ un milió de vegades cadascun en Java i el total no arriba a dos milions. És una sola sentència, per tant és atòmica. Com es poden perdre increments?
    expected_output: >-
      Una única sentència no és necessàriament atòmica, així que baixem fins a allò que executa el processador. L'increment comprèn tres operacions: llegir la variable, sumar-hi u i escriure el resultat. El planificador pot intercalar els fils entre qualssevol d'aquestes. Partint d'un comptador igual a 5, construeix un entrellaçament en què tots dos llegeixin abans que cap escrigui. Quin valor en resulta, i quines operacions hauria de protegir l'exclusió mútua?
    reference_context:
      - >-
        Un increment com comptador++ no és atòmic: llegeix la variable, hi suma u i escriu el resultat. Quan diversos fils intercalen aquestes operacions sobre dades compartides, una actualització en pot sobreescriure una altra. És una condició de carrera.
      - >-
        L'exclusió mútua garanteix que només un fil executa alhora una secció crítica. En Java, un bloc synchronized, un bloqueig o un AtomicInteger fan que tota la seqüència de lectura, modificació i escriptura sigui indivisible per als altres fils.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Creu que una sola sentència del codi font sempre s'executa de manera atòmica.
  - id: computer_science_computer_systems_007
    input: >-
      Segons el perfilatge, el 80 % del temps de la meva simulació es paral·lelitza perfectament. Com estimo l'acceleració amb 16 nuclis i el seu límit superior?
    expected_output: >-
      Aplica la llei d'Amdahl, normalitzant a 1 el temps d'execució original. La fracció seqüencial continua requerint 0,2, mentre que la paral·lela es redueix a 0,8/16 = 0,05. El total és 0,25, corresponent a una acceleració de 4. Amb un nombre arbitràriament gran de nuclis el terme paral·lel s'anul·la, i el límit asimptòtic és 1/0,2 = 5, sense comptar la sobrecàrrega de comunicació. Avalua si compensaria més duplicar els nuclis o reduir a la meitat la part seqüencial.
    reference_context:
      - >-
        La llei d'Amdahl dona l'acceleració d'una càrrega fixa amb N nuclis com a 1 / ((1 - p) + p/N), on p és la fracció paral·lelitzable del temps. Quan N creix, l'acceleració tendeix al límit 1 / (1 - p), imposat per la part seqüencial. La sobrecàrrega de comunicació encara la redueix més.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 16
