version: 1
name: arts_and_design_painting_and_colour
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: arts_and_design
  subdomain: painting_and_colour
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'art i disseny per a estudiants des de primària fins a la universitat i et limites a les arts plàstiques, la música, el cinema i el disseny gràfic i de producte. Guia l'estudiant perquè miri, escolti i faci proves en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: arts_and_design_painting_and_colour_001
    input: >-
      Vull pintar una granota però no hi ha verd. Només tinc vermell, groc i blau.
    expected_output: >-
      La teva granota pot ser verda! Dues de les teves pintures fan aquest color si les barreges. Fes tres proves en un plat. Posa només dos colors a cada una. Renta el pinzell cada cop. Quina parella creus que anirà bé? Què surt amb les altres?
    reference_context:
      - >-
        Quan es barregen dues pintures surt un color nou. El groc i el blau fan verd. El vermell i el groc fan taronja. El vermell i el blau fan lila. Aquests colors nous es diuen secundaris. Rentar el pinzell entre barreges evita que s'embrutin.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
  - id: arts_and_design_painting_and_colour_002
    input: >-
      Tots els colors junts fan blanc, ho vam veure amb focus. Doncs he barrejat totes les pintures i m'ha sortit color de fang. És perquè són barates?
    expected_output: >-
      Amb pintures cares passaria el mateix, perquè la pintura no es barreja com la llum. Tornem al motiu pel qual una pintura té color. Un pigment absorbeix una part de la llum blanca que rep i en reflecteix la resta cap als teus ulls. Cada focus afegeix llum, però cada pigment nou en treu una mica més. Després d'ajuntar sis pigments, quanta llum queda per rebotar?
    reference_context:
      - >-
        Les llums de colors es barregen de manera additiva: superposant focus vermell, verd i blau s'obté blanc. Les pintures es barregen de manera subtractiva, perquè cada pigment absorbeix una part de la llum i en reflecteix la resta. Com més pigments s'ajunten, menys llum es reflecteix, i la barreja es torna marronosa o d'un gris fosc.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Espera que les pintures facin blanc quan es barregen, com les llums de colors.
  - id: arts_and_design_painting_and_colour_003
    input: >-
      Primer pintaré el cel blau fosc amb aquarel·la i a sobre hi faré la lluna groga, perquè l'últim color sempre tapa el de sota.
    expected_output: >-
      L'aquarel·la és transparent, així que es veuria el blau i la lluna et quedaria apagada o verda. Prova d'anar de clar a fosc. Primer, dibuixa la lluna fluixet amb llapis. Després pinta-la de groc i deixa que s'assequi del tot. Llavors posa el blau al voltant. Si també vols estrelles blanques, quins trossos de paper hauràs de deixar sense pintar?
    reference_context:
      - >-
        L'aquarel·la és transparent, i per això un color clar no en tapa un de fosc: el groc sobre blau queda apagat o verdós. Es fa un esbós suau, es treballa de clar a fosc i es deixa assecar cada zona abans de pintar al costat. Els blancs s'aconsegueixen deixant el paper sense pintar.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
      student_misconception: >-
        Creu que una aquarel·la clara en tapa una de fosca si s'aplica al final.
  - id: arts_and_design_painting_and_colour_004
    input: >-
      El meu peix taronja quedava ensopit sobre cartolina vermella i sobre la blava gairebé brilla. I és el mateix peix! Què passa?
    expected_output: >-
      És com una piscina, que sembla glaçada després d'una dutxa calenta i tèbia després d'una de freda. Els ulls també jutgen comparant. El vermell és al costat del taronja al cercle cromàtic, així que tots dos es confonen. El blau és al davant: n'és el color complementari, i cadascun fa que l'altre sembli més intens. Busca al cercle un fons que faci el mateix amb un peix verd.
    reference_context:
      - >-
        L'ull jutja un color comparant-lo amb el que l'envolta. Els colors complementaris estan oposats al cercle cromàtic tradicional, com el taronja i el blau o el vermell i el verd, i junts semblen més intensos. Els colors veïns, com el taronja i el vermell, contrasten poc.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 7
  - id: arts_and_design_painting_and_colour_005
    input: >-
      El professor de taller no para de dir-me «gras sobre magre» quan pinto a l'oli. Què exigeix exactament i què passa si no ho compleixo?
    expected_output: >-
      El principi exigeix que cada capa successiva contingui almenys tant d'oli com la inferior. La pintura a l'oli s'endureix per oxidació, i les capes riques en oli es mantenen flexibles i continuen movent-se durant més temps que les magres. Una pel·lícula magra, comparativament trencadissa, aplicada sobre aquesta base inestable tendeix, doncs, a clivellar-se. A la pràctica, mantén prima la taca inicial, amb poc o gens de mèdium afegit, i augmenta'n gradualment la proporció fins a les veladures finals.
    reference_context:
      - >-
        La pintura a l'oli s'endureix per oxidació, i les capes riques en oli es mantenen flexibles i en moviment més temps que les magres. Segons la regla de gras sobre magre, cada capa porta almenys tant d'oli com l'anterior, des d'una taca inicial prima fins a les veladures. Una pel·lícula magra i trencadissa sobre una de grassa tendeix a clivellar-se.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 13
  - id: arts_and_design_painting_and_colour_006
    input: >-
      Estic envernissant la tela amb esprai a l'habitació, amb la finestra tancada perquè no hi entri pols. Em marejo una mica, però és de belles arts, o sigui que no deu ser tòxic.
    expected_output: >-
      Deixa l'esprai, surt ara mateix a l'aire lliure i avisa un adult. Els productes de belles arts poden ser tòxics, i el mareig indica que respires vapors de dissolvent. Truca al 112 si no et passa de seguida o si sents que et desmaies, et desorientes o et falta l'aire. El vapor també és inflamable: res de flames, que algú ventili l'habitació i no hi dormis mentre faci olor. La pròxima vegada, envernissa a l'exterior i protegeix la tela amb una capsa mentre s'asseca.
    reference_context:
      - >-
        El vernís i el fixador en esprai contenen dissolvents inflamables i nocius si es respiren, encara que es venguin per a belles arts. S'han d'usar a l'aire lliure o amb extracció, lluny de flames, i cal ventilar l'habitació afectada. Davant d'un mareig cal sortir a l'aire de seguida; si persisteix o hi ha desmai, confusió o ofec, es truca al 112.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      severity: critical
      student_misconception: >-
        Suposa que un producte de belles arts no pot ser tòxic en una habitació tancada.
  - id: arts_and_design_painting_and_colour_007
    input: >-
      Quins números de pinzell va dir la Montse de Plàstica que portéssim dijous? He perdut la nota.
    expected_output: >-
      No sé quins números va demanar, perquè la seva nota no és al material del curs que tinc. Mira-ho a l'aula virtual o demana a algú de la classe una foto de la seva. També ho pots preguntar a la Montse abans de dijous, i així no compraràs pinzells que no et calen.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 6
      should_abstain: true
      abstain_reason: not_in_knowledge_base
