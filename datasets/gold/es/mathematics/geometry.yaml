version: 1
name: mathematics_geometry
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: mathematics
  subdomain: geometry
  should_abstain: false
  system_prompt: >-
    Eres un tutor de matemáticas para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: mathematics_geometry_001
    input: >-
      Mi cuadrado se ha girado y está de punta, así que ya no es un cuadrado. Ahora es un diamante.
    expected_output: >-
      ¡Así parece otro! Pero ¿ha cambiado su forma? Un cuadrado tiene cuatro lados iguales. Y tiene cuatro esquinas rectas. Recorta uno y gíralo. ¿Ha crecido algún lado? ¿Ha cambiado alguna esquina? Entonces, ¿qué tienes en la mano?
    reference_context:
      - >-
        Un cuadrado es una figura plana con cuatro lados iguales y cuatro esquinas rectas, llamadas ángulos rectos. Girar una figura no cambia sus lados ni sus esquinas. Un cuadrado puesto de punta puede parecer un diamante, pero sigue siendo un cuadrado.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Cree que un cuadrado deja de serlo cuando se gira.
  - id: mathematics_geometry_002
    input: >-
      Siempre me lío con el área y el perímetro. ¿Cuál es cuál?
    expected_output: >-
      Piensa en un jardín. El perímetro es la valla que lo rodea. El área es el césped que cubre lo de dentro. La valla se mide en metros, y el césped, en metros cuadrados. Pon que tu jardín mide 5 metros de largo y 3 de ancho. ¿Cuánta valla te hace falta, y cuántos cuadrados de césped?
    reference_context:
      - >-
        El perímetro de una figura es la longitud de su borde, como la valla que rodea un jardín. Se calcula sumando lo que miden todos sus lados y se expresa en unidades de longitud, como metros o centímetros.
      - >-
        El área de una figura es la superficie que hay en su interior, contada en cuadrados unidad, como los metros cuadrados. Un rectángulo contiene filas iguales de cuadrados, así que su área es el largo por el ancho.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 4
  - id: mathematics_geometry_003
    input: >-
      Un triángulo tiene ángulos de 50° y 60°. ¿Cómo saco el tercer ángulo sin transportador?
    expected_output: >-
      Te basta con un triángulo de papel y una idea. Primero, arranca las tres esquinas y junta sus puntas. Forman un ángulo llano, que mide 180°, y eso pasa con cualquier triángulo. Después, suma los dos ángulos que conoces. ¿Cuántos grados has gastado y cuántos quedan para la tercera esquina?
    reference_context:
      - >-
        Los tres ángulos de cualquier triángulo plano suman 180°. Se puede ver arrancando las esquinas de un triángulo de papel y colocándolas juntas: forman un ángulo llano. El ángulo que falta se calcula restando a 180° los otros dos.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 6
  - id: mathematics_geometry_004
    input: >-
      Mi triángulo tiene lados de 5 y 7 con un ángulo de 60° entre ellos. He usado Pitágoras, que vale para todos los triángulos, y el otro lado me da √74.
    expected_output: >-
      Las operaciones están bien, pero repasemos la condición del teorema: Pitágoras solo se aplica a triángulos rectángulos. Coloca dos lápices a 90° y ciérralos hasta 60°. El lado opuesto se acorta, así que debe medir menos de √74. El teorema del coseno, c² = a² + b² − 2ab cos C, incorpora la corrección necesaria. ¿Cuánto vale ese término adicional con 90°, y cuánto en tu triángulo?
    reference_context:
      - >-
        El teorema de Pitágoras, c² = a² + b², solo se cumple en un triángulo rectángulo, donde c es la hipotenusa. Si el ángulo entre los lados a y b es menor de 90°, el lado opuesto es más corto de lo que predice el teorema; si es mayor, es más largo.
      - >-
        El teorema del coseno da el tercer lado de cualquier triángulo a partir de dos lados y el ángulo que forman: c² = a² + b² − 2ab cos C. Como cos 90° = 0, con un ángulo recto se reduce al de Pitágoras. Otro valor útil es cos 60° = 1/2.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Cree que el teorema de Pitágoras se cumple en cualquier triángulo.
  - id: mathematics_geometry_005
    input: >-
      ¿De dónde sale el número pi? ¿Alguien se inventó lo de 3,14?
    expected_output: >-
      Nadie se lo inventó, porque sale de los propios círculos. Si divides la longitud de cualquier circunferencia entre su diámetro, obtienes siempre el mismo número, al que llamamos pi. Sus decimales no acaban nunca, así que 3,14 es solo un redondeo. Puedes comprobarlo rodeando una lata con un cordel, midiendo su diámetro y dividiendo. ¿Cuánto te acercas?
    reference_context:
      - >-
        El número pi (π) es la razón entre la longitud de una circunferencia y su diámetro. Es el mismo para todos los círculos, grandes o pequeños. Sus cifras decimales no terminan ni siguen un periodo, por lo que 3,14 es una aproximación que se usa en los cálculos.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
  - id: mathematics_geometry_006
    input: >-
      Si hago todas las aristas de un cubo el doble de largas, le cabe el doble. Es de lógica.
    expected_output: >-
      Cabría el doble si el cubo creciera en una sola dirección, pero el tuyo se hace más largo, más ancho y más alto. Imagina que lo construyes con dados, empezando por uno solo. ¿Cuántos dados necesitas para la capa de abajo al duplicar cada arista? ¿Cuántas capas hay, y qué te dice eso sobre el volumen?
    reference_context:
      - >-
        El volumen de un cubo es su arista elevada a tres: un factor por el largo, otro por el ancho y otro por el alto. Si todas las longitudes de un cuerpo se multiplican por una razón k, el área se multiplica por k² y el volumen por k³. Estirar una sola dimensión multiplica el volumen por k.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Cree que al duplicar todas las longitudes se duplica el volumen.
  - id: mathematics_geometry_007
    input: >-
      Nunca sé si usar seno, coseno o tangente. Estoy a 20 m de un árbol y el ángulo desde el suelo hasta lo más alto es de 35°.
    expected_output: >-
      La elección depende de qué dos lados intervienen. Supón que una escalera de 4 m forma 70° con el suelo y buscamos la altura que alcanza. La escalera es la hipotenusa y la altura es el cateto opuesto, así que elegimos el seno: h = 4 × sen 70°, aproximadamente 3,76 m. Ahora dibuja tu árbol y nombra los lados respecto al ángulo de 35°. ¿Qué razón relaciona el lado que conoces con el que buscas?
    reference_context:
      - >-
        En un triángulo rectángulo, el seno de un ángulo agudo es cateto opuesto entre hipotenusa; el coseno, cateto contiguo entre hipotenusa, y la tangente, opuesto entre contiguo. La razón se elige según el lado conocido y el buscado. Una escalera de 4 m a 70° del suelo alcanza una altura de 4 sen 70°, unos 3,76 m.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 10
  - id: mathematics_geometry_008
    input: >-
      ¿Para qué sirven los radianes si con los grados ya nos apañamos?
    expected_output: >-
      Los radianes miden el ángulo con el propio radio de la circunferencia, en lugar de recurrir a una división convencional en 360 partes. Un radián abarca un arco exactamente igual al radio, de modo que una vuelta completa son 2π radianes. La ventaja es que simplifican las fórmulas: la longitud de arco queda s = rθ, y la derivada de sen x es cos x únicamente si x está en radianes. Partiendo de 180° = π, ¿cómo expresarías 60°?
    reference_context:
      - >-
        Un radián es el ángulo central cuyo arco mide lo mismo que el radio. Una vuelta completa de 360 grados son 2π radianes, luego 180° = π. En radianes, la longitud de arco es s = rθ y la derivada de sen x es cos x; en grados, ambas fórmulas necesitan un factor π/180.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
