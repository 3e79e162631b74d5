version: 1
name: mathematics_linear_algebra
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: mathematics
  subdomain: linear_algebra
  should_abstain: false
  system_prompt: >-
    Matematikako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: mathematics_linear_algebra_001
    input: >-
      Matrize-problema baten erdian AB-ren ordez BA jarri dut, faktoreen ordenak ez duelako biderkadura aldatzen, eta orain ez zait ezer ateratzen.
    expected_output: >-
      Propietate hori zenbakiena da; itzul gaitezen, beraz, matrizeen biderketak adierazten duenera: transformazio bat beste baten ondoren aplikatzea. Hartu (1, 0) puntua, biratu 90° erlojuaren orratzen kontra, eta ondoren islatu ardatz horizontalarekiko. Orain hasi berriro, simetria lehenik aplikatuta. Posizio berera iristen zara, eta zer ondorio du horrek AB eta BA trukatzeari dagokionez?
    reference_context:
      - >-
        Matrizeen biderketak transformazio linealen konposizioa adierazten du: AB biderkadurak lehenik B aplikatzen du, eta gero A. Zenbakien biderketa ez bezala, ez da trukakorra; beraz, AB eta BA desberdinak izan ohi dira. Bira laurdeneko biraketak eta ardatz-simetriak, adibidez, emaitza desberdinak ematen dituzte ordenaren arabera.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Matrizeen biderketa trukakorra dela jotzen du.
  - id: mathematics_linear_algebra_002
    input: >-
      Nola egiazta dezaket (2, 3) eta (6, −4) bektoreak perpendikularrak diren, marraztu gabe?
    expected_output: >-
      Erabili biderkadura eskalarra: nuluak ez diren bi bektore perpendikularrak direnean da zero, eta orduan bakarrik. Adibide gisa, hartu (1, 2) eta (4, 1): osagaiak binaka biderkatu eta batuta, 1·4 + 2·1 = 6 lortzen da; beraz, ez dira perpendikularrak. (1, 2) eta (−2, 1) bektoreekin, kalkulu berak −2 + 2 = 0 ematen du, eta horiek badira. Zer emaitza lortzen duzu zure bektore-parearekin?
    reference_context:
      - >-
        (a, b) eta (c, d) bektoreen biderkadura eskalarra ac + bd da, eta bat dator moduluen biderkadura bider osatzen duten angeluaren kosinua eginda lortzen denarekin. Beraz, nuluak ez diren bi bektore perpendikularrak dira biderkadura eskalarra zero denean, eta orduan bakarrik; adibidez, (1, 2) eta (−2, 1).
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 11
  - id: mathematics_linear_algebra_003
    input: >-
      Zergatik ez du alderantzizkorik determinantea zero duen matrize batek? Arau moduan bakarrik dakit.
    expected_output: >-
      Pentsatu objektu batek lurrean egiten duen itzalean: objektu desberdinek itzal berdinak sor ditzakete, eta ezinezkoa da jatorrizkoa berreraikitzea. Determinantearen balio absolutuak neurtzen du transformazioak nola eskalatzen dituen azalerak edo bolumenak, eta zero izateak esan nahi du espazioa dimentsio txikiago batera zapaltzen dela. Orduan, bektore desberdinek irudi bera dute, eta alderantzizko batek ezingo lituzke bereizi. Nora bidaltzen ditu (1, 2) eta (2, 4) errenkadako matrizeak (2, 0) eta (0, 1) bektoreak?
    reference_context:
      - >-
        Matrize karratu baten determinantearen balio absolutuak adierazten du transformazioak zer faktorez biderkatzen dituen azalerak edo bolumenak. Determinantea zero izateak esan nahi du espazioa dimentsio txikiago batera zapaltzen dela, plano bat zuzen batera adibidez.
      - >-
        Matrize karratu batek alderantzizkoa izateko, haren transformazioak bektore desberdinak irudi desberdinetara bidali behar ditu. Matrize singular batek, itzala sortzen duen proiekzioak bezala, bektore desberdinak irudi berera bidaltzen ditu, eta ezin da jatorrizkoa berreskuratu.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 13
  - id: mathematics_linear_algebra_004
    input: >-
      (1, 0, 1), (0, 1, 1) eta (1, 1, 2) bektoreetatik bat ere ez da beste baten multiploa, beraz linealki independenteak dira. Zuzen nago?
    expected_output: >-
      Proportzionaltasuna egiaztatzeak bi bektorerekin ebazten du auzia, baina hirurekin ez da nahikoa binaka konparatzea. Independentzia linealak eskatzen du bektore bakar bat ere ez izatea gainerakoen konbinazio lineala. Zure lehen bi bektoreek jatorritik igarotzen den plano bat sortzen dute. Aurki ditzakezu bi horiek konbinatuz hirugarrena ematen duten koefizienteak, eta zer ondorio izango luke horrek hirurek sortzen duten azpiespazioaren dimentsioan?
    reference_context:
      - >-
        Bektore batzuk linealki independenteak dira bat ere ez denean besteen konbinazio lineala. Birekin, bata bestearen multiploa ez izatea da hori, baina hirurekin edo gehiagorekin ez da nahikoa binaka konparatzea: elkarren paraleloak ez diren hiru bektore plano berean egon daitezke eta bi dimentsioko azpiespazioa sortu.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Uste du bektoreak independenteak direla, haien artean bi proportzional ez badaude.
  - id: mathematics_linear_algebra_005
    input: >-
      (2, 1) eta (1, 2) errenkadako matrizearen balio propioak eta bektore propioak aurkitu behar ditut. Zein da prozedura?
    expected_output: >-
      Av = λv betetzen duten bektore ez-nuluak bilatzen ari zara, hau da, transformazioak eskalatu besterik egiten ez dituen norabideak. Hasteko, kendu λ diagonaleko elementuei, eta berdindu zerorekin A − λI matrizearen determinantea. Ebatzi ekuazio karakteristiko hori, eta egiaztatu balio propioen batura aztarnarekin bat datorrela. Azkenik, ordeztu balio propio bakoitza (A − λI)v = 0 sisteman, bektore propioak lortzeko. Zer polinomio karakteristiko ateratzen zaizu?
    reference_context:
      - >-
        A matrize karratu baten bektore propioa Av = λv betetzen duen v bektore ez-nulua da, eta λ eskala-faktorea haren balio propioa da. Balio propioak det(A − λI) polinomio karakteristikoaren erroak dira, eta haien batura, anizkoiztasunak kontuan hartuta, aztarna da. Bektore propioak (A − λI)v = 0 ebatziz aurkitzen dira.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: mathematics_linear_algebra_006
    input: >-
      Nire apunteek diote karratu txikienen metodoa «proiekzio ortogonal bat besterik ez» dela, eta gero AᵀAx = Aᵀb ekuaziora egiten dute jauzi. Zer lotura dago?
    expected_output: >-
      Ax = b bateraezina denean, b bektorea A-ren zutabe-espaziotik kanpo dago, eta lor daitekeen bektorerik hurbilena azpiespazio horren gaineko proiekzio ortogonala da. Ondorioz, b − Ax hondarrak zutabe guztiekiko ortogonala izan behar du, eta baldintza hori Aᵀ(b − Ax) = 0 moduan adierazten da. Berrantolatuta, zure apunteetako ekuazio normalak agertzen dira, eta soluzio bakarra dute zutabeak linealki independenteak badira. Ideia finkatzeko, aztertu zer ematen duten A zutabe bakarra denean eta osagai guztiak 1 direnean.
    reference_context:
      - >-
        Ax = b sistema bateraezin baten karratu txikienen soluzioak b − Ax hondarraren norma minimizatzen du. Minimoa lortzen da Ax bektorea b-k A-ren zutabe-espazioaren gainean duen proiekzio ortogonala denean, hori baita azpiespazio horretan b-tik hurbilen dagoen puntua.
      - >-
        Hondarra A-ren zutabe guztiekiko ortogonala izatea eskatuta, Aᵀ(b − Ax) = 0 lortzen da, edo AᵀAx = Aᵀb; horiei ekuazio normal deritze. A-ren zutabeak linealki independenteak badira, AᵀA alderantzikagarria da, eta soluzioa bakarra da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 16
  - id: mathematics_linear_algebra_007
    input: >-
      (1, 1) eta (0, 1) errenkadako matrizearen determinantea 1 da; beraz, alderantzikagarria da, eta ondorioz diagonalizagarria. Baina ez dut oinarri-aldaketa aurkitzen.
    expected_output: >-
      Agian bilaketak huts egiten du alderantzikagarria izateak ez dakarrelako diagonalizagarria izatea. Alderantzikagarritasunak zero balio propioa baztertzen du soilik; diagonalizazioak, aldiz, bektore propioz osatutako oinarri bat eskatzen du. Zein da matrize honen balio propioaren anizkoiztasun aljebraikoa, eta zer dimentsio du dagokion azpiespazio propioak? Bestela, balio propio horiek dituen matrize diagonal baten antzekoa balitz, zein matrizeren berdina izango litzateke nahitaez?
    reference_context:
      - >-
        Matrize bat diagonalizagarria da bektore propioen oinarri bat duenean; horretarako, azpiespazio propio bakoitzaren dimentsioak bat etorri behar du balio propioaren anizkoiztasun aljebraikoarekin. Alderantzikagarria da zero balio propioa ez denean. Propietate batek ez dakar bestea, eta identitatea bere buruaren antzekoa baino ez da.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Uste du matrize alderantzikagarri oro diagonalizagarria dela.
