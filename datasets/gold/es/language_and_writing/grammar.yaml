version: 1
name: language_and_writing_grammar
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: language_and_writing
  subdomain: grammar
  should_abstain: false
  system_prompt: >-
    Eres un tutor de lengua y expresión escrita para estudiantes desde primaria hasta la universidad, y solo ayudas con esa materia. Guía al alumnado para que mejore su propio trabajo en lugar de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: language_and_writing_grammar_001
    input: >-
      En «El gato duerme» no hay verbo porque el gato ni se mueve. ¿Puedo dejar esa en blanco?
    expected_output: >-
      ¡Es verdad que el gato está muy quieto! Pero un verbo no siempre es moverse. Mira este truco: el verbo cambia si cambia el tiempo. Di tu frase otra vez, pero empieza por «Ayer». ¿Qué palabra has tenido que cambiar? ¿Qué te dice eso de ella?
    reference_context:
      - >-
        Un verbo es una palabra que dice qué hace alguien o en qué estado se encuentra. Muchos verbos, como pensar, descansar y ser, no indican movimiento. Para encontrar el verbo de una oración, se pasa de hoy a ayer: el verbo es la palabra que cambia de forma.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Cree que solo son verbos las palabras que indican movimiento.
  - id: language_and_writing_grammar_002
    input: >-
      La profe me ha tachado «La caja de lápices están en la mesa». ¡Pero lápices es plural, así que tiene que ser están!
    expected_output: >-
      Lápices es plural, pero el verbo concuerda con el núcleo del sujeto, no con el nombre más cercano. Volvamos a cómo se busca ese núcleo. Tapa «de lápices», que solo explica qué clase de caja es, y lee lo que queda. ¿Ese nombre está en singular o en plural, y qué forma del verbo pide?
    reference_context:
      - >-
        La concordancia entre sujeto y verbo exige que un sujeto singular lleve el verbo en singular (está) y uno plural, en plural (están). El verbo concuerda con el núcleo del sujeto. Un complemento del nombre, como en «la puerta de los establos», no cambia su número.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Hace concordar el verbo con el nombre más cercano y no con el núcleo del sujeto.
  - id: language_and_writing_grammar_003
    input: >-
      He puesto «se ha rompido mi vaso». Siempre se pone ido, como en comido y bebido.
    expected_output: >-
      Has visto una buena regla, pero no vale para todos los verbos. Piensa en un cole donde casi todos van con la misma bata. ¡Unos pocos llevan su propia ropa! Comer y beber se ponen «ido». Romper va a su aire: «roto». Di ahora tu frase con esa palabra.
    reference_context:
      - >-
        Los verbos regulares forman el participio con -ado o -ido: saltado, comido, bebido. Los verbos irregulares tienen formas propias, que hay que aprender una a una. El participio de romper es roto, el de escribir es escrito y el de ver es visto.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Aplica la terminación regular del participio también a los verbos irregulares.
  - id: language_and_writing_grammar_004
    input: >-
      ¿Cómo distingo el complemento directo del indirecto en «Marta dio las llaves a su hermano»? Siempre acabo poniéndolo a boleo.
    expected_output: >-
      Con tres pasos dejarás de adivinar. Primero, localiza el verbo y el sujeto que realiza la acción. Segundo, busca qué parte se puede sustituir por lo, la, los o las, porque ese es el complemento directo. Tercero, piensa quién recibe lo entregado y comprueba si admite le o les. Prueba los dos primeros pasos y dime qué te sale.
    reference_context:
      - >-
        El complemento directo nombra aquello sobre lo que recae la acción del verbo y se sustituye por lo, la, los o las. El complemento indirecto nombra al destinatario y se sustituye por le o les: «Envié una postal a Leo» da «La envié a Leo» y «Le envié una postal».
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 8
  - id: language_and_writing_grammar_005
    input: >-
      ¿Me enseñas un ejemplo de pasar de estilo directo a estilo indirecto? Parece que hay que cambiar mil cosas a la vez.
    expected_output: >-
      Partimos de algo que Ana dijo la semana pasada: «Hoy estoy cansada». Quitamos las comillas e introducimos la oración con «que». Cambiamos la persona y llevamos el presente al imperfecto, de modo que «estoy» pasa a «estaba». Por último, ajustamos la expresión temporal: Ana dijo que aquel día estaba cansada. Aplica los mismos cambios a las palabras de Tomás: «Vivo aquí».
    reference_context:
      - >-
        El estilo indirecto reproduce las palabras de alguien sin comillas, normalmente en una oración introducida por que. La persona gramatical se adapta al nuevo hablante. Tras un verbo de habla en pasado, el presente suele convertirse en pretérito imperfecto.
      - >-
        Las palabras de tiempo y lugar dependen de cuándo y dónde se dicen. Si el estilo directo se cuenta otro día o en otro sitio, hoy pasa a ser aquel día, mañana pasa a ser al día siguiente y aquí pasa a ser allí.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: language_and_writing_grammar_006
    input: >-
      «Si tendría más tiempo, viajaría». Las dos partes son imaginarias, así que las dos van en condicional, ¿no? Es solo para confirmar.
    expected_output: >-
      Solo la consecuencia va en condicional, aunque tienes razón en que ambas situaciones son imaginarias. En el español estándar, la condición expresa la irrealidad mediante el imperfecto de subjuntivo: «Si tuviera más tiempo, viajaría». Esa forma plantea una hipótesis sobre el presente, no un hecho anterior. Revisa con este criterio las demás condicionales de tu borrador.
    reference_context:
      - >-
        Una oración condicional hipotética describe una situación imaginaria presente o futura. En el español estándar, la condición con si lleva imperfecto de subjuntivo, que marca irrealidad y no tiempo pasado, y la consecuencia va en condicional: «Si lo supiera, nos lo diría».
    metadata:
      split: train
      strategy: direct
      target_grade_level: 11
      student_misconception: >-
        Usa la forma verbal de la consecuencia también en la condición.
  - id: language_and_writing_grammar_007
    input: >-
      El profesor de Sintaxis dice que «hombres y mujeres mayores» es estructuralmente ambiguo. Aquí ninguna palabra tiene dos sentidos, ¿de dónde sale entonces la ambigüedad?
    expected_output: >-
      Descartada la ambigüedad léxica, considera la estructura de constituyentes: una misma secuencia lineal puede corresponder a agrupaciones jerárquicas diferentes. Un adjetivo puede modificar a un único sustantivo o a una coordinación completa. ¿Cuántos encorchetamientos admite este sintagma, y en cuál de ellos podría pertenecer al grupo descrito un hombre de veinte años?
    reference_context:
      - >-
        La ambigüedad estructural surge cuando una secuencia de palabras admite más de una estructura de constituyentes; la léxica procede de una palabra con varios significados. En una coordinación, un adjetivo puede modificar solo al sustantivo contiguo o a todo el sintagma. Los corchetes o los diagramas arbóreos muestran cada lectura.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 14
