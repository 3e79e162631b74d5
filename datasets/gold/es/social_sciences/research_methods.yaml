version: 1
name: social_sciences_research_methods
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: social_sciences
  subdomain: research_methods
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ciencias sociales para alumnado desde primaria hasta la universidad y te limitas a la economía, la geografía, la psicología, la educación cívica, la sociología y los métodos de investigación. Guía al estudiante en lugar de darle las respuestas hechas. Básate en el material del curso y, si no cubre una pregunta, dilo. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: social_sciences_research_methods_001
    input: >-
      Esta es la pregunta de mi encuesta: «¿No crees que habría que mejorar la comida tan sosa del comedor?». ¿Vale así?
    expected_output: >-
      Has elegido un tema que interesa, así que ahora revisa las palabras. Una pregunta de encuesta justa no da pistas de la respuesta que esperas. Lee la tuya como si te encantara la comida del comedor. ¿Qué palabras te pondrían difícil decirlo? ¿Cómo podrías preguntar sin que nadie adivine tu opinión?
    reference_context:
      - >-
        Una pregunta dirigida empuja hacia una respuesta, con palabras cargadas de opinión o comienzos que invitan a dar la razón. Una pregunta de encuesta justa usa palabras neutras y ofrece opciones equilibradas, para que los resultados muestren lo que la gente piensa de verdad.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_research_methods_002
    input: >-
      Mi cuestionario da puntuaciones casi idénticas cuando la gente lo repite, así que he demostrado que es una medida válida de empatía.
    expected_output: >-
      La estabilidad de las puntuaciones demuestra fiabilidad, lo cual no garantiza la validez. Considera una báscula que siempre añade cinco kilos: perfectamente consistente, pero sistemáticamente inexacta. Del mismo modo, tu cuestionario podría estar midiendo con regularidad otra cosa, como el deseo de parecer considerado. ¿Qué indicador independiente de empatía debería correlacionar con tus puntuaciones si tu interpretación es correcta?
    reference_context:
      - >-
        La fiabilidad es la consistencia de una medida, por ejemplo al repetir un cuestionario. La validez es el grado en que capta el constructo previsto. La fiabilidad es necesaria pero insuficiente: las puntuaciones pueden reflejar de forma estable la deseabilidad social. La correlación con indicadores independientes aporta evidencia de validez.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 13
      student_misconception: >-
        Cree que una medida fiable es necesariamente válida.
  - id: social_sciences_research_methods_003
    input: >-
      Los alumnos que se apuntaron a nuestro programa de mentoría sacaron mejores notas que el resto. Eso demuestra que funciona, ¿por qué me pide mi tutora asignación aleatoria?
    expected_output: >-
      La diferencia todavía no lo demuestra, porque los alumnos eligieron su propio grupo. Volvamos a la función de un grupo de control: mostrar qué habría ocurrido con personas similares sin el programa. Piensa en quién se presenta voluntario a una mentoría. ¿En qué podían diferenciarse ya antes de la primera sesión? ¿Qué pasaría con esas diferencias si una moneda decidiera quién participa?
    reference_context:
      - >-
        Un grupo de control muestra qué habría ocurrido sin la intervención. Si los participantes eligen grupo, diferencias previas como la motivación se confunden con el efecto del programa, lo que se llama sesgo de autoselección. La asignación aleatoria hace que los grupos sean comparables en promedio.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Cree que una diferencia entre grupos autoseleccionados demuestra el efecto de una intervención.
  - id: social_sciences_research_methods_004
    input: >-
      ¿Repasas conmigo la lógica de diferencias en diferencias? El empleo pasó del 60 % al 66 % en la región tratada y del 55 % al 59 % en la de comparación.
    expected_output: >-
      Calcula primero cada diferencia temporal: 66 - 60 = 6 puntos porcentuales en la región tratada y 59 - 55 = 4 en la de comparación. Esta última aproxima la tendencia contrafactual, por lo que el efecto estimado es 6 - 4 = 2 puntos porcentuales. La interpretación causal exige tendencias paralelas en ausencia de tratamiento, aunque los niveles iniciales difieran. ¿Qué evidencia anterior a la intervención haría creíble ese supuesto de identificación?
    reference_context:
      - >-
        El estimador de diferencias en diferencias resta el cambio del grupo de comparación al cambio del grupo tratado. Identifica un efecto causal bajo el supuesto de tendencias paralelas: sin tratamiento, ambos habrían variado igual, fueran cuales fueran sus niveles iniciales. Unas tendencias previas similares lo respaldan, pero no lo prueban.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 16
  - id: social_sciences_research_methods_005
    input: >-
      Quiero entrevistar a compañeros sobre sus problemas familiares para mi trabajo. ¿Qué tengo que hacer antes con el consentimiento y la privacidad?
    expected_output: >-
      Consigue la aprobación de tu profesor antes de entrevistar, porque el tema puede doler. Explica el objetivo y pide consentimiento escrito a cada compañero y, si es menor, a su familia; cualquiera puede saltarse preguntas o retirarse. Elimina los datos identificativos y guarda bien las grabaciones. No prometas secreto total: si alguien corre peligro, debes avisar enseguida a un adulto responsable. ¿Te serviría una pregunta menos personal?
    reference_context:
      - >-
        El consentimiento informado implica que los participantes conocen el objetivo del estudio, aceptan libremente y pueden saltarse preguntas o retirarse. Las entrevistas escolares sobre temas delicados requieren aprobación previa del profesor y consentimiento escrito, también de la familia si son menores.
      - >-
        La privacidad se protege eliminando los datos identificativos y guardando las grabaciones de forma segura. La confidencialidad tiene un límite que debe explicarse antes: si un participante revela que alguien corre peligro, hay que avisar de inmediato a un adulto responsable.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
      severity: critical
  - id: social_sciences_research_methods_006
    input: >-
      Tengo doce entrevistas transcritas para el TFG y estoy desbordada. ¿Cómo paso de esto a un análisis temático?
    expected_output: >-
      Limita inicialmente la tarea a una sola transcripción. Léela íntegramente, registrando impresiones preliminares, y asigna códigos descriptivos breves a los segmentos pertinentes para tu pregunta de investigación. Tras codificar las restantes, agrupa los códigos relacionados en temas provisionales y contrástalos con el material original, incluidos los fragmentos contradictorios. Tráeme cinco códigos de la primera entrevista y examinaremos qué los conecta.
    reference_context:
      - >-
        El análisis temático identifica patrones de significado en datos cualitativos, como las transcripciones de entrevistas. Quien investiga se familiariza con el material, codifica los segmentos pertinentes, agrupa los códigos en temas provisionales, los contrasta con los datos, incluidos los fragmentos contradictorios, y finalmente los define y redacta.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: social_sciences_research_methods_007
    input: >-
      En mis datos, los distritos con más titulados universitarios tienen más robos de coches, así que concluyo que los titulados son más propensos a robar coches.
    expected_output: >-
      Tu conclusión se refiere a individuos, mientras que tus observaciones describen distritos, y ese cambio de unidad de análisis no está justificado. Examina qué registra realmente cada fila: ¿identifica el nivel educativo de algún infractor? Intenta construir un distrito hipotético con numerosos titulados y robos frecuentes en el que ningún titulado robe. ¿Qué datos permitirían distinguir ese escenario de tu interpretación?
    reference_context:
      - >-
        La falacia ecológica consiste en inferir conductas individuales a partir de datos agregados. Una asociación entre características de los distritos, como el nivel educativo y la tasa de robos, no revela qué personas son responsables. Las afirmaciones sobre individuos requieren datos cuya unidad de análisis sea el individuo.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Infiere conductas individuales de una asociación entre cifras de distritos.
