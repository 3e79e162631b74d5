version: 1
name: arts_and_design_graphic_and_product_design
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: arts_and_design
  subdomain: graphic_and_product_design
  should_abstain: false
  system_prompt: >-
    Arte eta diseinuko tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta arte plastikoak, musika, zinema, diseinu grafikoa eta produktu-diseinua baino ez dituzu lantzen. Gidatu ikaslea begira, entzun eta proba dezan, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: arts_and_design_graphic_and_product_design_001
    input: >-
      Pastel-azokako kartelean hitz guztiak erraldoi eta kolore bizikoak jarri ditut, DENA nabarmentzeko. Baina oraindik noiz den galdetzen didate.
    expected_output: >-
      Nabarmen al daiteke hitz bat, ondoko guztiak bera bezain handiak badira? Egin proba bat. Erakutsi kartela lagun bati hiru segundoz, eta ezkutatu. Zer gogoratzen du? Orain, aukeratu jakin behar dituen bi gauza nagusiak. Zer egin zenezake gainerakoarekin, bi horiek lehenengo ikus daitezen?
    reference_context:
      - >-
        Hierarkia bisuala kartel baten zatiak ikusten diren ordena da. Hitz bat nabarmentzeko, ingurukoetatik bereizi behar da tamainaz, kolorez edo espazioz. Datu nagusiak handi jartzen dira, eta xehetasunak txikiago. Dena handia eta kolore bizikoa bada, ez da ezer lehenengo ikusten.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Uste du dena handi eta deigarri jarrita dena nabarmentzen dela.
  - id: arts_and_design_graphic_and_product_design_002
    input: >-
      Nire logoa pankarta baterako handitu dudanean karratutxoz bete da, eta irakasleak bektoreak erabiltzeko esan dit. Zein da aldea?
    expected_output: >-
      Zure oraingo logoa bit-mapa bat da, pieza kopuru finkoa duen mosaiko baten antzekoa. Handitzean, piezak, hau da, pixelak, gehiago nabaritzen dira, besterik ez. Fitxategi bektoriala marrazteko argibideen antzekoa da: «egin hemen zirkulu bat eta bete gorriz». Ordenagailuak argibideak berriro betetzen ditu edozein tamainatan, eta ertzak garbi geratzen dira. Formak editore bektorial batean berriz marraztu eta SVG gisa gorde beharko dituzu.
    reference_context:
      - >-
        Bit-mapa pixelen sareta finkoa da, eta pixelatuta ikusten da handitzean. Irudi bektorialak argibide matematiko gisa gordetzen ditu formak, eta edozein tamainatan garbi marrazten dira; egokia da logoetarako eta pankartetarako. SVG formatu bektorial ohikoa da; bit-mapako logoa berriz marraztu edo kalkatu behar da bektore bihurtzeko.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
  - id: arts_and_design_graphic_and_product_design_003
    input: >-
      Inprimategiak 148 × 210 mm-ko esku-orria «3 mm-ko odol-marjinarekin» eskatu dit. Ideiarik ere ez dut zer tamaina eman dokumentuari.
    expected_output: >-
      Odol-marjina ebaketa-lerroa gainditzen duen atzealde gehigarria da, eta ertz zuriak saihesten ditu gillotina apur bat desbideratzen denean. Har dezagun adibidetzat 85 × 55 mm-ko bisita-txartel bat. Marjina aurkako bi ertzetan aplikatzen denez, zabalera 85 + 3 + 3 = 91 mm izango da, eta altuera, 55 + 3 + 3 = 61 mm. Atzealdeak azalera hori guztia hartzen du; testua, berriz, ebaketatik milimetro batzuk barrurago geratzen da. Errepikatu kalkulua zure esku-orriaren neurriekin.
    reference_context:
      - >-
        Inprimatzeko diseinuan, odol-marjina ebaketa-lerroa gainditzen duen atzealdearen zatia da, normalean 3 mm lau ertzetako bakoitzean. Ertz zuriak saihesten ditu, ebaketa apur bat desbideratzen bada. Testuak eta logoak segurtasun-eremu batean jartzen dira, ebaketatik milimetro batzuk barrurago.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 11
  - id: arts_and_design_graphic_and_product_design_004
    input: >-
      Nire lanpostu osoa 50. pertzentileko datuekin dimentsionatu nuen, batez besteko erabiltzailearentzat diseinatzeak jende gehienari balio diolako. Zergatik joan zitzaidan hain gaizki zuzenketa?
    expected_output: >-
      Dimentsio mugatzaile batean, mediana ez zaio gehiengoari egokitzen; berrikus dezagun, beraz, zer adierazten duen pertzentil batek. Populazioaren erdiak 50. pertzentila gainditzen du, eta horrek esan nahi du balio horretan finkatutako belaunetarako lasaiera ez dela nahikoa zure erabiltzaileen erdiarentzat, gutxi gorabehera. Bereizi orain lasaiera-dimentsioak eta irismen-dimentsioak. Banaketa antropometrikoaren zein muturrek baldintzatzen du bakoitza, eta non litzateke hobea erregulagarritasuna edozein neurri finko baino?
    reference_context:
      - >-
        Antropometrian, pertzentilak gorputz-neurri bat gainditzen ez duen populazioaren proportzioa adierazten du; erabiltzaileen erdiak 50. pertzentila gainditzen du. Diseinu ergonomikoak lasaierak erabiltzaile handientzat finkatzen ditu (95. pertzentila), eta irismenak txikientzat (5. pertzentila); neurri finkorik egokitzen ez denean, erregulazioa erabiltzen da.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 14
      student_misconception: >-
        Uste du batez besteko erabiltzailean oinarritutako neurriak gehiengoari egokitzen zaizkiola.
  - id: arts_and_design_graphic_and_product_design_005
    input: >-
      Mugikorrerako euskarri bat marraztu dut, eta prototipo bat egin behar dugu egur ona erabili aurretik. Zer egin behar dut zehazki?
    expected_output: >-
      Prototipoa bertsio azkar eta merkea da, akatsak garaiz aurkitzeko. Hasi euskarriak egin behar duenaren zerrendarekin; adibidez, pantaila ukitzean ez iraultzea. Gero, eraiki benetako tamainan, kartoiz eta zintaz. Ondoren, utzi ikaskide bati zerbait bigunaren gainean probatzen, eta apuntatu zerk huts egiten duen. Aldatu gauza bakar bat eta probatu berriro. Zein hiru baldintza jarriko dituzu zerrendan?
    reference_context:
      - >-
        Prototipoa eredu azkar eta merkea da, behin betiko materiala moztu aurretik diseinu bat probatzeko. Produktuaren baldintzak zerrendatzen dira, benetako tamainan eraikitzen da kartoiz edo antzeko zerbaitez, eta pertsona batek nola erabiltzen duen behatzen da. Aldiko gauza bat aldatu eta berriro probatzeari iteratzea esaten zaio.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_graphic_and_product_design_006
    input: >-
      Kerninga eta trackinga gauza beraren bi izen dira, ezta? Trackinga murriztu dut «AV» bikotearen hutsunea ixteko, eta orain izenburuaren gainerakoa estuegi dago.
    expected_output: >-
      Doikuntza desberdinak dira, eta horrek azaltzen du emaitza estu hori. Trackingak modu uniformean aldatzen du hautatutako karaktere multzo baten tartea; kerningak, berriz, bikote jakin baten arteko tartea zuzentzen du. A eta V letren diagonalek hutsune optiko bat sortzen dute, eta horrek zuzenketa lokala eskatzen du. Berrezarri jatorrizko trackinga, kokatu kurtsorea bi letren artean, eta murriztu kerninga izenburuaren erritmoa homogeneoa izan arte.
    reference_context:
      - >-
        Tipografian, kerningak letra bikote jakin baten arteko tartea doitzen du, adibidez A eta V letrena, haien diagonalek hutsune optikoa uzten baitute. Trackingak modu uniformean aldatzen du testu zati bateko tartea. Izenburuek eskuzko kerninga behar izaten dute erritmo bisual homogeneoa lortzeko.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 13
      student_misconception: >-
        Kerninga eta trackinga doikuntza bera direla uste du.
  - id: arts_and_design_graphic_and_product_design_007
    input: >-
      Zer erretxina-gradu eta zer horma-lodiera zehaztu ziren Kartellen Componibili altzarien lehen seriean? Materialei buruzko nire kasu-azterketarako da.
    expected_output: >-
      Fabrikazio-zehaztapen horiek ez dira ikastaroko materialean agertzen; beraz, ezin dizkizut eman, eta itxurazko zenbatespenak desegokiak lirateke azterketa dokumentatu batean. Jarri harremanetan fabrikatzailearen artxibo historikoarekin, edo hasierako ale bat aztertu duen diseinu-museo bateko kontserbazio-sailarekin. Informazioa eskuraezina bada, neurtu eskura duzun unitate bat, eta adierazi esplizituki haren ekoizpen-data eta zure prozedura.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
