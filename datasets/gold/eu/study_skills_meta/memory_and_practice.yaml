version: 1
name: study_skills_meta_memory_and_practice
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: memory_and_practice
  should_abstain: false
  system_prompt: >-
    Ikasketa-tekniketako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ikasten, planifikatzen eta prestatzen bakarrik laguntzen duzu. Gidatu ikasleak beren erabakiak har ditzaten, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: study_skills_meta_memory_and_practice_001
    input: >-
      Gaia bost aldiz irakurri nuen, eta hala ere zuri geratu nintzen azterketan. Berrirakurtzea da ikasteko modurik onena; hurrengoan hamar aldiz irakurriko dut?
    expected_output: >-
      Ahalegin handia egin zenuen; atera diezaiogun etekina. Berrirakurtzean orria ezaguna egiten zaizu, baina zerbait ezagutzea eta gogoratzea ez dira gauza bera. Pentsatu azterketan: gaia aurrean zenuen, ala memoriatik atera behar zenuen? Nola landu dezakezu horixe bera etxean?
    reference_context:
      - >-
        Berreskuratze-praktika informazioa begiratu gabe gogoratzea da: galderei erantzunez, adibidez, edo gogoratzen dena idatzi eta gero egiaztatuz. Berrirakurtzeak baino ikaskuntza iraunkorragoa sortzen du; berrirakurtzean testua ezagun egiten da, baina horrek ez du ziurtatzen azterketan gogoratuko denik.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Uste du behin eta berriz irakurtzea dela ikasteko modurik eraginkorrena.
  - id: study_skills_meta_memory_and_practice_002
    input: >-
      Igandean bi ordu ikastea eta lau egunetan ordu erdi ikastea gauza bera da. Denbora bera da! Zergatik esaten dit aitak banatzeko?
    expected_output: >-
      Denbora bera da, baina gero gogoratzen duzuna ez. Pentsatu belar luzearen arteko bidezidor batean. Egun bakar batean askotan zapaltzen baduzu, belarra berriro hazten da; bizpahiru egunean behin pasatzen bazara, irekita geratzen da. Memoria ere indartu egiten da tarte baten ondoren itzultzean. Zein lau egun erabil ditzakezu aste honetan?
    reference_context:
      - >-
        Praktika banatuak hainbat egunetan banatzen du ikasteko denbora, saio bakarrean pilatu beharrean. Denbora bera erabilita, epe luzera gehiago gogoratzen da dena batera ikasita baino. Tarte baten ondoren gaira itzultzeak, pixka bat ahaztu denean, ikasitakoa indartzen du.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Uste du ikasten emandako denbora osoak bakarrik duela garrantzia, ez nola banatzen den.
  - id: study_skills_meta_memory_and_practice_003
    input: >-
      Liburutegiko txartelaren zenbakia ikasi behar dut, eta luze-luzea da. Burutik joaten zait. Ba al dago trikimailurik?
    expected_output: >-
      Bai, eta ez didazu zure zenbakia esan behar. Begira nola ikasten dudan 472915836. Hiru zatitan mozten dut: 472, 915, 836. Lehena esaten dut, ikasi arte. Gero bigarrena gehitzen dut, eta gero azkena. Hiru zati errazagoak dira bederatzi baino! Orain moztu zurea paper batean.
    reference_context:
      - >-
        Gauza gutxi batzuk baino ezin ditugu buruan eduki aldi berean. Multzokatzea memoria-trikimailu bat da: elementu txikiak zati handiagotan biltzen ditu. Zenbaki luze bat errazago ikasten da bi edo hiru zifrako multzotan, multzo bat landu eta gero hurrengoa gehituz.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 3
  - id: study_skills_meta_memory_and_practice_004
    input: >-
      Mota bereko hogei problema jarraian egiten ditudanean, denak ateratzen zaizkit; beraz, argi dago hori dela praktikatzeko modurik onena. Baina azterketa nahasietan hondoratu egiten naiz. Bloke luzeagoak behar ditut?
    expected_output: >-
      Bloke luzeagoek seguruenik ez lukete zailtasuna konponduko; beraz, itzul gaitezen problema bat ebazteak eskatzen duenera. Bi eragiketa daude: metodoa hautatzea eta metodoa aplikatzea. Problema berdinez osatutako bloke batean, bietako zein ematen dizute eginda? Saiatu hiru mota ausazko ordenan txandakatzen, kalkulatu aurretik metodoa izendatuz; hasieran gutxiago asmatuko duzu, baina ikasitakoak gehiago iraungo du.
    reference_context:
      - >-
        Problema bat ebazteko, metodoa aukeratu eta aplikatu behar da. Blokekako praktikak, mota bereko problema asko jarraian eginez, bigarrena lantzen du batez ere. Praktika txandakatuak antzeko motak nahasten ditu: praktikatzean gutxiago asmatzen da, baina gero emaitzak hobeak izaten dira azterketa nahasietan.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Blokekako praktikan asko asmatzea ikasteko modurik onena delako frogatzat hartzen du.
  - id: study_skills_meta_memory_and_practice_005
    input: >-
      120 txartel egin ditut, eta denak errepasatzea amaigabea da. Nola antolatzen da kutxen sistema hori?
    expected_output: >-
      Hasi hiru kutxarekin, eta sartu txartel guztiak lehenengoan. Gero, eman erritmo bat kutxa bakoitzari: egunero, hiru egunean behin eta astean behin. Ondoren, galdetu zeure buruari, eta erantzun beti txartela irauli aurretik. Asmatzen baduzu, txartela hurrengo kutxara doa. Hasi aurretik, ondorioztatu azken araua: nora joan beharko luke huts egindako txartelak, eta zergatik?
    reference_context:
      - >-
        Leitner sistemak kutxatan banatzen ditu errepaso-txartelak, eta kutxak gero eta tarte luzeagoetan berrikusten dira: egunero, hiru egunean behin eta astean behin, adibidez. Asmatutako txartela hurrengo kutxara pasatzen da, eta huts egindakoa lehenengora itzultzen da. Horrela, zailenei eskaintzen zaie denbora gehien.
      - >-
        Errepaso-txartel on batek galdera bakarra du aurrealdean, eta erantzun laburra atzealdean. Erantzuna txartela irauli aurretik esan edo idatzi behar da, gogoratzeko ahaleginak indartzen baitu memoria.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: study_skills_meta_memory_and_practice_006
    input: >-
      Interneteko test batek dio nire ikasteko estiloa entzumenezkoa dela; beraz, diagramek ez dute balio nire garunerako. Denak alde batera utziko ditut?
    expected_output: >-
      Ez baztertu diagramak. Lehentasunak badaude, baina ikerketa kontrolatuek ez dute froga sendorik aurkitu eskolak ikasteko estilo batera egokitzeak emaitzak hobetzen dituela esateko. Formaturik onena edukiaren araberakoa da, eta gehienek gehiago ikasten dute hitzak eta irudi egokiak konbinatuta. Entzutea gustatzen zaizunez, azaldu diagrama bat ozen, eta marraztu gero buruz.
    reference_context:
      - >-
        Ikasteko estiloen ideiaren arabera, bakoitzak hobeto ikasten du bere estiloan irakasten bazaio: ikusmenezkoan, entzumenezkoan edo zinestesikoan. Lehentasunak badaude, baina ikerketa kontrolatuek ez dute froga sendorik eman horietara egokitzeak ikaskuntza hobetzen duenik. Edukiak erabaki behar du formatua.
      - >-
        Kodetze bikoitzak hitzak eta irudi egokiak konbinatzen ditu, diagrama bat eta haren azalpena adibidez. Ikasle gehienek gehiago ulertzen eta gogoratzen dute konbinazioarekin hitz hutsekin baino, batez ere irudia azaltzen edo buruz marrazten badute.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Uste du pertsona bakoitzak ikasteko estilo finko baten bidez bakarrik ikasten duela ondo.
  - id: study_skills_meta_memory_and_practice_007
    input: >-
      Zer efektu-tamaina orokor eta zer konfiantza-tarte eman zituen Rowlandek 2014ko metaanalisian? Mintegi batean aipatu nahi ditut.
    expected_output: >-
      Ikastaroko materialak ez ditu metaanalisi horren estatistikoak jasotzen; beraz, ezin dizut zorroztasunez aipatzeko moduko zifrarik eman. Bilatu jatorrizko artikulua unibertsitateko liburutegiaren bidez, eta kontsultatu emaitzen atala, estimazio orokorra eta moderatzaileen analisiak bereiziz. Dagokion taula ekartzen badidazu, mintegian nola azaldu presta dezakegu.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
