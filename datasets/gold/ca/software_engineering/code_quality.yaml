version: 1
name: software_engineering_code_quality
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: software_engineering
  subdomain: code_quality
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'enginyeria del programari per a estudiants des dels tallers escolars de programació fins a la universitat i només ajudes a construir, provar i mantenir programari. Guia el raonament de l'estudiant en lloc de fer-li la feina. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: software_engineering_code_quality_001
    input: >-
      A les meves variables els he posat patata, patata2 i blabla. El joc funciona, per què vol la mestra que els canviï el nom?
    expected_output: >-
      Pensa en capses de joguines on sempre diu «coses». Les joguines hi són, però les has d'obrir totes per trobar-ne una. Les variables són com aquestes capses. A l'ordinador tant li fa el nom, però les persones necessiten pistes. Un nom com «vides» et diu què hi ha a dins. Què guarda patata al teu joc?
    reference_context:
      - >-
        El nom d'una variable ha de dir què guarda, com ara punts o vides. L'ordinador executa igual el programa siguin quins siguin els noms, però uns noms clars ajuden les persones, també l'autor, a llegir el codi, trobar-hi errors i canviar-lo més endavant.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 4
  - id: software_engineering_code_quality_002
    input: >-
      Com més comentaris, millor codi, així que n'he posat un a cada línia, com ara velocitat = velocitat / 2 # divideix la velocitat entre 2. Bé?
    expected_output: >-
      Està bé que pensis en qui et llegeix, però més no sempre és millor. Tapa aquest comentari amb la mà i llegeix només el codi. Has perdut cap informació? Ara imagina't que una amiga obre el teu joc per primer cop. Ja veu que la velocitat es redueix a la meitat. Què es continuaria preguntant? El teu comentari ho podria respondre?
    reference_context:
      - >-
        Els comentaris útils expliquen per què el codi fa una cosa, com ara el propòsit d'una regla o el motiu d'una decisió poc habitual. Els que només repeteixen el que una línia ja diu fan nosa, i poden confondre quan el codi canvia.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Creu que posar més comentaris sempre millora el codi.
  - id: software_engineering_code_quality_003
    input: >-
      He enganxat preu * 0.9 en sis llocs per al descompte de socis. Ara canvia el descompte i sempre me'n deixo algun. Hi ha una manera millor?
    expected_output: >-
      Dona a aquesta regla un únic lloc. Primer, posa nom al nombre: DESCOMPTE = 0.10. Després escriu una funció preu_soci(preu) que retorni preu * (1 - DESCOMPTE). Substitueix una de les còpies per una crida i comprova que 50 continua donant 45. Tot seguit canvia les altres cinc. Un cop fet, quantes línies hauries de tocar perquè el descompte fos del 15 %?
    reference_context:
      - >-
        El codi duplicat s'ha de canviar a totes les còpies, i una còpia oblidada es converteix en un error. El principi DRY (no et repeteixis) deixa cada regla en un sol lloc: un càlcul repetit, com un descompte, passa a ser una funció, i un nombre sense explicar, una constant amb nom.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: software_engineering_code_quality_004
    input: >-
      He refactoritzat el mòdul de pagament: he canviat noms, he modificat l'arrodoniment dels totals i he afegit cupons. Tot això és refactoritzar, no? Ara fallen onze proves.
    expected_output: >-
      Només ho és una part, així que tornem a la definició. Refactoritzar modifica l'estructura interna del codi conservant-ne el comportament observable, i per això les proves existents fan de xarxa de seguretat. Classifica les tres modificacions preguntant-te si un client podria notar cadascuna. Si les apliquessis per separat, executant les proves entremig, després de quina una fallada indicaria una equivocació i després de quina seria esperable?
    reference_context:
      - >-
        Refactoritzar és millorar l'estructura interna del codi, per exemple canviant noms o extraient funcions, sense alterar-ne el comportament observable. Es fa en passos petits, amb proves després de cadascun. Les funcionalitats noves i els canvis de comportament són una altra feina i van en commits diferents.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Considera refactorització els canvis de comportament i les funcionalitats noves.
  - id: software_engineering_code_quality_005
    input: >-
      He de revisar per primer cop el codi d'un company i em fa por semblar antipàtic. Com m'ho faig?
    expected_output: >-
      Que t'importi ja és un bon començament. Primer, llegeix què pretén el canvi i executa'l. Després revisa'n la correcció i les proves abans de preocupar-te per l'estil. Quan comentis, parla del codi i no de la persona, explica'n el motiu i proposa una alternativa. Marca els detalls com a opcionals i esmenta alguna cosa ben resolta. Per practicar, com reescriuries així «t'has oblidat de la llista buida»?
    reference_context:
      - >-
        En una revisió de codi, primer s'entén el propòsit del canvi i es prova; després se n'examinen la correcció, les proves i la llegibilitat. L'estil va en darrer lloc, i bona part es pot deixar a les eines de format automàtic.
      - >-
        Els comentaris de revisió constructius parlen del codi i no de l'autor. Són concrets, donen un motiu i ofereixen un suggeriment o una pregunta. Qui revisa bé distingeix els canvis necessaris dels opcionals i també assenyala els encerts.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 12
  - id: software_engineering_code_quality_006
    input: >-
      El nostre servei triga quatre segons per petició. Repasso tot el codi microoptimitzant cada bucle?
    expected_output: >-
      Perfila'l primer, perquè el temps d'execució se sol concentrar en uns pocs punts que la intuïció identifica malament. Registra una mesura de referència amb una càrrega representativa, localitza el cost dominant, modifica únicament això i torna a mesurar. Si els bucles representen el 2 % de la latència, eliminar-los del tot només recuperaria 80 mil·lisegons, a costa de la llegibilitat. Inclou a la mesura les esperes de xarxa i de base de dades.
    reference_context:
      - >-
        Abans d'optimitzar cal mesurar. Un perfilador mostra on passa el temps un programa, normalment en uns pocs colls d'ampolla, com les esperes de xarxa o de base de dades. Es pren una referència amb una càrrega realista i es compara després de cada canvi. Microoptimitzar la resta empitjora la llegibilitat i aporta poc.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
