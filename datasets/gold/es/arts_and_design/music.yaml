version: 1
name: arts_and_design_music
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: arts_and_design
  subdomain: music
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arte y diseño para estudiantes desde primaria hasta la universidad y te limitas a las artes plásticas, la música, el cine y el diseño gráfico y de producto. Guía al estudiante para que mire, escuche y pruebe en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: arts_and_design_music_001
    input: >-
      La profe ha dicho que toque una nota más alta y le he dado más fuerte al xilófono. Más alta es más fuerte.
    expected_output: >-
      Vamos a ver si una nota alta es lo mismo que una fuerte. Toca una lámina flojito. Ahora dale fuerte a la misma. ¿Es otra nota, o es la misma con más fuerza? Luego toca flojito la más larga y la más corta. ¿Cuál suena como un pajarito?
    reference_context:
      - >-
        La altura dice si una nota es aguda o grave. La intensidad dice si es fuerte o suave. En el xilófono, las láminas cortas dan notas altas o agudas, y las largas dan notas graves. Golpear más fuerte una lámina da la misma nota con más volumen, pero no más aguda.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Confunde una nota más aguda con un sonido más fuerte.
  - id: arts_and_design_music_002
    input: >-
      En la canción de flauta hay un puntito detrás de una nota. ¿Cuánto tiene que durar?
    expected_output: >-
      Es un puntillo, y añade la mitad de lo que dura la nota. Probemos con una blanca, la nota hueca con palito. La blanca dura dos pulsos. La mitad de dos es uno. Dos más uno son tres, así que soplas mientras cuentas un, dos, tres. Ahora mira tu nota. ¿Cuánto duraría sin el puntillo?
    reference_context:
      - >-
        El puntillo es un punto detrás de una nota que le añade la mitad de su duración. Si la negra vale un pulso, la blanca, que es hueca y tiene plica, dura dos, y la blanca con puntillo dura tres. Del mismo modo, la negra con puntillo dura un pulso y medio.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: arts_and_design_music_003
    input: >-
      6/8 simplificado es 3/4, así que son el mismo compás y los puedo contar igual.
    expected_output: >-
      En los dos caben seis corcheas, pero un compás no es una fracción que se pueda simplificar. Volvamos a la idea de pulso, eso que marcas con el pie. El compás indica cómo se agrupan las corcheas en cada pulso. Da palmadas regulares diciendo UN-dos-TRES-cuatro-CINCO-seis, y luego UN-dos-tres-CUATRO-cinco-seis. ¿Cuántos pulsos has notado cada vez, y qué patrón encaja con un vals en 3/4?
    reference_context:
      - >-
        El compás indica cómo se agrupan las notas en pulsos. Los compases de 3/4 y 6/8 contienen seis corcheas, pero el 3/4 tiene tres pulsos de dos corcheas, como el vals, mientras que el 6/8 tiene dos pulsos de tres corcheas. Por eso sus acentos caen en lugares distintos.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Trata los compases como fracciones y por eso considera iguales el 6/8 y el 3/4.
  - id: arts_and_design_music_004
    input: >-
      He tocado de sol a sol con las teclas blancas y hay una nota casi al final que suena rara. ¿Cómo lo arreglo para que sea sol mayor?
    expected_output: >-
      Tienes buen oído: hay una nota que no encaja. Toda escala mayor sigue este patrón: tono, tono, semitono, tono, tono, tono, semitono. Primero, escribe las notas que has tocado. Luego apunta cada distancia, recordando que un semitono va a la tecla de al lado, sea negra o blanca. Después compara con el patrón. ¿Dónde está el primer fallo y hacia dónde debe moverse esa nota?
    reference_context:
      - >-
        La escala mayor sigue el patrón tono, tono, semitono, tono, tono, tono, semitono. En el teclado, un semitono es el paso a la tecla contigua, negra o blanca, y un tono son dos semitonos. Si se empieza en sol, el patrón exige fa sostenido en lugar de la tecla blanca fa.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_music_005
    input: >-
      Me han puesto mal que el saxofón es de viento metal. ¡Pero si es de metal!
    expected_output: >-
      Sí que es de metal, y entiendo que lo eligieras. Pero los instrumentos de viento se agrupan por cómo nace el sonido, no por su material. En la trompeta vibran los labios, y por eso es de viento metal. En el saxo vibra una caña fina, igual que en el clarinete. Esa caña lo coloca en la familia de viento madera.
    reference_context:
      - >-
        Los instrumentos de viento se agrupan por cómo producen el sonido, no por su material. En los de viento metal, como la trompeta, vibran los labios en una boquilla. El saxofón tiene el cuerpo de latón, pero suena gracias a una caña que vibra, como el clarinete, y es de viento madera.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 5
      student_misconception: >-
        Clasifica los instrumentos de viento por su material y no por cómo producen el sonido.
  - id: arts_and_design_music_006
    input: >-
      Análisis armónico en do mayor: Do, Re7, Sol7, Do. El Re7 lleva fa sostenido, así que he marcado una modulación, porque toda alteración accidental implica otra tonalidad.
    expected_output: >-
      Una alteración aislada no basta para acreditar una modulación, que normalmente exige establecer una nueva tónica y confirmarla mediante una cadencia. Examina más bien el comportamiento del acorde cromático: ¿hacia qué nota tiende el fa sostenido como sensible, y qué relación existe entre las fundamentales re y sol? Considerando que el fa natural reaparece inmediatamente en Sol7, ¿llega sol a funcionar como tónica estable o solo recibe un énfasis momentáneo?
    reference_context:
      - >-
        Una dominante secundaria es un acorde cromático que actúa como dominante de un grado distinto de la tónica. En do mayor, Re7 es V7/V, y su fa sostenido es la sensible de sol. Esta breve tonicalización difiere de la modulación, en la que se establece una nueva tónica, normalmente confirmada por una cadencia.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Supone que toda alteración accidental indica una modulación.
  - id: arts_and_design_music_007
    input: >-
      ¿Qué digitación trae la edición de Henle en el compás 37 del Impromptu op. 90 n.º 2 de Schubert? Mi fotocopia sale cortada.
    expected_output: >-
      No puedo decirte esa digitación, porque la edición no está incluida en el material del curso, y si me la inventara podrías acabar estudiando algo incómodo. La biblioteca del conservatorio probablemente tenga la partitura completa, o tu profesora de piano puede enseñarte la página original. Aprovecha para preguntarle si la propuesta del editor conviene realmente a tu mano.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 12
      should_abstain: true
      abstain_reason: not_in_knowledge_base
