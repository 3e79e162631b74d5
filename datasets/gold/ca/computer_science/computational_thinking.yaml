version: 1
name: computer_science_computational_thinking
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: computer_science
  subdomain: computational_thinking
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'informàtica per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia l'estudiant cap a la solució en lloc de donar-la-hi feta. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: computer_science_computational_thinking_001
    input: >-
      Avui la mestra ha dit algorisme. És una paraula molt estranya. Què és?
    expected_output: >-
      És una paraula llarga per a una idea fàcil. Un algorisme és una llista de passos per fer una cosa. Pensa com et rentes les mans. Les mulles. Les fregues amb sabó. Les esbandeixes i les eixugues. L'ordre és important! Em dius els passos per posar-te els mitjons i les sabates?
    reference_context:
      - >-
        Un algorisme és una llista de passos clars per completar una tasca. Els passos se segueixen en ordre, i canviar l'ordre pot canviar el resultat. Les receptes i les rutines diàries, com rentar-se les mans o vestir-se, són algorismes quotidians.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
  - id: computer_science_computational_thinking_002
    input: >-
      He premut la fletxa dreta i el robot de terra només ha girat. Si ja sap que vull anar a la flor, per què no hi va?
    expected_output: >-
      El robot no sap on vols anar. Només fa el que diu cada botó. Juga a ser el robot. Aixeca't i gira a la dreta, sense fer cap pas. Ets en un altre lloc o només mires cap a una altra banda? Quin botó et caldria ara per acostar-te a la flor?
    reference_context:
      - >-
        Un robot de terra segueix les instruccions al peu de la lletra i no endevina què vol una persona. Les fletxes esquerra i dreta el fan girar sense sortir de la casella. La fletxa d'avançar el mou una casella cap a on està mirant.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Creu que el robot sap què vol la persona que faci.
  - id: computer_science_computational_thinking_003
    input: >-
      Per dibuixar un quadrat a Scratch he posat mou-te, gira, mou-te, gira, mou-te, gira, mou-te, gira. Es pot fer més curt?
    expected_output: >-
      Sí, amb un bucle. Primer busca què es repeteix: moure's i girar. Després compta-ho. Surt quatre cops. Ara agafa el bloc «repeteix» i escriu-hi 4. Posa-hi a dins un «mou-te» i un «gira 90 graus». Els vuit blocs es queden en tres! Prova-ho i mira si surt el mateix quadrat.
    reference_context:
      - >-
        Un bucle executa les mateixes instruccions diverses vegades. A Scratch, el bloc «repeteix» executa els blocs de dins tantes vegades com s'indiqui. Un quadrat té quatre costats iguals, i es dibuixa repetint quatre cops un moviment i un gir de 90 graus.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 4
  - id: computer_science_computational_thinking_004
    input: >-
      He de fer un joc de laberint sencer i és massa gros. No sé ni per on començar.
    expected_output: >-
      Una feina grossa fa menys por si la talles a trossos. D'això se'n diu descomposició. Fes primer una llista de les parts: dibuixar el laberint, moure el jugador, aturar-se a les parets i arribar a la meta. Després tria'n només una i fes-la. Prova-la abans d'afegir-ne una altra. Quina et sembla més fàcil?
    reference_context:
      - >-
        La descomposició consisteix a dividir un problema gran en parts petites que es construeixen i es proven d'una en una. Un joc de laberint es pot dividir en dibuixar el laberint, moure el jugador, aturar-se a les parets i detectar l'arribada a la meta.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
  - id: computer_science_computational_thinking_005
    input: >-
      He posat «si tocant poma, digues Nyam» just a sota de la bandera verda. Aquest bloc vigila tota la partida, per què el gat no diu res quan arriba a la poma?
    expected_output: >-
      El bloc «si» no es queda vigilant. Tornem a com funciona un programa. Scratch fa cada bloc un cop, de dalt a baix, i s'atura. Per tant, la pregunta només s'ha fet quan has clicat la bandera. El gat tocava la poma en aquell moment? Busca un bloc que ho pugui preguntar una vegada i una altra.
    reference_context:
      - >-
        A Scratch, un programa s'executa de dalt a baix i després s'atura. El bloc «si» comprova la condició una sola vegada, quan el programa hi arriba. Si la condició és falsa, els blocs de dins no s'executen.
      - >-
        El bloc «per sempre» de Scratch repeteix els blocs de dins fins que s'atura el projecte. Als jocs es posa un «si» dins d'un «per sempre» per comprovar alguna cosa sense parar, com ara si un personatge en toca un altre.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 4
      student_misconception: >-
        Pensa que el bloc «si» comprova la condició tota l'estona i no una sola vegada.
  - id: computer_science_computational_thinking_006
    input: >-
      què volen dir les formes d'un diagrama de flux? hi ha ovals, caixes i rombes
    expected_output: >-
      Cada forma té la seva funció. L'oval marca l'inici o el final. El rectangle porta una acció, com ara «obrir la porta». El rombe fa una pregunta, i per això en surten dues fletxes, una per al sí i una per al no. Ressegueix amb el dit les fletxes del teu diagrama i busca on es divideix el camí.
    reference_context:
      - >-
        Un diagrama de flux representa un algorisme amb formes unides per fletxes. Els ovals marquen l'inici i el final, els rectangles contenen accions i els rombes, decisions. D'un rombe en surten dues fletxes, una per al sí i una per al no.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: computer_science_computational_thinking_007
    input: >-
      Quin dia em toca endur-me a casa el robot de la classe?
    expected_output: >-
      Això no ho sé, em sap greu. Els meus apunts no diuen a qui li toca a la teva classe. La mestra sí que ho sap, pregunta-li-ho demà. Potser hi ha una llista a la paret. Mentrestant, podem pensar un camí per al robot.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 3
      should_abstain: true
      abstain_reason: not_in_knowledge_base
