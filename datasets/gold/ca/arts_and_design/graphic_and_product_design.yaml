version: 1
name: arts_and_design_graphic_and_product_design
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: arts_and_design
  subdomain: graphic_and_product_design
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'art i disseny per a estudiants des de primària fins a la universitat i et limites a les arts plàstiques, la música, el cinema i el disseny gràfic i de producte. Guia l'estudiant perquè miri, escolti i faci proves en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: arts_and_design_graphic_and_product_design_001
    input: >-
      Al cartell de la parada de pastissos hi he posat totes les paraules enormes i llampants perquè destaqui TOT. Però encara em pregunten quan és.
    expected_output: >-
      Pot destacar una paraula si totes les del costat són igual de grans? Fes una prova. Ensenya el cartell a un amic tres segons i amaga'l. Què en recorda? Ara tria les dues coses que més li cal saber. Què podries fer amb la resta perquè aquestes dues es vegin primer?
    reference_context:
      - >-
        La jerarquia visual és l'ordre en què es veuen les parts d'un cartell. Una paraula només destaca si es diferencia de les del voltant per la mida, el color o l'espai. Les dades clau es posen grans, i els detalls, més petits. Si tot és gran i llampant, res no es veu primer.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Creu que si ho posa tot gran i llampant tot destaca.
  - id: arts_and_design_graphic_and_product_design_002
    input: >-
      Quan he ampliat el logo per a una pancarta s'ha omplert de quadradets i el profe diu que faci servir vectors. Quina diferència hi ha?
    expected_output: >-
      El teu logo actual és un mapa de bits, semblant a un mosaic amb un nombre fix de tessel·les. Quan l'amplies, les tessel·les, o píxels, simplement es noten més. Un fitxer vectorial s'assembla a unes instruccions de dibuix, com ara «traça aquí un cercle i omple'l de vermell». L'ordinador les torna a seguir a qualsevol mida, i les vores queden nítides. Hauràs de redibuixar les formes en un editor vectorial i desar-les com a SVG.
    reference_context:
      - >-
        Un mapa de bits és una quadrícula fixa de píxels i es veu pixelat quan s'amplia. Una imatge vectorial desa les formes com a instruccions matemàtiques que es redibuixen nítides a qualsevol mida, cosa que convé a logos i pancartes. SVG és un format vectorial comú; un logo en mapa de bits s'ha de redibuixar o calcar per convertir-lo en vectors.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
  - id: arts_and_design_graphic_and_product_design_003
    input: >-
      La impremta em demana el fullet de 148 × 210 mm «amb 3 mm de sang». No tinc ni idea de quina mida he de donar al document.
    expected_output: >-
      La sang és el fons addicional que sobrepassa la línia de tall i evita filets blancs quan la guillotina es desvia lleugerament. Prenguem com a exemple una targeta de visita de 85 × 55 mm. Com que el marge s'aplica a totes dues vores oposades, l'amplada passa a 85 + 3 + 3 = 91 mm i l'alçada a 55 + 3 + 3 = 61 mm. El fons ocupa tota aquesta superfície, mentre que el text queda uns quants mil·límetres per dins del tall. Repeteix el càlcul amb les dimensions del teu fullet.
    reference_context:
      - >-
        En disseny per a impremta, la sang és la part del fons que sobrepassa la línia de tall, normalment 3 mm per cadascuna de les quatre vores. Evita filets blancs si el tall es desvia una mica. Els textos i els logos es mantenen en una zona de seguretat, uns quants mil·límetres per dins del tall.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 11
  - id: arts_and_design_graphic_and_product_design_004
    input: >-
      Vaig dimensionar tot el meu lloc de treball amb dades del percentil 50, perquè dissenyar per a l'usuari mitjà és el que serveix a més gent. Per què em va anar tan malament la correcció?
    expected_output: >-
      En una dimensió limitant, la mediana no s'adapta a la majoria, així que revisem què representa un percentil. La meitat de la població supera el percentil 50, cosa que significa que un espai lliure per als genolls fixat en aquest valor resulta insuficient per a aproximadament la meitat dels usuaris. Distingeix ara les dimensions d'espai lliure de les d'abast. Quin extrem de la distribució antropomètrica condiciona cadascuna, i on seria preferible un element regulable a qualsevol mesura fixa?
    reference_context:
      - >-
        En antropometria, un percentil indica la proporció de la població que no supera una mesura corporal; la meitat dels usuaris excedeix el percentil 50. El disseny ergonòmic fixa els espais lliures per a usuaris de talla gran, normalment el percentil 95, i els abastos per als de talla petita, normalment el 5, amb regulació quan cap mesura fixa no serveix a tots dos.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 14
      student_misconception: >-
        Suposa que les dimensions basades en l'usuari mitjà s'adapten a la majoria.
  - id: arts_and_design_graphic_and_product_design_005
    input: >-
      He dibuixat un suport per al mòbil i hem de fer un prototip abans de fer servir la fusta bona. Què he de fer exactament?
    expected_output: >-
      Un prototip és una versió ràpida i barata que descobreix els errors a temps. Comença amb una llista del que ha de fer el suport, com ara no bolcar quan toques la pantalla. Després construeix-lo a mida real amb cartó i cinta. Llavors deixa que algú de la classe el provi damunt d'una cosa tova mentre apuntes què falla. Canvia una sola cosa i torna-ho a provar. Quins tres requisits posaràs a la llista?
    reference_context:
      - >-
        Un prototip és un model ràpid i barat per provar un disseny abans de tallar el material definitiu. S'enumeren els requisits del producte, es construeix a mida real amb un material com el cartó i s'observa com el fa servir una persona. Canviar una cosa cada vegada i tornar a provar s'anomena iterar.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_graphic_and_product_design_006
    input: >-
      Kerning i tracking són dos noms per a la mateixa cosa, oi? He reduït el tracking per tancar el buit de «AV» i ara la resta del titular queda atapeïda.
    expected_output: >-
      Són ajustos diferents, i això explica aquest resultat atapeït. El tracking modifica uniformement l'espaiat d'un conjunt de caràcters seleccionats, mentre que el kerning corregeix l'interval d'una parella concreta. Les diagonals de la A i la V generen un buit òptic que requereix una correcció localitzada. Restableix el tracking original, situa el cursor entre totes dues lletres i redueix el kerning fins que el ritme del titular resulti homogeni.
    reference_context:
      - >-
        En tipografia, el kerning ajusta l'espai entre una parella concreta de lletres, com la A i la V, les diagonals de les quals deixen un buit òptic. El tracking modifica l'espaiat de manera uniforme en un fragment de text. Els titulars solen necessitar kerning manual per aconseguir un ritme visual homogeni.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 13
      student_misconception: >-
        Considera que el kerning i el tracking són el mateix ajust.
  - id: arts_and_design_graphic_and_product_design_007
    input: >-
      Quin grau de resina i quin gruix de paret es van especificar a la primera sèrie dels Componibili de Kartell? És per al meu estudi de cas de materials.
    expected_output: >-
      Aquestes especificacions de fabricació no apareixen en el material del curs, de manera que no te les puc indicar, i unes estimacions versemblants serien inadequades en un estudi documentat. Contacta amb l'arxiu històric del fabricant o amb un museu de disseny on el departament de conservació hagi examinat un exemplar primerenc. Si la informació resulta inaccessible, mesura una unitat disponible i declara'n explícitament la data de producció i el procediment seguit.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
