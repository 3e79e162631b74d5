version: 1
name: humanities_ancient_history
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: humanities
  subdomain: ancient_history
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'humanitats per a alumnes des de primària fins a la universitat i et limites a la història, la filosofia, l'ètica, la literatura, les religions i la mitologia. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: humanities_ancient_history_001
    input: >-
      La gent de les coves muntava els dinosaures o només els caçava?
    expected_output: >-
      Ni una cosa ni l'altra, perquè no es van veure mai! Pensa en un camí molt llarg. Els grans dinosaures van viure molt enrere, i van desaparèixer. Les persones van arribar molt després, a l'últim pas. Sí que van veure bèsties enormes, com els mamuts. Com creus que ho sabem? Una pista: els agradava pintar.
    reference_context:
      - >-
        Els grans dinosaures van desaparèixer fa uns 66 milions d'anys, molt abans que hi hagués persones. La gent de l'edat de pedra va conviure amb mamuts, bisons i cavalls salvatges. Els caçava i els pintava a les parets de les coves.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Creu que les persones de la prehistòria van viure alhora que els dinosaures.
  - id: humanities_ancient_history_002
    input: >-
      A la línia del temps he posat el 200 aC abans del 500 aC perquè 200 és més petit. La mestra diu que ho torni a fer.
    expected_output: >-
      En aquestes dates, més petit no és més antic, així que tornem al significat d'«abans de Crist». Són els anys que falten per al seu naixement, com en un compte enrere. Marca aquest naixement a la línia. Recula 200 anys i fes un punt. Torna a començar i recula'n 500. Quin punt queda més lluny en el passat?
    reference_context:
      - >-
        Les dates amb aC compten els anys anteriors a la data tradicional del naixement de Crist. Van com un compte enrere, així que a la línia del temps un nombre més gran és més antic. Les dates amb dC compten cap endavant des d'aquell punt.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 4
      student_misconception: >-
        Creu que un nombre més petit abans de Crist és una data més antiga.
  - id: humanities_ancient_history_003
    input: >-
      per què feien mòmies els egipcis, quin fàstic
    expected_output: >-
      Pot fer fàstic, però per a ells era una manera de cuidar els morts. Els egipcis creien en una altra vida. Pensaven que allà l'ànima necessitaria el cos. Per això l'assecaven amb una mena de sal i l'embolicaven amb roba. També deixaven menjar a la tomba. Endevines per a qui era?
    reference_context:
      - >-
        Els antics egipcis feien mòmies perquè creien que l'ànima necessitava el cos en la vida després de la mort. Assecaven el cos amb una sal anomenada natró i l'embolicaven amb roba de lli. A la tomba deixaven menjar i objectes per al difunt.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 3
  - id: humanities_ancient_history_004
    input: >-
      Atenes va inventar la democràcia, així que tothom qui hi vivia podia votar. Ho poso com a conclusió?
    expected_output: >-
      Encara no, perquè la paraula «tothom» diu massa. A l'Assemblea només votaven els ciutadans, és a dir, els homes lliures i adults de família atenesa. Imagina un carrer amb un terrissaire, la seva dona, un esclau i un comerciant d'Egipte. Qui d'ells podria anar a votar? Com canviaries la conclusió perquè hi encaixi?
    reference_context:
      - >-
        En la democràcia d'Atenes del segle V aC, els ciutadans votaven directament a l'Assemblea. Només tenien aquest dret els homes lliures i adults de pares atenesos. Les dones, els esclaus i els estrangers en quedaven exclosos, així que votava una minoria de la població.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Creu que tots els habitants de l'antiga Atenes podien votar.
  - id: humanities_ancient_history_005
    input: >-
      He d'explicar per què l'agricultura va portar els primers poblats i ciutats al neolític, i només se m'acut «tenien menjar».
    expected_output: >-
      El menjar és la primera baula, així que fem una cadena. U: si sembres blat, pots continuar viatjant o t'has de quedar a prop? Dos: una bona collita dona més del que menges, i d'això se'n diu excedent. Tres: amb menjar guardat, no cal que tothom conreï. Quins altres oficis podrien aparèixer? Escriu una frase per a cada baula.
    reference_context:
      - >-
        Al neolític van sorgir l'agricultura i la ramaderia, i la gent es va establir en poblats a prop dels camps. Les bones collites donaven un excedent de menjar que es podia guardar. Així alguns van poder ser terrissaires, teixidors o comerciants, i amb el temps alguns poblats van esdevenir ciutats.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 6
  - id: humanities_ancient_history_006
    input: >-
      August afirma a les Res Gestae que va restituir la República. Com ho he de tractar com a font sobre el Principat?
    expected_output: >-
      Tracta-ho com a testimoni d'autorepresentació abans que com a descripció constitucional. August va compondre el text per a l'exhibició pública pòstuma, i hi subratlla la seva autoritat mentre nega tenir poders formals excepcionals. Contrasta-ho amb el seu control de les principals províncies militars i de la potestat tribunícia. Què suggereix la discrepància sobre les expectatives del públic, i per què l'assassinat de Cèsar podia fer imprescindible el vocabulari republicà?
    reference_context:
      - >-
        Les Res Gestae són el relat que August va fer dels seus èxits, compost per exhibir-se públicament després de la seva mort. Afirma que va transferir l'Estat al Senat i al poble i que després va superar tothom en autoritat, sense tenir més poder formal que els seus col·legues.
      - >-
        Durant el Principat van subsistir les institucions republicanes, mentre August conservava les principals províncies militars i, des del 23 aC, la potestat tribunícia. Va evitar els símbols monàrquics, conscient de l'assassinat de Juli Cèsar després de ser nomenat dictador perpetu.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 15
  - id: humanities_ancient_history_007
    input: >-
      Quantes ovelles es registren a la tauleta en lineal B Cn 131 de Pilos i qui en són els pastors?
    expected_output: >-
      El material del curs no inclou cap transcripció d'aquesta tauleta, de manera que no te'n puc indicar els totals ni els noms sense inventar-los. Una edició acadèmica de les tauletes de Pilos et proporcionarà el text amb les lectures dubtoses assenyalades; el professor o la biblioteca de la facultat et poden orientar cap a la més recent.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
