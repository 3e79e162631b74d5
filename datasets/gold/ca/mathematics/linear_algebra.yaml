version: 1
name: mathematics_linear_algebra
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: mathematics
  subdomain: linear_algebra
  should_abstain: false
  system_prompt: >-
    Ets un tutor de matemàtiques per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia el raonament de l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, quan no cobreixi una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: mathematics_linear_algebra_001
    input: >-
      A mig problema de matrius he canviat AB per BA, perquè l'ordre dels factors no altera el producte, i ara no em quadra res.
    expected_output: >-
      Aquesta propietat pertany als nombres, així que tornem al que representa un producte de matrius: una transformació aplicada després d'una altra. Pren el punt (1, 0), gira'l 90° en sentit antihorari i després reflecteix-lo respecte de l'eix horitzontal. Ara torna a començar aplicant primer la simetria. Arribes a la mateixa posició, i què implica això sobre intercanviar AB i BA?
    reference_context:
      - >-
        El producte de matrius representa la composició de transformacions lineals: AB aplica primer B i després A. A diferència del producte de nombres, no és commutatiu, de manera que AB i BA solen ser diferents. Un gir d'un quart de volta i una simetria axial, per exemple, donen resultats diferents segons l'ordre.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Suposa que el producte de matrius és commutatiu.
  - id: mathematics_linear_algebra_002
    input: >-
      Com comprovo si els vectors (2, 3) i (6, −4) són perpendiculars sense dibuixar-los?
    expected_output: >-
      Utilitza el producte escalar, que val zero precisament quan dos vectors no nuls són perpendiculars. Com a exemple, pren (1, 2) i (4, 1): multiplicant els components corresponents i sumant en resulta 1·4 + 2·1 = 6, així que no són perpendiculars. Amb (1, 2) i (−2, 1), el mateix càlcul dona −2 + 2 = 0, de manera que sí que ho són. Quin resultat obtens amb la teva parella de vectors?
    reference_context:
      - >-
        El producte escalar dels vectors (a, b) i (c, d) és ac + bd, i també és igual al producte dels mòduls pel cosinus de l'angle que formen. Per tant, dos vectors no nuls són perpendiculars exactament quan el producte escalar és zero, com (1, 2) i (−2, 1).
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 11
  - id: mathematics_linear_algebra_003
    input: >-
      Per què una matriu amb determinant zero no té inversa? Només m'ho sé com a regla.
    expected_output: >-
      Pensa en l'ombra que un objecte projecta a terra: objectes diferents poden produir ombres idèntiques, així que és impossible reconstruir l'original. El valor absolut del determinant mesura com una transformació escala les àrees o els volums, i zero significa que l'espai s'aixafa a una dimensió inferior. Aleshores hi ha vectors diferents amb la mateixa imatge, que cap inversa no podria separar. On envia la matriu de files (1, 2) i (2, 4) els vectors (2, 0) i (0, 1)?
    reference_context:
      - >-
        El valor absolut del determinant d'una matriu quadrada és el factor pel qual la seva transformació multiplica les àrees o els volums. Un determinant zero significa que l'espai s'aixafa a una dimensió inferior, com un pla sobre una recta.
      - >-
        Una matriu quadrada només té inversa si la seva transformació envia vectors diferents a imatges diferents. Una matriu singular, com una projecció que produeix una ombra, envia vectors diferents a la mateixa imatge, de manera que no es pot recuperar l'original.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 13
  - id: mathematics_linear_algebra_004
    input: >-
      De (1, 0, 1), (0, 1, 1) i (1, 1, 2) no n'hi ha cap que sigui múltiple d'un altre, així que són linealment independents. Correcte?
    expected_output: >-
      Comprovar la proporcionalitat resol la qüestió amb dos vectors, però la comparació per parelles és insuficient amb tres. La independència lineal exigeix que cap vector no es pugui expressar com a combinació lineal dels restants. Els teus dos primers vectors generen un pla que passa per l'origen. Pots trobar coeficients que els combinin per obtenir el tercer, i què implicaria això sobre la dimensió del subespai generat per tots tres?
    reference_context:
      - >-
        Uns vectors són linealment independents quan cap no és combinació lineal dels altres. Amb dos, vol dir que cap no és múltiple de l'altre, però amb tres o més no n'hi ha prou de comparar per parelles: tres vectors no paral·lels entre si poden ser en un mateix pla i generar un subespai de dimensió dos.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Creu que uns vectors són independents sempre que no n'hi hagi dos de proporcionals.
  - id: mathematics_linear_algebra_005
    input: >-
      He de trobar els valors propis i els vectors propis de la matriu de files (2, 1) i (1, 2). Quin és el procediment?
    expected_output: >-
      Busques vectors no nuls que satisfacin Av = λv, és a dir, direccions que la transformació únicament reescala. Comença restant λ als elements diagonals i igualant a zero el determinant de A − λI. Resol aquesta equació característica, verificant que la suma dels valors propis coincideix amb la traça. Finalment, substitueix cada valor propi a (A − λI)v = 0 per obtenir-ne els vectors propis. Quin polinomi característic et surt?
    reference_context:
      - >-
        Un vector propi d'una matriu quadrada A és un vector no nul v amb Av = λv, i el factor d'escala λ n'és el valor propi. Els valors propis són les arrels del polinomi característic det(A − λI), i la seva suma, amb multiplicitats, és la traça. Els vectors propis es troben resolent (A − λI)v = 0.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: mathematics_linear_algebra_006
    input: >-
      Als apunts diu que mínims quadrats «no és més que una projecció ortogonal» i després salten a AᵀAx = Aᵀb. Quina relació hi ha?
    expected_output: >-
      Quan Ax = b és incompatible, b queda fora de l'espai de columnes de A, i el vector assolible més proper n'és la projecció ortogonal sobre aquest subespai. El residu b − Ax ha de ser, per consegüent, ortogonal a totes les columnes, condició que s'expressa com Aᵀ(b − Ax) = 0. Reordenant apareixen les equacions normals dels apunts, amb solució única si les columnes són linealment independents. Per consolidar-ho, examina què produeixen quan A és una única columna d'uns.
    reference_context:
      - >-
        Una solució de mínims quadrats d'un sistema incompatible Ax = b minimitza la norma del residu b − Ax. El mínim s'assoleix quan Ax és la projecció ortogonal de b sobre l'espai de columnes de A, que és el punt d'aquest subespai més proper a b.
      - >-
        Si s'exigeix que el residu sigui ortogonal a totes les columnes de A, s'obté Aᵀ(b − Ax) = 0, o bé AᵀAx = Aᵀb, les anomenades equacions normals. Si les columnes de A són linealment independents, AᵀA és invertible i la solució és única.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 16
  - id: mathematics_linear_algebra_007
    input: >-
      La matriu de files (1, 1) i (0, 1) té determinant 1, així que és invertible i per tant diagonalitzable. Però no trobo el canvi de base.
    expected_output: >-
      Potser la cerca fracassa perquè ser invertible no implica ser diagonalitzable. La invertibilitat únicament exclou el zero com a valor propi, mentre que la diagonalització requereix una base formada íntegrament per vectors propis. Quina és la multiplicitat algebraica del valor propi d'aquesta matriu, i quina dimensió té el subespai propi corresponent? Alternativament, si fos semblant a una matriu diagonal amb aquests valors propis, a quina matriu seria necessàriament igual?
    reference_context:
      - >-
        Una matriu és diagonalitzable quan admet una base de vectors propis, cosa que exigeix que la dimensió de cada subespai propi coincideixi amb la multiplicitat algebraica del valor propi. És invertible quan zero no n'és valor propi. Cap propietat no implica l'altra, i la identitat només és semblant a si mateixa.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Creu que tota matriu invertible és diagonalitzable.
