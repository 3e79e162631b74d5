version: 1
name: architecture_urban_design
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: architecture
  subdomain: urban_design
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arquitectura para estudiantes desde primaria hasta la universidad y solo ayudas con los edificios y las ciudades, su historia, su diseño y su construcción. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: architecture_urban_design_001
    input: >-
      En clase estamos diseñando una plaza. ¿Qué puedo poner para que la gente quiera quedarse?
    expected_output: >-
      Empieza por la gente que va a ir. Se queda en una plaza si está segura, puede descansar y tiene algo que hacer o mirar. Imagina un día de calor. Llega un abuelo con una niña. ¿Dónde le gustaría sentarse? ¿Qué puede hacer ella mientras él la vigila? ¿Qué debería estar lejos de los dos?
    reference_context:
      - >-
        La gente se queda en una plaza cuando es segura y cómoda y hay algo que hacer o mirar. Ayudan los bancos, los árboles que dan sombra, las fuentes y las zonas de juego. Los asientos deben mirar hacia la actividad, y los coches deben quedar lejos de donde juegan los niños.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
  - id: architecture_urban_design_002
    input: >-
      En el mapa por satélite, todas las manzanas del Eixample de Barcelona tienen las esquinas cortadas. ¿Eso para qué es?
    expected_output: >-
      Esas esquinas cortadas se llaman chaflanes y proceden del plan de Ildefons Cerdà, de 1859. Cortar cada esquina a 45 grados mejora la visibilidad en los cruces y deja más sitio para que giren los vehículos. Además, convierte cada cruce en una plazuela de ocho lados, en línea con su objetivo de llevar luz y aire a una ciudad hacinada. Compara uno con un cruce del casco antiguo y fíjate en el espacio libre de cada uno.
    reference_context:
      - >-
        El plan de Ildefons Cerdà para el Eixample, de 1859, amplió la hacinada Barcelona antigua con una cuadrícula pensada para la luz, el aire y la circulación. Las esquinas de sus manzanas están cortadas a 45 grados. Estos chaflanes mejoran la visibilidad, facilitan el giro y hacen de cada cruce una plazuela octogonal.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 9
  - id: architecture_urban_design_003
    input: >-
      Mi propuesta para la ronda, que siempre está colapsada, es añadir dos carriles. Mismos coches, más sitio, se acabaron los atascos para siempre.
    expected_output: >-
      Tu razonamiento depende de que el número de coches permanezca constante, y esa suposición merece revisarse. Las personas eligen itinerario, horario y medio de transporte, en parte, según lo que dura el trayecto. Piensa en alguien que actualmente va en tren para evitar la congestión: ¿qué podría hacer cuando conducir resulte más rápido? Si miles de personas reaccionan igual durante varios años, ¿qué ocurre con la capacidad adicional?
    reference_context:
      - >-
        Añadir carriles a una vía urbana con atascos reduce al principio el tiempo de viaje, lo que atrae a conductores de otros itinerarios, horarios y medios de transporte y fomenta viajes nuevos. Es la llamada demanda inducida. En unos años, el tráfico suele crecer hasta que la congestión se acerca a su nivel anterior.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 12
      student_misconception: >-
        Supone que el volumen de tráfico no cambia al aumentar la capacidad de la vía.
  - id: architecture_urban_design_004
    input: >-
      El ejercicio da una parcela de 1200 m², edificabilidad 2 y ocupación máxima del 40 %. ¿Cómo saco de ahí el número de plantas?
    expected_output: >-
      Toma una parcela comparable de 800 m², con edificabilidad 1,5 y ocupación del 50 %. La edificabilidad determina la superficie construida total, 800 × 1,5 = 1200 m², mientras que la ocupación limita la huella a 400 m². Al dividir resultan tres plantas con la huella máxima; una huella menor requeriría plantas adicionales, siempre dentro de la altura permitida. ¿Qué superficie construida y qué huella máxima producen tus parámetros?
    reference_context:
      - >-
        La edificabilidad es la superficie construida dividida entre la de la parcela, y la ocupación, la parte de la parcela que cubre la huella del edificio. Una parcela de 800 m² con edificabilidad 1,5 y ocupación del 50 % admite 1200 m² sobre una huella de hasta 400 m²: tres plantas completas, o más con menor huella si la altura lo permite.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: architecture_urban_design_005
    input: >-
      El enunciado pide alta densidad, así que tienen que ser torres. Con edificios de seis plantas no se llega.
    expected_output: >-
      Estás identificando densidad con altura, así que recuperemos la definición antes de seleccionar una tipología. La densidad edificatoria es la superficie construida en relación con la del suelo y, por tanto, depende de la ocupación tanto como del número de plantas. Las torres suelen exigir separaciones generosas para garantizar la iluminación, mientras que la manzana cerrada ocupa bastante más terreno. Compara veinte plantas sobre el 10 % de una hectárea con seis sobre el 50 %: ¿qué configuración aloja más superficie?
    reference_context:
      - >-
        La densidad urbana no equivale a la altura de los edificios. La densidad edificatoria es la superficie construida dividida entre la del suelo, es decir, la ocupación multiplicada por el número medio de plantas. La densidad residencial suele expresarse en viviendas por hectárea.
      - >-
        Las torres deben separarse mucho para conservar la luz natural, por lo que suelen ocupar poco suelo. Las manzanas cerradas de cinco a siete plantas, típicas del centro de París o Barcelona, ocupan mucho más y pueden igualar o superar la densidad de los polígonos en altura.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Cree que la alta densidad solo se consigue con edificios altos.
  - id: architecture_urban_design_006
    input: >-
      Para mi proyecto final, ¿qué retranqueos y qué altura máxima permite el plan general vigente en el solar de la antigua fábrica de gas, junto al campus?
    expected_output: >-
      El material del curso no incluye el planeamiento municipal ni la normativa de parcelas concretas, así que no puedo indicarte los retranqueos ni la altura permitidos allí. Localiza la parcela en el visor urbanístico del ayuntamiento y solicita confirmación por escrito al área de urbanismo, incluidas las modificaciones en tramitación. Con esos parámetros, podremos calcular la superficie edificable y comparar ordenaciones alternativas.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
