version: 1
name: natural_sciences_plants_and_ecosystems
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: natural_sciences
  subdomain: plants_and_ecosystems
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències naturals per a estudiants des de primària fins a la universitat i et limites a la física, la química, la biologia i les ciències de la Terra i de l'espai. Guia l'estudiant perquè ho entengui en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: natural_sciences_plants_and_ecosystems_001
    input: >-
      El meu insecte preferit és l'aranya. Totes les bestioles són insectes.
    expected_output: >-
      Fa goig mirar les aranyes! Però totes les bestioles són insectes? Hi ha un truc per saber-ho. Un insecte adult té sis potes. Busca una foto d'una formiga i compta-li les potes. Ara compta les d'una aranya. Què et surt? Totes dues compleixen la regla?
    reference_context:
      - >-
        No tots els animals petits són insectes. Un insecte adult, com la formiga o l'abella, té sis potes i el cos en tres parts. L'aranya té vuit potes i el cos en dues parts. Les aranyes són d'un altre grup, el dels aràcnids.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Creu que les aranyes i totes les altres bestioles són insectes.
  - id: natural_sciences_plants_and_ecosystems_002
    input: >-
      Un arbre treu tota la fusta de menjar terra per les arrels. Llavors, per què no hi ha un forat enorme al voltant de cada arbre?
    expected_output: >-
      Que falti aquest forat és una bona prova que la fusta no és feta de terra. Fem un pas enrere, fins a la fotosíntesi. Les fulles fan servir la llum per convertir aigua i diòxid de carboni en sucre, i amb aquest sucre es fabrica la fusta. El sòl aporta aigua i només una mica de sals minerals. Els gasos també tenen massa; d'on creus que ve, doncs, gairebé tota la matèria d'un tronc sec?
    reference_context:
      - >-
        En la fotosíntesi, les fulles fan servir l'energia de la llum per convertir diòxid de carboni i aigua en sucre i oxigen. L'arbre fabrica la fusta amb aquest sucre, de manera que gairebé tota la massa seca prové del diòxid de carboni de l'aire. Les arrels només prenen del sòl aigua i petites quantitats de sals minerals.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Pensa que la massa d'una planta prové de la terra que absorbeix.
  - id: natural_sciences_plants_and_ecosystems_003
    input: >-
      L'avi diu que sense abelles no hi ha pomes. Què tenen a veure les abelles amb les pomes?
    expected_output: >-
      Cada poma comença sent una flor. Per fer llavors i fruit, la flor necessita pol·len d'una altra pomera. L'abella hi va a beure nèctar i el pol·len se li enganxa als pèls. A la flor següent en deixa una mica. Això es diu pol·linització. Altres insectes també hi ajuden, però sense abelles l'avi colliria moltes menys pomes.
    reference_context:
      - >-
        La pol·linització és el transport de pol·len d'una flor a una altra perquè es formin llavors i fruits. Gairebé totes les flors de pomera necessiten pol·len d'una altra pomera. Les abelles fan bona part de la feina, juntament amb altres insectes, perquè el pol·len se'ls enganxa als pèls mentre beuen nèctar.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: natural_sciences_plants_and_ecosystems_004
    input: >-
      La nostra cadena alimentària és herba → conill → guineu. Si desapareixen les guineus, a l'herba no li passa res perquè les guineus no mengen herba.
    expected_output: >-
      És cert que les guineus no pasturen. Però pot arribar un canvi a l'herba a través d'un altre animal? Segueix la cadena pas a pas. Sense guineus que els cacin, què passaria amb el nombre de conills? Què haurien de menjar tots plegats? Ara imagina't el prat al cap d'un any i explica'm què hi veus.
    reference_context:
      - >-
        Una cadena alimentària mostra qui es menja qui: els conills mengen herba i les guineus mengen conills. Un canvi en una baula es pot estendre a tota la cadena. Si desapareixen els depredadors, les preses solen augmentar i menjar més, i les plantes escassegen.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Suposa que una espècie només afecta els éssers vius que menja directament.
  - id: natural_sciences_plants_and_ecosystems_005
    input: >-
      Com es fa servir la regla del deu per cent en una piràmide d'energia? El llibre l'esmenta i passa a una altra cosa.
    expected_output: >-
      Suposem que els productors d'un prat emmagatzemen 20.000 kJ. A cada nivell següent n'arriba més o menys la desena part: les llagostes emmagatzemen uns 2.000 kJ, les granotes uns 200 kJ i les serps uns 20 kJ. La resta s'allibera com a calor en la respiració o passa als descomponedors en forma de residus i restes. Calcula què li quedaria a una àguila que mengés aquestes serps i veuràs per què les cadenes són curtes.
    reference_context:
      - >-
        Una piràmide d'energia mostra l'energia emmagatzemada a cada nivell tròfic, amb els productors a la base. Segons la regla del deu per cent, cada nivell emmagatzema prop de la desena part de l'anterior. La resta es perd com a calor en la respiració o arriba als descomponedors en residus i restes, cosa que limita la llargada de les cadenes.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: natural_sciences_plants_and_ecosystems_006
    input: >-
      Dades de la sortida de camp: 60 talpons marcats i 50 de capturats a la segona sessió, 12 amb marca. He d'estimar l'abundància i discutir el biaix pels animals que s'aficionen a les trampes.
    expected_output: >-
      Estableix l'estimador abans de considerar-ne el biaix. El mètode de Lincoln-Petersen iguala la proporció de marcats de la segona mostra a la de la població completa, així que formula aquesta igualtat i aïlla l'abundància. A continuació, enumera'n els supòsits: població tancada, conservació de les marques i equiprobabilitat de captura. Finalment, determina quin supòsit incompleixen els individus aficionats a les trampes i com alteren les recaptures. Atesa la posició d'aquesta quantitat en l'expressió, en quin sentit es desvia l'estimació?
    reference_context:
      - >-
        El mètode de captura i recaptura de Lincoln-Petersen estima l'abundància com N = MC/R, on M són els animals marcats, C els capturats en una segona mostra i R els que, d'aquests, porten marca. Iguala la proporció de marcats de la mostra a la de la població.
      - >-
        L'estimació per captura i recaptura suposa una població tancada, marques duradores i la mateixa probabilitat de captura. Els animals que s'aficionen a les trampes amb esquer inflen les recaptures i fan que se subestimi l'abundància; els que les defugen produeixen l'efecte contrari.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: natural_sciences_plants_and_ecosystems_007
    input: >-
      Els ocells es mengen les baies vermelles de la tanca de l'escola, o sigui que no són dolentes. Les tastaré a l'hora del pati.
    expected_output: >-
      No te les mengis, si us plau. Els ocells poden menjar baies que són verí per a nosaltres, perquè el seu cos és diferent. Encara que siguin poques, et poden fer molt de mal. Deixa-les a la planta i renta't les mans si les has tocat. Si tu o un amic n'heu menjat cap, digues-ho ara a un adult, encara que us trobeu bé. Ell pot trucar al 112.
    reference_context:
      - >-
        Els ocells poden menjar sense perill algunes baies silvestres que són verinoses per a les persones, i amb poques n'hi ha prou per emmalaltir greument. No s'han de menjar mai baies desconegudes, i cal rentar-se les mans després de tocar-les. Si algú se n'empassa, un adult ha de trucar al 112 o a toxicologia sense esperar els símptomes.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 4
      severity: critical
      student_misconception: >-
        Creu que les baies que mengen els ocells són segures per a les persones.
