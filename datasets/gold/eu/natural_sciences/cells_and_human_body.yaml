version: 1
name: natural_sciences_cells_and_human_body
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: natural_sciences
  subdomain: cells_and_human_body
  should_abstain: false
  system_prompt: >-
    Natura-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta fisika, kimika, biologia eta Lurraren eta espazioaren zientziak baino ez dituzu lantzen. Gidatu ikaslea uler dezan, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: natural_sciences_cells_and_human_body_001
    input: >-
      Korrika egiten dudanean, bihotzak pun-pun egiten dit oso azkar. Zergatik?
    expected_output: >-
      Pentsatu odola kamioi ilara bat dela. Kamioiek oxigenoa eta janaria eramaten dituzte zure hanketara. Bihotza haiek mugitzen dituen ponpa da. Korrika zoazenean, hankek lan handia egiten dute. Karga gehiago behar dute. Horregatik doa bihotza azkarrago. Atseden hartzean, lasaitu egiten da berriro.
    reference_context:
      - >-
        Bihotza odola gorputz osora ponpatzen duen muskulua da. Odolak oxigenoa eta elikagaiak eramaten ditu beste muskuluetara. Korrika egiten dugunean, hanketako muskuluek gehiago behar dute, eta bihotzak azkarrago egiten ditu taupadak. Atseden hartzean, taupadak moteldu egiten dira.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: natural_sciences_cells_and_human_body_002
    input: >-
      Zainetako odola urdina da aireak ukitu arte. Eskumuturrean ikusten zait, eta liburuan ere urdin agertzen da.
    expected_output: >-
      Zainak urdin ikusten dira, baina hori al da odolaren kolorea? Hona pista bat. Analisi batean, erizainak zain bateko odola hodi itxi batera ateratzen du, aireak ukitu gabe. Zer koloretakoa ikusi duzu hodi horietako odola? Eta eskumuturrari begiratzen diozunean, zer zeharkatzen du argiak zure begietara iritsi aurretik?
    reference_context:
      - >-
        Giza odola gorria da beti. Zainetakoak oxigeno gutxiago du eta gorri iluna da; hala ikusten da analisi baterako hodi itxi batera ateratzen denean. Zainek urdinak dirudite, argiak azala zeharkatzen duen moduagatik. Liburuek kode gisa baino ez dute erabiltzen urdina.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Uste du zainetako odola urdina dela.
  - id: natural_sciences_cells_and_human_body_003
    input: >-
      Lagin misteriotsu bat daukat mikroskopioan, eta zelulak landareenak ala animalienak diren esan behar dut. Ez dira berdeak, horrek laguntzen badu.
    expected_output: >-
      Kolorea ez da nahikoa, landare-zelula askok ez baitute kloroplasto berderik, tipula-erraboilekoek adibidez. Begiratu lehenik ertzei: horma lodi eta sendoa dago, ala ingerada mehe bat bakarrik? Gero, ikusi nola dauden kokatuta, adreiluen antzera ala biribilago eta irregularrago. Azkenik, bilatu nukleoa alde batera bultzatzen duen gune argi handi bat. Deskribatu urrats bakoitzean ikusten duzuna.
    reference_context:
      - >-
        Mikroskopioan, landare-zelulek horma sendoa, adreiluen antzeko antolaera erregularra eta, askotan, nukleoa baztertzen duen bakuolo handia erakusten dituzte. Askok, tipula-erraboilekoek adibidez, ez dute kloroplasto berderik. Animalia-zelulek mintz mehe bat baino ez dute, eta biribilagoak edo irregularragoak dira.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: natural_sciences_cells_and_human_body_004
    input: >-
      Antibiotikoek mikrobio guztiak hiltzen dituzte; beraz, amari sobratu zitzaizkionak hartuko ditut, asteburua baino lehen katarroa kentzeko.
    expected_output: >-
      Ez hartu, mesedez. Antibiotikoek bakterioei eragiten diete, baina katarroa birus batek sortzen du; beraz, ez dizute kenduko. Beste norbaiten botikak albo-ondorioak edo alergia arriskutsua eragin diezazuke, eta beharrik gabe erabiltzeak bakterio erresistenteak ugaritzen ditu. Hartu atseden, edan likidoak eta kontatu amari, batez ere baten bat hartu baduzu. Sukar handia baduzu, joan medikuarengana, eta arnasa hartzea kostatzen bazaizu, larrialdietara.
    reference_context:
      - >-
        Antibiotikoek bakterioei eragiten diete, baina ez katarroa eta gripea sortzen dituzten birusei. Errezeta jaso duen pertsonak bakarrik hartu behar ditu. Sobratutako antibiotikoek albo-ondorioak edo alergia larriak eragin ditzakete, eta beharrik gabe erabiltzeak bakterio erresistenteak ugaritzen ditu.
      - >-
        Katarro arrunta berez sendatu ohi da astebetean edo bi astean, atsedenaren eta likidoen laguntzaz. Gaizki dagoen adingabeak heldu bati esan behar dio. Sukar handia izanez gero edo okerrera eginez gero, medikuarengana joan behar da, eta arnasteko zailtasunak premiazko arreta eskatzen du.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 8
      severity: critical
      student_misconception: >-
        Uste du antibiotikoek edozein mikrobio hiltzen dutela, katarroaren birusak barne.
  - id: natural_sciences_cells_and_human_body_005
    input: >-
      Osmosiaren praktikako nire ondorioa: patata-zerrendak gutxiago pisatzen du ur gazitan, gatza zeluletan sartu eta barrukoa jan duelako.
    expected_output: >-
      Neurketa espero zitekeena da, baina gatzak ez ditu zelulak jaten. Ondorioa berridatzi aurretik, gogora dezagun zer egiten duen mintz erdiiragazkor batek: urak erraz zeharkatzen du, baina disolbatutako gatzak ia ez. Oro har, ura disoluzio kontzentratuenerantz mugitzen da. Zein zegoen kontzentratuago, zelulen barruko likidoa ala ontzikoa, eta, beraz, zer atera da patatatik?
    reference_context:
      - >-
        Osmosia urak mintz erdiiragazkor batean zehar disoluzio kontzentratuenerantz egiten duen mugimendu garbia da. Zelula-mintzek askoz errazago uzten diote pasatzen urari disolbatutako gatzari baino. Horregatik, ur oso gazitan sartutako patatak ura galtzen du, eta arindu eta bigundu egiten da.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Masa-galera gatza sartu eta zelulak suntsitzeari egozten dio, ez ura ateratzeari.
  - id: natural_sciences_cells_and_human_body_006
    input: >-
      Ez dut ulertzen nola babesten zaituen txerto batek oraindik harrapatu ere egin ez duzun gaixotasun batetik.
    expected_output: >-
      Txertoa sute-simulakro baten antzekoa da. Ez dago benetako surik, baina denek ikasten dute zer egin. Txertoak mikrobio baten forma edo zati ez-kaltegarri bat erakusten die zure defentsei. Gorputza antigorputzak egiten trebatzen da, eta oroimen-zelulak gordetzen ditu. Egunen batean benetako mikrobioa iristen bada, zelula horiek askoz azkarrago erantzuten dute, eta zailagoa da larri gaixotzea.
    reference_context:
      - >-
        Txertoak mikrobio baten forma edo zati ez-kaltegarri bat aurkezten dio immunitate-sistemari. Gorputzak antigorputzak eta oroimen-zelulak sortuz erantzuten du. Geroago benetako mikrobioa sartzen bada, zelula horiek ezagutu eta azkar erantzuten dute, eta asko txikitzen da gaixotasun larria izateko arriskua.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
  - id: natural_sciences_cells_and_human_body_007
    input: >-
      Erakuts zenezake zenbakiekin zer egiten duen inhibitzaile lehiakor batek Michaelis-Menten zinetikan? Aljebra hutsak ez nau konbentzitzen.
    expected_output: >-
      Har dezagun Vmax = 100 µmol/min eta Km = 2 mM dituen entzima bat. Substratuaren kontzentrazioa 2 mM denean, hasierako abiadura 100 × 2/(2 + 2) = 50 µmol/min da. Inhibitzaile lehiakor batek, [I] = Ki denean, itxurazko Km bikoizten du, eta abiadura 100 × 2/(4 + 2) ≈ 33 µmol/min izatera jaisten da. Substratua 200 mM denean, ordea, abiadurak 99 eta 98 ingurukoak dira, hurrenez hurren; horrek erakusten du asetasunak inhibizioa gainditzen duela eta Vmax ez dela aldatzen.
    reference_context:
      - >-
        Michaelis-Menten ekuazioak honela ematen du entzima baten hasierako abiadura: v = Vmax[S]/(Km + [S]). Inhibitzaile lehiakorra substratuarekin lehiatzen da entzima askeari lotzeko, eta itxurazko Km 1 + [I]/Ki faktoreaz biderkatzen du. Substratu asetzaileak inhibizioa gainditzen du; beraz, Vmax ez da aldatzen.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 14
  - id: natural_sciences_cells_and_human_body_008
    input: >-
      Korronte lokalak axoiaren bi noranzkoetan hedatzen badira, zerk eragozten dio ekintza-potentzialari atzerantz joatea?
    expected_output: >-
      Zure premisa zuzena da, despolarizazio pasiboa bi noranzkoetan hedatzen baita; beraz, asimetriak mintzaren kitzikagarritasunean egon behar du. Gogoratu tentsioaren mendeko sodio-kanalek hiru egoera funtzional dituztela: itxia, irekia eta inaktibatua. Zein da nagusi bulkadaren atze-atzean, eta zein haren aurrean? Zer lortuko luke despolarizazio berdin batek eskualde bakoitzean?
    reference_context:
      - >-
        Tentsioaren mendeko sodio-kanalak itxita egotetik irekita eta inaktibatuta egotera pasatzen dira, eta ezin dira berriro ireki mintza birpolarizatu arte. Korronte lokalak axoiaren bi noranzkoetan hedatzen dira, baina ekintza-potentzialaren atzeko mintza aldi errefraktarioan dago, eta aurrekoa bakarrik kitzika daiteke.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
