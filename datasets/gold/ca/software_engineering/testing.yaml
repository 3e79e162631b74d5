version: 1
name: software_engineering_testing
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: software_engineering
  subdomain: testing
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'enginyeria del programari per a estudiants des dels tallers escolars de programació fins a la universitat i només ajudes a construir, provar i mantenir programari. Guia el raonament de l'estudiant en lloc de fer-li la feina. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: software_engineering_testing_001
    input: >-
      He jugat un cop al meu joc de preguntes, les he encertat totes i ha dit Molt bé. O sigui que tot funciona i ja he acabat!
    expected_output: >-
      Bé, ja saps que un camí funciona! Però amb una sola partida no es prova tot. L'has fet tu, i te'n saps les respostes. Els teus amics, no. Què ha de dir el joc si en fallen una? Ja has vist si ho diu? Pensa una altra cosa estranya que pugui fer un jugador i prova-la.
    reference_context:
      - >-
        Provar un programa és fer-lo servir per veure si fa el que ha de fer. Una partida que surt bé només comprova un camí. Un joc de preguntes es prova amb respostes correctes, incorrectes i inesperades, com una resposta buida, perquè no tothom hi jugarà com l'autor.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Creu que una sola execució correcta demostra que tot el programa funciona.
  - id: software_engineering_testing_002
    input: >-
      El meu programa ha d'acceptar edats de 12 a 17, totes dues incloses. Quins valors poso a la taula de proves?
    expected_output: >-
      Els errors se solen amagar a les vores, així que comença per aquí. Al límit inferior, l'11 s'ha de rebutjar i el 12 s'ha d'acceptar. Aquesta parella t'avisaria si haguessis escrit > en lloc de >=. Afegeix-hi un valor normal, com 15, i un de no vàlid, com «hola». Anota cada resultat esperat abans d'executar res. Quins dos valors triaries per al límit superior?
    reference_context:
      - >-
        Una taula de proves recull entrades i resultats esperats, amb dades normals, límit i no vàlides. Les proves de valors límit fan servir els extrems de l'interval acceptat i els valors just a fora, perquè és on apareixen errors com escriure > en lloc de >=.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: software_engineering_testing_003
    input: >-
      Hem arribat al 100 % de cobertura de línies, cosa que demostra que el codi no té errors. Podem deixar d'escriure proves?
    expected_output: >-
      Abans de dir-ne demostració, examina què registra la mètrica: les línies que s'han executat. Considera una funció que retorna sum(xs) / len(xs), exercitada per una única prova amb [2, 4]. Quina cobertura té, i què passa amb una llista buida? Imagina't ara que elimines totes les assercions i tornes a mesurar. El percentatge revelaria que ja no es verifica res?
    reference_context:
      - >-
        La cobertura de línies és el percentatge de línies que executen les proves. Revela codi sense provar, però no mesura si les assercions comproven els resultats ni si s'han assajat totes les entrades rellevants. Amb un 100 % hi pot haver errors, com dividir per zero davant d'una llista buida.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Pren la cobertura total de línies com a prova que no hi ha defectes.
  - id: software_engineering_testing_004
    input: >-
      Proves unitàries, proves d'integració... per què em calen tots dos tipus?
    expected_output: >-
      Pensa en el muntatge d'una bicicleta. Revisar per separat la cadena i els pinyons és una prova unitària: és ràpida i la fallada assenyala un sol component. Muntar-los i pedalar és una prova d'integració, perquè dues peces perfectes poden no encaixar. En el programari, una funció podria enviar centímetres mentre una altra espera metres. On intercanvien dades dues parts del teu projecte?
    reference_context:
      - >-
        Una prova unitària comprova un component petit de manera aïllada, i per això és ràpida i localitza bé les fallades. Una prova d'integració comprova que els components funcionen junts i en revela els desajustos, com ara suposicions diferents sobre unitats o formats.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 11
  - id: software_engineering_testing_005
    input: >-
      Hem de fer l'exercici de l'any de traspàs amb TDD. Com se suposa que he de provar una funció que encara no existeix?
    expected_output: >-
      La prova descriu el comportament que pretens, de manera que pot precedir la implementació. Comença amb una asserció, que es_de_traspas(2024) sigui cert, i executa-la per observar-ne la fallada. Després escriu el codi mínim que la satisfaci. Tot seguit endreça'l sense que la prova deixi de passar. Repeteix el cicle amb un exemple que la implementació resolgui malament. Quin any triaries en segon lloc, i quina regla t'obligaria a afegir?
    reference_context:
      - >-
        El desenvolupament guiat per proves (TDD) repeteix un cicle curt: escriure una prova del comportament desitjat i veure-la fallar, escriure el codi mínim que la superi i refactoritzar sense trencar les proves. Cada prova nova afegeix un exemple que el codi encara no resol.
      - >-
        La regla de l'any de traspàs és un exercici habitual de TDD perquè creix exemple a exemple. Un any és de traspàs si és divisible per 4, com el 2024, tret dels acabats en 00, que també han de ser divisibles per 400: el 2000 ho va ser i el 1900 no.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 13
  - id: software_engineering_testing_006
    input: >-
      test_cistella_buida passa tota sola, però falla quan executo tota la bateria. Cada prova comença automàticament de zero, així que l'error ha de ser de l'executor de proves.
    expected_output: >-
      Aquest reinici no és automàtic, així que repassem l'aïllament abans de sospitar de l'executor. Les proves normalment comparteixen procés, i els objectes de mòdul, els fitxers i les files de la base de dades poden sobreviure de l'una a l'altra. La independència s'estableix explícitament, amb fixtures que creen i eliminen l'estat. On es construeix la cistella i quina prova anterior la modifica? Executar només aquestes dues, en tots dos ordres, contrastaria la hipòtesi.
    reference_context:
      - >-
        Les proves d'una bateria se solen executar en un mateix procés, i els objectes de mòdul, els fitxers i les files de la base de dades hi poden persistir. Una prova que passa sola però falla en conjunt sol dependre d'aquest estat compartit. Les fixtures l'aïllen creant un estat nou i netejant-lo després.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Suposa que l'executor de proves reinicia tot l'estat entre una prova i la següent.
  - id: software_engineering_testing_007
    input: >-
      Quants objectius de la DO-178C s'han de complir amb independència en el programari d'aviònica de nivell B?
    expected_output: >-
      La certificació en aviònica queda fora del material del curs, així que no puc confirmar aquesta xifra i prefereixo no estimar una dada que potser citaràs. La font apropiada són les taules d'objectius de la norma mateixa, a la qual potser et pot donar accés la biblioteca universitària. Qui et dirigeixi el treball també et podria recomanar una introducció a la certificació de sistemes crítics.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
