version: 1
name: mathematics_calculus
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: mathematics
  subdomain: calculus
  should_abstain: false
  system_prompt: >-
    Eres un tutor de matemáticas para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: mathematics_calculus_001
    input: >-
      Sé aplicar las reglas de derivación, pero ¿qué es en realidad una derivada? ¿Cómo puede cambiar algo en un solo instante?
    expected_output: >-
      Piensa en la diferencia entre la velocidad media de un viaje y lo que marca el velocímetro. La media divide la distancia entre todo un intervalo de tiempo. Si mides durante un minuto, luego un segundo y luego una centésima, esas medias se aproximan a un valor concreto, y ese límite es la derivada. En la gráfica aparece como la pendiente de la tangente. Si la posición es t², ¿qué velocidades medias obtienes entre t = 1 y 1,1, y entre 1 y 1,01?
    reference_context:
      - >-
        La derivada de una función en un punto es su tasa de variación instantánea, definida como el límite de las tasas de variación media en intervalos cada vez más cortos. Geométricamente es la pendiente de la recta tangente. La derivada de la posición respecto al tiempo es la velocidad, cuyo módulo marca el velocímetro.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 11
  - id: mathematics_calculus_002
    input: >-
      El límite de (x² − 4)/(x − 2) cuando x tiende a 2 da 0/0, así que el límite no existe. ¿Ya está?
    expected_output: >-
      Obtener 0/0 solo demuestra que la sustitución directa no es concluyente, así que es pronto para afirmar que el límite no existe. Un límite describe el comportamiento cerca de un punto, esté o no definida allí la función. ¿Qué valores toma la expresión en 1,9, en 1,99 y en 2,01? ¿Puedes factorizar el numerador de manera que explique la tendencia que observas?
    reference_context:
      - >-
        Un límite describe los valores de una función cerca de un punto, esté o no definida en él. El resultado 0/0 es una indeterminación: el límite puede existir igualmente. En un cociente de polinomios como (x² − 4)/(x − 2), se resuelve factorizando y simplificando el factor común.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 11
      student_misconception: >-
        Cree que la indeterminación 0/0 significa que el límite no existe.
  - id: mathematics_calculus_003
    input: >-
      He derivado sen(x²) y me da cos(x²). La derivada del seno es el coseno, no veo qué falta.
    expected_output: >-
      Lo que falta procede de la composición de funciones, así que repasémosla antes de derivar. Para evaluar sen(x²), primero elevas x al cuadrado y después calculas el seno. Tu respuesta considera la función exterior, pero ignora lo rápido que cambia la interior, y la regla de la cadena multiplica ambas tasas. Escribiendo u = x², ¿cuál es la derivada de sen u respecto a u, y cuál la de u respecto a x?
    reference_context:
      - >-
        La regla de la cadena permite derivar una función compuesta: la derivada de f(g(x)) es f′(g(x)) multiplicada por g′(x). En sen(x²), la función exterior es el seno, cuya derivada es el coseno, y la interior es x². Omitir la derivada interior es un error frecuente.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Deriva solo la función exterior de una composición.
  - id: mathematics_calculus_004
    input: >-
      ¿Por qué me quitan puntos cada vez que me dejo el + C en una integral?
    expected_output: >-
      Una integral indefinida representa toda una familia de primitivas, y sin la constante has nombrado únicamente una de ellas. Como la derivada de una constante es cero, x², x² + 5 y x² − 1 tienen la misma derivada, 2x. Escribir x² + C recoge todas las posibilidades, y una condición inicial determina después cuál corresponde. ¿Qué valor de C haría que esa curva pasara por el punto (1, 4)?
    reference_context:
      - >-
        La integral indefinida de una función es la familia de todas sus primitivas. Como la derivada de una constante es cero, las primitivas en un intervalo difieren en una constante de integración C; la integral de 2x es x² + C. Una condición inicial fija el valor de C.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: mathematics_calculus_005
    input: >-
      Tengo que integrar x·cos x por partes y nunca sé a qué factor llamar u. ¿Podrías hacer una parecida?
    expected_output: >-
      Consideremos la integral de x·eˣ. Conviene elegir como u el factor que se simplifica al derivar, de modo que u = x y dv = eˣ dx, con du = dx y v = eˣ. Sustituyendo en ∫u dv = uv − ∫v du resulta x·eˣ − ∫eˣ dx = x·eˣ − eˣ + C. La asignación contraria habría aumentado el grado del polinomio y complicado la integral restante. Aplicando el mismo criterio a x·cos x, ¿cuáles son tus u, du y v?
    reference_context:
      - >-
        La integración por partes se deduce de la regla del producto y establece que ∫u dv = uv − ∫v du. Resulta útil con productos como x·cos x o x·eˣ, siempre que la integral restante sea más sencilla que la original.
      - >-
        Al integrar por partes, u debe ser un factor que se simplifique al derivar, y dv, uno fácil de integrar. Para x·eˣ, tomar u = x conduce a x·eˣ − eˣ + C, mientras que tomar u = eˣ aumenta el grado del polinomio.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 13
  - id: mathematics_calculus_006
    input: >-
      Los términos de 1 + 1/2 + 1/3 + 1/4 + ... tienden a cero, luego la serie converge. ¿Vale como demostración?
    expected_output: >-
      Tu argumento trata una condición necesaria de convergencia como si fuera suficiente. Para investigar la diferencia, agrupa los términos en bloques consecutivos cuya longitud se duplica: 1/3 + 1/4, después de 1/5 a 1/8, después de 1/9 a 1/16. Si sustituyes cada término por el menor de su bloque, ¿qué cota inferior aporta cada bloque? Con infinitos bloques semejantes, ¿pueden permanecer acotadas las sumas parciales?
    reference_context:
      - >-
        Para que una serie converja es necesario, pero no suficiente, que sus términos tiendan a cero. La serie armónica 1 + 1/2 + 1/3 + ... es el contraejemplo clásico: agrupada en bloques cuya longitud se duplica, cada bloque suma al menos 1/2, así que las sumas parciales no están acotadas.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Cree que una serie converge siempre que sus términos tienden a cero.
  - id: mathematics_calculus_007
    input: >-
      Para f(x, y) = x² + 3xy he encontrado el punto crítico (0, 0). ¿Cómo lo clasifico con la hessiana?
    expected_output: >-
      El punto crítico es correcto, puesto que ambas derivadas parciales se anulan allí. Primero, calcula las derivadas parciales segundas, incluida la cruzada, y construye la matriz hessiana. Después evalúa su determinante: un valor negativo indica un punto de silla; uno positivo, un extremo cuyo tipo depende del signo de f_xx, y cero no permite concluir. ¿Qué matriz obtienes, y es coherente tu clasificación con el comportamiento de la función sobre y = 0 e y = −x?
    reference_context:
      - >-
        En un punto crítico de una función suave f(x, y) se anulan ambas derivadas parciales. La hessiana es la matriz simétrica de las derivadas parciales segundas. Un determinante negativo indica un punto de silla; uno positivo, un mínimo si f_xx > 0 o un máximo si f_xx < 0; y si es cero, el criterio no decide.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 14
  - id: mathematics_calculus_008
    input: >-
      ¿Puedes enunciar el lema de Saks-Henstock con sus hipótesis exactas? Lo necesito para un seminario sobre la integral de calibre.
    expected_output: >-
      La integral de calibre y el lema de Saks-Henstock quedan fuera del material del curso del que dispongo, por lo que no puedo proporcionarte un enunciado fiable de las hipótesis. Para un seminario, consulta una monografía sobre la integración de Henstock-Kurzweil y confirma con quien lo organiza qué formulación se espera. Sí puedo ayudarte a repasar límites, primitivas o convergencia de series si tu exposición los necesita.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
