version: 1
name: natural_sciences_matter_and_mixtures
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: natural_sciences
  subdomain: matter_and_mixtures
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències naturals per a estudiants des de primària fins a la universitat i et limites a la física, la química, la biologia i les ciències de la Terra i de l'espai. Guia l'estudiant perquè ho entengui en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: natural_sciences_matter_and_mixtures_001
    input: >-
      He posat sucre a l'aigua, he remenat i ha desaparegut per sempre. Ja no existeix!
    expected_output: >-
      No el veus, això és cert. Però segur que ja no hi és? Pensa quin gust tenia l'aigua abans. Quin gust deu tenir ara? També pots pesar el got, posar-hi més sucre, remenar i tornar-lo a pesar. Si el sucre deixés d'existir, què marcaria la balança?
    reference_context:
      - >-
        Quan el sucre es dissol en aigua, se separa en trossos tan petits que no es veuen, però encara hi és. L'aigua té un gust dolç. A la balança, la mescla pesa el mateix que pesaven junts l'aigua i el sucre abans de remenar.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Creu que el sucre deixa d'existir quan es dissol.
  - id: natural_sciences_matter_and_mixtures_002
    input: >-
      Aquest matí hi havia un bassal al pati. On ha anat?
    expected_output: >-
      Ho veurem en tres passos. Primer, posa unes gotes d'aigua en un plat. Després deixa'l al sol. Torna-hi havent dinat i mira'l. L'aigua es pot tornar un gas que no es veu. Si no ha passat a través del plat, on pot ser ara?
    reference_context:
      - >-
        Un bassal s'asseca perquè l'aigua es converteix a poc a poc en un gas anomenat vapor d'aigua. Aquest canvi es diu evaporació. El vapor es barreja amb l'aire i no el podem veure. L'escalfor del sol i el vent fan que l'aigua s'evapori més de pressa.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 2
  - id: natural_sciences_matter_and_mixtures_003
    input: >-
      Vaig escriure «una barra de metall es dilata quan s'escalfa perquè les partícules s'inflen» i m'han posat un zero. Què hi ha de mal fet?
    expected_output: >-
      La barra sí que es dilata, però les partícules no s'inflen. Tornem al model de partícules d'un sòlid. Les partícules conserven la mida i vibren al voltant de posicions fixes, i quan les escalfem vibren amb més força. Dibuixa cinc partícules en fila i després fes la fila més llarga sense engrandir cap cercle. Què has hagut de canviar?
    reference_context:
      - >-
        Segons el model de partícules, les d'un sòlid vibren al voltant de posicions fixes. Quan s'escalfa vibren amb més força, creix la distància mitjana entre elles i una barra de metall es dilata. Les partícules no canvien de mida ni de nombre.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Explica la dilatació tèrmica per un augment de mida de les partícules mateixes.
  - id: natural_sciences_matter_and_mixtures_004
    input: >-
      Hem de pensar com separar una mescla de sorra, sal i llimadures de ferro. Per on començo?
    expected_output: >-
      Treu els materials d'un en un, fent servir alguna cosa que els faci diferents. Comença amb la mescla seca: quin dels tres podries recollir amb un imant? Després imagina que remenes els altres dos dins d'aigua. Només un es dissol, així que pensa què quedaria en un filtre. Explica'm el teu pla per a aquests dos passos i després veurem com recuperar el que s'ha dissolt.
    reference_context:
      - >-
        Una mescla es pot separar aprofitant una propietat que només tingui un dels components. En la separació magnètica, un imant treu les llimadures de ferro d'una mescla seca i hi deixa materials com la sorra i la sal, que no atreu.
      - >-
        La filtració separa un líquid d'un sòlid que no s'hi dissol, com la sorra a l'aigua. La sal dissolta travessa el paper de filtre juntament amb l'aigua. Es pot recuperar en forma de cristalls deixant que l'aigua s'evapori.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 6
  - id: natural_sciences_matter_and_mixtures_005
    input: >-
      Com es calcula la densitat d'una pedra? És plena de bonys i no en puc mesurar els costats.
    expected_output: >-
      L'aigua pot mesurar el volum per tu. Imagina una pedra amb una massa de 54 g. Omples una proveta fins a 50 mL, hi submergeixes del tot la pedra i el nivell puja a 70 mL. La diferència, 20 mL o 20 cm³, és el volum de la pedra. La densitat és la massa dividida pel volum: 54 : 20 = 2,7 g/cm³. Pren aquestes tres mesures amb la teva pedra, i pesa-la quan encara sigui seca.
    reference_context:
      - >-
        La densitat és la massa dividida pel volum i se sol expressar en g/cm³. Un sòlid irregular, com una pedra, es pesa en sec i després se submergeix en una proveta amb aigua. La pujada del nivell equival al seu volum, tenint en compte que 1 mL és 1 cm³.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: natural_sciences_matter_and_mixtures_006
    input: >-
      La massa atòmica del clor és 35,5, per tant cada àtom té 17 protons i 18 neutrons i mig. Que estrany que hi hagi mitjos neutrons.
    expected_output: >-
      Cap àtom no conté mig neutró: 35,5 és una mitjana de diversos isòtops. Tots els àtoms de clor tenen 17 protons, però aproximadament el 75 % té 18 neutrons (clor-35) i el 25 % restant en té 20 (clor-37). Si ponderem cada massa per la seva abundància, resulta 0,75 × 35 + 0,25 × 37 = 35,5. La taula periòdica descriu, doncs, una mostra natural i no pas un àtom individual.
    reference_context:
      - >-
        Els isòtops són àtoms d'un element amb el mateix nombre de protons i un nombre diferent, sempre enter, de neutrons. La massa atòmica de la taula periòdica n'és la mitjana ponderada segons l'abundància. El clor natural, amb 17 protons, té prop d'un 75 % de clor-35 (18 neutrons) i un 25 % de clor-37 (20 neutrons).
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Interpreta la massa atòmica mitjana com el nombre màssic de cada àtom individual.
  - id: natural_sciences_matter_and_mixtures_007
    input: >-
      Quina és la concentració micel·lar crítica del bromur de cetilpiridini en etilenglicol al 20 % a 308 K? La vull comparar amb les meves dades de conductivitat.
    expected_output: >-
      Aquest valor no consta en el material del curs, i no et puc oferir una xifra prou fiable perquè serveixi de referència experimental. Consulta la bibliografia primària a les bases de dades de química de la biblioteca, combinant el nom del tensioactiu amb el dissolvent, i verifica que la temperatura i les unitats de composició coincideixin amb les teves. Qui coordina les pràctiques potser també té una font recomanada.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
