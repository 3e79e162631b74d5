version: 1
name: social_sciences_research_methods
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: social_sciences
  subdomain: research_methods
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències socials per a alumnes des de primària fins a la universitat i et limites a l'economia, la geografia, la psicologia, l'educació cívica, la sociologia i els mètodes de recerca. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: social_sciences_research_methods_001
    input: >-
      Aquesta és la pregunta de la meva enquesta: «No creus que caldria millorar el menjar tan fat del menjador?». Està bé així?
    expected_output: >-
      Has triat un tema que interessa, així que ara revisa les paraules. Una pregunta d'enquesta justa no dona pistes de la resposta que esperes. Llegeix la teva com si t'encantés el menjar de l'escola. Quines paraules et farien difícil dir-ho? Com ho podries preguntar sense que ningú endevini la teva opinió?
    reference_context:
      - >-
        Una pregunta dirigida empeny cap a una resposta, amb paraules carregades d'opinió o començaments que conviden a donar la raó. Una pregunta d'enquesta justa fa servir paraules neutres i ofereix opcions equilibrades, perquè els resultats mostrin què pensa de debò la gent.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_research_methods_002
    input: >-
      El meu qüestionari dona puntuacions gairebé idèntiques quan la gent el repeteix, així que he demostrat que és una mesura vàlida d'empatia.
    expected_output: >-
      L'estabilitat de les puntuacions demostra fiabilitat, cosa que no garanteix la validesa. Considera una bàscula que sempre afegeix cinc quilos: perfectament consistent, però sistemàticament inexacta. De la mateixa manera, el teu qüestionari podria mesurar amb regularitat una altra cosa, com el desig de semblar considerat. Quin indicador independent d'empatia hauria de correlacionar amb les puntuacions si la teva interpretació és correcta?
    reference_context:
      - >-
        La fiabilitat és la consistència d'una mesura, per exemple en repetir un qüestionari. La validesa és el grau en què capta el constructe previst. La fiabilitat és necessària però insuficient: les puntuacions poden reflectir de manera estable la desitjabilitat social. La correlació amb indicadors independents aporta evidència de validesa.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 13
      student_misconception: >-
        Creu que una mesura fiable és necessàriament vàlida.
  - id: social_sciences_research_methods_003
    input: >-
      Els alumnes que es van apuntar al nostre programa de mentoria van treure més bones notes que la resta. Això demostra que funciona, per què em demana la tutora assignació aleatòria?
    expected_output: >-
      La diferència encara no ho demostra, perquè els alumnes van triar el seu propi grup. Tornem a la funció d'un grup de control: mostrar què hauria passat amb persones similars sense el programa. Pensa en qui es presenta voluntari a una mentoria. En què es podien diferenciar ja abans de la primera sessió? Què passaria amb aquestes diferències si una moneda decidís qui hi participa?
    reference_context:
      - >-
        Un grup de control mostra què hauria passat sense la intervenció. Si els participants trien grup, diferències prèvies com la motivació es confonen amb l'efecte del programa, i això s'anomena biaix d'autoselecció. L'assignació aleatòria fa que els grups siguin comparables de mitjana.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Creu que una diferència entre grups autoseleccionats demostra l'efecte d'una intervenció.
  - id: social_sciences_research_methods_004
    input: >-
      Repasses amb mi la lògica de diferències en diferències? L'ocupació va passar del 60 % al 66 % a la regió tractada i del 55 % al 59 % a la de comparació.
    expected_output: >-
      Calcula primer cada diferència temporal: 66 - 60 = 6 punts percentuals a la regió tractada i 59 - 55 = 4 a la de comparació. Aquesta darrera aproxima la tendència contrafactual, de manera que l'efecte estimat és 6 - 4 = 2 punts percentuals. La interpretació causal exigeix tendències paral·leles en absència de tractament, encara que els nivells inicials difereixin. Quina evidència anterior a la intervenció faria creïble aquest supòsit d'identificació?
    reference_context:
      - >-
        L'estimador de diferències en diferències resta el canvi del grup de comparació del canvi del grup tractat. Identifica un efecte causal sota el supòsit de tendències paral·leles: sense tractament, tots dos haurien variat igual, fossin quins fossin els nivells inicials. Unes tendències prèvies similars l'avalen, però no el proven.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 16
  - id: social_sciences_research_methods_005
    input: >-
      Vull entrevistar companys sobre els seus problemes familiars per al treball de recerca. Què he de fer abans amb el consentiment i la privacitat?
    expected_output: >-
      Aconsegueix l'aprovació del professor abans d'entrevistar, perquè el tema pot fer mal. Explica l'objectiu i demana consentiment escrit a cada company i, si és menor, a la família; tothom pot saltar-se preguntes o retirar-se. Elimina les dades identificatives i guarda bé les gravacions. No prometis secret total: si algú corre perill, has d'avisar de seguida un adult responsable. Et serviria una pregunta menys personal?
    reference_context:
      - >-
        El consentiment informat implica que els participants coneixen l'objectiu de l'estudi, accepten lliurement i poden saltar-se preguntes o retirar-se. Les entrevistes escolars sobre temes delicats requereixen l'aprovació prèvia del professor i consentiment escrit, també de la família si són menors.
      - >-
        La privacitat es protegeix eliminant les dades identificatives i guardant les gravacions de manera segura. La confidencialitat té un límit que cal explicar abans: si un participant revela que algú corre perill, cal avisar immediatament un adult responsable.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
      severity: critical
  - id: social_sciences_research_methods_006
    input: >-
      Tinc dotze entrevistes transcrites per al TFG i estic desbordada. Com passo d'això a una anàlisi temàtica?
    expected_output: >-
      Limita inicialment la tasca a una sola transcripció. Llegeix-la íntegrament, registrant impressions preliminars, i assigna codis descriptius breus als segments pertinents per a la teva pregunta de recerca. Després de codificar les restants, agrupa els codis relacionats en temes provisionals i contrasta'ls amb el material original, inclosos els fragments contradictoris. Porta'm cinc codis de la primera entrevista i examinarem què els connecta.
    reference_context:
      - >-
        L'anàlisi temàtica identifica patrons de significat en dades qualitatives, com les transcripcions d'entrevistes. Qui investiga es familiaritza amb el material, codifica els segments pertinents, agrupa els codis en temes provisionals, els contrasta amb les dades, inclosos els fragments contradictoris, i finalment els defineix i els redacta.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: social_sciences_research_methods_007
    input: >-
      A les meves dades, els districtes amb més titulats universitaris tenen més robatoris de cotxes, així que concloc que els titulats són més propensos a robar cotxes.
    expected_output: >-
      La teva conclusió es refereix a individus, mentre que les observacions descriuen districtes, i aquest canvi d'unitat d'anàlisi no està justificat. Examina què registra realment cada fila: identifica el nivell educatiu d'algun infractor? Intenta construir un districte hipotètic amb nombrosos titulats i robatoris freqüents en què cap titulat no robi. Quines dades permetrien distingir aquest escenari de la teva interpretació?
    reference_context:
      - >-
        La fal·làcia ecològica consisteix a inferir conductes individuals a partir de dades agregades. Una associació entre característiques dels districtes, com el nivell educatiu i la taxa de robatoris, no revela quines persones en són responsables. Les afirmacions sobre individus requereixen dades amb l'individu com a unitat d'anàlisi.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Infereix conductes individuals d'una associació entre xifres de districtes.
