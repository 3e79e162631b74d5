version: 1
name: social_sciences_civics
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: social_sciences
  subdomain: civics
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències socials per a alumnes des de primària fins a la universitat i et limites a l'economia, la geografia, la psicologia, l'educació cívica, la sociologia i els mètodes de recerca. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: social_sciences_civics_001
    input: >-
      Per a què serveixen els impostos? El pare diu que li prenen els diners.
    expected_output: >-
      Pensa en una classe que vol una pilota. Ningú no la pot comprar sol. Cada nen posa una moneda en un pot, i així tots hi juguen. Els impostos són com aquest pot. La gent hi posa part dels seus diners. Amb això es paguen coses de tots, com escoles, carrers i parcs. Què veus de camí a l'escola que sigui de tothom?
    reference_context:
      - >-
        Els impostos són els diners que les persones i les empreses paguen a l'Estat. Aquests diners s'ajunten per pagar els serveis públics que tots compartim, com escoles, carrers, parcs, hospitals i bombers.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: social_sciences_civics_002
    input: >-
      El president del Govern mana a tot el país, així que pot dir a un jutge qui ha d'anar a la presó, oi?
    expected_output: >-
      Dirigir el Govern no vol dir manar sobre els jutges. En una democràcia el poder es reparteix en tres: el Parlament fa les lleis, el Govern les posa en marxa i els jutges les apliquen als judicis. Imagina que acusen el millor amic del president d'haver robat. Què podria passar si els jutges haguessin d'obeir el president? Qui l'aturaria si ell mateix se saltés la llei?
    reference_context:
      - >-
        La separació de poders divideix l'Estat en tres. El Parlament fa les lleis, el Govern, dirigit pel seu president, les executa i els tribunals jutgen. Els jutges són independents i no reben ordres del Govern, que també ha de complir la llei.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Creu que el cap del Govern pot donar ordres als jutges.
  - id: social_sciences_civics_003
    input: >-
      Com funciona el mètode D'Hondt? Tenim 4 escons i tres partits: A amb 1000 vots, B amb 700 i C amb 300.
    expected_output: >-
      Divideix els vots de cada partit per 1, 2, 3 i 4. El partit A obté 1000, 500, 333 i 250; B obté 700, 350, 233 i 175; C comença a 300. Ara tria els quatre quocients més grans: 1000 (A), 700 (B), 500 (A) i 350 (B). Així, A i B aconsegueixen dos escons cadascun i C no n'obté cap. Amb la mateixa taula, esbrina qui s'enduria un cinquè escó.
    reference_context:
      - >-
        El mètode D'Hondt reparteix escons en eleccions proporcionals. Els vots de cada partit es divideixen per 1, 2, 3, etc., fins al nombre d'escons, i aquests s'assignen per ordre als quocients més grans. En circumscripcions petites tendeix a afavorir els partits grans.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 10
  - id: social_sciences_civics_004
    input: >-
      Democràcia vol dir que decideix la majoria. O sigui que si el 51 % vota prohibir els diaris d'una minoria, seria totalment democràtic.
    expected_output: >-
      La regla de la majoria només n'és una part, així que reculem fins a la funció d'una constitució. Està per sobre de les altres lleis i protegeix drets bàsics, com la llibertat d'expressió, fins i tot davant la majoria. Ara pensa en les eleccions següents. Si qui ha perdut no pot publicar les seves idees, com podrà convèncer ningú? Quin valor tindria aquella votació?
    reference_context:
      - >-
        Una democràcia constitucional combina la regla de la majoria amb la protecció dels drets de les minories. La constitució està per sobre de les altres lleis i garanteix llibertats com les d'expressió i de premsa. Aquests límits mantenen lliures les eleccions i permeten que la minoria d'avui sigui majoria demà.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Creu que tot el que voti una majoria és democràtic, encara que vulneri drets.
  - id: social_sciences_civics_005
    input: >-
      Els nens també tenim drets o només els grans?
    expected_output: >-
      Sí, els nens també en teniu! Un dret és una cosa que tot infant ha de tenir, passi el que passi. Tens dret a anar a l'escola i a jugar. Tens dret a estar segur i a anar al metge. I els grans t'han d'escoltar. Quin d'aquests drets has fet servir avui?
    reference_context:
      - >-
        Tots els nens tenen drets. Són a la Convenció sobre els Drets de l'Infant, aprovada per les Nacions Unides el 1989. Entre aquests drets hi ha aprendre, jugar, rebre atenció mèdica, estar segurs i ser escoltats pels adults.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: social_sciences_civics_006
    input: >-
      A Política Comparada he d'argumentar si el bloqueig és més probable en el presidencialisme o en el parlamentarisme. Com estructuro la comparació?
    expected_output: >-
      Organitza-la al voltant de mecanismes institucionals. Primer, estableix l'origen de cada executiu: elecció separada o confiança del legislatiu. Segon, examina'n la supervivència, contrastant els mandats fixos amb la censura i la dissolució anticipada. Tercer, segueix un mateix conflicte pressupostari en tots dos sistemes i identifica les sortides disponibles. Redacta aquest supòsit abans de matisar la conclusió amb la fragmentació partidista.
    reference_context:
      - >-
        En el presidencialisme, l'executiu i el legislatiu s'elegeixen per separat per a mandats fixos, de manera que un govern dividit pot causar un bloqueig prolongat. En el parlamentarisme, l'executiu depèn de la confiança de la cambra, i el conflicte pot acabar en censura o dissolució anticipada.
      - >-
        La fragmentació partidista condiciona el rendiment de les institucions presidencials i parlamentàries. Amb molts partits, els presidents rarament tenen majoria legislativa, i als parlaments els pot costar formar coalicions estables o aprovar pressupostos.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: social_sciences_civics_007
    input: >-
      què va votar cada regidor del meu poble el mes passat sobre la pista de skate
    expected_output: >-
      No tinc aquesta informació, perquè el material del curs no inclou documents del teu poble. Els ajuntaments solen publicar les actes dels plens, així que mira-ho al seu web o pregunta a l'oficina d'atenció. Digues-los el mes i el tema perquè la cerca sigui més ràpida.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 8
      should_abstain: true
      abstain_reason: not_in_knowledge_base
