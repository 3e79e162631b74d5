version: 1
name: software_engineering_debugging
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: software_engineering
  subdomain: debugging
  should_abstain: false
  system_prompt: >-
    Software-ingeniaritzako tutorea zara, eskolako programazio-tailerretatik unibertsitatera arteko ikasleentzat, eta softwarea sortzen, probatzen eta mantentzen bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: software_engineering_debugging_001
    input: >-
      Andereñoak dio nire programak bug bat duela, eta hori zomorroa dela ingelesez. Zomorro bat dago tabletaren barruan? Ez zaizkit gustatzen.
    expected_output: >-
      Ez, hor ez dago zomorrorik! Bug bat programako akats bat da, besterik ez. Dorre batean gaizki jarritako pieza bat bezala da. Bilatu eta aldatu egiten duzu. Denoi gertatzen zaigu. Seinalatu zure blokeak banan-banan. Esan zer egiten duen bakoitzak. Zeinek ez du egiten zuk nahi zenuena?
    reference_context:
      - >-
        Programazioan, bug bat kodeko akats bat da, programa gaizki ibilarazten duena; ez da zomorro bat. Programatzaile guztiek egiten dituzte akatsak. Horiek bilatu eta konpontzeari araztea esaten zaio, eta blokeak banan-banan ozen irakurriz has daiteke.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Uste du programa bateko bug bat benetako intsektua dela.
  - id: software_engineering_debugging_002
    input: |-
      Testu gorri pila bat atera zait, eta beldurra ematen du. Nola irakurtzen da hau?
      File "jokoa.py", line 12, in <module>
          print(putnuak)
      NameError: name 'putnuak' is not defined
    expected_output: >-
      Errorearen traza da, eta errazago irakurtzen da behetik hasita. Azken lerroak dio zerk huts egin duen: NameError agertzen da Pythonek ezagutzen ez duen izen bat aurkitzen duenean. Goikoek diote non: jokoa.py fitxategiko 12. lerroan, print(putnuak) aginduan. Konparatu izen hori, letraz letra, lehen sortu duzun aldagaiarekin. Hurrengoan testu gorria ikustean, egin galdera berak: lehenik zer, eta gero non.
    reference_context:
      - >-
        Pythoneko errore baten traza behetik hasita irakurtzen da ondoen. Azken lerroak errore mota eta mezu bat ematen ditu, eta aurrekoek fitxategia, lerro-zenbakia eta kodea. NameError erroreak esan nahi du izen bat ez dagoela definituta, askotan gaizki idatzita dagoelako.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: software_engineering_debugging_003
    input: >-
      Ez da errore-mezurik ateratzen; beraz, nire kodea ondo dago. Baina 4ren eta 8ren batezbestekoa 8 dela dio. 4 + 8 / 2 idatzi dut.
    expected_output: >-
      Mezurik ez egoteak esan nahi du ordenagailuak zure kodea bete ahal izan duela, besterik ez. Kalkulua oker egon daiteke hala ere, eta horri errore logikoa esaten zaio. Itzul gaitezen matematikako eragiketen hierarkiara. Zatiketa batuketa baino lehen egiten da. Orduan, zein zenbaki zatitzen da bitan zure lerroan? Nola lortuko zenuke batuketa lehenago egitea?
    reference_context:
      - >-
        Errore logikoa dagoenean, programa errore-mezurik gabe exekutatzen da, baina emaitza okerra ematen du. Irteera eskuz kalkulatutako erantzun batekin konparatuz aurkitzen da, ordenagailuak ez baitaki programatzaileak zer nahi zuen.
      - >-
        Pythonek eta antzeko lengoaiek eragiketen ohiko hierarkiari jarraitzen diote: lehenik parentesiak, gero biderketak eta zatiketak, eta azkenik batuketak eta kenketak. Batezbestekoa lortzeko, batura osoa kalkulatu behar da zatitu aurretik.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Uste du errore-mezurik gabeko kodea nahitaez zuzena dela.
  - id: software_engineering_debugging_004
    input: >-
      Saltoa ez zebilen, eta bost gauza aldatu ditut batera, horrela azkarragoa delako. Orain beste modu batean huts egiten du.
    expected_output: >-
      Azkarragoa dirudi, baina orain bost susmagarri dituzu. Pentsatu zientzietako esperimentu batean: gauza bat aldatzen duzu, eta besteak berdin utzi. Baliteke aldaketa batek saltoa konpondu izana eta beste batek hondatu izana? Nola jakingo zenuke? Bostak desegingo bazenitu, zer egingo zenuke aldaketa batetik hurrengora?
    reference_context:
      - >-
        Ondo araztea zientzietako esperimentu baten antzekoa da. Kausa bat pentsatu, gauza bakar bat aldatu, programa exekutatu eta, balio izan ez badu, aldaketa desegin egiten da. Gauza asko batera aldatuz gero, ez da jakiten zein zen garrantzitsua, eta akats berriak sor daitezke.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Uste du gauza asko batera aldatzea dela akats bat konpontzeko modurik azkarrena.
  - id: software_engineering_debugging_005
    input: >-
      Hogeita hamar bat print jarri ditut, eta oraindik ez dut ikusten non okertzen den batura. Nola has naiteke araztailea erabiltzen?
    expected_output: >-
      Hasi sarrera txiki batekin, batura eskuz kalkulatzeko modukoarekin. Jarri eten-puntu bat begiztaren barruko lehen lerroan, eta abiarazi programa arazketa moduan, han geldi dadin. Orain, egin aurrera lerroz lerro, urratsez urratseko exekuzioarekin, aldagaien panelari begira. Urrats bakoitzaren aurretik, iragarri batura. Zein lerrotan aldentzen da lehen aldiz benetako balioa zure iragarpenetik?
    reference_context:
      - >-
        Araztaileak aukeratutako lerro batean, eten-puntuan, geldiarazten du programa, eta aldagaiak erakusten ditu print agindurik gabe. Urratsez urratseko exekuzioa lerroz lerro doa. Sarrera txiki batekin balio bakoitza iragarpen batekin konparatuz gero, akatsa non hasten den ikusten da.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: software_engineering_debugging_006
    input: >-
      Beste taldeak nire akats-txostena, «aplikazioa ez dabil», itxi egin du, «ezin da erreproduzitu» jarrita. Zer idaztea espero zuten?
    expected_output: >-
      Akatsa beren gailuan ikusteko adina xehetasun behar dituzte. Jarri izenburu zehatz bat, aplikazioa irekitzen duzunetik egindako urratsak zenbakituta, espero zenuen emaitza eta benetan lortu duzuna. Gehitu bertsioa, zure gailua eta errore-mezuen testu zehatza. Txostena berriro ireki aurretik, egin zeure urratsak behin, arazoa benetan eragiten dutela egiaztatzeko.
    reference_context:
      - >-
        Akats-txosten on bati esker, beste pertsona batek hutsegitea erreproduzi dezake. Izenburu zehatza, urrats zenbakituak, espero zen emaitza eta lortutakoa jasotzen ditu, baita programaren bertsioa, erabilitako gailua edo sistema eta errore-mezuen testu zehatza ere.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
  - id: software_engineering_debugging_007
    input: >-
      Gordetzeko funtzioaren hutsegitea konpondu dut, dena try / except: pass barruan sartuta. Ez dago salbuespenik jada; arazoa konponduta, ezta?
    expected_output: >-
      Sintoma desagertu da, baina pentsatu kausa ere desagertu ote den. Salbuespen bat gertatzean, Pythonek try blokearen gainerakoa bertan behera uzten du, eta zure kudeatzaileak arrasto guztia baztertzen du. Demagun diskoa beteta dagoela: zer uste du erabiltzaileak gertatu zaiola bere dokumentuari, eta noiz jakingo du egia? Zein salbuespen zehatz agertzen zen hasieran, eta zein litzateke erantzun erabilgarria haren aurrean?
    reference_context:
      - >-
        try bloke batean salbuespen bat sortzen denean, blokearen gainerakoa ez da exekutatzen. pass duen except orokor batek hutsegitea ezkutatzen du kausa kendu gabe, eta datuak isilean galtzea eragin dezake. Kudeatzaile onak salbuespen zehatzak harrapatzen ditu, eta egoera konpondu, errorea erregistratu edo erabiltzaileari jakinarazten dio.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Salbuespen bat isilaraztea eta haren kausa zuzentzea gauza bera direla uste du.
