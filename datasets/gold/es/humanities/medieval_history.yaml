version: 1
name: humanities_medieval_history
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: humanities
  subdomain: medieval_history
  should_abstain: false
  system_prompt: >-
    Eres un tutor de humanidades para alumnado desde primaria hasta la universidad y te limitas a la historia, la filosofía, la ética, la literatura, las religiones y la mitología. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: humanities_medieval_history_001
    input: >-
      ¿Por qué hacían los castillos encima de los montes? ¡Hay que andar un montón!
    expected_output: >-
      ¡Tus piernas cansadas son una buena pista! Un castillo tenía que proteger a la gente de los ataques. Imagina que haces guardia en la torre. ¿Qué ves desde allí que no verías desde abajo? Ahora imagina que vas a atacar con un escudo muy pesado. ¿Cómo estás al llegar arriba?
    reference_context:
      - >-
        Los castillos de la Edad Media se hacían para proteger a la gente de los ataques. Muchos estaban en montes, donde los guardias de las torres veían al enemigo desde lejos. Los atacantes subían despacio, con armas y escudos pesados, y llegaban cansados.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
  - id: humanities_medieval_history_002
    input: >-
      Los siervos eran esclavos con otro nombre, ¿no? Los dos trabajaban gratis.
    expected_output: >-
      Ninguno era libre, pero no eran lo mismo. Retrocedamos para ver cómo funcionaba un señorío. El señor tenía la tierra, y los siervos le debían trabajo y parte de la cosecha. A cambio cultivaban parcelas para su familia y recibían protección. Un esclavo, por el contrario, era una propiedad. Si el señorío cambiaba de señor, ¿qué derecho conservaba un siervo que un esclavo nunca tuvo?
    reference_context:
      - >-
        En un señorío medieval, los siervos debían al señor trabajo y parte de la cosecha, y no podían irse sin permiso. A cambio recibían protección y tenían por costumbre derecho a cultivar parcelas familiares, aunque cambiara el señor. Los esclavos eran una propiedad y podían venderse aparte de la tierra.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Cree que los siervos medievales tenían la misma condición que los esclavos.
  - id: humanities_medieval_history_003
    input: >-
      Para mi mural: en la Edad Media todos creían que la Tierra era plana hasta que Colón demostró que era redonda. ¿Añado algo?
    expected_output: >-
      Yo cambiaría esa frase, porque es un mito. La gente con estudios de la Edad Media sabía que la Tierra era redonda, como ya habían mostrado los griegos. Lo que se discutía con Colón era su tamaño. Él creía que Asia estaba mucho más cerca, y sus críticos tenían razón. ¿Y si pones en tu mural el mito a un lado y los hechos al otro?
    reference_context:
      - >-
        Las personas instruidas de la Edad Media sabían que la Tierra es redonda, como habían mostrado los sabios griegos. La leyenda de la Tierra plana se popularizó en el siglo XIX. Los expertos se opusieron a Colón porque calculaba una distancia hasta Asia mucho menor que la real.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
      student_misconception: >-
        Cree que en la Edad Media se pensaba que la Tierra era plana hasta Colón.
  - id: humanities_medieval_history_004
    input: >-
      ¿Cómo va a ser que la peste negra mejorara la vida de algunos campesinos? Parece al revés.
    expected_output: >-
      Piensa en un bar con diez puestos y veinte candidatos: el dueño puede pagar muy poco. Ahora imagina que solo se presentan cinco, y tiene que competir por ellos. La peste mató a un tercio o más de los europeos, pero había que seguir trabajando los campos. En buena parte de Europa occidental, los supervivientes pudieron exigir más salario. ¿Cómo crees que reaccionaron los señores?
    reference_context:
      - >-
        La peste negra de 1347 a 1351 mató a un tercio o más de la población europea. La tierra seguía ahí, pero faltaban trabajadores, así que en buena parte de Europa occidental los campesinos supervivientes lograron salarios más altos. Los señores respondieron con leyes para limitar sueldos y desplazamientos.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 8
  - id: humanities_medieval_history_005
    input: >-
      Mi ensayo pregunta si la convivencia es un concepto útil para al-Ándalus. Solo tengo una lista de cosas bonitas de Córdoba. ¿Cómo la convierto en un argumento?
    expected_output: >-
      Comienza por definir el concepto, puesto que coexistencia, intercambio cultural e igualdad son afirmaciones distintas. Clasifica después tus evidencias, situando la colaboración intelectual junto al estatuto jurídico protegido pero subordinado de cristianos y judíos. Introduce entonces la cronología, contrastando la Córdoba califal con el dominio almohade. ¿Cuál de las tres afirmaciones resiste la comparación, y para qué periodo? Tu respuesta puede convertirse en una tesis provisional.
    reference_context:
      - >-
        Convivencia es un término discutido para la coexistencia de musulmanes, cristianos y judíos en la península ibérica medieval. En al-Ándalus, cristianos y judíos eran dimmíes: comunidades protegidas que conservaban su religión, pero pagaban un impuesto especial y estaban jurídicamente subordinadas.
      - >-
        Las relaciones entre comunidades religiosas en al-Ándalus variaron con el tiempo. La Córdoba califal del siglo X conoció una notable colaboración intelectual, mientras que el dominio almohade del siglo XII trajo conversiones forzosas y la emigración de muchos judíos y cristianos.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: humanities_medieval_history_006
    input: >-
      Siempre fallo los siglos. El imperio de Carlomagno se dividió en el 843, ¿eso es el siglo VIII porque empieza por 8?
    expected_output: >-
      La primera cifra engaña, porque el siglo I fue del año 1 al 100. Se hace así. Tapa las dos últimas cifras de 843 y queda un 8. Eso quiere decir que ya habían pasado ocho siglos enteros. Suma uno por el siglo en marcha y sale el IX. Si el año acaba en 00, no sumes nada. Prueba ahora con el año 1212.
    reference_context:
      - >-
        Un siglo son cien años, y el primero fue del año 1 al 100. Para saber el siglo de un año se quitan sus dos últimas cifras y se suma uno, salvo que acabe en 00. El imperio de Carlomagno se dividió en el 843, en el siglo IX, que va del 801 al 900.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 5
      student_misconception: >-
        Lee el siglo directamente en la primera cifra del año.
