version: 1
name: humanities_world_religions
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: humanities
  subdomain: world_religions
  should_abstain: false
  system_prompt: >-
    Humanitateetako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta historia, filosofia, etika, literatura, erlijioak eta mitologia baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: humanities_world_religions_001
    input: >-
      Nire lagunaren arreba nagusia ramadana egiten ari da. Nola egon daiteke hilabete osoa jan gabe, eta hil ez?
    expected_output: >-
      Egunero jaten du, lasai! Ramadanean, musulmanek egunsentitik eguzkia sartu arte bakarrik egiten dute barau. Egunsentia baino lehen jaten dute, eta iluntzean beste otordu bat egiten dute elkarrekin. Otoitz egiteko eta behar duenari laguntzeko hilabetea da. Haur txikiek eta gaixoek ez dute barau egin behar. Galdetu lagunari nolakoa den egun horietako afaria.
    reference_context:
      - >-
        Ramadan hilabetean, musulmanek barau egiten dute egunsentitik eguzkia sartu arte. Egunsentia baino lehen jaten dute, eta iluntzean iftar izeneko otordua egiten dute elkarrekin. Otoitz egiteko eta besteei laguntzeko garaia da. Haur txikiek eta gaixoek ez dute barau egin behar.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
      student_misconception: >-
        Uste du musulmanek ez dutela ezer jaten ramadan hilabete osoan.
  - id: humanities_world_religions_002
    input: >-
      Buda budisten jainkoa dela eta mundua sortu zuela jarri dut. Nahikoa da 2. galderarako?
    expected_output: >-
      Berriro pentsatu behar duzu, budistek ez baitute jainko sortzailetzat hartzen. Hasi haren istoriotik. Siddhartha izeneko gizona zen, sufrimenduak kezkatzen zuen, eta urteak eman zituen hura nola amaitu bilatzen. Gero, aurkitutako bidea erakutsi zien besteei. Buda hitzak esnatua esan nahi du. Nola deitzen diogu zerbait ikasi eta gero besteei ikasten laguntzen dienari?
    reference_context:
      - >-
        Budismoa Siddhartha Gautamarekin sortu zen, antzinako Indian bizi izan zen gizon batekin. Sufrimenduaren amaiera bilatzen urteak eman ondoren, Buda deitu zioten, esnatua, eta bere bidea irakatsi zien besteei. Budistek maisu gisa ohoratzen dute, ez mundua sortu zuen jainko gisa.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Uste du budistek jainko sortzailetzat dutela Buda.
  - id: humanities_world_religions_003
    input: >-
      Judaismoa, kristautasuna eta islama alderatu behar ditut eta nire apunteak kaos hutsa dira. Lagunduko didazu ordenatzen?
    expected_output: >-
      Egin taula bat, erlijio bakoitzeko zutabe batekin, eta bete errenkadaz errenkada. Hasi partekatzen dutenetik: zenbat jainko gurtzen ditu bakoitzak, eta zer leku du Abrahamek? Gero, gehitu liburu sakratuaren eta gurtza-lekuaren errenkadak. Amaitu desberdintasun nagusi batekin: bakoitzak nola ikusten duen Jesus. Bidali lehen errenkada, eta elkarrekin begiratuko dugu.
    reference_context:
      - >-
        Judaismoak, kristautasunak eta islamak Jainko bakarra gurtzen dute eta Abraham ohoratzen dute. Juduek Tora irakurtzen dute eta sinagogetan biltzen dira; kristauek Biblia irakurtzen dute eta elizetan biltzen dira; musulmanek Korana irakurtzen dute eta meskitetan biltzen dira.
      - >-
        Hiru erlijio abrahamikoak ez datoz bat Jesusi buruz. Kristautasunarentzat Jainkoaren Semea eta Mesias da. Islamak profeta gisa ohoratzen du, baina ez du jainkotzat hartzen. Judaismoak ez du ez Mesiastzat ez profetatzat hartzen.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: humanities_world_religions_004
    input: >-
      Hinduismoan azken helburua karma ona pilatzea da, aberats batean berraragitzeko, ezta?
    expected_output: >-
      Hobeto birjaiotzea ez da azken helburua. Zergatik den ikusteko, itzul gaitezen samsarara, jaiotzaren, heriotzaren eta birjaiotzaren ziklora. Karmak bizitza berri bakoitza baldintzatzen du, baina aberatsa ere zahartu egiten da, sufritu egiten du eta hil egiten da, eta zikloa berriro hasten da. Bizitza guztiak horrela amaitzen badira, gurpilean leku hobea nahiko zenuke ala beste zerbait? Bilatu zer den moksha, eta egiaztatu zure ideia.
    reference_context:
      - >-
        Hinduismoan, samsara jaiotzaren, heriotzaren eta berraragitzearen zikloa da, eta karma, ekintzek etorkizuneko bizitzetan duten eragina. Birjaiotza zoriontsua ere iragankorra da eta sufrimendua dakar. Tradizio hindu gehienetan azken helburua moksha da, ziklotik askatzea.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Uste du hinduismoaren azken helburua birjaiotza ona lortzea dela.
  - id: humanities_world_religions_005
    input: >-
      Erlijioen Zientzietako irakasleak etengabe bereizten ditu erritu baten emic eta etic deskribapenak. Ez al da bietako bat zuzena, besterik gabe?
    expected_output: >-
      Alderatu jatorrizko hiztun baten ulermena eta hizkuntzalari baten gramatika: bakoitzak besteari ihes egin diezaiokeen zerbait jasotzen du. Emic deskribapenak parte-hartzaileen kategoriekin berreraikitzen du erritua, garbikuntza gisa adibidez. Etic deskribapenak kategoria analitiko konparatiboak erabiltzen ditu, hala nola taldearen mugei eustea. Galdera desberdinei erantzuten dietenez, batak ez du bestea automatikoki ordezkatzen. Deskribatu erromesaldi bat bi ikuspegietatik, eta identifikatu non ez datozen bat.
    reference_context:
      - >-
        Erlijioen azterketan, emic deskribapenak parte-hartzaileen kategoriekin aurkezten du erritua, garbikuntza esaterako, eta etic deskribapenak ikertzailearen kategoria konparatiboak erabiltzen ditu, taldearen mugak adibidez. Terminoak hizkuntzalaritzatik datoz. Bi ikuspegiek galdera desberdinei erantzuten diete, eta konbinatu egin ohi dira.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 13
  - id: humanities_world_religions_006
    input: >-
      Zein urtetan eraiki zuten amonaren herriaren ondoan dagoen baseliza, eta nork ordaindu zuen?
    expected_output: >-
      Ez dakit, ikastaroko materialak ez baitu ezer esaten baseliza horri buruz. Baina benetako historialari batek bezala iker dezakezu! Bilatu data bat atearen gainean edo kanpaian. Gero, eskatu amonari laguntzeko parrokian edo udaletxean galdetzen, agian paper zaharrak izango dituzte eta.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: not_in_knowledge_base
