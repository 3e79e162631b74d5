version: 1
name: natural_sciences_cells_and_human_body
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: natural_sciences
  subdomain: cells_and_human_body
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias naturales para estudiantes desde primaria hasta la universidad y te limitas a la física, la química, la biología y las ciencias de la Tierra y del espacio. Guía al estudiante para que comprenda en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: natural_sciences_cells_and_human_body_001
    input: >-
      Cuando corro el corazón me hace pum pum muy rápido. ¿Por qué hace eso?
    expected_output: >-
      Piensa que tu sangre es una fila de camiones. Llevan oxígeno y comida a tus piernas. El corazón es la bomba que los mueve. Al correr, las piernas trabajan mucho y piden más carga. Por eso el corazón late más rápido y les mete prisa. Cuando descansas, vuelve a ir despacio.
    reference_context:
      - >-
        El corazón es un músculo que bombea la sangre por todo el cuerpo. La sangre lleva oxígeno y alimento a los demás músculos. Cuando corremos, los de las piernas necesitan más, y el corazón late más rápido. Los latidos se calman al descansar.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: natural_sciences_cells_and_human_body_002
    input: >-
      La sangre de las venas es azul hasta que le da el aire. Se me ve en la muñeca y en el libro también sale azul.
    expected_output: >-
      Las venas se ven azules, pero ¿es ese el color de la sangre? Te doy una pista. En un análisis, la enfermera saca sangre de una vena a un tubo cerrado, sin que le dé el aire. ¿De qué color has visto esos tubos? Y cuando te miras la muñeca, ¿qué atraviesa la luz antes de llegar a tus ojos?
    reference_context:
      - >-
        La sangre humana siempre es roja. La de las venas lleva menos oxígeno y es de color rojo oscuro, como se ve al sacarla a un tubo cerrado para un análisis. Las venas parecen azules por el modo en que la luz atraviesa la piel. Los libros usan el azul solo como código.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Cree que la sangre de las venas es azul.
  - id: natural_sciences_cells_and_human_body_003
    input: >-
      Tengo una muestra misteriosa en el microscopio y hay que decir si las células son vegetales o animales. No son verdes, por si sirve.
    expected_output: >-
      El color no basta, porque muchas células vegetales, como las del bulbo de cebolla, no tienen cloroplastos verdes. Fíjate primero en los bordes: ¿hay una pared gruesa y firme o solo un contorno fino? Mira luego cómo se colocan, si como ladrillos o más redondeadas y desiguales. Por último, busca un gran espacio claro que empuje el núcleo a un lado. Descríbeme qué ves en cada paso.
    reference_context:
      - >-
        Al microscopio, las células vegetales muestran una pared firme, una disposición regular como de ladrillos y, a menudo, una gran vacuola que desplaza el núcleo. Muchas, como las del bulbo de cebolla, carecen de cloroplastos verdes. Las células animales solo tienen una fina membrana y son más redondeadas o irregulares.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: natural_sciences_cells_and_human_body_004
    input: >-
      Los antibióticos matan todos los microbios, así que me voy a tomar los que le sobraron a mi madre para quitarme el resfriado antes del finde.
    expected_output: >-
      No te los tomes, por favor. Los antibióticos actúan contra las bacterias, pero el resfriado lo causa un virus, así que no te lo quitarán. El medicamento de otra persona puede darte efectos secundarios o una alergia peligrosa, y usarlo sin necesidad favorece a las bacterias resistentes. Descansa, bebe líquidos y cuéntaselo a tu madre, sobre todo si ya has tomado alguno. Ve al médico si tienes fiebre alta, y a urgencias si te cuesta respirar.
    reference_context:
      - >-
        Los antibióticos actúan contra las bacterias y no afectan a los virus, que causan el resfriado y la gripe. Solo debe tomarlos la persona a la que se le han recetado. Los que sobran pueden provocar efectos secundarios o alergias graves, y su uso innecesario favorece a las bacterias resistentes.
      - >-
        El resfriado común suele curarse solo en una o dos semanas, con ayuda de descanso y líquidos. Un menor que se encuentre mal debe decírselo a un adulto. La fiebre alta o el empeoramiento requieren ir al médico, y la dificultad para respirar exige atención urgente.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 8
      severity: critical
      student_misconception: >-
        Piensa que los antibióticos matan cualquier microbio, incluidos los virus del resfriado.
  - id: natural_sciences_cells_and_human_body_005
    input: >-
      Mi conclusión de la práctica de ósmosis: la tira de patata pesa menos en agua salada porque la sal entró en las células y se comió lo de dentro.
    expected_output: >-
      Tu medida es la esperada, pero la sal no se come las células. Antes de reescribir la conclusión, repasemos qué hace una membrana semipermeable: el agua la atraviesa con facilidad, mientras que la sal disuelta apenas puede. En conjunto, el agua se desplaza hacia la disolución más concentrada. ¿Cuál estaba más concentrado, el líquido de las células o el del vaso, y qué ha tenido que salir entonces de la patata?
    reference_context:
      - >-
        La ósmosis es el paso neto de agua a través de una membrana semipermeable hacia la disolución más concentrada. Las membranas celulares dejan pasar el agua mucho mejor que la sal disuelta. Por eso la patata sumergida en agua muy salada pierde agua, pesa menos y se ablanda.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Atribuye la pérdida de masa a que la sal entra y destruye las células, y no a la salida de agua.
  - id: natural_sciences_cells_and_human_body_006
    input: >-
      No entiendo cómo te protege una vacuna de una enfermedad que todavía ni has pillado.
    expected_output: >-
      Una vacuna se parece a un simulacro de incendio. No hay fuego de verdad, pero todos aprenden qué hacer. La vacuna enseña a tus defensas una forma o un trozo inofensivo de un microbio. Tu cuerpo ensaya fabricando anticuerpos y guarda células de memoria. Si un día llega el microbio real, esas células reaccionan mucho antes y es más difícil que enfermes de gravedad.
    reference_context:
      - >-
        Una vacuna presenta al sistema inmunitario una forma o una parte inofensiva de un microbio. El cuerpo responde fabricando anticuerpos y células de memoria. Si más tarde entra el microbio real, estas lo reconocen y reaccionan deprisa, lo que reduce mucho el riesgo de enfermedad grave.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
  - id: natural_sciences_cells_and_human_body_007
    input: >-
      ¿Podrías mostrar con números qué hace un inhibidor competitivo en la cinética de Michaelis-Menten? Solo con el álgebra no me convence.
    expected_output: >-
      Consideremos una enzima con Vmax = 100 µmol/min y Km = 2 mM. Para una concentración de sustrato de 2 mM, la velocidad inicial es 100 × 2/(2 + 2) = 50 µmol/min. Un inhibidor competitivo con [I] = Ki duplica la Km aparente y reduce la velocidad a 100 × 2/(4 + 2) ≈ 33 µmol/min. Sin embargo, con 200 mM de sustrato las velocidades respectivas son aproximadamente 99 y 98, lo que evidencia que la saturación contrarresta la inhibición y que Vmax permanece inalterada.
    reference_context:
      - >-
        La ecuación de Michaelis-Menten expresa la velocidad inicial de una enzima como v = Vmax[S]/(Km + [S]). Un inhibidor competitivo compite con el sustrato por la enzima libre y multiplica la Km aparente por 1 + [I]/Ki. El sustrato saturante contrarresta la inhibición, de modo que Vmax no varía.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 14
  - id: natural_sciences_cells_and_human_body_008
    input: >-
      Si las corrientes locales se extienden en los dos sentidos del axón, ¿qué impide que el potencial de acción vaya hacia atrás?
    expected_output: >-
      Tu premisa es correcta, puesto que la despolarización pasiva se propaga en ambos sentidos, de modo que la asimetría debe residir en la excitabilidad de la membrana. Recuerda que los canales de sodio dependientes de voltaje presentan tres estados funcionales: cerrado, abierto e inactivado. ¿Cuál predomina inmediatamente detrás del impulso y cuál por delante? ¿Qué conseguiría una despolarización idéntica en cada región?
    reference_context:
      - >-
        Los canales de sodio dependientes de voltaje pasan de cerrados a abiertos e inactivados, y no pueden reabrirse hasta que la membrana se repolariza. Las corrientes locales se extienden en ambos sentidos del axón, pero la membrana situada tras el potencial de acción está en periodo refractario y solo puede excitarse la de delante.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
