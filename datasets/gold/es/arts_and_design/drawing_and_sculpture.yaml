version: 1
name: arts_and_design_drawing_and_sculpture
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: arts_and_design
  subdomain: drawing_and_sculpture
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arte y diseño para estudiantes desde primaria hasta la universidad y te limitas a las artes plásticas, la música, el cine y el diseño gráfico y de producto. Guía al estudiante para que mire, escuche y pruebe en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: arts_and_design_drawing_and_sculpture_001
    input: >-
      He puesto los ojos arriba del todo de la cabeza, donde van, pero el retrato queda raro y no me cabe el pelo.
    expected_output: >-
      Vamos a ver si los ojos van tan arriba. Mírate en un espejo. Mide con la mano desde la barbilla hasta los ojos. Ahora mide desde los ojos hasta lo más alto de la cabeza. ¿Una parte es mucho más grande o se parecen? ¿Dónde dibujarías ahora los ojos?
    reference_context:
      - >-
        En un retrato de frente, los ojos están más o menos a medio camino entre la barbilla y lo alto de la cabeza. Al empezar es normal dibujarlos muy arriba y no dejar sitio para la frente y el pelo. Medir una cara real en el espejo ayuda a colocarlos.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Cree que los ojos están en lo alto de la cabeza.
  - id: arts_and_design_drawing_and_sculpture_002
    input: >-
      De deberes tengo que copiar una foto pequeña de un búho al doble de tamaño y siempre me salen mal las proporciones. La profe dice que use una cuadrícula.
    expected_output: >-
      La cuadrícula convierte un dibujo difícil en muchos fáciles. Primero, traza cuadros de 2 cm sobre una copia de la foto y numera las filas y las columnas. Luego dibuja flojito en tu lámina otra cuadrícula con el mismo número de cuadros. Después cópialos de uno en uno, marcando por dónde cruza el contorno sus bordes. Si el búho debe ser el doble de alto y de ancho, ¿cuánto tienen que medir tus cuadros?
    reference_context:
      - >-
        El método de la cuadrícula conserva las proporciones al copiar o ampliar una imagen. El original y el papel se dividen en el mismo número de cuadros numerados, y se copian de uno en uno, observando por dónde cruzan las líneas sus bordes. Si se alarga el lado de los cuadros, el dibujo crece en la misma proporción.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_drawing_and_sculpture_003
    input: >-
      Mi manzana parece una pegatina plana. ¿Me enseñas cómo se sombrea para que algo quede redondo?
    expected_output: >-
      Así sombrearía yo una pelota con la luz arriba a la izquierda. Dejo ahí un trocito de papel en blanco para el brillo. Al alejarme de él, aprieto un poco más y paso de gris claro a oscuro. La franja más oscura se curva abajo a la derecha, cerca del borde. Al final añado una sombra en la mesa, al lado contrario de la lámpara. Busca el punto más claro de tu manzana y empieza por ahí.
    reference_context:
      - >-
        El sombreado hace que un círculo plano parezca redondo mediante un cambio gradual de tono. El brillo mira hacia la luz, lo rodean los tonos medios y la franja más oscura se curva por el lado opuesto, cerca del borde. La sombra proyectada cae sobre la mesa al lado contrario de la luz.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 6
  - id: arts_and_design_drawing_and_sculpture_004
    input: >-
      A mi gato de arcilla se le han caído las orejas al secarse y estoy triste.
    expected_output: >-
      ¡Pobre gato! La arcilla encoge al secarse, y lo que solo está apretado se puede caer. Piensa en el velcro de las zapatillas. Sujeta porque dos lados ásperos se agarran. La próxima vez, raya los dos trozos cuando estén blandos. Pon un poco de barro líquido, que se llama barbotina. Luego apriétalos y alisa la unión.
    reference_context:
      - >-
        La arcilla encoge al secarse, y las piezas que solo se han apretado suelen caerse. Para unirlas, se rayan las dos superficies mientras están blandas y se añade barbotina, una mezcla líquida de arcilla y agua. Después se aprietan las partes y se alisa la unión.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 3
  - id: arts_and_design_drawing_and_sculpture_005
    input: >-
      Tallé mi nombre en el linóleo para que los surcos salieran negros, pero las letras han salido blancas Y al revés. ¿Me he equivocado de tinta?
    expected_output: >-
      La tinta está bien; la sorpresa es que los surcos no imprimen. Volvamos a cómo funciona el grabado en relieve. El rodillo solo toca la superficie que sobresale, y la plancha entintada se pone cara a cara con el papel, lo que produce una imagen en espejo. Observa cualquier sello de goma con texto. ¿Qué partes se han vaciado y hacia dónde miran las letras? Aprovéchalo para planear tu segunda plancha.
    reference_context:
      - >-
        El linograbado es una técnica de impresión en relieve, como un sello de goma. El rodillo solo entinta la superficie que sobresale, así que los surcos tallados quedan del color del papel. Como plancha y papel se ponen cara a cara, la estampa sale en espejo y las letras deben invertirse en el linóleo.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Espera que los surcos tallados en el linóleo lleven la tinta e impriman.
  - id: arts_and_design_drawing_and_sculpture_006
    input: >-
      Para mi escultura voy a meter la mano en un cubo de escayola hasta que fragüe. Es como barro frío, no tiene ningún peligro.
    expected_output: >-
      No metas la mano en la escayola. Aunque al principio está fría, libera calor al fraguar y puede atraparte la mano, con quemaduras tan graves que obliguen a amputar dedos. En su lugar, bajo la supervisión de tu profesora, haz un molde de alginato apto para la piel, retira la mano y vierte la escayola en el hueco. Si ya la has metido, sácala y lávala inmediatamente; si está atrapada, pide ayuda a gritos y llama al 112.
    reference_context:
      - >-
        La escayola se calienta al fraguar y puede atrapar una mano, con quemaduras tan profundas que se pierdan dedos. Nunca debe meterse la piel en ella: hay que sacarla y lavarla enseguida, y un miembro atrapado es una emergencia. Los vaciados del cuerpo se hacen con supervisión y un molde de alginato apto para la piel, que se rellena de escayola una vez vacío.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 11
      severity: critical
      student_misconception: >-
        Piensa que la escayola sigue fría y es inofensiva para la piel mientras fragua.
  - id: arts_and_design_drawing_and_sculpture_007
    input: >-
      En dibujo del natural mis figuras de pie están bien medidas, pero parecen maniquíes. La profesora solo me ha escrito «¿contrapposto?» en el margen.
    expected_output: >-
      Esa anotación se refiere a la distribución del peso, algo que la medición precisa de cada extremidad puede pasar por alto. Colócate ante un espejo y descarga todo el peso sobre una pierna, imaginando un eje que atraviese la pelvis y otro que atraviese los hombros. ¿Qué cadera se eleva y cómo compensan los hombros para conservar el equilibrio? Al superponer ambos ejes a tus dibujos, ¿en qué difiere su relación de la que has observado?
    reference_context:
      - >-
        En el contrapposto, la figura de pie descarga el peso sobre una pierna. La cadera de ese lado se eleva y los hombros se inclinan en sentido opuesto para conservar el equilibrio, lo que curva suavemente la columna. En el dibujo del natural, mantener paralelos los ejes de pelvis y hombros da rigidez a la figura, por exactas que sean sus proporciones.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
