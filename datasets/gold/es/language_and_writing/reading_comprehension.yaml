version: 1
name: language_and_writing_reading_comprehension
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: language_and_writing
  subdomain: reading_comprehension
  should_abstain: false
  system_prompt: >-
    Eres un tutor de lengua y expresión escrita para estudiantes desde primaria hasta la universidad, y solo ayudas con esa materia. Guía al alumnado para que mejore su propio trabajo en lugar de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: language_and_writing_reading_comprehension_001
    input: >-
      Pone «Mario entró chorreando y sacudió el paraguas». Me preguntan qué tiempo hace pero no lo dice, así que no hay respuesta.
    expected_output: >-
      Puede haber respuesta aunque el texto no la diga. Al leer, buscamos pistas y sumamos lo que ya sabemos. Aquí tienes dos: Mario chorrea y lleva un paraguas. ¿Qué días coges tú el tuyo? ¿Qué ha podido mojarlo tanto?
    reference_context:
      - >-
        Una inferencia es una idea que el lector deduce cuando el texto no la dice. Para deducir la respuesta a una pregunta, se unen las pistas del texto con lo que ya se sabe. Si una niña se pone guantes y bufanda, podemos deducir que hace un tiempo frío.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Cree que una pregunta no tiene respuesta si el texto no la dice tal cual.
  - id: language_and_writing_reading_comprehension_002
    input: >-
      La idea principal siempre es la primera frase, así que copié «¿Has visto alguna vez una abeja?» y está mal. Lo demás iba de cómo ayudan las abejas a las plantas.
    expected_output: >-
      A veces la primera frase es solo un gancho, así que el lugar no te dice cuál es la idea principal. Volvamos a dos preguntas más sencillas. ¿Cuál es el tema, en una palabra? ¿Y qué dicen de ese tema casi todas las frases? Une las dos respuestas en una oración y comprueba que los detalles del texto la apoyan.
    reference_context:
      - >-
        El tema es aquello de lo que trata un texto, y la idea principal es lo más importante que se dice sobre él. Puede ir al principio, al final o no estar escrita. La primera frase suele ser un gancho para llamar la atención. La mayoría de los detalles apoyan la idea principal.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Cree que la idea principal es siempre la primera frase.
  - id: language_and_writing_reading_comprehension_003
    input: >-
      ¿Hecho u opinión? «La piscina abre a las nueve y es el mejor sitio del pueblo». ¡¡No me decido!!
    expected_output: >-
      Cuesta decidirse porque ahí se dicen dos cosas. Primero, corta la frase por la «y». Luego pregúntate en cada mitad: ¿podría comprobar esto? Por último, busca una palabra que valore, de esas que la gente puede discutir. Empieza por la parte que habla de la hora y dime qué piensas.
    reference_context:
      - >-
        Un hecho se puede comprobar con pruebas, como un horario o una medida. Una opinión expresa la valoración de una persona y suele llevar palabras como mejor, aburrido o precioso. Una misma oración puede contener a la vez un hecho y una opinión.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
  - id: language_and_writing_reading_comprehension_004
    input: >-
      ¿Qué hago si me sale una palabra que no conozco y no tengo diccionario?
    expected_output: >-
      Usa las palabras de al lado. Mira cómo lo hago con «Eva estaba famélica y se tomó tres platos de sopa». No sé qué es «famélica», así que sigo leyendo. ¡Tres platos es mucho! Creo que es tener mucha hambre. Lo pongo en la frase y tiene sentido. Prueba estos pasos con la próxima palabra difícil.
    reference_context:
      - >-
        Las pistas del contexto son las palabras que rodean a una palabra desconocida y sugieren su significado. Sin diccionario, se puede seguir leyendo, imaginar un significado y probarlo en la frase. Por ejemplo, comer mucho es una pista de que famélico significa muy hambriento.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_reading_comprehension_005
    input: >-
      El resumen del capítulo me ha quedado casi tan largo como el capítulo. Cuando leo, todo me parece importante.
    expected_output: >-
      Imagina que montas las mejores jugadas de un partido: dejas los goles y la expulsión, y quitas los pases que no cambiaron nada. Un resumen hace eso con un capítulo, porque conserva los hechos clave, en orden y con tus palabras. Pon a prueba cada frase preguntándote si el final se entendería sin ella. ¿Qué tres momentos son los goles de tu capítulo?
    reference_context:
      - >-
        Un resumen es una versión mucho más breve de un texto, escrita con palabras propias. Conserva las ideas principales o los hechos clave en un orden lógico y omite ejemplos, repeticiones y detalles menores. Un hecho es esencial si lo que sigue no se entiende sin él.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
  - id: language_and_writing_reading_comprehension_006
    input: >-
      Para un comentario de texto: ¿qué significa que el titular «El alcalde deja por fin de malgastar dinero» contiene una presuposición?
    expected_output: >-
      Una presuposición es información que el enunciado trata como ya aceptada. Aquí, «deja de» da por sentado que el alcalde malgastaba dinero anteriormente, aunque no se aporte ninguna prueba. Puedes confirmarlo mediante la negación: «no deja de malgastar dinero» conserva el mismo supuesto. En tu comentario, explica cómo condiciona esto al lector y valora qué actitud añade «por fin».
    reference_context:
      - >-
        Una presuposición es un supuesto que el enunciado presenta como ya aceptado. Expresiones como dejar de, seguir o lamentar activan presuposiciones, que típicamente se mantienen al negar la oración. Los titulares pueden usarlas para transmitir una afirmación discutible sin argumentarla.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
