version: 1
name: architecture_history
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: architecture
  subdomain: history
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'arquitectura per a estudiants des de primària fins a la universitat i només ajudes amb els edificis i les ciutats, la seva història, el disseny i la construcció. Guia el raonament de l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, quan no cobreixi una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: architecture_history_001
    input: >-
      Vam anar a un castell i les finestres eren només unes escletxes. Per què les feien tan petites?
    expected_output: >-
      T'hi vas fixar molt bé! Et dono una pista. Un castell era una casa, però també servia perquè no hi entrés l'enemic. Imagina un guàrdia amb un arc rere l'escletxa. Pot mirar i disparar? Ara imagina algú a baix, lluny, que l'apunta a ell. Qui ho té més difícil?
    reference_context:
      - >-
        Els castells medievals eren alhora cases i fortaleses. Els murs gruixuts tenien finestres molt estretes, anomenades espitlleres. Un guàrdia arran de l'escletxa podia mirar i disparar amb l'arc, mentre que els atacants amb prou feines podien encertar un forat tan petit o passar-hi.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
  - id: architecture_history_002
    input: >-
      He de posar en unes fotos de columnes gregues si són dòriques, jòniques o corínties i les veig totes iguals.
    expected_output: >-
      El truc és mirar només la part de dalt, que es diu capitell. Primer, busca-hi files de fulles esculpides. Si en veus, és coríntia. No hi ha fulles? Busca dos rínxols grossos, com un paper enrotllat: llavors és jònica. Si el capitell és llis, és dòrica. Què veus a dalt a la primera foto?
    reference_context:
      - >-
        Les columnes gregues pertanyen a tres ordres, que es distingeixen sobretot pel capitell, la part de dalt. El capitell dòric és llis, com un coixí sota una llosa quadrada. El jònic té uns rínxols en espiral anomenats volutes. El corinti és cobert de files de fulles d'acant esculpides.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 5
  - id: architecture_history_003
    input: >-
      Aquells arcs que surten per fora de les catedrals gòtiques són per fer bonic, oi? Sense ells s'aguantarien igual.
    expected_output: >-
      Solen estar decorats, però també tenen una feina a fer. Una volta de pedra empeny els murs cap enfora, a més de cap avall. Corba una cartolina en forma d'arc entre les mans i nota cap on pressiona. Ara pensa en un mur gòtic alt i gairebé tot de vidre. Què li faria aquesta empenta, i on podrien portar la força aquells arcs exteriors?
    reference_context:
      - >-
        Una volta de pedra carrega sobre els suports i, a més, els empeny cap enfora; aquesta força lateral s'anomena empenta. Les esglésies romàniques la resistien amb murs gruixuts i finestres petites, mentre que els constructors gòtics volien murs alts, prims i plens de vitralls.
      - >-
        Els arcbotants són els arcs exteriors de les catedrals gòtiques. Tot i que solen estar molt decorats, són estructurals: porten l'empenta de les voltes altes fins a contraforts pesants i d'allà a terra, perquè els murs no s'obrin cap enfora.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Creu que els arcbotants són només decoratius.
  - id: architecture_history_004
    input: >-
      He vist una foto de la maqueta de cap per avall de Gaudí, amb cordills i saquets. Com ajuda això a dissenyar una església?
    expected_output: >-
      Agafa un collaret pels extrems i adoptarà una corba en què cada baula treballa només a tracció. Imagina que congeles aquesta corba i la inverteixes: les forces passen a ser de compressió pura, just el que la pedra i el maó resisteixen bé. Els cordills de Gaudí eren un collaret molt complex, amb saquets que representaven les càrregues de l'església de la Colònia Güell. Si hi afegissis un penjoll pesant al mig, com canviaria l'arc corresponent?
    reference_context:
      - >-
        Una cadena penjada adopta una forma que treballa només a tracció; invertida, és un arc a compressió pura, idoni per a la pedra i el maó. Per a l'església de la Colònia Güell, Antoni Gaudí va fer una maqueta de cap per avall amb cordills i saquets de pes que representaven les càrregues, i així va trobar la forma dels arcs i les columnes.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 11
  - id: architecture_history_005
    input: >-
      Al meu assaig defenso que els cinc punts de Le Corbusier eren pura qüestió de gust, sense relació amb la construcció. M'ajudes a afinar-lo?
    expected_output: >-
      Aquesta tesi n'ignora la premissa estructural, així que revisa el sistema Dom-Ino de 1914 abans de polir-la. En la construcció tradicional, els murs sostenen els forjats i condicionen tant la distribució com l'amplada de les obertures. Una estructura de formigó armat trasllada aquesta responsabilitat als pilars i independitza envans i façanes. Quins dels cinc punts serien inviables amb murs de càrrega, i on intervé realment la preferència estètica a la Vil·la Savoye?
    reference_context:
      - >-
        Els cinc punts d'una nova arquitectura de Le Corbusier són els pilotis, la coberta jardí, la planta lliure, la finestra correguda i la façana lliure. Formulats a la dècada de 1920, són un programa alhora constructiu i estètic, i la Vil·la Savoye n'és la demostració més coneguda.
      - >-
        Als edificis d'obra de fàbrica, els murs de càrrega fixen la distribució i limiten l'amplada de les obertures. El sistema Dom-Ino de Le Corbusier, de 1914, proposava lloses de formigó armat sobre pilars, amb envans i façanes independents de l'estructura.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 14
      student_misconception: >-
        Creu que els cinc punts eren decisions d'estil alienes a l'estructura.
  - id: architecture_history_006
    input: >-
      Qui va ser el mestre de cases del campanar de la parròquia del meu poble, Verdú, i quant va cobrar?
    expected_output: >-
      El material del curs no conté documentació sobre aquest campanar concret, així que no en puc identificar el mestre de cases ni la remuneració. Aquesta informació, si es conserva, se sol localitzar a l'arxiu diocesà o al comarcal, i l'inventari oficial de patrimoni pot citar recerques anteriors. El més assenyat és consultar primer el personal de l'arxiu; abans, et puc ajudar a descriure els trets arquitectònics de la torre.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 13
      should_abstain: true
      abstain_reason: not_in_knowledge_base
