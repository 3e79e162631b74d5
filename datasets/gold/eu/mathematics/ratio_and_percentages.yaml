version: 1
name: mathematics_ratio_and_percentages
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: mathematics
  subdomain: ratio_and_percentages
  should_abstain: false
  system_prompt: >-
    Matematikako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: mathematics_ratio_and_percentages_001
    input: >-
      Jaka bat % 20 garestitu da, eta gero merkealdian % 20ko beherapena egin diote. Orduan lehengo prezioan geratzen da, ezta?
    expected_output: >-
      Badirudi bi aldaketek elkar ezabatu beharko luketela, baina ehuneko bat zerbaiten ehunekoa da beti. Demagun jakak hasieran 100 euro balio duela. Zenbat balio du igoeraren ondoren? Orain erreparatu ondo beherapenari: zein prezioren gainean kalkulatzen da % 20 hori, eta igoerako euro kopuru bera al da?
    reference_context:
      - >-
        Ehuneko kateatuetan, ehuneko bakoitza aurreko aldaketaren emaitzari aplikatzen zaio. % 20 garestitzen den prezioa bider 1,2 egiten da, eta % 20ko beherapenarekin, bider 0,8. Ehuneko bereko igoerak eta jaitsierak ez dute elkar ezabatzen, jaitsiera kantitate handiago baten gainean kalkulatzen delako.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Uste du ehuneko bereko igoera batek eta jaitsiera batek elkar ezabatzen dutela.
  - id: mathematics_ratio_and_percentages_002
    input: >-
      4 lagunentzako errezetak 6 arrautza ditu. 6 lagunentzat 2 lagun gehiago dira, beraz 2 arrautza gehiago jarri ditut, 8.
    expected_output: >-
      Bi zenbakiei 2 gehitzeak lagun bakoitzak arrautza bat jango balu bakarrik balioko luke. Egin dezagun urrats bat atzera, talde txikiago bat hartuta. 4 lagunek 6 arrautza behar badituzte, zenbat behar dituzte 2 lagunek? Errezeta biderkatuz handitzen da; beraz, bikote bakoitzari kopuru bera dagokio. Zenbat bikote daude 6 lagunetan, eta zenbat arrautza dira?
    reference_context:
      - >-
        Bi magnitude zuzenki proportzionalak dira bata zenbaki batez biderkatu edo zatitzean besteari gauza bera gertatzen bazaio, errezeta bateko lagunekin eta arrautzekin bezala. Biei kopuru bera gehitzeak arrazoia aldatu ohi du. Metodo segurua da lagun batentzako edo talde txiki batentzako kantitatea aurkitzea eta gero biderkatzea.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Proportzio bat handitzeko, kopuru bera gehitzen die bi magnitudeei.
  - id: mathematics_ratio_and_percentages_003
    input: >-
      Zer esan nahi du % ikurrak? Nire tabletak dio bateria % 25ean dagoela.
    expected_output: >-
      Ikur hori «ehuneko» irakurtzen da, eta «100etik zenbat» esan nahi du. Imajinatu zure bateria betea 100 zatitxo berdinetan banatuta. Oraintxe, horietako 25ek dute karga. Lau bider 25 eginda 100 lortzen da; beraz, laurden bat geratzen zaizu. Zenbateraino egongo litzateke beteta % 50ean?
    reference_context:
      - >-
        % ikurra «ehuneko» irakurtzen da, eta «100etik zenbat» esan nahi du. Ehuneko batek adierazten du 100 zati berdinetan banatutako osotasun batetik zenbat zati hartzen diren. Hala, % 100 osoa da, % 50 erdia eta % 25 laurdena, 25 lau aldiz sartzen delako 100ean.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 5
  - id: mathematics_ratio_and_percentages_004
    input: >-
      Banatu 45 euro bi ahizparen artean 2:3 arrazoian. Ez dakit nondik hasi ere.
    expected_output: >-
      Hona hemen antzeko bat: 28 gozoki 3:4 arrazoian banatzea. Lehenik, batu zatiak: 3 + 4 = 7. Gero, kalkulatu zati batek zenbat balio duen: 28 : 7 = 4 gozoki. Batek 3 × 4 = 12 jasotzen ditu, eta besteak, 4 × 4 = 16; bien artean, 28 berriro. Ahizpen kasuan, zenbat zati daude guztira, eta zenbat balio du bakoitzak?
    reference_context:
      - >-
        Banaketa proportzional batean, arrazoiaren gaiak batzen dira zenbat zati dauden jakiteko, kantitatea zenbaki horretaz zatitzen da, eta emaitza gai bakoitzaz biderkatzen da. 28 zenbakia 3:4 arrazoian banatuta, 4ko 7 zati lortzen dira, hau da, 12 eta 16. Banatutakoaren baturak guztizkoa eman behar du.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 7
  - id: mathematics_ratio_and_percentages_005
    input: >-
      3 margolarik 12 ordu behar dituzte etxe bat margotzeko, beraz 6 margolarik 24 ordu. Biak bikoiztu ditut, ikasi genuen bezala.
    expected_output: >-
      Biak bikoizteak balio du magnitudeak batera handitzen direnean; ikus dezagun hemen hala den. Imajinatu etxe hori margotzen ari zarela eta beste hiru lagun datozela erritmo berean laguntzera. Lehenago ala geroago amaituko zenukete? Lan osoa ez da aldatzen. Zenbat ordu beharko lituzke margolari batek bakarrik, eta zer gertatzen da ordu horiek seiren artean banatzean?
    reference_context:
      - >-
        Alderantzizko proportzionaltasunean, magnitude bat bikoiztean bestea erdira jaisten da; beraz, bien biderkadura konstantea da. Margolari guztiak erritmo berean ari badira, margolari kopurua bider orduak eginda lan osoa lortzen da. Proportzionaltasun zuzenean, aldiz, bi magnitudeak batera bikoizten dira.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Alderantzizko proportzionaltasuna zuzena balitz bezala erabiltzen du.
  - id: mathematics_ratio_and_percentages_006
    input: >-
      1000 euro sartu ditut kontu batean, urteko % 5eko interes konposatuan. Nola kalkulatzen dut 3 urte barru zenbat izango dudan, eta zer alde dago interes bakunarekin?
    expected_output: >-
      Interes konposatuan, urte bakoitzeko interesak kapitalari gehitzen zaizkio eta interes berriak sortzen dituzte; interes bakuna, berriz, hasierako gordailuaren gainean kalkulatzen da beti. Hasteko, adierazi % 5eko igoera faktore bakar baten bidez. Aplikatu 1000 euroei, gero emaitzari, eta ondoren beste behin. Azkenik, konparatu guztizkoa 50 euroko hiru ordainketarekin. Idatz dezakezu biderketa errepikatu hori berreketa moduan?
    reference_context:
      - >-
        Interes konposatuan, interesak kapitalari gehitzen zaizkio aldi bakoitzaren amaieran, eta handik aurrera interesak sortzen dituzte. C kapitala, urteko r tasan (era hamartarrean adierazita), C(1 + r)^n bihurtzen da n urteren buruan. % 5ean, urteko faktorea 1,05 da.
      - >-
        Interes bakuna hasierako gordailuaren gainean bakarrik kalkulatzen da; beraz, urtero kantitate bera irabazten da, eta saldoa linealki hazten da. 1000 euroko gordailu batek, % 5eko interes bakunean, 50 euro ematen ditu urtean, kontuan daraman denbora edozein dela ere.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: mathematics_ratio_and_percentages_007
    input: >-
      Albistegian esan dute langabezia % 10etik % 12ra igo dela, eta «bi ehuneko-puntu» deitu diote. Zergatik ez dute ehuneko bi esaten, eta kito?
    expected_output: >-
      Bi esamoldeek gauza desberdinak neurtzen dituzte. Ehuneko-puntuek bi tasaren arteko kendura ematen dute; hemen, 12 − 10 = 2. Ehuneko-aldakuntzak kendura hori hasierako balioarekin konparatzen du, eta 10etik 2 igotzea % 20ko hazkundea da. % 2ko igoerak % 10,2ra baino ez zuen eramango tasa. Trebatzeko, deskribatu bi moduetan % 4tik % 5erako aldaketa.
    reference_context:
      - >-
        Bi ehunekoren arteko kendura ehuneko-puntutan neurtzen da; aldakuntza erlatiboa, berriz, kendura hori hasierako balioaz zatituta lortzen da. % 10etik % 12ra pasatzen den tasa 2 ehuneko-puntu igotzen da, hau da, % 20. % 2ko igoera erlatiboak % 10,2ra baino ez luke eramango.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
