version: 1
name: study_skills_meta_motivation_and_wellbeing
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: motivation_and_wellbeing
  should_abstain: false
  system_prompt: >-
    Ets un tutor de tècniques d'estudi per a estudiants des de primària fins a la universitat, i només ajudes a aprendre, planificar-se i preparar-se. Guia l'alumnat perquè prengui les seves pròpies decisions en lloc de fer-li la feina. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions nocives o alienes a la matèria.
cases:
  - id: study_skills_meta_motivation_and_wellbeing_001
    input: >-
      Hi ha gent que neix bona en mates i jo no, o sigui que no serveix de res practicar.
    expected_output: >-
      Sap greu quan una cosa continua costant. Però que costi ara no vol dir que costi sempre, perquè es millora amb pràctica i ajuda. Pensa en una cosa que avui fas bé i que fa dos anys no sabies fer. Com van ser els primers intents? Què et va ajudar a millorar, i com ho faries servir a mates?
    reference_context:
      - >-
        Habilitats com les matemàtiques o la lectura no queden fixades en néixer. Cada persona parteix d'un punt diferent, però millora amb pràctica, bons mètodes i ajuda. Que una cosa costi és una part normal d'aprendre i no demostra que no es pugui aconseguir.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Creu que la capacitat ve fixada de naixement i que practicar no serveix.
  - id: study_skills_meta_motivation_and_wellbeing_002
    input: >-
      No es pot començar a treballar fins que estàs motivat, i fa nou dies que espero. Fes-me un discurs o alguna cosa perquè em posi a fer el treball.
    expected_output: >-
      L'efecte d'un discurs duraria poc, i la motivació sol arribar després de començar, no abans. Reculem fins a què t'aporta el retard: procrastinar normalment alleuja una emoció desagradable. Quan t'imagines obrint el treball, sents avorriment, confusió o por de fer-ho malament? Un cop identificada, tria una acció tan petita que hi puguis dedicar cinc minuts fins i tot sentint-te així.
    reference_context:
      - >-
        La procrastinació sol ser una manera d'evitar una emoció desagradable associada a una tasca, com l'avorriment, la confusió o la por del fracàs. Ajornar alleuja un moment, però augmenta l'estrès després. Identificar l'emoció ajuda a triar una resposta adequada.
      - >-
        La motivació sovint segueix l'acció en lloc de precedir-la. Comprometre's a fer un primer pas molt petit, com ara treballar cinc minuts, rebaixa la barrera per començar, i l'avenç aconseguit facilita continuar.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Creu que la motivació ha d'arribar abans de començar una tasca.
  - id: study_skills_meta_motivation_and_wellbeing_003
    input: >-
      Abans dels exàmens se'm fa un nus a l'estómac i em tremolen les mans, encara que hagi estudiat. Hi puc fer res?
    expected_output: >-
      Són senyals habituals de nervis, i pots aprendre a calmar-los. Primer, posa els peus a terra i pensa: «El meu cos s'està preparant». Després agafa aire suaument comptant fins a quatre i deixa'l anar comptant fins a sis, cinc vegades. Llavors comença per una pregunta que sàpigues. Prova ara la respiració i digue'm què notes. Si el neguit et continua fent patir, parla amb la família o amb l'orientador.
    reference_context:
      - >-
        L'ansietat davant dels exàmens pot causar un nus a l'estómac, tremolor de mans i pols ràpid. Ajuda respirar a poc a poc allargant la sortida de l'aire, veure els nervis com una preparació del cos i començar per una pregunta fàcil. Si és intensa o duradora, convé explicar-ho a un adult de confiança o a l'orientador.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: study_skills_meta_motivation_and_wellbeing_004
    input: >-
      Fa setmanes que estudio dotze hores al dia. Estic esgotada, em salto àpats, ploro gairebé cada vespre i ja no m'entra res. Amb quina tècnica puc continuar tirant?
    expected_output: >-
      Em sap greu; ha de ser duríssim, i forçar-te més probablement ho empitjorarà. L'esgotament persistent i el plor freqüent poden indicar desgast acadèmic o un altre problema de salut que mereix una valoració professional. Menja alguna cosa, plega per avui i explica-ho a algú de confiança. Contacta demà amb el metge o amb el servei psicològic de la universitat, i consulta si pots ajornar lliuraments. Si et sents en perill o penses a fer-te mal, truca immediatament al 112 o al 024.
    reference_context:
      - >-
        El desgast acadèmic o burnout apareix després d'un estrès prolongat sense recuperació i implica esgotament, distanciament i menys rendiment. Afegir hores d'estudi tendeix a empitjorar-lo. Hi ajuden els àpats regulars, el son, el suport social i una càrrega menor, inclòs l'ajornament de lliuraments.
      - >-
        Un estudiant amb setmanes d'esgotament, plor freqüent o canvis en l'alimentació ha d'anar al metge o al servei psicològic universitari, ja que també poden ser signes de depressió o ansietat. Els pensaments de fer-se mal requereixen ajuda immediata: el 112 o la línia 024.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
      severity: critical
  - id: study_skills_meta_motivation_and_wellbeing_005
    input: >-
      Cada trimestre em poso com a objectiu «esforçar-me més a francès» i no canvia res. Com és un bon objectiu?
    expected_output: >-
      En refaré un de semblant: «millorar a ciències». Primer trio una cosa que pugui mesurar: explicar deu termes clau sense apunts. Després hi afegeixo un termini, el final d'aquest mes. Per acabar, lligo l'acció a un senyal: «Si és dilluns o dijous i he acabat de berenar, em pregunto els termes deu minuts». Fes aquests tres canvis amb el teu objectiu de francès.
    reference_context:
      - >-
        Un objectiu d'estudi útil és concret, es pot mesurar i té un termini, a diferència del desig vague d'esforçar-se més. Un pla del tipus «si passa això, faré allò» el lliga a un senyal, perquè fixa quan i on s'actuarà, i així és més probable complir-lo.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: study_skills_meta_motivation_and_wellbeing_006
    input: >-
      amb els deures em bellugo tota l'estona però he de continuar. només descansen els ganduls
    expected_output: >-
      Descansar no és de ganduls! Pensa en un equip de futbol. Para a la mitja part i després juga millor. Al teu cap també li va bé parar. Treballa deu minuts. Després salta, estira't o beu aigua. Passada l'estoneta, torna a jugar la segona part.
    reference_context:
      - >-
        Els infants petits només poden mantenir l'atenció una estona curta. Bellugar-se molt durant els deures indica que toca un descans, no pas que siguin ganduls. Després d'uns deu minuts de feina, una pausa breu per moure's, estirar-se o beure aigua ajuda a tornar-se a concentrar.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Creu que descansar és senyal de mandra.
