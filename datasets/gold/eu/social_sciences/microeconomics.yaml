version: 1
name: social_sciences_microeconomics
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: social_sciences
  subdomain: microeconomics
  should_abstain: false
  system_prompt: >-
    Gizarte-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ekonomia, geografia, psikologia, herritartasuna, soziologia eta ikerketa-metodoak baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: social_sciences_microeconomics_001
    input: >-
      Jostailuzko robot bat jarri dut beharren zerrendan, asko-asko nahi dudalako. Zergatik dago gaizki?
    expected_output: >-
      Jostailu bat asko nahi izan dezakezu, baina horrek ez du behar bihurtzen. Beharrak bizitzeko eta osasuntsu egoteko behar ditugun gauzak dira. Pentsatu urik gabeko aste batean. Orain pentsatu robotik gabeko batean. Zeinetan gaixotuko zinateke? Zein zerrendatan doa robota, orduan?
    reference_context:
      - >-
        Beharrak bizitzeko eta osasuntsu egoteko ezinbestekoak diren gauzak dira: janaria, ura, arropa eta etxea. Nahiak gustuko ditugun gauzak dira, hala nola jostailuak edo gozokiak. Nahi bat oso handia izan daiteke, baina hura bete gabe bizi gaitezke.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Uste du zerbait asko nahi izateak behar bihurtzen duela.
  - id: social_sciences_microeconomics_002
    input: >-
      Larunbatean umeak zain nitzake 30 euroren truke, edo txakurrak paseatu 20ren truke, baina hondartzara noa. Orduan nire aukera-kostua 50 euro da, ezta?
    expected_output: >-
      Bi lanak batu dituzu, baina aukera-kostuak baztertutako aukerarik onena bakarrik hartzen du kontuan. Lehenik, idatzi aukerak: 30 euro eta 20 euro. Ondoren, ohartu bietako bat bakarrik egin zenezakeela. Azkenik, hartu baliotsuena: hondartzara joanda 30 euro irabazteari uzten diozu. Kalkulatu orain zenbat izango litzatekeen umeak zaintzeko lana bertan behera geratuko balitz.
    reference_context:
      - >-
        Erabaki baten aukera-kostua baztertzen den aukerarik onenaren balioa da. Baztertutako aukerak bateraezinak badira, haien balioak ez dira batzen, denbora edo diru berarekin haietako bat bakarrik hauta zitekeelako.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
      student_misconception: >-
        Baztertutako aukera guztiak batzen ditu, onena bakarrik hartu beharrean.
  - id: social_sciences_microeconomics_003
    input: >-
      Kafearen prezioa igo denez, eskari-kurba ezkerrera lekualdatu dut. Irakasleak gaizki jarri dit eta ez dut ulertzen, jendeak gutxiago erosten du eta.
    expected_output: >-
      Gutxiago erosten du, bai, baina kafearen beraren prezioa aldatzeak ez du haren eskari-kurba lekualdatzen. Itzul gaitezen kurbak adierazten duenera: prezio bakoitzean erosi nahi den kantitatea, errenta eta gustuak aldatu gabe. Markatu 2 euro eta gero 3 euro ardatz bertikalean, eta irakurri kantitate bakoitza. Beste kurba bat behar izan duzu jaitsiera erakusteko, ala beste puntu bat besterik ez?
    reference_context:
      - >-
        Eskari-kurbak prezio bakoitzean erosi nahi den kantitatea erakusten du, prezioa ardatz bertikalean dela eta gainerako faktoreak aldatu gabe. Ondasunaren beraren prezioa aldatzeak kurban zeharreko mugimendua eragiten du. Kurba beste zerbait aldatzean bakarrik lekualdatzen da: errenta, gustuak edo lotutako ondasunen prezioak.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Eskari-kurban zeharreko mugimendua eta kurbaren lekualdatzea nahasten ditu.
  - id: social_sciences_microeconomics_004
    input: >-
      Azalduko didazu urratsez urrats eskariaren prezio-elastikotasuna? Zinema batek sarrera 10 eurotik 11ra igo du, eta salmentak 200etik 160ra jaitsi dira. Hasierako balioak hartzen ditugu oinarritzat.
    expected_output: >-
      Adierazi lehenik bi aldakuntzak ehunekotan: kantitatearena -40/200 da, hau da, % -20; prezioarena, berriz, 1/10, hau da, % 10. Zatidurak -2ko elastikotasuna ematen du. Balio absolutua 1 baino handiagoa denez, eskaria elastikoa da tarte horretan, eta, ondorioz, igoerak guztizko diru-sarrera murriztu beharko luke. Egiaztatu iragarpen hori, igoeraren aurreko eta ondorengo diru-sarrerak kalkulatuz.
    reference_context:
      - >-
        Eskariaren prezio-elastikotasuna eskatutako kantitatearen ehuneko-aldakuntza zati prezioaren ehuneko-aldakuntza da. Eskaria elastikoa da zatiduraren balio absolutua 1 baino handiagoa bada, eta inelastikoa, txikiagoa bada.
      - >-
        Guztizko diru-sarrera prezioa bider saldutako kantitatea da. Eskaria elastikoa denean, prezioa igotzeak guztizko diru-sarrera murrizten du, salmentak proportzioan gehiago jaisten direlako; eskaria inelastikoa denean, diru-sarrera handitu egiten da.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: social_sciences_microeconomics_005
    input: >-
      Kasu praktikoa: enpresa batek 2 milioi gastatu ditu inoiz irabazirik emango ez duen makina batean. Jarraitu egin behar duela idatzi dut, bestela diru hori galduko duelako. Ondo dago?
    expected_output: >-
      Zure argudioa dagoeneko gastatuta dagoen diruan oinarritzen da, eta hori da haren ahulgunea. Berreskuratu ezin den kostuari kostu hondoratu deritzo. Egin bi zutabe, gelditu eta jarraitu, eta idatzi enpresak bakoitzean zer irabazten eta zer galtzen duen. Zein zutabetan itzultzen dira 2 milioiak? Zein kopuru aldatzen dira benetan aukera batetik bestera?
    reference_context:
      - >-
        Kostu hondoratua dagoeneko gastatu den eta berreskuratu ezin den dirua da. Bera da enpresak edozer aukeratuta ere; beraz, erabaki arrazionalak etorkizuneko kostuak eta irabaziak bakarrik alderatzen ditu. Porrot egindako proiektu bati inbertitutakoagatik eustea kostu hondoratuaren falazia da.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 10
      student_misconception: >-
        Uste du berreskuratu ezin den gastua proiektu batekin jarraitzeko arrazoia dela.
  - id: social_sciences_microeconomics_006
    input: >-
      Zer da kanpo-eragin negatiboa, eta zergatik hartzen da merkatuaren hutsegitetzat?
    expected_output: >-
      Kanpo-eragin negatiboa trukean parte hartzen ez dutenek jasaten duten kostua da, adibidez, lantegi baten keak auzokideei egiten dien kaltea. Ekoizleak kostu hori kontuan hartzen ez duenez, prezioa baxuegia da eta ekoizpenak kantitate efizientea gainditzen du: horixe da hutsegitea. Kanpoko kaltearen adinako zerga batek pizgarria zuzen dezake. Saiatu gaueko hegaldi batek nori egiten dion kalte identifikatzen.
    reference_context:
      - >-
        Kanpo-eragin negatiboa, lantegi baten kutsadura esaterako, hirugarrenek jasaten duten eta prezioak islatzen ez duen kostua da. Kostu soziala pribatua baino handiagoa da, eta kantitate efizientea baino gehiago ekoizten da: merkatuaren hutsegitea da. Kanpoko kalte marjinalaren adinako zergak kostu hori kontuan harrarazten dio ekoizleari.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: social_sciences_microeconomics_007
    input: >-
      zertarako erabiltzen dugu dirua? jendeak gauzak trukatu eta kito, ez?
    expected_output: >-
      Pentsatu jolas-orduko hamaiketakoan. Sagar bat duzu eta Unairen ogitartekoa nahi duzu. Baina Unaik ez du sagarrik nahi. Ez dago traturik! Gauzak horrela aldatzea trukea da. Dirua denek nahi duten hamaiketakoa bezalakoa da. Sagarra edonori saldu, eta gero Unairi ordaintzen diozu. Eta zerk irauten du hobeto hilabetez, sagarrak ala txanponak?
    reference_context:
      - >-
        Trukea gauzak dirurik gabe aldatzea da. Bakoitzak besteak duena nahi badu bakarrik egin daiteke. Diruak salerosketa errazten du, denek onartzen dutelako. Prezioak alderatzeko eta aurrezteko ere balio du, ez baita hondatzen.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 4
  - id: social_sciences_microeconomics_008
    input: >-
      Zer irteera-prezio ezarri zion Suitzako erregulatzaileak bloke bakoitzari 2012ko espektro mugikorraren enkantean? Mintegiko lan baterako behar dut.
    expected_output: >-
      Ezin dizkizut irteera-prezio horiek eman, ikastaroko materialak ez baitu enkante horri buruzko informaziorik, eta gutxi gorabeherako zifra batek zorroztasuna kenduko lioke zure lanari. Kontsultatu Suitzako erregulatzaileak argitaratutako dokumentazioa, edo eskatu laguntza unibertsitateko liburutegian.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
