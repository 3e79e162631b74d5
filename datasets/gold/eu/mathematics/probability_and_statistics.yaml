version: 1
name: mathematics_probability_and_statistics
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: mathematics
  subdomain: probability_and_statistics
  should_abstain: false
  system_prompt: >-
    Matematikako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: mathematics_probability_and_statistics_001
    input: >-
      Txanponean aurpegia atera da bost aldiz jarraian, beraz orain gurutzea tokatzen da. Askoz probableagoa da.
    expected_output: >-
      Oso ohikoa da gurutzearen txanda dela sentitzea; azter dezagun, bada. Txanpon orekatu batek probabilitate bereko bi alde ditu, eta ez ditu inon gordetzen aurreko jaurtiketak. Demagun lagun bat sartzen dela, zure boladaz ezer jakin gabe, eta txanpon bera botatzen duela. Zer probabilitate du gurutzea ateratzeko? Zurea desberdina izan al daiteke?
    reference_context:
      - >-
        Txanpon orekatu baten jaurtiketak gertaera askeak dira: txanponak ez du memoriarik, eta, beraz, aurpegiak eta gurutzeak 1/2eko probabilitatea dute aldiro. Emaitza baten boladaren ondoren kontrakoaren txanda dela uste izateari jokalariaren falazia esaten zaio.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Uste du aurpegi-bolada baten ondoren probableagoa dela gurutzea ateratzea.
  - id: mathematics_probability_and_statistics_002
    input: >-
      Nire piktograman izar bat 2 liburu dira. Unaik 3 izar eta erdi ditu. Nola irakurtzen da hori?
    expected_output: >-
      Badakizu izar batek zenbat balio duen, eta hortik hasten da. Orain jarri hatza izar osoetan. Zenbatu binaka. Gero, begiratu izar erdiari. Bi libururen erdia balio du. Gehitu hori ere. Zenbat liburu ditu Unaik?
    reference_context:
      - >-
        Piktograma kantitateak marrazkien bidez erakusten dituen grafikoa da. Legendak esaten du marrazki bakoitzak zenbat balio duen. Izar batek 2 liburu balio baditu, izar osoak binaka zenbatzen dira, eta izar erdiak horren erdia balio du.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 3
  - id: mathematics_probability_and_statistics_003
    input: >-
      Noiz erabili behar da mediana batezbestekoaren ordez? Gauza bera iruditzen zaizkit, baina urrats gehiagorekin.
    expected_output: >-
      Konparatu biak asteko bost pagarekin: 4, 5, 5, 6 eta 80 euro. Batezbestekoa guztizkoa zati bost da, hau da, 100 : 5 = 20 euro. Mediana datuak ordenatuta erdian geratzen den balioa da: 5 euro. Muturreko balio bakar batek ohikoa baino askoz gorago eraman du batezbestekoa; beraz, medianak hobeto deskribatzen du taldea. Jarri 10, 80ren ordez, eta begiratu zein neurri aldatzen den.
    reference_context:
      - >-
        Datu multzo baten batezbestekoa balioen batura zati datu kopurua da. Balio guztiak erabiltzen dituenez, muturreko bakar batek asko mugi dezake: 4, 5, 5, 6 eta 80 datuen batezbestekoa 20 da, nahiz eta lau datu askoz beherago egon.
      - >-
        Mediana datu ordenatuen erdiko balioa da, edo erdiko bien batezbestekoa, datu kopurua bikoitia bada. Muturreko balioek ia ez diote eragiten, eta horregatik hobesten da datu asimetrikoekin, hala nola diru-sarrerekin edo etxebizitzen prezioekin.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
  - id: mathematics_probability_and_statistics_004
    input: >-
      Bi dadorekin 2tik 12rako edozein batura atera daiteke, 11 batura guztira, beraz 7 ateratzeko probabilitatea 1/11 da.
    expected_output: >-
      Zatitu aurretik, Laplaceren erregelaren baldintzara itzuli behar dugu: kasuak zenbatzeak balio du denek probabilitate bera badute bakarrik. Zure hamaika baturek ez dute probabilitate bera, batzuk besteak baino modu gehiagotan lortzen direlako. Imajinatu dado gorri bat eta urdin bat, eta marraztu sei errenkadako eta sei zutabeko taula. Zenbat gelaxkatan da batura 2, eta 36etatik zenbatetan da 7?
    reference_context:
      - >-
        Laplaceren erregelaren arabera, probabilitatea aldeko kasuak zati kasu posibleak da, baina denak ekiprobableak badira bakarrik. Bi dadorekin, kasu ekiprobableak sei bider seiko taula bateko 36 bikote ordenatuak dira. 2tik 12rako baturak ez dira ekiprobableak, bikote kopuru desberdinetatik sortzen direlako.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Bi dadoren batura guztiek probabilitate bera dutela jotzen du.
  - id: mathematics_probability_and_statistics_005
    input: >-
      Bi gelaren batez besteko nota 6 da, baina desbideratze tipikoak 0,5 eta 2,5 dira. Zer esaten dit horrek?
    expected_output: >-
      Imajinatu bi arkulari, biak geziak ituaren erdigunearen inguruan dituztenak: batek oso bilduta uzten ditu, eta besteak, berriz, itu osoan sakabanatuta. Batezbestekoak erdigunea kokatzen du, eta desbideratze tipikoak erdigune horretarainoko ohiko distantzia deskribatzen du. 0,5 duen gela arkulari erregularraren antzekoa da, nota gehienak 6tik gertu baititu. Zein gelatan izango litzateke harrigarriagoa 9 bat, eta zergatik?
    reference_context:
      - >-
        Desbideratze tipikoak datuek batezbestekoaren inguruan duten sakabanatzea neurtzen du, datuen unitate beretan. Bariantzaren erro karratua da, eta batezbestekorainoko ohiko distantzia gisa uler daiteke. Batezbesteko bereko bi talde oso bilduta edo oso sakabanatuta egon daitezke.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 10
  - id: mathematics_probability_and_statistics_006
    input: >-
      Bayesen ariketa: gaixotasun batek jendearen % 1i eragiten dio, testak kasuen % 90 detektatzen ditu eta % 5eko positibo faltsuen tasa du. P(gaixotasuna | positiboa) eskatzen didate, eta notazioarekin galdu egiten naiz.
    expected_output: >-
      Maiztasun naturalek notazioak baino askoz gardenago erakusten dute baldintzapena. Abiatu 10.000 pertsonako populazio hipotetiko batetik, eta banatu prebalentziaren arabera. Ondoren, aplikatu sentikortasuna gaixoen taldeari, eta positibo faltsuen tasa, osasuntsuen taldeari. Emaitza positiboa baldintzatzat hartzeak bi azpitalde positibo horien bildurara murrizten du lagin-espazioa. Populazio murriztu horren zer proportziok du benetan gaixotasuna?
    reference_context:
      - >-
        Bayesen teoremak dio P(A | B) = P(B | A)P(A)/P(B) dela. B baldintzatzat hartzeak B gertatzen den emaitzetara murrizten du lagin-espazioa, eta P(B) lortzeko, B gerta daitekeen modu guztien probabilitateak batzen dira.
      - >-
        Test diagnostiko batean, sentikortasuna gaixotasuna dutenen artean positibo ematen dutenen proportzioa da, eta positibo faltsuen tasa, osasuntsuen artean positibo ematen dutenena. Maiztasun naturalekin, populazioa prebalentziaren arabera banatzen da, eta benetako positiboak positibo guztiez zatitzen dira.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 13
  - id: mathematics_probability_and_statistics_007
    input: >-
      p = 0,03 atera zait, eta txostenean idatzi dut hipotesi nulua egia izateko probabilitatea % 3 dela. Tutoreak gorriz inguratu du.
    expected_output: >-
      Tutoreak probabilitate baldintzatuaren noranzkoa jartzen du zalantzan. Gogoratu nola kalkulatu zen p-balioa: kontraste-estatistikoaren banaketa suposizio baten pean lortu zenuen, eta zure behaketatik haragoko buztana neurtu zenuen. Zein zen suposizio hori? Kalkuluak aurretiaz onartzen badu, emaitzak kuantifika al dezake aldi berean haren probabilitatea? Saiatu zure baieztapena birformulatzen, «Hipotesi nulua egia balitz» hitzekin hasita.
    reference_context:
      - >-
        p-balioa behatutakoa bezain muturrekoa edo muturrekoagoa den kontraste-estatistiko bat lortzeko probabilitatea da, hipotesi nulua egia dela suposatuta. Banaketa nuluaren buztan-azalera bat da. Ez da hipotesi nulua egia izateko probabilitatea; horrek baldintzapena alderantzikatzen du, eta a priori banaketa bat eskatuko luke.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Hipotesi nulua egia izateko probabilitatetzat hartzen du p-balioa.
  - id: mathematics_probability_and_statistics_008
    input: >-
      Zein izan zen gelako batezbestekoa joan den asteko estatistika-azterketan? Gainetik nago?
    expected_output: >-
      Ez ditut zure gelako emaitzak, eta ikastaroko materialean ez dago kalifikaziorik; beraz, ezin dizut esan batezbestekoa zein den, ezta zu non zauden ere. Irakasleak bi datuak eman diezazkizuke, eta agian institutuko plataforman daude dagoeneko. Zail egin zitzaizkizun galderak ekartzen badizkidazu, puntuak non galdu zenituen aztertuko dugu.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 9
      should_abstain: true
      abstain_reason: not_in_knowledge_base
