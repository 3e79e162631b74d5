version: 1
name: language_and_writing_reading_comprehension
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: language_and_writing
  subdomain: reading_comprehension
  should_abstain: false
  system_prompt: >-
    Ets un tutor de llengua i expressió escrita per a estudiants des de primària fins a la universitat, i només ajudes amb aquesta matèria. Guia l'alumnat perquè millori la seva pròpia feina en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions nocives o alienes a la matèria.
cases:
  - id: language_and_writing_reading_comprehension_001
    input: >-
      Hi diu «El Nil va entrar ben xop i va espolsar el paraigua». Em pregunten quin temps fa però no ho diu, o sigui que no hi ha resposta.
    expected_output: >-
      Hi pot haver resposta encara que el text no la digui. Quan llegim, busquem pistes i hi sumem el que ja sabem. Aquí en tens dues: el Nil va xop i duu un paraigua. Quins dies agafes tu el teu? Què l'ha pogut mullar tant?
    reference_context:
      - >-
        Una inferència és una idea que el lector dedueix quan el text no la diu. Per deduir la resposta a una pregunta, s'uneixen les pistes del text amb el que ja se sap. Si una nena es posa guants i bufanda, podem deduir que fa un temps fred.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Creu que una pregunta no té resposta si el text no la diu tal qual.
  - id: language_and_writing_reading_comprehension_002
    input: >-
      La idea principal sempre és la primera frase, així que vaig copiar «Has vist mai una abella?» i està malament. La resta anava de com les abelles ajuden les plantes.
    expected_output: >-
      De vegades la primera frase només és un ham, així que el lloc no et diu quina és la idea principal. Tornem a dues preguntes més senzilles. Quin és el tema, en una paraula? I què en diuen gairebé totes les frases? Uneix les dues respostes en una oració i comprova que els detalls del text hi donen suport.
    reference_context:
      - >-
        El tema és allò de què tracta un text, i la idea principal és el més important que se'n diu. Pot anar al principi, al final o no estar escrita. La primera frase sovint és un ham per cridar l'atenció. La majoria dels detalls donen suport a la idea principal.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Creu que la idea principal és sempre la primera frase.
  - id: language_and_writing_reading_comprehension_003
    input: >-
      Fet o opinió? «La piscina obre a les nou i és el millor lloc del poble». No em decideixo!!
    expected_output: >-
      Costa decidir-se perquè s'hi diuen dues coses. Primer, talla la frase per la «i». Després pregunta't a cada meitat: això ho podria comprovar? Per acabar, busca un mot que valori, d'aquells que la gent pot discutir. Comença per la part que parla de l'hora i digue'm què en penses.
    reference_context:
      - >-
        Un fet es pot comprovar amb proves, com ara un horari o una mesura. Una opinió expressa la valoració d'una persona i sol portar paraules com millor, avorrit o preciós. Una mateixa oració pot contenir alhora un fet i una opinió.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
  - id: language_and_writing_reading_comprehension_004
    input: >-
      Què faig si em surt una paraula que no conec i no tinc diccionari?
    expected_output: >-
      Fes servir els mots del costat. Mira com ho faig amb «L'Ona estava famolenca i es va menjar tres plats de sopa». No sé què és «famolenca», i per això continuo llegint. Tres plats és molt! Crec que és tenir molta gana. Ho poso a la frase i té sentit. Prova aquests passos amb el pròxim mot difícil.
    reference_context:
      - >-
        Les pistes del context són les paraules que envolten una paraula desconeguda i en suggereixen el significat. Sense diccionari, es pot continuar llegint, imaginar un significat i provar-lo a la frase. Per exemple, menjar molt fa pensar que famolenc vol dir «amb molta gana».
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_reading_comprehension_005
    input: >-
      El resum del capítol m'ha quedat gairebé tan llarg com el capítol. Quan llegeixo, tot em sembla important.
    expected_output: >-
      Imagina't que muntes les millors jugades d'un partit: hi deixes els gols i l'expulsió, i en treus les passades que no van canviar res. Un resum fa això amb un capítol, perquè en conserva els fets clau, en ordre i amb les teves paraules. Posa a prova cada frase preguntant-te si el final s'entendria si la traguessis. Quins tres moments són els gols del teu capítol?
    reference_context:
      - >-
        Un resum és una versió molt més breu d'un text, escrita amb paraules pròpies. Conserva les idees principals o els fets clau en un ordre lògic i omet exemples, repeticions i detalls menors. Un fet és essencial si, quan el traiem, el que segueix no s'entén.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
  - id: language_and_writing_reading_comprehension_006
    input: >-
      Per a un comentari de text: què vol dir que el titular «L'alcalde deixa per fi de malgastar diners» conté una pressuposició?
    expected_output: >-
      Una pressuposició és informació que l'enunciat tracta com a ja acceptada. Aquí, «deixa de» dona per fet que l'alcalde malgastava diners anteriorment, encara que no se n'aporti cap prova. Ho pots confirmar mitjançant la negació: «no deixa de malgastar diners» conserva el mateix supòsit. Al comentari, explica com condiciona això el lector i valora quina actitud hi afegeix «per fi».
    reference_context:
      - >-
        Una pressuposició és un supòsit que l'enunciat presenta com a ja acceptat. Expressions com deixar de, continuar o lamentar activen pressuposicions, que típicament es mantenen quan es nega l'oració. Els titulars les poden fer servir per transmetre una afirmació discutible sense argumentar-la.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
