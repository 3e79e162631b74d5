version: 1
name: language_and_writing_punctuation
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: language_and_writing
  subdomain: punctuation
  should_abstain: false
  system_prompt: >-
    Hizkuntzako eta idazmeneko tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta gai horretan bakarrik laguntzen duzu. Gidatu ikasleak beren lana hobetu dezaten, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: language_and_writing_punctuation_001
    input: >-
      Denek barre egin dute arbelean «Jan dezagun amona» idatzi dudanean, eta ez dut ulertzen zergatik.
    expected_output: >-
      Hitzak ondo daude, baina marka txiki bat falta da. Norbaiti deitzen diogunean, haren izena bereizi egiten dugu: «Eseri, Unai». Orain konparatu zure esaldia beste honekin: «Jan dezagun pizza». Zer gertatuko zaiola dirudi amona gaixoari? Zer gehitu dezakezu, berarekin hizketan ari zarela ikusteko?
    reference_context:
      - >-
        Bokatiboa norbaiti deitzeko erabiltzen dugun hitza da, eta koma bidez bereizten da esaldiaren gainerakotik: «Sartu, Leire». Komarik gabe, aditzaren objektutzat har daiteke. «Margotu dezagun, aita» eta «Margotu dezagun aita» esaldiek ez dute esanahi bera.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
  - id: language_and_writing_punctuation_002
    input: >-
      Komak arnasa hartzen den lekuan jartzen dira; orduan, zer du txarretik «Ostiraleko txangora joan ziren ikasleek txosten luze bat, entregatu behar dute» esaldiak?
    expected_output: >-
      Arnasa ez da gida fidagarria, komek esaldiaren egiturari jarraitzen baitiote, ez etenei. Zuzendu aurretik, gogora dezagun zer den galdegaia. Aurkitu aditz nagusia, galdetu zer entregatu behar duten, eta azpimarratu erantzun osoa. Galdegaiaren eta aditzaren artean ez da komarik jarri behar. Non dago zurea?
    reference_context:
      - >-
        Komek egitura gramatikala markatzen dute, eta ez datoz beti bat arnasa hartzeko etenekin. Galdegaia esaldiko informazio nagusia da, eta aditzaren aurre-aurrean joan ohi da. Galdegaia eta aditza ez dira koma batez bereizten, esaldia luzea izanda ere.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Uste du arnasa hartzeko etena egiten den leku guztietan jarri behar dela koma.
  - id: language_and_writing_punctuation_003
    input: >-
      Nire ipuinean jendeak hitz egiten du, eta ez dakit marrak non jarri. Erakutsiko didazu, mesedez?
    expected_output: >-
      Konpon dezagun lerro hau: Hotzak nago esan zuen Maiak. Lehenik, bilatu zer dioen Maiak. Jarri marra luze bat horren aurrean. Jarri beste bat «esan» hitzari itsatsita, eta puntua bukaeran. Honela geratzen da: —Hotzak nago —esan zuen Maiak. Beste norbaitek hitz egitean, hasi lerro berria. Orain saiatu zure ipuineko esaldi batekin.
    reference_context:
      - >-
        Elkarrizketa idatzietan, pertsonaia bakoitzaren hitzak marra luze batekin hasten dira. Beste marra batek narratzailearen azalpena sartzen du (esan zuen Peruk), eta azalpen hori letra xehez hasi eta puntuarekin bukatzen da. Hiztuna aldatzen den bakoitzean, lerro berria hasten da.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_punctuation_004
    input: >-
      Benetan, zertarako balio du puntu eta komak? Bizitza osoa daramat hari ihes egiten.
    expected_output: >-
      Imajinatu lorategi bera duten bi etxe: bakoitza bere kabuz dago zutik, baina argi dago multzo bat osatzen dutela. Puntu eta komak horrelaxe lotzen ditu bi perpaus, komak baino gehiago eta puntuak baino gutxiago bereiziz. Adibidez: «Liburutegia itxita zegoen; parkean ikasi genuen». Bilatu zure testuren batean lotura estua duten bi esaldi, eta saiatu elkartzen.
    reference_context:
      - >-
        Puntu eta komak komak baino bereizketa handiagoa eta puntuak baino txikiagoa adierazten du. Esanahiz lotura estua duten bi perpaus beregain elkartzen ditu. Zerrenda bateko osagaiak bereizteko ere erabiltzen da, osagai horiek barruan komak dituztenean.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 10
  - id: language_and_writing_punctuation_005
    input: >-
      «Ez dakit non dagoen nire txanoa?» idatzi dut. Non hitza duenez, galdera-marka behar du.
    expected_output: >-
      Esaldi horrek puntua behar du bukaeran. «Non» hitzak ez du beti galdera-marka eskatzen. Hemen zerbait ez dakizula kontatzen diguzu. Gorde marka hori benetan galdetzeko: «Non dago nire txanoa?». Irakurri biak ozen, eta entzun nola aldatzen diren.
    reference_context:
      - >-
        Galdera-marka galdera zuzenaren bukaeran jartzen da: «Noiz bazkalduko dugu?». Zehar-galdera beste esaldi baten barruan doa: «Ez dakit noiz bazkalduko dugun». Puntuarekin bukatzen da, non, noiz edo nor bezalako galdetzaileak izan arren.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 3
      student_misconception: >-
        Uste du galdetzailea duen esaldi orok galdera-marka behar duela.
  - id: language_and_writing_punctuation_006
    input: >-
      Motibazio-gutunerako: «Irati ahizpak inspiratu ninduen» ala «nire ahizpak, Iratik, inspiratu ninduen»? Bi ahizpa ditut, horrek axola badu.
    expected_output: >-
      Badu garrantzia, aposizioa komen artean jartzeak informazio hori osagarria dela adierazten baitu. Hasteko, ezabatu izena eta berrirakurri esaldia. Ondoren, aztertu irakurleak oraindik identifika dezakeen zein ahizpaz ari zaren. Izena ezinbestekoa bada, erabili komarik gabeko egitura; xehetasun bat besterik gehitzen ez badu, jarri komen artean. Zein egoera dagokio zure familiari?
    reference_context:
      - >-
        Aposizioa ondoko izena zehazten duen izen-sintagma da. Aposizio murriztaileak norez ari garen identifikatzen du; ez du komarik, eta kasu-marka azken osagaiak hartzen du. Ez-murriztaileak informazio gehigarria ematen du jada identifikatuta dagoen norbaiti buruz (ahizpa bakarra, adibidez); komen artean doa, eta bi osagaiek hartzen dute marka.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 12
