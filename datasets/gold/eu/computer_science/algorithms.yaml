version: 1
name: computer_science_algorithms
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: computer_science
  subdomain: algorithms
  should_abstain: false
  system_prompt: >-
    Informatikako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslea ebazpenerantz, erantzuna eginda eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: computer_science_algorithms_001
    input: >-
      Bilaketa bitarrak edozein zerrendatarako balio du, ezta? 2a bilatu dut [7, 1, 5, 9, 2] zerrendan, eta ez dagoela esaten dit.
    expected_output: >-
      Ez du zerrenda guztietarako balio, eta zureak erakusten du zergatik. Egin lehen urratsa: erdiko balioa 5 da eta, 2 txikiagoa denez, bilaketak eskuineko erdia baztertzen du. Non zegoen zure 2a? Zer bete beharko luke zerrenda batek erdi hori begiratu gabe baztertu ahal izateko?
    reference_context:
      - >-
        Bilaketa bitarrak bilatutako balioa zerrendaren erdiko elementuarekin konparatzen du, eta balioa eduki ezin duen erdia baztertzen du; txikiagoa bada, ezkerrekoa gordetzen du. Zerrenda ordenatuta badago bakarrik balio du: ordenatu gabekoan, baliteke bertan dagoen elementu bat ez aurkitzea.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 9
      student_misconception: >-
        Uste du bilaketa bitarra ordenatu gabeko zerrendetan ere badabilela.
  - id: computer_science_algorithms_002
    input: >-
      Ez dut ulertzen zer den burbuila-metodoaren pasaldi bat. Egingo didazu 5, 2, 8, 1 zenbakiekin?
    expected_output: >-
      Pasaldia zerrenda behin zeharkatzea da, ondoz ondokoak konparatuz. Konparatu 5 eta 2: alderantziz daude; trukatu, eta 2, 5, 8, 1 geratzen da. Gero, 5 eta 8 ondo daude. Ondoren, trukatu 8 eta 1: orain 2, 5, 1, 8 duzu. Handiena amaierara iritsi da, baina zerrenda ez dago oraindik ordenatuta. Bigarren pasaldia zurea da: zein bikote trukatzen da?
    reference_context:
      - >-
        Burbuila-metodoak zerrenda zeharkatzen du ondoz ondoko elementuak konparatuz, eta trukatu egiten ditu ordenatuta ez badaude. Ibilaldi bakoitzari pasaldi esaten zaio. Lehenaren ondoren, handiena amaieran geratzen da, eta pasaldiak errepikatzen dira trukerik ez dagoen arte.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 7
  - id: computer_science_algorithms_003
    input: >-
      def fakt(n): return n * fakt(n - 1) idatzita RecursionError ateratzen zait. Ez diot inolako zentzurik ikusten errekurtsioari.
    expected_output: >-
      Utzi errekurtsioa une batez, eta gogoratu nola dabilen edozein dei: deitzen duena zain geratzen da funtzioak balio bat itzuli arte. Hala, fakt(3) deia fakt(2) deiaren zain dago, eta hura fakt(1) deiaren zain; zure kodean ezerk ez du erantzuten beste dei bat egin gabe. Falta den pieza horri oinarrizko kasua esaten zaio. n-ren zein baliotarako dakizu faktoriala ezer biderkatu gabe?
    reference_context:
      - >-
        Funtzio batek beste bati deitzen dionean, zain geratzen da dei horrek balio bat itzuli arte. Amaitu gabeko dei bakoitzak lekua hartzen du deien pilan. Pythonek pilaren sakonera mugatzen du, eta RecursionError sortzen du muga gainditzen denean.
      - >-
        Errekurtsioak bi osagai behar ditu: oinarrizko kasua, dei gehiagorik gabe ebazten dena, eta hartara hurbiltzen den urrats errekurtsiboa. Faktorialean, oinarrizko kasua 0! = 1 da, eta urrats errekurtsiboak n - 1 zenbakiaren faktoriala bider n egiten du.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
  - id: computer_science_algorithms_004
    input: >-
      Nire funtzioak bi for begizta ditu n elementu berberen gainean, bata bestearen atzetik, eta O(n²) jarri dut. Bi begizta badaude beti da koadratikoa, ezta?
    expected_output: >-
      Begizta kopuruak berak ez du konplexutasuna zehazten; nola antolatuta dauden da gakoa. Gorputzen kostua konstantea dela jota, zenbatu iterazioak n = 1000 denean, bigarren begizta lehena amaitutakoan hasten bada. Ondoren, zenbatu bata bestearen barruan habiaratuta dagoenean. Zein antolaketak batzen ditu kostuak eta zeinek biderkatzen ditu, eta zer geratzen da zure adierazpenetik faktore konstanteak baztertzean?
    reference_context:
      - >-
        O handia notazioak exekuzio-denboraren hazkundea bornatzen du, faktore konstanteak alde batera utzita. Ondoz ondoko begizten kostuak batu egiten dira: n elementuren gaineko bi begizta, gorputz konstantekoak, O(n) dira. Begizta habiaratuek iterazioak biderkatzen dituzte, eta konplexutasun koadratikoa ematen dute, O(n²).
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Uste du bi begiztak beti ematen dutela denbora koadratikoa, habiaratuak izan ala ondoz ondokoak izan.
  - id: computer_science_algorithms_005
    input: >-
      Nire Fibonacci errekurtsiboak izugarri luze jotzen du n = 45 denean. Argibideak «erabili memoizazioa» dio, baina ez dut ikusten nola egin.
    expected_output: >-
      Hasteko, marraztu fib(5) deiaren zuhaitza eta markatu errepikatzen diren azpiproblemak; bikoizketa horrek egiten du exekuzio-denbora esponentzial. Jarraian, sortu n gakotzat duen hiztegi bat, eta kontsultatu dei errekurtsiboa egin aurretik. Azkenik, gorde emaitza bakoitza itzuli baino lehen. Balio bakoitza behin bakarrik kalkulatzen bada, zenbat azpiproblema desberdin geratzen dira, eta zer ondorio du horrek konplexutasunean?
    reference_context:
      - >-
        Fibonacci errekurtsibo sinpleak denbora esponentziala behar du, deien zuhaitzak azpiproblema berak behin eta berriz kalkulatzen dituelako. Memoizazioak, programazio dinamikoaren era batek, emaitza bakoitza taula edo hiztegi batean gorde eta berriro kalkulatu aurretik kontsultatzen du; hala, azpiproblema kopuru lineala baino ez da ebazten.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: computer_science_algorithms_006
    input: >-
      Zergatik eskatzen du Dijkstraren algoritmoak ertzen pisuak negatiboak ez izatea?
    expected_output: >-
      Dijkstraren algoritmoak behin betikotzat jotzen du finkatu gabeko erpin hurbilena, bide bat luzatzeak kostua inoiz murrizten ez duela suposatuz, eta ertz negatibo batek inbariante hori hausten du. S→A (2), S→B (3) eta B→A (-2) ertz zuzenduekin, A erpina 2 distantziarekin finkatzen du, B-tik doan bidearen kostua 1 izan arren. Bellman-Ford algoritmoak ebazten ditu halako grafoak, ziklo negatibo atzigarririk ez badago. Egin haren traza adibide honekin.
    reference_context:
      - >-
        Dijkstraren algoritmoak behin-behineko distantzia txikiena duen erpina finkatzen du urrats bakoitzean. Zuzena izateko, ertzen pisuak ezin dira negatiboak izan, bide bat luzatzeak kostua inoiz murriztu ez dezan. Bellman-Ford algoritmoak pisu negatiboak onartzen ditu, ziklo negatibo atzigarririk ez badago.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
  - id: computer_science_algorithms_007
    input: >-
      Gelditze-problema hardwarearen muga bat besterik ez da izango. Makina aski azkar batekin edozein programa exekutatu eta amaitzen den ikus genezake.
    expected_output: >-
      Abiadurak ez du zerikusirik, eta hori argi geratzen da erabakitzailearen definiziora itzulita: sarrera guztietarako amaitu behar du, erantzun zuzenarekin. Simulazioak amaiera baieztatzen du, baina itxaronaldi finitu batek ez du kontrakoa frogatzen. Demagun H erabakitzailea badagoela, eta eraiki D programa: programa batek bere kodearekin zer egingo duen galdetzen dio H-ri, eta alderantzizkoa egiten du. Zer iragar dezake H-k kontraesanik gabe, D-k bere burua jasotzen duenean?
    reference_context:
      - >-
        Problema bat erabakigarria da algoritmoren batek, erabakitzaileak, sarrera guztietarako erantzun zuzenarekin amaitzen badu. Programa bat simulatzeak gelditzen dela baiezta dezake, baina ez du erantzunik ematen etengabe exekutatzen denari buruz, makina oso azkarra izanda ere.
      - >-
        Gelditze-problema erabakiezina da. Ustezko H erabakitzaile bat emanda, D programa eraikitzen da: programa bat bere kodea sarreratzat hartuta gelditzen den galdetzen dio H-ri, eta kontrakoa egiten du. D bere buruarekin exekutatzeak bi erantzunak ezeztatzen ditu; beraz, H ez da existitzen.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 16
      student_misconception: >-
        Erabakiezintasuna kalkulu-abiaduraren faltatzat hartzen du.
