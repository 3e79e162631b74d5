version: 1
name: study_skills_meta_metacognition
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: metacognition
  should_abstain: false
  system_prompt: >-
    Eres un tutor de técnicas de estudio para estudiantes desde primaria hasta la universidad, y solo ayudas a aprender, planificarse y prepararse. Guía al alumnado para que tome sus propias decisiones en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: study_skills_meta_metacognition_001
    input: >-
      Cuando veo los vídeos con las soluciones entiendo todos los pasos, así que seguro que sé hacerlo. No hace falta que haga los ejercicios, ¿no?
    expected_output: >-
      Seguir los pasos de otra persona es un buen comienzo, pero puede parecer dominio cuando las decisiones difíciles ya venían tomadas. En el vídeo, ¿quién elige qué hacer a continuación, y quién lo elegirá en el examen? Piensa un experimento de cinco minutos, con el botón de pausa y un folio en blanco, que muestre si sabes hacerlo sin ayuda. ¿Qué resultado te convencería?
    reference_context:
      - >-
        La ilusión de competencia es la sensación de saber hacer algo después de ver una solución clara. Seguir los pasos es más fácil que elegirlos. La comprensión se comprueba parando para predecir el paso siguiente o resolviendo un ejercicio parecido sin ayuda.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 9
      student_misconception: >-
        Confunde entender una solución ya hecha con ser capaz de producirla.
  - id: study_skills_meta_metacognition_002
    input: >-
      Cuando fallo una, la borro y copio la respuesta buena, y ya está arreglado. Pero sigo fallando las del mismo tipo.
    expected_output: >-
      Copiar arregla la hoja, pero no lo que causó el error. Volvamos un paso atrás, a antes de borrar nada. Guarda una respuesta fallada y busca el primer sitio donde se torció. ¿Leíste mal, te despistaste o no sabías cómo hacerlo? Cuando lo sepas, repite esa pregunta con la solución tapada.
    reference_context:
      - >-
        Aprender de los errores es buscar su causa, no solo copiar la respuesta correcta. Un fallo puede venir de leer mal la pregunta, de un despiste o de no conocer el método. Tras encontrar el primer paso equivocado, conviene repetir el ejercicio sin mirar.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 5
      student_misconception: >-
        Cree que basta con copiar la respuesta correcta para aprender de un error.
  - id: study_skills_meta_metacognition_003
    input: >-
      La seño me dice «¿qué es lo que no entiendes?» y yo le digo que todo. No sé qué decirle.
    expected_output: >-
      A veces cuesta ver dónde está el atasco, así que vamos a buscarlo. Primero, pon el dedo al principio de la tarea. Avanza y marca cada parte que entiendes. Para en la primera que veas borrosa. Luego dile: «Esto lo entiendo, pero aquí me atasco». Pruébalo ahora en tu hoja. ¿Dónde se para tu dedo?
    reference_context:
      - >-
        Pedir ayuda funciona mejor cuando se puede señalar dónde está el atasco. Recorrer la tarea parte por parte descubre la primera que no se entiende. Una pregunta útil le dice al maestro qué está ya claro y dónde empieza la dificultad.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 3
  - id: study_skills_meta_metacognition_004
    input: >-
      Mis predicciones sobre mis propias notas no dan una. ¿Hay alguna forma concreta de medir mi calibración?
    expected_output: >-
      Registra una estimación de confianza para cada respuesta de práctica antes de corregirla. Supongamos que asignas un 90 % de confianza a veinte respuestas y doce resultan correctas. Tu acierto es 12/20, un 60 %, lo que indica un exceso de confianza de 30 puntos porcentuales en esa categoría. Repetir el cálculo por temas identifica dónde es menos fiable la certeza subjetiva. Recoge una muestra comparable en tu próxima sesión y prioriza los errores cometidos con seguridad.
    reference_context:
      - >-
        La calibración es la concordancia entre la confianza de un estudiante y su rendimiento real. Se mide anotando la confianza antes de corregir y comparándola con el porcentaje de aciertos. Una confianza superior al acierto indica exceso de confianza, que lleva a abandonar prematuramente el estudio de un tema.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 15
  - id: study_skills_meta_metacognition_005
    input: >-
      Me ponen un montón de comentarios en los trabajos corregidos, pero miro la nota y los meto en la carpeta. ¿Qué se supone que tengo que hacer con ellos?
    expected_output: >-
      Conviértelos en acciones para el siguiente trabajo. Reúne los tres últimos, lee los comentarios en conjunto e identifica uno o dos que se repitan. Reformula cada uno como una instrucción comprobable, de manera que «poco desarrollado» se transforme en «añadir un ejemplo tras cada afirmación». Practica revisando un párrafo y consulta a tu profesor cualquier comentario que no sepas traducir en una acción.
    reference_context:
      - >-
        Los comentarios del profesor solo mejoran el aprendizaje si el estudiante actúa a partir de ellos. Comparar varios trabajos corregidos revela debilidades recurrentes. Cada una puede convertirse en una acción concreta y comprobable, ensayarse en un fragmento y aplicarse a la tarea siguiente; lo que no se entienda debe preguntarse.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: study_skills_meta_metacognition_006
    input: >-
      Nuestra tutora no para de hablar de la metacognición. ¿Qué es, dicho en normal?
    expected_output: >-
      Es darte cuenta de cómo aprendes y dirigirlo, un poco como el navegador en un viaje. El navegador planea la ruta, comprueba por dónde vas y busca otro camino si te pierdes. Tú puedes hacer lo mismo: planear cómo abordar una tarea, comprobar si la entiendes y mirar al final qué funcionó. ¿Cuál de esas tres cosas te sueles saltar?
    reference_context:
      - >-
        La metacognición es la conciencia y el control del propio pensamiento y aprendizaje. Incluye planificar cómo abordar una tarea, supervisar la comprensión mientras se trabaja, cambiar de estrategia si hace falta y evaluar después qué ha funcionado.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 7
