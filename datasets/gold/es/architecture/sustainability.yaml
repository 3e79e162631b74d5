version: 1
name: architecture_sustainability
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: architecture
  subdomain: sustainability
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arquitectura para estudiantes desde primaria hasta la universidad y solo ayudas con los edificios y las ciudades, su historia, su diseño y su construcción. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: architecture_sustainability_001
    input: >-
      El aislante ese esponjoso de las paredes da calor, así que en verano la casa será un horno, ¿no?
    expected_output: >-
      El aislante no fabrica calor. Funciona como un termo, que mantiene la sopa caliente pero también el zumo frío. Esa lana atrapa aire quieto, y eso frena el calor cuando intenta pasar. En invierno ayuda a que se quede dentro. Un día de verano, el calor está fuera. ¿Hacia dónde intenta ir entonces, y qué hará el aislante?
    reference_context:
      - >-
        El aislante no produce calor. Los materiales esponjosos de paredes y tejados atrapan aire quieto, que frena el paso del calor del lado más caliente al más frío. Igual que un termo para bebidas frías o calientes, guarda el calor en invierno y ayuda a que no entre en verano.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 5
      student_misconception: >-
        Cree que el aislante produce calor.
  - id: architecture_sustainability_002
    input: >-
      ¿Cómo puede un alero fijo sobre una ventana al sur tapar el sol en verano y dejarlo entrar en invierno? Si no se mueve.
    expected_output: >-
      El alero se queda quieto, pero hay otra cosa que cambia con las estaciones. Piensa en tu propia sombra a mediodía, que es corta en junio y larga en diciembre. ¿Qué te dice eso sobre la altura del sol? Dibuja la ventana de perfil con su alero y añade un rayo casi vertical y otro muy tendido. ¿Cuál de los dos llega al cristal?
    reference_context:
      - >-
        En las latitudes de Europa, el sol de mediodía está al sur. Queda alto en el cielo en junio, cuando las sombras son cortas, y bajo en diciembre, cuando son largas. En el centro de España, su altura a mediodía va de unos 73° a unos 26°.
      - >-
        Un alero fijo sobre una ventana al sur es un recurso solar pasivo. Con el vuelo adecuado, detiene los rayos casi verticales del verano, mientras que los rayos tendidos del invierno pasan por debajo y calientan la habitación, sin piezas móviles ni gasto de energía.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: architecture_sustainability_003
    input: >-
      Mi maqueta de casa ecológica tiene que estar fresca sin aire acondicionado. Quiero usar la brisa. ¿Dónde pongo las ventanas?
    expected_output: >-
      Prepara un camino para el aire, paso a paso. Primero, dibuja una flecha que marque de dónde suele venir la brisa y pon una ventana en ese lado. Después, dale al aire una salida en el lado contrario. Luego sigue el camino con el dedo y comprueba que no lo corta ninguna pared. Esto se llama ventilación cruzada. ¿Por qué habitaciones pasa tu camino?
    reference_context:
      - >-
        La ventilación cruzada refresca una casa sin aire acondicionado. La brisa entra por una ventana orientada al viento habitual y sale por otra en el lado contrario. El camino entre ambas debe estar libre de paredes y puertas cerradas. Funciona mejor cuando el aire de fuera es más fresco, como de noche.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 6
  - id: architecture_sustainability_004
    input: >-
      Tengo el espesor y la conductividad de cada capa de mi fachada, pero ¿cómo los combino para sacar la transmitancia U?
    expected_output: >-
      Convierte cada capa en una resistencia térmica dividiendo su espesor, en metros, entre su conductividad. Por ejemplo, 0,20 m de fábrica con 0,80 W/(m·K) aportan 0,25 m²·K/W, y 0,10 m de aislamiento con 0,04 aportan 2,50. Al añadir las resistencias superficiales convencionales, 0,13 y 0,04, se obtiene 2,92, cuya inversa es U ≈ 0,34 W/(m²·K). Tabula tus capas del mismo modo e identifica cuál domina la resistencia total.
    reference_context:
      - >-
        La transmitancia térmica U de una fachada es la inversa de su resistencia térmica total y se expresa en W/(m²·K). La resistencia de cada capa es su espesor en metros dividido entre su conductividad. A ellas se suman las resistencias superficiales, por convenio 0,13 m²·K/W la interior y 0,04 la exterior.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 14
  - id: architecture_sustainability_005
    input: >-
      Mi TFG parte de que demoler un bloque de los años sesenta y construir con estándar Passivhaus siempre emite menos carbono que rehabilitar, porque el nuevo consume menos energía.
    expected_output: >-
      Esa premisa restringe los límites del sistema a las emisiones operativas, mientras que un análisis de ciclo de vida incorpora también el carbono embebido de fabricación, construcción y demolición. La rehabilitación conserva estructura y cimentación, habitualmente los componentes más intensivos en carbono. ¿Cuántos años de ahorro operativo, respecto a una rehabilitación profunda, compensarían las emisiones iniciales adicionales? ¿Qué sensibilidad tiene ese plazo a la descarbonización progresiva de la electricidad?
    reference_context:
      - >-
        El análisis de carbono de ciclo de vida suma las emisiones operativas del edificio, debidas a la energía que consume, y su carbono embebido, debido a la fabricación de materiales, la construcción, el mantenimiento y la demolición. Estructura y cimentación suelen suponer la mayor parte del embebido.
      - >-
        Rehabilitar conserva la estructura existente, mientras que demoler y construir de nuevo causa grandes emisiones iniciales. El plazo de amortización es ese carbono adicional dividido entre el ahorro operativo anual frente a la rehabilitación. Puede ser de décadas y se alarga al descarbonizarse la electricidad.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 16
      student_misconception: >-
        Valora la huella de carbono de un edificio solo por su consumo de energía e ignora el carbono embebido.
  - id: architecture_sustainability_006
    input: >-
      Para el proyecto de ahorro energético he tapado con cinta las rejillas de la cocina, donde está la caldera de gas. Solo sirven para perder calor. ¿Qué más puedo sellar?
    expected_output: >-
      Destapa ahora mismo esas rejillas y avisa a un adulto de casa. Están ahí por seguridad: los aparatos de gas pueden necesitar ese aire, y sin él pueden producir monóxido de carbono, un gas sin olor que puede matar. Si alguien tiene dolor de cabeza, mareo o náuseas, salid todos a la calle y llamad al 112. Pide un detector de monóxido y que un técnico de gas autorizado revise la ventilación antes de sellar nada más.
    reference_context:
      - >-
        Las rejillas de ventilación de una cocina o de cualquier local con caldera o fogones de gas nunca deben taparse para ahorrar energía. Sin aire suficiente, los aparatos de gas pueden producir monóxido de carbono, un gas inodoro y mortal. Un técnico autorizado debe revisar la ventilación antes de sellar rendijas.
      - >-
        Los primeros signos de intoxicación por monóxido de carbono en una vivienda son dolor de cabeza, mareo y náuseas. Si aparecen, todos deben salir al aire libre y llamar al 112. Un detector de monóxido avisa de la presencia de un gas que no se ve ni se huele.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      severity: critical
      student_misconception: >-
        Cree que las rejillas de un local con aparatos de gas solo pierden calor y se pueden tapar.
