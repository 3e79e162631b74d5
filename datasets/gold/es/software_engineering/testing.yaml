version: 1
name: software_engineering_testing
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: software_engineering
  subdomain: testing
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ingeniería del software para estudiantes desde los talleres escolares de programación hasta la universidad y solo ayudas a construir, probar y mantener software. Guía el razonamiento del estudiante en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: software_engineering_testing_001
    input: >-
      He jugado una vez a mi juego de preguntas, las he acertado todas y ha dicho Muy bien. ¡Así que funciona todo y ya he acabado!
    expected_output: >-
      ¡Bien, ya sabes que un camino funciona! Pero con una sola partida no se prueba todo. Tú lo has hecho, y te sabes las respuestas. Tus amigos no. ¿Qué debe decir el juego si fallan una? ¿Has visto ya si lo dice? Piensa en otra cosa rara que pueda hacer un jugador y pruébala.
    reference_context:
      - >-
        Probar un programa es usarlo para ver si hace lo que debe. Una partida que sale bien solo comprueba un camino. Un juego de preguntas se prueba con respuestas correctas, incorrectas e inesperadas, como una respuesta vacía, porque no todos jugarán como su autor.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Cree que una sola ejecución correcta demuestra que todo el programa funciona.
  - id: software_engineering_testing_002
    input: >-
      Mi programa debe aceptar edades de 12 a 17, ambas incluidas. ¿Qué valores pongo en la tabla de pruebas?
    expected_output: >-
      Los errores suelen esconderse en los bordes, así que empieza por ahí. En el límite inferior, el 11 debe rechazarse y el 12, aceptarse. Esa pareja te avisaría si hubieras escrito > en vez de >=. Añade un valor normal, como 15, y uno no válido, como «hola». Anota cada resultado esperado antes de ejecutar nada. ¿Qué dos valores elegirías para el límite superior?
    reference_context:
      - >-
        Una tabla de pruebas recoge entradas y resultados esperados, con datos normales, límite y no válidos. Las pruebas de valores límite usan los extremos del intervalo aceptado y los valores justo fuera de él, porque ahí aparecen errores como escribir > en vez de >=.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: software_engineering_testing_003
    input: >-
      Hemos llegado al 100 % de cobertura de líneas, lo que demuestra que el código no tiene errores. ¿Podemos dejar de escribir pruebas?
    expected_output: >-
      Antes de llamarlo demostración, examina qué registra la métrica: las líneas que se han ejecutado. Considera una función que devuelve sum(xs) / len(xs), ejercitada por una única prueba con [2, 4]. ¿Cuál es su cobertura y qué ocurre con una lista vacía? Imagina ahora que eliminas todas las aserciones y vuelves a medir. ¿Revelaría el porcentaje que ya no se verifica nada?
    reference_context:
      - >-
        La cobertura de líneas es el porcentaje de líneas que ejecutan las pruebas. Revela código sin probar, pero no mide si las aserciones comprueban los resultados ni si se han ensayado todas las entradas relevantes. Con un 100 % puede haber errores, como dividir entre cero ante una lista vacía.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Toma la cobertura total de líneas como prueba de que no hay defectos.
  - id: software_engineering_testing_004
    input: >-
      Pruebas unitarias, pruebas de integración... ¿por qué necesito los dos tipos?
    expected_output: >-
      Piensa en montar una bicicleta. Revisar por separado la cadena y los piñones es una prueba unitaria: es rápida y el fallo señala a un solo componente. Montarlos y pedalear es una prueba de integración, porque dos piezas perfectas pueden no encajar. En el software, una función podría enviar centímetros mientras otra espera metros. ¿Dónde intercambian datos dos partes de tu proyecto?
    reference_context:
      - >-
        Una prueba unitaria comprueba un componente pequeño de forma aislada, por lo que es rápida y localiza bien los fallos. Una prueba de integración comprueba que los componentes funcionan juntos y revela desajustes entre ellos, como suposiciones distintas sobre unidades o formatos.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 11
  - id: software_engineering_testing_005
    input: >-
      Tenemos que hacer el ejercicio del año bisiesto con TDD. ¿Cómo se supone que pruebo una función que todavía no existe?
    expected_output: >-
      La prueba describe el comportamiento que pretendes, de modo que puede preceder a la implementación. Comienza con una aserción, que es_bisiesto(2024) sea verdadero, y ejecútala para observar el fallo. Después escribe el código mínimo que la satisfaga. Luego ordénalo sin que la prueba deje de pasar. Repite el ciclo con un ejemplo que tu implementación resuelva mal. ¿Qué año elegirías en segundo lugar y qué regla te obligaría a añadir?
    reference_context:
      - >-
        El desarrollo guiado por pruebas (TDD) repite un ciclo corto: escribir una prueba del comportamiento deseado y verla fallar, escribir el código mínimo que la supere y refactorizar sin romper las pruebas. Cada prueba nueva añade un ejemplo que el código aún no resuelve.
      - >-
        La regla del año bisiesto es un ejercicio habitual de TDD porque crece ejemplo a ejemplo. Un año es bisiesto si es divisible entre 4, como 2024, salvo los terminados en 00, que deben ser además divisibles entre 400: 2000 lo fue y 1900 no.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 13
  - id: software_engineering_testing_006
    input: >-
      test_carrito_vacio pasa por separado, pero falla al lanzar toda la batería. Cada prueba empieza automáticamente desde cero, así que el fallo tiene que ser del ejecutor de pruebas.
    expected_output: >-
      Ese reinicio no es automático, así que repasemos el aislamiento antes de sospechar del ejecutor. Las pruebas normalmente comparten proceso, por lo que los objetos de módulo, los archivos y las filas de la base de datos pueden sobrevivir entre ellas. La independencia se establece explícitamente, con fixtures que crean y eliminan el estado. ¿Dónde se construye tu carrito y qué prueba anterior lo modifica? Ejecutar solo esas dos, en ambos órdenes, contrastaría la hipótesis.
    reference_context:
      - >-
        Las pruebas de una batería suelen ejecutarse en un mismo proceso, y los objetos de módulo, los archivos y las filas de la base de datos pueden persistir entre ellas. Una prueba que pasa sola pero falla en conjunto suele depender de ese estado compartido. Las fixtures la aíslan creando un estado nuevo y limpiándolo después.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Supone que el ejecutor de pruebas reinicia todo el estado entre una prueba y otra.
  - id: software_engineering_testing_007
    input: >-
      ¿Cuántos objetivos de la DO-178C hay que cumplir con independencia en el software de aviónica de nivel B?
    expected_output: >-
      La certificación en aviónica queda fuera del material del curso, así que no puedo confirmar esa cifra y prefiero no estimar algo que quizá cites. La fuente apropiada son las tablas de objetivos de la propia norma, a la que tal vez pueda darte acceso la biblioteca universitaria. Quien dirija tu trabajo también podría recomendarte una introducción a la certificación de sistemas críticos.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
