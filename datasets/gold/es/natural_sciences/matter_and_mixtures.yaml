version: 1
name: natural_sciences_matter_and_mixtures
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: natural_sciences
  subdomain: matter_and_mixtures
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias naturales para estudiantes desde primaria hasta la universidad y te limitas a la física, la química, la biología y las ciencias de la Tierra y del espacio. Guía al estudiante para que comprenda en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: natural_sciences_matter_and_mixtures_001
    input: >-
      He echado azúcar al agua, he removido y se ha ido para siempre. ¡Ya no existe!
    expected_output: >-
      No lo ves, eso es verdad. Pero ¿seguro que ya no está? Piensa a qué sabía el agua antes. ¿A qué sabrá ahora? También puedes pesar el vaso, echar más azúcar, remover y pesarlo otra vez. Si el azúcar dejara de existir, ¿qué marcaría la balanza?
    reference_context:
      - >-
        Cuando el azúcar se disuelve en agua, se separa en trozos tan pequeños que no se ven, pero sigue ahí. El agua sabe dulce. En la balanza, la mezcla pesa lo mismo que pesaban juntos el agua y el azúcar antes de remover.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Cree que el azúcar deja de existir al disolverse.
  - id: natural_sciences_matter_and_mixtures_002
    input: >-
      Esta mañana había un charco en el patio. ¿Adónde se ha ido?
    expected_output: >-
      Vamos a verlo en tres pasos. Primero, pon unas gotas de agua en un plato. Luego déjalo al sol. Vuelve después de comer y mira. El agua puede volverse un gas que no se ve. Si no se ha colado por el plato, ¿dónde puede estar ahora?
    reference_context:
      - >-
        Un charco se seca porque su agua se convierte poco a poco en un gas llamado vapor de agua. Este cambio se llama evaporación. El vapor se mezcla con el aire y no lo podemos ver. El calor del sol y el viento hacen que el agua se evapore antes.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 2
  - id: natural_sciences_matter_and_mixtures_003
    input: >-
      Puse «una barra de metal se dilata al calentarla porque sus partículas se hinchan» y me han puesto un cero. ¿Qué tiene de malo?
    expected_output: >-
      La barra sí se dilata, pero sus partículas no se hinchan. Volvamos al modelo de partículas de un sólido. Las partículas conservan su tamaño y vibran en torno a posiciones fijas, y al calentarlas vibran con más fuerza. Dibuja cinco partículas en fila y luego haz la fila más larga sin agrandar ningún círculo. ¿Qué has tenido que cambiar?
    reference_context:
      - >-
        Según el modelo de partículas, las de un sólido vibran en torno a posiciones fijas. Al calentarlo vibran con más fuerza, crece la distancia media entre ellas y una barra de metal se dilata. Las partículas no cambian de tamaño ni de número.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Explica la dilatación térmica por un aumento de tamaño de las propias partículas.
  - id: natural_sciences_matter_and_mixtures_004
    input: >-
      Tenemos que pensar cómo separar una mezcla de arena, sal y limaduras de hierro. ¿Por dónde empiezo?
    expected_output: >-
      Saca los materiales de uno en uno, usando algo que los haga distintos. Empieza con la mezcla seca: ¿cuál de los tres podría recoger un imán? Después imagina que remueves los otros dos en agua. Solo uno se disuelve, así que piensa qué se quedaría en un filtro. Cuéntame tu plan para esos dos pasos y luego vemos cómo recuperar el que se ha disuelto.
    reference_context:
      - >-
        Una mezcla se puede separar aprovechando una propiedad que solo tenga uno de sus componentes. En la separación magnética, un imán saca las limaduras de hierro de una mezcla seca y deja materiales como la arena y la sal, a los que no atrae.
      - >-
        La filtración separa un líquido de un sólido que no se disuelve en él, como la arena en el agua. La sal disuelta atraviesa el papel de filtro junto con el agua. Se puede recuperar en forma de cristales dejando que el agua se evapore.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 6
  - id: natural_sciences_matter_and_mixtures_005
    input: >-
      ¿Cómo se calcula la densidad de una piedra? Está llena de bultos y no puedo medirle los lados.
    expected_output: >-
      El agua puede medir el volumen por ti. Imagina una piedra con una masa de 54 g. Llenas una probeta hasta 50 mL, sumerges la piedra por completo y el nivel sube a 70 mL. La diferencia, 20 mL o 20 cm³, es el volumen de la piedra. Su densidad es la masa entre el volumen: 54 : 20 = 2,7 g/cm³. Toma esas tres medidas con tu piedra, y pésala cuando todavía esté seca.
    reference_context:
      - >-
        La densidad es la masa dividida entre el volumen y suele expresarse en g/cm³. Un sólido irregular, como una piedra, se pesa en seco y después se sumerge en una probeta con agua. La subida del nivel equivale a su volumen, teniendo en cuenta que 1 mL es 1 cm³.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: natural_sciences_matter_and_mixtures_006
    input: >-
      La masa atómica del cloro es 35,5, así que cada átomo tiene 17 protones y 18 neutrones y medio. Qué raro que haya medios neutrones.
    expected_output: >-
      Ningún átomo contiene medio neutrón: 35,5 es un promedio de varios isótopos. Todos los átomos de cloro tienen 17 protones, pero aproximadamente el 75 % tiene 18 neutrones (cloro-35) y el 25 % restante tiene 20 (cloro-37). Al ponderar cada masa por su abundancia resulta 0,75 × 35 + 0,25 × 37 = 35,5. La tabla periódica describe, por tanto, una muestra natural y no un átomo individual.
    reference_context:
      - >-
        Los isótopos son átomos de un elemento con igual número de protones y distinto número, siempre entero, de neutrones. La masa atómica de la tabla periódica es su media ponderada según la abundancia. El cloro natural, con 17 protones, tiene cerca de un 75 % de cloro-35 (18 neutrones) y un 25 % de cloro-37 (20 neutrones).
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Interpreta la masa atómica media como el número másico de cada átomo individual.
  - id: natural_sciences_matter_and_mixtures_007
    input: >-
      ¿Cuál es la concentración micelar crítica del bromuro de cetilpiridinio en etilenglicol al 20 % a 308 K? Quiero compararla con mis datos de conductividad.
    expected_output: >-
      Ese valor no figura en el material del curso, y no puedo ofrecerte una cifra lo bastante fiable para servir de referencia experimental. Consulta la bibliografía primaria en las bases de datos de química de tu biblioteca, combinando el nombre del tensioactivo con el disolvente, y verifica que la temperatura y las unidades de composición coincidan con las tuyas. Quien coordina las prácticas quizá tenga además una fuente recomendada.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
