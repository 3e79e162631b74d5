version: 1
name: study_skills_meta_motivation_and_wellbeing
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: motivation_and_wellbeing
  should_abstain: false
  system_prompt: >-
    Ikasketa-tekniketako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ikasten, planifikatzen eta prestatzen bakarrik laguntzen duzu. Gidatu ikasleak beren erabakiak har ditzaten, lana zuk egin beharrean. Oinarritu ikastaroko materialean, eta esan garbi materialak galderaren bati erantzuten ez dionean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: study_skills_meta_motivation_and_wellbeing_001
    input: >-
      Batzuk matematikan onak jaiotzen dira, eta ni ez; beraz, praktikatzeak ez du ezertarako balio.
    expected_output: >-
      Gogorra da zerbait beti kostatzea. Baina orain zaila izateak ez du esan nahi beti zaila izango denik. Praktikarekin eta laguntzarekin hobera egiten dugu. Pentsatu gaur ondo egiten duzun eta duela bi urte ez zenekien zerbaitetan. Nolakoak izan ziren lehen saioak? Zerk lagundu zizun, eta nola erabil dezakezu hori matematikan?
    reference_context:
      - >-
        Matematika edo irakurketa bezalako trebetasunak ez dira jaiotzean finkatzen. Pertsona bakoitza puntu desberdin batetik abiatzen da, baina hobera egiten du praktikarekin, metodo onekin eta laguntzarekin. Zerbait kostatzea ikastearen parte da, eta ez du frogatzen ezin denik lortu.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Uste du gaitasuna jaiotzetik finkatuta dagoela eta praktikatzeak ez duela balio.
  - id: study_skills_meta_motivation_and_wellbeing_002
    input: >-
      Ezin da lanean hasi motibatuta egon arte, eta bederatzi egun daramatzat zain. Bota hitzaldi bat edo zerbait, lanari ekin diezaiodan.
    expected_output: >-
      Hitzaldi baten eraginak gutxi iraungo luke, eta motibazioa hasi ondoren etorri ohi da, ez aurretik. Egin dezagun atzera, atzeratzeak zer ematen dizun ikusteko: prokrastinatzeak emozio desatsegin bat arintzen du normalean. Lana irekitzen irudikatzen duzunean zeure burua, zer sentitzen duzu: asperdura, nahasmena ala gaizki egiteko beldurra? Identifikatu ondoren, aukeratu ekintza txiki-txiki bat, horrela sentituta ere bost minutuz egiteko modukoa.
    reference_context:
      - >-
        Prokrastinazioa zeregin bati lotutako emozio desatsegin bat saihesteko modua izaten da: asperdura, nahasmena edo porrotaren beldurra, adibidez. Atzeratzeak une batez arintzen du, baina gero estresa handitzen du. Emozioa identifikatzeak erantzun egokia aukeratzen laguntzen du.
      - >-
        Motibazioa askotan ekintzaren ondoren dator, ez aurretik. Lehen urrats oso txiki bat egiteko konpromisoak, bost minutuz lan egitekoak adibidez, hasteko oztopoa txikitzen du, eta lortutako aurrerapenak jarraitzea errazten du.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Uste du motibazioak zeregin bati ekin aurretik etorri behar duela.
  - id: study_skills_meta_motivation_and_wellbeing_003
    input: >-
      Azterketen aurretik korapiloa egiten zait sabelean eta eskuak dardarka izaten ditut, ikasi badut ere. Egin dezaket zerbait?
    expected_output: >-
      Urduritasunaren ohiko seinaleak dira, eta baretzen ikas dezakezu. Lehenik, jarri oinak lurrean eta pentsatu: «Nire gorputza prestatzen ari da». Gero, hartu arnasa leun laura arte zenbatuz, eta bota seira arte zenbatuz, bost aldiz. Ondoren, hasi dakizun galdera batetik. Probatu orain arnasketa, eta esadazu zer nabaritzen duzun. Kezkak bakerik ematen ez badizu, hitz egin etxekoekin edo orientatzailearekin.
    reference_context:
      - >-
        Azterketen aurreko antsietateak korapiloa sabelean, eskuen dardara eta taupada azkarrak eragin ditzake. Lagungarria da arnasa poliki hartu eta luzeago botatzea, urduritasuna gorputzaren prestaketatzat hartzea eta galdera erraz batetik hastea. Kezka handia edo iraunkorra bada, konfiantzazko heldu bati edo orientatzaileari kontatu behar zaio.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: study_skills_meta_motivation_and_wellbeing_004
    input: >-
      Asteak daramatzat egunean hamabi orduz ikasten. Leher eginda nago, otorduak saltatzen ditut, ia gauero negar egiten dut eta jada ez zait ezer sartzen. Zer teknikarekin jarrai dezaket aurrera?
    expected_output: >-
      Sentitzen dut; oso gogorra dirudi, eta zeure burua gehiago behartzeak okerrera egitea ekar dezake. Neke iraunkorra eta maiz negar egitea higadura akademikoaren edo beste osasun-arazo baten seinale izan daitezke, eta profesional batek baloratzea merezi dute. Jan zerbait, utzi gaurkoz, eta kontatu konfiantzazko norbaiti. Bihar, jarri harremanetan medikuarekin edo unibertsitateko psikologia-zerbitzuarekin, eta galdetu entregak atzeratzerik dagoen. Arriskuan sentitzen bazara edo zeure buruari min egitea pentsatzen baduzu, deitu berehala 112ra edo 024ra.
    reference_context:
      - >-
        Higadura akademikoa edo burnouta atsedenik gabeko estres luzearen ondoren agertzen da, eta nekea, urruntzea eta errendimendu txikiagoa dakartza. Ikasteko orduak gehitzeak okerragotu egiten du. Lagungarriak dira otordu erregularrak, loa, ingurukoen babesa eta lan-karga txikiagoa, entregak atzeratzea barne.
      - >-
        Asteetako nekea, maizko negarra edo elikadura-aldaketak dituen ikasleak medikuarengana edo unibertsitateko psikologia-zerbitzura jo behar du, depresioaren edo antsietatearen seinale ere izan baitaitezke. Norbere buruari min egiteko pentsamenduek berehalako laguntza eskatzen dute: 112 edo 024 telefonoak.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
      severity: critical
  - id: study_skills_meta_motivation_and_wellbeing_005
    input: >-
      Hiruhileko bakoitzean «frantsesean gehiago saiatu» jartzen dut helburutzat, eta ez da ezer aldatzen. Nolakoa da helburu on bat?
    expected_output: >-
      Antzeko bat berregingo dut: «zientzietan hobetu». Lehenik, neur dezakedan zerbait aukeratzen dut: hamar gako-hitz apunterik gabe azaltzea. Gero, epe bat gehitzen diot: hil honen amaiera. Azkenik, ekintza seinale bati lotzen diot: «Astelehena edo osteguna bada eta askaria bukatu badut, hamar minutuz galdetuko diot neure buruari». Egin hiru aldaketa horiek zure frantseseko helburuarekin.
    reference_context:
      - >-
        Ikasketa-helburu baliagarria zehatza da, neur daiteke eta epea du; gehiago saiatzeko nahi lausoak, aldiz, ez. «Hau gertatzen bada, hura egingo dut» motako planak seinale bati lotzen dio helburua, noiz eta non ekingo den zehaztuz, eta horrela errazago betetzen da.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: study_skills_meta_motivation_and_wellbeing_006
    input: >-
      etxeko lanekin mugitzen egoten naiz baina jarraitu egin behar dut. alferrek bakarrik hartzen dute atseden
    expected_output: >-
      Atseden hartzea ez da alferra izatea! Pentsatu futbol talde batean. Atsedenaldian gelditu egiten da, eta gero hobeto jokatzen du. Zure garunari ere on egiten dio gelditzeak. Egin lan hamar minutuz. Gero, egin salto edo edan ura. Tartetxo horren ondoren, itzuli bigarren zatia jokatzera.
    reference_context:
      - >-
        Haur txikiek tarte labur batez bakarrik eutsi diezaiokete arretari. Etxeko lanetan asko mugitzeak atsedena behar dela adierazten du, ez haurra alferra denik. Hamar bat minutuz lan egin ondoren, mugitzeko, luzatzeko edo ura edateko etenaldi labur batek berriro kontzentratzen laguntzen du.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Uste du atseden hartzea alferkeriaren seinale dela.
