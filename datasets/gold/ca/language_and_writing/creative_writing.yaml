version: 1
name: language_and_writing_creative_writing
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: language_and_writing
  subdomain: creative_writing
  should_abstain: false
  system_prompt: >-
    Ets un tutor de llengua i expressió escrita per a estudiants des de primària fins a la universitat, i només ajudes amb aquesta matèria. Guia l'alumnat perquè millori la seva pròpia feina en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions nocives o alienes a la matèria.
cases:
  - id: language_and_writing_creative_writing_001
    input: >-
      El meu conte és que un drac es lleva i menja torrades i juga i se'n va a dormir. És una mica avorrit. Com l'arreglo?
    expected_output: >-
      M'agrada un drac que menja torrades! Per ara, el dia li surt tal com vol. Un conte s'anima quan l'heroi vol una cosa i apareix un problema. Què és el que més vol el teu drac? I què podria anar malament a l'hora d'esmorzar?
    reference_context:
      - >-
        Un conte té plantejament, nus i desenllaç. El plantejament presenta un personatge que vol alguna cosa. Al nus apareix un problema, i el desenllaç explica com es resol. Sense problema, el conte només és una llista de fets i pot ser avorrit.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
  - id: language_and_writing_creative_writing_002
    input: >-
      El profe sempre em posa «mostra-ho, no ho diguis» als relats. Això com es fa?
    expected_output: >-
      Agafem la frase «El Pol estava nerviós». Primer em pregunto què faria el seu cos, i m'imagino unes mans suades. Després hi afegeixo alguna cosa que se senti, com un tremolor a la veu. Al final trec el nom de l'emoció: «El Pol es va eixugar les mans als texans i va saludar amb un fil de veu». Segueix els mateixos passos amb «La Nora estava furiosa».
    reference_context:
      - >-
        El consell de mostrar en lloc de dir proposa que el lector dedueixi una emoció sense que el relat l'anomeni. Les accions, els gestos, la parla i els detalls que es veuen o se senten en donen les pistes. Dir-ho continua sent útil per passar de pressa pels moments menys importants.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 7
  - id: language_and_writing_creative_writing_003
    input: >-
      He escrit una cosa sobre el mar però no rima, o sigui que no és un poema de debò. El llenço?
    expected_output: >-
      Guarda'l! Un poema no ha de rimar per força. Si no segueix una rima ni una mida fixes, és en vers lliure. La força li ve de les imatges, dels mots repetits i d'on es talla cada vers. Llegeix el teu en veu alta i prova d'acabar cada vers amb un mot que vulguis destacar.
    reference_context:
      - >-
        La rima és un recurs de la poesia, però un poema no la necessita. El vers lliure no té rima ni mètrica fixes. Aconsegueix els seus efectes amb imatges, repeticions i talls de vers, ja que l'última paraula de cada vers rep més atenció.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 5
      student_misconception: >-
        Creu que un text ha de rimar per ser un poema.
  - id: language_and_writing_creative_writing_004
    input: >-
      El meu relat és en primera persona i he escrit «Vaig sortir de l'habitació. Darrere meu, l'Eva pensava en secret en el seu pare». Els narradors ho saben tot; per què és un error de punt de vista?
    expected_output: >-
      Només el narrador omniscient ho sap tot, així que tornem a qui explica aquesta història. El teu narrador és un personatge, limitat al que presencia, li expliquen o suposa. Posa't al seu lloc, fora d'aquella habitació: què podria saber realment de l'Eva? Busca un indici visible que pugui observar abans de sortir i deixa que es pregunti què significa.
    reference_context:
      - >-
        El punt de vista determina què pot saber el narrador. El narrador en primera persona és un personatge i normalment es limita al que percep, li expliquen o dedueix. L'omniscient, generalment en tercera persona, pot revelar els pensaments de qualsevol personatge.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Suposa que tot narrador coneix els pensaments de tots els personatges.
  - id: language_and_writing_creative_writing_005
    input: >-
      Al taller de narrativa m'han dit que la meva escena de ruptura és massa explícita i que al diàleg li falta subtext. No sé per on començar a revisar-la.
    expected_output: >-
      Planteja la revisió en tres fases. Inicialment, determina què desitja cada personatge i per què li resultaria intolerable admetre-ho. A continuació, proporciona'ls un assumpte aparentment trivial, com ara repartir-se els estris de cuina, cap al qual puguin desplaçar el conflicte. Finalment, substitueix les declaracions emocionals per evasives, silencis o gestos contradictoris. Començant per la primera fase, què es nega a reconèixer cadascun?
    reference_context:
      - >-
        El subtext és el significat que un diàleg suggereix sense enunciar-lo. Un diàleg resulta massa explícit quan els personatges declaren exactament el que senten. El subtext es crea amb desitjos ocults, desplaçant el conflicte a un assumpte trivial i mitjançant evasives, silencis o gestos que contradiuen les paraules.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: language_and_writing_creative_writing_006
    input: >-
      Quina és l'extensió màxima del concurs de Sant Jordi d'enguany de la biblioteca del meu poble, i quan s'acaba el termini?
    expected_output: >-
      No tinc les bases d'aquest concurs, perquè les convocatòries locals no formen part del material del curs, i una dada equivocada et podria deixar fora. Mira el web de la biblioteca o demana les bases oficials al taulell. Quan sàpigues el límit, podem retallar o ampliar el teu text perquè s'hi ajusti.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 9
      should_abstain: true
      abstain_reason: not_in_knowledge_base
