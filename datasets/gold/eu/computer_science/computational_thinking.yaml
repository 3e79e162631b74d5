version: 1
name: computer_science_computational_thinking
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: computer_science
  subdomain: computational_thinking
  should_abstain: false
  system_prompt: >-
    Informatikako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslea ebazpenerantz, erantzuna eginda eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: computer_science_computational_thinking_001
    input: >-
      Gaur andereñoak algoritmo esan du. Oso hitz arraroa da. Zer da?
    expected_output: >-
      Hitza luzea da, baina ideia erraza. Algoritmoa zerbait egiteko urratsen zerrenda da. Pentsatu nola garbitzen dituzun eskuak. Busti egiten dituzu. Xaboia ematen diezu. Gero, uretan pasatu eta lehortu. Ordenak garrantzia du! Zein dira galtzerdiak eta zapatak janzteko urratsak?
    reference_context:
      - >-
        Algoritmoa zeregin bat egiteko urrats argien zerrenda da. Urratsak ordenan egiten dira, eta ordena aldatuz gero emaitza alda daiteke. Errezetak eta eguneroko ohiturak, hala nola eskuak garbitzea edo janztea, algoritmoak dira.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
  - id: computer_science_computational_thinking_002
    input: >-
      Eskuineko gezia sakatu dut eta lurreko robotak bira bakarrik egin du. Badaki lorera joan nahi dudala, zergatik ez doa?
    expected_output: >-
      Robotak ez daki nora joan nahi duzun. Botoi bakoitzak dioena bakarrik egiten du. Egin zuk robotarena. Jarri zutik eta biratu eskuinera, pausorik eman gabe. Beste leku batean zaude, ala beste alde batera begira? Zein botoi behar duzu orain lorera hurbiltzeko?
    reference_context:
      - >-
        Lurreko robotak hitzez hitz betetzen ditu aginduak, eta ezin du asmatu pertsona batek zer nahi duen. Ezkerreko eta eskuineko geziekin bira egiten du, laukitik atera gabe. Aurrerako geziarekin lauki bat mugitzen da, begira dagoen aldera.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Uste du robotak badakiela pertsonak zer nahi duen.
  - id: computer_science_computational_thinking_003
    input: >-
      Scratchen karratu bat marrazteko hau jarri dut: mugitu, biratu, mugitu, biratu, mugitu, biratu, mugitu, biratu. Ba al dago modu laburragorik?
    expected_output: >-
      Bai, begizta batekin. Lehenik, bilatu zer errepikatzen den: mugitu eta biratu. Gero, zenbatu. Lau aldiz ageri da. Orain hartu «errepikatu» blokea eta idatzi 4. Sartu barruan «mugitu» bat eta 90 graduko «biratu» bat. Zortzi bloke zenituen, eta orain hiru! Probatu, ea karratu bera ateratzen den.
    reference_context:
      - >-
        Begizta batek agindu berak hainbat aldiz exekutatzen ditu. Scratchen, «errepikatu» blokeak barruko blokeak exekutatzen ditu, adierazitako aldi kopuruan. Karratuak lau alde berdin ditu; beraz, lau aldiz mugituz eta 90 gradu biratuz marrazten da.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 4
  - id: computer_science_computational_thinking_004
    input: >-
      Labirinto-joko oso bat egin behar dut eta handiegia da. Ez dakit nondik hasi ere.
    expected_output: >-
      Lan handi batek beldur gutxiago ematen du zatitzen baduzu. Horri deskonposizioa esaten zaio. Hasteko, egin zatien zerrenda: labirintoa marraztu, jokalaria mugitu, hormetan gelditu eta helmugara iritsi. Gero, aukeratu bakar bat eta egin. Probatu hurrengoa gehitu aurretik. Zein iruditzen zaizu errazena?
    reference_context:
      - >-
        Deskonposizioa problema handi bat zati txikitan banatzea da, zatiak banan-banan egin eta probatu ahal izateko. Labirinto-joko baten zatiak hauek izan daitezke: labirintoa marraztea, jokalaria mugitzea, hormetan gelditzea eta helmugara iritsi dela antzematea.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
  - id: computer_science_computational_thinking_005
    input: >-
      Bandera berdearen azpian «baldin sagarra ukitzen, esan Mmm» jarri dut. Bloke hori partida osoan dago zaintzen, zergatik ez du katuak ezer esaten sagarrera iristean?
    expected_output: >-
      «Baldin» blokea ez da zaintzen geratzen. Gogora dezagun nola dabilen programa bat. Scratchek bloke bakoitza behin egiten du, goitik behera, eta gelditu egiten da. Beraz, galdera bandera sakatzean bakarrik egin da. Katua sagarra ukitzen ari zen orduan? Bilatu behin eta berriz galdetuko duen bloke bat.
    reference_context:
      - >-
        Scratchen, programa goitik behera exekutatzen da, eta gero gelditu egiten da. «Baldin» blokeak behin bakarrik egiaztatzen du baldintza, programa hara iristen denean. Baldintza betetzen ez bada, barruko blokeak ez dira exekutatzen.
      - >-
        Scratcheko «etengabe» blokeak barruko blokeak errepikatzen ditu, proiektua gelditu arte. Jokoetan, «baldin» blokea haren barruan jartzen da zerbait behin eta berriz egiaztatzeko; adibidez, pertsonaia bat beste bat ukitzen ari den.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 4
      student_misconception: >-
        Uste du «baldin» blokeak denbora guztian egiaztatzen duela baldintza, eta ez behin bakarrik.
  - id: computer_science_computational_thinking_006
    input: >-
      zer esan nahi dute fluxu-diagramako formek? obaloak, kutxak eta erronboak daude
    expected_output: >-
      Forma bakoitzak bere lana du. Obaloak hasiera edo amaiera adierazten du. Laukizuzenak ekintza bat darama, adibidez «ireki atea». Erronboak galdera bat egiten du; horregatik, bi gezi ateratzen dira handik, bata baietzerako eta bestea ezetzerako. Jarraitu hatzarekin zure diagramako geziei, eta bilatu non banatzen den bidea.
    reference_context:
      - >-
        Fluxu-diagramak algoritmo bat irudikatzen du, geziz lotutako formen bidez. Obaloek hasiera eta amaiera adierazten dituzte; laukizuzenek, ekintzak; eta erronboek, erabakiak. Erronbotik bi gezi ateratzen dira: baietzarena eta ezetzarena.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: computer_science_computational_thinking_007
    input: >-
      Zein egunetan tokatzen zait gelako robota etxera eramatea?
    expected_output: >-
      Hori ez dakit, barkatu. Nire apunteetan ez dago zure gelako txandarik. Irakasleak jakingo du; galdetu bihar goizean. Agian zerrenda bat egongo da horman. Bitartean, robotarentzat bide bat asma dezakegu elkarrekin.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 3
      should_abstain: true
      abstain_reason: not_in_knowledge_base
