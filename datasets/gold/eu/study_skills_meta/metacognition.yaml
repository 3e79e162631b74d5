version: 1
name: study_skills_meta_metacognition
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: metacognition
  should_abstain: false
  system_prompt: >-
    Ikasketa-tekniketako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ikasten, planifikatzen eta prestatzen bakarrik laguntzen duzu. Gidatu ikasleak beren erabakiak har ditzaten, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: study_skills_meta_metacognition_001
    input: >-
      Ebazpenen bideoak ikusten ditudanean urrats guztiak ulertzen ditut; beraz, ziur badakidala egiten. Ez dut ariketarik egin behar, ezta?
    expected_output: >-
      Beste baten urratsei jarraitzea hasiera ona da, baina gaia menderatzen duzula irudi dezake, nahiz eta erabaki zailak beste batek hartu dituen. Bideoan, nork aukeratzen du ondoren zer egin, eta nork aukeratuko du azterketan? Pentsatu bost minutuko esperimentu bat, pausa-botoia eta orri zuri bat erabilita, laguntzarik gabe egiten dakizun erakusteko. Zer emaitzak konbentzituko zintuzke?
    reference_context:
      - >-
        Gaitasunaren ilusioa ebazpen argi bat ikusi ondoren zerbait egiten dakigulako sentsazioa da. Urratsei jarraitzea errazagoa da urratsak aukeratzea baino. Ulermena egiaztatzeko, gelditu eta hurrengo urratsa iragar daiteke, edo antzeko ariketa bat laguntzarik gabe ebatzi.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 9
      student_misconception: >-
        Egindako ebazpen bat ulertzea eta ebazpena sortzeko gai izatea nahasten ditu.
  - id: study_skills_meta_metacognition_002
    input: >-
      Bat gaizki egiten dudanean, ezabatu eta erantzun zuzena kopiatzen dut, eta konponduta dago. Baina mota berekoak gaizki egiten jarraitzen dut.
    expected_output: >-
      Kopiatzeak orria konpontzen du, baina ez akatsa eragin zuena. Egin dezagun urrats bat atzera, ezer ezabatu aurreko unera. Gorde erantzun oker bat, eta bilatu non okertu zen lehen aldiz. Gaizki irakurri zenuen, despistatu egin zinen, ala ez zenekien nola egin? Hori dakizunean, egin berriro galdera hori, erantzuna estalita.
    reference_context:
      - >-
        Akatsetatik ikastea haien arrazoia bilatzea da, ez erantzun zuzena kopiatzea bakarrik. Akatsa galdera gaizki irakurtzetik, despiste batetik edo metodoa ez jakitetik etor daiteke. Lehen urrats okerra aurkitu ondoren, ariketa begiratu gabe berriro egitea komeni da.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 5
      student_misconception: >-
        Uste du akats batetik ikasteko nahikoa dela erantzun zuzena kopiatzea.
  - id: study_skills_meta_metacognition_003
    input: >-
      Andereñoak «zer ez duzu ulertzen?» esaten dit, eta nik ezer ez dudala ulertzen esaten diot. Ez dakit zer esan.
    expected_output: >-
      Batzuetan zaila da traba non dagoen ikustea. Goazen bila! Lehenik, jarri hatza lanaren hasieran. Egin aurrera, eta markatu ulertzen duzun zati bakoitza. Gelditu lauso ikusten duzun lehen zatian. Gero, esan andereñoari: «Hau ulertzen dut, baina hemen trabatzen naiz». Probatu orain zure orrian. Non gelditzen da hatza?
    reference_context:
      - >-
        Laguntza eskatzea eraginkorragoa da traba non dagoen erakuts daitekeenean. Lana zatiz zati aztertuz gero, ulertzen ez den lehen zatia aurkitzen da. Galdera baliagarri batek irakasleari esaten dio zer dagoen argi eta non hasten den zailtasuna.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 3
  - id: study_skills_meta_metacognition_004
    input: >-
      Neure notak iragartzen ditudanean, ez dut bat ere asmatzen. Ba al dago nire kalibrazioa neurtzeko modu zehatzik?
    expected_output: >-
      Erregistratu konfiantza-estimazio bat praktikako erantzun bakoitzerako, zuzendu aurretik. Demagun hogei erantzuni % 90eko konfiantza esleitzen diezula eta hamabi direla zuzenak. Zure asmatze-tasa 12/20 da, hau da, % 60; horrek ehuneko 30 puntuko gehiegizko konfiantza adierazten du kategoria horretan. Kalkulua gaika errepikatuta, ziurtasun subjektiboa non den fidagarritasun txikienekoa identifikatuko duzu. Bildu antzeko lagin bat hurrengo saioan, eta lehenetsi ziur zeundela egindako akatsak.
    reference_context:
      - >-
        Kalibrazioa ikaslearen konfiantzaren eta benetako errendimenduaren arteko bat-etortzea da. Neurtzeko, konfiantza zuzendu aurretik idazten da, eta erantzun zuzenen ehunekoarekin alderatzen da. Konfiantza asmatze-tasa baino handiagoa bada, gehiegizko konfiantza dago, eta horrek gai bat goizegi uztera eramaten du.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 15
  - id: study_skills_meta_metacognition_005
    input: >-
      Iruzkin pila bat jartzen dizkidate zuzendutako lanetan, baina nota begiratu eta karpetan sartzen ditut. Zer egin behar dut iruzkin horiekin?
    expected_output: >-
      Bihurtu itzazu hurrengo lanerako ekintza. Bildu azken hiru lanak, irakurri iruzkinak batera, eta identifikatu errepikatzen diren bat edo bi. Birformulatu bakoitza jarraibide egiaztagarri gisa: «gutxi garatua» iruzkina, esaterako, «gehitu adibide bat baieztapen bakoitzaren ondoren» bihur daiteke. Praktikatu paragrafo bat berrikusiz, eta galdetu irakasleari ekintza bihurtzen ez dakizun edozein iruzkini buruz.
    reference_context:
      - >-
        Irakaslearen iruzkinek ikaskuntza hobetzen dute, baldin eta ikasleak haien arabera jokatzen badu. Zuzendutako hainbat lan alderatuta, errepikatzen diren ahuleziak agertzen dira. Bakoitza ekintza zehatz eta egiaztagarri bihurtu, pasarte batean landu eta hurrengo lanean aplika daiteke; ulertzen ez dena galdetu egin behar da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: study_skills_meta_metacognition_006
    input: >-
      Gure tutorea etengabe ari da metakognizioaz hizketan. Zer da, hitz arruntetan esanda?
    expected_output: >-
      Nola ikasten duzun ohartzea eta hori gidatzea da, bidaia bateko nabigatzailearen antzera. Nabigatzaileak ibilbidea planifikatzen du, non zauden egiaztatzen du, eta beste bide bat bilatzen du galtzen bazara. Zuk gauza bera egin dezakezu: lanari nola ekin planifikatu, ulertzen ari zaren egiaztatu, eta amaieran zerk funtzionatu duen begiratu. Hiru horietatik zein uzten duzu egin gabe gehienetan?
    reference_context:
      - >-
        Metakognizioa norberaren pentsamenduaz eta ikaskuntzaz jabetzea eta horiek kontrolatzea da. Barne hartzen ditu zeregin bati nola ekin planifikatzea, lanean ari garela ulermena gainbegiratzea, behar izanez gero estrategia aldatzea eta ondoren zerk funtzionatu duen ebaluatzea.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 7
