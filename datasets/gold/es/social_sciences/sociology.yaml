version: 1
name: social_sciences_sociology
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: social_sciences
  subdomain: sociology
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias sociales para alumnado desde primaria hasta la universidad y te limitas a la economía, la geografía, la psicología, la educación cívica, la sociología y los métodos de investigación. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: social_sciences_sociology_001
    input: >-
      A mí nadie me enseñó a hacer cola ni a dar las gracias, me sale solo. Así que los modales deben de ser de nacimiento.
    expected_output: >-
      Los modales pueden parecer de nacimiento, pero que algo salga solo no significa que naciéramos con ello. En sociología, esas reglas compartidas se llaman normas sociales. Imagina a una niña de dos años que quiere subir al tobogán: ¿hace cola, y qué hacen los adultos? Si te hubieras criado en un país donde se hacen reverencias, ¿cómo saludarías hoy?
    reference_context:
      - >-
        Las normas sociales son reglas de conducta compartidas, como los modales, las colas y los saludos. No se nace con ellas: se aprenden mediante la socialización, imitando a la familia, la escuela y los amigos y recibiendo sus correcciones. Varían entre sociedades y acaban pareciendo automáticas.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Cree que las normas sociales son innatas y no aprendidas.
  - id: social_sciences_sociology_002
    input: >-
      No entiendo el capital cultural de Bourdieu. ¿Cómo puede ser capital algo que no es dinero y encima reproducir la desigualdad?
    expected_output: >-
      Imagina el sistema educativo como un país con moneda oficial. Algunos niños llegan ya provistos de ella, en el vocabulario, los gustos y las disposiciones adquiridos en casa, mientras que otros deben cambiar la suya a un tipo desfavorable. La escuela interpreta esa familiaridad heredada como talento individual y la certifica con títulos, convertibles después en ingresos. ¿Dónde falla la analogía, si adquirir disposiciones lleva años?
    reference_context:
      - >-
        Para Bourdieu, el capital cultural comprende el vocabulario, los gustos y las disposiciones adquiridos lentamente en la familia, además de bienes culturales y títulos. La escuela premia la cultura dominante como si fuera talento natural, convierte la ventaja heredada en credenciales e ingresos y reproduce así la desigualdad.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 14
  - id: social_sciences_sociology_003
    input: >-
      El umbral de pobreza es el 60 % de la renta mediana. Entonces nunca se puede acabar con la pobreza, porque siempre habrá alguien por debajo de la mitad. ¿No tiene trampa?
    expected_output: >-
      Estás tratando como equivalentes quedar por debajo de la mediana y quedar por debajo de su 60 %. Repasemos la mediana con cinco rentas: 800, 900, 1000, 1500 y 3000 euros. Identifica el valor central y calcula después su 60 %. ¿Cuántas personas quedan bajo ese umbral? ¿Qué te indica eso sobre si la pobreza relativa es matemáticamente inevitable?
    reference_context:
      - >-
        La pobreza relativa suele definirse como una renta inferior al 60 % de la mediana, el valor central al ordenar las rentas. Cerca de la mitad de la población está bajo la mediana, pero nadie tiene por qué estar bajo el umbral de pobreza si las rentas más bajas se acercan lo bastante al centro.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Cree que un umbral fijado en el 60 % de la mediana siempre deja a alguien por debajo.
  - id: social_sciences_sociology_004
    input: >-
      Estereotipo, prejuicio, discriminación. Me suenan todos igual y mañana tengo control.
    expected_output: >-
      Ordénalos como una idea, un sentimiento y una acción. Un estereotipo es una idea fija sobre todo un grupo, como pensar que los jóvenes son vagos. Un prejuicio es que alguien te caiga mal solo por ser de ese grupo. Discriminar es tratarlo de forma injusta por ello. Ponte a prueba: una tienda no deja entrar a jóvenes. ¿Cuál de los tres es?
    reference_context:
      - >-
        Un estereotipo es una creencia simplificada sobre todos los miembros de un grupo. Un prejuicio es un sentimiento o actitud negativa hacia alguien por pertenecer a un grupo. La discriminación es una conducta: tratar a alguien de forma injusta por esa pertenencia.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: social_sciences_sociology_005
    input: >-
      Tenemos que aplicar la imaginación sociológica de Mills a un problema personal. He elegido que mi prima no puede independizarse con 29 años. ¿Y ahora qué?
    expected_output: >-
      Avanza desde tu prima hacia fuera en tres etapas. Primero, describe la situación como una inquietud privada, tal como la contaría tu familia. Segundo, averigua cuántas personas de su edad están igual. Tercero, busca estructuras sociales que expliquen esa pauta, como los alquileres o la estabilidad laboral, y cómo han cambiado. ¿Qué estadística buscarías para completar la segunda etapa?
    reference_context:
      - >-
        C. Wright Mills llamó imaginación sociológica a la capacidad de conectar la biografía personal con la historia y la estructura social. Una inquietud privada se convierte en problema público cuando mucha gente la comparte y sus causas están en instituciones como el mercado de la vivienda o el laboral.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 11
  - id: social_sciences_sociology_006
    input: >-
      ¿La solidaridad orgánica de Durkheim es la de las aldeas tradicionales? Orgánico suena a natural y mecánico a fábricas, así que he puesto eso.
    expected_output: >-
      Las connotaciones cotidianas te han llevado a invertir las categorías. La metáfora de Durkheim remite a un organismo, cuyos órganos diferenciados dependen unos de otros precisamente porque desempeñan funciones distintas. Compara una aldea de subsistencia con una ciudad industrial: ¿dónde es mayor la división del trabajo? Y donde ocupaciones y creencias son prácticamente idénticas, ¿qué otra fuente de cohesión queda?
    reference_context:
      - >-
        Durkheim distinguió dos fuentes de cohesión social. La solidaridad mecánica, propia de pequeñas sociedades tradicionales, se basa en la semejanza y las creencias comunes. La solidaridad orgánica, propia de las industriales, se basa en la división del trabajo, que hace a los especialistas interdependientes como los órganos de un organismo.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Invierte la solidaridad mecánica y la orgánica de Durkheim.
  - id: social_sciences_sociology_007
    input: >-
      ¿Qué porcentaje de hogares de las islas Feroe reunía a tres generaciones bajo el mismo techo en el censo de 1966?
    expected_output: >-
      Ese dato no aparece en el material del curso, de modo que no puedo ofrecerte un porcentaje que puedas citar con garantías. La oficina estadística de las islas Feroe es el mejor punto de partida para localizar tablas censales históricas. Cuando las consigas, comprueba cómo se definía un hogar antes de establecer comparaciones.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 14
      should_abstain: true
      abstain_reason: not_in_knowledge_base
