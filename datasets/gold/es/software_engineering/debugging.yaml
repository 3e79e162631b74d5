version: 1
name: software_engineering_debugging
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: software_engineering
  subdomain: debugging
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ingeniería del software para estudiantes desde los talleres escolares de programación hasta la universidad y solo ayudas a construir, probar y mantener software. Guía el razonamiento del estudiante en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: software_engineering_debugging_001
    input: >-
      La seño dice que mi programa tiene un bug, y que eso es bicho en inglés. ¿Hay un bicho dentro de la tableta? No me gustan.
    expected_output: >-
      ¡No, ahí no hay ningún bicho! Un bug es solo un fallo en el programa. Es como una pieza mal puesta en una torre. La buscas y la cambias. Le pasa a todo el mundo. Señala tus bloques uno a uno. Di qué hace cada uno. ¿Cuál no hace lo que tú querías?
    reference_context:
      - >-
        En programación, un bug es un fallo en el código que hace que el programa se porte mal; no es un bicho. Todos los programadores cometen fallos. Buscarlos y arreglarlos se llama depurar, y se puede empezar leyendo los bloques en voz alta de uno en uno.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Piensa que un bug de un programa es un insecto de verdad.
  - id: software_engineering_debugging_002
    input: |-
      Me ha salido un montón de texto rojo que da miedo. ¿Cómo se lee esto?
      File "juego.py", line 12, in <module>
          print(putnos)
      NameError: name 'putnos' is not defined
    expected_output: >-
      Es la traza del error, y se lee mejor desde abajo. La última línea dice qué ha fallado: NameError significa que Python ha visto un nombre que no conoce. Las de arriba dicen dónde: en la línea 12 de juego.py, en print(putnos). Compara ese nombre, letra por letra, con la variable que creaste antes. La próxima vez que veas texto rojo, pregúntate lo mismo: primero qué y luego dónde.
    reference_context:
      - >-
        La traza de un error de Python se lee mejor desde abajo. La última línea da el tipo de error y un mensaje, y las anteriores indican el archivo, el número de línea y el código. NameError significa que un nombre no está definido, a menudo por estar mal escrito.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: software_engineering_debugging_003
    input: >-
      No sale ningún mensaje de error, así que mi código está bien. Pero dice que la media de 4 y 8 es 8. He escrito 4 + 8 / 2.
    expected_output: >-
      Que no haya mensaje solo significa que el ordenador ha podido seguir tu código. La cuenta aún puede estar mal, y eso se llama error lógico. Volvamos a la jerarquía de las operaciones de mates. La división se hace antes que la suma. Entonces, ¿qué número se divide entre dos en tu línea? ¿Cómo harías que la suma fuera primero?
    reference_context:
      - >-
        Un error lógico es un fallo que deja que el programa se ejecute sin mensajes de error, pero da un resultado incorrecto. Se descubre comparando la salida con una respuesta calculada a mano, porque el ordenador no sabe qué pretendía el programador.
      - >-
        Los lenguajes como Python siguen la jerarquía habitual de las operaciones: primero los paréntesis, luego multiplicaciones y divisiones, y después sumas y restas. Para hallar una media hay que calcular toda la suma antes de dividir.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Cree que un código sin mensajes de error tiene que ser correcto.
  - id: software_engineering_debugging_004
    input: >-
      El salto no me iba y he cambiado cinco cosas a la vez, porque así es más rápido. Ahora falla de otra manera.
    expected_output: >-
      Parece más rápido, pero ahora tienes cinco sospechosos. Piensa en un experimento de ciencias: cambias una cosa y dejas igual las demás. ¿Puede que un cambio arreglara el salto y otro lo estropeara? ¿Cómo lo sabrías? Si deshicieras los cinco, ¿qué harías entre un cambio y el siguiente?
    reference_context:
      - >-
        Depurar bien se parece a un experimento de ciencias. Se supone una causa, se cambia una sola cosa, se ejecuta el programa y se deshace el cambio si no ha servido. Cambiar muchas cosas a la vez oculta cuál importaba y puede añadir fallos nuevos.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Piensa que cambiar muchas cosas a la vez es la forma más rápida de arreglar un fallo.
  - id: software_engineering_debugging_005
    input: >-
      Llevo unos treinta print y sigo sin ver dónde se estropea el total. ¿Cómo empiezo a usar el depurador?
    expected_output: >-
      Empieza con una entrada pequeña cuyo total puedas calcular a mano. Coloca un punto de interrupción en la primera línea del interior del bucle y lanza el programa en modo depuración para que se detenga ahí. Ahora avanza línea a línea con la ejecución paso a paso, mirando el panel de variables. Antes de cada paso, predice el total. ¿En qué línea deja de coincidir el valor real con tu predicción?
    reference_context:
      - >-
        Un depurador detiene el programa en una línea elegida, llamada punto de interrupción, y muestra las variables sin necesidad de print. La ejecución paso a paso avanza línea a línea. Comparar cada valor con una predicción, con una entrada pequeña, revela dónde empieza el fallo.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: software_engineering_debugging_006
    input: >-
      El otro equipo ha cerrado mi informe de error, «la app no va», como «no se puede reproducir». ¿Qué esperaban que pusiera?
    expected_output: >-
      Necesitan detalles suficientes para ver el fallo en su propio dispositivo. Pon un título concreto, los pasos numerados desde que abres la aplicación, el resultado que esperabas y el que obtuviste. Añade la versión, tu dispositivo y el texto exacto de cualquier mensaje de error. Antes de reabrir el informe, sigue tus propios pasos una vez para comprobar que provocan el problema.
    reference_context:
      - >-
        Un buen informe de error permite que otra persona reproduzca el fallo. Contiene un título concreto, pasos numerados, el resultado esperado y el obtenido, además de la versión del programa, el dispositivo o sistema usado y el texto exacto de los mensajes de error.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
  - id: software_engineering_debugging_007
    input: >-
      He arreglado el fallo de mi función de guardar envolviéndolo todo en try / except: pass. Ya no hay excepciones, ¿problema resuelto?
    expected_output: >-
      El síntoma ha desaparecido, pero plantéate si también la causa. Cuando se produce una excepción, Python abandona el resto del bloque try, y tu manejador descarta después la evidencia. Supón que el disco está lleno: ¿qué cree el usuario que ha ocurrido con su documento y cuándo descubrirá lo contrario? ¿Qué excepción concreta aparecía originalmente y cuál sería una respuesta útil ante ella?
    reference_context:
      - >-
        Cuando se lanza una excepción en un bloque try, el resto del bloque se omite. Un except genérico con pass oculta el fallo sin eliminar su causa y puede provocar pérdidas silenciosas de datos. Un buen manejador captura excepciones concretas y se recupera, registra el error o informa al usuario.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Equipara silenciar una excepción con corregir su causa.
