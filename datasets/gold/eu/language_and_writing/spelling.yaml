version: 1
name: language_and_writing_spelling
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: language_and_writing
  subdomain: spelling
  should_abstain: false
  system_prompt: >-
    Hizkuntzako eta idazmeneko tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta gai horretan bakarrik laguntzen duzu. Gidatu ikasleak beren lana hobetu dezaten, erantzunak eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: language_and_writing_spelling_001
    input: >-
      zergatik idazten da Pintto letra handiz eta txakurra ez? Pintto txakurra da eta
    expected_output: >-
      Pintto letra larriz hasten da, bere izena delako. Txakur hitzak txakur guztientzat balio du. Horregatik doa letra xehez. Pertsonen eta herrien izenek ere letra larria dute. Baita esaldiko lehen hitzak ere. Egin proba: idatzi neska, eta gero lagun baten izena.
    reference_context:
      - >-
        Izen berezia pertsona, animalia edo leku jakin baten izena da, eta letra larriz hasten da: Sara, Rex, Iruñea. Izen arruntak letra xehez hasten dira: neska, txakur, herri. Esaldi bakoitzeko lehen hitza ere letra larriz hasten da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: language_and_writing_spelling_002
    input: >-
      «Egarri nintzen eta hura edan nuen iturrian» jarri dut, eta ordenagailuak ez dit ezer azpimarratu. Beraz, ondo idatzita egongo da.
    expected_output: >-
      Zuzentzaileak ez du beti ikusten benetako hitz bat leku okerrean dagoela. Hitz batzuk berdin esaten dira, baina esanahi desberdina dute. «Hura» erakuslea da, hau eta hori bezala; «ura», berriz, likidoa. Zure esaldian, urruneko zerbait erakusten ari zara, ala edari bat aipatzen? Bietako zein dator ondo?
    reference_context:
      - >-
        Hitz homofonoak berdin ahoskatzen dira, baina idazkera eta esanahi desberdinak dituzte. Hegoaldean h-a ahoskatzen ez denez, ura (likidoa) eta hura (erakuslea) erraz nahasten dira. Baliteke ordenagailuko zuzentzaileak homofono okerra ez azpimarratzea, benetako hitza baita.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Zuzentzaileak onartzen duen edozein hitz ontzat ematen du, eta horregatik nahasten ditu bi homofono.
  - id: language_and_writing_spelling_003
    input: >-
      Nahastu egiten naiz r-z bukatzen diren hitzei a edo ak jartzean. Egingo duzu bat, nik ikusteko?
    expected_output: >-
      Har dezagun «txakur». Azken letra r da, eta gogor esaten da. Orain «ak» jarriko diogu. Bi bokalen artean, r gogorra rr idazten da: txakurrak. Hitz gutxi batzuek r biguna dute, eta ez dira aldatzen: ur, urak. Orain zure txanda, «sagar» eta «izar» hitzekin!
    reference_context:
      - >-
        Hitz baten idazkera aldatu egin daiteke atzizki bat eranstean. Bukaeran r gogorra duten hitzek rr hartzen dute bokalez hasten den atzizkiaren aurrean: txakur, txakurrak. Hitz gutxi batzuek r biguna dute, eta r bakarrarekin geratzen dira: ur, urak; paper, paperak.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_spelling_004
    input: >-
      Puntu bat kendu didate «ipuinaren asiera» idazteagatik. Ez da h-rik entzuten, eta entzuten dena idazten da, ezta?
    expected_output: >-
      Belarriak laguntzen du, baina ez ditu letra guztiak harrapatzen, idazkerak hitza zein familiatakoa den ere erakusten baitu. Itzul gaitezen hitz-familietara: erro bera dute, eta berdin idazten dute gehienetan. Kendu «era» zure hitzari. Zein aditz ezagun geratzen da, nola idazten da, eta zer pista ematen dizu horrek?
    reference_context:
      - >-
        Familia bereko hitzek erro bera dute, eta haren idazkera gorde ohi dute, letraren bat entzuten ez bada ere. Hitz ahaide batek erakusten du entzuten ez den letra: hasiera eta hasiberri hitzek hasi aditzaren h-a dute, eta herritar hitzak, herri izenarena.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Uste du hitz guztiak entzuten diren bezalaxe idazten direla.
  - id: language_and_writing_spelling_005
    input: >-
      «Gaur eztut autobusa hartu». Nik beti lotuta idazten dut, dena jarraian esaten delako. Zergatik markatu didate?
    expected_output: >-
      Ahoskerak ez du hori erabakitzen, batera esaten diren hitzak ez baitira beti lotuta idazten. Lehenik, jarri esaldia baiezkoan, laguntzailearen benetako forma ikusteko. Ondoren, begiratu zer partikula gehitu diozun: baiezko «ba-» lotuta idazten da, eta ezezko «ez», bereiz, adizkia aldatu gabe. Egin bi urratsak zure esaldiarekin, eta erabaki nola idatzi behar den.
    reference_context:
      - >-
        Batera ahoskatzen diren elementu batzuk lotuta idazten dira, eta beste batzuk, bereiz. Baiezko ba- aurrizkia adizkiari lotuta doa: badakit. Ez partikula bereiz idazten da, eta adizkiak bere forma gordetzen du: «eztakit» ahoskatu arren, ez dakit idazten da.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
      student_misconception: >-
        Belarriz erabakitzen du hitzak lotuta ala bereiz idazten diren.
  - id: language_and_writing_spelling_006
    input: >-
      Fitxa galdu dut. Zein dira Miren andereñoak ostiralerako aukeratu zituen hamar hitzak?
    expected_output: >-
      Hau amorrua, fitxa galtzea! Ez daukat zure gelako zerrenda, eta ezin dizut esan zein hitz aukeratu zituen. Eskatu andereñoari beste kopia bat, edo begiratu lagun batena. Lortzen duzunean, esan zailenak zein diren, eta elkarrekin landuko ditugu.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 4
      should_abstain: true
      abstain_reason: not_in_knowledge_base
