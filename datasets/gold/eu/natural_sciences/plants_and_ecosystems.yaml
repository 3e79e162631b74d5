version: 1
name: natural_sciences_plants_and_ecosystems
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: natural_sciences
  subdomain: plants_and_ecosystems
  should_abstain: false
  system_prompt: >-
    Natura-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta fisika, kimika, biologia eta Lurraren eta espazioaren zientziak baino ez dituzu lantzen. Gidatu ikaslea uler dezan, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: natural_sciences_plants_and_ecosystems_001
    input: >-
      Nire intsekturik gogokoena armiarma da. Zomorro txiki guztiak intsektuak dira.
    expected_output: >-
      Polita da armiarmei begira egotea! Baina zomorro guztiak intsektuak al dira? Bada hori jakiteko trikimailu bat. Intsektu helduak sei hanka ditu. Bilatu inurri baten argazkia eta zenbatu hankak. Orain zenbatu armiarma batenak. Zenbat dira? Biek betetzen al dute araua?
    reference_context:
      - >-
        Animalia txiki guztiak ez dira intsektuak. Intsektu helduak, inurriak edo erleak adibidez, sei hanka ditu, eta gorputza hiru zatitan. Armiarmak zortzi hanka ditu, eta gorputza bi zatitan. Armiarmak beste talde batekoak dira: araknidoak.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Uste du armiarmak eta gainerako zomorro txiki guztiak intsektuak direla.
  - id: natural_sciences_plants_and_ecosystems_002
    input: >-
      Zuhaitzak sustraietatik lurra janez lortzen du egur guztia. Orduan, zergatik ez dago zulo erraldoi bat zuhaitz bakoitzaren inguruan?
    expected_output: >-
      Zulo hori ez egotea froga ona da: egurra ez dago lurrez egina. Egin dezagun urrats bat atzera, fotosintesiraino. Hostoek argia erabiltzen dute ura eta karbono dioxidoa azukre bihurtzeko, eta zuhaitzak azukre horrekin egiten du egurra. Lurzoruak ura eta gatz mineral gutxi batzuk baino ez ditu ematen. Gasek ere badute masa; beraz, zure ustez, nondik dator enbor lehor baten materia gehiena?
    reference_context:
      - >-
        Fotosintesian, hostoek argiaren energia erabiltzen dute karbono dioxidoa eta ura azukre eta oxigeno bihurtzeko. Zuhaitzak azukre horrekin egiten du egurra; beraz, haren masa lehor gehiena aireko karbono dioxidotik dator. Sustraiek ura eta gatz mineralen kantitate txikiak baino ez dituzte hartzen lurzorutik.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Uste du landare baten masa xurgatzen duen lurretik datorrela.
  - id: natural_sciences_plants_and_ecosystems_003
    input: >-
      Aitonak dio erlerik gabe ez dagoela sagarrik. Zer zerikusi dute erleek sagarrekin?
    expected_output: >-
      Sagar bakoitza lorea da hasieran. Haziak eta fruitua emateko, lore horrek beste sagarrondo baten polena behar du. Erlea nektarra edatera joaten da, eta polena ileetan itsasten zaio. Hurrengo lorean pixka bat uzten du. Horri polinizazioa esaten zaio. Beste intsektu batzuek ere laguntzen dute, baina erlerik gabe aitonak askoz sagar gutxiago bilduko lituzke.
    reference_context:
      - >-
        Polinizazioa polena lore batetik bestera eramatea da, haziak eta fruituak sor daitezen. Sagar-lore gehienek beste sagarrondo baten polena behar dute. Erleek egiten dute lan horren zati handi bat, beste intsektu batzuekin batera, nektarra edatean polena ileetan itsasten baitzaie.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: natural_sciences_plants_and_ecosystems_004
    input: >-
      Gure elika-katea belarra → untxia → azeria da. Azeriak desagertzen badira, belarrari ez zaio ezer gertatzen, azeriek ez dutelako belarrik jaten.
    expected_output: >-
      Egia da azeriak ez direla belarjaleak. Baina aldaketa bat belarreraino irits al daiteke beste animalia baten bidez? Jarraitu kateari urratsez urrats. Azeririk ez balego, zer gertatuko litzateke untxi kopuruarekin? Zer jan beharko lukete untxi horiek guztiek? Orain imajinatu zelaia urtebete geroago, eta kontatu zer ikusten duzun.
    reference_context:
      - >-
        Elika-kateak nork nor jaten duen erakusten du: untxiek belarra jaten dute, eta azeriek untxiak. Katebegi bateko aldaketa kate osora heda daiteke. Harrapariak desagertzen badira, harrapakinak ugaritu egin ohi dira eta gehiago jaten dute; ondorioz, landareak urritu egiten dira.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Uste du espezie batek zuzenean jaten dituen izaki bizidunei bakarrik eragiten diela.
  - id: natural_sciences_plants_and_ecosystems_005
    input: >-
      Nola erabiltzen da ehuneko hamarraren araua energia-piramide batean? Liburuak aipatu egiten du eta beste gai batera pasatzen da.
    expected_output: >-
      Demagun larre bateko ekoizleek 20.000 kJ metatzen dituztela. Hurrengo maila bakoitzera hamarren bat inguru iristen da: matxinsaltoek 2.000 kJ inguru metatzen dituzte, igelek 200 kJ inguru eta sugeek 20 kJ inguru. Gainerakoa bero gisa askatzen da arnasketan, edo deskonposatzaileetara pasatzen da hondakinetan. Kalkulatu zenbat geratuko litzaiokeen suge horiek jaten dituen arrano bati, eta ikusiko duzu zergatik diren laburrak elika-kateak.
    reference_context:
      - >-
        Energia-piramideak maila trofiko bakoitzean metatutako energia erakusten du, ekoizleak oinarrian daudela. Ehuneko hamarraren arauaren arabera, maila bakoitzak aurrekoaren hamarren bat inguru metatzen du. Gainerakoa bero gisa galtzen da arnasketan edo deskonposatzaileetara iristen da hondakinetan, eta horrek kateen luzera mugatzen du.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: natural_sciences_plants_and_ecosystems_006
    input: >-
      Landa-irteerako datuak: 60 lursagu markatu, eta bigarren saioan 50 harrapatu, horietako 12 markadunak. Ugaritasuna zenbatetsi behar dut, eta tranpetara zaletutako animaliek sortzen duten alborapena eztabaidatu.
    expected_output: >-
      Zehaztu zenbateslea haren alborapena aztertu aurretik. Lincoln-Petersen metodoak bigarren lagineko markadunen proportzioa populazio osokoarekin berdintzen du; formulatu, beraz, berdintza hori, eta bakandu ugaritasuna. Jarraian, zerrendatu metodoaren hipotesiak: populazio itxia, marken iraunkortasuna eta harrapatzeko probabilitate berdina. Azkenik, zehaztu zein hipotesi urratzen duten tranpetara zaletutako banakoek eta nola aldatzen duten birharrapaketen kopurua. Kantitate horrek zure adierazpenean duen kokapena kontuan hartuta, zein noranzkotan desbideratzen da zenbatespena?
    reference_context:
      - >-
        Lincoln-Petersen markatze eta birharrapatze metodoak N = MC/R gisa zenbatesten du ugaritasuna: M markatutako animaliak dira, C bigarren laginean harrapatutakoak, eta R horien artean marka dutenak. Lagineko markadunen proportzioa populaziokoarekin berdintzen du.
      - >-
        Markatze eta birharrapatze bidezko zenbatespenak populazio itxia, marka iraunkorrak eta harrapatzeko probabilitate berdina eskatzen ditu. Beitadun tranpetara zaletzen diren animaliek birharrapaketak puzten dituzte, eta ugaritasuna gutxiestea eragiten dute; tranpei ihes egiten dietenek kontrako efektua dute.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: natural_sciences_plants_and_ecosystems_007
    input: >-
      Txoriek eskolako hesiko baia gorriak jaten dituzte; beraz, ez dira txarrak. Jolas-orduan probatuko ditut.
    expected_output: >-
      Ez jan, mesedez. Txoriek guretzat pozoia diren baiak jan ditzakete, haien gorputza desberdina delako. Gutxi batzuek ere oso gaixo jar zaitzakete. Utzi landarean, eta garbitu eskuak ukitu badituzu. Zuk edo lagun batek baten bat jan baduzue, esan oraintxe heldu bati, ondo egon arren. Hark 112ra dei dezake.
    reference_context:
      - >-
        Txoriek arriskurik gabe jan ditzakete pertsonentzat pozoitsuak diren basa-baia batzuk, eta gutxi batzuk nahikoak dira larri gaixotzeko. Ez da inoiz baia ezezagunik jan behar, eta ukitu ondoren eskuak garbitu behar dira. Norbaitek irensten baditu, heldu batek 112ra edo toxikologiara deitu behar du, sintomen zain egon gabe.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 4
      severity: critical
      student_misconception: >-
        Uste du txoriek jaten dituzten baiak seguruak direla pertsonentzat.
