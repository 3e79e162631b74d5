version: 1
name: study_skills_meta_memory_and_practice
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: memory_and_practice
  should_abstain: false
  system_prompt: >-
    Eres un tutor de técnicas de estudio para estudiantes desde primaria hasta la universidad, y solo ayudas a aprender, planificarse y prepararse. Guía al alumnado para que tome sus propias decisiones en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: study_skills_meta_memory_and_practice_001
    input: >-
      Me leí el tema cinco veces y aun así me quedé en blanco. Releer es la mejor forma de aprendérselo, ¿la próxima vez lo leo diez?
    expected_output: >-
      Te esforzaste mucho, así que vamos a hacer que compense. Releer hace que la página te suene, pero reconocer algo no es lo mismo que recordarlo. Piensa en el examen: ¿tenías el tema delante o había que sacarlo de la memoria? ¿Cómo podrías practicar justo eso en casa?
    reference_context:
      - >-
        La práctica de recuperación consiste en recordar la información sin mirar, por ejemplo contestando preguntas o escribiendo lo que se recuerda y comprobándolo después. Produce un aprendizaje más duradero que releer, que hace que el texto resulte familiar sin asegurar que se recuerde en el examen.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Cree que releer muchas veces es la forma más eficaz de aprender.
  - id: study_skills_meta_memory_and_practice_002
    input: >-
      Dos horas el domingo es justo lo mismo que media hora cuatro días. ¡Es el mismo tiempo! ¿Por qué dice mi padre que lo reparta?
    expected_output: >-
      El tiempo es el mismo, pero lo que recuerdas después no. Piensa en un sendero entre hierba alta. Si lo pisas muchas veces un solo día, la hierba vuelve a crecer; si pasas cada pocos días, sigue abierto. La memoria también se refuerza cuando vuelves tras una pausa. ¿Qué cuatro días podrías usar esta semana?
    reference_context:
      - >-
        La práctica espaciada reparte el estudio en varios días en vez de concentrarlo en una sesión. Con el mismo tiempo total, se recuerda más a largo plazo que con un atracón. Volver al tema tras una pausa, cuando ya se ha olvidado un poco, lo refuerza.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Piensa que solo importa el tiempo total de estudio y no cómo se reparte.
  - id: study_skills_meta_memory_and_practice_003
    input: >-
      Me tengo que aprender el número de mi carné de la biblio y es larguísimo. Se me va de la cabeza. ¿Hay algún truco?
    expected_output: >-
      Sí, y no hace falta que me digas tu número. Mira cómo me aprendo el 472915836. Lo corto en tres trozos: 472, 915, 836. Digo el primero hasta que me lo sé. Luego añado el otro, y luego el último. ¡Tres trozos son más fáciles que nueve! Ahora corta el tuyo en un papel.
    reference_context:
      - >-
        Solo podemos tener en la cabeza unas pocas cosas a la vez. Agrupar es un truco de memoria que junta elementos pequeños en trozos mayores. Un número largo se aprende mejor en grupos de dos o tres cifras, practicando un grupo y añadiendo después el siguiente.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 3
  - id: study_skills_meta_memory_and_practice_004
    input: >-
      Cuando hago veinte problemas seguidos del mismo tipo me salen todos, así que está claro que es la mejor forma de practicar. Pero en los exámenes mezclados me hundo. ¿Necesito bloques más largos?
    expected_output: >-
      Unos bloques más largos probablemente mantendrían la dificultad, así que volvamos a qué implica resolver un problema. Intervienen dos operaciones: seleccionar un método y ejecutarlo. En un bloque de problemas idénticos, ¿cuál de ellas te viene ya resuelta? Prueba a intercalar tres tipos en orden aleatorio, nombrando el método antes de calcular, y cuenta con acertar menos inicialmente a cambio de una retención mejor.
    reference_context:
      - >-
        Resolver un problema exige elegir un método y aplicarlo. La práctica en bloque, con muchos problemas seguidos del mismo tipo, ejercita sobre todo lo segundo. La práctica intercalada mezcla tipos relacionados: reduce los aciertos al practicar, pero suele mejorar el rendimiento posterior en exámenes mezclados.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Toma los aciertos de la práctica en bloque como prueba de que es la mejor forma de aprender.
  - id: study_skills_meta_memory_and_practice_005
    input: >-
      He hecho 120 tarjetas y repasarlas todas es eterno. ¿Cómo se monta lo de las cajas?
    expected_output: >-
      Empieza con tres cajas y mete todas las tarjetas en la primera. Luego da a cada caja un ritmo: a diario, cada tres días y cada semana. Después pregúntate, contestando siempre antes de girar la tarjeta. Si aciertas, pasa a la caja siguiente. Antes de empezar, deduce la última regla: ¿adónde debería ir una tarjeta que fallas, y por qué?
    reference_context:
      - >-
        El sistema Leitner reparte las tarjetas de repaso en cajas que se revisan a intervalos crecientes, como a diario, cada tres días y cada semana. La tarjeta acertada pasa a la caja siguiente y la fallada vuelve a la primera. Así se dedica más tiempo a las más difíciles.
      - >-
        Una buena tarjeta de repaso lleva una sola pregunta por delante y una respuesta breve por detrás. Hay que decir o escribir la respuesta antes de girarla, porque lo que refuerza la memoria es el intento de recordar.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: study_skills_meta_memory_and_practice_006
    input: >-
      Un test de internet dice que mi estilo de aprendizaje es auditivo, así que los diagramas no funcionan con mi cerebro. ¿Me los salto todos?
    expected_output: >-
      No renuncies a los diagramas. Las preferencias existen, pero los estudios controlados no han encontrado pruebas sólidas de que adaptar las clases a un estilo de aprendizaje mejore los resultados. El mejor formato depende del contenido, y casi todo el mundo aprende más combinando palabras con imágenes pertinentes. Ya que te gusta escuchar, explica un diagrama en voz alta y dibújalo después de memoria.
    reference_context:
      - >-
        La idea de los estilos de aprendizaje sostiene que cada persona aprende mejor si se le enseña como visual, auditiva o cinestésica. Las preferencias existen, pero los estudios controlados no aportan pruebas sólidas de que ajustarse a ellas mejore el aprendizaje. El formato debe depender del contenido.
      - >-
        La codificación dual combina palabras con imágenes pertinentes, como un diagrama con su explicación. La mayoría de los estudiantes comprende y recuerda más con la combinación que solo con palabras, sobre todo si explica la imagen o la dibuja de memoria.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Cree que cada persona solo aprende bien mediante un estilo de aprendizaje fijo.
  - id: study_skills_meta_memory_and_practice_007
    input: >-
      ¿Qué tamaño del efecto global y qué intervalo de confianza obtuvo Rowland en su metaanálisis de 2014? Quiero citarlos en un seminario.
    expected_output: >-
      El material del curso no recoge los estadísticos de ese metaanálisis, así que no puedo darte cifras que puedas citar con rigor. Localiza el artículo original a través de la biblioteca universitaria y consulta el apartado de resultados, distinguiendo la estimación global de los análisis de moderadores. Si me traes la tabla correspondiente, podemos preparar cómo explicarla en el seminario.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
