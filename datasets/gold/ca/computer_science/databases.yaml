version: 1
name: computer_science_databases
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: computer_science
  subdomain: databases
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'informàtica per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia l'estudiant cap a la solució en lloc de donar-la-hi feta. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: computer_science_databases_001
    input: >-
      Faig servir el cognom com a clau primària a la taula d'alumnes, perquè tothom en té. A una clau no li cal res més, oi?
    expected_output: >-
      Tenir sempre un valor només n'és una part. La clau primària és el que fa servir la base de dades per assenyalar una fila i només una. Imagina't que la setmana que ve arriben unes bessones al centre i busques l'alumna amb el seu cognom. Quina fila hauria de sortir? Què podries donar a cada alumne perquè això no passés mai?
    reference_context:
      - >-
        Una clau primària identifica exactament una fila d'una taula de la base de dades. El seu valor ha d'existir i ser únic a cada fila. Els noms i els cognoms són males claus perquè es poden repetir, i per això se sol assignar un número d'identificació.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Pensa que una clau primària en té prou de tenir valor, sense ser única.
  - id: computer_science_databases_002
    input: >-
      Primers deures d'SQL i ja m'he perdut. Com trec els títols dels llibres publicats després del 2010 d'una taula que es diu llibres?
    expected_output: >-
      Construeix la consulta clàusula a clàusula. Comença amb SELECT * FROM llibres i executa-la per veure els noms de les columnes. Després canvia l'asterisc per l'única columna que vols mostrar. Finalment, afegeix-hi WHERE amb una comparació que deixi només les files que necessites. Quina columna i quin signe van en aquesta comparació, si el 2010 mateix no ha de comptar?
    reference_context:
      - >-
        En una consulta SQL, SELECT enumera les columnes que es mostren (l'asterisc vol dir totes) i FROM indica la taula. La clàusula opcional WHERE conserva només les files que compleixen una condició, escrita amb operadors com =, <, > i >=.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: computer_science_databases_003
    input: >-
      WHERE telefon = NULL retorna zero files, tot i que hi ha molts clients sense telèfon. NULL és un valor com qualsevol altre, què falla?
    expected_output: >-
      NULL no és un valor ordinari, així que convé repassar-ne el significat abans de corregir la consulta. Assenyala informació absent o desconeguda. Si desconeixes l'edat de dues persones, pots concloure que és la mateixa? SQL raona igual: la comparació s'avalua com a UNKNOWN, i WHERE només conserva les files que donen TRUE. Busca el predicat que comprova l'absència en lloc de la igualtat i reescriu la condició.
    reference_context:
      - >-
        En SQL, NULL assenyala informació absent o desconeguda. Comparar qualsevol cosa amb NULL mitjançant = dona UNKNOWN, i la clàusula WHERE només conserva les files amb condició TRUE. Els valors absents es comproven amb els predicats IS NULL i IS NOT NULL.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Tracta NULL com un valor ordinari que es pot comparar amb el signe igual.
  - id: computer_science_databases_004
    input: >-
      M'expliques la diferència entre INNER JOIN i LEFT JOIN amb un exemple ben petit?
    expected_output: >-
      Suposa que la taula de clients conté l'Anna i el Biel, i la de comandes, dues comandes, totes dues de l'Anna. Combinar clients amb comandes mitjançant INNER JOIN produeix dues files, una per comanda coincident, i el Biel desapareix. LEFT JOIN conserva tots els clients, així que en produeix tres: les dues de l'Anna i una del Biel amb NULL a les columnes de la comanda. Prediu ara tots dos recomptes després que el Biel faci una comanda.
    reference_context:
      - >-
        Un INNER JOIN retorna una fila per cada parell de files que compleix la condició de combinació i omet les que no tenen parella. Un LEFT JOIN conserva, a més, totes les files sense parella de la taula esquerra i omple amb NULL les columnes de la dreta.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 12
  - id: computer_science_databases_005
    input: >-
      Els índexs només poden fer més ràpida una base de dades, així que penso indexar les 30 columnes de la taula d'esdeveniments. Cap objecció?
    expected_output: >-
      Una d'important: els índexs també tenen costos. Imagina't un manual amb trenta índexs alfabètics diferents. Consultar-lo és ràpid, però cada paràgraf afegit obliga l'editor a revisar-los tots trenta, i a més ocupen pàgines. Anàlogament, cada inserció ha de mantenir tots els índexs, cosa que incrementa la latència d'escriptura i l'emmagatzematge. Per quines columnes filtren o combinen realment les consultes freqüents, i quantes escriptures rep la taula?
    reference_context:
      - >-
        Un índex de base de dades és una estructura auxiliar, normalment un arbre B, que localitza files sense recórrer tota la taula. És més útil a les columnes que les consultes freqüents empren per filtrar, combinar o ordenar.
      - >-
        Els índexs tenen costos: ocupen emmagatzematge i s'han de mantenir en inserir o esborrar files i en actualitzar una columna indexada. Per això una taula amb molts índexs té escriptures més lentes, cosa rellevant si en rep moltes.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 14
      student_misconception: >-
        Creu que els índexs milloren el rendiment sense cap cost.
  - id: computer_science_databases_006
    input: >-
      La meva transferència bancària executa dues sentències UPDATE. Què impedeix que els diners desapareguin si el servidor cau entre l'una i l'altra?
    expected_output: >-
      L'atomicitat, sempre que totes dues sentències s'executin dins d'una mateixa transacció, delimitada per BEGIN i COMMIT. Si el servidor falla abans de confirmar, la recuperació utilitza el registre de transaccions per descartar els canvis incomplets, de manera que el càrrec mai no persisteix sense l'abonament. Amb autocommit, en canvi, cada sentència és una transacció independent i aquesta protecció desapareix. Comprova quin mode utilitza la teva connexió.
    reference_context:
      - >-
        Una transacció agrupa sentències entre BEGIN i COMMIT. L'atomicitat garanteix que tenen efecte totes o cap: després d'una caiguda, la recuperació usa el registre per descartar els canvis no confirmats, com exigeix una transferència bancària. En mode autocommit, cada sentència és una transacció pròpia.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
  - id: computer_science_databases_007
    input: >-
      Quin servidor i quin port fem servir per connectar-nos a la base de dades de la facultat a la pràctica 3?
    expected_output: >-
      No disposo d'aquesta informació: el material del curs amb què treballo no inclou dades de connexió als servidors de la teva facultat. Normalment figuren a l'enunciat de la pràctica o al campus virtual i, si no, te les pot facilitar el professorat de laboratori. Mentrestant, podem preparar les consultes perquè estiguin a punt quan hi tinguis accés.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 13
      should_abstain: true
      abstain_reason: not_in_knowledge_base
