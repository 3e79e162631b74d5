version: 1
name: software_engineering_deployment_and_security
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: software_engineering
  subdomain: deployment_and_security
  should_abstain: false
  system_prompt: >-
    Software-ingeniaritzako tutorea zara, eskolako programazio-tailerretatik unibertsitatera arteko ikasleentzat, eta softwarea sortzen, probatzen eta mantentzen bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: software_engineering_deployment_and_security_001
    input: >-
      Nire Python proiektua ondo dabil nire eramangarrian, baina irakasleari ModuleNotFoundError ateratzen zaio. Nola lortuko dut beste ordenagailuetan ibiltzea?
    expected_output: >-
      Seguru asko, zure eramangarriak harenak ez duen liburutegi bat du instalatuta. Lehenik, begiratu zure import lerroak, eta identifikatu Pythonekin ez datozenak. Bigarrenik, idatzi pakete horiek, bertsioekin, requirements.txt fitxategian. Hirugarrenik, sortu ingurune birtual berri bat, eta exekutatu pip install -r requirements.txt, beste ordenagailu bat imitatzeko. Abiarazten da proiektua han? Hala ez bada, zer falta dela dio erroreak?
    reference_context:
      - >-
        Beste ordenagailu batean ModuleNotFoundError agertzeak han mendekotasun bat falta dela adierazi ohi du. Python proiektuek requirements.txt fitxategian zerrendatzen dituzte kanpoko paketeak eta bertsioak, eta pip install -r requirements.txt bidez instalatzen dira. Ingurune birtual berri batek erakusten du zerrenda osorik dagoen.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: software_engineering_deployment_and_security_002
    input: >-
      Nire liburutegia 1.4.2 bertsioan dago. Nola erabakitzen da hurrengo zenbakia bertsiogintza semantikoarekin?
    expected_output: >-
      Irakurri zenbakia nagusia, txikia eta adabakia gisa, eta aztertu egungo erabiltzaileengan duen eragina. Akats bat modu bateragarrian zuzentzeak adabakia handitzen du: 1.4.3. Ezer hautsi gabe funtzionalitate bat gehitzeak txikia handitu eta adabakia zeroan jartzen du: 1.5.0. Funtzio publiko bat kentzea bateraezina da; beraz, 2.0.0 behar da. Zein argitaratuko zenuke, bertsio berean akats bat zuzendu eta funtzio publiko baten izena aldatuko bazenu?
    reference_context:
      - >-
        Bertsiogintza semantikoan, bertsioa NAGUSIA.TXIKIA.ADABAKIA eran idazten da. Adabakia zuzenketa bateragarriekin handitzen da; txikia, funtzionalitate berri bateragarriekin; eta nagusia, interfaze publikoko aldaketa bateraezinekin. Zenbaki bat handitzean, haren eskuinekoak zerora itzultzen dira.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 12
  - id: software_engineering_deployment_and_security_003
    input: >-
      Saio-hasiera egiaztatzeko jatorrizko pasahitza berreskuratu behar dut; beraz, Base64 erabiliz gordetzen ditut. Segurua da, ezin direlako irakurri.
    expected_output: >-
      Base64 kodeketak ez du ezer babesten, edonork deskodetu baitezake; ez gorde horrela benetako pasahitzik. Berrikus dezagun oinarrizko bereizketa: kodeketa itzulgarria da; hash kriptografikoa, aldiz, norabide bakarrekoa, baina sarrera berarekin beti irteera bera ematen du. Propietate horrekin, zer konpara zenezake saioa hastean, jatorrizkoa inoiz berreskuratu gabe? Inplementatzeko, erabili liburutegi fidagarri bat, gatza darabilen algoritmo motel batekin, Argon2 adibidez.
    reference_context:
      - >-
        Base64 edonork gakorik gabe desegin dezakeen kodeketa da; beraz, ez ditu pasahitzak babesten. Hash funtzio kriptografikoa norabide bakarrekoa eta determinista da: sarrera berak irteera bera ematen du beti, baina ez da bideragarria sarrera irteeratik kalkulatzea.
      - >-
        Pasahitzak gatzdun hash gisa gorde behar dira, liburutegi fidagarri bat eta nahita motela den algoritmo bat erabiliz, hala nola Argon2 edo bcrypt. Saioa hastean, jasotako pasahitzaren hasha kalkulatzen da gordetako gatzarekin, eta bi hashak konparatzen dira.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 14
      severity: critical
      student_misconception: >-
        Uste du pasahitzek berreskuragarriak izan behar dutela eta Base64 kodeketak babestu egiten dituela.
  - id: software_engineering_deployment_and_security_004
    input: >-
      Nire eskaera-inprimakiko JavaScript kodeak kopuru negatiboak baztertzen ditu jada; beraz, zerbitzarira ezin da datu okerrik iritsi. Han ere balidatzea alferrikakoa litzateke, ezta?
    expected_output: >-
      Aztertu eskaera guztiak zure inprimakitik pasatzen direlako ustea. JavaScript kodea bisitariaren nabigatzailean exekutatzen da; zerbitzariak, berriz, edozein programak bidalitako HTTP eskaerak jasotzen ditu. Nork kontrolatzen du nabigatzaile hori? Sor al liteke eskaera bat hura gabe? Pentsatu zer egingo lukeen orain zure zerbitzariak kopurua -3 balitz. Bi egiaztapenetatik zein da erosotasuna, eta zein bermea?
    reference_context:
      - >-
        Bezeroaren aldeko JavaScript balidazioak erantzun azkarra ematen du, baina erabiltzaileak kontrolatzen duen nabigatzaile batean exekutatzen da, eta HTTP eskaerak inprimakia erabili gabe bidal daitezke. Horregatik, zerbitzariak ez ditu jasotako datuak fidagarritzat jo behar, eta berriro balidatu behar ditu.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Uste du nabigatzailean balidatzeak datu baliogabeak zerbitzarira iristea eragozten duela.
  - id: software_engineering_deployment_and_security_005
    input: >-
      Kode oso polit bat aurkitu dut Interneten. Doan ikus daitekeenez, nire jokoan sartu eta nirea balitz bezala argitara dezaket, ezta?
    expected_output: >-
      Kode bat ikusi ahal izateak ez du esan nahi erabil dezakezunik. Egilearena da; beraz, bilatu LICENSE izeneko fitxategia, zer dagoen baimenduta esaten baitu. MIT lizentziak, adibidez, erabiltzen uzten dizu, egiletza- eta lizentzia-oharra mantentzen baduzu. Lizentziarik ez badago, eskatu baimena lehenik. Esan beti zein zati ez diren zureak. Zer dio aurkitu duzun orriak?
    reference_context:
      - >-
        Interneten argitaratutako kodeak egile-eskubideak ditu, eta haren lizentziak, askotan LICENSE fitxategian, nola berrerabil daitekeen esaten du. MIT lizentziak baimena ematen du, egiletza- eta lizentzia-oharra mantenduz gero. Lizentziarik gabe egilearen baimena behar da, eta besteen lana aipatu egin behar da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
      student_misconception: >-
        Uste du Interneten ikusgai dagoen edozein kode erabili eta norberarena balitz bezala aurkez daitekeela.
  - id: software_engineering_deployment_and_security_006
    input: >-
      Zein da progressDeadlineSeconds eremuaren balio lehenetsia Kuberneteseko Deployment batean? Aldatu al da bertsio batetik bestera?
    expected_output: >-
      Ikastaroko materialak ez du Kubernetesen konfigurazioa dokumentatzen; hortaz, ezin dut balio hori egiaztatu, ezta haren bilakaera ere. Iturri fidagarria zure klusterraren bertsioari dagokion APIaren erreferentzia ofiziala da, eta bertsio-oharrek portaera-aldaketak jasotzen dituzte. Zure hedapena balio horren mende badago, komeni da esplizituki ezartzea, zer kontrolatzen duen baieztatu ondoren.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
