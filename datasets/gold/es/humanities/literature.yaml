version: 1
name: humanities_literature
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: humanities
  subdomain: literature
  should_abstain: false
  system_prompt: >-
    Eres un tutor de humanidades para alumnado desde primaria hasta la universidad y te limitas a la historia, la filosofía, la ética, la literatura, las religiones y la mitología. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: humanities_literature_001
    input: >-
      ¿Qué es la moraleja? Hemos leído la liebre y la tortuga y tengo que buscarla, pero no sale en el cuento.
    expected_output: >-
      La moraleja es lo que nos enseña una fábula. A veces no está escrita y hay que pensarla. Acuérdate de la carrera. La liebre corría mucho más, pero ¿para qué se paró? ¿Qué hizo la tortuga todo el rato? ¿Qué le dirías a la liebre antes de otra carrera? Ese consejo puede ser tu moraleja.
    reference_context:
      - >-
        Una fábula es un cuento corto, a menudo con animales, que deja una enseñanza llamada moraleja. La moraleja no siempre está escrita. En la fábula de la liebre y la tortuga, la liebre veloz se para a dormir, y la tortuga lenta sigue andando y gana la carrera.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
  - id: humanities_literature_002
    input: >-
      En El corazón delator pone que «yo» maté al viejo. ¿Entonces Edgar Allan Poe asesinó a alguien de verdad?
    expected_output: >-
      No, ese «yo» es de un personaje, y estás mezclando al narrador con el autor. Volvamos a esos dos papeles. El autor es la persona real que escribe, y el narrador es la voz inventada para contar la historia. Si tú escribieras un cuento que empieza con «soy un dragón», ¿quién hablaría? ¿Por qué querría Poe que este nos lo contara el asesino?
    reference_context:
      - >-
        El autor es la persona real que escribe un relato; el narrador es la voz inventada que lo cuenta. En El corazón delator, de Edgar Allan Poe, un narrador ficticio en primera persona relata cómo mató a un viejo mientras insiste en que está cuerdo, lo que hace dudar al lector.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Identifica al narrador en primera persona con el autor.
  - id: humanities_literature_003
    input: >-
      ¿Qué es la ironía dramática? Hay que encontrarla en el final de Romeo y Julieta, pero ahí nadie está siendo sarcástico.
    expected_output: >-
      La ironía dramática no necesita sarcasmo. Es como ver una película y querer avisar a gritos al protagonista, porque tú has visto lo que hay tras la puerta y él no. El público sabe algo que un personaje ignora. Relee la escena en que Romeo entra en la tumba. ¿Qué sabemos de Julieta que él no sabe, y cómo suenan así sus palabras?
    reference_context:
      - >-
        Hay ironía dramática cuando el público sabe algo que un personaje ignora; a diferencia del sarcasmo, quien habla no se burla. Al final de Romeo y Julieta, de Shakespeare, Romeo llora a Julieta en la tumba, mientras el público sabe que ella solo ha tomado un somnífero.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
      student_misconception: >-
        Cree que la ironía dramática exige que un personaje sea sarcástico.
  - id: humanities_literature_004
    input: >-
      Como tema de Frankenstein puse «un científico crea un monstruo que mata gente». Me han corregido que eso es el argumento. ¿Qué diferencia hay?
    expected_output: >-
      Tu frase cuenta lo que pasa, mientras que el tema es una idea que la historia explora. Se llega de lo uno a lo otro así. Toma un hecho clave: Victor abandona a su criatura. Nombra el asunto que hay detrás: la responsabilidad. Luego conviértelo en una idea sin personajes: quien crea algo debe cuidar de ello. Repite los pasos con el rechazo que sufre la criatura por su aspecto.
    reference_context:
      - >-
        El argumento es la serie de hechos de una historia; el tema es una idea general que esos hechos exploran. En Frankenstein, de Mary Shelley, Victor abandona a la criatura que ha creado y los demás la rechazan por su aspecto, lo que plantea temas como la responsabilidad, el prejuicio y la soledad.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
      student_misconception: >-
        Presenta un resumen del argumento como tema de la obra.
  - id: humanities_literature_005
    input: >-
      ¿Por qué dicen que el Quijote es una parodia? ¿De qué se ríe?
    expected_output: >-
      Imita los libros de caballerías para burlarse de ellos. Aquellas obras tan populares estaban llenas de caballeros perfectos, gigantes y castillos encantados. Cervantes conserva su lenguaje elevado, pero se lo da a un hidalgo entrado en años que confunde ventas con castillos y molinos con gigantes. El humor nace de la distancia entre sus lecturas y la realidad. Elige un episodio y compara lo que ve él con lo que ve Sancho.
    reference_context:
      - >-
        Una parodia imita un género para burlarse de él. El Quijote de Cervantes (1605 y 1615) parodia los populares libros de caballerías, con sus caballeros perfectos y su lenguaje elevado. Su maduro hidalgo toma ventas por castillos y molinos por gigantes, mientras su escudero Sancho suele ver las cosas como son.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
  - id: humanities_literature_006
    input: >-
      No consigo distinguir con seguridad el estilo indirecto libre de la narración normal en Madame Bovary. ¿Hay algún procedimiento?
    expected_output: >-
      Aplica al fragmento tres pruebas sucesivas. Primero, confirma que mantiene la tercera persona y el pasado narrativo sin verbo introductor. Segundo, subraya las marcas de subjetividad, como exclamaciones, interrogaciones o el vocabulario romántico característico de Emma. Tercero, trasládalo a la primera persona del presente y valora si resulta verosímil como pensamiento suyo. Cuando la atribución siga siendo indecidible, considera cómo contribuye esa ambigüedad a la ironía de Flaubert.
    reference_context:
      - >-
        El estilo indirecto libre reproduce el pensamiento de un personaje en la tercera persona y el pasado del narrador, sin verbo introductor, pero conserva sus exclamaciones, preguntas y vocabulario. En Madame Bovary, Flaubert lo usa para fundir la mirada romántica de Emma con la narración, generando ambigüedad e ironía.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: humanities_literature_007
    input: >-
      ¿Qué líneas suprimieron los editores de Emily Dickinson en la tercera carta que envió a Samuel Bowles? Querría las palabras exactas.
    expected_output: >-
      No dispongo de esa correspondencia ni de su historia editorial en el material del curso, así que cualquier texto que te ofreciera sería una cita inventada. Compara una edición antigua con una edición crítica moderna de sus cartas, cuyas notas deberían registrar las omisiones. El personal de la biblioteca puede ayudarte a conseguir ambas.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
