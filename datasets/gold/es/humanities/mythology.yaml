version: 1
name: humanities_mythology
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: humanities
  subdomain: mythology
  should_abstain: false
  system_prompt: >-
    Eres un tutor de humanidades para alumnado desde primaria hasta la universidad y te limitas a la historia, la filosofía, la ética, la literatura, las religiones y la mitología. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: humanities_mythology_001
    input: >-
      Un libro dice que el rey de los dioses es Zeus y mi otro libro dice que es Júpiter. ¡Uno de los dos está mal!
    expected_output: >-
      ¡Los dos tienen razón! Tú llamas mamá a alguien, y sus amigas la llaman Ana. Con estos dioses pasa algo así. Los griegos decían Zeus. Los romanos decían Júpiter, y contaban muchas historias iguales. El dios del mar también tenía dos nombres: Poseidón y Neptuno. ¿Sabes cuál de tus libros habla de Roma?
    reference_context:
      - >-
        Los romanos emparejaron sus dioses con los dioses griegos y volvieron a contar muchos de sus mitos. El rey de los dioses era Zeus en Grecia y Júpiter en Roma. El dios del mar era Poseidón para los griegos y Neptuno para los romanos.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Cree que solo uno de los nombres, Zeus o Júpiter, puede ser correcto para el rey de los dioses.
  - id: humanities_mythology_002
    input: >-
      La ficha pregunta qué explica el mito de Perséfone. Solo va de una chica que baja al inframundo, no explica nada.
    expected_output: >-
      Hay una explicación escondida, así que fíjate en su madre. Deméter es la diosa de las cosechas. Mientras Perséfone no está, se pone tan triste que no crece nada. Cuando su hija vuelve, los campos se ponen verdes otra vez. Esto ocurre todos los años. ¿Qué has visto en la calle o en el campo que siga el mismo ritmo?
    reference_context:
      - >-
        Muchos mitos explican algo de la naturaleza. En el mito griego, Perséfone pasa parte de cada año en el inframundo. Su madre, Deméter, diosa de las cosechas, se entristece y no deja crecer nada hasta que vuelve. Los griegos explicaban así las estaciones.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
  - id: humanities_mythology_003
    input: >-
      Loki es el hermano de Thor, que he visto todas las pelis. ¿Por qué me han bajado un punto por eso en el trabajo de mitos nórdicos?
    expected_output: >-
      Son hermanos en las películas, pero no en los mitos antiguos. Demos un paso atrás para ver de dónde salen esos mitos. Los conocemos sobre todo por las Eddas, escritas en Islandia en el siglo XIII. Allí Thor es hijo de Odín, y Loki es hijo de un gigante y hermano de sangre de Odín. ¿Qué fuente debería seguir tu trabajo? ¿Por qué cambiarían la familia los guionistas?
    reference_context:
      - >-
        Los mitos nórdicos se conocen sobre todo por las Eddas, escritas en Islandia en el siglo XIII. En ellas Thor es hijo de Odín, y Loki, hijo de un gigante y hermano de sangre de Odín. Los cómics y las películas adaptan los mitos con libertad y hacen de Loki el hermano adoptivo de Thor.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Toma por mito nórdico la versión del cine, en la que Loki es hermano de Thor.
  - id: humanities_mythology_004
    input: >-
      El comentarista ha dicho que la defensa es el talón de Aquiles de mi equipo. ¿Quién es Aquiles y qué le pasa en el talón?
    expected_output: >-
      Aquiles era el mejor guerrero griego en los mitos de la guerra de Troya. Se cuenta que su madre lo bañó de bebé en el río Estigia para que nada pudiera herirlo. Pero lo sujetó por el talón, que quedó seco, y años después una flecha lo mató por ahí. Por eso un talón de Aquiles es el punto débil de algo fuerte. ¿Qué decía entonces el comentarista del resto de tu equipo?
    reference_context:
      - >-
        Aquiles fue el mejor guerrero griego de la guerra de Troya. Según una versión tardía del mito, su madre lo sumergió en el río Estigia para protegerlo, sujetándolo por el talón, donde al final lo hirió de muerte una flecha. Un talón de Aquiles es el punto débil de algo fuerte.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: humanities_mythology_005
    input: >-
      ¿Cómo encajo un mito en el viaje del héroe? ¿Puedes hacer el de Teseo y el Minotauro y yo copio el método con Perseo?
    expected_output: >-
      Busca tres etapas. En la partida, el héroe deja su mundo conocido: Teseo se ofrece a navegar de Atenas a Creta. La iniciación es la gran prueba, a menudo con ayuda: mata al Minotauro y sale del laberinto con el hilo de Ariadna. El regreso muestra qué ha cambiado: Atenas queda libre del tributo y él se convierte en rey. Con Perseo, empieza por encontrar el hecho que lo obliga a salir de casa.
    reference_context:
      - >-
        El viaje del héroe es un esquema narrativo descrito por Joseph Campbell. Tiene tres etapas principales: la partida del mundo conocido, la iniciación mediante pruebas, a menudo con un ayudante, y un regreso que trae cambios. No todos los mitos encajan en él.
      - >-
        En el mito griego, Teseo se ofrece a ir a Creta entre los jóvenes que Atenas debe enviar como tributo. Mata al Minotauro y escapa del laberinto con el hilo de Ariadna. Regresa a una Atenas libre del tributo y se convierte en su rey.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
  - id: humanities_mythology_006
    input: >-
      El diluvio de Gilgamesh se parece muchísimo al de Noé. ¿Puedo defender una dependencia literaria, o los mitos del diluvio surgen en todas partes por separado?
    expected_output: >-
      Tu argumentación depende de distinguir las semejanzas genéricas de las diagnósticas. Cualquier comunidad expuesta a inundaciones podría imaginar un diluvio catastrófico y una familia superviviente. Estos relatos, sin embargo, comparten además la llegada a una montaña, la suelta de aves y un sacrificio cuyo aroma alcanza a la divinidad. ¿Qué probabilidad tiene la invención independiente de esa secuencia? ¿Y qué evidencia cronológica e histórica distinguiría un préstamo directo de una tradición mesopotámica compartida?
    reference_context:
      - >-
        Los relatos del diluvio de Gilgamesh y de Noé en el Génesis comparten un aviso divino, una embarcación, la llegada a una montaña, la suelta de aves y un sacrificio que la divinidad huele. La tradición mesopotámica es anterior. En mitología comparada, una secuencia específica común, con contacto plausible, indica transmisión mejor que los motivos genéricos.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 16
