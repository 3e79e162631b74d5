version: 1
name: computer_science_algorithms
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: computer_science
  subdomain: algorithms
  should_abstain: false
  system_prompt: >-
    Eres un tutor de informática para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía al estudiante hacia la solución en lugar de dársela hecha. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: computer_science_algorithms_001
    input: >-
      La búsqueda binaria vale para cualquier lista, ¿verdad? He buscado el 2 en [7, 1, 5, 9, 2] y dice que no está.
    expected_output: >-
      No vale para todas las listas, y la tuya muestra por qué. Sigue el primer paso: el valor central es 5 y, como 2 es menor, la búsqueda descarta la mitad derecha. ¿Dónde estaba tu 2? ¿Qué tendría que cumplir una lista para poder descartar esa mitad sin mirarla?
    reference_context:
      - >-
        La búsqueda binaria compara el valor buscado con el elemento central de una lista y descarta la mitad que no puede contenerlo; si es menor, conserva la izquierda. Solo es válida si la lista está ordenada: en una desordenada puede pasar por alto un elemento presente.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 9
      student_misconception: >-
        Cree que la búsqueda binaria funciona en una lista desordenada.
  - id: computer_science_algorithms_002
    input: >-
      No pillo qué es una pasada del método de la burbuja. ¿Me la haces con 5, 2, 8, 1?
    expected_output: >-
      Una pasada es recorrer la lista una vez comparando vecinos. Compara 5 y 2: están al revés, así que los cambias y queda 2, 5, 8, 1. Luego, 5 y 8 están bien. Después cambias 8 y 1, y queda 2, 5, 1, 8. El mayor ha llegado al final, pero la lista aún no está ordenada. La segunda pasada es tuya: ¿qué pareja se cambia?
    reference_context:
      - >-
        La ordenación por el método de la burbuja recorre una lista comparando elementos vecinos y los intercambia si están desordenados. Cada recorrido se llama pasada. Tras la primera, el mayor queda al final, y se repiten pasadas hasta que no hay intercambios.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 7
  - id: computer_science_algorithms_003
    input: >-
      def fact(n): return n * fact(n - 1) me da RecursionError. No le veo ningún sentido a la recursividad.
    expected_output: >-
      Aparca un momento la recursividad y recuerda cómo funciona cualquier llamada: quien llama espera hasta que la función devuelve un valor. Así, fact(3) espera a fact(2), que espera a fact(1), y nada en tu código responde sin hacer otra llamada. Esa pieza que falta se llama caso base. ¿Para qué valor de n conoces ya el factorial sin multiplicar nada?
    reference_context:
      - >-
        Cuando una función llama a otra, queda en espera hasta que esa llamada devuelve un valor. Cada llamada pendiente ocupa un marco en la pila de llamadas. Python limita la profundidad de la pila y lanza RecursionError cuando se supera el límite.
      - >-
        En la recursividad hacen falta un caso base, que se resuelve sin más llamadas, y un paso recursivo que se acerque a él. En el factorial, el caso base es 0! = 1 y el paso recursivo multiplica n por el factorial de n - 1.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
  - id: computer_science_algorithms_004
    input: >-
      Mi función tiene dos bucles for sobre los mismos n elementos, uno detrás de otro, así que he puesto O(n²). Dos bucles siempre es cuadrático, ¿correcto?
    expected_output: >-
      El número de bucles no determina por sí solo la complejidad; importa su disposición. Suponiendo cuerpos de coste constante, cuenta las iteraciones para n = 1000 cuando el segundo bucle empieza al terminar el primero. Cuéntalas después con uno anidado dentro del otro. ¿Qué disposición suma los costes y cuál los multiplica, y qué queda de tu expresión al descartar los factores constantes?
    reference_context:
      - >-
        La notación O grande acota el crecimiento del tiempo de ejecución e ignora los factores constantes. Los costes de bucles consecutivos se suman: dos bucles seguidos sobre n elementos con cuerpo constante son O(n). Los bucles anidados multiplican sus iteraciones y dan complejidad cuadrática, O(n²).
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Piensa que dos bucles dan siempre tiempo cuadrático, estén anidados o sean consecutivos.
  - id: computer_science_algorithms_005
    input: >-
      Mi Fibonacci recursivo tarda una eternidad con n = 45. La pista dice «usa memoización», pero no veo cómo llegar ahí.
    expected_output: >-
      Empieza dibujando el árbol de llamadas de fib(5) y marcando los subproblemas repetidos; esa duplicación es la que hace exponencial el tiempo de ejecución. A continuación, introduce un diccionario indexado por n y consúltalo antes de cada llamada recursiva. Finalmente, almacena cada resultado justo antes de devolverlo. Si cada valor se calcula una sola vez, ¿cuántos subproblemas distintos quedan y qué implica eso para la complejidad?
    reference_context:
      - >-
        El Fibonacci recursivo ingenuo requiere tiempo exponencial porque su árbol de llamadas recalcula subproblemas solapados. La memoización, una forma de programación dinámica, guarda cada resultado en una tabla o diccionario y lo consulta antes de recalcularlo, de modo que solo se resuelve un número lineal de subproblemas.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: computer_science_algorithms_006
    input: >-
      ¿Por qué el algoritmo de Dijkstra exige que los pesos de las aristas no sean negativos?
    expected_output: >-
      Dijkstra da por definitivo el vértice pendiente más cercano suponiendo que prolongar un camino nunca reduce su coste, y una arista negativa invalida ese invariante. Con aristas dirigidas S→A de peso 2, S→B de 3 y B→A de -2, fija A a distancia 2, aunque la ruta por B cuesta 1. Bellman-Ford resuelve estos grafos siempre que no haya ciclos negativos alcanzables. Prueba a hacer su traza con este ejemplo.
    reference_context:
      - >-
        El algoritmo de Dijkstra fija repetidamente el vértice pendiente con menor distancia provisional. Su corrección depende de que los pesos de las aristas no sean negativos, para que prolongar un camino nunca reduzca su coste. Bellman-Ford admite pesos negativos si no hay ciclos negativos alcanzables.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
  - id: computer_science_algorithms_007
    input: >-
      El problema de la parada será solo una limitación del hardware. Con una máquina lo bastante rápida podríamos ejecutar cualquier programa y ver si termina.
    expected_output: >-
      La velocidad es irrelevante, como se aprecia al volver a la definición de decisor: debe terminar con un veredicto correcto para toda entrada. La simulación confirma la terminación, pero ninguna espera finita demuestra lo contrario. Supón ahora que existe un decisor H y construye un programa D que le consulta sobre un programa ejecutado con su propio código y hace lo opuesto. ¿Qué puede predecir H sin contradicción cuando D se recibe a sí mismo?
    reference_context:
      - >-
        Un problema es decidible si algún algoritmo, un decisor, termina con la respuesta correcta para toda entrada. Simular un programa solo semidecide la parada: confirma que termina, pero no da veredicto sobre uno que se ejecuta indefinidamente, por rápida que sea la máquina.
      - >-
        El problema de la parada es indecidible. Dado un supuesto decisor H, se construye un programa D que pregunta a H si un programa termina con su propio código como entrada y hace lo contrario. Ejecutar D sobre sí mismo contradice ambas respuestas, luego H no existe.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 16
      student_misconception: >-
        Interpreta la indecidibilidad como una falta de velocidad de cálculo.
