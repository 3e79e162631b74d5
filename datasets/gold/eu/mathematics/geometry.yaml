version: 1
name: mathematics_geometry
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: mathematics
  subdomain: geometry
  should_abstain: false
  system_prompt: >-
    Matematikako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: mathematics_geometry_001
    input: >-
      Nire karratua biratu egin da eta punta gainean dago, beraz jada ez da karratua. Orain diamantea da.
    expected_output: >-
      Horrela beste bat dirudi! Baina forma aldatu al da? Karratuak lau alde berdin ditu. Lau izkina zuzen ere baditu. Moztu bat eta biratu. Alderen bat luzatu da? Izkinaren bat aldatu da? Orduan, zer duzu eskuan?
    reference_context:
      - >-
        Karratua irudi laua da, eta lau alde berdin eta lau izkina zuzen ditu; izkina horiei angelu zuzen esaten zaie. Irudi bat biratzeak ez ditu haren aldeak eta izkinak aldatzen. Punta gainean dagoen karratuak diamantea dirudi, baina karratua da oraindik.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Uste du karratu batek karratu izateari uzten diola biratzen denean.
  - id: mathematics_geometry_002
    input: >-
      Beti nahasten ditut azalera eta perimetroa. Zein da zein?
    expected_output: >-
      Pentsatu lorategi batean. Perimetroa inguru osoan duen hesia da. Azalera barrua estaltzen duen belarra da. Hesia metrotan neurtzen da, eta belarra, metro karratutan. Demagun zure lorategia 5 metro luze eta 3 metro zabal dela. Zenbat hesi behar duzu, eta zenbat belar-karratu?
    reference_context:
      - >-
        Irudi baten perimetroa haren ertzaren luzera da, lorategi bat inguratzen duen hesia bezala. Alde guztien luzerak batuta kalkulatzen da, eta luzera-unitatetan adierazten da, hala nola metrotan edo zentimetrotan.
      - >-
        Irudi baten azalera haren barruko gainazalaren neurria da, eta unitate karratutan zenbatzen da, metro karratutan adibidez. Laukizuzen batek karratu-ilara berdinak ditu; beraz, haren azalera luzera bider zabalera da.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 4
  - id: mathematics_geometry_003
    input: >-
      Triangelu batek 50° eta 60°-ko angeluak ditu. Nola atera dezaket hirugarren angelua garraiagailurik gabe?
    expected_output: >-
      Nahikoa duzu paperezko triangelu batekin eta ideia batekin. Lehenik, moztu hiru izkinak eta elkartu puntak. Angelu laua osatzen dute, 180°-koa, eta hori edozein triangelurekin gertatzen da. Ondoren, batu ezagutzen dituzun bi angeluak. Zenbat gradu erabili dituzu, eta zenbat geratzen dira hirugarren izkinarako?
    reference_context:
      - >-
        Planoko edozein triangeluren hiru angeluen batura 180° da. Hori ikusteko, paperezko triangelu baten izkinak moztu eta elkarren ondoan jar daitezke: angelu laua osatzen dute. Falta den angelua kalkulatzeko, beste biak kentzen zaizkio 180°-ri.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 6
  - id: mathematics_geometry_004
    input: >-
      Nire triangeluaren bi aldeak 5 eta 7 dira, eta tartean 60°-ko angelua dago. Pitagoras erabili dut, triangelu guztietarako balio duelako, eta beste aldea √74 atera zait.
    expected_output: >-
      Eragiketak ondo daude, baina berrikus dezagun teoremaren baldintza: Pitagorasek triangelu zuzenetarako bakarrik balio du. Jarri bi arkatz 90°-an, eta itxi 60°-raino. Aurkako aldea laburtu egiten da; beraz, √74 baino txikiagoa izan behar du. Kosinuaren teoremak, c² = a² + b² − 2ab cos C, behar den zuzenketa dakar. Zenbat balio du gai gehigarri horrek 90°-rekin, eta zenbat zure triangeluan?
    reference_context:
      - >-
        Pitagorasen teorema, c² = a² + b², triangelu zuzenetan bakarrik betetzen da, c hipotenusa izanik. a eta b aldeen arteko angelua 90° baino txikiagoa bada, aurkako aldea teoremak dioena baino laburragoa da; handiagoa bada, luzeagoa.
      - >-
        Kosinuaren teoremak edozein triangeluren hirugarren aldea ematen du, bi alde eta haien arteko angelua ezagututa: c² = a² + b² − 2ab cos C. cos 90° = 0 denez, angelu zuzenarekin Pitagorasen teorema bihurtzen da. Beste balio erabilgarri bat cos 60° = 1/2 da.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Uste du Pitagorasen teorema edozein triangelutan betetzen dela.
  - id: mathematics_geometry_005
    input: >-
      Nondik dator pi zenbakia? Norbaitek asmatu egin zuen 3,14 hori?
    expected_output: >-
      Ez zuen inork asmatu, zirkuluetatik beraietatik ateratzen baita. Edozein zirkunferentziaren luzera diametroaz zatitzen baduzu, zenbaki bera lortzen duzu beti, eta horri pi deitzen diogu. Haren hamartarrak ez dira inoiz amaitzen; beraz, 3,14 biribiltze bat baino ez da. Egiaztatzeko, inguratu lata bat soka batekin, neurtu diametroa eta egin zatiketa. Zenbat hurbiltzen zara?
    reference_context:
      - >-
        Pi zenbakia (π) zirkunferentzia baten luzeraren eta diametroaren arteko arrazoia da. Bera da zirkulu guztietan, handiak zein txikiak izan. Haren zifra hamartarrak ez dira amaitzen, eta ez dute periodorik; beraz, 3,14 kalkuluetan erabiltzen den hurbilketa bat da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
  - id: mathematics_geometry_006
    input: >-
      Kubo baten ertz guztiak bikoizten baditut, bikoitza sartzen da barruan. Logikoa da.
    expected_output: >-
      Bikoitza sartuko litzateke kuboa norabide bakarrean haziko balitz, baina zurea luzeago, zabalago eta altuago egiten da. Imajinatu dadoekin eraikitzen duzula, dado bakar batetik hasita. Zenbat dado behar dituzu beheko geruzarako, ertz bakoitza bikoiztu ondoren? Zenbat geruza daude, eta zer esaten dizu horrek bolumenari buruz?
    reference_context:
      - >-
        Kubo baten bolumena ertza ber hiru da: faktore bat luzerarako, beste bat zabalerarako eta beste bat altuerarako. Gorputz baten luzera guztiak k arrazoiaz biderkatzen badira, azalera bider k² egiten da, eta bolumena, bider k³. Dimentsio bakarra luzatuz gero, bolumena bider k egiten da.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Uste du luzera guztiak bikoiztean bolumena bikoiztu egiten dela.
  - id: mathematics_geometry_007
    input: >-
      Inoiz ez dakit sinua, kosinua ala tangentea erabili behar dudan. Zuhaitz batetik 20 m-ra nago, eta lurretik puntarainoko angelua 35°-koa da.
    expected_output: >-
      Aukera tartean dauden bi aldeen araberakoa da. Demagun 4 m-ko eskailera batek 70°-ko angelua osatzen duela lurrarekin, eta zer altueratara iristen den jakin nahi dugula. Eskailera hipotenusa da, eta altuera, aurkako katetoa; beraz, sinua aukeratzen dugu: h = 4 × sin 70°, 3,76 m inguru. Orain marraztu zure zuhaitza, eta izendatu aldeak 35°-ko angeluarekiko. Zein arrazoik lotzen ditu ezagutzen duzun aldea eta bilatzen duzuna?
    reference_context:
      - >-
        Triangelu zuzen batean, angelu zorrotz baten sinua aurkako katetoa zati hipotenusa da; kosinua, alboko katetoa zati hipotenusa; eta tangentea, aurkakoa zati albokoa. Arrazoia alde ezagunaren eta bilatzen denaren arabera aukeratzen da. Lurrarekin 70° osatzen duen 4 m-ko eskailera 4 sin 70° altuerara iristen da, 3,76 m ingurura.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 10
  - id: mathematics_geometry_008
    input: >-
      Zertarako dira radianak, graduekin ondo moldatzen bagara?
    expected_output: >-
      Radianek zirkunferentziaren erradioa bera erabiltzen dute angelua neurtzeko, 360 zatiko banaketa konbentzionalaren ordez. Radian batek erradioaren luzera bereko arkua hartzen du; beraz, bira oso bat 2π radian da. Abantaila formulak sinplifikatzea da: arku-luzera s = rθ bihurtzen da, eta sin x funtzioaren deribatua cos x da, x radianetan dagoenean soilik. 180° = π berdintzatik abiatuta, nola adieraziko zenuke 60°?
    reference_context:
      - >-
        Radiana erradioaren luzera bereko arkua hartzen duen angelu zentrala da. 360 graduko bira osoa 2π radian da; beraz, 180° = π. Radianetan, arku-luzera s = rθ da, eta sin x funtzioaren deribatua, cos x; gradutan, bi formulek π/180 faktorea behar dute.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
