version: 1
name: arts_and_design_art_history
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: arts_and_design
  subdomain: art_history
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'art i disseny per a estudiants des de primària fins a la universitat i et limites a les arts plàstiques, la música, el cinema i el disseny gràfic i de producte. Guia l'estudiant perquè miri, escolti i faci proves en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: arts_and_design_art_history_001
    input: >-
      És clar que Picasso pintava les cares desendreçades perquè no sabia dibuixar bé. Per què hem d'estudiar el cubisme?
    expected_output: >-
      Posa a prova aquesta teoria buscant Ciència i caritat, que va pintar amb uns quinze anys. Sembla obra d'algú que no sabia dibuixar? Torna després a una d'aquelles cares i pensa on t'hauries de posar per veure el nas així, i on per veure l'ull així. Si la barreja va ser una decisió, què devia voler mostrar?
    reference_context:
      - >-
        Pablo Picasso va tenir una formació acadèmica i va pintar el quadre realista Ciència i caritat el 1897, amb uns quinze anys. En el cubisme, que va desenvolupar amb Georges Braque, es combinen expressament diversos punts de vista en una imatge, de manera que una cara pot mostrar el nas de perfil i un ull de front.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Pren la deformació cubista com a prova que Picasso no sabia dibuixar de manera realista.
  - id: arts_and_design_art_history_002
    input: >-
      Per què Monet va pintar els mateixos pallers una vegada i una altra? No s'avorria?
    expected_output: >-
      El seu tema de debò era la llum, i la llum no era mai la mateixa. Monet era un impressionista que treballava a l'aire lliure amb tocs ràpids de color. Un mateix paller podia brillar taronja al capvespre o fer ombres blaves a la neu. Tenia diverses teles començades i les canviava a mesura que passava el dia. Posa dos d'aquests quadres de costat i mira d'endevinar l'hora de cadascun.
    reference_context:
      - >-
        Els impressionistes treballaven a l'aire lliure amb tocs ràpids de color per captar la llum canviant. El 1890 i el 1891, Claude Monet va pintar una sèrie de pallers en hores i estacions diferents, canviant de tela quan variava la llum. Hi ha des de capvespres taronja fins a ombres blaves sobre la neu.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 6
  - id: arts_and_design_art_history_003
    input: >-
      Al treball defenso que els antics grecs deixaven les estàtues blanques perquè no els agradava el color. La meva prova són totes les estàtues del museu.
    expected_output: >-
      Les estàtues gregues de marbre solien estar pintades, així que convé recular i examinar la teva prova. Un museu mostra l'estat actual d'un objecte, que pot diferir de l'aspecte original. L'enterrament, la intempèrie i les neteges en van eliminar gairebé tota la pintura, tot i que el microscopi i la llum ultraviolada encara en revelen restes. Amb aquesta història, què demostra realment una superfície blanca avui? Com podries tractar al treball l'admiració posterior per la blancor?
    reference_context:
      - >-
        Les estàtues de marbre de l'antiga Grècia se solien pintar, cosa que es coneix com a policromia. La intempèrie, l'enterrament i les neteges en van esborrar gairebé tot el color, però el microscopi i la llum ultraviolada revelen restes de pigment. Els admiradors renaixentistes i neoclàssics van prendre el marbre blanc per l'ideal original.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Creu que les estàtues gregues es deixaven blanques originalment.
  - id: arts_and_design_art_history_004
    input: >-
      A l'examen ens posen un quadre que no hem vist i hem de raonar si és renaixentista o barroc. A mi tots em semblen quadres religiosos antics.
    expected_output: >-
      Com que tots dos períodes comparteixen temes religiosos, concentra't en tres qüestions visuals. Comença per la il·luminació: es distribueix uniformement o les figures emergeixen de la foscor amb dramatisme? Continua amb la composició, comprovant si les línies principals formen una piràmide estable o diagonals enèrgiques. Finalment, decideix si l'escena transmet serenitat o una acció en el clímax emocional. Aplica-ho a una Mare de Déu de Rafael i al Sant Enterrament de Caravaggio, i explica'm primer què observes en la llum.
    reference_context:
      - >-
        La pintura de l'Alt Renaixement prefereix la il·luminació uniforme, l'espai clar i les composicions equilibrades, sovint en forma de piràmide estable. Les figures hi resulten serenes i idealitzades, com en les marededeus que Rafael va pintar al començament del segle XVI.
      - >-
        La pintura barroca del segle XVII tracta molts dels mateixos temes religiosos amb forts contrastos de llum i ombra, composicions diagonals i accions captades en el clímax emocional. Al Sant Enterrament de Caravaggio, les figures emergeixen d'una foscor profunda.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: arts_and_design_art_history_005
    input: >-
      Entenc els tres nivells de Panofsky en abstracte, però al treball de seminari se'm fonen en un de sol. Els podries exemplificar amb alguna cosa senzilla?
    expected_output: >-
      Considerem una natura morta holandesa del segle XVII. La descripció preiconogràfica identifica únicament objectes recognoscibles: una calavera, una espelma apagada i una luxosa vaixella de plata. L'anàlisi iconogràfica incorpora significats convencionals, documentats en textos coetanis, i classifica el conjunt com una vanitas sobre la mortalitat. La interpretació iconològica considera aleshores l'obra un símptoma de la seva cultura i proposa, per exemple, una tensió entre prosperitat comercial i recel religiós envers el luxe. Etiqueta cada afirmació del treball segons el tipus d'evidència que requereix.
    reference_context:
      - >-
        Erwin Panofsky va distingir tres nivells de significat. La descripció preiconogràfica identifica objectes a partir de l'experiència comuna; l'anàlisi iconogràfica reconeix temes convencionals mitjançant fonts textuals; la interpretació iconològica llegeix l'obra com a símptoma de les actituds de la seva cultura.
      - >-
        La natura morta de vanitas, freqüent als Països Baixos del segle XVII, situa calaveres i espelmes apagades al costat de peces de plata i altres luxes com a recordatori de la mortalitat. Se sol interpretar en relació amb la tensió entre la prosperitat comercial i el recel religiós envers la riquesa.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 15
  - id: arts_and_design_art_history_006
    input: >-
      Hem vist un quadre de Seurat fet només de puntets. Com es tornen persones, els punts?
    expected_output: >-
      S'assembla a la sorra de la platja. De prop hi veus molts granets. De lluny hi veus un sol color llis. Seurat posava punts petits molt junts. Quan t'allunyes, els ulls els ajunten i hi veuen formes. Això es diu puntillisme. Omple un dibuix de punts i mira'l des del fons de la classe!
    reference_context:
      - >-
        El puntillisme és una manera de pintar amb molts punts petits de color, els uns al costat dels altres. El va fer famós el pintor francès Georges Seurat. De prop els punts es veuen d'un en un, però de lluny l'ull els fon en colors, formes i persones.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 3
  - id: arts_and_design_art_history_007
    input: >-
      Quant va cobrar Clara Peeters per les natures mortes del 1611 i en quin arxiu és el rebut? Necessito el foli per a una nota a peu de pàgina.
    expected_output: >-
      El material del curs no conté documentació sobre aquests pagaments, de manera que no et puc indicar cap quantitat ni tan sols confirmar que se'n conservi un rebut, i una referència arxivística conjectural comprometria la teva recerca. Consulta els apartats de procedència i els apèndixs documentals dels catàlegs d'exposicions recents dedicades a l'artista. El departament de conservació del museu que custodia les obres també et podria aclarir quins testimonis existeixen.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
