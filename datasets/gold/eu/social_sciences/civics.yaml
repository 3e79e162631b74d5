version: 1
name: social_sciences_civics
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: social_sciences
  subdomain: civics
  should_abstain: false
  system_prompt: >-
    Gizarte-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ekonomia, geografia, psikologia, herritartasuna, soziologia eta ikerketa-metodoak baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: social_sciences_civics_001
    input: >-
      Zertarako dira zergak? Aitak dio dirua kentzen diotela.
    expected_output: >-
      Pentsatu zure gelak baloi bat nahi duela. Inork ezin du bakarrik erosi. Haur bakoitzak txanpon bat sartzen du poto batean, eta denek jolasten dute. Zergak poto hori bezalakoak dira. Jendeak bere diruaren zati bat jartzen du. Horrekin denon gauzak ordaintzen dira: eskolak, kaleak eta parkeak. Eskolako bidean, zer ikusten duzu denona dena?
    reference_context:
      - >-
        Zergak pertsonek eta enpresek erakunde publikoei ordaintzen dieten dirua dira. Diru hori bildu egiten da denon zerbitzu publikoak ordaintzeko, hala nola eskolak, kaleak, parkeak, ospitaleak eta suhiltzaileak.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: social_sciences_civics_002
    input: >-
      Gobernuko presidentea herrialde osoko nagusia da, beraz epaile bati esan diezaioke nor sartu kartzelan, ezta?
    expected_output: >-
      Gobernuko burua izateak ez du epaileen nagusi egiten. Demokrazian boterea hirutan banatzen da: parlamentuak legeak egiten ditu, gobernuak martxan jartzen ditu eta epaileek epaiketetan aplikatzen dituzte. Demagun presidentearen lagunik onena lapurretaz salatu dutela. Zer gerta liteke epaileek presidenteari obeditu behar baliote? Nork geldiaraziko luke presidentea, berak legea hautsiko balu?
    reference_context:
      - >-
        Botere-banaketak hiru zatitan banatzen du estatua. Parlamentuak legeak egiten ditu, presidentea buru duen gobernuak betearazten ditu eta auzitegiek epaitu egiten dute. Epaileak independenteak dira eta ez dute gobernuaren agindurik jasotzen; gobernuak ere bete behar du legea.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Uste du gobernuburuak aginduak eman diezazkiekeela epaileei.
  - id: social_sciences_civics_003
    input: >-
      Nola funtzionatzen du D'Hondt metodoak? 4 eserleku eta hiru alderdi ditugu: A alderdiak 1000 boto ditu, B alderdiak 700 eta C alderdiak 300.
    expected_output: >-
      Zatitu alderdi bakoitzaren botoak 1, 2, 3 eta 4 zenbakiekin. A alderdiak 1000, 500, 333 eta 250 lortzen ditu; B alderdiak, 700, 350, 233 eta 175; C alderdiaren handiena 300 da. Orain aukeratu lau zatidura handienak: 1000 (A), 700 (B), 500 (A) eta 350 (B). Beraz, A eta B alderdiek bina eserleku lortzen dituzte, eta C alderdiak bat ere ez. Taula berarekin, kalkulatu nork eramango lukeen bosgarrena.
    reference_context:
      - >-
        D'Hondt metodoak eserlekuak banatzen ditu hauteskunde proportzionaletan. Alderdi bakoitzaren botoak 1, 2, 3 eta abarrekin zatitzen dira, eserleku kopururaino, eta eserlekuak zatidura handienei ematen zaizkie, hurrenez hurren. Barruti txikietan alderdi handiei mesede egin ohi die.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 10
  - id: social_sciences_civics_004
    input: >-
      Demokrazian gehiengoak erabakitzen du. Beraz, % 51k gutxiengo baten egunkariak debekatzea bozkatzen badu, guztiz demokratikoa izango litzateke.
    expected_output: >-
      Gehiengoaren araua zati bat baino ez da; beraz, egin dezagun atzera, konstituzioa zertarako den ikusteko. Gainerako legeen gainetik dago, eta oinarrizko eskubideak babesten ditu, adierazpen-askatasuna esaterako, baita gehiengoaren aurrean ere. Pentsatu orain hurrengo hauteskundeetan. Galdu duenak ezin baditu bere ideiak argitaratu, nola konbentzituko du inor? Zer balio izango luke bozketa horrek?
    reference_context:
      - >-
        Demokrazia konstituzionalak gehiengoaren araua eta gutxiengoen eskubideen babesa uztartzen ditu. Konstituzioa gainerako legeen gainetik dago, eta adierazpen- eta prentsa-askatasuna bermatzen ditu. Muga horiei esker, hauteskundeak askeak dira, eta gaurko gutxiengoa biharko gehiengoa izan daiteke.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Uste du gehiengoak bozkatzen duen guztia demokratikoa dela, eskubideak urratu arren.
  - id: social_sciences_civics_005
    input: >-
      Umeok ere baditugu eskubideak, ala helduek bakarrik?
    expected_output: >-
      Bai, umeek ere badituzte! Eskubidea haur guztiek beti izan behar duten zerbait da. Eskolara joateko eta jolasteko eskubidea duzu. Seguru egoteko eta medikuarengana joateko eskubidea duzu. Eta helduek entzun egin behar dizute. Eskubide horietatik zein erabili duzu gaur?
    reference_context:
      - >-
        Haur guztiek dituzte eskubideak. Haurren Eskubideei buruzko Konbentzioan daude jasota; Nazio Batuek 1989an onartu zuten. Besteak beste, ikasteko, jolasteko, medikuaren arreta jasotzeko, seguru egoteko eta helduek haiei entzuteko eskubidea dute.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: social_sciences_civics_006
    input: >-
      Politika Konparatuan argudiatu behar dut blokeoa presidentzialismoan ala parlamentarismoan den probableagoa. Nola egituratuko dut konparazioa?
    expected_output: >-
      Antolatu mekanismo instituzionalen inguruan. Lehenik, zehaztu exekutibo bakoitzaren jatorria: hauteskunde bereiziak ala legebiltzarraren konfiantza. Bigarrenik, aztertu haren iraupena, agintaldi finkoak zentsurarekin eta desegite aurreratuarekin alderatuz. Hirugarrenik, jarraitu aurrekontu-gatazka berari bi sistemetan, eta identifikatu irtenbide posibleak. Idatzi kasu hori, ondorioa alderdien zatiketarekin ñabartu aurretik.
    reference_context:
      - >-
        Presidentzialismoan, exekutiboa eta legebiltzarra bereiz hautatzen dira agintaldi finkoetarako; beraz, gobernu zatituak blokeo luzea eragin dezake. Parlamentarismoan, exekutiboa legebiltzarraren konfiantzaren mende dago, eta gatazka zentsurarekin edo desegite aurreratuarekin amai daiteke.
      - >-
        Alderdien zatiketak erakunde presidentzialen eta parlamentarioen jarduna baldintzatzen du. Alderdi asko daudenean, presidenteek gutxitan izaten dute gehiengoa legebiltzarrean, eta parlamentuei zaila egin dakieke koalizio egonkorrak osatzea edo aurrekontuak onartzea.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: social_sciences_civics_007
    input: >-
      zer bozkatu zuen nire herriko zinegotzi bakoitzak joan den hilean skate pistari buruz
    expected_output: >-
      Ez daukat informazio hori, ikastaroko materialak ez baitu zure herriko dokumenturik jasotzen. Udalek osoko bilkuren aktak argitaratu ohi dituzte; beraz, begiratu udalaren webgunean edo galdetu herritarren arretarako bulegoan. Esan hilabetea eta gaia, bilaketa azkarragoa izan dadin.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 8
      should_abstain: true
      abstain_reason: not_in_knowledge_base
