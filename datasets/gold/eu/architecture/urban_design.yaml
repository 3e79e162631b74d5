version: 1
name: architecture_urban_design
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: architecture
  subdomain: urban_design
  should_abstain: false
  system_prompt: >-
    Arkitekturako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta eraikinen eta hirien historian, diseinuan eta eraikuntzan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: architecture_urban_design_001
    input: >-
      Gelan plaza bat diseinatzen ari gara. Zer jar dezaket jendeak han geratu nahi izateko?
    expected_output: >-
      Hasi plazara joango den jendearekin. Jendea han geratzen da seguru badago, atseden har badezake eta zer egin edo zer ikusi badu. Imajinatu egun bero bat. Aitona bat dator neskato batekin. Non eseri nahiko luke? Zer egin dezake neskatoak, aitonak zaintzen duen bitartean? Zerk egon beharko luke biengandik urrun?
    reference_context:
      - >-
        Jendea plaza batean geratzen da segurua eta erosoa denean, eta zer egin edo zer ikusi dagoenean. Lagungarriak dira bankuak, itzala ematen duten zuhaitzak, iturriak eta jolasguneak. Eserlekuek jarduerara begira egon behar dute, eta autoek, haurrak jolasten diren tokitik urrun.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
  - id: architecture_urban_design_002
    input: >-
      Satelite-mapan, Bartzelonako Eixampleko etxadi guztiek izkinak moztuta dituzte. Zertarako da hori?
    expected_output: >-
      Izkina moztu horiei alaka esaten zaie, eta Ildefons Cerdàren 1859ko planetik datoz. Izkina bakoitza 45 graduan mozteak ikuspena hobetzen du bidegurutzeetan, eta leku gehiago uzten die ibilgailuei biratzeko. Gainera, bidegurutze bakoitza zortzi aldeko plazatxo bihurtzen du, jendez gainezka zegoen hirira argia eta airea ekartzeko helburuarekin bat. Konparatu bat alde zaharreko bidegurutze batekin, eta erreparatu bakoitzaren espazio libreari.
    reference_context:
      - >-
        Ildefons Cerdàk Eixamplerako egindako 1859ko planak jendez gainezka zegoen Bartzelona zaharra zabaldu zuen, argia, airea eta zirkulazioa gogoan zituen lauki-sare batekin. Etxadien izkinak 45 graduan moztuta daude. Alaka horiek ikuspena hobetzen dute, biraketa errazten dute eta bidegurutze bakoitza plazatxo oktogonal bihurtzen dute.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 9
  - id: architecture_urban_design_003
    input: >-
      Saihesbidea beti dago kolapsatuta, eta nire proposamena bi errei gehitzea da. Auto berak, leku gehiago, auto-ilarak betiko amaituta.
    expected_output: >-
      Zure arrazoibidea auto kopuruak berdin jarraitzean oinarritzen da, eta suposizio hori aztertzea merezi du. Pertsonek ibilbidea, ordutegia eta garraiobidea aukeratzen dituzte, neurri batean, bidaiaren iraupenaren arabera. Pentsatu gaur egun pilaketak saihesteko trenez doan norbaitengan: zer egin lezake autoz joatea azkarragoa denean? Milaka lagunek urte batzuetan berdin jokatzen badute, zer gertatzen da edukiera gehigarriarekin?
    reference_context:
      - >-
        Auto-ilarak dituen hiri-bide bati erreiak gehitzeak bidaia-denbora murrizten du hasieran; horrek beste ibilbide, ordutegi eta garraiobide batzuetako erabiltzaileak erakartzen ditu, eta bidaia berriak sustatzen. Eskari induzitua deritzo horri. Urte batzuetan, trafikoa hazi egin ohi da, pilaketak lehengo mailara hurbildu arte.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 12
      student_misconception: >-
        Bidearen edukiera handitzean trafikoaren bolumena ez dela aldatzen jotzen du.
  - id: architecture_urban_design_004
    input: >-
      Ariketak 1200 m²-ko partzela, 2ko eraikigarritasuna eta % 40ko gehieneko okupazioa ematen ditu. Nola ateratzen dut hortik solairu kopurua?
    expected_output: >-
      Hartu antzeko partzela bat: 800 m², 1,5eko eraikigarritasuna eta % 50eko okupazioa. Eraikigarritasunak azalera eraiki osoa zehazten du, 800 × 1,5 = 1200 m², eta okupazioak 400 m²-ra mugatzen du eraikinaren oina. Zatiketa eginda, hiru solairu ateratzen dira gehieneko oinarekin; oin txikiagoak solairu gehiago eskatuko lituzke, betiere baimendutako altueraren barruan. Zer azalera eraiki eta gehieneko zer oin ematen dituzte zure parametroek?
    reference_context:
      - >-
        Eraikigarritasuna azalera eraikia zati partzelaren azalera da, eta okupazioa, eraikinaren oinak estaltzen duen partzela-zatia. 800 m²-ko partzela batek, 1,5eko eraikigarritasunarekin eta % 50eko okupazioarekin, 1200 m² onartzen ditu gehienez 400 m²-ko oinean: hiru solairu oso, edo gehiago oin txikiagoarekin, altuerak uzten badu.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: architecture_urban_design_005
    input: >-
      Enuntziatuak dentsitate handia eskatzen du, beraz dorreak izan behar dute. Sei solairuko eraikinekin ezin da horra iritsi.
    expected_output: >-
      Dentsitatea eta altuera berdintzen ari zara; berreskura dezagun definizioa, tipologia hautatu aurretik. Eraikuntza-dentsitatea azalera eraikiaren eta lurzoruaren azaleraren arteko erlazioa da, eta, beraz, okupazioaren mende dago solairu kopuruaren mende bezainbeste. Dorreek tarte zabalak behar izaten dituzte argiztapena bermatzeko; etxadi itxiak, aldiz, askoz lur gehiago okupatzen du. Konparatu hektarea baten % 10 hartzen duten hogei solairu eta % 50 hartzen duten sei: zein konfiguraziok du azalera handiagoa?
    reference_context:
      - >-
        Hiri-dentsitatea eta eraikinen altuera ez dira gauza bera. Eraikuntza-dentsitatea azalera eraikia zati lurzoruaren azalera da, hau da, okupazioa bider batez besteko solairu kopurua. Bizitegi-dentsitatea hektareako etxebizitzatan adierazi ohi da.
      - >-
        Dorreak bata bestetik asko urrundu behar dira argi naturalari eusteko, eta horregatik lurzoru gutxi okupatu ohi dute. Bost eta zazpi solairu arteko etxadi itxiek, Parisko edo Bartzelonako erdigunean ohikoak direnek, askoz gehiago okupatzen dute, eta dorre-auzoen dentsitatea berdindu edo gaindi dezakete.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Uste du dentsitate handia eraikin altuekin bakarrik lortzen dela.
  - id: architecture_urban_design_006
    input: >-
      Amaierako proiekturako, zer atzeraemangune eta gehieneko zer altuera onartzen ditu indarreko plan orokorrak campusaren ondoko gas-fabrika zaharraren orubean?
    expected_output: >-
      Ikastaroko materialak ez du jasotzen udal-plangintza, ezta partzela jakinen araudia ere; beraz, ezin dizut esan han zer atzeraemangune eta altuera onartzen diren. Bilatu partzela udalaren hirigintza-bisorean, eta eskatu idatzizko baieztapena hirigintza-sailari, izapidetzen ari diren aldaketak barne. Parametro horiekin, azalera eraikigarria kalkulatu eta antolamendu-aukerak konparatu ahal izango ditugu.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
