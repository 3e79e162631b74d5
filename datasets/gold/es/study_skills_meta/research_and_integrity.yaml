version: 1
name: study_skills_meta_research_and_integrity
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: research_and_integrity
  should_abstain: false
  system_prompt: >-
    Eres un tutor de técnicas de estudio para estudiantes desde primaria hasta la universidad, y solo ayudas a aprender, planificarse y prepararse. Guía al alumnado para que tome sus propias decisiones en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: study_skills_meta_research_and_integrity_001
    input: >-
      Esta web dice que el chocolate te hace más listo. Era el primer resultado, así que tiene que ser fiable. Además tiene tienda, que viene muy bien.
    expected_output: >-
      Salir la primera no demuestra que una página acierte, porque arriba puede haber anuncios o webs que solo son populares. Ya has visto una buena pista en esa tienda. ¿Qué vende, y quién gana si los lectores se lo creen? Si abrieras otra pestaña, ¿qué podrías buscar para ver si opina igual quien no vende nada?
    reference_context:
      - >-
        Aparecer arriba en los resultados de búsqueda no demuestra que una web sea fiable; puede deberse a la publicidad o a la popularidad. Para evaluar una fuente, hay que preguntar quién la hace, qué gana y qué pruebas da. La lectura lateral consiste en abrir otras pestañas para ver qué dicen fuentes independientes.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Cree que el primer resultado de una búsqueda tiene que ser fiable.
  - id: study_skills_meta_research_and_integrity_002
    input: >-
      Un chatbot me ha dado cinco referencias con autores, años y páginas, así que obviamente son reales. En la biblioteca no encuentran tres. ¿Puedo ponerlas igualmente?
    expected_output: >-
      No las incluyas, y volvamos a cómo se produjeron esas referencias. Un modelo de lenguaje genera texto verosímil, de modo que la precisión de los detalles no garantiza que la publicación exista. Incluir una referencia, en cambio, afirma que consultaste la fuente y que respalda lo que dices. ¿Puedes afirmarlo honestamente de alguna de las cinco? Lee las dos localizadas, busca alternativas en una base de datos académica y consulta las normas de tu asignatura sobre declarar el uso de IA.
    reference_context:
      - >-
        Los chatbots basados en modelos de lenguaje generan texto verosímil y pueden inventar referencias con autores, fechas y páginas. Toda referencia sugerida debe localizarse en un catálogo de biblioteca o una base de datos académica. Cada asignatura fija sus normas sobre el uso de la IA y su declaración.
      - >-
        Incluir una fuente en un trabajo académico afirma que el autor la ha consultado y que respalda la afirmación correspondiente. Poner referencias inventadas o no leídas engaña al lector y puede constituir fraude académico.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Supone que una referencia detallada generada por un chatbot tiene que existir.
  - id: study_skills_meta_research_and_integrity_003
    input: >-
      He escrito «necesito cosas de animales para mi trabajo por favor» y no me sale nada útil. ¿Cómo se busca?
    expected_output: >-
      Mira cómo buscaría yo. Empiezo con una pregunta clara: ¿qué comen las nutrias en invierno? Saco las palabras clave: nutrias, comen, invierno. Escribo solo esas. Si no sale nada bueno, cambio una por otra parecida, como «dieta» en vez de «comen». Ahora escribe una pregunta sobre tu animal y rodea sus palabras clave.
    reference_context:
      - >-
        Una buena búsqueda parte de una pregunta clara. Las palabras clave son las más importantes de esa pregunta, y escribirlas da resultados más útiles que una petición vaga. Si la búsqueda falla, se prueba una palabra de significado parecido o se añade otra más exacta.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 5
  - id: study_skills_meta_research_and_integrity_004
    input: >-
      Mi amiga quiere que le pase mi trabajo terminado para entregar las mismas respuestas. Lo he hecho yo, así que yo no estaría haciendo nada malo, ¿no?
    expected_output: >-
      Facilitar un trabajo sabiendo que van a copiarlo suele considerarse una colaboración indebida, así que podrían sancionar a ambas partes aunque lo hayas escrito tú. Además, ella perdería la práctica que necesita. Puedes ayudarla de otra manera: explícale el método, resolved un ejemplo distinto y deja que redacte sus respuestas. Prueba a decirle: «No te lo paso, pero enséñame dónde te atascas».
    reference_context:
      - >-
        La colaboración indebida es la cooperación no autorizada en un trabajo individual, y suele incluir dejar copiar a sabiendas. Pueden ser sancionados los dos estudiantes. La colaboración legítima consiste en explicar métodos o practicar otros ejemplos, tras lo cual cada uno redacta sus propias respuestas.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Cree que solo actúa mal quien copia.
  - id: study_skills_meta_research_and_integrity_005
    input: >-
      Mi tema de TFG es «redes sociales y educación» y mi tutor dice que todavía no es una pregunta de investigación. ¿Cómo lo acoto?
    expected_output: >-
      Acótalo mediante decisiones sucesivas. Primero, especifica una población y un contexto a los que tengas acceso realista. Segundo, aísla una práctica concreta y un resultado observable. Tercero, formula su relación como pregunta abierta y evalúa su viabilidad considerando el calendario, los datos disponibles y los requisitos de aprobación ética. Comienza por la decisión inicial: ¿la experiencia de quiénes podrías investigar efectivamente este cuatrimestre?
    reference_context:
      - >-
        Una pregunta de investigación acota un tema amplio especificando una población, un contexto, un fenómeno y un resultado observable. Debe poder investigarse y ser viable con el tiempo, el acceso a los datos y la aprobación ética que requiera el proyecto.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: study_skills_meta_research_and_integrity_006
    input: >-
      ¿Mi universidad está suscrita a Scopus, y cuántos préstamos interbibliotecarios puedo pedir al año?
    expected_output: >-
      No tengo información sobre las suscripciones ni los límites de préstamo de tu universidad, así que no puedo responder a ninguna de las dos preguntas. La web de la biblioteca normalmente ofrece un directorio alfabético de bases de datos, y el personal puede confirmarte las condiciones y las posibles tarifas. Cuando conozcas los recursos disponibles, podemos elaborar una estrategia de búsqueda para tu tema.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
