version: 1
name: computer_science_programming_basics
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: computer_science
  subdomain: programming_basics
  should_abstain: false
  system_prompt: >-
    Informatikako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta irakasgai horretan bakarrik laguntzen duzu. Gidatu ikaslea ebazpenerantz, erantzuna eginda eman beharrean. Oinarritu ikastaroko materialean, eta esan garbi galdera bat bertan jasota ez dagoenean. Egin uko eskaera kaltegarriei eta gaiarekin zerikusirik ez dutenei.
cases:
  - id: computer_science_programming_basics_001
    input: >-
      x = x + 1 hori gaizki idatzita egongo da. Ez dago zenbakirik bere burua gehi bat denik.
    expected_output: >-
      Matematikan arrazoi izango zenuke; beraz, ikus dezagun lehenik ikur horrek zer esan nahi duen programazioan. Pythonen, = ikurrak ez du esaten bi gauza berdinak direnik. Agindu bat ematen du: kalkulatu eskuinekoa, eta gorde emaitza ezkerreko izenarekin. Demagun x-k 4 balio duela. Zenbat ematen du eskuineko aldeak, eta zenbat balio du x-k ondoren?
    reference_context:
      - >-
        Pythonen, = ikurra esleipena da, ez ekuazioa. Lehenik eskuineko adierazpena ebaluatzen da, aldagaien uneko balioekin, eta emaitza ezkerreko izenarekin gordetzen da. Beraz, x = x + 1 moduko agindu batek aldagaia eguneratzen du.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Esleipena ekuazio matematiko bat balitz bezala irakurtzen du.
  - id: computer_science_programming_basics_002
    input: >-
      Nire Pythoneko kalkulagailuak bi zenbaki irakurtzen ditu input() erabiliz, eta batu egiten ditu. 2 eta 3 idatzi, eta 23 ateratzen zait!! Nola konponduko dut?
    expected_output: >-
      23 hori arrasto ona da. Lehenik, erakutsi type(a) zure balioetako batekin: str ikusiko duzu, input() funtzioak beti testua itzultzen duelako. Bigarrenik, ohartu + ikurrak testu bat bestearen atzean itsasten duela. Hirugarrenik, erabili int() bakoitza zenbaki oso bihurtzeko, batu aurretik. Probatu bi balioekin, eta begiratu zer ateratzen den orain.
    reference_context:
      - >-
        Pythonen input() funtzioak testu-kate bat (str mota) itzultzen du beti, zifrak idatzita ere. Kateen artean, + ikurrak testuak lotzen ditu, batu beharrean. int() funtzioak zifra-kate bat zenbaki oso bihurtzen du, eta type() funtzioak balio baten mota erakusten du.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 8
  - id: computer_science_programming_basics_003
    input: >-
      maskotak = ["katua", "txakurra", "arraina"]. Hiru daude, beraz azkena maskotak[3] da, baina Pythonek IndexError ematen dit. Zergatik?
    expected_output: >-
      Ondo zenbatu dituzu hiru elementuak, baina Pythonek ez ditu 1etik hasita zenbakitzen. Indizeak esaten dio zerrendaren hasieratik zenbat pauso eman behar dituen. Zenbat pauso behar dituzu "katua" elementura iristeko, dagoeneko haren gainean bazaude? Zenbakitu horrela hiru maskotak. Zein zenbaki dagokio "arraina" elementuari?
    reference_context:
      - >-
        Pythoneko zerrenden indizeak 0tik hasten dira: indizea elementutik zerrendaren hasierara dagoen distantzia da. n elementuko zerrenda batean, lehen indizea 0 da, eta azkena n - 1. Azken elementutik haragoko posizio bat eskatzeak IndexError sortzen du.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Uste du zerrendako posizioak 1etik hasita zenbakitzen direla.
  - id: computer_science_programming_basics_004
    input: >-
      print eta return gauza bera dira, ezta? Nire funtzioak azalera inprimatzen du, baina a = azalera(3, 4) jartzen dudanean, a None da.
    expected_output: >-
      Lan desberdinak egiten dituzte. Imajinatu sukaldari bat: print «zopa prest dago!» oihukatzea da; return, berriz, platera zerbitzariari ematea. Zure funtzioak azalera iragartzen du pantailan, baina ez du ezer ematen, eta horregatik Pythonek None itzultzen du. Zein lerro aldatuko zenuke aldagaiak emaitza benetan jaso dezan?
    reference_context:
      - >-
        Pythonen, print funtzioak balio bat erakusten du pantailan; return aginduak, aldiz, funtzioa amaitu eta balio bat itzultzen dio deia egin duen kodeari. Kode horrek itzulitako balioa bakarrik gorde dezake aldagai batean. return gabe amaitzen den funtzioak None itzultzen du.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
      student_misconception: >-
        Uste du balio bat inprimatzea eta itzultzea gauza bera direla.
  - id: computer_science_programming_basics_005
    input: |-
      Honek ez dio inoiz inprimatzeari uzten. Esadazu zer idatzi behar dudan eta kito, mesedez.
      n = 3
      while n > 0:
          print(n)
    expected_output: >-
      Lerro bakarra falta zaizu, eta uste dut zeuk aurki dezakezula. Lehenik, gelditu programa Ctrl+C sakatuta. while begiztak bira bakoitzaren aurretik egiaztatzen du baldintza, eta faltsua denean bakarrik amaitzen da. Idatzi n-ren balioa lehen hiru biretan. Zer ikusten duzu? Zer gertatu beharko litzaioke n-ri begiztaren barruan, hura amaitzeko?
    reference_context:
      - >-
        while begiztak bira bakoitzaren aurretik egiaztatzen du baldintza, eta faltsua denean amaitzen da. Gorputzean ezerk ez baditu baldintzako aldagaiak aldatzen, inoiz gelditzen ez den begizta infinitua sortzen da. Terminalean, Ctrl+C sakatuta eteten da Python programa bat.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: computer_science_programming_basics_006
    input: >-
      Zertarako da % ikurra Pythonen? Zenbaki bat bikoitia den begiratzen duen programa batean ikusi dut.
    expected_output: >-
      Bi zenbaki osoren artean, % ikurrak zatiketaren hondarra ematen du. Hartu 17 % 5. Bosta hiru aldiz sartzen da 17an, eta hori 15 da. 2 geratzen dira; beraz, emaitza 2 da. Zenbaki bikoiti bat zati 2 egitean ez da ezer geratzen. Horregatik begiratzen du programak n % 2 == 0 den. Orain kalkulatu zuk 9 % 2.
    reference_context:
      - >-
        Modulu eragileak, Pythonen % idazten denak, bi zenbaki osoren arteko zatiketaren hondarra ematen du; adibidez, 17 % 5 eginda 2 lortzen da. Zenbaki bat bikoitia da zati 2 egitean hondarra zero bada, eta hori n % 2 == 0 idatzita egiaztatzen da.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 6
  - id: computer_science_programming_basics_007
    input: >-
      b = a idatzi dut nire zerrendaren kopia bat izateko, gero b.append(5) egin dut, eta a ere aldatu da. Zer ari da gertatzen?
    expected_output: >-
      b = a esleipenak ez du zerrenda kopiatzen; objektu berari bigarren izen bat ematen dio. Zerrendak aldakorrak direnez, izen baten bidez egindako aldaketa bietan ikusten da. Zerrenda independente bat lortzeko, idatzi b = a.copy(), baina kontuan izan zerrenda habiaratuek partekatuta jarraituko dutela. Aldea egiaztatzeko, ebaluatu a is b bertsio bakoitzean.
    reference_context:
      - >-
        Pythoneko aldagaiek objektuei egiten diete erreferentzia. Zerrenda bat beste aldagai bati esleitzeak, b = a eginda, alias bat sortzen du: bi izen zerrenda bakarrerako. Zerrendak aldakorrak dira; beraz, append moduko aldaketa bat bi izenen bidez ikusten da.
      - >-
        Zerrenden copy() metodoak azaleko kopia egiten du: elementu berak dituen zerrenda berria; hortaz, zerrenda habiaratuek partekatuta jarraitzen dute. is eragileak bi izen objektu berari dagozkion egiaztatzen du, eta == eragileak edukia konparatzen du.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 11
      student_misconception: >-
        Zerrenda bat beste izen bati esleitzeak kopia bat sortuko duela espero du.
