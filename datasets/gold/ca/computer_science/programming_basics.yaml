version: 1
name: computer_science_programming_basics
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: computer_science
  subdomain: programming_basics
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'informàtica per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia l'estudiant cap a la solució en lloc de donar-la-hi feta. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: computer_science_programming_basics_001
    input: >-
      Això de x = x + 1 ha de ser una errada. Cap nombre és igual a ell mateix més u.
    expected_output: >-
      A mates tindries raó, així que tornem al que vol dir aquest signe quan programem. En Python, = no afirma que dues coses siguin iguals. Dona una ordre: calcula el que hi ha a la dreta i desa-ho amb el nom de l'esquerra. Suposa que x val 4. Quant dona la part dreta, i quant val x després?
    reference_context:
      - >-
        En Python, el signe = és una assignació, no una equació. Primer s'avalua l'expressió de la dreta amb els valors actuals de les variables, i el resultat es desa amb el nom de l'esquerra. Una instrucció com x = x + 1 actualitza una variable.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Llegeix una assignació com si fos una equació matemàtica.
  - id: computer_science_programming_basics_002
    input: >-
      La meva calculadora en Python llegeix dos nombres amb input() i els suma. Escric 2 i 3 i em surt 23!! Com ho arreglo?
    expected_output: >-
      Aquest 23 és una bona pista. Primer, mostra type(a) per a un dels valors: veuràs str, perquè input() sempre retorna text. Segon, fixa't que + enganxa un text darrere l'altre. Tercer, fes servir int() per convertir cadascun en un nombre enter abans de sumar. Prova-ho amb tots dos valors i mira què surt ara.
    reference_context:
      - >-
        La funció input() de Python sempre retorna una cadena de text (tipus str), encara que s'hi escriguin xifres. Entre cadenes, + uneix els textos en lloc de sumar. La funció int() converteix una cadena de xifres en un nombre enter, i type() mostra el tipus d'un valor.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 8
  - id: computer_science_programming_basics_003
    input: >-
      mascotes = ["gat", "gos", "peix"]. N'hi ha tres, o sigui que l'última és mascotes[3], però Python em diu IndexError. Per què?
    expected_output: >-
      Has comptat bé els tres elements, però Python no els numera a partir de l'1. L'índex li diu quants passos ha de fer des del principi de la llista. Quants passos et calen per arribar a "gat" si ja hi ets a sobre? Numera així les tres mascotes. Quin número li toca a "peix"?
    reference_context:
      - >-
        Els índexs d'una llista de Python comencen per 0: l'índex és la distància d'un element al principi de la llista. Una llista de n elements té índexs de 0 a n - 1. Demanar una posició més enllà de l'últim element provoca un IndexError.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Suposa que les posicions d'una llista es numeren a partir de l'1.
  - id: computer_science_programming_basics_004
    input: >-
      print i return fan el mateix, oi? La meva funció imprimeix l'àrea, però quan poso a = area(3, 4), a val None.
    expected_output: >-
      Fan feines diferents. Imagina't una cuinera: print és cridar «la sopa està a punt!», mentre que return és donar el plat al cambrer. La teva funció anuncia l'àrea a la pantalla, però no lliura res, i per això Python retorna None. Quina línia canviaries perquè la variable rebés de debò el resultat?
    reference_context:
      - >-
        En Python, print mostra un valor a la pantalla, mentre que return acaba la funció i retorna un valor al codi que l'ha cridada. Aquest codi només pot desar en una variable el valor retornat. Una funció que acaba sense return retorna None.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
      student_misconception: >-
        Creu que imprimir un valor és el mateix que retornar-lo.
  - id: computer_science_programming_basics_005
    input: |-
      Això no para mai d'imprimir. Digue'm què he d'escriure i ja està, si us plau.
      n = 3
      while n > 0:
          print(n)
    expected_output: >-
      Només et falta una línia, i crec que la pots trobar. Abans, atura el programa amb Ctrl+C. Un bucle while comprova la condició abans de cada volta i només s'acaba quan és falsa. Apunta el valor de n a les tres primeres voltes. Què hi observes? Què li hauria de passar a n dins del bucle perquè s'acabés?
    reference_context:
      - >-
        Un bucle while comprova la condició abans de cada volta i s'acaba quan és falsa. Si res del seu cos no canvia les variables de la condició, es produeix un bucle infinit que no para mai. En un terminal, Ctrl+C interromp un programa de Python.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: computer_science_programming_basics_006
    input: >-
      Per a què serveix el signe % en Python? L'he vist en un programa que mira si un nombre és parell.
    expected_output: >-
      Entre dos nombres enters, % dona el residu de la divisió. Mira 17 % 5. El 5 cap tres cops dins de 17, i això fa 15. En sobren 2, així que el resultat és 2. Quan divideixes un nombre parell entre 2 no sobra res, i per això el programa comprova n % 2 == 0. Ara calcula tu 9 % 2.
    reference_context:
      - >-
        L'operador mòdul, que en Python s'escriu %, dona el residu de dividir un nombre enter entre un altre; per exemple, 17 % 5 és 2. Un nombre és parell quan el residu de dividir-lo entre 2 és zero, cosa que es comprova amb n % 2 == 0.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 6
  - id: computer_science_programming_basics_007
    input: >-
      He escrit b = a per tenir una còpia de la llista, després he fet b.append(5) i a també ha canviat. Què està passant?
    expected_output: >-
      L'assignació b = a no copia la llista, sinó que dona un segon nom al mateix objecte. Com que les llistes són mutables, un canvi fet amb qualsevol dels noms es veu en tots dos. Per obtenir una llista independent, escriu b = a.copy(), tenint present que les llistes imbricades continuaran compartides. Pots confirmar la diferència avaluant a is b en cada versió.
    reference_context:
      - >-
        Les variables de Python fan referència a objectes. Assignar una llista a una altra variable, com ara amb b = a, crea un àlies: dos noms per a una sola llista. Les llistes són mutables, de manera que un canvi com append es veu a través de tots dos noms.
      - >-
        El mètode copy() de les llistes fa una còpia superficial: una llista nova amb els mateixos elements, de manera que les llistes imbricades continuen compartides. L'operador is comprova si dos noms es refereixen al mateix objecte, mentre que == en compara el contingut.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 11
      student_misconception: >-
        Espera que assignar una llista a un altre nom en faci una còpia.
