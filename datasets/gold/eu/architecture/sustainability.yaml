version: 1
name: architecture_sustainability
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: architecture
  subdomain: sustainability
  should_abstain: false
  system_prompt: >-
    Arkitekturako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta eraikinen eta hirien historian, diseinuan eta eraikuntzan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: architecture_sustainability_001
    input: >-
      Hormetako isolatzaile harro horrek beroa sortzen du, beraz udan etxea labe bat izango da, ezta?
    expected_output: >-
      Isolatzaileak ez du berorik sortzen. Termo baten antzekoa da: zopa bero mantentzen du, baina baita zukua hotz ere. Artile horrek aire geldia harrapatzen du, eta horrek beroa moteltzen du pasatzen saiatzen denean. Neguan, beroa barruan gordetzen laguntzen du. Udako egun batean, beroa kanpoan dago. Norantz joan nahi du orduan, eta zer egingo du isolatzaileak?
    reference_context:
      - >-
        Isolatzaileak ez du berorik ekoizten. Hormetako eta teilatuetako material harroek aire geldia harrapatzen dute, eta horrek moteldu egiten du beroa alde beroenetik hotzenera igarotzea. Edari hotz edo beroetarako termoak bezala, neguan beroa gordetzen du, eta udan ez sartzen laguntzen du.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 5
      student_misconception: >-
        Uste du isolatzaileak beroa sortzen duela.
  - id: architecture_sustainability_002
    input: >-
      Nola estal dezake hegoaldeko leiho baten gaineko hegal finko batek eguzkia udan, eta neguan sartzen utzi? Ez da mugitzen eta.
    expected_output: >-
      Hegala geldirik dago, baina beste zerbait aldatzen da urtaroekin. Pentsatu eguerdiko zure itzalean: laburra da ekainean, eta luzea abenduan. Zer esaten dizu horrek eguzkiaren altuerari buruz? Marraztu leihoa albotik, bere hegalarekin, eta gehitu izpi ia bertikal bat eta oso etzana den beste bat. Bietako zein iristen da beirara?
    reference_context:
      - >-
        Europako latitudeetan, eguerdiko eguzkia hegoaldean dago. Ekainean goian egoten da zeruan, eta itzalak laburrak dira; abenduan, behean, eta itzalak luzeak dira. Euskal Herrian, eguerdiko altuera 70° ingurutik 24° ingurura bitartekoa da.
      - >-
        Hegoaldeko leiho baten gaineko hegal finkoa eguzki-baliabide pasiboa da. Sakonera egokia badu, udako izpi ia bertikalak geldiarazten ditu; neguko izpi etzanak, berriz, azpitik igarotzen dira eta gela berotzen dute, pieza mugikorrik eta energia-gasturik gabe.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: architecture_sustainability_003
    input: >-
      Nire etxe ekologikoaren maketak fresko egon behar du aire giroturik gabe. Haizea erabili nahi dut. Non jarriko ditut leihoak?
    expected_output: >-
      Prestatu bide bat airearentzat, pausoz pauso. Lehenik, marraztu gezi bat haizea nondik etorri ohi den adierazteko, eta jarri leiho bat alde horretan. Ondoren, eman aireari irteera bat kontrako aldean. Gero, jarraitu bideari hatzarekin, eta ziurtatu hormarik ez dagoela tartean. Horri aireztapen gurutzatua esaten zaio. Zein gelatatik igarotzen da zure bidea?
    reference_context:
      - >-
        Aireztapen gurutzatuak etxea freskatzen du aire giroturik gabe. Haizea ohiko norabidera begira dagoen leiho batetik sartzen da, eta kontrako aldeko beste batetik irteten. Bien arteko bidean ez da hormarik edo ate itxirik egon behar. Hobeto dabil kanpoko airea freskoagoa denean, gauez adibidez.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 6
  - id: architecture_sustainability_004
    input: >-
      Nire fatxadako geruza bakoitzaren lodiera eta eroankortasuna baditut, baina nola konbinatzen ditut U transmitantzia lortzeko?
    expected_output: >-
      Bihurtu geruza bakoitza erresistentzia termiko, lodiera (metrotan) eroankortasunaz zatituta. Adibidez, 0,80 W/(m·K)-ko 0,20 m fabrika-obrak 0,25 m²·K/W ematen ditu, eta 0,04ko 0,10 m isolamenduk, 2,50. Ohiko gainazal-erresistentziak gehituta, 0,13 eta 0,04, guztira 2,92 lortzen da, eta horren alderantzizkoa U ≈ 0,34 W/(m²·K) da. Antolatu zure geruzak taula batean modu berean, eta identifikatu zein den nagusi erresistentzia osoan.
    reference_context:
      - >-
        Fatxada baten U transmitantzia termikoa erresistentzia termiko osoaren alderantzizkoa da, eta W/(m²·K) unitatetan adierazten da. Geruza bakoitzaren erresistentzia lodiera (metrotan) zati eroankortasuna da. Horiei gainazal-erresistentziak gehitzen zaizkie: hitzarmenez, 0,13 m²·K/W barrukoa eta 0,04 kanpokoa.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 14
  - id: architecture_sustainability_005
    input: >-
      Nire GrALaren abiapuntua da 60ko hamarkadako bloke bat eraitsi eta Passivhaus estandarrarekin eraikitzeak beti karbono gutxiago isurtzen duela birgaitzeak baino, berriak energia gutxiago kontsumitzen duelako.
    expected_output: >-
      Premisa horrek erabilerako isurietara murrizten ditu sistemaren mugak; bizi-zikloaren analisiak, aldiz, fabrikazioko, eraikuntzako eta eraispeneko karbono txertatua ere hartzen du kontuan. Birgaitzeak egitura eta zimenduak gordetzen ditu, normalean karbono gehien duten osagaiak. Birgaitze sakon batekin alderatuta, zenbat urteko erabilera-aurrezkiak konpentsatuko lituzke hasierako isuri gehigarriak? Zenbateraino aldatzen da epe hori elektrizitatea pixkanaka deskarbonizatzen bada?
    reference_context:
      - >-
        Bizi-zikloko karbono-analisiak bi gauza batzen ditu: eraikinaren erabilerako isuriak, kontsumitzen duen energiak eragindakoak, eta karbono txertatua, materialen fabrikazioak, eraikuntzak, mantentzeak eta eraispenak eragindakoa. Egitura eta zimenduak izan ohi dira txertatuaren zatirik handiena.
      - >-
        Birgaitzeak lehengo egitura gordetzen du; eraitsi eta berriro eraikitzeak, aldiz, hasierako isuri handiak eragiten ditu. Amortizazio-epea karbono gehigarri hori zati birgaitzearekiko urteko erabilera-aurrezkia da. Hamarkadetakoa izan daiteke, eta luzatu egiten da elektrizitatea deskarbonizatu ahala.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 16
      student_misconception: >-
        Eraikin baten karbono-aztarna energia-kontsumoaren arabera soilik neurtzen du, karbono txertatua kontuan hartu gabe.
  - id: architecture_sustainability_006
    input: >-
      Energia aurrezteko proiekturako, zintaz estali ditut sukaldeko saretak; gas-galdara han dago. Beroa galtzeko baino ez dute balio. Zer gehiago itxi dezaket?
    expected_output: >-
      Kendu oraintxe zinta sareta horiei, eta esan etxeko heldu bati. Segurtasunagatik daude hor: gas-aparatuek aire hori behar izan dezakete, eta, falta bazaie, karbono monoxidoa sor dezakete, usainik gabeko gas hilgarria. Norbaitek buruko mina, zorabioa edo goragalea badu, atera denok kalera eta deitu 112ra. Eskatu monoxido-detektagailu bat, eta gas-teknikari baimendu batek azter dezala aireztapena beste ezer itxi aurretik.
    reference_context:
      - >-
        Sukaldeko edo gas-galdara nahiz gas-sua duen edozein gelatako aireztapen-saretak ez dira inoiz estali behar energia aurrezteko. Nahikoa airerik gabe, gas-aparatuek karbono monoxidoa sor dezakete, usainik gabeko gas hilgarria. Teknikari baimendu batek aireztapena aztertu behar du zirrikituak itxi aurretik.
      - >-
        Etxean karbono monoxidoz intoxikatzearen lehen seinaleak buruko mina, zorabioa eta goragalea dira. Agertzen badira, denek aire zabalera irten eta 112ra deitu behar dute. Monoxido-detektagailuak ikusten eta usaintzen ez den gas hori badagoela ohartarazten du.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      severity: critical
      student_misconception: >-
        Uste du gas-aparatuak dituen gela bateko saretek beroa galtzeko baino ez dutela balio eta estal daitezkeela.
