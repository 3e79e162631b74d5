version: 1
name: language_and_writing_academic_writing
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: language_and_writing
  subdomain: academic_writing
  should_abstain: false
  system_prompt: >-
    Ets un tutor de llengua i expressió escrita per a estudiants des de primària fins a la universitat, i només ajudes amb aquesta matèria. Guia l'alumnat perquè millori la seva pròpia feina en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions nocives o alienes a la matèria.
cases:
  - id: language_and_writing_academic_writing_001
    input: >-
      He canviat una de cada tres paraules de la font per un sinònim, així que ja és una paràfrasi meva i no cal citar. Per què me l'han marcada?
    expected_output: >-
      Substituir paraules per sinònims deixa intactes l'estructura i la idea de l'autor, de manera que convé revisar què reconeix una citació. Acredita l'origen d'una idea, independentment de la redacció, i per això fins i tot una paràfrasi excel·lent en necessita. Tanca la font i explica'n l'argument com si parlessis amb un company. En què difereix aquesta estructura de la que vas lliurar, i on col·locaràs l'atribució?
    reference_context:
      - >-
        Una paràfrasi reformula la idea d'una font amb altres paraules i una altra estructura sintàctica. Substituir paraules soltes per sinònims conservant l'estructura original és una falsa paràfrasi i es pot considerar plagi.
      - >-
        Una citació reconeix l'origen d'una idea, un resultat o un argument, i no només de la redacció. Per això les paràfrasis i els resums exigeixen citar la font igual que les citacions textuals, que a més van entre cometes.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Creu que canviar paraules per sinònims converteix una idea aliena en pròpia i eximeix de citar-la.
  - id: language_and_writing_academic_writing_002
    input: >-
      Una revisió bibliogràfica és un paràgraf de resum per article, no? Ja en tinc vint per ordre alfabètic i la tutora del TFG només hi ha escrit «síntesi?».
    expected_output: >-
      Aquests resums són una preparació valuosa, però una revisió és una argumentació sobre les relacions entre els estudis, no pas un catàleg. Selecciona tres articles qualssevol i compara'n les preguntes, els mètodes i els resultats. En què convergeixen, i què en podria explicar les discrepàncies? Si aquests patrons determinessin els apartats en lloc de l'alfabet, a quin problema no resolt arribaria el lector?
    reference_context:
      - >-
        Una revisió bibliogràfica sintetitza la recerca en comptes de resumir els articles un per un. S'organitza per temes, mètodes o debats, compara els resultats de diversos estudis, n'explica les discrepàncies i identifica el buit que justifica la pregunta de recerca pròpia.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Creu que una revisió bibliogràfica és una successió de resums independents.
  - id: language_and_writing_academic_writing_003
    input: >-
      Un revisor diu que he d'atenuar les meves afirmacions. Em podries mostrar com fer-ho sense que tot soni fluix?
    expected_output: >-
      Considera «La nostra enquesta demostra que la música millora la concentració». Primer, calibra el verb, substituint «demostra» per «suggereix». Segon, com que el disseny és observacional, expressa associació i no causalitat. Tercer, delimita la població: «La nostra enquesta suggereix que escoltar música s'associa a més concentració declarada entre universitaris». Cada matís respon a una limitació identificable; aplica aquest criteri a la teva afirmació més rotunda.
    reference_context:
      - >-
        L'atenuació ajusta la força d'una afirmació acadèmica a les proves disponibles. S'aconsegueix amb verbs com suggerir, expressant associació i no causalitat quan les dades són observacionals i precisant la població estudiada. Acumular atenuadors que no reflecteixen cap limitació real enfosqueix l'afirmació.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 16
  - id: language_and_writing_academic_writing_004
    input: >-
      Quina diferència hi ha entre el resum (abstract) i la introducció d'un article? Em queden gairebé idèntics.
    expected_output: >-
      El resum és una miniatura autònoma de l'article complet, amb l'objectiu, el mètode, els resultats principals i la conclusió. La introducció té una funció més delimitada: estableix el context, identifica el buit en la recerca existent i formula la teva pregunta. Si resulten gairebé idèntics, probablement al resum hi falten els resultats. Reescriu-lo al final, dedicant una o dues oracions a cada component.
    reference_context:
      - >-
        El resum o abstract d'un article de recerca n'exposa de manera breu i autònoma l'objectiu, el mètode, els resultats principals i la conclusió, i se sol redactar al final. La introducció aporta el context, identifica un buit en els estudis previs i planteja la pregunta del treball.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 14
  - id: language_and_writing_academic_writing_005
    input: >-
      Em diuen que el meu TFG és esgotador de llegir. Frase típica: «La realització de l'avaluació de les dades va ser duta a terme per l'equip». Per on començo?
    expected_output: >-
      La densitat prové sobretot de la nominalització, que amaga les accions dins de substantius abstractes. Comença subratllant els substantius derivats de verbs i determina quin expressa l'acció substancial. Identifica després l'agent responsable i converteix-lo en subjecte gramatical. Finalment, transforma aquesta acció en el verb principal i elimina el que resulti redundant. Què queda del teu exemple després d'aquestes operacions?
    reference_context:
      - >-
        La nominalització converteix un verb en substantiu, com avaluar en avaluació. Les cadenes de nominalitzacions amb verbs buits, com ara dur a terme, fan difícil de llegir la prosa acadèmica. La claredat sol millorar quan l'agent és el subjecte i l'acció principal és el verb.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: language_and_writing_academic_writing_006
    input: >-
      Segons la ISO 690:2021, quins elements són obligatoris per a una carta nàutica i en quin ordre van?
    expected_output: >-
      Les disposicions d'aquesta norma sobre documents cartogràfics no figuren al material del curs, i per tant no te'n puc oferir una relació ni un ordre fiables. És possible que la biblioteca universitària proporcioni accés a la norma, i el personal pot verificar una referència poc habitual. Mentrestant, transcriu totes les dades de publicació impreses a la carta perquè després no en falti cap.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
