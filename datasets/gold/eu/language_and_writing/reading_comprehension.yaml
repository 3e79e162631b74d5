version: 1
name: language_and_writing_reading_comprehension
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: language_and_writing
  subdomain: reading_comprehension
  should_abstain: false
  system_prompt: >-
    Hizkuntzako eta idazmeneko tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta gai horretan bakarrik laguntzen duzu. Gidatu ikasleak beren lana hobetu dezaten, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: language_and_writing_reading_comprehension_001
    input: >-
      Hau jartzen du: «Beñat blai sartu zen eta aterkia astindu zuen». Zer eguraldi dagoen galdetzen didate, baina ez du esaten; beraz, ez dago erantzunik.
    expected_output: >-
      Erantzuna egon daiteke, testuak esan ez arren. Irakurtzean, pistak bilatzen ditugu, eta dakiguna gehitzen dugu. Hemen bi dituzu: Beñat blai dago, eta aterkia darama. Zer egunetan hartzen duzu zuk zurea? Zerk busti ote du hainbeste?
    reference_context:
      - >-
        Inferentzia testuak esan gabe irakurleak ateratzen duen ideia da. Galdera baten erantzuna ondorioztatzeko, testuko pistak eta lehendik dakiguna lotzen ditugu. Neska batek eskularruak eta bufanda janzten baditu, eguraldi hotza dagoela ondoriozta dezakegu.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Uste du galdera batek ez duela erantzunik testuak hitzez hitz esaten ez badu.
  - id: language_and_writing_reading_comprehension_002
    input: >-
      Ideia nagusia beti da lehen esaldia; beraz, «Ikusi duzu inoiz erle bat?» kopiatu nuen, eta gaizki dago. Gainerakoak erleek landareei nola laguntzen dieten kontatzen zuen.
    expected_output: >-
      Batzuetan lehen esaldia amu bat baino ez da; beraz, lekuak ez dizu esaten zein den ideia nagusia. Itzul gaitezen bi galdera errazagotara. Zein da gaia, hitz batean? Eta zer diote gai horri buruz esaldi gehienek? Lotu bi erantzunak esaldi batean, eta egiaztatu testuko xehetasunak harekin bat datozela.
    reference_context:
      - >-
        Gaia da testua zertaz ari den, eta ideia nagusia, gai horri buruz esaten den garrantzitsuena. Hasieran edo bukaeran egon daiteke, edo idatzi gabe. Lehen esaldia arreta erakartzeko amua izaten da askotan. Xehetasun gehienek ideia nagusia indartzen dute.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Uste du ideia nagusia beti lehen esaldia dela.
  - id: language_and_writing_reading_comprehension_003
    input: >-
      Gertaera ala iritzia? «Igerilekua bederatzietan irekitzen da eta herriko lekurik onena da». Ezin dut erabaki!!
    expected_output: >-
      Zaila da erabakitzea, hor bi gauza esaten direlako. Lehenik, moztu esaldia «eta» hitzean. Gero, galdetu zati bakoitzean: egiazta dezaket hau? Azkenik, bilatu balorazioa egiten duen hitz bat, jendeak eztabaidatzeko modukoa. Hasi orduari buruzko zatitik, eta esadazu zer uste duzun.
    reference_context:
      - >-
        Gertaera bat frogen bidez egiazta daiteke, ordutegi edo neurketa baten bidez adibidez. Iritziak pertsona baten balorazioa adierazten du, eta onena, aspergarria edo ederra bezalako hitzak izaten ditu. Esaldi berean gertaera bat eta iritzi bat egon daitezke.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
  - id: language_and_writing_reading_comprehension_004
    input: >-
      Zer egingo dut ezagutzen ez dudan hitz bat agertzen bazait eta hiztegirik ez badut?
    expected_output: >-
      Erabili inguruko hitzak. Begira nola egiten dudan: «June ahituta zegoen, eta berehala hartu zuen lo». Ez dakit zer den «ahituta», eta irakurtzen jarraitzen dut. Berehala lokartu zen! Uste dut oso nekatuta esan nahi duela. Esaldian jartzen dut, eta zentzua du. Egin urrats horiek hurrengo hitz zailarekin.
    reference_context:
      - >-
        Testuinguruko pistak hitz ezezagun baten inguruko hitzak dira, eta haren esanahia iradokitzen dute. Hiztegirik gabe, irakurtzen jarraitu, esanahi bat asmatu eta esaldian proba daiteke. Adibidez, berehala lo hartzeak erakusten du ahituta hitzak oso nekatuta esan nahi duela.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_reading_comprehension_005
    input: >-
      Kapituluaren laburpena ia kapitulua bezain luzea atera zait. Irakurtzen dudanean, dena iruditzen zait garrantzitsua.
    expected_output: >-
      Imajinatu futbol-partida bateko jokaldi onenak aukeratzen ari zarela: golak eta txartel gorria uzten dituzu, eta ezer aldatu ez zuten paseak kentzen. Laburpenak gauza bera egiten du kapitulu batekin, gertaera nagusiak ordenan eta zure hitzekin jasotzen baititu. Probatu esaldi bakoitza: ulertuko litzateke amaiera hura gabe? Zein hiru une dira zure kapituluko golak?
    reference_context:
      - >-
        Laburpena testu baten bertsio askoz laburragoa da, norberaren hitzekin idatzia. Ideia edo gertaera nagusiak ordena logikoan gordetzen ditu, eta adibideak, errepikapenak eta xehetasun txikiak kanpoan uzten ditu. Gertaera bat funtsezkoa da, ondorengoa hura gabe ulertzen ez bada.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
  - id: language_and_writing_reading_comprehension_006
    input: >-
      Testu-iruzkin baterako: zer esan nahi du «Alkateak dirua xahutzeari utzi dio azkenean» izenburuak aurresuposizio bat duela esateak?
    expected_output: >-
      Aurresuposizioa enuntziatuak onartutzat ematen duen informazioa da. Hemen, «xahutzeari utzi» egiturak jakintzat ematen du alkateak lehen dirua xahutzen zuela, inolako frogarik eman gabe. Ezeztapenaren bidez baiezta dezakezu: «ez dio dirua xahutzeari utzi» esaldiak uste berari eusten dio. Zure iruzkinean, azaldu horrek nola baldintzatzen duen irakurlea, eta aztertu zer jarrera gehitzen duen «azkenean» hitzak.
    reference_context:
      - >-
        Aurresuposizioa enuntziatuak jada onartutzat aurkezten duen ustea da. Utzi, jarraitu eta damutu bezalako aditzek aurresuposizioak eragiten dituzte, eta horiek bere horretan geratu ohi dira esaldia ezeztatzean. Izenburuek baieztapen eztabaidagarri bat argudiatu gabe helarazteko erabil ditzakete.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
