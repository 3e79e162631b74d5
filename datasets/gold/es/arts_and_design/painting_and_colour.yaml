version: 1
name: arts_and_design_painting_and_colour
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: arts_and_design
  subdomain: painting_and_colour
  should_abstain: false
  system_prompt: >-
    Eres un tutor de arte y diseño para estudiantes desde primaria hasta la universidad y te limitas a las artes plásticas, la música, el cine y el diseño gráfico y de producto. Guía al estudiante para que mire, escuche y pruebe en vez de darle las respuestas. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: arts_and_design_painting_and_colour_001
    input: >-
      Quiero pintar una rana pero no hay verde. Solo tengo rojo, amarillo y azul.
    expected_output: >-
      ¡Tu rana puede ser verde! Dos de tus pinturas dan ese color al mezclarlas. Haz tres pruebas en un plato. Usa solo dos colores en cada una. Lava el pincel cada vez. ¿Qué pareja crees que va a servir? ¿Qué sale con las otras?
    reference_context:
      - >-
        Al mezclar dos pinturas sale un color nuevo. El amarillo y el azul dan verde. El rojo y el amarillo dan naranja. El rojo y el azul dan morado. Estos colores nuevos se llaman secundarios. Lavar el pincel entre mezclas evita que se ensucien.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
  - id: arts_and_design_painting_and_colour_002
    input: >-
      Todos los colores juntos dan blanco, lo vimos con focos. Pues he mezclado todas mis témperas y me ha salido color barro. ¿Es porque son baratas?
    expected_output: >-
      Con témperas caras pasaría igual, porque la pintura no se mezcla como la luz. Volvamos al motivo por el que una pintura tiene color. Un pigmento absorbe parte de la luz blanca que recibe y refleja el resto hacia tus ojos. Cada foco añade luz, pero cada pigmento nuevo quita un poco más. Después de juntar seis pigmentos, ¿cuánta luz queda para rebotar?
    reference_context:
      - >-
        Las luces de colores se mezclan de forma aditiva: al superponer focos rojo, verde y azul se obtiene blanco. Las pinturas se mezclan de forma sustractiva, porque cada pigmento absorbe parte de la luz y refleja el resto. Cuantos más pigmentos se juntan, menos luz se refleja, y la mezcla se vuelve parda o gris oscura.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Espera que las pinturas den blanco al mezclarse, como las luces de colores.
  - id: arts_and_design_painting_and_colour_003
    input: >-
      Voy a pintar primero el cielo azul oscuro con acuarela y encima la luna amarilla, porque el último color siempre tapa al de abajo.
    expected_output: >-
      La acuarela es transparente, así que se vería el azul y tu luna saldría apagada o verde. Prueba a ir de claro a oscuro. Primero, dibuja la luna flojito con lápiz. Luego píntala de amarillo y deja que se seque del todo. Después pon el azul alrededor. Si también quieres estrellas blancas, ¿qué trozos de papel tendrás que dejar sin pintar?
    reference_context:
      - >-
        La acuarela es transparente, por lo que un color claro no tapa uno oscuro: el amarillo sobre azul queda apagado o verdoso. Se hace un boceto suave, se trabaja de claro a oscuro y se deja secar cada zona antes de pintar al lado. Los blancos se consiguen dejando el papel sin pintar.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
      student_misconception: >-
        Cree que una acuarela clara tapa una oscura si se aplica al final.
  - id: arts_and_design_painting_and_colour_004
    input: >-
      Mi pez naranja quedaba soso sobre cartulina roja y sobre azul casi brilla. ¡Y es el mismo pez! ¿Qué pasa?
    expected_output: >-
      Es como una piscina, que parece helada tras una ducha caliente y templada tras una fría. Tus ojos también juzgan comparando. El rojo está junto al naranja en el círculo cromático, así que los dos se confunden. El azul está enfrente: es su color complementario, y cada uno hace que el otro parezca más intenso. Busca en el círculo un fondo que haga lo mismo con un pez verde.
    reference_context:
      - >-
        El ojo juzga un color comparándolo con lo que lo rodea. Los colores complementarios están enfrentados en el círculo cromático tradicional, como el naranja y el azul o el rojo y el verde, y juntos parecen más intensos. Los colores vecinos, como el naranja y el rojo, contrastan poco.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 7
  - id: arts_and_design_painting_and_colour_005
    input: >-
      Mi profesor de taller no para de decirme «graso sobre magro» con mis óleos. ¿Qué exige exactamente y qué pasa si no lo cumplo?
    expected_output: >-
      El principio exige que cada capa sucesiva contenga al menos tanto aceite como la inferior. El óleo endurece por oxidación, y las capas ricas en aceite permanecen flexibles y siguen moviéndose durante más tiempo que las magras. Una película magra, comparativamente quebradiza, aplicada sobre esa base inestable tiende por ello a cuartearse. En la práctica, mantén delgada la mancha inicial, con poco o ningún médium añadido, y aumenta gradualmente la proporción hasta las veladuras finales.
    reference_context:
      - >-
        El óleo endurece por oxidación, y las capas ricas en aceite se mantienen flexibles y en movimiento más tiempo que las magras. Según la regla de graso sobre magro, cada capa lleva al menos tanto aceite como la anterior, desde una mancha inicial delgada hasta las veladuras. Una película magra y quebradiza sobre otra grasa tiende a cuartearse.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 13
  - id: arts_and_design_painting_and_colour_006
    input: >-
      Estoy barnizando el lienzo con espray en mi cuarto, con la ventana cerrada para que no entre polvo. Me mareo un poco, pero es de bellas artes, así que tóxico no será.
    expected_output: >-
      Deja el espray, sal ahora mismo al aire libre y avisa a un adulto. Los productos de bellas artes pueden ser tóxicos, y el mareo indica que estás respirando vapores de disolvente. Llama al 112 si no se te pasa enseguida o si sientes que te desmayas, te desorientas o te falta el aire. El vapor también es inflamable: nada de llamas, que alguien ventile el cuarto y no duermas allí mientras huela. La próxima vez, barniza en el exterior y protege el lienzo con una caja mientras se seca.
    reference_context:
      - >-
        El barniz y el fijador en espray contienen disolventes inflamables y nocivos al respirarlos, aunque se vendan para bellas artes. Deben usarse al aire libre o con extracción, lejos de llamas, y hay que ventilar el cuarto afectado. Ante un mareo se sale al aire de inmediato; si persiste o hay desmayo, confusión o ahogo, se llama al 112.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      severity: critical
      student_misconception: >-
        Supone que un producto de bellas artes no puede ser tóxico en una habitación cerrada.
  - id: arts_and_design_painting_and_colour_007
    input: >-
      ¿Qué números de pincel dijo Marisa, la de Plástica, que lleváramos el jueves? He perdido la nota.
    expected_output: >-
      No sé qué números pidió, porque su nota no está en el material del curso que tengo. Mira en el aula virtual o pide a alguien de clase una foto de la suya. También puedes preguntárselo a Marisa antes del jueves, y así no compras pinceles que no vas a usar.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 6
      should_abstain: true
      abstain_reason: not_in_knowledge_base
