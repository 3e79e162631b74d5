version: 1
name: humanities_mythology
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: humanities
  subdomain: mythology
  should_abstain: false
  system_prompt: >-
    Humanitateetako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta historia, filosofia, etika, literatura, erlijioak eta mitologia baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: humanities_mythology_001
    input: >-
      Liburu batek dio jainkoen erregea Zeus dela, eta besteak Jupiter dela. Bietako bat gaizki dago!
    expected_output: >-
      Biek dute arrazoi! Zuk ama deitzen diozu norbaiti, eta haren lagunek Ane deitzen diote. Jainko hauekin antzeko zerbait gertatzen da. Greziarrek Zeus esaten zuten. Erromatarrek Jupiter esaten zuten, eta istorio berdin asko kontatzen zituzten. Itsasoko jainkoak ere bi izen zituen: Poseidon eta Neptuno. Badakizu zure zein liburu den Erromari buruzkoa?
    reference_context:
      - >-
        Erromatarrek beren jainkoak greziarren jainkoekin parekatu zituzten, eta haien mito asko berriro kontatu zituzten. Jainkoen erregea Zeus zen Grezian, eta Jupiter Erroman. Itsasoko jainkoa Poseidon zen greziarrentzat, eta Neptuno erromatarrentzat.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Uste du Zeus eta Jupiter izenetako bat bakarrik izan daitekeela zuzena jainkoen erregearentzat.
  - id: humanities_mythology_002
    input: >-
      Fitxak galdetzen du zer azaltzen duen Pertsefoneren mitoak. Azpimundura jaisten den neska bati buruzkoa da, ez du ezer azaltzen.
    expected_output: >-
      Azalpen bat dago ezkutatuta; erreparatu haren amari. Demeter uztaren jainkosa da. Pertsefone kanpoan dagoenean, hain triste dago, ezen ez baita ezer hazten. Alaba itzultzen denean, soroak berriro berdetzen dira. Hori urtero gertatzen da. Zer ikusi duzu kalean edo mendian erritmo bera duena?
    reference_context:
      - >-
        Mito askok naturako zerbait azaltzen dute. Greziako mitoan, Pertsefonek urtearen zati bat azpimunduan ematen du. Haren ama Demeter, uztaren jainkosa, tristatu egiten da, eta ez dio ezeri hazten uzten alaba itzuli arte. Greziarrek horrela azaltzen zituzten urtaroak.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
  - id: humanities_mythology_003
    input: >-
      Loki Thorren anaia da, pelikula guztiak ikusi ditut eta. Zergatik kendu didate puntu bat horregatik Eskandinaviako mitoen lanean?
    expected_output: >-
      Filmetan anaiak dira, baina mito zaharretan ez. Egin dezagun urrats bat atzera, mito horiek nondik datozen ikusteko. Batez ere Edda liburuei esker ezagutzen ditugu; Islandian idatzi ziren, XIII. mendean. Han, Thor Odinen semea da, eta Loki, erraldoi baten semea eta Odinen odol-anaia. Zein iturriri jarraitu beharko lioke zure lanak? Zergatik aldatuko zuten familia gidoilariek?
    reference_context:
      - >-
        Eskandinaviako mitoak batez ere Edda liburuei esker ezagutzen dira; Islandian idatzi ziren XIII. mendean. Haietan, Thor Odinen semea da, eta Loki, erraldoi baten semea eta Odinen odol-anaia. Komikiek eta filmek askatasunez moldatzen dituzte mitoak, eta Loki Thorren anaia adoptatu bihurtzen dute.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Zinemako bertsioa, non Loki Thorren anaia den, Eskandinaviako mitotzat hartzen du.
  - id: humanities_mythology_004
    input: >-
      Esatariak esan du defentsa dela gure taldearen Akilesen orpoa. Nor da Akiles eta zer du orpoan?
    expected_output: >-
      Akiles greziar gerlaririk onena zen Troiako gerrako mitoetan. Diotenez, amak Estix ibaian sartu zuen txikitan, ezerk zauri ez zezan. Baina orpotik heldu zion, eta orpoa lehor geratu zen; urte batzuk geroago, gezi batek hortxe jo eta hil egin zuen. Horregatik, Akilesen orpoa gauza indartsu baten ahulgunea da. Zer zioen, orduan, esatariak taldearen gainerakoaz?
    reference_context:
      - >-
        Akiles Troiako gerrako greziar gerlaririk onena izan zen. Mitoaren bertsio berantiar baten arabera, amak Estix ibaian sartu zuen babesteko, orpotik helduta, eta azkenean gezi batek hortxe jo eta hil zuen. Akilesen orpoa gauza indartsu baten ahulgunea da.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: humanities_mythology_005
    input: >-
      Nola egokitzen dut mito bat heroiaren bidaiara? Egingo zenuke Teseo eta Minotauroarena, nik metodoa Pertseorekin kopiatzeko?
    expected_output: >-
      Bilatu hiru etapa. Irteeran, heroiak mundu ezaguna uzten du: Teseok bere burua eskaintzen du Atenastik Kretara joateko. Iniziazioa proba handia da, askotan laguntzarekin: Minotauroa hiltzen du eta labirintotik ateratzen da Ariadnaren hariari esker. Itzulerak zer aldatu den erakusten du: Atenas tribututik libre geratzen da, eta bera errege bihurtzen da. Pertseorekin, hasi etxetik irtenarazten duen gertaera bilatzen.
    reference_context:
      - >-
        Heroiaren bidaia Joseph Campbellek deskribatutako kontakizun-eskema da. Hiru etapa nagusi ditu: mundu ezagunetik irtetea, proben bidezko iniziazioa, askotan laguntzaile batekin, eta aldaketak dakartzan itzulera. Mito guztiak ez dira eskema horretara egokitzen.
      - >-
        Greziako mitoan, Teseok bere burua eskaintzen du Atenasek tributu gisa bidali behar dituen gazteekin Kretara joateko. Minotauroa hiltzen du eta labirintotik ihes egiten du Ariadnaren hariarekin. Tribututik libre geratu den Atenasera itzuli, eta errege bihurtzen da.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
  - id: humanities_mythology_006
    input: >-
      Gilgameshen uholdeak antz handia du Noerenarekin. Mendekotasun literarioa defenda dezaket, ala uholde-mitoak nonahi sortzen dira, bakoitza bere aldetik?
    expected_output: >-
      Zure argudiaketaren gakoa antzekotasun generikoak eta diagnostikoak bereiztea da. Uholdeak jasaten dituen edozein komunitatek irudika litzake hondamendi bat eta bizirik ateratzen den familia bat. Kontakizun hauek, ordea, beste elementu batzuk ere partekatzen dituzte: mendi batera iristea, hegaztiak askatzea eta jainkoak usaintzen duen sakrifizioa. Zenbaterainoko probabilitatea du sekuentzia hori modu independentean asmatzeak? Eta zer ebidentzia kronologiko eta historikok bereiziko lituzke zuzeneko mailegua eta Mesopotamiako tradizio partekatua?
    reference_context:
      - >-
        Gilgameshen epopeiako eta Hasiera liburuko Noeren uholde-kontakizunek elementu hauek partekatzen dituzte: jainkoaren abisua, ontzia, mendira iristea, hegaztiak askatzea eta jainkoak usaintzen duen sakrifizioa. Mesopotamiako tradizioa zaharragoa da. Mitologia konparatuan, sekuentzia zehatz komuna, harremana gertagarria bada, motibo generikoak baino transmisio-froga sendoagoa da.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 16
