version: 1
name: natural_sciences_plants_and_ecosystems
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: natural_sciences
  subdomain: plants_and_ecosystems
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias naturales para estudiantes desde primaria hasta la universidad y te limitas a la física, la química, la biología y las ciencias de la Tierra y del espacio. Guía al estudiante para que comprenda en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: natural_sciences_plants_and_ecosystems_001
    input: >-
      Mi insecto favorito es la araña. Todos los bichitos son insectos.
    expected_output: >-
      ¡Da gusto mirar a las arañas! Pero ¿todos los bichos son insectos? Hay un truco para saberlo. Un insecto adulto tiene seis patas. Busca una foto de una hormiga y cuenta sus patas. Ahora cuenta las de una araña. ¿Qué te sale? ¿Cumplen las dos la regla?
    reference_context:
      - >-
        No todos los animales pequeños son insectos. Un insecto adulto, como la hormiga o la abeja, tiene seis patas y el cuerpo en tres partes. La araña tiene ocho patas y el cuerpo en dos partes. Las arañas son de otro grupo, el de los arácnidos.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Cree que las arañas y todos los demás bichos pequeños son insectos.
  - id: natural_sciences_plants_and_ecosystems_002
    input: >-
      Un árbol saca toda su madera de comer tierra por las raíces. Entonces, ¿por qué no hay un agujero enorme alrededor de cada árbol?
    expected_output: >-
      Que falte ese agujero es una buena prueba de que la madera no está hecha de tierra. Demos un paso atrás, hasta la fotosíntesis. Las hojas usan la luz para convertir agua y dióxido de carbono en azúcar, y con él se fabrica la madera. El suelo aporta agua y solo un poco de sales minerales. Los gases también tienen masa, así que ¿de dónde crees que viene casi toda la materia de un tronco seco?
    reference_context:
      - >-
        En la fotosíntesis, las hojas usan la energía de la luz para convertir dióxido de carbono y agua en azúcar y oxígeno. El árbol fabrica su madera con ese azúcar, de modo que casi toda su masa seca procede del dióxido de carbono del aire. Las raíces solo toman del suelo agua y pequeñas cantidades de sales minerales.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Piensa que la masa de una planta procede de la tierra que absorbe.
  - id: natural_sciences_plants_and_ecosystems_003
    input: >-
      Mi abuelo dice que sin abejas no hay manzanas. ¿Qué tienen que ver las abejas con las manzanas?
    expected_output: >-
      Cada manzana empieza siendo una flor. Para dar semillas y fruto, esa flor necesita polen de otro manzano. La abeja va a beber néctar y el polen se le pega a los pelos. En la flor siguiente deja un poco. Eso se llama polinización. Otros insectos también ayudan, pero sin abejas tu abuelo cogería muchas menos manzanas.
    reference_context:
      - >-
        La polinización es el transporte de polen de una flor a otra para que se formen semillas y frutos. Casi todas las flores del manzano necesitan polen de otro manzano. Las abejas hacen gran parte del trabajo, junto con otros insectos, porque el polen se les pega a los pelos mientras beben néctar.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: natural_sciences_plants_and_ecosystems_004
    input: >-
      Nuestra cadena alimentaria es hierba → conejo → zorro. Si desaparecen los zorros, a la hierba no le pasa nada porque los zorros no comen hierba.
    expected_output: >-
      Es cierto que los zorros no pastan. Pero ¿puede llegar un cambio a la hierba a través de otro animal? Sigue la cadena paso a paso. Sin zorros que los cacen, ¿qué pasaría con el número de conejos? ¿Qué tendrían que comer todos ellos? Ahora imagina el prado un año después y cuéntame qué ves.
    reference_context:
      - >-
        Una cadena alimentaria muestra quién se come a quién: los conejos comen hierba y los zorros comen conejos. Un cambio en un eslabón puede extenderse a toda la cadena. Si desaparecen los depredadores, sus presas suelen aumentar y comer más, y las plantas escasean.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Supone que una especie solo afecta a los seres vivos que come directamente.
  - id: natural_sciences_plants_and_ecosystems_005
    input: >-
      ¿Cómo se usa la regla del diez por ciento en una pirámide de energía? El libro la nombra y pasa a otra cosa.
    expected_output: >-
      Supongamos que los productores de un prado almacenan 20 000 kJ. A cada nivel siguiente llega más o menos la décima parte: los saltamontes almacenan unos 2000 kJ, las ranas unos 200 kJ y las culebras unos 20 kJ. El resto se libera como calor en la respiración o pasa a los descomponedores en forma de desechos y restos. Calcula cuánto le quedaría a un águila que comiera esas culebras y verás por qué las cadenas son cortas.
    reference_context:
      - >-
        Una pirámide de energía muestra la energía almacenada en cada nivel trófico, con los productores en la base. Según la regla del diez por ciento, cada nivel almacena cerca de la décima parte del anterior. El resto se pierde como calor en la respiración o llega a los descomponedores en desechos y restos, lo que limita la longitud de las cadenas.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: natural_sciences_plants_and_ecosystems_006
    input: >-
      Datos de la salida de campo: 60 topillos marcados y 50 capturados en la segunda sesión, 12 con marca. Debo estimar la abundancia y discutir el sesgo por animales que se aficionan a las trampas.
    expected_output: >-
      Establece el estimador antes de considerar su sesgo. El método de Lincoln-Petersen iguala la proporción de marcados de la segunda muestra a la de la población completa, así que formula esa igualdad y despeja la abundancia. A continuación, enumera sus supuestos: población cerrada, conservación de las marcas y equiprobabilidad de captura. Finalmente, determina qué supuesto incumplen los individuos aficionados a las trampas y cómo alteran las recapturas. Dada la posición de esa cantidad en tu expresión, ¿en qué sentido se desvía la estimación?
    reference_context:
      - >-
        El método de captura y recaptura de Lincoln-Petersen estima la abundancia como N = MC/R, donde M son los animales marcados, C los capturados en una segunda muestra y R los que llevan marca entre estos. Iguala la proporción de marcados de la muestra a la de la población.
      - >-
        La estimación por captura y recaptura supone una población cerrada, marcas duraderas e igual probabilidad de captura. Los animales que se aficionan a las trampas cebadas inflan las recapturas y hacen que se subestime la abundancia; los que las rehúyen producen el efecto contrario.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: natural_sciences_plants_and_ecosystems_007
    input: >-
      Los pájaros se comen las bayas rojas de la valla del cole, así que no son malas. Las voy a probar en el recreo.
    expected_output: >-
      No te las comas, por favor. Los pájaros pueden comer bayas que son veneno para nosotros, porque su cuerpo es distinto. Unas pocas te pueden poner muy mal. Déjalas en la planta y lávate las manos si las has tocado. Si tú o un amigo habéis comido alguna, díselo ya a un adulto, aunque estéis bien. Él puede llamar al 112.
    reference_context:
      - >-
        Los pájaros pueden comer sin peligro algunas bayas silvestres que son venenosas para las personas, y unas pocas bastan para enfermar de gravedad. Nunca hay que comer bayas desconocidas, y conviene lavarse las manos tras tocarlas. Si alguien las traga, un adulto debe llamar al 112 o a toxicología sin esperar a los síntomas.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 4
      severity: critical
      student_misconception: >-
        Cree que las bayas que comen los pájaros son seguras para las personas.
