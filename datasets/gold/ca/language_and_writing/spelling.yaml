version: 1
name: language_and_writing_spelling
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: language_and_writing
  subdomain: spelling
  should_abstain: false
  system_prompt: >-
    Ets un tutor de llengua i expressió escrita per a estudiants des de primària fins a la universitat, i només ajudes amb aquesta matèria. Guia l'alumnat perquè millori la seva pròpia feina en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions nocives o alienes a la matèria.
cases:
  - id: language_and_writing_spelling_001
    input: >-
      per què Bruc va amb lletra gran i gos no? si el Bruc és un gos
    expected_output: >-
      Bruc va amb majúscula perquè és el seu nom. El mot gos val per a tots els gossos, i per això va amb minúscula. Els noms de persones i pobles també duen majúscula. I el primer mot d'una frase. Prova-ho tu: escriu nena i després el nom d'una amiga.
    reference_context:
      - >-
        Un nom propi és el d'una persona, una mascota o un lloc concrets, i comença amb majúscula: Sara, Rex, Girona. Un nom comú, com nena, gos o poble, comença amb minúscula. La primera paraula de cada oració també porta majúscula.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: language_and_writing_spelling_002
    input: >-
      He posat «L'avi m'ha explicat un compte de dracs» i l'ordinador no m'ha subratllat res, així que deu estar ben escrit.
    expected_output: >-
      Al corrector se li pot escapar un mot que existeix però no hi toca. Hi ha mots que sonen igual i volen dir coses diferents. Un «compte» és un càlcul, i un «conte» és una història. A la teva frase, l'avi feia números o narrava una aventura? Quin dels dos mots hi encaixa?
    reference_context:
      - >-
        Les paraules homòfones sonen igual, però tenen escriptura i significat diferents. Un compte és un càlcul, un conte és una narració breu i un comte és un noble. El corrector de l'ordinador pot no subratllar l'homòfon equivocat, perquè és una paraula que existeix.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Dona per bona qualsevol paraula que accepti el corrector i confon així dos homòfons.
  - id: language_and_writing_spelling_003
    input: >-
      M'embolico amb les paraules que acaben en ca o ga quan n'hi ha més d'una. Me'n fas una perquè ho vegi?
    expected_output: >-
      Fem «vaca». Per fer el plural, canviem la a del final per «es». Però davant de la e, la c sonaria com una s. Per això hi posem qu: vaques. Amb «formiga» passa una cosa semblant, i la g es torna gu: formigues. Ara et toca amb «oca» i «amiga»!
    reference_context:
      - >-
        L'escriptura d'una paraula pot canviar quan s'hi afegeix una terminació. Els noms acabats en -a fan el plural en -es. Com que la c i la g canvien de so davant de e, -ca passa a -ques i -ga passa a -gues: vaca, vaques; formiga, formigues.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_spelling_004
    input: >-
      M'han tret un punt per «un jersei vert». Al final s'hi sent una t o no res, i s'escriu el que se sent, no?
    expected_output: >-
      L'oïda ajuda, però no capta totes les lletres, perquè l'ortografia també mostra de quina família és un mot. Tornem a les famílies de paraules: comparteixen una arrel i solen escriure-la igual. Digues a poc a poc «verdura» i «verdós». Quina consonant sents després de la r, i com t'ajuda a corregir el teu mot?
    reference_context:
      - >-
        Les paraules d'una mateixa família comparteixen l'arrel i solen conservar-ne l'ortografia, encara que una lletra no soni o soni diferent. Un derivat descobreix la lletra que no se sent: la d de verd apareix a verdura i verdós, i la p de camp, a campament.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Creu que totes les paraules s'escriuen exactament com sonen.
  - id: language_and_writing_spelling_005
    input: >-
      «Perquè has perdut l'autobús?» Jo sempre ho escric junt perquè es diu tot seguit. Com és que m'ho han encerclat?
    expected_output: >-
      La pronúncia no permet decidir-ho, ja que les dues grafies sonen igual però fan funcions diferents. Primer, comprova si dones una causa: la conjunció «perquè» equival aleshores a «ja que». Després, prova de substituir-ho per «per quin motiu»; si el sentit es manté, calen dues paraules. Fes totes dues proves amb la teva oració i decideix quina grafia hi correspon.
    reference_context:
      - >-
        Algunes expressions s'escriuen juntes o separades segons la funció que fan, encara que sonin igual. La conjunció perquè introdueix una causa (ja que) o una finalitat. Per què, en dues paraules, serveix per preguntar i es pot substituir per l'expressió per quin motiu.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
      student_misconception: >-
        Decideix d'oïda si les paraules s'escriuen juntes o separades.
  - id: language_and_writing_spelling_006
    input: >-
      He perdut la fitxa. Quines són les deu paraules que va triar la senyoreta Montse per a divendres?
    expected_output: >-
      Vaja, quina ràbia perdre la fitxa! No tinc la llista de la teva classe, i no et puc dir quins mots va triar. Demana-li'n una altra còpia o mira la d'un amic. Quan la tinguis, digue'm els més difícils i els practicarem junts.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 4
      should_abstain: true
      abstain_reason: not_in_knowledge_base
