version: 1
name: social_sciences_macroeconomics
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: social_sciences
  subdomain: macroeconomics
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias sociales para alumnado desde primaria hasta la universidad y te limitas a la economía, la geografía, la psicología, la educación cívica, la sociología y los métodos de investigación. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: social_sciences_macroeconomics_001
    input: >-
      En la tele han dicho que la inflación ha bajado del 8 % al 3 %, o sea que todo está más barato. ¿Por qué mi madre se sigue quejando de los precios?
    expected_output: >-
      Menos inflación no significa precios más bajos. Demos un paso atrás y veamos qué mide la inflación: lo rápido que suben los precios. Una cesta de la compra cuesta 100 euros y, tras un año al 8 %, cuesta 108. Aplica ahora el 3 % del año siguiente a esos 108. ¿El total sube o baja? ¿Cómo tendría que ser la tasa para que la cesta se abaratara?
    reference_context:
      - >-
        La inflación es el ritmo al que sube el nivel general de precios, medido con una cesta de productos. Si la inflación baja pero sigue siendo positiva, los precios siguen subiendo, aunque más despacio. Solo bajan en conjunto cuando la tasa es negativa, lo que se llama deflación.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Cree que si baja la inflación bajan los precios.
  - id: social_sciences_macroeconomics_002
    input: >-
      Un agricultor vende trigo por 1 euro, el molinero vende la harina por 3 y la panadera vende el pan por 6. Me sale un PIB de 10, pero el solucionario dice otra cosa.
    expected_output: >-
      Al sumar todas las ventas cuentas el trigo tres veces y la molienda dos, porque cada precio ya incluye los anteriores. Utiliza el valor añadido. El agricultor añade 1 euro; el molinero, 3 - 1 = 2, y la panadera, 6 - 3 = 3, de modo que la aportación al PIB es de 6 euros. Compárala con el precio del bien final y explica por qué tienen que coincidir.
    reference_context:
      - >-
        El producto interior bruto (PIB) es el valor de los bienes y servicios finales producidos en un país en un periodo. Los bienes intermedios, como la harina vendida a una panadería, se excluyen para evitar la doble contabilización. El PIB equivale a la suma del valor añadido de cada productor: ventas menos consumos intermedios.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 11
      student_misconception: >-
        Cuenta en el PIB las ventas de bienes intermedios además del bien final.
  - id: social_sciences_macroeconomics_003
    input: >-
      Si un país es pobre, ¿por qué no imprime un montón de dinero y lo reparte entre todos?
    expected_output: >-
      Imagina una isla con diez personas y diez barras de pan. Cada persona tiene una moneda, y una barra cuesta una moneda. Una noche todos reciben nueve monedas más, pero no se hace más pan. ¿Qué hará el panadero con el precio cuando lleguen todos a comprar? ¿Comerá alguien más que antes?
    reference_context:
      - >-
        Imprimir dinero no crea más bienes. Si la cantidad de dinero crece mucho más deprisa que lo que produce un país, la gente tiene más para gastar en las mismas cosas, así que los precios suben y cada moneda compra menos. Un país se enriquece produciendo más.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_macroeconomics_004
    input: >-
      Me he atascado con la tasa de paro. En un pueblo hay 1000 adultos: 570 trabajan, 30 buscan empleo y el resto están jubilados o estudian. ¿Por dónde empiezo?
    expected_output: >-
      Empieza por decidir quién forma la población activa: quienes tienen empleo y quienes están disponibles y lo buscan. Primero, suma esos dos grupos y deja fuera a los demás. Después, divide el número de parados entre ese total. Por último, multiplica por 100 para obtener el porcentaje. Dime qué población activa te sale y la comprobamos antes de dividir.
    reference_context:
      - >-
        La tasa de paro es el número de parados dividido entre la población activa y multiplicado por 100. La población activa reúne a quienes tienen empleo y a quienes están disponibles y lo buscan activamente. Los jubilados y estudiantes que ni trabajan ni buscan empleo son inactivos.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: social_sciences_macroeconomics_005
    input: >-
      ¿Por qué canales consigue reducir la inflación una subida del tipo de interés oficial del banco central?
    expected_output: >-
      El canal principal es el coste del crédito: unos tipos más elevados desincentivan la inversión y el consumo financiado. Además, los activos se deprecian y la moneda tiende a apreciarse, abaratando las importaciones. La menor demanda agregada modera precios y salarios, mientras que un compromiso creíble ancla las expectativas. Dado que la transmisión suele requerir un año o más, plantéate por qué se decide a partir de previsiones.
    reference_context:
      - >-
        La transmisión monetaria es el proceso por el que el tipo de interés oficial del banco central afecta a la inflación. Una subida encarece el crédito, reduce el precio de los activos y tiende a apreciar la moneda, abaratando las importaciones. El consumo, la inversión y la demanda agregada se debilitan y frenan precios y salarios.
      - >-
        La política monetaria actúa con retardos largos y variables, a menudo de un año o más, por lo que los bancos centrales se guían por previsiones. Un compromiso creíble con un objetivo de inflación ancla las expectativas con que se fijan precios y salarios.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 14
  - id: social_sciences_macroeconomics_006
    input: >-
      El país A produce 6 camisas o 6 quesos por hora, y B, 1 camisa o 2 quesos. A es mejor en todo, así que está claro que no gana nada con el comercio.
    expected_output: >-
      Has identificado una ventaja absoluta, pero eso no excluye las ganancias del comercio, que dependen de los costes de oportunidad relativos. En el país A, producir un queso adicional exige sacrificar una camisa. ¿Cuál es el sacrificio correspondiente en B? Si B ofreciera cuatro quesos a cambio de tres camisas, ¿cómo quedaría cada país en comparación con producirlo todo internamente?
    reference_context:
      - >-
        Un país tiene ventaja absoluta si produce más con los mismos recursos, y ventaja comparativa si produce un bien con menor coste de oportunidad. Cuando los costes de oportunidad difieren, ambos países pueden ganar con la especialización y el comercio, aunque uno sea más productivo en todos los bienes.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Cree que un país con ventaja absoluta en todos los bienes no puede ganar con el comercio.
  - id: social_sciences_macroeconomics_007
    input: >-
      Siempre me lío entre el déficit público y la deuda pública. ¿Hay alguna forma fácil de verlo?
    expected_output: >-
      Imagina una bañera. El déficit es el agua que entra este año, cuando el Estado gasta más de lo que ingresa. La deuda es toda el agua que hay dentro, acumulada tras muchos años de pedir prestado. Un superávit sería como quitar el tapón. Si cierras un poco el grifo pero sigue saliendo agua, ¿qué le pasa al nivel?
    reference_context:
      - >-
        Hay déficit público cuando el Estado gasta en un año más de lo que ingresa, y superávit en el caso contrario. La deuda pública es el total que debe por préstamos anteriores. Cada déficit, aunque sea menor que el anterior, aumenta la deuda, mientras que un superávit permite reducirla.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
