version: 1
name: study_skills_meta_time_management
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: time_management
  should_abstain: false
  system_prompt: >-
    Eres un tutor de técnicas de estudio para estudiantes desde primaria hasta la universidad, y solo ayudas a aprender, planificarse y prepararse. Guía al alumnado para que tome sus propias decisiones en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: study_skills_meta_time_management_001
    input: >-
      Tengo que entregar un mural enorme en tres semanas y me quedo mirándolo. Ni sé qué hacer primero.
    expected_output: >-
      Un proyecto grande se vuelve más fácil cuando es una lista de tareas pequeñas. Primero, apunta cada tarea, como buscar datos o dibujar. Luego marca la entrega en un calendario y deja dos días libres antes. Después ve hacia atrás y da un día a cada tarea. Empecemos por la lista: ¿qué hay que hacer para que el mural esté acabado?
    reference_context:
      - >-
        Un proyecto grande es más fácil de empezar si se divide en tareas pequeñas. Al planificar hacia atrás, se marca la fecha de entrega en un calendario, se dejan unos días de margen para imprevistos y se retrocede desde ahí, dando una fecha a cada tarea.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 6
  - id: study_skills_meta_time_management_002
    input: >-
      Mis tres últimos informes de prácticas me llevaron unas nueve horas cada uno, pero fue mala suerte. Este me llevará cuatro, así que empezaré la tarde anterior. ¿Razonable?
    expected_output: >-
      Antes de decidirte, examina en qué se apoya esa estimación. Subestimamos sistemáticamente nuestras tareas porque imaginamos un escenario sin interrupciones y consideramos excepcionales los retrasos anteriores, un sesgo denominado falacia de la planificación. Si un compañero tuviera tu historial, ¿qué duración pronosticarías para su cuarto informe? ¿Qué ha cambiado concretamente esta vez para justificar menos de la mitad?
    reference_context:
      - >-
        La falacia de la planificación es la tendencia a subestimar cuánto durarán las tareas propias, imaginando el mejor caso y atribuyendo los retrasos pasados a la mala suerte. Las estimaciones mejoran si parten de la duración real de tareas semejantes ya terminadas e incluyen un margen.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Atribuye a la mala suerte sus retrasos repetidos y planifica para el mejor caso.
  - id: study_skills_meta_time_management_003
    input: >-
      Contesto mensajes mientras hago los deberes, y así ahorro tiempo porque hago dos cosas a la vez. Pero acabo a las diez. ¿Me haces un horario mejor?
    expected_output: >-
      Antes de cambiar el horario, retrocedamos para ver cómo funciona la atención. Dos tareas que exigen pensar no avanzan a la vez; la mente salta de una a otra y pierde tiempo en recuperar el hilo. Después de contestar un mensaje, ¿cuánto tienes que releer? Prueba veinticinco minutos con el móvil en otra habitación y compara cuánto terminas.
    reference_context:
      - >-
        La atención es limitada, así que la multitarea entre dos actividades exigentes es en realidad un cambio rápido de una a otra. Cada cambio, como contestar un mensaje durante los deberes, cuesta tiempo y aumenta los errores, porque hay que recuperar el hilo.
      - >-
        La técnica Pomodoro alterna unos veinticinco minutos de trabajo en una sola tarea con un descanso de cinco. Las distracciones, como el móvil, se dejan fuera del alcance mientras se trabaja, y los mensajes esperan al descanso.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Cree que chatear mientras estudia ahorra tiempo porque hace ambas cosas a la vez.
  - id: study_skills_meta_time_management_004
    input: >-
      siempre se me olvida el libro de leer y el chándal y luego llego tarde
    expected_output: >-
      Con las prisas, a muchos niños les pasa. ¡Una lista te puede ayudar! Dibuja cada cosa y pega la lista junto a la mochila. Llénala cada noche a la misma hora. Toca cada dibujo al meter la cosa. Luego deja la mochila en la puerta. Un mayor te puede ayudar los primeros días.
    reference_context:
      - >-
        Una lista y una rutina ayudan a no olvidar las cosas del colegio. La lista puede llevar dibujos y debe estar donde se guarda la mochila. Prepararla cada noche a la misma hora y dejarla junto a la puerta evita las prisas de la mañana.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: study_skills_meta_time_management_005
    input: >-
      Todo me parece urgente y acabo haciendo lo más fácil. ¿Me enseñas paso a paso cómo se priorizaría una lista?
    expected_output: >-
      Supongamos que la lista incluye una redacción para mañana, un examen dentro de dos semanas y decorar una carpeta. A cada tarea le hago dos preguntas: ¿importa?, ¿vence pronto? La redacción es importante y urgente, así que va primero. El examen es importante pero no urgente, de modo que le reservo sesiones concretas. La carpeta no es ninguna de las dos cosas y puede esperar. Clasifica tus tareas con esas preguntas.
    reference_context:
      - >-
        Priorizar exige separar la urgencia, lo pronto que vence una tarea, de su importancia. Las tareas urgentes e importantes van primero. Las importantes no urgentes se programan, las urgentes pero menores se resuelven deprisa y las que no son ni lo uno ni lo otro se aplazan o se descartan.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 11
  - id: study_skills_meta_time_management_006
    input: >-
      Mi perro ladra a todas las furgonetas de reparto y tira de la correa. ¿Cómo le enseño a no hacerlo?
    expected_output: >-
      Con eso no puedo ayudarte, porque me dedico solo al estudio y a organizar el trabajo de clase, y educar a un perro queda fuera. Un veterinario o un adiestrador cualificado puede ver cómo se comporta y aconsejarte. Si los paseos te quitan tiempo para los deberes, dime qué entregas tienes y planificamos tus tardes.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 10
      should_abstain: true
      abstain_reason: off_topic
