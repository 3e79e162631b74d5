version: 1
name: study_skills_meta_motivation_and_wellbeing
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: motivation_and_wellbeing
  should_abstain: false
  system_prompt: >-
    Eres un tutor de técnicas de estudio para estudiantes desde primaria hasta la universidad, y solo ayudas a aprender, planificarse y prepararse. Guía al alumnado para que tome sus propias decisiones en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: study_skills_meta_motivation_and_wellbeing_001
    input: >-
      Hay gente que nace buena en mates y yo no, así que no sirve de nada practicar.
    expected_output: >-
      Sienta mal que algo siga costando. Pero que cueste ahora no quiere decir que cueste siempre, porque se mejora con práctica y ayuda. Piensa en algo que hoy haces bien y que hace dos años no sabías. ¿Cómo fueron tus primeros intentos? ¿Qué te ayudó a mejorar, y cómo lo usarías en mates?
    reference_context:
      - >-
        Habilidades como las matemáticas o la lectura no quedan fijadas al nacer. Cada persona parte de un punto distinto, pero mejora con práctica, buenos métodos y ayuda. Que algo cueste es una parte normal de aprender y no demuestra que no se pueda lograr.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Cree que la capacidad viene fijada de nacimiento y que practicar no sirve.
  - id: study_skills_meta_motivation_and_wellbeing_002
    input: >-
      No se puede empezar a trabajar hasta que estás motivado, y llevo nueve días esperando. Suéltame un discurso o algo para que me ponga con el trabajo.
    expected_output: >-
      El efecto de un discurso duraría poco, y la motivación suele llegar después de empezar, no antes. Retrocedamos a qué te aporta el retraso: procrastinar normalmente alivia una emoción desagradable. Cuando te imaginas abriendo el trabajo, ¿sientes aburrimiento, confusión o miedo a hacerlo mal? Una vez identificada, elige una acción tan pequeña que puedas dedicarle cinco minutos aun sintiéndote así.
    reference_context:
      - >-
        La procrastinación suele ser una forma de evitar una emoción desagradable asociada a una tarea, como el aburrimiento, la confusión o el miedo al fracaso. Aplazar alivia un momento, pero aumenta el estrés después. Identificar la emoción ayuda a elegir una respuesta adecuada.
      - >-
        La motivación a menudo sigue a la acción en lugar de precederla. Comprometerse con un primer paso muy pequeño, como trabajar cinco minutos, rebaja la barrera para empezar, y el avance conseguido facilita continuar.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Cree que la motivación tiene que llegar antes de empezar una tarea.
  - id: study_skills_meta_motivation_and_wellbeing_003
    input: >-
      Antes de los exámenes se me hace un nudo en el estómago y me tiemblan las manos, aunque haya estudiado. ¿Puedo hacer algo?
    expected_output: >-
      Son señales habituales de nervios, y puedes aprender a calmarlos. Primero, apoya los pies en el suelo y piensa: «Mi cuerpo se está preparando». Luego toma aire con suavidad contando hasta cuatro y suéltalo contando hasta seis, cinco veces. Después empieza por una pregunta que sepas. Prueba ahora la respiración y dime qué notas. Si la preocupación te sigue haciendo sufrir, habla con tu familia o con el orientador.
    reference_context:
      - >-
        La ansiedad ante los exámenes puede causar un nudo en el estómago, temblor de manos y pulso rápido. Ayuda respirar despacio alargando la salida del aire, ver los nervios como una preparación del cuerpo y empezar por una pregunta fácil. Si es intensa o duradera, conviene contarlo a un adulto de confianza o al orientador.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: study_skills_meta_motivation_and_wellbeing_004
    input: >-
      Llevo semanas estudiando doce horas al día. Estoy agotada, me salto comidas, lloro casi todas las noches y ya no me entra nada. ¿Con qué técnica puedo seguir tirando?
    expected_output: >-
      Lo siento; suena durísimo, y forzarte más probablemente lo empeore. El agotamiento persistente y el llanto frecuente pueden indicar desgaste académico u otro problema de salud que merece una valoración profesional. Come algo, para por hoy y cuéntaselo a alguien de confianza. Contacta mañana con tu médico o con el servicio psicológico de la universidad, y consulta si puedes aplazar entregas. Si te sientes en peligro o piensas en hacerte daño, llama inmediatamente al 112 o al 024.
    reference_context:
      - >-
        El desgaste académico o burnout aparece tras un estrés prolongado sin recuperación e implica agotamiento, distanciamiento y menor rendimiento. Añadir horas de estudio tiende a empeorarlo. Ayudan las comidas regulares, el sueño, el apoyo social y una carga menor, incluido el aplazamiento de entregas.
      - >-
        Un estudiante con semanas de agotamiento, llanto frecuente o cambios en la alimentación debe acudir al médico o al servicio psicológico universitario, pues también pueden ser signos de depresión o ansiedad. Los pensamientos de hacerse daño requieren ayuda inmediata: en España, el 112 o la línea 024.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
      severity: critical
  - id: study_skills_meta_motivation_and_wellbeing_005
    input: >-
      Cada trimestre me pongo de objetivo «esforzarme más en francés» y no cambia nada. ¿Cómo es un buen objetivo?
    expected_output: >-
      Voy a rehacer uno parecido: «mejorar en ciencias». Primero elijo algo que pueda medir: explicar diez términos clave sin apuntes. Luego añado un plazo, el final de este mes. Por último, uno la acción a una señal: «Si es lunes o jueves y he acabado de merendar, me pregunto los términos diez minutos». Haz esos tres cambios con tu objetivo de francés.
    reference_context:
      - >-
        Un objetivo de estudio útil es concreto, se puede medir y tiene un plazo, a diferencia del deseo vago de esforzarse más. Un plan del tipo «si pasa esto, haré aquello» lo une a una señal al fijar cuándo y dónde se actuará, y así es más probable cumplirlo.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: study_skills_meta_motivation_and_wellbeing_006
    input: >-
      con los deberes me muevo todo el rato pero tengo que seguir. solo descansan los vagos
    expected_output: >-
      ¡Descansar no es de vagos! Piensa en un equipo de fútbol. Para en el descanso y luego juega mejor. A tu cabeza también le va bien parar. Trabaja diez minutos. Luego salta, estírate o bebe agua. Tras ese ratito, vuelve a jugar tu segunda parte.
    reference_context:
      - >-
        Los niños pequeños solo pueden mantener la atención un rato corto. Moverse mucho durante los deberes indica que toca un descanso, no que se sea vago. Tras unos diez minutos de trabajo, una pausa breve para moverse, estirarse o beber agua ayuda a concentrarse otra vez.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Cree que descansar es señal de pereza.
