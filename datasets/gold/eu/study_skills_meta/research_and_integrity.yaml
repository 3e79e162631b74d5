version: 1
name: study_skills_meta_research_and_integrity
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: research_and_integrity
  should_abstain: false
  system_prompt: >-
    Ikasketa-tekniketako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ikasten, planifikatzen eta prestatzen bakarrik laguntzen duzu. Gidatu ikasleak beren erabakiak har ditzaten, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: study_skills_meta_research_and_integrity_001
    input: >-
      Webgune honek dio txokolateak azkarrago bihurtzen zaituela. Lehen emaitza zen; beraz, fidagarria izan behar du. Gainera denda du, eta hori oso ondo dator.
    expected_output: >-
      Lehena agertzeak ez du frogatzen orri batek arrazoi duenik, goian iragarkiak edo ezagunak besterik ez diren webguneak egon baitaitezke. Denda horretan pista on bat ikusi duzu jada. Zer saltzen du, eta nork irabazten du irakurleek hori sinesten badute? Beste fitxa bat irekiko bazenu, zer bila zenezake, ezer saltzen ez dutenak ados dauden ikusteko?
    reference_context:
      - >-
        Bilaketa-emaitzetan goian agertzeak ez du frogatzen webgune bat fidagarria denik; publizitateagatik edo ospeagatik izan daiteke. Iturri bat ebaluatzeko, nork egin duen, zer irabazten duen eta zer froga ematen dituen galdetu behar da. Alboko irakurketa beste fitxa batzuk irekitzea da, iturri independenteek zer dioten ikusteko.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Uste du bilaketa bateko lehen emaitzak fidagarria izan behar duela.
  - id: study_skills_meta_research_and_integrity_002
    input: >-
      Txatbot batek bost erreferentzia eman dizkit, egile, urte eta orrialdeekin; beraz, argi dago benetakoak direla. Liburutegian ez dituzte horietako hiru aurkitzen. Hala ere jar ditzaket?
    expected_output: >-
      Ez sartu, eta itzul gaitezen erreferentzia horiek nola sortu ziren aztertzera. Hizkuntza-eredu batek testu sinesgarria sortzen du; beraz, xehetasunen zehaztasunak ez du bermatzen argitalpena existitzen denik. Erreferentzia bat jartzean, aldiz, iturria kontsultatu duzula eta zure baieztapena babesten duela adierazten duzu. Esan dezakezu hori zintzoki bostetako baten bati buruz? Irakurri aurkitutako biak, bilatu ordezkoak datu-base akademiko batean, eta begiratu irakasgaiak zer arau dituen adimen artifizialaren erabilera aitortzeko.
    reference_context:
      - >-
        Hizkuntza-ereduetan oinarritutako txatbotek testu sinesgarria sortzen dute, eta erreferentziak asma ditzakete, egile, data eta orrialde eta guzti. Iradokitako erreferentzia oro liburutegi-katalogo edo datu-base akademiko batean aurkitu behar da. Irakasgai bakoitzak bere arauak ditu adimen artifiziala erabiltzeko eta aitortzeko.
      - >-
        Lan akademiko batean iturri bat jartzeak adierazten du egileak kontsultatu egin duela eta dagokion baieztapena babesten duela. Asmatutako edo irakurri gabeko erreferentziak sartzeak irakurlea engainatzen du, eta iruzur akademikoa izan daiteke.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Uste du txatbot batek sortutako erreferentzia xehatu batek benetakoa izan behar duela.
  - id: study_skills_meta_research_and_integrity_003
    input: >-
      «Animaliei buruzko gauzak behar ditut nire lanerako mesedez» idatzi dut, eta ez zait ezer baliagarririk atera. Nola bilatzen da?
    expected_output: >-
      Begira nola bilatuko nukeen nik. Galdera argi batekin hasten naiz: zer jaten dute igarabek neguan? Gako-hitzak ateratzen ditut: igaraba, jan, negua. Horiek bakarrik idazten ditut. Emaitza onik ez badago, antzeko hitz bat jartzen dut: «elikadura», «jan» hitzaren ordez. Orain idatzi zure animaliari buruzko galdera bat, eta inguratu gako-hitzak.
    reference_context:
      - >-
        Bilaketa on bat galdera argi batetik abiatzen da. Gako-hitzak galdera horretako hitz garrantzitsuenak dira, eta horiek idazteak eskaera lauso batek baino emaitza hobeak ematen ditu. Bilaketak huts egiten badu, antzeko esanahia duen hitz bat probatu edo zehatzago bat gehitu daiteke.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 5
  - id: study_skills_meta_research_and_integrity_004
    input: >-
      Lagunak nire lan bukatua pasatzea nahi du, erantzun berak entregatzeko. Nik egin dut lana; beraz, nik ez nuke ezer txarrik egingo, ezta?
    expected_output: >-
      Lan bat kopiatuko dutela jakinda uztea bidegabeko lankidetzatzat hartzen da normalean; beraz, biok jaso dezakezue zigorra, zuk idatzi baduzu ere. Gainera, lagunak behar duen praktika galduko luke. Beste modu batera lagun diezaiokezu: azaldu metodoa, ebatzi elkarrekin beste adibide bat, eta utzi bere erantzunak idazten. Saiatu hau esaten: «Ez dizut pasatuko, baina erakutsi non trabatzen zaren».
    reference_context:
      - >-
        Bidegabeko lankidetza banakako lan batean baimenik gabe elkarlanean aritzea da, eta barne hartu ohi du jakinaren gainean kopiatzen uztea. Bi ikasleak zigor daitezke. Lankidetza zilegia metodoak azaltzea edo beste adibide batzuk lantzea da; ondoren, bakoitzak bere erantzunak idazten ditu.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Uste du kopiatzen duenak bakarrik jokatzen duela gaizki.
  - id: study_skills_meta_research_and_integrity_005
    input: >-
      Nire GrALaren gaia «sare sozialak eta hezkuntza» da, eta tutoreak dio oraindik ez dela ikerketa-galdera bat. Nola mugatuko dut?
    expected_output: >-
      Mugatu ondoz ondoko erabakien bidez. Lehenik, zehaztu benetan eskura dituzun populazio bat eta testuinguru bat. Bigarrenik, isolatu praktika jakin bat eta emaitza behagarri bat. Hirugarrenik, formulatu bien arteko harremana galdera ireki gisa, eta ebaluatu bideragarritasuna, egutegia, eskuragarri dauden datuak eta onespen etikoaren baldintzak kontuan hartuta. Hasi lehen erabakitik: noren esperientzia iker zenezake benetan lauhileko honetan?
    reference_context:
      - >-
        Ikerketa-galderak gai zabal bat mugatzen du, populazioa, testuingurua, fenomenoa eta emaitza behagarria zehaztuz. Ikertzeko modukoa eta bideragarria izan behar du, proiektuak eskatzen dituen denbora, datuetarako sarbidea eta onespen etikoa kontuan hartuta.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: study_skills_meta_research_and_integrity_006
    input: >-
      Nire unibertsitateak Scopusen harpidetza du? Eta liburutegien arteko zenbat mailegu eska ditzaket urtean?
    expected_output: >-
      Ez dut zure unibertsitatearen harpidetzei edo mailegu-mugei buruzko informaziorik; beraz, ezin diet bi galdera horiei erantzun. Liburutegiaren webguneak datu-baseen direktorio alfabetikoa eskaini ohi du, eta langileek baldintzak eta balizko tarifak baiezta diezazkizukete. Zer baliabide dituzun dakizunean, zure gairako bilaketa-estrategia bat presta dezakegu.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
