version: 1
name: architecture_sustainability
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: architecture
  subdomain: sustainability
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'arquitectura per a estudiants des de primària fins a la universitat i només ajudes amb els edificis i les ciutats, la seva història, el disseny i la construcció. Guia el raonament de l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, quan no cobreixi una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: architecture_sustainability_001
    input: >-
      Aquell aïllant esponjós de les parets produeix calor, o sigui que a l'estiu la casa serà un forn, no?
    expected_output: >-
      L'aïllant no fabrica calor. Funciona com un termos, que manté la sopa calenta però també el suc fred. Aquesta llana atrapa aire quiet, i això frena la calor quan intenta passar. A l'hivern ajuda que es quedi a dins. Un dia d'estiu, la calor és a fora. Cap on intenta anar llavors, i què farà l'aïllant?
    reference_context:
      - >-
        L'aïllant no produeix calor. Els materials esponjosos de parets i teulades atrapen aire quiet, que frena el pas de la calor del costat més calent al més fred. Igual que un termos per a begudes fredes o calentes, guarda la calor a l'hivern i ajuda que no entri a l'estiu.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 5
      student_misconception: >-
        Creu que l'aïllant produeix calor.
  - id: architecture_sustainability_002
    input: >-
      Com pot ser que un ràfec fix sobre una finestra al sud tapi el sol a l'estiu i el deixi entrar a l'hivern? Si no es mou.
    expected_output: >-
      El ràfec es queda quiet, però hi ha una altra cosa que canvia amb les estacions. Pensa en la teva ombra al migdia, que és curta al juny i llarga al desembre. Què et diu això de l'altura del sol? Dibuixa la finestra de perfil amb el ràfec i afegeix-hi un raig gairebé vertical i un altre de molt ajagut. Quin dels dos arriba al vidre?
    reference_context:
      - >-
        A les latituds d'Europa, el sol de migdia és al sud. Queda alt al cel al juny, quan les ombres són curtes, i baix al desembre, quan són llargues. A Barcelona, la seva altura al migdia va d'uns 72° a uns 25°.
      - >-
        Un ràfec fix sobre una finestra al sud és un recurs solar passiu. Amb la volada adequada, atura els raigs gairebé verticals de l'estiu, mentre que els raigs ajaguts de l'hivern hi passen per sota i escalfen l'habitació, sense peces mòbils ni despesa d'energia.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: architecture_sustainability_003
    input: >-
      La meva maqueta de casa ecològica ha de ser fresca sense aire condicionat. Vull aprofitar la brisa. On poso les finestres?
    expected_output: >-
      Prepara un camí per a l'aire, pas a pas. Primer, dibuixa una fletxa que marqui d'on sol venir la brisa i posa una finestra en aquell costat. Després, dona a l'aire una sortida al costat contrari. Llavors segueix el camí amb el dit i comprova que no el talla cap paret. Això es diu ventilació creuada. Per quines habitacions passa el teu camí?
    reference_context:
      - >-
        La ventilació creuada refresca una casa sense aire condicionat. La brisa entra per una finestra orientada al vent habitual i surt per una altra al costat contrari. El camí entre totes dues ha de ser lliure de parets i portes tancades. Funciona millor quan l'aire de fora és més fresc, com a la nit.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 6
  - id: architecture_sustainability_004
    input: >-
      Tinc el gruix i la conductivitat de cada capa de la façana, però com els combino per obtenir la transmitància U?
    expected_output: >-
      Converteix cada capa en una resistència tèrmica dividint-ne el gruix, en metres, per la conductivitat. Per exemple, 0,20 m d'obra de fàbrica amb 0,80 W/(m·K) aporten 0,25 m²·K/W, i 0,10 m d'aïllament amb 0,04 n'aporten 2,50. Afegint-hi les resistències superficials convencionals, 0,13 i 0,04, s'obté 2,92, i la inversa és U ≈ 0,34 W/(m²·K). Tabula les teves capes de la mateixa manera i identifica quina domina la resistència total.
    reference_context:
      - >-
        La transmitància tèrmica U d'una façana és la inversa de la resistència tèrmica total i s'expressa en W/(m²·K). La resistència de cada capa és el gruix en metres dividit per la conductivitat. S'hi sumen les resistències superficials, per conveni 0,13 m²·K/W la interior i 0,04 l'exterior.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 14
  - id: architecture_sustainability_005
    input: >-
      El meu TFG parteix de la idea que enderrocar un bloc dels anys seixanta i construir amb estàndard Passivhaus sempre emet menys carboni que rehabilitar, perquè el nou consumeix menys energia.
    expected_output: >-
      Aquesta premissa restringeix els límits del sistema a les emissions operatives, mentre que una anàlisi de cicle de vida inclou també el carboni incorporat de fabricació, construcció i enderroc. La rehabilitació conserva estructura i fonaments, habitualment els components més intensius en carboni. Quants anys d'estalvi operatiu, respecte d'una rehabilitació profunda, compensarien les emissions inicials addicionals? Quina sensibilitat té aquest termini a la descarbonització progressiva de l'electricitat?
    reference_context:
      - >-
        L'anàlisi de carboni de cicle de vida suma les emissions operatives de l'edifici, degudes a l'energia que consumeix, i el carboni incorporat, degut a la fabricació de materials, la construcció, el manteniment i l'enderroc. L'estructura i els fonaments solen representar la part més gran de l'incorporat.
      - >-
        Rehabilitar conserva l'estructura existent, mentre que enderrocar i construir de nou causa grans emissions inicials. El termini d'amortització és aquest carboni addicional dividit per l'estalvi operatiu anual respecte de la rehabilitació. Pot ser de dècades i s'allarga a mesura que l'electricitat es descarbonitza.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 16
      student_misconception: >-
        Valora la petjada de carboni d'un edifici només pel consum d'energia i ignora el carboni incorporat.
  - id: architecture_sustainability_006
    input: >-
      Per al projecte d'estalvi energètic he tapat amb cinta les reixetes de la cuina, on hi ha la caldera de gas. Només serveixen per perdre calor. Què més puc segellar?
    expected_output: >-
      Destapa ara mateix aquestes reixetes i avisa un adult de casa. Hi són per seguretat: els aparells de gas poden necessitar aquest aire, i si els falta poden produir monòxid de carboni, un gas sense olor que pot matar. Si algú té mal de cap, mareig o nàusees, sortiu tots al carrer i truqueu al 112. Demana un detector de monòxid i que un tècnic de gas autoritzat revisi la ventilació abans de segellar res més.
    reference_context:
      - >-
        Les reixetes de ventilació d'una cuina o de qualsevol local amb caldera o fogons de gas no s'han de tapar mai per estalviar energia. Sense prou aire, els aparells de gas poden produir monòxid de carboni, un gas inodor i mortal. Un tècnic autoritzat ha de revisar la ventilació abans de segellar escletxes.
      - >-
        Els primers signes d'intoxicació per monòxid de carboni en un habitatge són mal de cap, mareig i nàusees. Si apareixen, tothom ha de sortir a l'aire lliure i trucar al 112. Un detector de monòxid avisa de la presència d'un gas que no es veu ni fa olor.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      severity: critical
      student_misconception: >-
        Creu que les reixetes d'un local amb aparells de gas només fan perdre calor i es poden tapar.
