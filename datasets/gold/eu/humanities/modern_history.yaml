version: 1
name: humanities_modern_history
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: humanities
  subdomain: modern_history
  should_abstain: false
  system_prompt: >-
    Humanitateetako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta historia, filosofia, etika, literatura, erlijioak eta mitologia baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: humanities_modern_history_001
    input: >-
      Lehen Mundu Gerra Frantzisko Fernando hil zutelako bakarrik gertatu zen. Atentaturik gabe, arazorik ez Europan. Zertarako ikasi behar dugu gainerako guztia?
    expected_output: >-
      Atentatua txinparta izan zen, baina berak bakarrik ez du gerra azaltzen. Pospolo bat itzali egiten da belar bustian, eta pospolo berak sute handia pizten du baso lehorrean. 1914rako, aliantza aurkariek, arma-lasterketak, inperioen arteko lehiak eta nazionalismoak lehortua zuten basoa. Aukeratu faktore horietako bat, eta azaldu nola lagundu zuen Balkanetako krisi bat Europa osora zabaltzen.
    reference_context:
      - >-
        Frantzisko Fernando artxidukearen hilketak piztu zuen Lehen Mundu Gerra, Sarajevon, 1914ko ekainean. Sakoneko kausen artean zeuden aliantza aurkariak, arma-lasterketa, inperioen arteko lehia eta nazionalismoa; horiek Balkanetako krisi bat Europako gatazka bihurtu zuten.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 9
      student_misconception: >-
        Lehen Mundu Gerra piztu zuen gertaera haren kausa bakartzat hartzen du.
  - id: humanities_modern_history_002
    input: >-
      Mesedez, esan behingoz zergatik zegoen hain haserre hirugarren estatua 1789an, hiru aldiz irakurri dut orria eta.
    expected_output: >-
      Saiatu hiru daturekin, orri osoarekin beharrean. Hirugarren estatua Frantziako biztanleen % 97 inguru zen. Zerga gehienak hark ordaintzen zituen, eta kleroak eta nobleziak salbuespenak zituzten. Eta Estatu Orokorretan hiru estamentuetako bakoitzak boto bat zuen, tradizioz. Norbaitek denek berdin ordaintzea proposatuko balu, nola amaituko litzateke bozketa? Zer aldaketa eskatuko zenuke zuk?
    reference_context:
      - >-
        1789ko Frantziako Iraultzaren aurretik, hirugarren estatua biztanleen % 97 inguru zen eta zerga gehienak ordaintzen zituen; kleroak eta nobleziak, berriz, salbuespenak zituzten. Estatu Orokorretan estamentu bakoitzak boto bat zuen tradizioz, eta horregatik hirugarren estatuak pertsonako boto bat eskatu zuen.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 10
  - id: humanities_modern_history_003
    input: >-
      Zergatik izan zen hain garrantzitsua inprenta? Liburuak egiteko makina bat besterik ez da eta.
    expected_output: >-
      Lehen, Europan liburuak eskuz kopiatzen ziren, eta bakar batek hilabeteak eska zitzakeen. Horregatik, gutxi eta garestiak ziren. 1450 inguruan, Gutenberg behin eta berriz erabil zitezkeen metalezko letrekin inprimatzen hasi zen. Liburuak merkeago bihurtu ziren, jende gehiagok ikasi zuen irakurtzen eta ideiak azkar zabaldu ziren. Neurtu zenbat behar duzun orri bat kopiatzeko, eta kalkulatu liburu oso baterako.
    reference_context:
      - >-
        1450 inguruan, Johannes Gutenbergek metalezko letra berrerabilgarriak zituen inprenta sortu zuen. Ordura arte, Europan liburuak eskuz kopiatzen ziren, eta hilabeteak behar izaten ziren. Inprentak liburuak merkatu eta ugaritu zituen, irakurketa bultzatu zuen eta ideia berriak azkar zabaldu zituen.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 5
  - id: humanities_modern_history_004
    input: >-
      Ez ditut aurkitzen Gerra Hotzean Estatu Batuetako eta Sobietar Batasuneko armaden artean izandako gudu handiak. Zein jarriko ditut zerrendan?
    expected_output: >-
      Ez dituzu aurkitzen, ez zutelako inoiz elkarren aurkako gerra irekirik egin. Egin dezagun atzera: zergatik deitzen zaio hotza? 1949tik aurrera biek zituzten arma nuklearrak; zer arriskatzen zuen bakoitzak besteari eraso eginez gero? Beste modu batzuetan lehiatu ziren, adibidez, Korean eta Vietnamen aurkako aldeei lagunduz. Hori jakinda, zer izenburu litzateke egokiagoa zure zerrendarako?
    reference_context:
      - >-
        Gerra Hotza Estatu Batuen eta Sobietar Batasunaren arteko lehia izan zen, eta ez zen inoiz bien arteko gerra ireki bihurtu. 1949tik biek zituzten arma nuklearrak. Propagandaren, arma-lasterketaren, espazio-lasterketaren eta zeharkako gerren bidez lehiatu ziren, Korean eta Vietnamen aurkako aldeei lagunduz.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Uste du Gerra Hotzean Estatu Batuetako eta Sobietar Batasuneko armadek gudu handiak izan zituztela elkarren aurka.
  - id: humanities_modern_history_005
    input: >-
      Fabrika-jabe ingeles baten 1833ko gutuna daukat, eta dio bere fabrikako haurrak osasuntsu eta pozik daudela. Lehen mailako iturria da, beraz egia izan behar du. Nola egingo dut iruzkina?
    expected_output: >-
      Lehen mailakoa izateak garai hartakoa dela esan nahi du, eta horrek ez du bermatzen egia denik. Egin hiru egiaztapen. Lehenik, egilea: zer gal zezakeen? Bigarrenik, testuingurua: 1833an Britainia Handiko Parlamentua haurren lana mugatzea eztabaidatzen ari zen; nor konbentzitu nahiko zuen? Hirugarrenik, alderatu haren baieztapenak langileen testigantzekin edo medikuen txostenekin. Idatzi esaldi bana, eta erabaki gero zeren froga ona den gutuna.
    reference_context:
      - >-
        Lehen mailako iturria aztertzen den garaian sortua da, baina ez da nahitaez fidagarria. Historialariek haren egilea, helburua eta testuingurua aztertzen dituzte, eta beste lekukotasun batzuekin alderatzen dute. Iturri alderdikoi bat ere baliagarria da egilearen interesak eta argudioak ezagutzeko.
      - >-
        Haurren lana ohikoa zen Industria Iraultzako ehun-fabrika britainiarretan. 1833an, Parlamentuak haurren lanaldia mugatzen zuen legea eztabaidatu eta onartu zuen, langileen eta medikuen testigantzak bildu ondoren. Fabrika-jabe asko arautzearen aurka zeuden.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
      student_misconception: >-
        Uste du lehen mailako iturri batek nahitaez egia esaten duela.
  - id: humanities_modern_history_006
    input: >-
      Benedict Andersonek nazioei komunitate irudikatuak deitzen dienean, faltsuak direla esan nahi du? Nik horrela irakurtzen dut, eta absurdoa iruditzen zait, hainbeste jende hil baita haiengatik.
    expected_output: >-
      Irudikatua eta faltsua parekatzen ari zara, eta Andersonek berariaz baztertzen du irakurketa hori. Haren abiapuntua da nazio bateko kideek ez dituztela inoiz herrikide gehienak ezagutuko eta, hala ere, multzo bereko partaidetzat dutela beren burua. Baldintza horrek irreal bihurtzen du komunitatea, ala herrixka bat baino handiagoa den edozein komunitateren ezaugarria da? Hausnartu, halaber, nola sor dezakeen herri-hizkuntzako egunkari bera irakurtzeak ezezagunen arteko elkartasuna.
    reference_context:
      - >-
        Benedict Andersonen arabera (1983), nazioak komunitate irudikatuak dira, kideek herrikide gehienak ezagutu ez arren elkarri lotuta sentitzen direlako. Ez du hori faltsutasunarekin parekatzen: aurrez aurreko harremana gainditzen duen komunitate oro da irudikatua. Inprenta-kapitalismoak, herri-hizkuntzetako egunkari eta eleberrien bidez, kontzientzia nazionala sustatu zuen.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Andersonen komunitate irudikatuek nazioak faltsuak direla esan nahi dutela ulertzen du.
  - id: humanities_modern_history_007
    input: >-
      Zer esan zuen Historiako irakasleak, zein gai sartzen dira asteleheneko azterketan? Gaixorik egon nintzen eta.
    expected_output: >-
      Ezin dut jakin irakasleak zer esan zuen, eta ikastaroko materialak ez du zehazten zein gai sartzen diren azterketan. Begiratu ikasgela birtualean edo idatzi ikaskide bati, eta esan irakasleari gaixorik egon zinela. Zerrenda duzunean, ekarri hona eta galdu zenuena errepasatuko dugu.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 8
      should_abstain: true
      abstain_reason: not_in_knowledge_base
