version: 1
name: language_and_writing_vocabulary
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: language_and_writing
  subdomain: vocabulary
  should_abstain: false
  system_prompt: >-
    Eres un tutor de lengua y expresión escrita para estudiantes desde primaria hasta la universidad, y solo ayudas con esa materia. Guía al alumnado para que mejore su propio trabajo en lugar de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: language_and_writing_vocabulary_001
    input: >-
      ¿Qué quiere decir irrompible? Es muy larga y me atasco.
    expected_output: >-
      Las palabras largas son más fáciles a trozos. Primero, busca en el medio un trozo de un verbo que conoces. Luego mira el final: «ible» dice que algo se puede hacer. Por último, mira el principio: «ir» aquí quiere decir no. Junta los tres trozos. ¿Cómo sería un vaso irrompible?
    reference_context:
      - >-
        Muchas palabras largas se forman con una raíz, un prefijo delante y un sufijo detrás. El prefijo in-, que se escribe ir- cuando la raíz empieza por r, significa no; los sufijos -able e -ible indican que algo se puede hacer. Al dividir la palabra se ve su significado: lo irrepetible no se puede repetir.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 4
  - id: language_and_writing_vocabulary_002
    input: >-
      El diccionario da terca y tenaz como sinónimos, así que da igual cuál use. Voy a poner «gracias por ser tan terca» en la tarjeta de mi entrenadora.
    expected_output: >-
      Dos sinónimos pueden compartir el significado básico y transmitir sensaciones distintas, así que no siempre da igual. Las dos palabras describen a alguien que no se rinde. Imagina que te dicen cada una a ti: ¿cuál te sonaría a elogio y cuál a queja? ¿Cómo quieres que se sienta tu entrenadora al abrir la tarjeta?
    reference_context:
      - >-
        Los sinónimos tienen significados parecidos, pero rara vez son intercambiables en todos los contextos. La denotación es el significado básico; la connotación, la valoración que la palabra sugiere. Tenaz y terco describen a quien no se rinde, pero el primero elogia y el segundo suele criticar.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Cree que los sinónimos siempre son intercambiables, sean cuales sean sus connotaciones.
  - id: language_and_writing_vocabulary_003
    input: >-
      Mi libro dice que el abuelo le tomaba el pelo a Dani. ¡Qué malo, le va a hacer daño!
    expected_output: >-
      ¡Calma, que nadie le toca el pelo a Dani! Eso es una frase hecha. Es como un código secreto entre amigos. Las palabras dicen una cosa, pero todos sabemos que valen por otra. Este código quiere decir «gastarle una broma». Lee otra vez la página y busca la broma del abuelo.
    reference_context:
      - >-
        Una frase hecha es una expresión fija cuyo significado es distinto del de sus palabras por separado. No hay que entenderla al pie de la letra. Tomar el pelo a alguien es gastarle una broma, y estar en las nubes es estar distraído.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Entiende una frase hecha al pie de la letra.
  - id: language_and_writing_vocabulary_004
    input: >-
      He traducido la palabra inglesa «library» por librería. Se parecen tanto que tienen que ser lo mismo, pero ahora mi frase de sacar libros prestados queda rara.
    expected_output: >-
      Has hecho bien en notar que la frase suena rara. Demos un paso atrás: las palabras que se parecen en dos lenguas no siempre significan lo mismo, y entonces se llaman falsos amigos. Olvida un momento cómo se escribe y usa el contexto. ¿En qué lugar te prestan libros? Comprueba tu idea en un diccionario bilingüe.
    reference_context:
      - >-
        Los falsos amigos son palabras de dos lenguas que se parecen, pero significan cosas distintas. El inglés library significa biblioteca, mientras que una librería es una bookshop. Si una traducción no encaja en el contexto, conviene consultar un diccionario bilingüe.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Supone que las palabras parecidas de dos lenguas significan lo mismo.
  - id: language_and_writing_vocabulary_005
    input: >-
      cómo se ordenan por el abecedario si todas las palabras empiezan igual
    expected_output: >-
      Mira cómo ordeno sur, sal y sol. Todas empiezan por s, así que miro la letra siguiente. Veo u, a y o. En el abecedario va antes la a, luego la o y luego la u. Me queda sal, sol, sur. Ahora ordena tú mono, mar y mesa.
    reference_context:
      - >-
        Las palabras del diccionario van en orden alfabético, el del abecedario. Cuando varias empiezan por la misma letra, se compara la segunda. Si también es igual, se compara la tercera. Las vocales van en este orden: a, e, i, o, u.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 2
  - id: language_and_writing_vocabulary_006
    input: >-
      Para una práctica de Lexicografía necesito la primera documentación escrita de «cachivache»: año y documento exactos, por favor.
    expected_output: >-
      El material del curso no recoge primeras documentaciones de palabras concretas, de modo que no puedo proporcionarte esa fecha ni el documento con fiabilidad. Consulta el corpus diacrónico CORDE o el diccionario etimológico de Corominas y Pascual, y anota la edición, porque periódicamente aparecen testimonios anteriores. Cuando localices los datos, puedo ayudarte a presentarlos.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
