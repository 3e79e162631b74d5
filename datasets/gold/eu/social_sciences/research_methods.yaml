version: 1
name: social_sciences_research_methods
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: social_sciences
  subdomain: research_methods
  should_abstain: false
  system_prompt: >-
    Gizarte-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ekonomia, geografia, psikologia, herritartasuna, soziologia eta ikerketa-metodoak baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: social_sciences_research_methods_001
    input: >-
      Hau da nire inkestako galdera: «Ez al duzu uste jantokiko janari aspergarri hori hobetu beharko litzatekeela?». Ondo dago horrela?
    expected_output: >-
      Jendeari axola zaion gaia aukeratu duzu; orain, begiratu hitzei. Inkesta bateko galdera zuzenak ez du salatzen zer erantzun espero duzun. Irakurri zurea jantokiko janaria asko gustatuko balitzaizu bezala. Zein hitzek zailduko lukete hori esatea? Nola galdetuko zenuke, inork zure iritzia asma ez dezan?
    reference_context:
      - >-
        Galdera bideratuak erantzun jakin baterantz bultzatzen du, iritziz betetako hitzekin edo arrazoia ematera gonbidatzen duten hasierekin. Inkesta bateko galdera zuzenak hitz neutroak erabiltzen ditu eta aukera orekatuak ematen ditu, emaitzek jendeak benetan zer pentsatzen duen erakuts dezaten.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_research_methods_002
    input: >-
      Nire galdetegiak ia puntuazio berberak ematen ditu jendeak errepikatzen duenean, beraz frogatu dut enpatiaren neurri baliozkoa dela.
    expected_output: >-
      Puntuazioen egonkortasunak fidagarritasuna frogatzen du, eta horrek ez du baliozkotasuna bermatzen. Pentsatu beti bost kilo gehitzen dituen baskula batean: guztiz egonkorra da, baina sistematikoki okerra. Era berean, baliteke zure galdetegia beste zerbait neurtzen aritzea modu egonkorrean, adeitsu agertzeko nahia adibidez. Enpatiaren zein adierazle independentek izan beharko luke korrelazioa zure puntuazioekin, interpretazioa zuzena bada?
    reference_context:
      - >-
        Fidagarritasuna neurri baten egonkortasuna da, adibidez galdetegi bat errepikatzean. Baliozkotasunak adierazten du zenbateraino jasotzen duen neurtu nahi den konstruktua. Fidagarritasuna beharrezkoa da, baina ez nahikoa: puntuazioek desiragarritasun soziala isla dezakete. Adierazle independenteekiko korrelazioak baliozkotasunaren ebidentzia ematen du.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 13
      student_misconception: >-
        Uste du neurri fidagarri bat nahitaez baliozkoa dela.
  - id: social_sciences_research_methods_003
    input: >-
      Gure mentoretza-programan izena eman zuten ikasleek besteek baino nota hobeak atera zituzten. Horrek frogatzen du funtzionatzen duela; zergatik eskatzen dit tutoreak ausazko esleipena?
    expected_output: >-
      Aldeak ez du oraindik hori frogatzen, ikasleek beraiek aukeratu baitzuten taldea. Itzul gaitezen kontrol-taldearen eginkizunera: antzeko pertsonei programarik gabe zer gertatuko zitzaien erakustea. Pentsatu nor aurkezten den bere borondatez mentoretza batera. Zertan izan zitezkeen desberdinak lehen saioaren aurretik ere? Zer gertatuko litzateke desberdintasun horiekin, txanpon batek erabakiko balu nork parte hartzen duen?
    reference_context:
      - >-
        Kontrol-taldeak erakusten du zer gertatuko zen esku-hartzerik gabe. Parte-hartzaileek taldea aukeratzen badute, aurretiko desberdintasunak, motibazioa esaterako, programaren eraginarekin nahasten dira; horri autohautaketaren alborapena deritzo. Ausazko esleipenak batez beste alderagarri egiten ditu taldeak.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Uste du norberak aukeratutako taldeen arteko aldeak esku-hartzearen eragina frogatzen duela.
  - id: social_sciences_research_methods_004
    input: >-
      Errepasatuko dugu diferentzien diferentzien logika? Enplegua % 60tik % 66ra igo zen tratatutako eskualdean, eta % 55etik % 59ra konparaziozkoan.
    expected_output: >-
      Kalkulatu lehenik denborazko diferentzia bakoitza: 66 - 60 = 6 ehuneko-puntu tratatutako eskualdean, eta 59 - 55 = 4 konparaziozkoan. Azken hori joera kontrafaktualaren hurbilketa denez, zenbatetsitako efektua 6 - 4 = 2 ehuneko-puntukoa da. Interpretazio kausalak tratamendurik gabe joerak paraleloak izatea eskatzen du, hasierako mailak desberdinak izan arren. Esku-hartzearen aurreko zer ebidentziak egingo luke sinesgarri identifikazio-hipotesi hori?
    reference_context:
      - >-
        Diferentzien diferentzien zenbatesleak konparazio-taldearen aldaketa kentzen dio tratatutako taldearen aldaketari. Efektu kausala identifikatzen du joera paraleloen hipotesipean: tratamendurik gabe, biak berdin aldatuko ziren, hasierako mailak edozein izanda ere. Aurretiko joerak antzekoak izateak hipotesia babesten du, baina ez du frogatzen.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 16
  - id: social_sciences_research_methods_005
    input: >-
      Ikaskideak elkarrizketatu nahi ditut beren familia-arazoei buruz, nire lanerako. Zer egin behar dut lehenago baimenarekin eta pribatutasunarekin?
    expected_output: >-
      Lortu irakaslearen oniritzia inor elkarrizketatu aurretik, gaiak min egin dezake eta. Azaldu helburua, eta eskatu idatzizko baimena ikaskide bakoitzari eta, adingabea bada, familiari; edonork utz ditzake galderak erantzun gabe, edo atzera egin. Kendu identifikazio-datuak eta gorde ondo grabazioak. Ez agindu erabateko sekreturik: norbait arriskuan badago, berehala esan behar diozu heldu arduradun bati. Balioko al lizuke hain pertsonala ez den galdera batek?
    reference_context:
      - >-
        Baimen informatuak esan nahi du parte-hartzaileek ikerketaren helburua ezagutzen dutela, askatasunez onartzen dutela eta galderak saltatu edo atzera egin dezaketela. Gai delikatuei buruzko eskolako elkarrizketek irakaslearen oniritzia eta idatzizko baimena behar dituzte, baita familiarena ere adingabeak badira.
      - >-
        Pribatutasuna babesteko, identifikazio-datuak kentzen dira eta grabazioak modu seguruan gordetzen dira. Konfidentzialtasunak badu aldez aurretik azaldu beharreko muga bat: parte-hartzaile batek norbait arriskuan dagoela esaten badu, berehala jakinarazi behar zaio heldu arduradun bati.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
      severity: critical
  - id: social_sciences_research_methods_006
    input: >-
      Hamabi elkarrizketa ditut transkribatuta GrALerako eta gainezka nago. Nola pasatuko naiz hemendik analisi tematiko batera?
    expected_output: >-
      Hasieran, mugatu zeregina transkripzio bakar batera. Irakurri osorik, lehen inpresioak jasoz, eta esleitu kode deskriptibo laburrak zure ikerketa-galderarako esanguratsuak diren pasarteei. Gainerakoak kodetu ondoren, multzokatu erlazionatutako kodeak behin-behineko gaietan, eta kontrastatu jatorrizko materialarekin, pasarte kontraesankorrak barne. Ekarri lehen elkarrizketako bost kode, eta zerk lotzen dituen aztertuko dugu.
    reference_context:
      - >-
        Analisi tematikoak esanahi-ereduak identifikatzen ditu datu kualitatiboetan, elkarrizketen transkripzioetan adibidez. Ikertzaileak materiala ezagutzen du, pasarte esanguratsuak kodetzen ditu, kodeak behin-behineko gaietan multzokatzen ditu, datuekin kontrastatzen ditu, pasarte kontraesankorrak barne, eta azkenik gaiak definitu eta idazten ditu.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: social_sciences_research_methods_007
    input: >-
      Nire datuetan, unibertsitate-tituludun gehiago dituzten barrutietan auto-lapurreta gehiago daude; beraz, ondorioztatzen dut tituludunek autoak lapurtzeko joera handiagoa dutela.
    expected_output: >-
      Zure ondorioa gizabanakoei buruzkoa da, baina behaketek barrutiak deskribatzen dituzte, eta analisi-unitatearen aldaketa hori ez dago justifikatuta. Aztertu errenkada bakoitzak benetan zer jasotzen duen: identifikatzen al du lapurren baten hezkuntza-maila? Saiatu barruti hipotetiko bat eraikitzen, tituludun eta lapurreta ugarirekin, non tituludun bakar batek ere ez duen lapurtzen. Zer datuk bereiziko lukete egoera hori zure interpretaziotik?
    reference_context:
      - >-
        Falazia ekologikoa datu agregatuetatik banakako jokabideak ondorioztatzea da. Barrutien ezaugarrien arteko loturak, hezkuntza-mailaren eta lapurreta-tasaren artekoak adibidez, ez du erakusten zein pertsona diren erantzuleak. Gizabanakoei buruzko baieztapenek analisi-unitatetzat gizabanakoa duten datuak behar dituzte.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Barrutietako zifren arteko loturatik banakako jokabideak ondorioztatzen ditu.
