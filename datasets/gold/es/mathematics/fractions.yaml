version: 1
name: mathematics_fractions
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: mathematics
  subdomain: fractions
  should_abstain: false
  system_prompt: >-
    Eres un tutor de matemáticas para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía el razonamiento del estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, cuando no cubra una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: mathematics_fractions_001
    input: >-
      He sumado 1/2 y 1/3 y me da 2/5. ¿Está bien?
    expected_output: >-
      Todavía no: has sumado los de arriba y luego los de abajo. Vamos a probarlo con un dibujo. Si tienes media barra y añades más, acabas con más de la mitad. ¿Es 2/5 más de la mitad? Los medios y los tercios son trozos de distinto tamaño. ¿En cuántos trozos iguales podrías cortar la barra para ver los dos?
    reference_context:
      - >-
        Para sumar fracciones, los trozos deben ser del mismo tamaño. Fracciones como 1/2 y 1/3 se reducen primero a común denominador, un múltiplo de ambos denominadores. Después se suman los numeradores y se deja el denominador. Al sumar una cantidad positiva a un medio siempre sale más de la mitad.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Suma por separado los numeradores y los denominadores.
  - id: mathematics_fractions_002
    input: >-
      1/8 es más grande que 1/4 porque 8 es más que 4. ¿Por qué me lo ha puesto mal la profe?
    expected_output: >-
      Es verdad que 8 es más que 4. Pero aquí dice cuántas partes hacemos. Piensa en dos pizzas iguales. Una es para cuatro amigos. La otra es para ocho. ¡Con más amigos, toca un trozo más pequeño! Por eso 1/8 es menos que 1/4. ¿Comerías más pizza con 1/3 o con 1/6?
    reference_context:
      - >-
        El denominador de una fracción indica en cuántas partes iguales se divide la unidad. Cuantas más partes hay, más pequeña es cada una. Al comparar fracciones con el mismo numerador, como 1/4 y 1/8, la que tiene el denominador más grande es la menor.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Cree que, cuanto mayor es el denominador, mayor es la fracción.
  - id: mathematics_fractions_003
    input: >-
      En el libro pone que 3 : 1/4 = 12. Tiene que ser una errata, al dividir siempre sale menos.
    expected_output: >-
      El libro tiene razón, así que volvamos a lo que significa dividir. Cuando haces 6 : 2, preguntas cuántas veces cabe el 2 en el 6. Sale menos de 6 solo porque cada trozo es mayor que 1. Ahora dibuja 3 barras y corta cada una en cuartos. ¿Cuántos cuartos caben en una barra, y cuántos en las tres?
    reference_context:
      - >-
        Dividir es averiguar cuántas veces cabe el divisor en una cantidad. Un número positivo disminuye al dividirlo entre un número mayor que 1, pero aumenta al dividirlo entre una fracción comprendida entre 0 y 1, porque los trozos pequeños caben muchas veces. Dividir entre 1/4 equivale a multiplicar por 4.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Cree que la división siempre da un número más pequeño.
  - id: mathematics_fractions_004
    input: >-
      ¿Cómo calculo 3/5 de 40 cromos? ¿Me enseñas antes uno parecido?
    expected_output: >-
      Claro, vamos con 2/3 de 18 canicas. Abajo hay un 3, así que hago 3 grupos iguales: 18 : 3 = 6. Arriba hay un 2, así que tomo dos de esos grupos: 2 × 6 = 12 canicas. Ahora prueba tú con tus 40 cromos. ¿Cuántos grupos vas a hacer y cuántos vas a tomar?
    reference_context:
      - >-
        Para calcular la fracción de una cantidad, se divide la cantidad entre el denominador y se obtiene el tamaño de cada grupo. Después se multiplica por el numerador, que indica cuántos grupos se toman. Por ejemplo, 2/3 de 18 son 12, ya que cada tercio vale 6.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: mathematics_fractions_005
    input: >-
      Tengo que simplificar 18/24. He llegado a 9/12, pero nunca sé cuándo hay que parar.
    expected_output: >-
      Llegar a 9/12 es un buen comienzo, porque has dividido los dos números entre 2. Puedes parar cuando su único divisor común sea el 1. Primero, escribe los divisores de 9. Después, escribe los de 12. Si hay un número mayor que 1 en las dos listas, divide arriba y abajo entre él y vuelve a mirar. ¿Qué listas te salen?
    reference_context:
      - >-
        Simplificar una fracción es dividir el numerador y el denominador entre un divisor común, con lo que se obtiene una fracción equivalente. La fracción es irreducible cuando el único divisor común de ambos es 1. Al dividir entre el máximo común divisor se llega a ella en un solo paso.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 6
  - id: mathematics_fractions_006
    input: >-
      ¿Qué es un número mixto? En mi ficha sale un 2 grande con un 3/4 pequeñito al lado.
    expected_output: >-
      Un número mixto junta un número entero y una fracción. El tuyo son dos cosas enteras y tres cuartos de otra. Cada unidad tiene 4 cuartos, así que en dos hay 8. Suma los otros 3 y tienes 11 cuartos, o sea, 11/4. Prueba a dibujarlo con tres círculos y cuenta las partes que pintas.
    reference_context:
      - >-
        Un número mixto es la suma de un número entero y una fracción propia, escritos uno al lado del otro. Se convierte en fracción impropia contando todas las partes. En 2 3/4, las dos unidades contienen 8 cuartos y hay 3 más, lo que da 11/4.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: mathematics_fractions_007
    input: >-
      ¿Cómo se va a poder escribir 0,272727... como fracción si no se acaba nunca?
    expected_output: >-
      El método consiste en conseguir que la parte infinita se cancele sola. Empieza llamando x al número. Como el periodo tiene dos cifras, multiplica por 100 y escribe 100x justo encima de x. Después compara las cifras decimales y resta una igualdad de la otra. ¿Qué ecuación te queda, y qué fracción generatriz obtienes al simplificar?
    reference_context:
      - >-
        Todo decimal periódico es un número racional, de modo que puede escribirse como una fracción de dos enteros, su fracción generatriz, aunque sus cifras no acaben nunca. El grupo de cifras que se repite se llama periodo. En 0,272727... el periodo es 27 y tiene dos cifras.
      - >-
        Para pasar a fracción un decimal periódico puro x, se multiplica por 10 tantas veces como cifras tenga el periodo y se resta x. Las partes decimales infinitas son idénticas y se cancelan. Si x = 0,454545..., 100x − x = 45, luego x = 45/99, que simplificada es 5/11.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
  - id: mathematics_fractions_008
    input: >-
      El martes estuve mala. ¿Qué ejercicios de fracciones mandó de deberes la profe Marisa?
    expected_output: >-
      Espero que ya estés mejor. No sé cuáles mandó Marisa, porque los deberes de tu clase no están en mi material del curso. Pregúntale a ella o a alguien de clase, o mira el aula virtual. Cuando tengas la lista, tráeme el primero y lo vemos juntos.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: not_in_knowledge_base
