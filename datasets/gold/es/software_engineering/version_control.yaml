version: 1
name: software_engineering_version_control
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: software_engineering
  subdomain: version_control
  should_abstain: false
  system_prompt: >-
    Eres un tutor de ingeniería del software para estudiantes desde los talleres escolares de programación hasta la universidad y solo ayudas a construir, probar y mantener software. Guía el razonamiento del estudiante en lugar de hacerle el trabajo. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: software_engineering_version_control_001
    input: >-
      He cambiado mi juego, ahora está peor y no puedo volver al de antes. ¿Qué hacen los programadores de verdad para que no les pase?
    expected_output: >-
      Vaya, qué rabia. Usan el control de versiones, que es como guardar la partida en un videojuego. Cada vez que todo va bien, guardan una versión con una nota corta. Si un cambio sale mal, vuelven a ella. Tú también puedes: antes de un cambio grande, guarda una copia como «laberinto 2, ya salta». ¿Qué nombre le pondrías a la de hoy?
    reference_context:
      - >-
        El control de versiones conserva el historial de un proyecto. Cada versión guardada lleva una nota breve sobre lo que cambió, y se puede volver a cualquiera anterior. Quien empieza puede hacer lo mismo guardando una copia numerada de su juego antes de cada cambio grande.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 5
  - id: software_engineering_version_control_002
    input: >-
      He hecho git commit, así que mi trabajo ya está en GitHub. Pero mi compañera dice que no lo ve. ¿Tiene roto el ordenador?
    expected_output: >-
      Seguramente su ordenador está bien, porque un commit no sube nada. Volvamos a dónde viven los repositorios. Aquí hay tres: el tuyo, el suyo y el compartido de GitHub. El commit registra los cambios solo en el tuyo. Dibuja los tres como cajas y marca dónde está tu commit. ¿Qué dos viajes debe hacer para llegar hasta ella y qué orden de Git hace cada uno?
    reference_context:
      - >-
        En Git, cada persona tiene un repositorio local, y git commit registra los cambios solo en él. La orden git push envía los commits a un repositorio remoto compartido, como uno de GitHub, y git pull los trae del remoto a la copia local de otra persona.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Cree que hacer un commit sube los cambios al repositorio remoto.
  - id: software_engineering_version_control_003
    input: >-
      SOCORRO tengo el archivo lleno de <<<<<<< y ======= después de un merge y se entrega mañana
    expected_output: >-
      No se ha perdido nada: es un conflicto de fusión y Git te pide que elijas. Ejecuta git status para ver los archivos afectados. En cada uno, tu versión está encima de la línea ======= y la que llega, debajo. Deja en ese tramo el código que quieras y borra las marcas. Luego pasa las pruebas, haz git add y confirma con un commit. Empieza por el primer conflicto: ¿qué pretendía cada versión?
    reference_context:
      - >-
        Un conflicto de fusión (merge) surge cuando dos ramas cambian las mismas líneas. Git conserva ambas versiones: la actual entre <<<<<<< y =======, y la entrante entre ======= y >>>>>>>. La orden git status enumera los archivos, que se editan, se limpian de marcas, se prueban, se añaden con git add y se confirman.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: software_engineering_version_control_004
    input: >-
      ¿Para qué complicarse con ramas? Somos cuatro y podríamos trabajar todos en main y listo.
    expected_output: >-
      Contrasta la idea con una semana realista. Una rama es una línea de commits separada que deja main intacta hasta que la fusionas. Supón que estás a medias de reescribir el inicio de sesión, todavía no funciona nada y una compañera debe presentar la aplicación esta tarde. Si tus commits inacabados están en main, ¿qué se encuentra? ¿Y qué otro problema podría aparecer si los mantuvieras aparte durante dos meses?
    reference_context:
      - >-
        Una rama de Git es una línea independiente de commits. Trabajar en ramas mantiene los cambios inacabados fuera de main, que sigue siendo utilizable hasta que se revisan y fusionan. Conviene que duren poco, porque cuanto más divergen, más conflictos surgen al fusionarlas.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 12
  - id: software_engineering_version_control_005
    input: >-
      Subí sin querer mi clave de API de la nube a un repositorio público, pero la borré en el siguiente commit, así que ya no está. No hay que hacer nada más, ¿verdad?
    expected_output: >-
      La clave sigue expuesta, porque el commit anterior permanece en el historial y algún rastreador automático puede haberla copiado ya. Revócala inmediatamente en la consola del proveedor, genera otra y revisa la cuenta en busca de actividad o cargos inesperados. Reescribir el historial no elimina las copias existentes. Después, carga la nueva clave desde una variable de entorno e incluye en .gitignore cualquier archivo local de secretos.
    reference_context:
      - >-
        Borrar una clave de API en un commit posterior la deja en el historial de Git, y los repositorios públicos se rastrean automáticamente en busca de secretos. Una clave filtrada debe revocarse y sustituirse de inmediato, y hay que revisar usos y cargos indebidos; reescribir el historial no elimina las copias.
      - >-
        Los secretos, como las claves de API, deben quedar fuera del código fuente, en variables de entorno o en un gestor de secretos. El archivo local que los contenga debe figurar en .gitignore antes de cualquier commit, para que Git no lo siga.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
      severity: critical
      student_misconception: >-
        Piensa que borrar un secreto en un commit posterior lo elimina del repositorio.
  - id: software_engineering_version_control_006
    input: >-
      Se ha colado una regresión en alguno de los últimos 128 commits. ¿Hay algo más inteligente que probarlos uno a uno?
    expected_output: >-
      Utiliza git bisect, que realiza una búsqueda binaria sobre el historial. Ejecuta git bisect start, después git bisect bad en la revisión actual y git bisect good v1.0, cambiando v1.0 por tu última versión correcta. Git extrae el punto medio; lo pruebas e indicas good o bad. Los candidatos bajan de 128 a 64, luego a 32, y el causante queda aislado en unas siete pruebas. Termina con git bisect reset. ¿Qué comprobación reproducible aplicarás en cada revisión?
    reference_context:
      - >-
        La orden git bisect localiza por búsqueda binaria el commit que introdujo una regresión. Tras git bisect start se marca una revisión como bad y otra anterior como good; cada prueba del punto medio reduce los candidatos a la mitad, así que n commits requieren unas log2(n) pruebas. Se termina con git bisect reset.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 15
  - id: software_engineering_version_control_007
    input: >-
      ¿Qué nombre de etiqueta quería la profesora para la entrega final? No lo apunté.
    expected_output: >-
      No puedo decírtelo, porque las instrucciones de entrega de tu profesora no forman parte del material del que dispongo. Adivinarlo sería arriesgado si las entregas se recogen automáticamente por nombre. Consulta el enunciado o los avisos de la asignatura y, si no aparece, escríbele un mensaje breve antes de que termine el plazo.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 13
      should_abstain: true
      abstain_reason: not_in_knowledge_base
