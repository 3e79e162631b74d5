version: 1
name: architecture_building_design
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: architecture
  subdomain: building_design
  should_abstain: false
  system_prompt: >-
    Arkitekturako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta eraikinen eta hirien historian, diseinuan eta eraikuntzan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: architecture_building_design_001
    input: >-
      Arkitektoa izan nahi dut, haiek jartzen dituztelako etxeetako adreilu guztiak.
    expected_output: >-
      Hori bai lanbide polita! Adreiluak igeltseroek jartzen dituzte. Arkitektoak etxea pentsatzen du aurretik. Familiari zer behar duen galdetzen dio. Gelak marrazten ditu eta maketa bat egiten du. Gero, obra ondo doan begiratzen du. Zu orain has zaitezke. Marraztu etxe bat maite duzun norbaitentzat!
    reference_context:
      - >-
        Arkitektoek etxeak eta beste eraikin batzuk diseinatzen dituzte. Jendeak zer behar duen galdetzen dute, planoak marrazten dituzte, maketak egiten dituzte eta obra bisitatzen dute lana ikusteko. Igeltseroek plano horiei jarraitzen diete, eta adreiluak eta gainerako piezak jartzen dituzte.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
      student_misconception: >-
        Uste du arkitektoek jartzen dituztela adreiluak.
  - id: architecture_building_design_002
    input: >-
      Gelako proiektuan sarrera bidea baino 40 cm gorago dago, eta gurpil-aulkientzako arrapalak 1:12 malda izan behar du. Zer luzera izango du?
    expected_output: >-
      1:12 maldak esan nahi du 12 cm aurreratzen direla igotzen den zentimetro bakoitzeko. Maila baxuago batekin probatuko dut, 25 cm-koarekin. 25 × 12 = 300 cm egiten dut; beraz, arrapala horrek 3 m hartzen ditu lurrean. Mutur bakoitzean eskailburu lau bat ere behar du, gelditu eta atea ireki ahal izateko. Egin gauza bera zure 40 cm-ekin, eta begiratu eraikinaren ondoan sartzen den.
    reference_context:
      - >-
        Gurpil-aulkientzako arrapala baten maldak altuera eta luzera horizontala konparatzen ditu. 1:12 maldarekin, altuerako zentimetro bakoitzak 12 cm behar ditu lurrean; beraz, 25 cm-ko mailak 3 m behar ditu. Bi muturretan eskailburu lauak jartzen dira, gelditzeko eta ateak irekitzeko. Araudiak ezartzen du gehieneko malda.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 7
  - id: architecture_building_design_003
    input: >-
      Liburutegi txiki bat diseinatu behar dut, eta ordubete daramat orri zuriari begira. Nondik hasiko naiz gelak banatzen?
    expected_output: >-
      Orri zuriak beldur gutxiago ematen du hormak gerorako utzi eta burbuila-diagrama batekin hasten bazara. Lehenik, zerrendatu zure liburutegiak behar dituen jarduerak, bakoitzaren gutxi gorabeherako azalerarekin. Gero, marraztu espazio bakoitza tamaina proportzionaleko zirkulu moduan. Lotu elkarren ondoan egon behar dutenak, eta bereizi zaratatsuak isiletatik. Probatu hiru banaketa azkar aukeratu aurretik. Zein bost espazio jarriko zenituzke zerrendan?
    reference_context:
      - >-
        Eraikin baten diseinua, liburutegi batena adibidez, beharren programarekin hasten da: behar diren jardueren eta gelen zerrenda da, gutxi gorabeherako azalerekin. Erabiltzaileek behar dutena jasotzen du, formari, hormei edo materialei buruz ezer erabaki aurretik.
      - >-
        Burbuila-diagrama gelak banatzeko lehen urratsa da. Espazio bakoitza bere azalerarekiko proportzionala den zirkulu bat da, eta lerroek elkarren ondoan egon behar dutenak lotzen dituzte. Erabilera zaratatsuak isiletatik bereizten dira, eta hainbat aukera konparatzen dira oinplanoa marraztu aurretik.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 10
  - id: architecture_building_design_004
    input: >-
      Nire eskaileraren kontramaila 20 cm-ra igo dut, eta horregatik mailagaina ere luzatu dut, 35 cm-ra. Maila altuagoak mailagain luzeagoa behar du erosoa izateko, ezta?
    expected_output: >-
      Erlazioa alderantzizkoa da, hain zuzen; itzul gaitezen ibiltzeko dugun modura. Pauso batek luzera mugatua du, eta zenbat eta gehiago erabili igotzeko, orduan eta gutxiago geratzen da aurrera egiteko. Blondelen arauak honela adierazten du: bi kontramailaren eta mailagain baten baturak 63 cm inguru izan behar du. Zenbat ematen du zure konbinazioak? 17 cm-ko kontramaila leunago batekin, zer mailagainek beteko luke araua?
    reference_context:
      - >-
        Eskailera erosoa giza pausora egokitzen da, eta pausoa laburtu egiten da igoera pikoagoa den heinean. Blondelen arauaren arabera, bi kontramaila gehi mailagain bat 63 cm inguru dira; beraz, kontramaila altuagoari mailagain laburragoa dagokio. 17 cm inguruko kontramaila erosoa da, eta araudiak bi neurriak mugatzen ditu.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Uste du kontramaila altuagoak mailagain luzeagoa eskatzen duela.
  - id: architecture_building_design_005
    input: >-
      300 eserlekuko nire auditoriumean irteerako ateak barrurantz irekitzen dira, atondoan trabarik ez egiteko. Berdin dio norantz irekitzen diren, nahikoa zabalak badira.
    expected_output: >-
      Okupazio horrekin, irekiera-noranzkoa biziak babesteko segurtasun-eskakizuna da, eta zabalera gehigarriak ez du konpentsatzen. Irudikatu larrialdiko ebakuazio bat: lehen pertsona ate itxira iristen da, atzetik dozenaka lagun bultzaka dituela. Zer mugimendu egin behar du atea irekitzeko, eta fisikoki posible al da? Suteen aurkako araudia kontsultatu ondoren, nola eraman zenitzake ateak atzerago, beharrezko noranzkoa eta oztoporik gabeko atondoa bateratzeko?
    reference_context:
      - >-
        Okupazio handiko aretoetako irteerako ateak, auditorium batekoak adibidez, ebakuazioaren noranzkoan ireki behar dira, normalean izuaren aurkako barrarekin, jendetzaren presioak barrurantz irekitzen den atea blokea dezakeelako, zabala izan arren. Suteen aurkako araudiak ezartzen ditu atalaseak. Ateak atzera eramanda, ez dute atondoa edo korridorea oztopatzen.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      severity: critical
      student_misconception: >-
        Uste du irteerako ateen irekiera-noranzkoak ez diola segurtasunari eragiten.
  - id: architecture_building_design_006
    input: >-
      Institutuko jantokian hainbeste oihartzun dago, ezen ondokoari ere ez baitiozu entzuten. Zer egingo luke arkitekto batek?
    expected_output: >-
      Jantoki bateko soinua gela huts batean botatako gomazko pilota bezalakoa da. Behin eta berriz egiten du errebote gainazal gogorretan, azulejuetan eta beiretan adibidez, eta hitz zaharrak berriekin nahasten dira. Bota pilota bera kuxin baten kontra, eta gelditu egingo da. Arkitektoak kuxinen antzeko zerbait jartzen du: soinua xurgatzen duten panel porotsuak. Jantokiko zein gainazal handi eta gogor estal liteke, zipriztinak iritsi gabe?
    reference_context:
      - >-
        Erreberberazioa soinuak gela batean islatuz irautea da. Gainazal gogorrek, azulejuek eta beirek adibidez, oihartzuna sortzen dute jantokian, eta hitzak gainjarri egiten dira. Panel akustiko porotsuek soinua xurgatzen dute eta erreberberazioa laburtzen dute; sabaia izan ohi da lekurik onena, handia delako eta eskura ez dagoelako.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
