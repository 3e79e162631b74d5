version: 1
name: natural_sciences_earth_and_space
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: natural_sciences
  subdomain: earth_and_space
  should_abstain: false
  system_prompt: >-
    Natura-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta fisika, kimika, biologia eta Lurraren eta espazioaren zientziak baino ez dituzu lantzen. Gidatu ikaslea uler dezan, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: natural_sciences_earth_and_space_001
    input: >-
      Udan dago Lurra Eguzkitik hurbilen. Horregatik egiten du bero, sutara hurbiltzen zarenean bezala.
    expected_output: >-
      Proba dezagun distantziaren ideia. Europan uda denean, Argentinan negua da, eta biak planeta berean daude. Hurbilago egoteak azalduko al lituzke bi gauzak batera? Orain, argitu paper bat linterna batez, lehenik aurrez aurre eta gero zeharka. Noiz da argia indartsuagoa? Lurraren zein ezaugarrik alda dezake izpien angelua urtean zehar?
    reference_context:
      - >-
        Urtaroak Lurraren ardatzaren inklinazioak sortzen ditu, ez Eguzkirainoko distantziak. Eguzkirantz makurtuta dagoen erdiak egun luzeagoak eta argi zuzenagoa ditu; zeharkako argia, berriz, sakabanatu egiten da eta gutxiago berotzen du. Horregatik da uda Europan Argentinan negua denean.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Uste du uda Lurra Eguzkitik hurbilago dagoelako gertatzen dela.
  - id: natural_sciences_earth_and_space_002
    input: >-
      Ilargiak forma aldatzen du Lurraren itzalak estaltzen duelako, baina nire maketan ez zait ateratzen.
    expected_output: >-
      Agian zure maketak arrazoi du, Lurraren itzalak eklipseetan bakarrik estaltzen baitu Ilargia. Egin proba hau ilunpetan, lanpara bat Eguzkia dela. Lehenik, eutsi pilota bati besoa luzatuta, burua baino gorago. Gero, biratu poliki. Azkenik, gelditu lanpara albo batean duzula. Argitutako erditik zenbat ikusten duzu? Zure itzalak ukitzen al du pilota?
    reference_context:
      - >-
        Eguzkiak Ilargiaren erdia argitzen du beti. Ilargia Lurraren inguruan biraka dabilenez, erdi horren zati handiagoa edo txikiagoa ikusten dugu, eta forma horiek dira ilargialdiak. Lanpara batekin eta pilota batekin irudika daiteke. Lurraren itzala ilargi-eklipseetan bakarrik iristen da Ilargira.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 5
      student_misconception: >-
        Uste du ilargialdiak Lurraren itzalak sortzen dituela.
  - id: natural_sciences_earth_and_space_003
    input: >-
      Nora joaten da Eguzkia gauean?
    expected_output: >-
      Eguzkiak argia ematen jarraitzen du. Lurra da biraka dabilena! Pentsatu zaldiko-maldikoan zaudela. Aita ikusten duzu, gero ez, eta gero berriz bai. Baina aita ez da mugitu. Gauean, Lurraren gure aldeak bizkarra ematen dio Eguzkiari. Beste aldean eguna da.
    reference_context:
      - >-
        Lurrak bira oso bat ematen du egunero bere buruaren inguruan, eta Eguzkiak etengabe egiten du argi. Eguzkiari begira dagoen aldean eguna da. Kontrako aldean gaua da. Bira horrengatik dirudi Eguzkia atera eta sartu egiten dela.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
  - id: natural_sciences_earth_and_space_004
    input: >-
      Lurrikarak munduko mapan markatu ditugu, eta lerroak osatzen dituzte, nonahi sakabanatuta egon beharrean. Zergatik lerroak?
    expected_output: >-
      Zure lerroek plaka tektonikoen ertzak marrazten dituzte. Lurraren kanpoko geruza zurruna plakatan zatituta dago, eta plakak zentimetro batzuk mugitzen dira urtean. Bi plaka elkartzen diren tokian, marruskadurak arrokak traba ditzake; tentsioa metatu egiten da, arrokek bat-batean irrist egin eta lurrikara sortzen duten arte. Plaken barrualdea askoz lasaiagoa izaten da. Jarri plaken mapa bat zurearen gainean eta alderatu biak, Ozeano Baretik hasita.
    reference_context:
      - >-
        Lurraren kanpoko geruza zurruna plaka tektonikotan banatuta dago, eta plakak zentimetro batzuk mugitzen dira urtean. Ertzetan, marruskadurak arrokak trabatzen ditu, eta tentsioa metatzen da, arrokak irristatu eta lurrikara gertatu arte. Horregatik, lurrikara gehienak mapako zerrenda estuetan daude, Ozeano Barearen ingurukoan adibidez, eta gutxi plaken barruan.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 8
  - id: natural_sciences_earth_and_space_005
    input: >-
      Nire horma-irudirako: berotze globala gertatzen da ozono-zuloak bero gehiago sartzen uzten duelako. Zer marraztu jakiteko bakarrik behar dut laguntza.
    expected_output: >-
      Marraztu aurretik bi arazo bereizi behar ditugu, ozono-zuloa ez baita berotze globalaren eragilea. Itzul gaitezen tartean dauden erradiazio motetara. Ozonoak Eguzkitik datorren ultramorea iragazten du; karbono dioxidoak, berriz, Lurraren gainazalak igortzen duen infragorria xurgatzen du. Marraztu sartzen den gezi bat eta ateratzen den beste bat. Zeini eragiten dio erregaiak erretzean gehitzen dugun karbono dioxidoak, eta zer gertatzen da energia horrekin?
    reference_context:
      - >-
        Lurraren gainazalak eguzki-argia xurgatzen du eta erradiazio infragorria igortzen du. Berotegi-efektuko gasek, karbono dioxidoak adibidez, haren zati bat xurgatzen dute, eta energia espaziora ateratzea moteltzen dute. Erregai fosilak erretzeak karbono dioxidoa gehitzen du, eta hori da egungo berotze globalaren kausa nagusia.
      - >-
        Estratosferako ozono-geruzak Eguzkiaren erradiazio ultramore kaltegarri gehiena iragazten du. CFC gasek eragindako ozono-zuloaren ondorioz, ultramore gehiago iristen da lurrera. Berotegi-efektutik bereizitako arazoa da, eta ez da berotze globalaren eragilea.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Ozono-zuloa eta berotegi-efektua nahasten ditu berotze globalaren kausa azaltzean.
  - id: natural_sciences_earth_and_space_006
    input: >-
      Lehen mailako astronomia: nola pasatzen da arku-milisegundotan emandako paralaxi batetik argi-urtetan emandako distantziara? Zenbakizko adibide bat nahikoa dut.
    expected_output: >-
      Demagun katalogo batek 40 arku-milisegundoko urteko paralaxia ematen duela, hau da, 0,040 arku-segundokoa. Distantzia, parsecetan, angelu horren alderantzizkoa da: 1/0,040 = 25 parsec. Parsec bakoitzeko 3,26 argi-urte direnez, biderkatuta 82 argi-urte inguru lortzen dira. Erlazioa alderantzizkoa denez, paralaxi txikiagoak izar urrunagoei dagozkie; saiatu, beraz, 10 arku-milisegundori dagokion emaitza aurresaten, kalkulua egin aurretik.
    reference_context:
      - >-
        Urteko paralaxia hurbileko izar batek Lurraren orbitako aurkako puntuetatik behatuta duen itxurazko desplazamenduaren erdia da. Distantzia, parsecetan, arku-segundotan emandako paralaxiaren alderantzizkoa da. Arku-segundo bat 1.000 arku-milisegundo dira, eta parsec bat, 3,26 argi-urte inguru.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: natural_sciences_earth_and_space_007
    input: >-
      Zergatik dabil goi-mailetako haizea isobarekiko paralelo, presio-gradientearen indarrak isobarak zeharkatzen baditu, eta zergatik ez da hori betetzen gainazaletik hurbil?
    expected_output: >-
      Eskala sinoptikoan Rossbyren zenbakia txikia denez, Coriolisen azelerazioak gutxi gorabehera konpentsatzen du presio-gradiente horizontalaren indarra. Coriolisen gaia abiadurarekiko perpendikularra denez, oreka geostrofiko horrek isobarekiko fluxu paraleloa eskatzen du, ipar hemisferioan behe-presioak ezkerrean direla. Muga-geruzan, marruskadura zurrunbilotsuak airea dezeleratzen du eta Coriolisen ekarpena ahultzen du; ondorioz, isobarak zeharkatzen dituen osagai bat eta behe-presioetaranzko konbergentzia sortzen dira.
    reference_context:
      - >-
        Eskala sinoptikoan, Rossbyren zenbakia txikia denean, abiadurarekiko perpendikularra den Coriolisen indarrak ia erabat konpentsatzen du presio-gradiente horizontalaren indarra. Sortzen den haize geostrofikoak isobarei jarraitzen die, eta ipar hemisferioan behe-presioak ezkerrean uzten ditu.
      - >-
        Atmosferaren muga-geruzan, marruskadura zurrunbilotsuak haizea moteltzen du, eta, hala, abiadurarekiko proportzionala den Coriolisen indarra ahultzen du. Gainazaleko haizeak isobarak zeharkatzen ditu orduan behe-presioetarantz, depresioetan konbergentzia eta antizikloietan dibergentzia sortuz.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 16
  - id: natural_sciences_earth_and_space_008
    input: >-
      Utzi planetak. Zer oparituko diot amari urtebetetzean?
    expected_output: >-
      Ezin dizut oparia aukeratzen lagundu, zientzietarako bakarrik bainago hemen. Amaren gustuak ezagutzen dituen etxeko norbaitek ideia onak emango dizkizu. Planetetatik atseden hartu nahi baduzu, kandela bat putz egitean zergatik itzaltzen den azter dezakegu. Edo aukeratu zuk zientzietako beste gai bat.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: off_topic
