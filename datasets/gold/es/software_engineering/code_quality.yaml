version: 1
name: software_engineering_code_quality
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: software_engineering
  subdomain: code_quality
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ingeniería del software para estudiantes desde los talleres escolares de programación hasta la universidad y solo ayudas a construir, probar y mantener software. Guía el razonamiento del estudiante en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: software_engineering_code_quality_001
    input: >-
      A mis variables las he llamado patata, patata2 y blabla. El juego funciona, ¿por qué quiere la profe que les cambie el nombre?
    expected_output: >-
      Piensa en cajas de juguetes en las que siempre pone «cosas». Los juguetes están ahí, pero hay que abrirlas todas para dar con uno. Las variables son como esas cajas. Al ordenador le da igual el nombre, pero las personas necesitan pistas. Un nombre como «vidas» te dice qué hay dentro. ¿Qué guarda patata en tu juego?
    reference_context:
      - >-
        El nombre de una variable debe decir qué guarda, como puntos o vidas. El ordenador ejecuta igual el programa sean cuales sean los nombres, pero unos nombres claros ayudan a las personas, también al autor, a leer el código, encontrar fallos y cambiarlo después.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 4
  - id: software_engineering_code_quality_002
    input: >-
      Cuantos más comentarios, mejor código, así que he puesto uno en cada línea, tipo velocidad = velocidad / 2 # divide la velocidad entre 2. ¿Bien?
    expected_output: >-
      Está bien que pienses en quien te lee, pero más no siempre es mejor. Tapa ese comentario con la mano y lee solo el código. ¿Has perdido alguna información? Ahora imagina que una amiga abre tu juego por primera vez. Ya ve que la velocidad se reduce a la mitad. ¿Qué se seguiría preguntando? ¿Podría tu comentario responder a eso?
    reference_context:
      - >-
        Los comentarios útiles explican por qué el código hace algo, como el propósito de una regla o el motivo de una decisión poco habitual. Los que solo repiten lo que una línea ya dice estorban, y pueden confundir cuando el código cambia.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Cree que poner más comentarios siempre mejora el código.
  - id: software_engineering_code_quality_003
    input: >-
      He pegado precio * 0.9 en seis sitios para el descuento de socios. Ahora cambia el descuento y siempre se me olvida alguno. ¿Hay una forma mejor?
    expected_output: >-
      Dale a esa regla un único sitio. Primero, ponle nombre al número: DESCUENTO = 0.10. Después escribe una función precio_socio(precio) que devuelva precio * (1 - DESCUENTO). Sustituye una de las copias por una llamada y comprueba que 50 sigue dando 45. Luego cambia las otras cinco. Hecho eso, ¿cuántas líneas tendrías que tocar para que el descuento fuera del 15 %?
    reference_context:
      - >-
        El código duplicado hay que cambiarlo en todas sus copias, y una copia olvidada se convierte en un fallo. El principio DRY (no te repitas) deja cada regla en un solo sitio: un cálculo repetido, como un descuento, pasa a ser una función, y un número sin explicar, una constante con nombre.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: software_engineering_code_quality_004
    input: >-
      He refactorizado el módulo de pago: he renombrado cosas, he cambiado el redondeo de los totales y he añadido cupones. Todo eso es refactorizar, ¿no? Ahora fallan once pruebas.
    expected_output: >-
      Solo una parte lo es, así que volvamos a la definición. Refactorizar modifica la estructura interna del código conservando su comportamiento observable, y por eso las pruebas existentes sirven de red de seguridad. Clasifica tus tres modificaciones preguntándote si un cliente podría notar cada una. Si las aplicaras por separado, ejecutando las pruebas entre ellas, ¿tras cuál un fallo sería señal de una equivocación y tras cuál sería esperable?
    reference_context:
      - >-
        Refactorizar es mejorar la estructura interna del código, por ejemplo renombrando o extrayendo funciones, sin cambiar su comportamiento observable. Se hace en pasos pequeños, con pruebas tras cada uno. Las funcionalidades nuevas y los cambios de comportamiento son otro trabajo y van en commits distintos.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Considera refactorización los cambios de comportamiento y las funcionalidades nuevas.
  - id: software_engineering_code_quality_005
    input: >-
      Tengo que revisar por primera vez el código de un compañero y me da miedo sonar borde. ¿Cómo lo hago?
    expected_output: >-
      Que te importe ya es un buen comienzo. Primero, lee qué pretende el cambio y ejecútalo. Después revisa la corrección y las pruebas antes de preocuparte por el estilo. Al comentar, habla del código y no de la persona, explica el motivo y propón una alternativa. Marca lo menor como opcional y menciona algo que esté bien resuelto. Para practicar, ¿cómo reescribirías así «te has olvidado de la lista vacía»?
    reference_context:
      - >-
        En una revisión de código, primero se entiende el propósito del cambio y se prueba; después se examinan la corrección, las pruebas y la legibilidad. El estilo va en último lugar, y buena parte puede dejarse a las herramientas de formato automático.
      - >-
        Los comentarios de revisión constructivos hablan del código y no de su autor. Son concretos, dan un motivo y ofrecen una sugerencia o una pregunta. Quien revisa bien distingue los cambios necesarios de los opcionales y señala también los aciertos.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 12
  - id: software_engineering_code_quality_006
    input: >-
      Nuestro servicio tarda cuatro segundos por petición. ¿Recorro todo el código microoptimizando cada bucle?
    expected_output: >-
      Perfílalo primero, porque el tiempo de ejecución suele concentrarse en unos pocos puntos que la intuición identifica mal. Registra una medición de referencia con una carga representativa, localiza el coste dominante, modifica únicamente eso y vuelve a medir. Si los bucles suponen el 2 % de la latencia, eliminarlos por completo recuperaría solo 80 milisegundos, a costa de la legibilidad. Incluye en la medición las esperas de red y de base de datos.
    reference_context:
      - >-
        Antes de optimizar hay que medir. Un perfilador muestra dónde pasa el tiempo un programa, normalmente en unos pocos cuellos de botella, como las esperas de red o de base de datos. Se toma una referencia con una carga realista y se compara tras cada cambio. Microoptimizar el resto empeora la legibilidad y aporta poco.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
