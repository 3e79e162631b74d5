version: 1
name: natural_sciences_forces_and_motion
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: natural_sciences
  subdomain: forces_and_motion
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias naturales para estudiantes desde primaria hasta la universidad y te limitas a la física, la química, la biología y las ciencias de la Tierra y del espacio. Guía al estudiante para que comprenda en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: natural_sciences_forces_and_motion_001
    input: >-
      Mi imán está roto. Los imanes se pegan a todos los metales y el mío no se pega a la lata de refresco.
    expected_output: >-
      ¡Puede que tu imán esté bien! Vamos a ver si de verdad se pega a todos los metales. Acércalo a un clip de acero. Luego prueba con papel de aluminio. Los dos son de metal. ¿A cuál atrae? ¿Qué te dice eso de tu lata?
    reference_context:
      - >-
        Un imán no atrae a todos los metales. Atrae al hierro y a casi todos los aceros, como el de un clip. No levanta el cobre, el oro ni el aluminio. El papel de plata de la cocina y muchas latas de refresco están hechos de aluminio.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Cree que los imanes atraen a todos los metales.
  - id: natural_sciences_forces_and_motion_002
    input: >-
      Lo que pesa más cae más rápido, lo he demostrado. He soltado el libro y un folio y el libro ha ganado de sobra.
    expected_output: >-
      Has hecho un experimento de verdad, pero quizá el libro no haya ganado por su peso. Arruga ese mismo folio hasta formar una bola apretada, que pesará igual, y suéltalo otra vez junto al libro. ¿Qué pasa ahora con la ventaja? Si el peso no ha cambiado, ¿qué otra cosa podía estar frenando el folio liso?
    reference_context:
      - >-
        En caída libre, los objetos pesados y los ligeros ganan velocidad al mismo ritmo. Las diferencias que vemos a diario se deben a la resistencia del aire, que frena mucho los objetos ligeros de gran superficie. Un folio arrugado pesa lo mismo que uno liso, pero desde poca altura cae casi tan rápido como un libro.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Piensa que los objetos pesados caen más rápido por su peso y olvida la resistencia del aire.
  - id: natural_sciences_forces_and_motion_003
    input: >-
      Una ciclista recorre 12 km en 40 minutos y me piden la velocidad media en km/h. Me lío con los minutos.
    expected_output: >-
      Resolvamos un trayecto parecido: un corredor hace 5 km en 30 minutos. Primero pasamos los minutos a horas dividiendo entre 60, y salen 0,5 horas. Después dividimos la distancia entre el tiempo: 5 : 0,5 = 10 km/h. Es razonable, porque en una hora entera recorrería el doble. Sigue ahora los mismos pasos con tu ciclista, empezando por ver qué fracción de hora son 40 minutos.
    reference_context:
      - >-
        La velocidad media es la distancia total recorrida dividida entre el tiempo empleado. Para obtenerla en kilómetros por hora (km/h), la distancia debe ir en kilómetros y el tiempo en horas. Los minutos se pasan a horas dividiendo entre 60, de modo que 30 minutos son 0,5 horas.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: natural_sciences_forces_and_motion_004
    input: >-
      Si empujo un carrito y él me empuja a mí igual de fuerte, las dos fuerzas se anulan. O sea, que según la tercera ley de Newton nada debería moverse nunca.
    expected_output: >-
      Las fuerzas son iguales, sí, pero antes de anularlas conviene volver al significado de fuerza neta. La aceleración de un objeto depende únicamente de las fuerzas que actúan sobre él, así que las aplicadas a cuerpos distintos no pueden anularse. Dibuja dos diagramas separados, uno para el carrito y otro para ti. ¿En cuál colocas tu empujón y dónde va la reacción del carrito?
    reference_context:
      - >-
        La tercera ley de Newton establece que, cuando un cuerpo empuja a otro, este le devuelve una fuerza de igual módulo y sentido contrario. Las dos fuerzas del par de acción y reacción actúan siempre sobre cuerpos distintos y, por tanto, nunca se anulan entre sí.
      - >-
        La fuerza neta sobre un objeto es la suma de las fuerzas que actúan solo sobre él y, según la segunda ley de Newton, determina su aceleración. El diagrama de cuerpo libre aísla un objeto y muestra las fuerzas que recibe, sin incluir las que ejerce sobre otros.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Trata la acción y la reacción como fuerzas sobre un mismo cuerpo que se anulan.
  - id: natural_sciences_forces_and_motion_005
    input: >-
      cómo puede flotar un barco gigante de acero si un clavo pequeñito de acero se hunde??
    expected_output: >-
      Piensa en un trozo de plastilina. Si haces una bola, se hunde, pero con forma de cuenco ancho flota. El cuenco aparta mucha más agua, y por eso el agua lo empuja hacia arriba con más fuerza. Un barco es como ese cuenco, con un casco hueco lleno de aire. El clavo es como la bola: no aparta agua suficiente para sostener su peso.
    reference_context:
      - >-
        El agua empuja un objeto hacia arriba con una fuerza igual al peso del agua que este desaloja. El acero macizo o la plastilina se hunden porque pesan más que esa agua. Una forma hueca, como un cuenco o el casco lleno de aire de un barco, desaloja agua suficiente para flotar.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
  - id: natural_sciences_forces_and_motion_006
    input: >-
      Un carro de 2 kg a 3 m/s choca con otro de 4 kg en reposo y quedan unidos. Llevo un buen rato mirándolo y no veo cómo sacar la velocidad final.
    expected_output: >-
      Como los carros quedan unidos, se trata de un choque perfectamente inelástico, y la magnitud que interesa es el momento lineal. Empieza calculando el producto de masa por velocidad de cada carro antes del impacto y suma los resultados. Después considera el conjunto como un único objeto, con la masa total y una velocidad desconocida. Por último, iguala el momento inicial al final. ¿Qué total obtienes en el primer paso?
    reference_context:
      - >-
        El momento lineal es el producto de la masa por la velocidad. Si no actúa una fuerza externa neta, el momento total de un sistema es el mismo antes y después de un choque. En un choque perfectamente inelástico los cuerpos quedan unidos y comparten la velocidad final; se conserva el momento, pero no la energía cinética.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: natural_sciences_forces_and_motion_007
    input: >-
      ¿Qué tiene de especial físicamente el amortiguamiento crítico en un oscilador armónico, aparte de que el discriminante se anule?
    expected_output: >-
      El amortiguamiento crítico marca la frontera entre el movimiento oscilatorio y el aperiódico: un sistema liberado desde el reposo se aproxima entonces al equilibrio con la máxima rapidez posible sin sobrepasarlo. Con un coeficiente inferior a 2√(mk), la masa oscila bajo una envolvente exponencial decreciente; por encima de ese valor, uno de los modos exponenciales decae más despacio y el retorno se ralentiza. Por ello los instrumentos de medida se diseñan cerca de esta condición.
    reference_context:
      - >-
        Un oscilador armónico amortiguado cumple mx'' + bx' + kx = 0. Si b < 2√(mk), oscila con amplitud exponencialmente decreciente; con b mayor está sobreamortiguado y domina un modo exponencial lento. El amortiguamiento crítico, b = 2√(mk), da el retorno más rápido desde el reposo sin sobrepasar el equilibrio, y los instrumentos de medida se construyen cerca de él.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
  - id: natural_sciences_forces_and_motion_008
    input: >-
      El martes falté porque estaba malo. ¿Qué coeficiente de rozamiento le salió a mi grupo con el taco de madera? Lo necesito para el informe.
    expected_output: >-
      No tengo las medidas de tu grupo, porque no forman parte del material del curso, y un número inventado te estropearía el informe. Pide las lecturas originales a alguien del grupo o pregunta a tu profesora si puedes repetir la práctica. Cuando tengas los datos, podemos organizar juntos los resultados.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 9
      should_abstain: true
      abstain_reason: not_in_knowledge_base
