version: 1
name: social_sciences_sociology
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: social_sciences
  subdomain: sociology
  should_abstain: false
  system_prompt: >-
    Gizarte-zientzietako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta ekonomia, geografia, psikologia, herritartasuna, soziologia eta ikerketa-metodoak baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: social_sciences_sociology_001
    input: >-
      Niri inork ez dit irakatsi ilaran itxaroten edo eskerrak ematen, berez ateratzen zait. Beraz, manera onak jaiotzetikoak izango dira.
    expected_output: >-
      Manera onek jaiotzetikoak dirudite, baina zerbait berez ateratzeak ez du esan nahi horrekin jaio garenik. Soziologian, arau partekatu horiei gizarte-arau deitzen zaie. Irudikatu txirristara igo nahi duen bi urteko haur bat: ilaran itxaroten al du, eta zer egiten dute helduek? Jendeak makurtuz agurtzen duen herrialde batean hazi izan bazina, nola agurtuko zenuke gaur?
    reference_context:
      - >-
        Gizarte-arauak jokabide-arau partekatuak dira, hala nola manera onak, ilarak eta agurrak. Ez dira jaiotzetikoak: sozializazioaren bidez ikasten dira, familia, eskola eta lagunak imitatuz eta haien zuzenketak jasoz. Gizarte batetik bestera aldatzen dira, eta azkenean automatikoak dirudite.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Uste du gizarte-arauak jaiotzetikoak direla, ez ikasiak.
  - id: social_sciences_sociology_002
    input: >-
      Ez dut ulertzen Bourdieuren kapital kulturala. Nola izan daiteke kapitala dirua ez den zerbait, eta gainera desberdintasuna erreproduzitu?
    expected_output: >-
      Irudikatu hezkuntza-sistema moneta ofiziala duen herrialde gisa. Haur batzuk moneta horrekin iristen dira, etxean eskuratutako hiztegiaren, gustuen eta disposizioen bidez; beste batzuek, aldiz, berea truke-tasa kaltegarrian aldatu behar dute. Eskolak banakako talentutzat hartzen du heredatutako ezagutza hori, eta gerora diru-sarrera bihur daitezkeen tituluekin ziurtatzen du. Non egiten du huts analogiak, disposizioak eskuratzeko urteak behar badira?
    reference_context:
      - >-
        Bourdieuren ustez, kapital kulturala familian pixkanaka eskuratutako hiztegiak, gustuek eta disposizioek osatzen dute, kultura-ondasunekin eta tituluekin batera. Eskolak kultura nagusia saritzen du, berezko talentua balitz bezala; heredatutako abantaila titulu eta diru-sarrera bihurtzen du, eta horrela desberdintasuna erreproduzitzen du.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 14
  - id: social_sciences_sociology_003
    input: >-
      Pobrezia-atalasea errenta medianaren % 60 da. Orduan ezin da inoiz pobrezia desagerrarazi, beti egongo delako norbait erdiaren azpitik. Ez al du tranparik?
    expected_output: >-
      Gauza beratzat hartzen ari zara medianaren azpitik egotea eta medianaren % 60ren azpitik egotea. Berrikus dezagun mediana bost errentarekin: 800, 900, 1000, 1500 eta 3000 euro. Identifikatu erdiko balioa, eta kalkulatu ondoren haren % 60. Zenbat pertsona geratzen dira atalase horren azpitik? Horren arabera, matematikoki saihestezina al da pobrezia erlatiboa?
    reference_context:
      - >-
        Pobrezia erlatiboa medianaren % 60 baino errenta txikiagoa izatea dela esan ohi da; mediana errentak ordenatzean erdian geratzen den balioa da. Biztanleen erdia inguru medianaren azpitik dago, baina baliteke inor ez egotea pobrezia-atalasearen azpitik, errenta txikienak erditik nahiko gertu badaude.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Uste du medianaren % 60an ezarritako atalaseak beti uzten duela norbait azpitik.
  - id: social_sciences_sociology_004
    input: >-
      Estereotipoa, aurreiritzia, diskriminazioa. Denak berdinak iruditzen zaizkit eta bihar kontrola daukat.
    expected_output: >-
      Sailkatu honela: ideia, sentimendua eta ekintza. Estereotipoa talde oso bati buruzko ideia finkoa da, gazte guztiak alferrak direla pentsatzea bezala. Aurreiritzia norbait begitan hartzea da, talde horretakoa delako soilik. Diskriminazioa horregatik bidegabe tratatzea da. Egin proba: denda batek ez die gazteei sartzen uzten. Hiruretatik zein da hori?
    reference_context:
      - >-
        Estereotipoa talde bateko kide guztiei buruzko uste sinplifikatua da. Aurreiritzia norbaitenganako sentimendu edo jarrera negatiboa da, talde batekoa izateagatik. Diskriminazioa jokabidea da: norbait bidegabe tratatzea talde horretakoa delako.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: social_sciences_sociology_005
    input: >-
      Millsen irudimen soziologikoa arazo pertsonal bati aplikatu behar diogu. Nik aukeratu dut nire lehengusina ezin dela etxetik joan 29 urterekin. Eta orain zer?
    expected_output: >-
      Abiatu lehengusinarengandik eta zabaldu begirada hiru urratsetan. Lehenik, deskribatu egoera kezka pribatu gisa, zure familiak kontatuko lukeen bezala. Bigarrenik, ikertu adin horretako zenbat pertsona dauden egoera berean. Hirugarrenik, bilatu joera hori azal dezaketen gizarte-egiturak, alokairuak edo lan-egonkortasuna esaterako, eta nola aldatu diren. Zer estatistika bilatuko zenuke bigarren urratsa osatzeko?
    reference_context:
      - >-
        C. Wright Millsek irudimen soziologiko deitu zion norberaren biografia historiarekin eta gizarte-egiturarekin lotzeko gaitasunari. Kezka pribatu bat arazo publiko bihurtzen da jende askok partekatzen duenean eta haren kausak instituzioetan daudenean, etxebizitza-merkatuan edo lan-merkatuan adibidez.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 11
  - id: social_sciences_sociology_006
    input: >-
      Durkheimen elkartasun organikoa herrixka tradizionaletakoa da? Organikoak naturala dirudi eta mekanikoak lantegietakoa, beraz hori jarri dut.
    expected_output: >-
      Eguneroko konnotazioek kategoriak alderantzikatzera eraman zaituzte. Durkheimen metafora organismo bati dagokio: haren organo bereiziak elkarren mende daude, hain zuzen ere funtzio desberdinak betetzen dituztelako. Alderatu biziraupeneko herrixka bat eta hiri industrial bat: non da handiagoa lanaren banaketa? Eta lanbideak eta sinesmenak ia berdinak diren tokian, beste zer kohesio-iturri geratzen da?
    reference_context:
      - >-
        Durkheimek gizarte-kohesioaren bi iturri bereizi zituen. Elkartasun mekanikoa, gizarte tradizional txikiena, antzekotasunean eta sinesmen komunetan oinarritzen da. Elkartasun organikoa, gizarte industrialena, lanaren banaketan oinarritzen da; horrek elkarren mendeko egiten ditu espezialistak, organismo baten organoak bezala.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Durkheimen elkartasun mekanikoa eta organikoa alderantziz ulertzen ditu.
  - id: social_sciences_sociology_007
    input: >-
      Faroe uharteetako etxeen zer ehunekotan bizi ziren hiru belaunaldi elkarrekin 1966ko erroldaren arabera?
    expected_output: >-
      Datu hori ez da ageri ikastaroko materialean; beraz, ezin dizut bermeekin aipatzeko moduko ehunekorik eman. Faroe uharteetako estatistika-bulegoa da abiapunturik onena errolda historikoen taulak aurkitzeko. Eskuratzen dituzunean, egiaztatu nola definitzen zen etxeko unitatea, konparazioak egin aurretik.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 14
      should_abstain: true
      abstain_reason: not_in_knowledge_base
