version: 1
name: mathematics_ratio_and_percentages
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: mathematics
  subdomain: ratio_and_percentages
  should_abstain: false
  system_prompt: >-
    Eres un tutor de matemáticas para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: mathematics_ratio_and_percentages_001
    input: >-
      Una chaqueta sube un 20 % y luego en rebajas le quitan el 20 %. Entonces vuelve al precio de antes, ¿no?
    expected_output: >-
      Parece que los dos cambios deberían anularse, pero un porcentaje siempre es un porcentaje de algo. Supón que la chaqueta empieza costando 100 euros. ¿Cuánto cuesta tras la subida? Ahora fíjate bien en el descuento: ¿sobre qué precio se calcula ese 20 %, y son los mismos euros que subió?
    reference_context:
      - >-
        En los porcentajes encadenados, cada porcentaje se aplica al resultado del cambio anterior. Un precio que sube un 20 % se multiplica por 1,2, y una rebaja del 20 % lo multiplica por 0,8. Una subida y una bajada iguales no se anulan, porque la bajada se calcula sobre una cantidad mayor.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Cree que una subida y una bajada del mismo porcentaje se anulan.
  - id: mathematics_ratio_and_percentages_002
    input: >-
      La receta para 4 personas lleva 6 huevos. Para 6 son 2 personas más, así que pongo 2 huevos más, 8.
    expected_output: >-
      Sumar 2 a los dos números solo valdría si cada persona comiera un huevo. Demos un paso atrás y miremos un grupo más pequeño. Si 4 personas necesitan 6 huevos, ¿cuántos necesitan 2? Una receta crece multiplicando, así que a cada pareja le toca lo mismo. ¿Cuántas parejas hay en 6 personas, y cuántos huevos son?
    reference_context:
      - >-
        Dos magnitudes son directamente proporcionales si, al multiplicar o dividir una por un número, a la otra le pasa lo mismo, como las personas y los huevos de una receta. Sumar lo mismo a ambas suele cambiar la razón. Un método seguro es hallar la cantidad para una persona o un grupo pequeño y luego multiplicar.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Amplía una proporción sumando la misma cantidad a las dos magnitudes.
  - id: mathematics_ratio_and_percentages_003
    input: >-
      ¿Qué significa el signo %? En mi tablet pone 25 % de batería.
    expected_output: >-
      Ese signo se lee «por ciento» y quiere decir «de cada 100». Imagina tu batería llena partida en 100 trocitos iguales. Ahora mismo, 25 de ellos tienen carga. Cuatro veces 25 son 100, así que te queda un cuarto. ¿Cómo estaría de llena con un 50 %?
    reference_context:
      - >-
        El signo % se lee «por ciento» y significa «de cada 100». Un porcentaje indica cuántas partes se toman de un total dividido en 100 partes iguales. Así, el 100 % es el total, el 50 % es la mitad y el 25 % es un cuarto, porque 25 cabe cuatro veces en 100.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 5
  - id: mathematics_ratio_and_percentages_004
    input: >-
      Reparte 45 euros entre dos hermanas en la razón 2:3. Ni idea de por dónde empezar.
    expected_output: >-
      Aquí tienes uno parecido: repartir 28 caramelos en la razón 3:4. Primero suma las partes, 3 + 4 = 7. Luego calcula cuánto vale una parte, 28 : 7 = 4 caramelos. Una persona recibe 3 × 4 = 12 y la otra 4 × 4 = 16, que vuelven a sumar 28. En el caso de las hermanas, ¿cuántas partes hay en total y cuánto vale cada una?
    reference_context:
      - >-
        En un reparto proporcional, se suman los términos de la razón para saber cuántas partes hay, se divide la cantidad entre ese número y se multiplica por cada término. Repartir 28 en la razón 3:4 da 7 partes de 4, es decir, 12 y 16. Lo repartido debe sumar el total.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 7
  - id: mathematics_ratio_and_percentages_005
    input: >-
      3 pintores tardan 12 horas en pintar una casa, así que 6 pintores tardan 24. He hecho el doble de las dos cosas, como nos enseñaron.
    expected_output: >-
      Duplicar las dos funciona cuando las magnitudes crecen a la vez, así que comprobemos si es el caso. Imagina que estás pintando esa casa y llegan tres personas más a ayudar al mismo ritmo. ¿Acabaríais antes o después? El trabajo total no cambia. ¿Cuántas horas necesitaría un pintor solo, y qué pasa cuando se las reparten entre seis?
    reference_context:
      - >-
        En la proporcionalidad inversa, al duplicar una magnitud la otra se reduce a la mitad, de modo que su producto es constante. Si todos los pintores trabajan al mismo ritmo, el número de pintores por las horas que tardan da el trabajo total. En la directa, en cambio, las dos magnitudes se duplican a la vez.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Trata una proporcionalidad inversa como si fuera directa.
  - id: mathematics_ratio_and_percentages_006
    input: >-
      Meto 1000 euros en una cuenta al 5 % anual de interés compuesto. ¿Cómo calculo lo que tengo a los 3 años, y en qué se diferencia del interés simple?
    expected_output: >-
      Con interés compuesto, los intereses de cada año se incorporan al capital y generan nuevos intereses, mientras que el simple se calcula siempre sobre el depósito inicial. Empieza expresando un aumento del 5 % como un único factor. Aplícalo a 1000, después al resultado y luego una vez más. Por último, compara el total con tres pagos simples de 50 euros. ¿Sabrías escribir esa multiplicación repetida como una potencia?
    reference_context:
      - >-
        En el interés compuesto, los intereses se suman al capital al final de cada periodo y desde entonces producen intereses. Un capital C a un tipo anual r, expresado en forma decimal, se convierte en C(1 + r)^n al cabo de n años. Al 5 %, el factor anual es 1,05.
      - >-
        El interés simple se calcula solo sobre el depósito inicial, así que cada año se gana la misma cantidad y el saldo crece linealmente. Un depósito de 1000 euros al 5 % de interés simple produce 50 euros al año, lleve el tiempo que lleve en la cuenta.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: mathematics_ratio_and_percentages_007
    input: >-
      En las noticias han dicho que el paro ha pasado del 10 % al 12 % y lo han llamado «dos puntos porcentuales». ¿Por qué no dicen por ciento y ya está?
    expected_output: >-
      Las dos expresiones miden cosas distintas. Los puntos porcentuales dan la diferencia entre dos tasas, aquí 12 − 10 = 2. La variación porcentual compara esa diferencia con el valor inicial, y 2 sobre 10 supone un aumento del 20 %. Una subida del 2 % solo habría llevado la tasa al 10,2 %. Para practicar, describe de las dos maneras un cambio del 4 % al 5 %.
    reference_context:
      - >-
        La diferencia entre dos porcentajes se mide en puntos porcentuales, mientras que la variación relativa divide esa diferencia entre el valor inicial. Una tasa que pasa del 10 % al 12 % sube 2 puntos porcentuales, o un 20 %. Una subida relativa del 2 % la llevaría solo al 10,2 %.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
