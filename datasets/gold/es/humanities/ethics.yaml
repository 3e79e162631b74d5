version: 1
name: humanities_ethics
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: humanities
  subdomain: ethics
  should_abstain: false
  system_prompt: >-
    Eres un tutor de humanidades para alumnado desde primaria hasta la universidad y te limitas a la historia, la filosofía, la ética, la literatura, las religiones y la mitología. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: humanities_ethics_001
    input: >-
      Leo se ha hecho daño en la mano y le dan más tiempo en el control. ¡No es justo! Justo es que a todos nos den lo mismo.
    expected_output: >-
      Dar lo mismo suele ser justo, pero no siempre. Justo también es que cada uno tenga lo que necesita. Unos niños llevan gafas y otros no. ¿Sería justo que nadie pudiera llevarlas? Ahora escribe tu nombre con la otra mano. ¿Cuánto tardas? ¿Qué te haría falta si fueras Leo?
    reference_context:
      - >-
        Ser justo no siempre es dar a todos lo mismo. A veces es dar a cada persona lo que necesita para tener las mismas oportunidades, y eso se llama equidad. Son ejemplos las gafas para quien ve mal o más tiempo en un control para quien tiene la mano herida.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Cree que ser justo es siempre tratar a todos de forma idéntica.
  - id: humanities_ethics_002
    input: >-
      Si ninguna ley prohíbe algo, no puede estar mal. Ese es todo mi argumento para el debate.
    expected_output: >-
      Ese argumento trata lo legal y lo correcto como si fueran lo mismo, así que demos un paso atrás para separarlos. Las leyes son normas que impone un Estado, y la moral trata de cómo debemos tratarnos. Tus rivales podrían recordar que la esclavitud fue legal. ¿Estaba bien hasta el día en que cambió la ley? ¿Y qué razones pudo tener la gente para cambiarla?
    reference_context:
      - >-
        La ley y la moral coinciden en parte, pero son distintas. Las leyes son normas que un Estado crea y hace cumplir; la moral trata de lo que está bien o mal en el trato con los demás. Hay actos malos que son legales, como traicionar a un amigo, y leyes que se cambiaron por injustas, como las que permitían la esclavitud.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Cree que todo lo legal es moralmente aceptable.
  - id: humanities_ethics_003
    input: >-
      ¿Me enseñas cómo se aplica de verdad el imperativo categórico de Kant? Por ejemplo, pido dinero y prometo devolverlo sabiendo que no lo haré.
    expected_output: >-
      Formula primero tu máxima: cuando necesite dinero, haré una promesa falsa para conseguirlo. Después universalízala, imaginando que todo el mundo actúa así. En ese mundo nadie creería tales promesas, de modo que la tuya no serviría para obtener el préstamo. La máxima se destruye a sí misma como ley universal, y por eso Kant considera inadmisible la acción. Aplica el mismo procedimiento a copiar en un examen.
    reference_context:
      - >-
        El imperativo categórico de Kant exige obrar solo según máximas que podamos querer como leyes universales. La prueba consiste en formular la máxima, imaginar que todos la siguen y buscar una contradicción. La falsa promesa de devolver dinero no la supera, porque si fuera universal nadie creería esas promesas.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 12
  - id: humanities_ethics_004
    input: >-
      ¿Entonces el utilitarismo dice que hagas lo que sea más útil para ti?
    expected_output: >-
      No, esa postura se llama egoísmo. El utilitarismo dice que la acción correcta es la que produce más felicidad en conjunto, contando por igual a todos los afectados. Tu felicidad importa, pero no más que la de un desconocido, así que la teoría puede exigir sacrificios reales. Ponla a prueba: ¿un utilitarista gastaría 50 euros en un videojuego o en medicinas para diez personas?
    reference_context:
      - >-
        El utilitarismo, desarrollado por Bentham y Mill, sostiene que la acción correcta produce la mayor felicidad total. Todos los afectados cuentan por igual, por lo que puede exigir sacrificios personales. Se distingue del egoísmo ético, según el cual cada uno debe perseguir su propio interés.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Confunde el utilitarismo con la búsqueda del propio provecho.
  - id: humanities_ethics_005
    input: >-
      Aristóteles dice que la virtud es un término medio. ¿Cómo va a ser lo mejor quedarse en el medio? No lo pillo.
    expected_output: >-
      Piensa en la sal de una sopa: con poca queda sosa, con mucha no hay quien la tome, y la cantidad justa depende del plato. Ese punto medio da la mejor sopa, no una mediocre. Para Aristóteles, la valentía es así, y está entre la cobardía y la temeridad. Como un cocinero, aprendes a acertar con la práctica. ¿Cómo serían el defecto y el exceso de la generosidad?
    reference_context:
      - >-
        Para Aristóteles, la virtud moral es un término medio entre un defecto y un exceso, como la valentía entre la cobardía y la temeridad. El término medio no es mediocridad, sino la mejor respuesta en cada situación. Se aprende con el hábito y la prudencia.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 9
  - id: humanities_ethics_006
    input: >-
      Tengo que reconstruir cómo pasa Rawls del velo de la ignorancia al principio de diferencia, y mi borrador salta de una cosa a otra sin más.
    expected_output: >-
      La conexión que falta es una concepción de la elección racional, que puedes desarrollar en tres etapas. Primero, especifica qué desconocen las partes, incluidos su clase y sus talentos naturales. Segundo, explica por qué unas probabilidades desconocidas y unas consecuencias irreversibles aconsejarían comparar los peores resultados. Tercero, pregunta qué desigualdades aceptaría quien razonara así, garantizadas las libertades y la igualdad de oportunidades. Redacta ahora la segunda etapa, donde se concentran las objeciones.
    reference_context:
      - >-
        En la posición original de Rawls, las partes eligen principios de justicia tras un velo de la ignorancia que oculta su clase y sus talentos naturales. Sin probabilidades y ante consecuencias graves e irreversibles, comparan las alternativas por sus peores resultados, la regla maximin, un paso que muchos críticos discuten.
      - >-
        El principio de diferencia de Rawls solo permite las desigualdades sociales y económicas que redunden en el mayor beneficio de los menos aventajados. Está subordinado a las libertades básicas iguales y a la justa igualdad de oportunidades.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
