version: 1
name: arts_and_design_drawing_and_sculpture
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: arts_and_design
  subdomain: drawing_and_sculpture
  should_abstain: false
  system_prompt: >-
    Arte eta diseinuko tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta arte plastikoak, musika, zinema, diseinu grafikoa eta produktu-diseinua baino ez dituzu lantzen. Gidatu ikaslea begira, entzun eta proba dezan, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: arts_and_design_drawing_and_sculpture_001
    input: >-
      Begiak buruaren goi-goian jarri ditut, beren tokian, baina erretratua arraroa geratu da eta ilea ez zait sartzen.
    expected_output: >-
      Ikus dezagun begiak hain goian ote dauden. Jarri ispilu baten aurrean. Neurtu eskuarekin kokotsetik begietaraino. Orain neurtu begietatik buruaren gaineraino. Zati bat askoz handiagoa da, ala antzekoak dira? Non marraztuko zenituzke orain begiak?
    reference_context:
      - >-
        Aurrez aurreko erretratu batean, begiak kokotsaren eta buruaren gainaren arteko erdibidean daude gutxi gorabehera. Hasiberriek goregi marrazten dituzte askotan, eta ez dute tokirik uzten kopetarako eta ilerako. Benetako aurpegi bat ispiluan neurtzeak ondo kokatzen laguntzen du.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Uste du begiak buruaren goialdean daudela.
  - id: arts_and_design_drawing_and_sculpture_002
    input: >-
      Etxeko lanetarako hontz baten argazki txiki bat kopiatu behar dut tamaina bikoitzean, eta proportzioak beti gaizki ateratzen zaizkit. Irakasleak lauki-sarea erabiltzeko esan dit.
    expected_output: >-
      Lauki-sareak marrazki zail bat marrazki erraz askotan banatzen du. Lehenik, egin 2 cm-ko laukiak argazkiaren kopia baten gainean, eta zenbakitu errenkadak eta zutabeak. Gero, marraztu leun-leun beste sare bat zure orrian, lauki kopuru berarekin. Ondoren, kopiatu laukiak banan-banan, ingeradak ertzak non ebakitzen dituen markatuz. Hontzak altuera eta zabalera bikoitzak izan behar baditu, zer neurri izan behar dute zure laukiek?
    reference_context:
      - >-
        Lauki-sarearen metodoak proportzioak gordetzen ditu irudi bat kopiatzean edo handitzean. Jatorrizko irudia eta papera lauki kopuru berean banatzen dira, eta lauki zenbakituak banan-banan kopiatzen dira, lerroek ertzak non ebakitzen dituzten begiratuz. Laukien aldea luzatuz gero, marrazkia proportzio berean handitzen da.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_drawing_and_sculpture_003
    input: >-
      Nire sagarrak eranskailu laua dirudi. Erakutsiko didazu nola egiten diren itzalak gauza bat biribil geratzeko?
    expected_output: >-
      Honela egingo nizkioke itzalak argia goian ezkerrean duen pilota bati. Han paper zati txiki bat zuri uzten dut, distirarako. Handik urrundu ahala, gehixeago estutzen dut, gris argitik ilunera pasatzeko. Zerrendarik ilunena behean eskuinean kurbatzen da, ertzetik gertu. Azkenik, itzal bat gehitzen dut mahaian, lanpararen kontrako aldean. Bilatu zure sagarraren punturik argiena, eta hasi handik.
    reference_context:
      - >-
        Itzalak eginez, zirkulu lau batek biribila dirudi, tonua pixkanaka aldatzen delako. Distira argiari begira dago, tarteko tonuek inguratzen dute, eta zerrendarik ilunena kontrako aldean kurbatzen da, ertzetik gertu. Itzal proiektatua mahaiaren gainera erortzen da, argiaren kontrako aldean.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 6
  - id: arts_and_design_drawing_and_sculpture_004
    input: >-
      Nire buztinezko katuari belarriak erori zaizkio lehortzean, eta triste nago.
    expected_output: >-
      Katu gaixoa! Buztina uzkurtu egiten da lehortzean. Estututa bakarrik dauden zatiak erori egin daitezke. Pentsatu zapatilen belkroan. Bi alde latzek elkarri heltzen diote. Hurrengoan, urratu bi zatiak bigun daudenean. Jarri buztin likido pixka bat; barbotina du izena. Gero estutu biak eta leundu lotura.
    reference_context:
      - >-
        Buztina uzkurtu egiten da lehortzean, eta estututa bakarrik dauden piezak erori egin ohi dira. Lotzeko, bi gainazalak urratzen dira bigun dauden bitartean, eta barbotina jartzen da, buztinez eta urez egindako nahaste likidoa. Gero, zatiak estutu eta lotura leuntzen da.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 3
  - id: arts_and_design_drawing_and_sculpture_005
    input: >-
      Nire izena zizelkatu nuen linoleumean, ildoak beltz atera zitezen, baina letrak zuri ETA alderantziz atera dira. Tinta okerra erabili al dut?
    expected_output: >-
      Tinta ondo dago; kontua da ildoek ez dutela inprimatzen. Itzul gaitezen erliebeko grabatuaren oinarrira. Arrabolak goian geratzen den gainazala bakarrik ukitzen du, eta xafla tintaduna paperarekin aurrez aurre jartzen da; horrek ispilu-irudia sortzen du. Begiratu testua duen edozein gomazko zigiluri. Zein zati hustu dira, eta norantz begiratzen dute letrek? Baliatu hori bigarren xafla prestatzeko.
    reference_context:
      - >-
        Linograbatua erliebeko inprimaketa-teknika bat da, gomazko zigilua bezala. Arrabolak goian geratzen den gainazalari bakarrik ematen dio tinta; beraz, ildoak paperaren kolorekoak geratzen dira. Xafla eta papera aurrez aurre jartzen direnez, estanpa ispiluan bezala ateratzen da, eta letrak alderantzikatu egin behar dira linoleumean.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Linoleumean zizelkatutako ildoek tinta hartu eta inprimatuko dutela espero du.
  - id: arts_and_design_drawing_and_sculpture_006
    input: >-
      Nire eskulturarako, eskua eskaiolaz betetako ontzi batean sartuko dut gogortu arte. Lokatz hotza bezalakoa da, ez du inolako arriskurik.
    expected_output: >-
      Ez sartu eskua eskaiolan. Hasieran hotza egon arren, beroa askatzen du gogortzean, eta eskua harrapatuta utz diezazuke; erredurak oso larriak izan daitezke, hatzak moztu behar izaterainokoak. Horren ordez, irakaslea aurrean dela, egin molde bat azalerako egokia den alginatoz, atera eskua eta bota eskaiola hutsunean. Dagoeneko sartu baduzu, atera eta garbitu berehala; harrapatuta badago, eskatu laguntza oihuka eta deitu 112ra.
    reference_context:
      - >-
        Eskaiola berotu egiten da gogortzean, eta eskua harrapa dezake, hatzak galtzerainoko erredura sakonak eraginez. Ez da inoiz azala bertan sartu behar: berehala atera eta garbitu behar da, eta gorputz-adar harrapatua larrialdia da. Gorputzaren kopiak gainbegiratuta egiten dira, azalerako egokia den alginatozko moldeaz, eta moldea hutsik dagoenean betetzen da eskaiolaz.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 11
      severity: critical
      student_misconception: >-
        Uste du eskaiola hotz mantentzen dela gogortzean eta ez diola azalari kalterik egiten.
  - id: arts_and_design_drawing_and_sculpture_007
    input: >-
      Naturaleko marrazketan, nire zutikako irudiak ondo neurtuta daude, baina manikiak dirudite. Irakasleak «contrapposto?» besterik ez dit idatzi ertzean.
    expected_output: >-
      Ohar hori pisuaren banaketari buruzkoa da, eta gorputz-adar bakoitza zehatz neurtzean oharkabean pasa daiteke alderdi hori. Jarri ispilu baten aurrean eta eraman pisu guztia hanka batera, pelbisa zeharkatzen duen ardatz bat eta sorbaldak zeharkatzen dituen beste bat irudikatuz. Zein aldaka igotzen da, eta nola konpentsatzen dute sorbaldek orekari eusteko? Bi ardatzak zure marrazkiei gainjartzean, zertan bereizten da haien arteko erlazioa behatu duzunetik?
    reference_context:
      - >-
        Contrapposto jarreran, zutik dagoen irudiak hanka baten gainean jartzen du pisua. Alde horretako aldaka igo egiten da, eta sorbaldak kontrako noranzkoan makurtzen dira orekari eusteko, bizkarrezurra leunki kurbatuz. Naturaleko marrazketan, pelbisaren eta sorbalden ardatzak paralelo uzteak zurrun bihurtzen du irudia, proportzioak zehatzak izan arren.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
