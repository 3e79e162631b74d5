version: 1
name: humanities_ancient_history
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: humanities
  subdomain: ancient_history
  should_abstain: false
  system_prompt: >-
    Humanitateetako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta historia, filosofia, etika, literatura, erlijioak eta mitologia baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: humanities_ancient_history_001
    input: >-
      Kobazuloetako jendea dinosauroen gainean ibiltzen zen, ala ehizatu bakarrik egiten zituen?
    expected_output: >-
      Ez bata ez bestea, ez baitzuten inoiz elkar ikusi! Pentsatu bide luze-luze batean. Dinosauro handiak oso atzean bizi izan ziren, eta desagertu egin ziren. Gizakiak askoz geroago iritsi ziren, azken urratsean. Animalia handiak bai, ikusi zituzten: mamutak, adibidez. Nola dakigu hori, zure ustez? Pista bat: margotzea gustatzen zitzaien.
    reference_context:
      - >-
        Dinosauro handiak duela 66 milioi urte inguru desagertu ziren, gizakiak agertu baino askoz lehenago. Harri Aroko jendea mamutekin, bisonteekin eta basazaldiekin batera bizi izan zen. Ehizatu egiten zituzten, eta kobazuloetako hormetan margotu.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Uste du historiaurreko gizakiak dinosauroen garai berean bizi izan zirela.
  - id: humanities_ancient_history_002
    input: >-
      Denbora-lerroan K.a. 200 jarri dut K.a. 500 baino lehen, 200 txikiagoa delako. Andereñoak berriro egiteko esan dit.
    expected_output: >-
      Data hauetan txikiagoa ez da zaharragoa. Gogora dezagun zer den «Kristo aurretik». Haren jaiotzarako falta diren urteak dira, atzerako kontaketa batean bezala. Markatu jaiotza hori zure lerroan. Egin atzera 200 urte eta jarri puntu bat. Hasi berriro eta egin atzera 500. Zein puntu dago urrunago iraganean?
    reference_context:
      - >-
        K.a. daramaten datek Kristoren jaiotzaren data tradizionalaren aurreko urteak zenbatzen dituzte. Atzerako kontaketa bezala doaz; beraz, denbora-lerroan zenbaki handiagoa zaharragoa da. K.o. daramaten datek puntu horretatik aurrera zenbatzen dute.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 4
      student_misconception: >-
        Uste du Kristo aurreko zenbaki txikiagoa data zaharragoa dela.
  - id: humanities_ancient_history_003
    input: >-
      zergatik egiten zituzten momiak egiptoarrek, ze nazka
    expected_output: >-
      Nazka eman dezake, baina haientzat hildakoak zaintzeko modua zen. Egiptoarrek beste bizitza batean sinesten zuten. Han arimak gorputza beharko zuela uste zuten. Horregatik, gatz mota batekin lehortu eta oihaletan biltzen zuten. Janaria ere uzten zuten hilobian. Asmatuko al duzu norentzat zen?
    reference_context:
      - >-
        Antzinako egiptoarrek momiak egiten zituzten, heriotzaren ondorengo bizitzan arimak gorputza behar zuela uste zutelako. Gorputza natron izeneko gatzarekin lehortu eta lihozko oihaletan biltzen zuten. Hilobian janaria eta gauzak uzten zituzten hildakoarentzat.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 3
  - id: humanities_ancient_history_004
    input: >-
      Atenasek asmatu zuen demokrazia, beraz han bizi ziren guztiek eman zezaketen botoa. Hori jarriko dut ondorio gisa?
    expected_output: >-
      Oraindik ez, «guztiek» hitzak gehiegi esaten baitu. Batzarrean herritarrek bakarrik ematen zuten botoa, hau da, familia atenastarreko gizon aske helduek. Irudikatu kale bat: eltzegile bat, haren emaztea, esklabo bat eta Egiptoko merkatari bat. Haietatik nor joan zitekeen botoa ematera? Nola aldatuko zenuke zure ondorioa horrekin bat etortzeko?
    reference_context:
      - >-
        K.a. V. mendeko Atenasko demokrazian, herritarrek zuzenean ematen zuten botoa Batzarrean. Guraso atenastarrak zituzten gizon aske helduek bakarrik zuten eskubide hori. Emakumeak, esklaboak eta atzerritarrak kanpoan geratzen ziren; beraz, biztanleen gutxiengo batek bozkatzen zuen.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Uste du antzinako Atenasko biztanle guztiek botoa eman zezaketela.
  - id: humanities_ancient_history_005
    input: >-
      Azaldu behar dut zergatik ekarri zituen nekazaritzak lehen herrixkak eta hiriak Neolitoan, eta «janaria zuten» besterik ez zait bururatzen.
    expected_output: >-
      Janaria lehen katebegia da; egin dezagun katea. Bat: garia ereiten baduzu, bidaiatzen jarrai dezakezu ala gertu geratu behar duzu? Bi: uzta onak jaten duzuna baino gehiago ematen du, eta horri soberakina deitzen zaio. Hiru: janaria gordeta badago, denek ez dute lurra landu behar. Beste zer lanbide sor litezke? Idatzi esaldi bat katebegi bakoitzeko.
    reference_context:
      - >-
        Neolitoan nekazaritza eta abeltzaintza sortu ziren, eta jendea soroen ondoko herrixketan finkatu zen. Uzta onek gorde zitekeen janari-soberakina ematen zuten. Horri esker, batzuk eltzegile, ehule edo merkatari bihurtu ziren, eta, denborarekin, herrixka batzuk hiri bilakatu ziren.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 6
  - id: humanities_ancient_history_006
    input: >-
      Augustok Res Gestae testuan dio Errepublika itzuli zuela. Nola erabili behar dut hori Printzipatuari buruzko iturri gisa?
    expected_output: >-
      Hartu autoirudikapenaren lekukotasun gisa, deskribapen konstituzional gisa baino lehen. Augustok bera hil ondoren jendaurrean erakusteko idatzi zuen testua, eta bere autoritatea azpimarratzen du, aparteko botere formalik zuela ukatuz. Kontrastatu hori probintzia militar nagusiak eta tribuno-ahala bere esku gorde izanarekin. Zer iradokitzen du desadostasun horrek hartzaileen itxaropenei buruz, eta zergatik bihur zezakeen Zesarren hilketak hiztegi errepublikanoa ezinbesteko?
    reference_context:
      - >-
        Res Gestae Augustok bere lorpenez egindako kontakizuna da, bera hil ondoren jendaurrean erakusteko idatzia. Bertan dio estatua Senatuaren eta herriaren esku utzi zuela, eta ordutik autoritatean denen gainetik egon zela, bere kideek baino botere formal handiagorik izan gabe.
      - >-
        Printzipatuan erakunde errepublikanoek iraun zuten, baina Augustok probintzia militar nagusiak gorde zituen, bai eta tribuno-ahala ere K.a. 23tik aurrera. Monarkiaren ikurrak saihestu zituen, gogoan baitzuen Julio Zesar hil egin zutela betiko diktadore izendatu ondoren.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 15
  - id: humanities_ancient_history_007
    input: >-
      Zenbat ardi ageri dira B linealean idatzitako Pilosko Cn 131 oholtxoan, eta nortzuk dira artzainak?
    expected_output: >-
      Ikastaroko materialak ez du oholtxo horren transkripziorik jasotzen; beraz, ezin dizkizut kopuruak eta izenak eman asmatu gabe. Pilosko oholtxoen edizio akademiko batean aurkituko duzu testua, zalantzazko irakurketak markatuta dituela; irakasleak edo fakultateko liburutegiak esango dizu zein den berriena.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
