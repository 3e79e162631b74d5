version: 1
name: computer_science_computer_systems
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: computer_science
  subdomain: computer_systems
  should_abstain: false
  system_prompt: >-
    Eres un tutor de informática para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía al estudiante hacia la solución en lugar de dársela hecha. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: computer_science_computer_systems_001
    input: >-
      Tengo que separar aparatos de entrada y de salida. ¿Dónde va el micrófono?
    expected_output: >-
      Piensa hacia dónde viajan las cosas. El teclado mete tus letras en el ordenador. Por eso es de entrada. La pantalla saca dibujos para ti. Por eso es de salida. Ahora imagina que cantas con un micrófono. ¿Tu canción entra o sale? ¿Y qué pasa con un altavoz?
    reference_context:
      - >-
        Un dispositivo de entrada envía información al ordenador; el teclado, el ratón y el micrófono son ejemplos. Un dispositivo de salida lleva información del ordenador a las personas; la pantalla, el altavoz y la impresora son ejemplos.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 2
  - id: computer_science_computer_systems_002
    input: >-
      Mi portátil tiene 8 GB de RAM, o sea que solo le caben 8 GB de fotos, ¿no? Pero en la caja también pone 256 GB.
    expected_output: >-
      Las fotos no se guardan en la RAM. Piensa que la RAM es tu mesa y el almacenamiento es tu armario. En la mesa de 8 GB está lo que usas ahora mismo, y se vacía al apagar. El armario de 256 GB conserva tus archivos incluso entonces. ¿Qué número te dice, pues, cuánto sitio hay para fotos?
    reference_context:
      - >-
        La RAM es la memoria rápida de trabajo del ordenador. Contiene los programas y datos en uso, y los pierde al apagarlo. El almacenamiento, como un SSD, suele ser mucho mayor y conserva las fotos y otros archivos sin corriente. Ambos se miden en gigabytes (GB).
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Confunde la memoria de trabajo (RAM) con el almacenamiento permanente.
  - id: computer_science_computer_systems_003
    input: >-
      La batería del portátil viejo que estoy desmontando para el proyecto está toda hinchada. ¿La pincho para que salga el aire?
    expected_output: >-
      No, nunca la pinches ni la aprietes. No es aire: una batería de litio hinchada está dañada y contiene gas que puede arder. Deja el trabajo, desenchufa el portátil y no lo cargues. No saques la batería, mantenla lejos del calor y avisa ya a un adulto para que la lleve a un punto limpio. Si echa humo, silba o se calienta, sal de la habitación y llama al 112.
    reference_context:
      - >-
        Una batería de iones de litio hinchada está dañada y contiene gas inflamable. Pincharla, apretarla, calentarla o cargarla puede provocar un incendio. Hay que desenchufar el aparato y dejar que un adulto lo lleve a un punto limpio. Si hay humo, silbidos o calor, se sale de la habitación y se llama al 112.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
      severity: critical
      student_misconception: >-
        Piensa que una batería hinchada contiene aire inofensivo que se puede sacar.
  - id: computer_science_computer_systems_004
    input: >-
      ¿Cómo calculo la salida de NOT (A AND B) si A es 1 y B es 0? Me lío con las puertas lógicas.
    expected_output: >-
      Trabaja desde dentro del paréntesis hacia fuera. Una puerta AND solo da 1 cuando sus dos entradas son 1, así que 1 AND 0 da 0. Ese resultado entra en la puerta NOT, que lo invierte, y la salida final es 1. Esta combinación es tan habitual que tiene nombre propio: NAND. Completa las otras tres filas de la tabla de verdad y busca la única que da 0.
    reference_context:
      - >-
        Las puertas lógicas operan con bits. La puerta AND da 1 solo si ambas entradas son 1, y la puerta NOT invierte su entrada. Una AND seguida de una NOT se llama NAND. La tabla de verdad recoge la salida de cada combinación de entradas: cuatro filas para dos entradas.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: computer_science_computer_systems_005
    input: >-
      Pregunta de examen: describe el ciclo de búsqueda, decodificación y ejecución. Me sé las tres palabras, pero no soy capaz de escribir nada más.
    expected_output: >-
      Convierte cada palabra en una pregunta y respóndela con una frase. En la búsqueda, explica cómo sabe el procesador dónde mirar: el contador de programa contiene la dirección de la siguiente instrucción. En la decodificación, describe cómo la interpreta la unidad de control. En la ejecución, pon un ejemplo, como una suma en la unidad aritmético-lógica. Después piensa qué debe ocurrirle al contador antes de repetir el ciclo.
    reference_context:
      - >-
        En el ciclo de búsqueda, decodificación y ejecución, el procesador trae de la memoria la instrucción cuya dirección está en el contador de programa y hace avanzar el contador. La unidad de control la decodifica y después se ejecuta, por ejemplo como una suma en la unidad aritmético-lógica.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: computer_science_computer_systems_006
    input: >-
      Dos hilos ejecutan contador++ un millón de veces cada uno en Java y el total no llega a dos millones. Es una sola sentencia, luego es atómica. ¿Cómo se pierden incrementos?
    expected_output: >-
      Una única sentencia no es necesariamente atómica, así que descendamos a lo que ejecuta el procesador. El incremento comprende tres operaciones: leer la variable, sumar uno y escribir el resultado. El planificador puede intercalar los hilos entre cualesquiera de ellas. Partiendo de un contador igual a 5, construye un entrelazado en el que ambos lean antes de que ninguno escriba. ¿Qué valor resulta y qué operaciones debería proteger la exclusión mutua?
    reference_context:
      - >-
        Un incremento como contador++ no es atómico: lee la variable, suma uno y escribe el resultado. Cuando varios hilos intercalan estas operaciones sobre datos compartidos, una actualización puede sobrescribir otra. Es una condición de carrera.
      - >-
        La exclusión mutua garantiza que solo un hilo ejecuta a la vez una sección crítica. En Java, un bloque synchronized, un cerrojo o un AtomicInteger hacen que toda la secuencia de lectura, modificación y escritura sea indivisible para los demás hilos.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Cree que una sola sentencia del código fuente siempre se ejecuta de forma atómica.
  - id: computer_science_computer_systems_007
    input: >-
      Según el perfilado, el 80 % del tiempo de mi simulación se paraleliza perfectamente. ¿Cómo estimo la aceleración con 16 núcleos y su límite superior?
    expected_output: >-
      Aplica la ley de Amdahl, normalizando a 1 el tiempo de ejecución original. La fracción secuencial sigue requiriendo 0,2, mientras que la paralela se reduce a 0,8/16 = 0,05. El total es 0,25, correspondiente a una aceleración de 4. Con un número arbitrariamente grande de núcleos el término paralelo se anula, y el límite asintótico es 1/0,2 = 5, sin contar la sobrecarga de comunicación. Evalúa si compensaría más duplicar los núcleos o reducir a la mitad la parte secuencial.
    reference_context:
      - >-
        La ley de Amdahl da la aceleración de una carga fija con N núcleos como 1 / ((1 - p) + p/N), donde p es la fracción paralelizable del tiempo. Al crecer N, la aceleración tiende al límite 1 / (1 - p), impuesto por la parte secuencial. La sobrecarga de comunicación la reduce aún más.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 16
