version: 1
name: computer_science_data_representation
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: computer_science
  subdomain: data_representation
  should_abstain: false
  system_prompt: >-
    Informatikako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslea ebazpenerantz, erantzuna eginda eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: computer_science_data_representation_001
    input: >-
      Erakutsiko didazu 13 zenbakia bitarrera nola pasatzen den? Egun hartan ez nintzen klasera joan.
    expected_output: >-
      Idatzi 8, 4, 2 eta 1 balioak, eta hasi ezkerretik. 8a sartzen da 13an: jarri 1, eta 5 geratzen dira. 4a sartzen da 5ean: jarri 1, eta 1 geratzen da. 2a ez da sartzen: jarri 0. Bata sartzen da: jarri 1. Emaitza 1101 da, eta 8 + 4 + 1 eginda 13 dugu berriro. Saiatu zu 10arekin, urrats berak eginez.
    reference_context:
      - >-
        Sistema bitarrak 0 eta 1 zifrak bakarrik erabiltzen ditu, eta posizioen balioa bikoiztu egiten da eskuinetik ezkerrera: 1, 2, 4, 8... Zenbaki bat bitarrera pasatzeko, balio handienetik hasten da: sartzen bada, 1 idatzi eta kendu egiten da; bestela, 0 idazten da. Hala, 13 zenbakia 1101 da.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 6
  - id: computer_science_data_representation_002
    input: >-
      4 bitekin 16 balio desberdin ateratzen badira, 8 bitekin 32 aterako dira, bit kopurua bikoitza delako. Baietz?
    expected_output: >-
      16 hori zuzena da, baina bitak bikoiztean balioak bikoiztu baino askoz gehiago hazten dira. Hasi txikitik: bit batek 0 eta 1 ematen ditu, eta bi bitek 00, 01, 10 eta 11. Idatzi orain hiru biteko konbinazioak. Zer gertatzen zaio kopuruari bit bakar bat gehitzen duzun bakoitzean? 16tik arau horri jarraituz, zenbat dituzu bost bitekin? Eta zortzirekin?
    reference_context:
      - >-
        Bit batek bi balio izan ditzake: 0 eta 1. Gehitzen den bit bakoitzak konbinazio desberdinen kopurua bikoizten du; beraz, n bitek 2 ber n balio adieraz ditzakete. Lau bitek 16 balio ematen dituzte, eta byte batek, hau da, zortzi bitek, 256.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Uste du bit kopurua bikoizteak balio kopurua bikoizten duela.
  - id: computer_science_data_representation_003
    input: >-
      Zergatik agertzen dira laukitxoak nire txakurraren argazkia handitzen dudanean?
    expected_output: >-
      Laukitxo horiek hor zeuden lehendik! Pixel dute izena. Pentsatu pieza txikiz egindako mosaiko batean. Pieza bakoitzak kolore bakarra du. Urrutitik txakur bat ikusten duzu. Gertutik, piezak. Handitzean handiago ikusten dira, baina ez dago xehetasun berririk. Marraztu txakur bat paper laukidunean, lauki bakoitzean kolore bat jarrita.
    reference_context:
      - >-
        Argazki digitala pixel izeneko laukitxoz osatutako sareta bat da, eta pixel bakoitzak kolore bakarra du. Urrutitik, pixelek irudi jarraitu bat osatzen dute. Argazkia handitzean handiago ikusten dira, baina ez da xehetasun berririk agertzen.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: computer_science_data_representation_004
    input: >-
      Akats bat aurkitu dut Pythonen bertan: 0.1 + 0.2 == 0.3 adierazpenak False itzultzen du. Non jakinarazi behar dut?
    expected_output: >-
      Espero den portaera da, ez interpretatzailearen akatsa, eta azalpena notazio posizionalean hasten da. Har ezazu 1/3 sistema hamartarrean: zifra kopuru finituarekin hurbilketa bat baino ezin duzu gorde. Bitarrean gauza bera gertatzen zaio 0,1 zenbakiari; beraz, koma mugikorreko balioak batuketa egin aurretik ere biribiltzen dira. Biribiltze-errore horiek kontuan hartuta, zein konparazio litzateke berdintasun zehatza baino egokiagoa?
    reference_context:
      - >-
        Koma mugikorreko zenbakiak bitarrean gordetzen dira, zifra kopuru finituarekin. 1/3 zatikiak garapen hamartar finiturik ez duen bezala, 0,1 eta 0,2 zenbakiek ez dute garapen bitar finiturik; beraz, biribildu egiten dira, eta Pythonen 0.1 + 0.2 ez da zehazki 0.3.
      - >-
        Koma mugikorreko aritmetikak biribiltze-erroreak sortzen dituenez, emaitzak tolerantzia batekin konparatu ohi dira, eta ez berdintasun zehatzaren bidez. Pythonek math.isclose eskaintzen du horretarako, eta decimal modulua aritmetika hamartarrerako.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Uste du hamartarrak zehatz gordetzen direla eta aldea lengoaiaren akatsa dela.
  - id: computer_science_data_representation_005
    input: >-
      Zer alde dago konpresio galeradunaren eta galerarik gabekoaren artean, eta zein erabili behar dut nire idazlanerako?
    expected_output: >-
      Galerarik gabeko konpresioak, adibidez ZIP edo PNG formatuetakoak, laburrago idazten ditu errepikatzen diren patroiak, eta jatorrizkoa osorik berreskuratzen da. Galeradunak, JPEG edo MP3 formatuetakoak, leku gehiago aurrezten du, ia nabaritzen ez diren xehetasunak betiko kenduta. Zure idazlanak lehena behar du, karaktere guztiek baitute garrantzia. Pentsatu zergatik onartzen duen galera pixka bat oporretako argazki batek.
    reference_context:
      - >-
        Galerarik gabeko konpresioak (ZIP, PNG) modu trinkoan kodetzen ditu patroi errepikatuak, eta jatorrizkoa zehatz berreskuratzen du; horregatik erabiltzen da testu eta programekin. Konpresio galeradunak (JPEG, MP3) fitxategi txikiagoak lortzen ditu, ia hautematen ez diren xehetasunak betiko kenduta.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 9
  - id: computer_science_data_representation_006
    input: >-
      -6 behar dut birako osagarrian, 8 bitekin. 00000110 hartu eta lehen bita aldatu dut, 10000110, baina gaizki dagoela jarri didate.
    expected_output: >-
      Lehen bita bakarrik aldatuta zeinua eta magnitudea lortzen da, eta hori beste adierazpide bat da. 6 positiboaren bitarra zuzen duzu; beraz, jarraitu hortik urratsez urrats. Lehenik, alderantzikatu zortzi bitak, eta ondoren gehitu 1 emaitzari. Azkenik, egiaztatu: birako osagarrian ezkerreko bitak -128 balio du, eta pisuen baturak -6 izan behar du. Zer lortzen duzu alderantzikatu ondoren?
    reference_context:
      - >-
        Birako osagarrian, zenbaki bati zeinua aldatzeko, bit guztiak alderantzikatu eta 1 gehitzen da. 8 bitekin, ezkerrekoak -128 balio du, eta gainerakoek ohiko pisu positiboa dute. Zeinua eta magnitudea adierazpidean, aldiz, lehen bita bakarrik aldatzen da negatiboa adierazteko.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 12
      student_misconception: >-
        Birako osagarrian, zeinu-bita bakarrik aldatuz kalkulatzen du negatiboa.
  - id: computer_science_data_representation_007
    input: >-
      DICOM fitxategi baten goiburuko zein desplazamendutan hasten da transferentzia-sintaxiaren identifikatzailea? Analizatzaile bat idazten ari naiz.
    expected_output: >-
      Ikastaroko materialak ez du DICOM formatua jasotzen; beraz, ezin dizut desplazamendu fidagarririk eman, eta asmatutako datu batekin zure analizatzaileak gaizki irakur litzake fitxategiak, abisurik eman gabe. Iturri ofiziala DICOM estandarreko fitxategi-formatuari buruzko atala da. Hurrengo urrats egokia litzateke atal hori lagin-fitxategi batekin alderatzea, bisore hamaseitar batean.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
