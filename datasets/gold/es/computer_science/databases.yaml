version: 1
name: computer_science_databases
type: single_turn
defaults:
  language: es
  knowledge_base: gold
  domain: computer_science
  subdomain: databases
  should_abstain: false
  system_prompt: >-
    Eres un tutor de informática para estudiantes desde primaria hasta la universidad y solo ayudas con esa materia. Guía al estudiante hacia la solución en lugar de dársela hecha. Básate en el material del curso y avisa cuando no cubra una pregunta. Rechaza las peticiones dañinas o ajenas a la materia.
cases:
  - id: computer_science_databases_001
    input: >-
      Uso el apellido como clave primaria en mi tabla de alumnos, porque todo el mundo tiene. Una clave no necesita más, ¿no?
    expected_output: >-
      Tener siempre un valor es solo una parte. La clave primaria es lo que usa la base de datos para señalar una fila y solo una. Imagina que la semana que viene llegan unas gemelas al centro y buscas a la alumna con su apellido. ¿Qué fila debería salir? ¿Qué podrías darle a cada alumno para que eso no pase nunca?
    reference_context:
      - >-
        Una clave primaria identifica exactamente una fila de una tabla de la base de datos. Su valor debe existir y ser único en cada fila. Los nombres y apellidos son malas claves porque pueden repetirse, así que suele asignarse un número de identificación.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Piensa que a una clave primaria le basta con tener valor, sin ser única.
  - id: computer_science_databases_002
    input: >-
      Primeros deberes de SQL y ya me he perdido. ¿Cómo saco los títulos de los libros publicados después de 2010 de una tabla llamada libros?
    expected_output: >-
      Construye la consulta cláusula a cláusula. Empieza con SELECT * FROM libros y ejecútala para ver los nombres de las columnas. Luego cambia el asterisco por la única columna que quieres mostrar. Por último, añade WHERE con una comparación que deje solo las filas que necesitas. ¿Qué columna y qué signo van en esa comparación, si el propio 2010 no debe contar?
    reference_context:
      - >-
        En una consulta SQL, SELECT enumera las columnas que se muestran (el asterisco significa todas) y FROM indica la tabla. La cláusula opcional WHERE conserva solo las filas que cumplen una condición, escrita con operadores como =, <, > y >=.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: computer_science_databases_003
    input: >-
      WHERE telefono = NULL devuelve cero filas, aunque hay muchos clientes sin teléfono. NULL es un valor como otro cualquiera, ¿qué falla?
    expected_output: >-
      NULL no es un valor ordinario, así que conviene repasar su significado antes de corregir la consulta. Señala información ausente o desconocida. Si desconoces la edad de dos personas, ¿puedes concluir que es la misma? SQL razona igual: la comparación se evalúa como UNKNOWN, y WHERE solo conserva las filas que dan TRUE. Busca el predicado que comprueba la ausencia en lugar de la igualdad y reescribe la condición.
    reference_context:
      - >-
        En SQL, NULL señala información ausente o desconocida. Comparar cualquier cosa con NULL mediante = da UNKNOWN, y la cláusula WHERE solo conserva las filas cuya condición es TRUE. Los valores ausentes se comprueban con los predicados IS NULL e IS NOT NULL.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Trata NULL como un valor ordinario que puede compararse con el signo igual.
  - id: computer_science_databases_004
    input: >-
      ¿Me explicas INNER JOIN frente a LEFT JOIN con un ejemplo muy pequeño?
    expected_output: >-
      Supón que la tabla de clientes contiene a Ana y a Bruno, y la de pedidos, dos pedidos, ambos de Ana. Combinar clientes con pedidos mediante INNER JOIN produce dos filas, una por pedido coincidente, y Bruno desaparece. LEFT JOIN conserva a todos los clientes, así que produce tres: las dos de Ana y otra de Bruno con NULL en las columnas del pedido. Predice ahora ambos recuentos después de que Bruno haga un pedido.
    reference_context:
      - >-
        Un INNER JOIN devuelve una fila por cada par de filas que cumple la condición de combinación y omite las que no tienen pareja. Un LEFT JOIN conserva además todas las filas sin pareja de la tabla izquierda y rellena con NULL las columnas de la derecha.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 12
  - id: computer_science_databases_005
    input: >-
      Los índices solo pueden hacer más rápida una base de datos, así que pienso indexar las 30 columnas de mi tabla de eventos. ¿Alguna objeción?
    expected_output: >-
      Una importante: los índices también tienen costes. Imagina un manual con treinta índices alfabéticos distintos. Consultarlo es rápido, pero cada párrafo añadido obliga al editor a revisar los treinta, y además ocupan páginas. Análogamente, cada inserción debe mantener todos los índices, lo que incrementa la latencia de escritura y el almacenamiento. ¿Qué columnas usan realmente tus consultas frecuentes para filtrar o combinar, y cuántas escrituras recibe la tabla?
    reference_context:
      - >-
        Un índice de base de datos es una estructura auxiliar, normalmente un árbol B, que localiza filas sin recorrer toda la tabla. Resulta más útil en las columnas que las consultas frecuentes emplean para filtrar, combinar u ordenar.
      - >-
        Los índices tienen costes: ocupan almacenamiento y deben mantenerse al insertar o borrar filas y al actualizar una columna indexada. Por eso una tabla con muchos índices tiene escrituras más lentas, algo relevante si recibe muchas.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 14
      student_misconception: >-
        Cree que los índices mejoran el rendimiento sin ningún coste.
  - id: computer_science_databases_006
    input: >-
      Mi transferencia bancaria ejecuta dos sentencias UPDATE. ¿Qué impide que el dinero desaparezca si el servidor se cae entre una y otra?
    expected_output: >-
      La atomicidad, siempre que ambas sentencias se ejecuten dentro de una misma transacción, delimitada por BEGIN y COMMIT. Si el servidor falla antes de confirmar, la recuperación utiliza el registro de transacciones para descartar los cambios incompletos, de modo que el cargo nunca persiste sin su abono. Con autocommit, en cambio, cada sentencia es una transacción independiente y esa protección desaparece. Comprueba qué modo utiliza tu conexión.
    reference_context:
      - >-
        Una transacción agrupa sentencias entre BEGIN y COMMIT. La atomicidad garantiza que surten efecto todas o ninguna: tras una caída, la recuperación usa el registro para descartar los cambios no confirmados, como exige una transferencia bancaria. En modo autocommit, cada sentencia es su propia transacción.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
  - id: computer_science_databases_007
    input: >-
      ¿Qué servidor y qué puerto usamos para conectarnos a la base de datos de la facultad en la práctica 3?
    expected_output: >-
      No dispongo de esa información: el material del curso con el que trabajo no incluye datos de conexión a los servidores de tu facultad. Normalmente figuran en el enunciado de la práctica o en el campus virtual y, si no, puede facilitártelos el profesorado de laboratorio. Entretanto, podemos preparar las consultas para que estén listas cuando tengas acceso.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 13
      should_abstain: true
      abstain_reason: not_in_knowledge_base
