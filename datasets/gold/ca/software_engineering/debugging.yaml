version: 1
name: software_engineering_debugging
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: software_engineering
  subdomain: debugging
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'enginyeria del programari per a estudiants des dels tallers escolars de programació fins a la universitat i només ajudes a construir, provar i mantenir programari. Guia el raonament de l'estudiant en lloc de fer-li la feina. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: software_engineering_debugging_001
    input: >-
      La mestra diu que el meu programa té un bug, i que això vol dir cuca en anglès. Hi ha una cuca dins la tauleta? No m'agraden.
    expected_output: >-
      No, aquí no hi ha cap cuca! Un bug només és un error del programa. És com una peça mal posada en una torre. La busques i la canvies. Li passa a tothom. Assenyala els blocs d'un en un. Digues què fa cada bloc. Quin no fa el que tu volies?
    reference_context:
      - >-
        En programació, un bug és un error del codi que fa que el programa no vagi bé; no és cap cuca. Tots els programadors fan errors. Buscar-los i arreglar-los es diu depurar, i es pot començar llegint els blocs en veu alta d'un en un.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Pensa que un bug d'un programa és un insecte de debò.
  - id: software_engineering_debugging_002
    input: |-
      M'ha sortit un munt de text vermell que fa por. Com es llegeix, això?
      File "joc.py", line 12, in <module>
          print(putns)
      NameError: name 'putns' is not defined
    expected_output: >-
      És la traça de l'error, i es llegeix millor des de baix. L'última línia diu què ha fallat: NameError vol dir que Python ha trobat un nom que no coneix. Les de sobre diuen on: a la línia 12 de joc.py, a print(putns). Compara aquest nom, lletra per lletra, amb la variable que havies creat. El pròxim cop que vegis text vermell, pregunta't el mateix: primer què i després on.
    reference_context:
      - >-
        La traça d'un error de Python es llegeix millor des de baix. L'última línia dona el tipus d'error i un missatge, i les anteriors indiquen el fitxer, el número de línia i el codi. NameError vol dir que un nom no està definit, sovint perquè està mal escrit.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: software_engineering_debugging_003
    input: >-
      No surt cap missatge d'error, o sigui que el meu codi està bé. Però diu que la mitjana de 4 i 8 és 8. He escrit 4 + 8 / 2.
    expected_output: >-
      Que no hi hagi missatge només vol dir que l'ordinador ha pogut seguir el codi. El càlcul encara pot estar malament, i d'això se'n diu error lògic. Tornem a la jerarquia de les operacions de mates. La divisió es fa abans que la suma. Llavors, quin nombre es divideix entre dos a la teva línia? Com faries que la suma anés primer?
    reference_context:
      - >-
        Un error lògic és una errada que deixa que el programa s'executi sense missatges d'error, però dona un resultat incorrecte. Es descobreix comparant la sortida amb una resposta calculada a mà, perquè l'ordinador no sap què pretenia el programador.
      - >-
        Els llenguatges com Python segueixen la jerarquia habitual de les operacions: primer els parèntesis, després multiplicacions i divisions, i finalment sumes i restes. Per trobar una mitjana cal calcular tota la suma abans de dividir.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Creu que un codi sense missatges d'error ha de ser correcte.
  - id: software_engineering_debugging_004
    input: >-
      El salt no m'anava i he canviat cinc coses alhora, perquè així és més ràpid. Ara falla d'una altra manera.
    expected_output: >-
      Sembla més ràpid, però ara tens cinc sospitosos. Pensa en un experiment de ciències: canvies una cosa i deixes igual les altres. Pot ser que un canvi hagi arreglat el salt i un altre l'hagi espatllat? Com ho sabries? Si els desfessis tots cinc, què faries entre un canvi i el següent?
    reference_context:
      - >-
        Depurar bé s'assembla a un experiment de ciències. Se suposa una causa, es canvia una sola cosa, s'executa el programa i es desfà el canvi si no ha servit. Canviar moltes coses alhora amaga quina era la important i pot afegir errors nous.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Pensa que canviar moltes coses alhora és la manera més ràpida d'arreglar un error.
  - id: software_engineering_debugging_005
    input: >-
      Ja he posat uns trenta print i continuo sense veure on s'espatlla el total. Com començo a fer servir el depurador?
    expected_output: >-
      Comença amb una entrada petita, de la qual puguis calcular el total a mà. Col·loca un punt d'interrupció a la primera línia de dins del bucle i engega el programa en mode de depuració perquè s'hi aturi. Ara avança línia a línia amb l'execució pas a pas, mirant el tauler de variables. Abans de cada pas, prediu el total. A quina línia deixa de coincidir el valor real amb la teva predicció?
    reference_context:
      - >-
        Un depurador atura el programa en una línia triada, anomenada punt d'interrupció, i mostra les variables sense necessitat de cap print. L'execució pas a pas avança línia a línia. Comparar cada valor amb una predicció, amb una entrada petita, revela on comença l'error.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: software_engineering_debugging_006
    input: >-
      L'altre equip ha tancat el meu informe d'error, «l'app no va», com a «no es pot reproduir». Què esperaven que hi posés?
    expected_output: >-
      Necessiten prou detalls per veure l'error al seu propi aparell. Posa-hi un títol concret, els passos numerats des que obres l'aplicació, el resultat que esperaves i el que has obtingut. Afegeix-hi la versió, el teu dispositiu i el text exacte de qualsevol missatge d'error. Abans de reobrir l'informe, segueix els teus passos un cop per comprovar que provoquen el problema.
    reference_context:
      - >-
        Un bon informe d'error permet que una altra persona reprodueixi la fallada. Conté un títol concret, passos numerats, el resultat esperat i l'obtingut, a més de la versió del programa, el dispositiu o sistema utilitzat i el text exacte dels missatges d'error.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
  - id: software_engineering_debugging_007
    input: >-
      He arreglat la fallada de la funció de desar embolcallant-ho tot amb try / except: pass. Ja no hi ha excepcions, problema resolt?
    expected_output: >-
      El símptoma ha desaparegut, però planteja't si la causa també. Quan es produeix una excepció, Python abandona la resta del bloc try, i el teu gestor en descarta després l'evidència. Suposa que el disc és ple: què creu l'usuari que ha passat amb el seu document, i quan descobrirà el contrari? Quina excepció concreta apareixia originalment, i quina seria una resposta útil?
    reference_context:
      - >-
        Quan es llança una excepció en un bloc try, la resta del bloc s'omet. Un except genèric amb pass amaga la fallada sense eliminar-ne la causa i pot provocar pèrdues silencioses de dades. Un bon gestor captura excepcions concretes i es recupera, registra l'error o informa l'usuari.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Equipara silenciar una excepció amb corregir-ne la causa.
