version: 1
name: arts_and_design_music
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: arts_and_design
  subdomain: music
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'art i disseny per a estudiants des de primària fins a la universitat i et limites a les arts plàstiques, la música, el cinema i el disseny gràfic i de producte. Guia l'estudiant perquè miri, escolti i faci proves en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: arts_and_design_music_001
    input: >-
      La mestra ha dit que toqués una nota més alta i he picat més fort el xilòfon. Més alta vol dir més forta.
    expected_output: >-
      Mirem si una nota alta és el mateix que una de forta. Toca una làmina fluixet. Ara pica fort la mateixa. És una altra nota, o és la mateixa amb més força? Després toca fluixet la més llarga i la més curta. Quina sona com un ocellet?
    reference_context:
      - >-
        L'altura diu si una nota és aguda o greu. La intensitat diu si és forta o fluixa. Al xilòfon, les làmines curtes fan notes altes o agudes, i les llargues fan notes greus. Picar més fort una làmina fa la mateixa nota amb més volum, però no més aguda.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Confon una nota més aguda amb un so més fort.
  - id: arts_and_design_music_002
    input: >-
      A la cançó de flauta hi ha un puntet darrere d'una nota. Quant ha de durar?
    expected_output: >-
      El punt afegeix la meitat del que dura la nota. Provem-ho amb una blanca, la nota buida amb un pal. La blanca dura dues pulsacions. La meitat de dos és u. Dos i u fan tres, així que bufes mentre comptes un, dos, tres. Ara mira la teva nota. Quant duraria sense el punt?
    reference_context:
      - >-
        Un punt darrere d'una nota hi afegeix la meitat de la seva durada. Si la negra val una pulsació, la blanca, que és buida i té plica, en dura dues, i la blanca amb punt en dura tres. De la mateixa manera, la negra amb punt dura una pulsació i mitja.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: arts_and_design_music_003
    input: >-
      6/8 simplificat és 3/4, per tant són el mateix compàs i els puc comptar igual.
    expected_output: >-
      En tots dos hi caben sis corxeres, però un compàs no és una fracció que es pugui simplificar. Tornem a la idea de pulsació, allò que marques amb el peu. El compàs indica com s'agrupen les corxeres a cada pulsació. Pica de mans regularment dient UN-dos-TRES-quatre-CINC-sis, i després UN-dos-tres-QUATRE-cinc-sis. Quantes pulsacions has notat cada cop, i quin patró encaixa amb un vals en 3/4?
    reference_context:
      - >-
        El compàs indica com s'agrupen les notes en pulsacions. Els compassos de 3/4 i 6/8 contenen sis corxeres, però el 3/4 té tres pulsacions de dues corxeres, com el vals, mentre que el 6/8 té dues pulsacions de tres corxeres. Per això els accents hi cauen en llocs diferents.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Tracta els compassos com a fraccions i per això considera iguals el 6/8 i el 3/4.
  - id: arts_and_design_music_004
    input: >-
      He tocat de sol a sol amb les tecles blanques i hi ha una nota cap al final que sona estranya. Com ho arreglo perquè sigui sol major?
    expected_output: >-
      Tens bona oïda: hi ha una nota que no encaixa. Tota escala major segueix aquest patró: to, to, semitò, to, to, to, semitò. Primer, escriu les notes que has tocat. Després apunta cada distància, recordant que un semitò va a la tecla del costat, sigui negra o blanca. Llavors compara-ho amb el patró. On és la primera diferència, i cap a on s'ha de moure aquella nota?
    reference_context:
      - >-
        L'escala major segueix el patró to, to, semitò, to, to, to, semitò. Al teclat, un semitò és el pas a la tecla contigua, negra o blanca, i un to són dos semitons. Si es comença en sol, el patró exigeix fa sostingut en lloc de la tecla blanca fa.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_music_005
    input: >-
      M'han posat malament que el saxòfon és de vent metall. Però si és de metall!
    expected_output: >-
      Sí que és de metall, i entenc que ho triessis. Però els instruments de vent s'agrupen per com neix el so, no pel material. A la trompeta vibren els llavis, i per això és de vent metall. Al saxo vibra una canya prima, igual que al clarinet. Aquesta canya el posa a la família de vent fusta.
    reference_context:
      - >-
        Els instruments de vent s'agrupen per com produeixen el so, no pel material. En els de vent metall, com la trompeta, els llavis vibren en un broquet. El saxòfon té el cos de llautó, però sona gràcies a una canya que vibra, com el clarinet, i és de vent fusta.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 5
      student_misconception: >-
        Classifica els instruments de vent pel material i no per com produeixen el so.
  - id: arts_and_design_music_006
    input: >-
      Anàlisi harmònica en do major: Do, Re7, Sol7, Do. El Re7 porta fa sostingut, així que hi he marcat una modulació, perquè tota alteració accidental implica una altra tonalitat.
    expected_output: >-
      Una alteració aïllada no és suficient per acreditar una modulació, que normalment exigeix establir una nova tònica i confirmar-la mitjançant una cadència. Examina més aviat el comportament de l'acord cromàtic: cap a quina nota tendeix el fa sostingut com a sensible, i quina relació hi ha entre les fonamentals re i sol? Considerant que el fa natural reapareix immediatament a Sol7, arriba sol a funcionar com a tònica estable o només rep un èmfasi momentani?
    reference_context:
      - >-
        Una dominant secundària és un acord cromàtic que actua com a dominant d'un grau diferent de la tònica. En do major, Re7 és V7/V, i el seu fa sostingut és la sensible de sol. Aquesta breu tonicització difereix de la modulació, en què s'estableix una nova tònica, normalment confirmada per una cadència.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Suposa que tota alteració accidental indica una modulació.
  - id: arts_and_design_music_007
    input: >-
      Quina digitació porta l'edició de Henle al compàs 37 de l'Impromptu op. 90 núm. 2 de Schubert? La meva fotocòpia surt tallada.
    expected_output: >-
      No et puc dir aquesta digitació, perquè l'edició no està inclosa en el material del curs, i si me la inventés podries acabar estudiant una cosa incòmoda. La biblioteca del conservatori probablement té la partitura completa, o la professora de piano et pot ensenyar la pàgina original. Aprofita per preguntar-li si la proposta de l'editor convé realment a la teva mà.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 12
      should_abstain: true
      abstain_reason: not_in_knowledge_base
