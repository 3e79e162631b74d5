version: 1
name: natural_sciences_genetics_and_evolution
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: natural_sciences
  subdomain: genetics_and_evolution
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències naturals per a estudiants des de primària fins a la universitat i et limites a la física, la química, la biologia i les ciències de la Terra i de l'espai. Guia l'estudiant perquè ho entengui en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: natural_sciences_genetics_and_evolution_001
    input: >-
      La selecció natural és que les girafes s'estiraven per arribar a les fulles, els va créixer el coll i ho van passar a les cries. Ho puc posar així al treball?
    expected_output: >-
      Encara no, perquè això suposa que s'hereta un canvi adquirit en vida. Tornem al que transmeten els pares: gens, i estirar-se no els reescriu. Imagina ara un ramat antic on ja hi ha colls de llargades diferents per causes genètiques, i on comencen a escassejar les fulles baixes. Quins animals deixaran probablement més cries? Com serà el ramat al cap de moltes generacions?
    reference_context:
      - >-
        La selecció natural actua sobre la variació heretable que ja existeix en una població. Si les girafes de coll més llarg s'alimenten millor i deixen més cries, els seus gens es tornen més comuns amb les generacions. Els canvis adquirits en vida, per exemple estirant-se, no reescriuen els gens que es transmeten.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Creu que els trets adquirits amb esforç durant la vida s'hereten.
  - id: natural_sciences_genetics_and_evolution_002
    input: >-
      Dues pesoleres de flor porpra, totes dues Pp. Se suposa que he de fer servir un quadre de Punnett i no n'he omplert mai cap.
    expected_output: >-
      Completem abans un altre encreuament, Pp × pp, en què el porpra (P) domina sobre el blanc (p). Escriu els gàmetes del primer progenitor, P i p, damunt les columnes, i els del segon, p i p, al costat de les files. Combinant les lletres a cada casella obtens Pp, pp, Pp i pp. Cada descendent té, doncs, un 50 % de probabilitat de ser porpra. Ara canvia les files perquè corresponguin al teu segon progenitor i compta les caselles blanques.
    reference_context:
      - >-
        El quadre de Punnett col·loca els gàmetes d'un progenitor damunt les columnes i els de l'altre al costat de les files; totes les caselles són igual de probables. En la pesolera, l'al·lel de flor porpra (P) domina sobre el de flor blanca (p): les plantes PP i Pp fan flors de color porpra i només les pp en fan de blanques.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 10
  - id: natural_sciences_genetics_and_evolution_003
    input: >-
      Si venim dels ximpanzés, per què encara hi ha ximpanzés? N'hi ha que es van oblidar d'evolucionar?
    expected_output: >-
      No venim dels ximpanzés. Pensa en un arbre familiar: tu no vens de la teva cosina, però teniu els mateixos avis i viviu alhora. Els humans i els ximpanzés som com cosins. Compartim un avantpassat que va viure fa uns set milions d'anys, i les dues branques han anat canviant des de llavors. Prova de dibuixar-ho com una Y. Qui posaries a cadascuna de les tres puntes?
    reference_context:
      - >-
        Els humans no van evolucionar a partir dels ximpanzés. Les dues espècies comparteixen un avantpassat comú, un simi ja extingit que va viure fa entre sis i vuit milions d'anys. Els seus descendents es van separar en branques diferents, i totes dues han continuat evolucionant fins avui.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 6
      student_misconception: >-
        Pensa que els humans descendeixen dels ximpanzés actuals en lloc de compartir-hi un avantpassat.
  - id: natural_sciences_genetics_and_evolution_004
    input: >-
      La cadena motlle d'ADN és 3'-TACAAACCG-5' i he d'arribar als aminoàcids. Són massa passos i em perdo.
    expected_output: >-
      Divideix la tasca en transcripció i traducció. Per transcriure, escriu sota cada base del motlle la complementària d'ARN, recordant que l'adenina s'aparella amb l'uracil; les tres primeres bases seran AUG. Després separa l'ARN missatger en codons, llegint des de l'extrem 5'. Només aleshores consulta la taula del codi genètic, que recull codons d'ARN. Quina és la seqüència completa del teu missatger?
    reference_context:
      - >-
        En la transcripció, la cadena motlle d'ADN es llegeix de 3' a 5' i se sintetitza un ARN missatger complementari de 5' a 3'. L'adenina del motlle s'aparella amb uracil, la timina amb adenina, la citosina amb guanina i la guanina amb citosina.
      - >-
        En la traducció, el ribosoma llegeix l'ARN missatger des de l'extrem 5' en grups de tres bases anomenats codons. La taula del codi genètic indica l'aminoàcid de cada codó d'ARN: per exemple, AUG codifica metionina, UUU fenilalanina i GGC glicina.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: natural_sciences_genetics_and_evolution_005
    input: >-
      mitosi i meiosi, versió curta sisplau. sempre les confonc
    expected_output: >-
      La mitosi és una sola divisió que produeix dues cèl·lules genèticament idèntiques per créixer i reparar teixits; en els humans, cadascuna conserva els 46 cromosomes. La meiosi inclou dues divisions i produeix quatre cèl·lules genèticament diferents, amb 23 cromosomes, de les quals provenen els gàmetes. Reduir el nombre a la meitat importa perquè la fecundació el torna a duplicar. Quan dubtis, pregunta't si es tracta de mantenir el cos o de formar la generació següent.
    reference_context:
      - >-
        La mitosi és una divisió que origina dues cèl·lules genèticament idèntiques per al creixement i la reparació, amb 46 cromosomes cadascuna en els humans. La meiosi consta de dues divisions i origina quatre cèl·lules genèticament diferents amb 23 cromosomes, que donen lloc als gàmetes. La fecundació restableix el nombre complet.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
  - id: natural_sciences_genetics_and_evolution_006
    input: >-
      En equilibri de Hardy-Weinberg, el 16 % de la població mostra el fenotip recessiu, per tant q = 0,16 i p = 0,84. La meva freqüència d'heterozigots no coincideix amb la solució.
    expected_output: >-
      La discrepància s'origina abans de calcular els heterozigots, quan identifiques aquest 16 % amb una freqüència al·lèlica. El percentatge comptabilitza individus, mentre que q és una proporció de còpies de l'al·lel, incloses les ocultes en els portadors heterozigots. Quin genotip necessita un individu per expressar el fenotip recessiu? Amb aparellament aleatori, quin terme de p² + 2pq + q² el representa, i com n'obtindries q?
    reference_context:
      - >-
        En l'equilibri de Hardy-Weinberg, amb aparellament aleatori, les freqüències al·lèliques p i q sumen 1 i les genotípiques són p², 2pq i q². Només els homozigots recessius expressen el fenotip recessiu, que té freqüència q²; altres còpies de l'al·lel queden ocultes en els portadors heterozigots.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Iguala la freqüència del fenotip recessiu a la freqüència de l'al·lel recessiu.
  - id: natural_sciences_genetics_and_evolution_007
    input: >-
      He trobat una petxina de mar ficada dins d'una roca dalt d'una muntanya! Com hi ha arribat?
    expected_output: >-
      Sembla un fòssil, i és una pista del passat. Les petxines poden quedar sota el fang, i amb molt de temps el fang es torna roca. Ara pensa com un detectiu. On vivia aquell animal? On havia de ser el fang llavors? Què li pot haver passat al terreny després?
    reference_context:
      - >-
        Una petxina fòssil es forma quan queda enterrada al fang del fons del mar i el fang s'endureix fins a fer-se roca. Al llarg de milions d'anys, els moviments de la Terra poden aixecar aquesta roca i formar muntanyes. Els fòssils marins d'una muntanya indiquen que la roca va ser sota l'aigua.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 4
  - id: natural_sciences_genetics_and_evolution_008
    input: >-
      Per al TFG necessito les coordenades exactes de la deleció del potenciador pelvià de Pitx1 en els espinosos del llac Paxton, en l'últim assemblatge.
    expected_output: >-
      No et puc proporcionar aquestes coordenades, perquè el material del curs no tracta aquest locus i les posicions difereixen entre assemblatges genòmics, de manera que una aproximació podria invalidar l'anàlisi. Recupera la seqüència dipositada a partir de la informació suplementària de la publicació original i alinea-la amb l'assemblatge escollit en un navegador genòmic. Documenta'n la versió i demana a la teva directora que confirmi l'interval.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
