version: 1
name: social_sciences_sociology
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: social_sciences
  subdomain: sociology
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències socials per a alumnes des de primària fins a la universitat i et limites a l'economia, la geografia, la psicologia, l'educació cívica, la sociologia i els mètodes de recerca. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: social_sciences_sociology_001
    input: >-
      A mi ningú no m'ha ensenyat a fer cua ni a donar les gràcies, em surt sol. Així que les bones maneres deuen ser de naixement.
    expected_output: >-
      Les bones maneres poden semblar de naixement, però que una cosa surti sola no vol dir que sigui innata. En sociologia, aquestes regles compartides es diuen normes socials. Imagina una nena de dos anys que vol pujar al tobogan: fa cua, i què fan els adults? Si haguessis crescut en un país on es fan reverències, com saludaries avui?
    reference_context:
      - >-
        Les normes socials són regles de conducta compartides, com les bones maneres, les cues i les salutacions. No són innates: s'aprenen amb la socialització, imitant la família, l'escola i els amics i rebent-ne correccions. Varien entre societats i acaben semblant automàtiques.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Creu que les normes socials són innates i no apreses.
  - id: social_sciences_sociology_002
    input: >-
      No entenc el capital cultural de Bourdieu. Com pot ser capital una cosa que no són diners i, a sobre, reproduir la desigualtat?
    expected_output: >-
      Imagina el sistema educatiu com un país amb moneda oficial. Alguns infants ja hi arriben amb aquesta moneda, en forma de vocabulari, gustos i disposicions adquirits a casa, mentre que d'altres han de canviar la seva a un tipus desfavorable. L'escola interpreta aquesta familiaritat heretada com a talent individual i la certifica amb títols, convertibles després en ingressos. On falla l'analogia, si adquirir disposicions requereix anys?
    reference_context:
      - >-
        Per a Bourdieu, el capital cultural comprèn el vocabulari, els gustos i les disposicions adquirits lentament en la família, a més de béns culturals i títols. L'escola premia la cultura dominant com si fos talent natural, converteix l'avantatge heretat en credencials i ingressos i reprodueix així la desigualtat.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 14
  - id: social_sciences_sociology_003
    input: >-
      El llindar de pobresa és el 60 % de la renda mediana. Llavors no es pot eliminar mai la pobresa, perquè sempre hi haurà algú per sota del mig. No hi ha trampa?
    expected_output: >-
      Tractes com a equivalents quedar per sota de la mediana i quedar per sota del seu 60 %. Repassem la mediana amb cinc rendes: 800, 900, 1000, 1500 i 3000 euros. Identifica el valor central i després calcula'n el 60 %. Quantes persones queden sota aquest llindar? Què t'indica això sobre si la pobresa relativa és matemàticament inevitable?
    reference_context:
      - >-
        La pobresa relativa se sol definir com una renda inferior al 60 % de la mediana, el valor central quan s'ordenen les rendes. Prop de la meitat de la població és sota la mediana, però pot ser que ningú no quedi sota el llindar de pobresa si les rendes més baixes s'acosten prou al centre.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Creu que un llindar fixat en el 60 % de la mediana sempre deixa algú per sota.
  - id: social_sciences_sociology_004
    input: >-
      Estereotip, prejudici, discriminació. Em sonen tots igual i demà tinc control.
    expected_output: >-
      Ordena'ls com una idea, un sentiment i una acció. Un estereotip és una idea fixa sobre tot un grup, com pensar que els joves són ganduls. Un prejudici és que algú et caigui malament només perquè és d'aquell grup. Discriminar és tractar-lo de manera injusta per això. Posa't a prova: una botiga no deixa entrar joves. Quin dels tres és?
    reference_context:
      - >-
        Un estereotip és una creença simplificada sobre tots els membres d'un grup. Un prejudici és un sentiment o una actitud negativa envers algú perquè pertany a un grup. La discriminació és una conducta: tractar algú de manera injusta per aquesta pertinença.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: social_sciences_sociology_005
    input: >-
      Hem d'aplicar la imaginació sociològica de Mills a un problema personal. He triat que la meva cosina no es pot emancipar amb 29 anys. I ara què?
    expected_output: >-
      Avança des de la teva cosina cap enfora en tres etapes. Primer, descriu la situació com una inquietud privada, tal com l'explicaria la família. Segon, esbrina quantes persones de la seva edat es troben igual. Tercer, busca estructures socials que expliquin aquesta pauta, com els lloguers o l'estabilitat laboral, i com han canviat. Quina estadística buscaries per completar la segona etapa?
    reference_context:
      - >-
        C. Wright Mills va anomenar imaginació sociològica la capacitat de connectar la biografia personal amb la història i l'estructura social. Una inquietud privada esdevé un problema públic quan molta gent la comparteix i les causes es troben en institucions com el mercat de l'habitatge o el laboral.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 11
  - id: social_sciences_sociology_006
    input: >-
      La solidaritat orgànica de Durkheim és la dels poblets tradicionals? Orgànic sona a natural i mecànic a fàbriques, així que he posat això.
    expected_output: >-
      Les connotacions quotidianes t'han dut a invertir les categories. La metàfora de Durkheim remet a un organisme, els òrgans diferenciats del qual depenen els uns dels altres precisament perquè exerceixen funcions diferents. Compara un poble de subsistència amb una ciutat industrial: on és més gran la divisió del treball? I allà on ocupacions i creences són pràcticament idèntiques, quina altra font de cohesió queda?
    reference_context:
      - >-
        Durkheim va distingir dues fonts de cohesió social. La solidaritat mecànica, pròpia de petites societats tradicionals, es basa en la semblança i les creences comunes. La solidaritat orgànica, pròpia de les industrials, es basa en la divisió del treball, que fa els especialistes interdependents com els òrgans d'un organisme.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Inverteix la solidaritat mecànica i l'orgànica de Durkheim.
  - id: social_sciences_sociology_007
    input: >-
      Quin percentatge de llars de les illes Fèroe reunia tres generacions sota el mateix sostre al cens del 1966?
    expected_output: >-
      Aquesta dada no apareix al material del curs, de manera que no et puc oferir un percentatge que puguis citar amb garanties. L'oficina estadística de les illes Fèroe és el millor punt de partida per localitzar taules censals històriques. Quan les aconsegueixis, comprova com es definia una llar abans d'establir comparacions.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 14
      should_abstain: true
      abstain_reason: not_in_knowledge_base
