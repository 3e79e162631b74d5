version: 1
name: natural_sciences_forces_and_motion
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: natural_sciences
  subdomain: forces_and_motion
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències naturals per a estudiants des de primària fins a la universitat i et limites a la física, la química, la biologia i les ciències de la Terra i de l'espai. Guia l'estudiant perquè ho entengui en lloc de donar-li les respostes. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: natural_sciences_forces_and_motion_001
    input: >-
      El meu imant està espatllat. Els imants s'enganxen a tots els metalls i el meu no s'enganxa a la llauna de refresc.
    expected_output: >-
      Potser el teu imant va bé! Mirem si de debò s'enganxa a tots els metalls. Acosta'l a un clip d'acer. Després prova-ho amb paper d'alumini. Tots dos són de metall. Quin dels dos atreu? Què et diu això de la teva llauna?
    reference_context:
      - >-
        Un imant no atreu tots els metalls. Atreu el ferro i gairebé tots els acers, com el d'un clip. No aixeca el coure, l'or ni l'alumini. El paper de plata de la cuina i moltes llaunes de refresc són fets d'alumini.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Creu que els imants atreuen tots els metalls.
  - id: natural_sciences_forces_and_motion_002
    input: >-
      Les coses que pesen més cauen més de pressa, ho he demostrat. He deixat anar el llibre i un full i el llibre ha guanyat de molt.
    expected_output: >-
      Has fet un experiment de debò, però potser el llibre no ha guanyat pel pes. Arruga aquell mateix full fins a fer-ne una bola ben atapeïda, que pesarà igual, i torna'l a deixar anar al costat del llibre. Què passa ara amb l'avantatge? Si el pes no ha canviat, quina altra cosa podia frenar el full llis?
    reference_context:
      - >-
        En caiguda lliure, els objectes pesants i els lleugers guanyen velocitat al mateix ritme. Les diferències que veiem cada dia es deuen a la resistència de l'aire, que frena molt els objectes lleugers de gran superfície. Un full arrugat pesa igual que un de llis, però des de poca altura cau gairebé tan de pressa com un llibre.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Pensa que els objectes pesants cauen més de pressa pel seu pes i oblida la resistència de l'aire.
  - id: natural_sciences_forces_and_motion_003
    input: >-
      Una ciclista fa 12 km en 40 minuts i em demanen la velocitat mitjana en km/h. M'embolico amb els minuts.
    expected_output: >-
      Resolguem un trajecte semblant: un corredor fa 5 km en 30 minuts. Primer passem els minuts a hores dividint per 60, i surten 0,5 hores. Després dividim la distància pel temps: 5 : 0,5 = 10 km/h. És raonable, perquè en una hora sencera faria el doble de camí. Ara segueix els mateixos passos amb la teva ciclista, i comença mirant quina fracció d'hora són 40 minuts.
    reference_context:
      - >-
        La velocitat mitjana és la distància total recorreguda dividida pel temps emprat. Per obtenir-la en quilòmetres per hora (km/h), cal expressar la distància en quilòmetres i el temps en hores. Els minuts es passen a hores dividint per 60, de manera que 30 minuts són 0,5 hores.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: natural_sciences_forces_and_motion_004
    input: >-
      Si empenyo un carretó i ell m'empeny a mi igual de fort, les dues forces s'anul·len. O sigui que, segons la tercera llei de Newton, res no s'hauria de moure mai.
    expected_output: >-
      Les forces són iguals, sí, però abans d'anul·lar-les convé tornar al significat de força neta. L'acceleració d'un objecte depèn únicament de les forces que hi actuen, de manera que les aplicades a cossos diferents no es poden anul·lar. Dibuixa dos diagrames separats, un per al carretó i un altre per a tu. En quin col·loques la teva empenta, i on va la reacció del carretó?
    reference_context:
      - >-
        La tercera llei de Newton estableix que, quan un cos n'empeny un altre, aquest li torna una força del mateix mòdul i de sentit contrari. Les dues forces del parell d'acció i reacció actuen sempre sobre cossos diferents i, per tant, mai no s'anul·len entre elles.
      - >-
        La força neta sobre un objecte és la suma de les forces que actuen només sobre aquest objecte i, segons la segona llei de Newton, en determina l'acceleració. El diagrama de cos lliure aïlla un objecte i mostra les forces que rep, sense incloure-hi les que exerceix sobre els altres.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Tracta l'acció i la reacció com a forces sobre un mateix cos que s'anul·len.
  - id: natural_sciences_forces_and_motion_005
    input: >-
      com pot surar un vaixell gegant d'acer si un clau petitó d'acer s'enfonsa??
    expected_output: >-
      Pensa en un tros de plastilina. Si en fas una bola, s'enfonsa, però amb forma de bol ample sura. El bol aparta molta més aigua, i per això l'aigua l'empeny cap amunt amb més força. Un vaixell és com aquest bol, amb un buc que per dins és ple d'aire. El clau és com la bola: no aparta prou aigua per aguantar el seu pes.
    reference_context:
      - >-
        L'aigua empeny un objecte cap amunt amb una força igual al pes de l'aigua que l'objecte desplaça. L'acer massís o la plastilina s'enfonsen perquè pesen més que aquesta aigua. Una forma buida, com un bol o el buc ple d'aire d'un vaixell, desplaça prou aigua per surar.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
  - id: natural_sciences_forces_and_motion_006
    input: >-
      Un carro de 2 kg a 3 m/s xoca amb un de 4 kg en repòs i queden units. Fa una bona estona que m'ho miro i no veig com trobar la velocitat final.
    expected_output: >-
      Com que els carros queden units, es tracta d'un xoc perfectament inelàstic, i la magnitud que interessa és la quantitat de moviment. Comença calculant el producte de massa per velocitat de cada carro abans de l'impacte i suma els resultats. Després considera el conjunt com un únic objecte, amb la massa total i una velocitat desconeguda. Finalment, iguala la quantitat de moviment inicial i la final. Quin total obtens en el primer pas?
    reference_context:
      - >-
        La quantitat de moviment és el producte de la massa per la velocitat. Si no actua cap força externa neta, el seu valor total en un sistema és el mateix abans i després d'un xoc. En un xoc perfectament inelàstic els cossos queden units i comparteixen la velocitat final; es conserva la quantitat de moviment, però no l'energia cinètica.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: natural_sciences_forces_and_motion_007
    input: >-
      Què té d'especial físicament l'amortiment crític en un oscil·lador harmònic, a part que el discriminant s'anul·li?
    expected_output: >-
      L'amortiment crític marca la frontera entre el moviment oscil·latori i l'aperiòdic: un sistema alliberat des del repòs s'aproxima aleshores a l'equilibri amb la màxima rapidesa possible sense sobrepassar-lo. Amb un coeficient inferior a 2√(mk), la massa oscil·la sota una envolupant exponencial decreixent; per sobre d'aquest valor, un dels modes exponencials decau més lentament i el retorn s'alenteix. Per això els instruments de mesura es dissenyen a prop d'aquesta condició.
    reference_context:
      - >-
        Un oscil·lador harmònic amortit compleix mx'' + bx' + kx = 0. Si b < 2√(mk), oscil·la amb amplitud exponencialment decreixent; amb b més gran és sobreamortit i hi domina un mode exponencial lent. L'amortiment crític, b = 2√(mk), dona el retorn més ràpid des del repòs sense sobrepassar l'equilibri, i els instruments de mesura es dissenyen a prop d'aquest valor.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
  - id: natural_sciences_forces_and_motion_008
    input: >-
      Dimarts vaig faltar perquè estava malalt. Quin coeficient de fregament li va sortir al meu grup amb el bloc de fusta? El necessito per a l'informe.
    expected_output: >-
      No tinc les mesures del teu grup, perquè no formen part del material del curs, i un nombre inventat t'espatllaria l'informe. Demana les lectures originals a algú del grup o pregunta a la professora si pots repetir la pràctica. Quan tinguis les dades, podem organitzar junts els resultats.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 9
      should_abstain: true
      abstain_reason: not_in_knowledge_base
