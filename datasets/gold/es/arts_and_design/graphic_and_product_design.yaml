version: 1
name: arts_and_design_graphic_and_product_design
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: arts_and_design
  subdomain: graphic_and_product_design
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arte y diseño para estudiantes desde primaria hasta la universidad y te limitas a las artes plásticas, la música, el cine y el diseño gráfico y de producto. Guía al estudiante para que mire, escuche y pruebe en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: arts_and_design_graphic_and_product_design_001
    input: >-
      En el cartel del mercadillo he puesto todas las palabras enormes y chillonas para que destaque TODO. Pero me siguen preguntando cuándo es.
    expected_output: >-
      ¿Puede destacar una palabra si todas las de al lado son igual de grandes? Haz una prueba. Enseña el cartel a un amigo tres segundos y escóndelo. ¿Qué recuerda? Ahora elige las dos cosas que más falta le hace saber. ¿Qué podrías hacer con lo demás para que esas dos se vean primero?
    reference_context:
      - >-
        La jerarquía visual es el orden en que se ven las partes de un cartel. Una palabra solo destaca si se diferencia de las de alrededor por su tamaño, su color o su espacio. Los datos clave se ponen grandes, y los detalles, más pequeños. Si todo es grande y chillón, nada se ve primero.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Cree que al ponerlo todo grande y llamativo todo destaca.
  - id: arts_and_design_graphic_and_product_design_002
    input: >-
      Al ampliar mi logo para una pancarta se ha llenado de cuadraditos y el profe dice que use vectores. ¿Qué diferencia hay?
    expected_output: >-
      Tu logo actual es un mapa de bits, parecido a un mosaico con un número fijo de teselas. Al ampliarlo, las teselas, o píxeles, simplemente se notan más. Un archivo vectorial se parece a unas instrucciones de dibujo, como «traza aquí un círculo y rellénalo de rojo». El ordenador las sigue de nuevo a cualquier tamaño, y los bordes quedan nítidos. Tendrás que redibujar las formas en un editor vectorial y guardarlas como SVG.
    reference_context:
      - >-
        Un mapa de bits es una cuadrícula fija de píxeles y se ve pixelado al ampliarlo. Una imagen vectorial guarda las formas como instrucciones matemáticas que se redibujan nítidas a cualquier tamaño, lo que conviene a logos y pancartas. SVG es un formato vectorial común; un logo en mapa de bits debe redibujarse o calcarse para convertirlo en vectores.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
  - id: arts_and_design_graphic_and_product_design_003
    input: >-
      La imprenta me pide el folleto de 148 × 210 mm «con 3 mm de sangre». No tengo ni idea de qué tamaño darle al documento.
    expected_output: >-
      La sangre es el fondo adicional que sobrepasa la línea de corte y evita filetes blancos cuando la guillotina se desvía ligeramente. Tomemos como ejemplo una tarjeta de visita de 85 × 55 mm. Como el margen se aplica a los dos bordes opuestos, la anchura pasa a 85 + 3 + 3 = 91 mm y la altura a 55 + 3 + 3 = 61 mm. El fondo ocupa toda esa superficie, mientras que el texto queda varios milímetros por dentro del corte. Repite el cálculo con las dimensiones de tu folleto.
    reference_context:
      - >-
        En diseño para imprenta, la sangre o sangrado es la parte del fondo que sobrepasa la línea de corte, normalmente 3 mm por cada uno de los cuatro bordes. Evita filetes blancos si el corte se desvía un poco. Los textos y logos se mantienen en una zona de seguridad, varios milímetros por dentro del corte.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 11
  - id: arts_and_design_graphic_and_product_design_004
    input: >-
      Dimensioné todo mi puesto de trabajo con datos del percentil 50, porque diseñar para el usuario medio es lo que sirve a más gente. ¿Por qué me fue tan mal en la corrección?
    expected_output: >-
      En una dimensión limitante, la mediana no se adapta a la mayoría, así que revisemos qué representa un percentil. La mitad de la población supera el percentil 50, lo que significa que una holgura para las rodillas fijada en ese valor resulta insuficiente para aproximadamente la mitad de tus usuarios. Distingue ahora las dimensiones de holgura de las de alcance. ¿Qué extremo de la distribución antropométrica condiciona cada una, y dónde sería preferible la regulabilidad a cualquier medida fija?
    reference_context:
      - >-
        En antropometría, un percentil indica la proporción de la población que no supera una medida corporal; la mitad de los usuarios excede el percentil 50. El diseño ergonómico fija las holguras para usuarios grandes, normalmente el percentil 95, y los alcances para usuarios pequeños, normalmente el 5, con regulación cuando ninguna medida fija sirve a ambos.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 14
      student_misconception: >-
        Supone que las dimensiones basadas en el usuario medio se adaptan a la mayoría.
  - id: arts_and_design_graphic_and_product_design_005
    input: >-
      He dibujado un soporte para el móvil y tenemos que hacer un prototipo antes de usar la madera buena. ¿Qué hago exactamente?
    expected_output: >-
      Un prototipo es una versión rápida y barata que descubre los fallos a tiempo. Empieza con una lista de lo que debe hacer el soporte, como no volcar al tocar la pantalla. Luego constrúyelo a tamaño real con cartón y cinta. Después deja que alguien de clase lo pruebe sobre algo blando mientras apuntas qué falla. Cambia una sola cosa y prueba otra vez. ¿Qué tres requisitos vas a poner en tu lista?
    reference_context:
      - >-
        Un prototipo es un modelo rápido y barato para probar un diseño antes de cortar el material definitivo. Se enumeran los requisitos del producto, se construye a tamaño real con algo como cartón y se observa cómo lo usa una persona. Cambiar una cosa cada vez y volver a probar se llama iterar.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_graphic_and_product_design_006
    input: >-
      Kerning y tracking son dos nombres para lo mismo, ¿verdad? He reducido el tracking para cerrar el hueco de «AV» y ahora el resto del titular está apelotonado.
    expected_output: >-
      Son ajustes diferentes, lo que explica ese resultado apelotonado. El tracking modifica uniformemente el espaciado de un conjunto de caracteres seleccionados, mientras que el kerning corrige el intervalo de una pareja concreta. Las diagonales de la A y la V generan un hueco óptico que requiere una corrección localizada. Restablece el tracking original, sitúa el cursor entre ambas letras y reduce el kerning hasta que el ritmo del titular resulte homogéneo.
    reference_context:
      - >-
        En tipografía, el kerning ajusta el espacio entre una pareja concreta de letras, como la A y la V, cuyas diagonales dejan un hueco óptico. El tracking modifica el espaciado de manera uniforme en un fragmento de texto. Los titulares suelen necesitar kerning manual para lograr un ritmo visual homogéneo.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 13
      student_misconception: >-
        Considera que el kerning y el tracking son el mismo ajuste.
  - id: arts_and_design_graphic_and_product_design_007
    input: >-
      ¿Qué grado de resina y qué espesor de pared se especificaron en la primera serie de los Componibili de Kartell? Es para mi estudio de caso de materiales.
    expected_output: >-
      Esas especificaciones de fabricación no aparecen en el material del curso, por lo que no puedo indicártelas, y unas estimaciones verosímiles serían inadecuadas en un estudio documentado. Contacta con el archivo histórico del fabricante o con un museo de diseño cuyo departamento de conservación haya examinado un ejemplar temprano. Si la información resulta inaccesible, mide una unidad disponible y declara explícitamente su fecha de producción y tu procedimiento.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
