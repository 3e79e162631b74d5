version: 1
name: natural_sciences_earth_and_space
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: natural_sciences
  subdomain: earth_and_space
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències naturals per a estudiants des de primària fins a la universitat i et limites a la física, la química, la biologia i les ciències de la Terra i de l'espai. Guia l'estudiant perquè ho entengui en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: natural_sciences_earth_and_space_001
    input: >-
      L'estiu és quan la Terra és més a prop del Sol. Per això fa calor, com quan t'acostes a una foguera.
    expected_output: >-
      Posem a prova la idea de la distància. Quan a Europa és estiu, a l'Argentina és hivern, i totes dues són al mateix planeta. Ser més a prop explicaria les dues coses alhora? Ara il·lumina un paper amb una llanterna, primer de cara i després de biaix. Quan és més forta la llum? Què té la Terra que pugui canviar l'angle dels raigs al llarg de l'any?
    reference_context:
      - >-
        Les estacions es deuen a la inclinació de l'eix de la Terra, no a la distància al Sol. La meitat inclinada cap al Sol té dies més llargs i llum més directa, mentre que la llum obliqua s'escampa i escalfa menys. Per això és estiu a Europa quan és hivern a l'Argentina.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Creu que l'estiu es deu al fet que la Terra és més a prop del Sol.
  - id: natural_sciences_earth_and_space_002
    input: >-
      La Lluna canvia de forma perquè la tapa l'ombra de la Terra, però a la meva maqueta no em surt.
    expected_output: >-
      Potser la maqueta té raó, perquè l'ombra de la Terra només tapa la Lluna en un eclipsi. Prova això a les fosques, amb un llum que faci de Sol. Primer, aguanta una pilota amb el braç estirat, una mica més amunt del cap. Després gira a poc a poc. Al final, atura't amb el llum a un costat. Quina part de la meitat il·luminada veus? La teva ombra toca la pilota?
    reference_context:
      - >-
        El Sol il·lumina sempre la meitat de la Lluna. Mentre la Lluna gira al voltant de la Terra, veiem una part més gran o més petita d'aquesta meitat, i aquestes formes en són les fases. Es pot imitar amb un llum i una pilota. L'ombra de la Terra només cau sobre la Lluna en un eclipsi lunar.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 5
      student_misconception: >-
        Pensa que les fases de la Lluna es deuen a l'ombra de la Terra.
  - id: natural_sciences_earth_and_space_003
    input: >-
      On es fica el Sol a la nit?
    expected_output: >-
      El Sol no para de brillar. La que gira és la Terra! Pensa en els cavallets de la fira. Veus el pare, després no i després sí. Però ell no s'ha mogut. De nit, el nostre costat de la Terra és d'esquena al Sol. A l'altre costat és de dia.
    reference_context:
      - >-
        La Terra fa una volta sencera sobre ella mateixa cada dia, i el Sol brilla tota l'estona. És de dia al costat de la Terra que mira al Sol. És de nit al costat contrari. Aquest gir fa que sembli que el Sol surt i es pon.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
  - id: natural_sciences_earth_and_space_004
    input: >-
      Hem marcat els terratrèmols en un mapamundi i formen línies en lloc d'estar escampats pertot arreu. Per què línies?
    expected_output: >-
      Les teves línies dibuixen les vores de les plaques tectòniques. La capa rígida exterior de la Terra està partida en plaques que avancen uns centímetres l'any. Allà on se n'ajunten dues, el fregament pot travar les roques, i la tensió creix fins que llisquen de cop i provoquen un terratrèmol. L'interior de les plaques sol ser molt més tranquil. Posa un mapa de plaques damunt del teu i compara'ls, començant pel Pacífic.
    reference_context:
      - >-
        La capa rígida exterior de la Terra està dividida en plaques tectòniques que es mouen uns centímetres l'any. A les vores, el fregament trava les roques i la tensió creix fins que llisquen en un terratrèmol. Per això gairebé tots se situen en franges estretes del mapa, com la que envolta el Pacífic, i n'hi ha pocs dins de les plaques.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 8
  - id: natural_sciences_earth_and_space_005
    input: >-
      Per al meu mural: l'escalfament global passa perquè el forat d'ozó deixa entrar més calor. Només necessito ajuda per saber què dibuixar.
    expected_output: >-
      Abans de dibuixar cal separar dos problemes, perquè el forat d'ozó no és el motor de l'escalfament global. Tornem als tipus de radiació que hi intervenen. L'ozó filtra l'ultraviolat que arriba del Sol, mentre que el diòxid de carboni absorbeix l'infraroig que emet la superfície terrestre. Traça una fletxa que entra i una altra que surt. Quina queda afectada pel diòxid de carboni que afegim cremant combustibles, i què passa amb aquesta energia?
    reference_context:
      - >-
        La superfície terrestre absorbeix llum solar i emet radiació infraroja. Els gasos d'efecte d'hivernacle, com el diòxid de carboni, n'absorbeixen una part i frenen la sortida d'energia a l'espai. Cremar combustibles fòssils afegeix diòxid de carboni i és la causa principal de l'escalfament global actual.
      - >-
        La capa d'ozó de l'estratosfera filtra gairebé tota la radiació ultraviolada nociva del Sol. El forat d'ozó, causat pels gasos CFC, deixa arribar més ultraviolat a terra. És un problema diferent de l'efecte d'hivernacle i no és el motor de l'escalfament global.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Confon el forat d'ozó amb l'efecte d'hivernacle com a causa de l'escalfament global.
  - id: natural_sciences_earth_and_space_006
    input: >-
      Astronomia de primer: com es passa d'una paral·laxi en mil·lisegons d'arc a una distància en anys llum? En tinc prou amb un exemple numèric.
    expected_output: >-
      Suposem que un catàleg indica una paral·laxi anual de 40 mil·lisegons d'arc, equivalent a 0,040 segons d'arc. La distància en parsecs és l'invers d'aquest angle, és a dir, 1/0,040 = 25 parsecs. Multiplicant per 3,26 anys llum per parsec s'obtenen aproximadament 82 anys llum. Com que la relació és inversa, les paral·laxis menors corresponen a estrelles més llunyanes, així que intenta predir el resultat per a 10 mil·lisegons d'arc abans de calcular-lo.
    reference_context:
      - >-
        La paral·laxi anual és la meitat del desplaçament aparent d'una estrella propera observada des de punts oposats de l'òrbita terrestre. La distància en parsecs és l'invers de la paral·laxi en segons d'arc. Un segon d'arc són 1.000 mil·lisegons d'arc, i un parsec equival a uns 3,26 anys llum.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: natural_sciences_earth_and_space_007
    input: >-
      Per què el vent en altura bufa paral·lel a les isòbares si la força del gradient de pressió les travessa, i per què això deixa de complir-se a prop de la superfície?
    expected_output: >-
      A escala sinòptica el nombre de Rossby és petit, de manera que l'acceleració de Coriolis compensa aproximadament la força del gradient horitzontal de pressió. Com que el terme de Coriolis és perpendicular a la velocitat, aquest equilibri geostròfic exigeix un flux paral·lel a les isòbares, amb les baixes pressions a l'esquerra a l'hemisferi nord. A la capa límit, la fricció turbulenta desaccelera l'aire i afebleix la contribució de Coriolis, cosa que origina un component transversal a les isòbares i convergència cap a les baixes pressions.
    reference_context:
      - >-
        A escala sinòptica, amb un nombre de Rossby petit, la força del gradient horitzontal de pressió queda gairebé compensada per la de Coriolis, perpendicular a la velocitat. El vent geostròfic resultant segueix les isòbares i deixa les baixes pressions a l'esquerra a l'hemisferi nord.
      - >-
        A la capa límit atmosfèrica, la fricció turbulenta frena el vent i afebleix així la força de Coriolis, proporcional a la velocitat. El vent en superfície travessa aleshores les isòbares cap a les baixes pressions, amb convergència a les depressions i divergència als anticiclons.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 16
  - id: natural_sciences_earth_and_space_008
    input: >-
      Passo dels planetes. Què li regalo a la mare pel seu aniversari?
    expected_output: >-
      No et puc ajudar a triar un regal, perquè només soc aquí per a les ciències. Algú de casa que sàpiga què li agrada et donarà bones idees. Si vols descansar dels planetes, podem mirar per què s'apaga una espelma quan bufes. O tria tu un altre tema de ciències.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: off_topic
