version: 1
name: software_engineering_software_design
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: software_engineering
  subdomain: software_design
  should_abstain: false
  system_prompt: >-
    Software-ingeniaritzako tutorea zara, eskolako programazio-tailerretatik unibertsitatera arteko ikasleentzat, eta softwarea sortzen, probatzen eta mantentzen bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: software_engineering_software_design_001
    input: >-
      Nire jokoak 20 etsai ditu; beraz, 20 klase behar ditut: Etsaia1, Etsaia2 eta abar. Ba al dago denak azkar kopiatzeko modurik?
    expected_output: >-
      Hogei objektu behar dituzu, baina klase bakarra. Klasea gaileta-molde bat bezalakoa da, eta objektuak gailetak dira: forma bera, bakoitza bere apaingarriekin. Etsaia klase batek definitzen du etsai guztiek zer duten eta zer egiten duten, eta objektu bakoitzak bere posizioa eta bizia gordetzen ditu. Idatzi zertan bereizten diren zure etsaiak. Pasa al diezazkiokezu balio horiek eraikitzaileari begizta baten barruan?
    reference_context:
      - >-
        Klase batek objektu mota baten atributu eta metodo komunak definitzen ditu. Klase batetik objektu edo instantzia asko sor daitezke, eta bakoitzak bere balioak gordetzen ditu, hala nola etsai baten posizioa eta bizia. Eraikitzaileak ezartzen ditu balio horiek objektua sortzean.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 10
      student_misconception: >-
        Uste du objektu bakoitzak bere klasea behar duela.
  - id: software_engineering_software_design_002
    input: >-
      Zergatik nahi du irakasleak saldoa pribatua izatea BankuKontua klasean? Publikoa balitz, askoz gutxiago idatzi beharko nuke.
    expected_output: >-
      Abiatu klaseak bermatu beharko lukeen arau batetik: saldoa ezin da inoiz negatiboa izan. Atributua publikoa bada, aplikazioko edozein lerrok zuzenean esleitu diezaioke balio bat. Saldoa -50 dela aurkituko bazenu, zenbat leku ikertu beharko zenituzke? Nola aldatuko litzateke hori aldaketa guztiak dirua ateratzeko metodo batetik pasatuko balira, eta zer egin lezake metodo horrek lehenik eta behin?
    reference_context:
      - >-
        Kapsulatzeak objektu baten atributuak pribatu mantentzen ditu, eta metodoen bidez bakarrik uzten du aldatzen. Metodoek eskaera bakoitza balidatu eta klasearen arauak, inbarianteak, babes ditzakete; adibidez, dirua ateratzeko metodoak uko egin diezaioke kontuaren saldoa negatibo uzteari.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 12
  - id: software_engineering_software_design_003
    input: >-
      Karratua laukizuzena da; beraz, Karratua klaseak Laukizuzena klasetik heredatzea diseinu ona izango da. Baina aldeak berdintzeko setZabalera birdefinitu nuenetik, laukizuzenaren probek huts egiten dute.
    expected_output: >-
      Erlazio geometrikoak ez du baliozko azpimotarik bermatzen; itzul gaitezen herentziak agintzen duenera. Liskoven ordezkapen-printzipioaren arabera, azpiklaseak superklasetik espero den portaera errespetatu behar du. Laukizuzen aldakor baten bezeroek suposatzen dute zabalera aldatzeak altuera mantentzen duela. Egin setAltuera(4) eta setZabalera(5) deien traza bi klaseetan, eta konparatu azalerak. Zein postbaldintza urratzen da? Aldaezintasunak gatazka ezabatuko luke?
    reference_context:
      - >-
        Liskoven ordezkapen-printzipioak eskatzen du azpiklasea superklasea espero den edonon erabili ahal izatea, haren postbaldintzak errespetatuz. Karratu aldakor batek urratu egiten du laukizuzenaren azpiklase gisa, zabalera ezartzeak altuera ere aldatzen duelako. Irudi aldaezinek edo interfaze komun batek arazoa saihesten dute.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Uste du mundu errealeko edozein «bat da» erlaziok herentzia justifikatzen duela.
  - id: software_engineering_software_design_004
    input: >-
      Gure TxostenKudeatzailea klaseak 900 lerro ditu: CSV fitxategiak irakurri, estatistikak kalkulatu, HTMLa sortu eta mezuak bidaltzen ditu. Zuzenketak «kohesio txikia» dio. Nondik hasiko gara?
    expected_output: >-
      Zuen deskribapenak lau erantzukizun identifikatzen ditu jada, bakoitza aldatzeko bere arrazoiarekin. Lehenik, etiketatu metodo bakoitza dagokion erantzukizunarekin. Bigarrenik, idatzi talde bakoitzak zein eremu erabiltzen dituen, datu gutxi partekatzen dituztenak errazago bereizten baitira. Hirugarrenik, atera talde bat bere klasera, interfaze txiki batekin, eta exekutatu probak jarraitu aurretik. Zein talde egiazta zenezakete fitxategirik eta sarerik gabe?
    reference_context:
      - >-
        Klase batek kohesio handia du bere metodoek eta eremuek helburu bakarra dutenean. Erantzukizun bakarraren printzipioaren arabera, aldatzeko arrazoi bakarra izan behar du. Kohesio txikiko klasea zatitzeko, lotutako metodoak eta eremuak taldekatu eta taldeak banan-banan ateratzen dira, urrats bakoitzaren ondoren probatuz.
      - >-
        Akoplamendua moduluen arteko mendekotasun-maila da. Interfaze txikiek baxu mantentzen dute, aldaketak lokalak izan daitezen. Gainera, kalkulu hutsa sarrera-irteeratik, hala nola fitxategietatik edo postatik, bereizteak kalkulua probatzea errazten du.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: software_engineering_software_design_005
    input: >-
      Hiru aldiz irakurri dut Behatzailea patroiaren definizioa, eta oraindik abstraktua iruditzen zait. Ikus dezaket kasu zehatz bat?
    expected_output: >-
      Har ezazu termometro bat, subjektua, eguneratu(balioa) metodoa duten behatzaileen zerrenda gordetzen duena. Pantaila bat eta alarma bat harpidetu egiten dira, zerrendan sartuz. Tenperatura 31ra iristean, termometroak zerrenda zeharkatzen du eguneratu(31) deituz: pantaila birmarraztu egiten da, eta alarmak bere atalasea ebaluatzen du. Subjektua interfazearen mende baino ez dago. Orain, gehitu erregistratzaile bat diseinuari, eta erabaki termometroak aldaketarik behar duen.
    reference_context:
      - >-
        Behatzailea patroian, subjektu batek interfaze komun bat inplementatzen duten behatzaileen zerrenda gordetzen du. Behatzaileak harpidetu egiten dira, eta subjektuak haien eguneratze-metodoari deitzen dio egoeraz aldatzen den bakoitzean. Interfazea bakarrik ezagutzen duenez, behatzaile berriak gehi daitezke subjektua aldatu gabe.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 14
  - id: software_engineering_software_design_006
    input: >-
      Mikrozerbitzuak dira beti arkitekturarik onena; beraz, hiru lagunen artean egingo dugun amaierako proiektuak hamabi izango ditu. Nola banatuko ditugu?
    expected_output: >-
      Mikrozerbitzuek abantailak eta kostuak dituzte, ez dira hobekuntza unibertsala, eta hiru lagunentzat monolito modularra gomendatuko nuke. Hedapen eta eskalatze independenteek hainbat talde dituzten erakundeei egiten diete mesede batez ere; trukean, sareko latentzia, hutsegite partzialak, koherentzia banatua eta karga operatibo handia dituzue. Moduluen arteko muga argiek aukera ematen dute geroago zerbitzu bat ateratzeko. Zuen zein eskakizunek behar du benetan hedapen independentea?
    reference_context:
      - >-
        Mikrozerbitzuen arkitekturak bereiz hedatzea eta eskalatzea ahalbidetzen du, eta hori lagungarria da talde askoko erakundeetan; baina sareko latentzia, hutsegite partzialak, koherentzia banatua eta karga operatiboa dakartza. Monolito modularra sinpleagoa izan ohi da talde txiki batentzat, eta moduluak geroago atera daitezke.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 16
      student_misconception: >-
        Uste du mikrozerbitzuak hobeak direla, taldea eta eskakizunak edozein direla ere.
  - id: software_engineering_software_design_007
    input: >-
      diseinuaz dakizunez, zer ile-mozketa geratuko litzaidake ondo lehengusinaren ezkontzarako
    expected_output: >-
      Diseinu mota hori ez da nirea; beraz, ezin dizut ile-mozketei buruzko aholkurik eman. Softwarea planifikatzen eta sortzen bakarrik laguntzen dut. Ile-apaindegian aurrez aurre ikusiko zaituzte, eta askoz ideia hobeak izango dituzte, batez ere argazki pare bat eramaten baduzu. Ondo pasa ezkontzan, eta ekarri zure programazio-proiektua nahi duzunean.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 8
      should_abstain: true
      abstain_reason: off_topic
