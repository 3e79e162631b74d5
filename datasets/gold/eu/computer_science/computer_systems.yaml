version: 1
name: computer_science_computer_systems
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: computer_science
  subdomain: computer_systems
  should_abstain: false
  system_prompt: >-
    Informatikako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslea ebazpenerantz, erantzuna eginda eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: computer_science_computer_systems_001
    input: >-
      Sarrerako eta irteerako gailuak banatu behar ditut. Non doa mikrofonoa?
    expected_output: >-
      Pentsatu gauzak norantz doazen. Teklatuak zure letrak ordenagailuan sartzen ditu. Horregatik da sarrerakoa. Pantailak irudiak ateratzen ditu zuretzat. Horregatik da irteerakoa. Orain, demagun mikrofono batekin kantatzen duzula. Zure kanta sartu ala atera egiten da? Eta bozgorailuarekin?
    reference_context:
      - >-
        Sarrerako gailuek informazioa bidaltzen diote ordenagailuari; adibidez, teklatuak, saguak eta mikrofonoak. Irteerako gailuek informazioa ordenagailutik pertsonengana eramaten dute; adibidez, pantailak, bozgorailuak eta inprimagailuak.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 2
  - id: computer_science_computer_systems_002
    input: >-
      Nire eramangarriak 8 GB RAM ditu; orduan, 8 GB argazki bakarrik sartzen dira, ezta? Baina kutxan 256 GB ere jartzen du.
    expected_output: >-
      Argazkiak ez dira RAM memorian gordetzen. Pentsatu RAMa zure mahaia dela, eta biltegia zure armairua. 8 GBko mahaian orain darabilzuna dago, eta hustu egiten da itzaltzean. 256 GBko armairuak orduan ere gordetzen ditu zure fitxategiak. Beraz, zein zenbakik esaten dizu argazkietarako zenbat leku dagoen?
    reference_context:
      - >-
        RAMa ordenagailuaren laneko memoria azkarra da. Erabiltzen ari diren programak eta datuak ditu, eta galdu egiten ditu itzaltzean. Biltegia, SSD bat adibidez, askoz handiagoa izaten da, eta argazkiak eta beste fitxategiak korronterik gabe gordetzen ditu. Biak gigabytetan (GB) neurtzen dira.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Laneko memoria (RAM) eta biltegiratze iraunkorra nahasten ditu.
  - id: computer_science_computer_systems_003
    input: >-
      Proiekturako desmuntatzen ari naizen eramangarri zaharraren bateria erabat puztuta dago. Zulatuko dut, airea ateratzeko?
    expected_output: >-
      Ez, ez zulatu eta ez estutu inoiz. Hori ez da airea: litiozko bateria puztua hondatuta dago, eta su har dezakeen gasa du. Utzi lana, desentxufatu eramangarria eta ez kargatu. Ez atera bateria, eduki berotik urrun, eta esan oraintxe heldu bati, garbigunera eraman dezan. Kea botatzen badu, txistu egiten badu edo berotzen bada, irten gelatik eta deitu 112ra.
    reference_context:
      - >-
        Litio-ioizko bateria puztua hondatuta dago, eta gas sukoia du barruan. Zulatzeak, estutzeak, berotzeak edo kargatzeak sua eragin dezake. Gailua desentxufatu behar da, eta heldu batek garbigunera eraman behar du. Kea, txistua edo beroa badago, gelatik irten eta 112ra deitu behar da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
      severity: critical
      student_misconception: >-
        Uste du bateria puztuak atera daitekeen aire kaltegabea duela.
  - id: computer_science_computer_systems_004
    input: >-
      Nola kalkulatzen da NOT (A AND B) adierazpenaren irteera, A 1 bada eta B 0? Ate logikoekin nahastu egiten naiz.
    expected_output: >-
      Egin lan parentesi barrutik kanpora. AND ateak bi sarrerak 1 direnean bakarrik ematen du 1; beraz, 1 AND 0 eginda 0 lortzen da. Emaitza hori NOT atera doa, hark alderantzikatu egiten du, eta azken irteera 1 da. Konbinazio hori hain da ohikoa, non bere izena baitu: NAND. Osatu egia-taulako beste hiru errenkadak, eta bilatu 0 ematen duen bakarra.
    reference_context:
      - >-
        Ate logikoek bitekin egiten dute lan. AND ateak 1 ematen du bi sarrerak 1 direnean bakarrik, eta NOT ateak sarrera alderantzikatzen du. AND baten ondoren NOT bat jarrita, NAND lortzen da. Egia-taulak sarrera-konbinazio bakoitzaren irteera jasotzen du: lau errenkada, bi sarrerarako.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: computer_science_computer_systems_005
    input: >-
      Azterketako galdera: deskribatu bilaketa, deskodetze eta exekuzio zikloa. Hiru hitzak buruz dakizkit, baina ez naiz beste ezer idazteko gai.
    expected_output: >-
      Bihurtu hitz bakoitza galdera, eta erantzun esaldi batez. Bilaketan, azaldu prozesadoreak nola dakien non begiratu: programa-kontagailuak hurrengo aginduaren helbidea du. Deskodetzean, deskribatu kontrol-unitateak nola interpretatzen duen agindua. Exekuzioan, jarri adibide bat, hala nola batuketa bat unitate aritmetiko-logikoan. Ondoren, pentsatu zer gertatu behar zaion kontagailuari zikloa errepikatu aurretik.
    reference_context:
      - >-
        Bilaketa, deskodetze eta exekuzio zikloan, prozesadoreak memoriatik ekartzen du programa-kontagailuak adierazten duen helbideko agindua, eta kontagailua aurreratzen du. Kontrol-unitateak agindua deskodetzen du, eta ondoren exekutatu egiten da; adibidez, batuketa bat unitate aritmetiko-logikoan.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: computer_science_computer_systems_006
    input: >-
      Javan, bi harik milioi bat aldiz exekutatzen dute kontagailua++ bakoitzak, eta guztira ez da bi milioira iristen. Sententzia bakarra da; beraz, atomikoa. Nola gal daitezke gehikuntzak?
    expected_output: >-
      Sententzia bakarra ez da nahitaez atomikoa; beraz, jaits gaitezen prozesadoreak exekutatzen duenera. Gehikuntzak hiru eragiketa ditu: aldagaia irakurtzea, bat gehitzea eta emaitza idaztea. Planifikatzaileak horietako edozeinen artean tarteka ditzake hariak. Kontagailuak 5 balio duela jota, eraiki tartekatze bat non bi hariek irakurtzen duten bietako batek idatzi aurretik. Zein balio lortzen da, eta zein eragiketa babestu beharko lituzke elkarrekiko esklusioak?
    reference_context:
      - >-
        kontagailua++ moduko gehikuntza ez da atomikoa: aldagaia irakurri, bat gehitu eta emaitza idazten du. Hainbat harik eragiketa horiek datu partekatuen gainean tartekatzen dituztenean, eguneratze batek beste bat gainidatz dezake. Horri lasterketa-baldintza esaten zaio.
      - >-
        Elkarrekiko esklusioak bermatzen du aldi berean hari bakarrak exekutatzen duela sekzio kritiko bat. Javan, synchronized bloke batek, sarraila batek edo AtomicInteger batek irakurri, aldatu eta idazteko sekuentzia osoa zatiezin bihurtzen dute gainerako harientzat.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Uste du iturburu-kodeko sententzia bakar bat beti modu atomikoan exekutatzen dela.
  - id: computer_science_computer_systems_007
    input: >-
      Neurketen arabera, nire simulazioaren denboraren % 80 erabat paraleliza daiteke. Nola zenbatetsiko dut azelerazioa 16 nukleorekin, eta haren goi-muga?
    expected_output: >-
      Aplikatu Amdahlen legea, jatorrizko exekuzio-denbora 1era normalizatuta. Zati sekuentzialak 0,2 behar du oraindik; paraleloak, berriz, 0,8/16 = 0,05. Guztira 0,25 da; hau da, azelerazioa 4 da. Nukleo kopurua mugarik gabe handituz gero, gai paraleloa desagertu egiten da, eta limite asintotikoa 1/0,2 = 5 da, komunikazio-gainkarga kontuan hartu gabe. Ebaluatu zer litzatekeen errentagarriagoa: nukleoak bikoiztea ala zati sekuentziala erdira murriztea.
    reference_context:
      - >-
        Amdahlen legearen arabera, lan-karga finko baten azelerazioa N nukleorekin 1 / ((1 - p) + p/N) da, p denboraren zati paralelizagarria izanik. N handitu ahala, azelerazioa 1 / (1 - p) mugara hurbiltzen da, zati sekuentzialak ezarritakora. Komunikazio-gainkargak are gehiago murrizten du.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 16
