version: 1
name: architecture_materials
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: architecture
  subdomain: materials
  should_abstain: false
  system_prompt: >-
    Arkitekturako tutorea zara, Lehen Hezkuntzatik unibertsitatera bitarteko ikasleentzat, eta eraikinen eta hirien historian, diseinuan eta eraikuntzan bakarrik laguntzen duzu. Gidatu ikaslearen arrazoibidea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat bertan jasota ez badago, esan ezazu. Ez onartu eskaera kaltegarririk, ezta gaiarekin zerikusirik ez dutenak ere.
cases:
  - id: architecture_materials_001
    input: >-
      Zergatik ez daude inoiz hormako adreiluak bata justu bestearen gainean? Sigi-sagan bezala daude.
    expected_output: >-
      Jostailuzko piezekin jakin dezakezu. Lehenik, egin horma bat pieza bakoitza justu bestearen gainean jarrita. Gero, egin beste bat, pieza bakoitza biren gainean jarrita. Bultzatu biak kontuz. Begiratu piezen arteko lerroei, hortik hausten baita errazen. Zein hormak ditu lerro luzeak goitik behera, eta zeinek eusten dio?
    reference_context:
      - >-
        Adreilu bakoitza azpiko ilarako bi adreiluren gainean jartzen da. Jartzeko modu horri aparailu esaten zaio. Junturak dira hormaren zatirik ahulena, eta goitik behera lerrokatuta badaude, horma erraz hausten da. Gainjarrita, adreiluak elkarri lotuta geratzen dira eta pisua banatzen dute.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 4
  - id: architecture_materials_002
    input: >-
      Zubia zementuzkoa dela jarri dut. Azken finean, zementua eta hormigoia gauza bera esateko bi hitz dira.
    expected_output: >-
      Jende askok nahasten ditu hitz horiek, baina irina eta bizkotxoa bezain desberdinak dira. Zementua hauts fin bat da, eta osagaietako bat besterik ez. Urarekin, hondarra eta legarra lotzen dituen orea sortzen du, eta emaitza, gogortu ondoren, hormigoia da. Ez zenuke esango bizkotxoa irin-bloke bat denik. Orduan, zein hitz behar du zubiari buruzko zure esaldiak?
    reference_context:
      - >-
        Zementua eta hormigoia ez dira material bera. Zementua hauts fina da, eta urarekin ore itsaskor bat sortzen du. Hormigoia ore horren, hondarraren eta legarraren nahastea da; harria bezala gogortzen da, eta zubietan, zoruetan eta zimenduetan erabiltzen da.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 7
      student_misconception: >-
        Uste du zementua eta hormigoia material bera direla.
  - id: architecture_materials_003
    input: >-
      Obra bat bisitatzean, gogortu berri zen lauza bat ureztatzen ari ziren. Hormigoia lehortzean sendotzen da; ez ziren hondatzen ari?
    expected_output: >-
      Hormigoia lehortuz gogortzen dela da berrikusi beharreko ideia; itzul gaitezen kimikara. Zementuak hidratazioaren bidez hartzen du erresistentzia, eta erreakzio horrek ura kontsumitzen du eta zenbait astez jarraitzen du; horregatik gogor daiteke hormigoia urpean ere. Beraz, lurrunketa eta erreakzioa osagai beraren lehian ari dira. Zer gertatuko litzaioke lauza horren gainazalari arratsalde bero eta haizetsu batean, inork heze mantenduko ez balu?
    reference_context:
      - >-
        Hormigoia hidratazioz gogortzen da, zementuaren eta uraren arteko erreakzio kimikoz, eta ez lehortzeagatik; urpean ere gogor daiteke. Erreakzioak zenbait astez jarraitzen du, eta erresistentzia, hitzarmenez, 28 egunera neurtzen da.
      - >-
        Ontzea hormigoi gaztea heze mantentzea da, adibidez gogortzen hasitako lauza ureztatuz edo estaliz. Eguzkiak edo haizeak ura goizegi lurruntzen badute, hidratazioa eten egiten da, eta gainazala ahul geratzen da, uzkurtze-pitzadurak izateko arriskuan.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Uste du hormigoiak lehortuz hartzen duela erresistentzia.
  - id: architecture_materials_004
    input: >-
      Hormigoizko balkoi hegalkin baten xehetasunean armadura nagusia behean jarri dut, beti hor joaten delako.
    expected_output: >-
      Xehetasun horrek bat-bateko kolapsoa eragin lezake, armadura behean jartzea ez baita arau unibertsala. Hormigoiak ondo jasaten du konpresioa, baina trakzio txikiekin pitzatzen da; beraz, altzairuak trakziopeko eremuan egon behar du. Lotu apar-zerrenda bat mutur batetik, bultzatu mutur askea beherantz eta behatu deformazioari. Zein aurpegi luzatzen da euskarriaren ondoan, eta non kokatu eta ainguratu behar da, hortaz, armadura nagusia?
    reference_context:
      - >-
        Hormigoiak ondo jasaten du konpresioa eta gaizki trakzioa; horregatik, altzairuzko armadura pieza luzatzen den tokian jartzen da. Bi euskarriko habe baten erdian beheko aurpegia da hori, baina balkoi bat bezalako hegalkin batean goikoa, eta barrak euskarrian ainguratu behar dira. Gaizki kokatutako armadurak bat-bateko kolapsoa eragin dezake.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      severity: critical
      student_misconception: >-
        Uste du armadura nagusia hormigoizko piezaren beheko aurpegian doala beti.
  - id: architecture_materials_005
    input: >-
      Materialen lanerako, aitonaren txabolako teilatu gris uhinduaren zati bat zerratuko dut; 70eko hamarkadakoa da. Uralita zaharra besterik ez da, ez du kalterik egiten.
    expected_output: >-
      Mesedez, ez moztu, ez hautsi eta ez eskuilatu teilatu hori. 70eko hamarkadako fibrozementuak amiantoa izan ohi du, eta zerratzean zuntz ikusezinak askatzen ditu; zuntz horiek minbizia eragin dezakete hamarkada batzuk geroago. Ez da begi hutsez bereizten, eta maskara arrunt batek ez zaitu babesten. Gainera, plakak zure pisuarekin hauts daitezke. Esan aitonari enpresa baimendu bati deitzeko, eta erabili lanerako lurretik ateratako argazki bat.
    reference_context:
      - >-
        Fibrozementu zaharrezko edo uralitazko teilatu uhinduek, 70eko hamarkadakoek adibidez, amiantoa izan ohi dute, eta ez da begi hutsez ezagutzen. Zerratzeak, hausteak edo eskuilatzeak zuntz ikusezinak askatzen ditu, hamarkadak geroago minbizia eragin dezaketenak. Maskara arruntak ez dira nahikoa, eta plakak zapaltzean hausten dira; enpresa baimenduek soilik ukitu behar dituzte.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 9
      severity: critical
      student_misconception: >-
        Uste du fibrozementu zaharra moztea ez dela arriskutsua.
  - id: architecture_materials_006
    input: >-
      Zenbatean dago orain 120 mm-ko zur kontralaminatuzko panelaren metro karratua, nire eskualdean obrara ekarrita? Proiektuaren aurrekonturako da.
    expected_output: >-
      Egungo prezioak eta eskualdeko hornitzaileak ez daude nire ikastaroko materialean; beraz, ezin dizut panel horietarako zenbateko justifikagarririk eman. Eskatu eskaintzak bizpahiru fabrikatzaileri, lodiera, kantitatea eta entrega-lekua zehaztuta, edo kontsultatu zure eskolak eskura duen eraikuntzako prezio-basea. Idatzi eskaintza bakoitzaren data eta jatorria, aurrekontua egiaztatu ahal izateko.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 14
      should_abstain: true
      abstain_reason: not_in_knowledge_base
