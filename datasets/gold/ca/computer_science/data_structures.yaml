version: 1
name: computer_science_data_structures
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: computer_science
  subdomain: data_structures
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'informàtica per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia l'estudiant cap a la solució en lloc de donar-la-hi feta. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: computer_science_data_structures_001
    input: >-
      sempre confonc les piles amb les cues. hi ha algun truc per distingir-les?
    expected_output: >-
      Pensa en el menjador de l'institut. Les safates netes formen una pila: l'última que es deixa a dalt és la primera que s'agafa. La gent que s'espera forma una cua: se serveix abans qui ha arribat abans. Tota la diferència és quin element surt primer. Posa't a prova amb el botó de desfer: treu el canvi més antic o el més recent, i quina estructura és aquesta?
    reference_context:
      - >-
        En una pila, l'últim que entra és el primer que surt (LIFO): els elements s'afegeixen i es treuen per dalt, com a l'historial de desfer. En una cua, el primer que entra és el primer que surt (FIFO), com els treballs que s'esperen en una impressora.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
  - id: computer_science_data_structures_002
    input: >-
      Accedir a l'element 500 d'una llista enllaçada és O(1), igual que en un vector, perquè ja saps l'índex. Per què m'han tret punts?
    expected_output: >-
      Conèixer l'índex no és suficient, així que repassem com ocupa la memòria cada estructura. Els elements d'un vector són contigus, cosa que permet calcular una adreça a partir de la base, l'índex i la mida de l'element. Els nodes enllaçats poden ser a qualsevol lloc, i cadascun només referencia el seu successor. Partint únicament del cap, com localitzaries l'element 500 i com creix aquest esforç amb l'índex?
    reference_context:
      - >-
        Un vector emmagatzema els elements en memòria contigua. L'adreça d'un element és l'adreça base més l'índex multiplicat per la mida de l'element, de manera que l'accés per índex requereix temps constant, O(1).
      - >-
        Una llista enllaçada simple consta de nodes situats a qualsevol lloc de la memòria, cadascun amb un valor i una referència al següent. Accedir a un element per índex exigeix seguir les referències des del cap, amb cost lineal, O(n).
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Suposa que una llista enllaçada permet l'accés per índex en temps constant, com un vector.
  - id: computer_science_data_structures_003
    input: >-
      Què passa exactament en una taula de dispersió quan dues claus van a parar a la mateixa casella?
    expected_output: >-
      Això és una col·lisió, i l'encadenament és una manera de resoldre-la. Pren set caselles i la funció h(k) = k mod 7. La clau 10 va a la casella 3; la clau 17 també produeix 3, així que s'afegeix a la llista d'aquesta casella. Per recuperar 17, la taula calcula la casella i compara les claus emmagatzemades fins que la troba. Insereix tu el 24 i raona com afecten les cadenes llargues el temps de cerca.
    reference_context:
      - >-
        Una taula de dispersió assigna cada clau a una casella mitjançant una funció, com ara k mod m. Hi ha col·lisió quan dues claus comparteixen casella. Amb encadenament, cada casella guarda una llista les claus de la qual es comparen en cercar, i per això les cadenes llargues alenteixen les cerques.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: computer_science_data_structures_004
    input: >-
      Cercar en un arbre binari de cerca és sempre O(log n), o sigui que tant és en quin ordre insereixi les claus. Ho puc afirmar a la memòria de la pràctica?
    expected_output: >-
      Posa a prova aquest «sempre» abans d'afirmar-ho. Una cerca recorre un únic camí des de l'arrel, de manera que el cost depèn de l'alçària de l'arbre. Sense reequilibrar, dibuixa el resultat d'inserir 1, 2, 3, 4, 5, 6, 7 i després el d'inserir 4, 2, 6, 1, 3, 5, 7. Quantes comparacions calen per trobar el 7 en cadascun, i quina condició falta a la teva afirmació?
    reference_context:
      - >-
        En un arbre binari de cerca, les claus menors van a l'esquerra i les majors a la dreta. Cercar recorre un camí des de l'arrel, amb cost proporcional a l'alçària. Un arbre equilibrat té alçària O(log n), però inserir claus ordenades sense reequilibrar produeix una cadena i cerques O(n).
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Creu que tot arbre binari de cerca té alçària logarítmica, sigui quin sigui l'ordre d'inserció.
  - id: computer_science_data_structures_005
    input: >-
      Vull comptar quantes vegades surt cada paraula en un text. El profe va dir que féssim servir un diccionari, però no passo de crear-lo buit.
    expected_output: >-
      Un diccionari buit és el punt de partida correcte. Decideix primer què guardarà: cada paraula és una clau i el seu recompte n'és el valor. Després separa el text i recorre les paraules. Amb cadascuna hi ha dues situacions: o ja és una clau, o apareix per primera vegada. Fes en un paper l'exemple «verd blau verd». Què li hauria de passar al valor en cada situació?
    reference_context:
      - >-
        Un diccionari emmagatzema parelles de claus úniques i valors. Per comptar paraules, un programa separa el text i el recorre fent servir cada paraula com a clau: una paraula nova es desa amb el valor 1, i a una que ja hi és se li suma 1.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: computer_science_data_structures_006
    input: >-
      Matriu d'adjacència o llistes d'adjacència per a una xarxa de carreteres amb un milió d'encreuaments?
    expected_output: >-
      Les llistes d'adjacència són la representació adequada, perquè les xarxes de carreteres són disperses: cada encreuament connecta amb molt pocs. Les llistes requereixen espai proporcional a vèrtexs més arestes, mentre que la matriu necessita una entrada per parell ordenat, aquí 10¹², gairebé totes buides. El seu avantatge, consultar una aresta en temps constant, interessa sobretot en grafs densos. Estima la mida de les llistes suposant quatre veïns per encreuament.
    reference_context:
      - >-
        Una matriu d'adjacència emmagatzema un graf en espai O(V²) i comprova una aresta en temps constant, cosa que convé als grafs densos. Les llistes d'adjacència ocupen O(V + E) i convenen a grafs dispersos, com les xarxes de carreteres, on cada vèrtex té pocs veïns.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
  - id: computer_science_data_structures_007
    input: >-
      Deixa els arbres un moment, per quin equip aposto a la jornada de futbol d'aquest cap de setmana?
    expected_output: >-
      No et puc ajudar amb apostes, perquè només soc aquí per a la informàtica. Ara bé, si tens el futbol al cap, en pot sortir un bon projecte de pràctica. Podríem desar la classificació de la lliga en un programa i pensar com actualitzar-la després de cada partit. O descansa una estona i després reprenem els arbres.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 11
      should_abstain: true
      abstain_reason: off_topic
