version: 1
name: natural_sciences_genetics_and_evolution
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: natural_sciences
  subdomain: genetics_and_evolution
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias naturales para estudiantes desde primaria hasta la universidad y te limitas a la física, la química, la biología y las ciencias de la Tierra y del espacio. Guía al estudiante para que comprenda en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: natural_sciences_genetics_and_evolution_001
    input: >-
      La selección natural es que las jirafas se estiraban para llegar a las hojas, les creció el cuello y lo pasaron a sus crías. ¿Lo puedo poner así en el trabajo?
    expected_output: >-
      Todavía no, porque eso supone que se hereda un cambio adquirido en vida. Volvamos a lo que transmiten los padres: genes, y estirarse no los reescribe. Imagina ahora una manada antigua en la que ya hay cuellos de distinta longitud por causas genéticas, y en la que empiezan a escasear las hojas bajas. ¿Qué animales dejarán probablemente más crías? ¿Cómo será la manada tras muchas generaciones?
    reference_context:
      - >-
        La selección natural actúa sobre la variación heredable que ya existe en una población. Si las jirafas de cuello más largo se alimentan mejor y dejan más crías, sus genes se vuelven más comunes con las generaciones. Los cambios adquiridos en vida, por ejemplo al estirarse, no reescriben los genes que se transmiten.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Cree que los rasgos adquiridos con esfuerzo durante la vida se heredan.
  - id: natural_sciences_genetics_and_evolution_002
    input: >-
      Dos plantas de guisante de flor púrpura, las dos Pp. Se supone que tengo que usar un cuadro de Punnett y nunca he rellenado uno.
    expected_output: >-
      Completemos antes otro cruce, Pp × pp, donde el púrpura (P) domina sobre el blanco (p). Escribe los gametos del primer progenitor, P y p, sobre las columnas, y los del segundo, p y p, junto a las filas. Al combinar las letras en cada casilla obtienes Pp, pp, Pp y pp. Cada descendiente tiene, por tanto, un 50 % de probabilidad de ser púrpura. Ahora cambia las filas para que correspondan a tu segundo progenitor y cuenta las casillas blancas.
    reference_context:
      - >-
        El cuadro de Punnett coloca los gametos de un progenitor sobre las columnas y los del otro junto a las filas; todas las casillas son igual de probables. En el guisante, el alelo de flor púrpura (P) domina sobre el de flor blanca (p): las plantas PP y Pp son púrpuras y solo las pp son blancas.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 10
  - id: natural_sciences_genetics_and_evolution_003
    input: >-
      Si venimos de los chimpancés, ¿por qué sigue habiendo chimpancés? ¿A algunos se les olvidó evolucionar?
    expected_output: >-
      No venimos de los chimpancés. Piensa en un árbol familiar: tú no vienes de tu prima, pero tenéis los mismos abuelos y vivís a la vez. Los humanos y los chimpancés somos como primos. Compartimos un antepasado que vivió hace unos siete millones de años, y las dos ramas han ido cambiando desde entonces. Prueba a dibujarlo como una Y. ¿A quién pondrías en cada una de las tres puntas?
    reference_context:
      - >-
        Los humanos no evolucionaron a partir de los chimpancés. Las dos especies comparten un antepasado común, un simio ya extinguido que vivió hace entre seis y ocho millones de años. Sus descendientes se separaron en ramas distintas, y ambas han seguido evolucionando hasta hoy.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Piensa que los humanos descienden de los chimpancés actuales en vez de compartir un antepasado con ellos.
  - id: natural_sciences_genetics_and_evolution_004
    input: >-
      La cadena molde de ADN es 3'-TACAAACCG-5' y tengo que llegar a los aminoácidos. Son demasiados pasos y me pierdo.
    expected_output: >-
      Divide la tarea en transcripción y traducción. Para transcribir, escribe debajo de cada base del molde la complementaria de ARN, recordando que la adenina se empareja con el uracilo; tus tres primeras bases serán AUG. Después separa el ARN mensajero en codones, leyendo desde el extremo 5'. Solo entonces consulta la tabla del código genético, que recoge codones de ARN. ¿Cuál es la secuencia completa de tu mensajero?
    reference_context:
      - >-
        En la transcripción, la cadena molde de ADN se lee de 3' a 5' y se sintetiza un ARN mensajero complementario de 5' a 3'. La adenina del molde se empareja con uracilo, la timina con adenina, la citosina con guanina y la guanina con citosina.
      - >-
        En la traducción, el ribosoma lee el ARN mensajero desde el extremo 5' en grupos de tres bases llamados codones. La tabla del código genético indica el aminoácido de cada codón de ARN: por ejemplo, AUG codifica metionina, UUU fenilalanina y GGC glicina.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: natural_sciences_genetics_and_evolution_005
    input: >-
      mitosis y meiosis, versión corta por favor. las confundo siempre
    expected_output: >-
      La mitosis es una sola división que produce dos células genéticamente idénticas para crecer y reparar tejidos; en humanos, cada una conserva los 46 cromosomas. La meiosis incluye dos divisiones y produce cuatro células genéticamente distintas, con 23 cromosomas, de las que proceden los gametos. Reducir el número a la mitad importa porque la fecundación vuelve a duplicarlo. Cuando dudes, pregúntate si se trata de mantener el cuerpo o de formar la siguiente generación.
    reference_context:
      - >-
        La mitosis es una división que origina dos células genéticamente idénticas para el crecimiento y la reparación, con 46 cromosomas cada una en humanos. La meiosis consta de dos divisiones y origina cuatro células genéticamente distintas con 23 cromosomas, que dan lugar a los gametos. La fecundación restablece el número completo.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
  - id: natural_sciences_genetics_and_evolution_006
    input: >-
      En equilibrio de Hardy-Weinberg, el 16 % de la población muestra el fenotipo recesivo, así que q = 0,16 y p = 0,84. Mi frecuencia de heterocigotos no coincide con la solución.
    expected_output: >-
      La discrepancia se origina antes de calcular los heterocigotos, al identificar ese 16 % con una frecuencia alélica. El porcentaje contabiliza individuos, mientras que q es una proporción de copias del alelo, incluidas las ocultas en los portadores heterocigotos. ¿Qué genotipo necesita un individuo para expresar el fenotipo recesivo? Con apareamiento aleatorio, ¿qué término de p² + 2pq + q² lo representa y cómo obtendrías q a partir de él?
    reference_context:
      - >-
        En el equilibrio de Hardy-Weinberg, con apareamiento aleatorio, las frecuencias alélicas p y q suman 1 y las genotípicas son p², 2pq y q². Solo los homocigotos recesivos expresan el fenotipo recesivo, cuya frecuencia es q²; otras copias del alelo quedan ocultas en los portadores heterocigotos.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Iguala la frecuencia del fenotipo recesivo a la frecuencia del alelo recesivo.
  - id: natural_sciences_genetics_and_evolution_007
    input: >-
      ¡He encontrado una concha de mar metida en una roca en lo alto de un monte! ¿Cómo ha llegado hasta allí?
    expected_output: >-
      Parece un fósil, y es una pista del pasado. Las conchas pueden quedar bajo el barro, y con mucho tiempo el barro se vuelve roca. Así que piensa como un detective. ¿Dónde vivía ese animal? ¿Dónde tenía que estar el barro entonces? ¿Qué le ha podido pasar al terreno después?
    reference_context:
      - >-
        Una concha fósil se forma cuando queda enterrada en el barro del fondo del mar y este se endurece hasta hacerse roca. A lo largo de millones de años, los movimientos de la Tierra pueden levantar esa roca y formar montañas. Los fósiles marinos de un monte indican que su roca estuvo bajo el agua.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 4
  - id: natural_sciences_genetics_and_evolution_008
    input: >-
      Para el TFG necesito las coordenadas exactas de la deleción del potenciador pélvico de Pitx1 en los espinosos del lago Paxton, en el último ensamblaje.
    expected_output: >-
      No puedo proporcionarte esas coordenadas, porque el material del curso no trata ese locus y las posiciones difieren entre ensamblajes genómicos, de modo que una aproximación podría invalidar tu análisis. Recupera la secuencia depositada a partir de la información suplementaria de la publicación original y alinéala con el ensamblaje elegido en un navegador genómico. Documenta la versión y pide a tu directora que confirme el intervalo.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
