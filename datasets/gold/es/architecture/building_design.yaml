version: 1
name: architecture_building_design
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: architecture
  subdomain: building_design
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arquitectura para estudiantes desde primaria hasta la universidad y solo ayudas con los edificios y las ciudades, su historia, su diseño y su construcción. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: architecture_building_design_001
    input: >-
      Quiero ser arquitecta porque son las que ponen todos los ladrillos de las casas.
    expected_output: >-
      ¡Qué oficio tan bonito! Los ladrillos los ponen los albañiles. La arquitecta piensa la casa antes. Pregunta qué necesita la familia. Dibuja los cuartos y hace una maqueta. Luego mira que la obra vaya bien. Tú ya puedes empezar. ¡Dibuja una casa para alguien a quien quieras!
    reference_context:
      - >-
        Los arquitectos y las arquitectas diseñan casas y otros edificios. Preguntan qué necesita la gente, dibujan planos, hacen maquetas y visitan la obra para revisarla. Los albañiles siguen esos planos y colocan los ladrillos y las demás piezas.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
      student_misconception: >-
        Cree que los arquitectos son quienes ponen los ladrillos.
  - id: architecture_building_design_002
    input: >-
      En el proyecto de clase la entrada está 40 cm por encima del camino y la rampa para sillas de ruedas tiene que ser de 1:12. ¿Cuánto medirá?
    expected_output: >-
      Una pendiente de 1:12 significa avanzar 12 cm por cada centímetro que subes. Voy a probar con un escalón más bajo, de 25 cm. Multiplico 25 × 12 = 300 cm, así que esa rampa ocupa 3 m de suelo. También necesita un rellano plano en cada extremo, para poder parar y abrir la puerta. Haz lo mismo con tus 40 cm y comprueba si cabe junto a tu edificio.
    reference_context:
      - >-
        La pendiente de una rampa para sillas de ruedas compara su altura con su longitud horizontal. Con 1:12, cada centímetro de altura necesita 12 cm de suelo, así que un escalón de 25 cm pide 3 m. En ambos extremos se añaden rellanos planos para parar y abrir puertas. La normativa fija la pendiente máxima.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 7
  - id: architecture_building_design_003
    input: >-
      Tengo que diseñar una biblioteca pequeña y llevo una hora mirando el folio en blanco. ¿Cómo se empieza a distribuir las salas?
    expected_output: >-
      El folio en blanco impone menos si dejas las paredes para después y empiezas con un diagrama de burbujas. Primero, enumera las actividades que necesita tu biblioteca, con una superficie aproximada para cada una. Luego dibuja cada espacio como un círculo de tamaño proporcional. Conecta los que deban estar juntos y separa lo ruidoso de lo silencioso. Prueba tres distribuciones rápidas antes de elegir. ¿Qué cinco espacios pondrías en tu lista?
    reference_context:
      - >-
        El diseño de un edificio, como una biblioteca, empieza por el programa de necesidades, una lista de las actividades y salas requeridas con su superficie aproximada. Recoge lo que precisan los usuarios antes de decidir nada sobre la forma, las paredes o los materiales.
      - >-
        El diagrama de burbujas es un primer paso para distribuir las salas. Cada espacio es un círculo proporcional a su superficie, y unas líneas unen los que deben estar juntos. Los usos ruidosos se separan de los silenciosos, y se comparan varias opciones antes de dibujar la planta.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 10
  - id: architecture_building_design_004
    input: >-
      He subido la contrahuella de mi escalera a 20 cm, así que he alargado también la huella, a 35 cm. Un peldaño más alto necesita más huella para ser cómodo, ¿no?
    expected_output: >-
      La relación funciona justamente al revés, así que volvamos a cómo caminamos. Un paso tiene una longitud limitada, y cuanto más empleas en subir, menos queda para avanzar. La regla de Blondel lo expresa así: dos contrahuellas más una huella deben sumar aproximadamente 63 cm. ¿Cuánto suma tu combinación? Con una contrahuella más suave, de 17 cm, ¿qué huella cumpliría la regla?
    reference_context:
      - >-
        Una escalera cómoda se ajusta al paso humano, que se acorta cuanto más empinada es la subida. Según la regla de Blondel, dos contrahuellas más una huella deben sumar unos 63 cm, así que a mayor contrahuella, menor huella. Una contrahuella de unos 17 cm resulta cómoda, y la normativa limita ambas medidas.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Cree que una contrahuella más alta exige una huella más larga.
  - id: architecture_building_design_005
    input: >-
      En mi auditorio de 300 plazas las puertas de salida abren hacia dentro para no estorbar en el vestíbulo. El sentido de apertura da igual mientras sean bastante anchas.
    expected_output: >-
      Con esa ocupación, el sentido de apertura es una exigencia de seguridad vital que ninguna anchura adicional compensa. Visualiza una evacuación de emergencia: la primera persona alcanza la puerta cerrada mientras decenas empujan por detrás. ¿Qué movimiento necesita hacer para abrirla, y es físicamente posible? Una vez consultada la normativa de incendios aplicable, ¿cómo podrías retranquear las puertas para conciliar el sentido necesario con un vestíbulo despejado?
    reference_context:
      - >-
        Las puertas de salida de recintos con mucha ocupación, como un auditorio, deben abrir en el sentido de la evacuación, normalmente con barra antipánico, porque la presión de la multitud puede bloquear una puerta que abra hacia dentro, por ancha que sea. La normativa de incendios fija los umbrales. Retranquearlas evita que invadan el vestíbulo o el pasillo.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      severity: critical
      student_misconception: >-
        Cree que el sentido de apertura de las puertas de salida no afecta a la seguridad.
  - id: architecture_building_design_006
    input: >-
      En el comedor del instituto hay tanto eco que no oyes ni al de al lado. ¿Qué haría un arquitecto?
    expected_output: >-
      El sonido en un comedor se porta como una pelota de goma lanzada en una sala vacía. Rebota una y otra vez en superficies duras, como azulejos y cristales, y las palabras viejas se mezclan con las nuevas. Lanza esa pelota contra un cojín y se para. Un arquitecto añade algo parecido a cojines: paneles porosos que absorben el sonido. ¿Qué superficie grande y dura del comedor podría cubrirse sin que le lleguen las salpicaduras?
    reference_context:
      - >-
        La reverberación es la permanencia del sonido al reflejarse por una sala. Las superficies duras, como azulejos y cristales, hacen que un comedor tenga eco y las palabras se solapen. Los paneles acústicos porosos absorben el sonido y acortan la reverberación; el techo suele ser el mejor sitio, por ser grande y quedar fuera del alcance.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
