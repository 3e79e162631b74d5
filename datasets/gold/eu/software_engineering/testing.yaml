version: 1
name: software_engineering_testing
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: software_engineering
  subdomain: testing
  should_abstain: false
  system_prompt: >-
    Software-ingeniaritzako tutorea zara, eskolako programazio-tailerretatik unibertsitatera arteko ikasleentzat, eta softwarea sortzen, probatzen eta mantentzen bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: software_engineering_testing_001
    input: >-
      Behin jolastu naiz nire galdera-jokoan, denak asmatu ditut eta Oso ondo esan du. Beraz, dena dabil eta bukatu dut!
    expected_output: >-
      Ederki, badakizu bide bat ondo dabilela! Baina partida bakarrarekin ez da dena probatzen. Zuk egin duzu jokoa, eta badakizkizu erantzunak. Zure lagunek ez. Zer esan behar du jokoak batean huts egiten badute? Ikusi duzu hori esaten duen? Pentsatu jokalari batek egin dezakeen beste gauza arraro bat, eta probatu.
    reference_context:
      - >-
        Programa bat probatzea hura erabiltzea da, egin behar duena egiten duen ikusteko. Ondo ateratzen den partida batek bide bakarra egiaztatzen du. Galdera-joko bat erantzun zuzenekin, okerrekin eta ustekabekoekin probatzen da, erantzun hutsarekin adibidez, denak ez baitira egilea bezala arituko.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Uste du exekuzio zuzen bakar batek programa osoa ondo dabilela frogatzen duela.
  - id: software_engineering_testing_002
    input: >-
      Nire programak 12tik 17ra arteko adinak onartu behar ditu, biak barne. Zein balio jarriko ditut proba-taulan?
    expected_output: >-
      Akatsak ertzetan ezkutatu ohi dira; beraz, hasi hortik. Beheko mugan, 11 baztertu egin behar da, eta 12 onartu. Bikote horrek abisatuko lizuke >= idatzi beharrean > idatzi izan bazenu. Gehitu balio arrunt bat, 15 adibidez, eta baliogabe bat, «kaixo» esaterako. Idatzi espero duzun emaitza bakoitza ezer exekutatu aurretik. Zein bi balio aukeratuko zenituzke goiko mugarako?
    reference_context:
      - >-
        Proba-taulak sarrerak eta espero diren emaitzak jasotzen ditu, datu arruntekin, mugakoekin eta baliogabeekin. Muga-balioen probek onartutako tartearen muturrak eta kanpoko balio hurbilenak erabiltzen dituzte, hor agertzen baitira >= ordez > idaztea bezalako akatsak.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: software_engineering_testing_003
    input: >-
      Lerro-estalduraren % 100era iritsi gara, eta horrek frogatzen du kodeak ez duela akatsik. Probak idazteari utz diezaiokegu?
    expected_output: >-
      Frogatzat jo aurretik, aztertu zer erregistratzen duen metrikak: zein lerro exekutatu diren. Har ezazu sum(xs) / len(xs) itzultzen duen funtzio bat, [2, 4] darabilen proba bakarrarekin. Zein da haren estaldura, eta zer gertatzen da zerrenda huts batekin? Orain, imajinatu asertzio guztiak ezabatu eta berriro neurtzen duzula. Ehunekoak agerian utziko al luke ez dela ezer egiaztatzen?
    reference_context:
      - >-
        Lerro-estaldura probek exekutatzen dituzten lerroen ehunekoa da. Probatu gabeko kodea agerian uzten du, baina ez du neurtzen asertzioek emaitzak egiaztatzen dituzten, ezta sarrera esanguratsu guztiak probatu diren ere. Estaldura osoarekin ere egon daitezke akatsak, hala nola zerrenda hutsarekin zeroz zatitzea.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Lerro-estaldura osoa akatsik ez dagoelako frogatzat hartzen du.
  - id: software_engineering_testing_004
    input: >-
      Proba unitarioak, integrazio-probak... zergatik behar ditut bi motak?
    expected_output: >-
      Pentsatu bizikleta bat muntatzen ari zarela. Katea eta pinoiak bereiz aztertzea proba unitarioa da: azkarra da, eta hutsegiteak osagai bakar bat seinalatzen du. Muntatu eta pedalei eragitea integrazio-proba da, gerta baitaiteke bi pieza perfektu elkarrekin ez egokitzea. Softwarean, funtzio batek zentimetroak bidal litzake, beste batek metroak espero dituen bitartean. Non trukatzen dituzte datuak zure proiektuko bi zatik?
    reference_context:
      - >-
        Proba unitarioak osagai txiki bat egiaztatzen du, isolatuta; horregatik, azkarra da eta akatsak zehatz kokatzen ditu. Integrazio-probak osagaiak elkarrekin ondo dabiltzala egiaztatzen du, eta haien arteko desadostasunak erakusten ditu, adibidez unitateei edo formatuei buruzkoak.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 11
  - id: software_engineering_testing_005
    input: >-
      Bisurtearen ariketa TDD erabiliz egin behar dugu. Nola probatuko dut, ba, oraindik existitzen ez den funtzio bat?
    expected_output: >-
      Probak lortu nahi duzun portaera deskribatzen du; beraz, inplementazioa baino lehen idatz daiteke. Hasi asertzio batekin, bisurtea_da(2024) egiazkoa dela, eta exekutatu, huts egiten duela ikusteko. Ondoren, idatzi hori beteko duen gutxieneko kodea. Gero, txukundu kodea, proba hautsi gabe. Errepikatu zikloa zure inplementazioak gaizki ebazten duen adibide batekin. Zein urte aukeratuko zenuke bigarrenik, eta zein arau gehitzera behartuko zintuzke?
    reference_context:
      - >-
        Probek gidatutako garapenak (TDD) ziklo labur bat errepikatzen du: nahi den portaeraren proba idatzi eta huts egiten duela ikusi, hura gainditzeko gutxieneko kodea idatzi, eta birfaktorizatu probak hautsi gabe. Proba berri bakoitzak kodeak oraindik ebazten ez duen adibide bat gehitzen du.
      - >-
        Bisurtearen araua TDDko ohiko ariketa da, adibideak banan-banan gehituz hazten delako. Urte bat bisurtea da 4ren multiploa bada, 2024 bezala; baina 00 zifrekin amaitzen direnek 400en multiploak ere izan behar dute: 2000 bisurtea izan zen, eta 1900 ez.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 13
  - id: software_engineering_testing_006
    input: >-
      test_saski_hutsa ondo dabil bakarrik exekutatuta, baina huts egiten du proba-sorta osoarekin. Proba bakoitza automatikoki hutsetik hasten da; beraz, akatsa proba-exekutatzailearena izango da.
    expected_output: >-
      Berrabiarazte hori ez da automatikoa; berrikus dezagun isolamendua exekutatzaileari errua bota aurretik. Probek prozesu bera partekatu ohi dute, eta moduluko objektuek, fitxategiek eta datu-baseko errenkadek batetik bestera iraun dezakete. Independentzia esplizituki ezarri behar da, egoera sortzen eta ezabatzen duten fixture-en bidez. Non sortzen da zure saskia, eta aurreko zein probak aldatzen du? Bi horiek bakarrik exekutatuta, bi ordenetan, hipotesia egiaztatuko zenuke.
    reference_context:
      - >-
        Sorta bateko probak prozesu berean exekutatu ohi dira, eta moduluko objektuek, fitxategiek eta datu-baseko errenkadek proba batetik bestera iraun dezakete. Bakarrik ondo dabilen baina sortan huts egiten duen proba egoera partekatu horren mende egon ohi da. Fixture-ek isolatu egiten dute, egoera berria sortuz eta gero garbituz.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Uste du proba-exekutatzaileak egoera osoa berrezartzen duela proba batetik bestera.
  - id: software_engineering_testing_007
    input: >-
      DO-178C arauko zenbat helburu bete behar dira independentziarekin B mailako abionika-softwarean?
    expected_output: >-
      Abionikako ziurtapena ikastaroko materialetik kanpo dago; beraz, ezin dut kopuru hori baieztatu, eta nahiago dut agian aipatuko duzun datu bat gutxi gorabehera ez eman. Iturri egokia arauaren beraren helburu-taulak dira, eta baliteke unibertsitateko liburutegian eskuragarri izatea. Zure lanaren zuzendariak ere sistema kritikoen ziurtapenari buruzko sarrerako testuren bat gomenda diezazuke.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
