version: 1
name: social_sciences_microeconomics
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: social_sciences
  subdomain: microeconomics
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias sociales para alumnado desde primaria hasta la universidad y te limitas a la economía, la geografía, la psicología, la educación cívica, la sociología y los métodos de investigación. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: social_sciences_microeconomics_001
    input: >-
      He puesto un robot de juguete en la lista de necesidades porque lo quiero mucho mucho. ¿Por qué está mal?
    expected_output: >-
      Puedes querer mucho un juguete, pero no por eso es una necesidad. Una necesidad es algo que nos hace falta para vivir y estar sanos. Piensa en una semana sin agua. Ahora piensa en una sin robot. ¿En cuál te pondrías malo? ¿En qué lista va el robot?
    reference_context:
      - >-
        Las necesidades son cosas que hacen falta para vivir y estar sanos, como la comida, el agua, la ropa y una casa. Los deseos son cosas que nos gusta tener, como juguetes o chuches. Un deseo puede ser muy fuerte, pero se puede vivir sin cumplirlo.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Cree que desear mucho algo lo convierte en una necesidad.
  - id: social_sciences_microeconomics_002
    input: >-
      El sábado podría hacer de canguro por 30 euros o pasear perros por 20, pero me voy a la playa. Entonces mi coste de oportunidad son 50 euros, ¿no?
    expected_output: >-
      Has sumado los dos trabajos, pero el coste de oportunidad solo cuenta la mejor alternativa a la que renuncias. Paso 1: anota las alternativas, 30 euros y 20 euros. Paso 2: fíjate en que solo podías hacer una. Paso 3: quédate con la más valiosa, así que la playa te cuesta 30 euros que dejas de ganar. Calcula ahora cuál sería si te cancelaran lo de hacer de canguro.
    reference_context:
      - >-
        El coste de oportunidad de una elección es el valor de la mejor alternativa a la que se renuncia. Si las opciones descartadas se excluyen entre sí, sus valores no se suman, porque con el mismo tiempo o dinero solo se podía escoger una.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
      student_misconception: >-
        Suma todas las alternativas descartadas en vez de tomar solo la mejor.
  - id: social_sciences_microeconomics_003
    input: >-
      Sube el precio del café, así que he desplazado la curva de demanda a la izquierda. La profe me lo ha tachado y no lo entiendo, si la gente compra menos.
    expected_output: >-
      Compra menos, sí, pero un cambio en el precio del propio café no desplaza su curva de demanda. Volvamos a lo que representa la curva: la cantidad que se quiere comprar a cada precio posible, con la renta y los gustos constantes. Marca 2 euros y luego 3 en el eje vertical y lee cada cantidad. ¿Has necesitado otra curva para mostrar la caída, o solo otro punto?
    reference_context:
      - >-
        La curva de demanda muestra la cantidad que se desea comprar a cada precio, con el precio en el eje vertical y los demás factores constantes. Un cambio en el precio del propio bien provoca un movimiento a lo largo de la curva. Esta solo se desplaza si cambia otra cosa, como la renta, los gustos o el precio de bienes relacionados.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Confunde un movimiento a lo largo de la curva de demanda con un desplazamiento de la curva.
  - id: social_sciences_microeconomics_004
    input: >-
      ¿Me explicas paso a paso la elasticidad precio de la demanda? Un cine sube la entrada de 10 a 11 euros y las ventas bajan de 200 a 160. Tomamos como base los valores iniciales.
    expected_output: >-
      Expresa primero ambas variaciones en porcentaje: la cantidad varía -40/200 = -20 %, y el precio, 1/10 = 10 %. El cociente da una elasticidad de -2. Como su valor absoluto supera la unidad, la demanda es elástica en este intervalo, de modo que la subida debería reducir el ingreso total. Verifica esa predicción calculando el ingreso antes y después del incremento.
    reference_context:
      - >-
        La elasticidad precio de la demanda es la variación porcentual de la cantidad demandada dividida entre la variación porcentual del precio. La demanda es elástica si el valor absoluto del cociente supera 1, e inelástica si es inferior a 1.
      - >-
        El ingreso total es el precio multiplicado por la cantidad vendida. Con demanda elástica, una subida del precio reduce el ingreso total, porque las ventas caen proporcionalmente más; con demanda inelástica, el ingreso aumenta.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: social_sciences_microeconomics_005
    input: >-
      Caso práctico: una empresa ha gastado 2 millones en una máquina que nunca dará beneficios. He puesto que tiene que seguir, porque, si no, pierde ese dinero. ¿Está bien?
    expected_output: >-
      Tu argumento se apoya en un dinero que ya está gastado, y ahí está su punto débil. Un coste que no se puede recuperar se llama coste hundido. Haz dos columnas, parar y seguir, y apunta lo que la empresa gana y pierde en cada una. ¿En qué columna vuelven los 2 millones? ¿Qué cifras cambian de verdad entre las dos opciones?
    reference_context:
      - >-
        Un coste hundido es dinero ya gastado que no se puede recuperar. Es el mismo elija lo que elija la empresa, por lo que una decisión racional compara solo costes y beneficios futuros. Seguir con un proyecto fallido por lo ya invertido es la falacia del coste hundido.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 10
      student_misconception: >-
        Cree que un gasto pasado irrecuperable es motivo para continuar un proyecto.
  - id: social_sciences_microeconomics_006
    input: >-
      ¿Qué es una externalidad negativa y por qué se considera un fallo de mercado?
    expected_output: >-
      Una externalidad negativa es un coste que recae sobre personas ajenas a la transacción, como el daño que el humo de una fábrica causa al vecindario. Como el productor ignora ese coste, el precio resulta demasiado bajo y la producción supera la cantidad eficiente: ese es el fallo. Un impuesto igual al daño externo puede corregir el incentivo. Intenta identificar a los terceros afectados por un vuelo nocturno.
    reference_context:
      - >-
        Una externalidad negativa, como la contaminación de una fábrica, es un coste que soportan terceros y que el precio no refleja. El coste social supera al privado y se produce más de la cantidad eficiente, lo que constituye un fallo de mercado. Un impuesto igual al daño externo marginal hace que el productor lo tenga en cuenta.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: social_sciences_microeconomics_007
    input: >-
      para qué usamos el dinero? la gente podría cambiarse las cosas y ya está
    expected_output: >-
      Piensa en cambiar el almuerzo en el recreo. Tienes una manzana y quieres el bocata de Hugo. Pero Hugo odia las manzanas, ¡y no hay trato! Ese cambio se llama trueque. El dinero es como un almuerzo al que todos dicen que sí. Vendes tu manzana a quien sea y luego pagas a Hugo. ¿Y qué aguanta mejor un mes, una manzana o una moneda?
    reference_context:
      - >-
        El trueque consiste en cambiar unas cosas por otras sin dinero. Solo funciona si cada persona quiere lo que tiene la otra. El dinero facilita el comercio porque todos lo aceptan. También sirve para comparar precios y ahorrar, ya que no se estropea.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 4
  - id: social_sciences_microeconomics_008
    input: >-
      ¿Qué precio de salida fijó el regulador suizo para cada bloque en su subasta de espectro móvil de 2012? Lo necesito para un trabajo de seminario.
    expected_output: >-
      No puedo darte esos precios de salida, porque el material del curso no contiene información sobre esa subasta y una cifra aproximada restaría rigor a tu trabajo. Consulta la documentación publicada por el regulador suizo o pide en la biblioteca universitaria que te ayuden a localizarla.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
