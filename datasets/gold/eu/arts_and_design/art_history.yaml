version: 1
name: arts_and_design_art_history
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: arts_and_design
  subdomain: art_history
  should_abstain: false
  system_prompt: >-
    Arte eta diseinuko tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta arte plastikoak, musika, zinema, diseinu grafikoa eta produktu-diseinua baino ez dituzu lantzen. Gidatu ikaslea begira, entzun eta proba dezan, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: arts_and_design_art_history_001
    input: >-
      Argi dago Picassok aurpegiak nahas-mahas margotzen zituela ondo marrazten ez zekielako. Zergatik ikasi behar dugu kubismoa?
    expected_output: >-
      Probatu teoria hori: bilatu Zientzia eta karitatea, hamabost urte inguru zituela margotu zuen koadroa. Marrazten ez zekien norbaiten lana al dirudi? Gero, itzuli aurpegi nahasi horietako batera, eta pentsatu non jarri beharko zenukeen sudurra horrela ikusteko, eta non begia horrela ikusteko. Nahasketa nahita egin bazuen, zer erakutsi nahi ote zuen?
    reference_context:
      - >-
        Pablo Picassok prestakuntza akademikoa izan zuen, eta Zientzia eta karitatea koadro errealista margotu zuen 1897an, hamabost urte inguru zituela. Georges Braquerekin garatu zuen kubismoan, hainbat ikuspuntu konbinatzen dira nahita irudi berean; hala, aurpegi batek sudurra albotik eta begi bat aurretik erakuts ditzake.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Deformazio kubista Picassok modu errealistan marrazten ez zekielako frogatzat hartzen du.
  - id: arts_and_design_art_history_002
    input: >-
      Zergatik margotu zituen Monetek belar-meta berak behin eta berriz? Ez al zen aspertzen?
    expected_output: >-
      Haren benetako gaia argia zen, eta argia ez zen inoiz berdina. Monet inpresionista zen, eta aire librean lan egiten zuen, kolore-ukitu azkarrekin. Meta bera laranja ikus zitekeen ilunabarrean, edo itzal urdinak egin zitzakeen elurretan. Hainbat mihise zituen hasita, eta egunak aurrera egin ahala aldatzen zituen. Jarri koadro horietako bi elkarren ondoan, eta saiatu bakoitzaren ordua asmatzen.
    reference_context:
      - >-
        Inpresionistek aire librean lan egiten zuten, kolore-ukitu azkarrekin, argi aldakorra harrapatzeko. 1890ean eta 1891n, Claude Monetek belar-meten sail bat margotu zuen, hainbat ordutan eta urtarotan, argia aldatu ahala mihisez aldatuz. Ilunabar laranjak eta elur gaineko itzal urdinak ageri dira sail horretan.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 6
  - id: arts_and_design_art_history_003
    input: >-
      Nire lanean defendatzen dut antzinako greziarrek estatuak zuri uzten zituztela, kolorea gustatzen ez zitzaielako. Nire froga museoko estatua guztiak dira.
    expected_output: >-
      Marmolezko estatua greziarrak margotuta egoten ziren; beraz, komeni da atzera egin eta zure froga aztertzea. Museoak objektu baten egungo egoera erakusten du, eta hori jatorrizko itxuraren desberdina izan daiteke. Lurpean egoteak, eguraldiak eta garbiketek ia pintura guztia kendu zieten, nahiz eta mikroskopioak eta argi ultramoreak oraindik arrastoak erakusten dituzten. Hori jakinda, zer frogatzen du benetan gaur egungo gainazal zuri batek? Nola landu zenezake zuritasunarekiko geroagoko miresmena?
    reference_context:
      - >-
        Antzinako Greziako marmolezko estatuak margotu egin ohi ziren; polikromia esaten zaio horri. Eguraldiak, lurpean egoteak eta garbiketek ia kolore guztia ezabatu zuten, baina mikroskopioak eta argi ultramoreak pigmentu-arrastoak erakusten dituzte. Errenazimentuko eta Neoklasizismoko miresleek marmol zuria jatorrizko idealtzat hartu zuten.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Uste du estatua greziarrak jatorrian zuri uzten zirela.
  - id: arts_and_design_art_history_004
    input: >-
      Azterketan ikusi ez dugun koadro bat jartzen digute, eta Errenazimentukoa ala barrokoa den arrazoitu behar dugu. Niri denak koadro erlijioso zaharrak iruditzen zaizkit.
    expected_output: >-
      Bi garaiek gai erlijiosoak partekatzen dituztenez, erreparatu hiru alderdi bisuali. Hasi argiztapenetik: modu uniformean banatzen da, ala irudiak iluntasunetik ateratzen dira dramatikoki? Jarraitu konposizioarekin, lerro nagusiek piramide egonkorra ala diagonal indartsuak osatzen dituzten egiaztatuz. Azkenik, erabaki eszenak baretasuna ala gailur emozionalean dagoen ekintza adierazten duen. Aplikatu hori Rafaelen Ama Birjina bati eta Caravaggioren Kristoren ehorzketari, eta kontatu lehenik zer ikusten duzun argian.
    reference_context:
      - >-
        Goi Errenazimentuko pinturak argiztapen uniformea, espazio argia eta konposizio orekatuak hobesten ditu, askotan piramide egonkor baten forman. Irudiak bareak eta idealizatuak dira, Rafaelek XVI. mendearen hasieran margotu zituen Ama Birjinetan bezala.
      - >-
        XVII. mendeko pintura barrokoak gai erlijioso berak lantzen ditu askotan, baina argi-itzalen kontraste handiekin, konposizio diagonalekin eta gailur emozionalean harrapatutako ekintzekin. Caravaggioren Kristoren ehorzketan, irudiak iluntasun sakonetik ateratzen dira.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: arts_and_design_art_history_005
    input: >-
      Panofskyren hiru mailak ulertzen ditut teorian, baina mintegiko lanean bakar batean nahasten zaizkit. Adibide erraz batekin erakuts zenitzake?
    expected_output: >-
      Har dezagun XVII. mendeko natura hil holandar bat. Deskribapen preikonografikoak objektu ezagugarriak baino ez ditu identifikatzen: burezur bat, kandela itzali bat eta zilarrezko ontzi dotoreak. Analisi ikonografikoak garaiko testuetan dokumentatutako esanahi konbentzionalak gehitzen ditu, eta multzoa hilkortasunari buruzko vanitas gisa sailkatzen du. Interpretazio ikonologikoak, azkenik, bere kulturaren sintomatzat hartzen du obra, eta, esaterako, merkataritza-oparotasunaren eta luxuarekiko mesfidantza erlijiosoaren arteko tentsioa proposatzen du. Sailkatu zure laneko baieztapen bakoitza, eskatzen duen ebidentzia motaren arabera.
    reference_context:
      - >-
        Erwin Panofskyk hiru esanahi-maila bereizi zituen. Deskribapen preikonografikoak objektuak identifikatzen ditu esperientzia arruntetik abiatuta; analisi ikonografikoak gai konbentzionalak ezagutzen ditu testu-iturrien bidez; interpretazio ikonologikoak bere kulturako jarreren sintoma gisa irakurtzen du obra.
      - >-
        Vanitas motako natura hila ohikoa zen XVII. mendeko Herbehereetan: burezurrak eta kandela itzaliak jartzen ditu zilarrezko piezen eta beste luxu batzuen ondoan, hilkortasuna gogorarazteko. Merkataritza-oparotasunaren eta aberastasunarekiko mesfidantza erlijiosoaren arteko tentsioarekin lotuta interpretatu ohi da.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 15
  - id: arts_and_design_art_history_006
    input: >-
      Seuraten koadro bat ikusi dugu, puntutxoz bakarrik egina. Nola bihurtzen dira puntuak pertsona?
    expected_output: >-
      Hondartzako harearen antzekoa da. Gertutik, ale txiki asko ikusten dituzu. Urrutitik, kolore leun bakarra. Seuratek puntu txikiak jartzen zituen elkarren ondoan. Urruntzen zarenean, begiek puntuak elkartu eta formak ikusten dituzte. Horri puntillismoa esaten zaio. Bete marrazki bat puntuz, eta begiratu gelaren beste aldetik!
    reference_context:
      - >-
        Puntillismoa margotzeko modu bat da: koloretako puntu txiki asko jartzen dira elkarren ondoan. Georges Seurat margolari frantsesak egin zuen ospetsu. Gertutik puntuak banan-banan ikusten dira, baina urrutitik begiak elkartu egiten ditu, eta koloreak, formak eta pertsonak ikusten ditu.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 3
  - id: arts_and_design_art_history_007
    input: >-
      Zenbat kobratu zuen Clara Peetersek 1611ko natura hilengatik, eta zein artxibotan dago ordainagiria? Folioa behar dut oin-ohar baterako.
    expected_output: >-
      Ikastaroko materialak ez du ordainketa horiei buruzko dokumentaziorik; beraz, ezin dizut zenbatekorik eman, ezta ordainagiririk gorde denik baieztatu ere, eta ustezko artxibo-erreferentzia batek zure ikerketa arriskuan jarriko luke. Kontsultatu artistari eskainitako azken erakusketen katalogoetako jatorri-atalak eta eranskin dokumentalak. Obrak gordetzen dituen museoko kontserbazio-sailak ere argi diezazuke zer lekukotasun dauden.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
