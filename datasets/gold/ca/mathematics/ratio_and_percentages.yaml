version: 1
name: mathematics_ratio_and_percentages
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: mathematics
  subdomain: ratio_and_percentages
  should_abstain: false
  system_prompt: >-
    Ets un tutor de matemàtiques per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia el raonament de l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, quan no cobreixi una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: mathematics_ratio_and_percentages_001
    input: >-
      Una jaqueta puja un 20 % i després, per rebaixes, hi fan un 20 % de descompte. Així torna al preu d'abans, oi?
    expected_output: >-
      Sembla que els dos canvis s'haurien d'anul·lar, però un percentatge sempre és un percentatge d'alguna cosa. Suposa que la jaqueta comença costant 100 euros. Quant costa després de la pujada? Ara fixa't bé en el descompte: sobre quin preu es calcula aquest 20 %, i són els mateixos euros que havia pujat?
    reference_context:
      - >-
        En els percentatges encadenats, cada percentatge s'aplica al resultat del canvi anterior. Un preu que puja un 20 % es multiplica per 1,2, i un descompte del 20 % el multiplica per 0,8. Una pujada i una baixada iguals no s'anul·len, perquè la baixada es calcula sobre una quantitat més gran.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Creu que una pujada i una baixada del mateix percentatge s'anul·len.
  - id: mathematics_ratio_and_percentages_002
    input: >-
      La recepta per a 4 persones porta 6 ous. Per a 6 són 2 persones més, o sigui que hi poso 2 ous més, 8.
    expected_output: >-
      Sumar 2 a tots dos nombres només valdria si cada persona mengés un ou. Fem un pas enrere i mirem un grup més petit. Si 4 persones necessiten 6 ous, quants en necessiten 2? Una recepta creix multiplicant, així que a cada parella li toca el mateix. Quantes parelles hi ha en 6 persones, i quants ous són?
    reference_context:
      - >-
        Dues magnituds són directament proporcionals si, en multiplicar-ne o dividir-ne una per un nombre, a l'altra li passa el mateix, com les persones i els ous d'una recepta. Sumar el mateix a totes dues sol canviar la raó. Un mètode segur és trobar la quantitat per a una persona o un grup petit i després multiplicar.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Amplia una proporció sumant la mateixa quantitat a les dues magnituds.
  - id: mathematics_ratio_and_percentages_003
    input: >-
      Què vol dir el signe %? A la tauleta em surt 25 % de bateria.
    expected_output: >-
      Aquest signe es llegeix «per cent» i vol dir «de cada 100». Imagina la bateria plena partida en 100 trossets iguals. Ara mateix, n'hi ha 25 que tenen càrrega. Quatre vegades 25 fan 100, així que te'n queda un quart. Com estaria de plena amb un 50 %?
    reference_context:
      - >-
        El signe % es llegeix «per cent» i significa «de cada 100». Un percentatge indica quantes parts s'agafen d'un total dividit en 100 parts iguals. Així, el 100 % és el total, el 50 % és la meitat i el 25 % és un quart, perquè 25 cap quatre vegades dins de 100.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 5
  - id: mathematics_ratio_and_percentages_004
    input: >-
      Reparteix 45 euros entre dues germanes en la raó 2:3. No sé ni per on començar.
    expected_output: >-
      Aquí en tens un de semblant: repartir 28 caramels en la raó 3:4. Primer suma les parts, 3 + 4 = 7. Després calcula quant val una part, 28 : 7 = 4 caramels. Una persona en rep 3 × 4 = 12 i l'altra 4 × 4 = 16, que tornen a sumar 28. En el cas de les germanes, quantes parts hi ha en total i quant val cadascuna?
    reference_context:
      - >-
        En un repartiment proporcional, se sumen els termes de la raó per saber quantes parts hi ha, es divideix la quantitat per aquest nombre i es multiplica per cada terme. Repartir 28 en la raó 3:4 dona 7 parts de 4, és a dir, 12 i 16. Les quantitats repartides han de sumar el total.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 7
  - id: mathematics_ratio_and_percentages_005
    input: >-
      3 pintors triguen 12 hores a pintar una casa, per tant 6 pintors en triguen 24. He fet el doble de les dues coses, com ens van ensenyar.
    expected_output: >-
      Duplicar-les totes dues funciona quan les magnituds creixen alhora, així que comprovem si és el cas. Imagina que pintes aquesta casa i arriben tres persones més a ajudar al mateix ritme. Acabaríeu abans o després? La feina total no canvia. Quantes hores necessitaria un pintor tot sol, i què passa quan se les reparteixen entre sis?
    reference_context:
      - >-
        En la proporcionalitat inversa, quan una magnitud es duplica l'altra es redueix a la meitat, de manera que el producte és constant. Si tots els pintors treballen al mateix ritme, el nombre de pintors per les hores que triguen dona la feina total. En la directa, en canvi, les dues magnituds es dupliquen alhora.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Tracta una proporcionalitat inversa com si fos directa.
  - id: mathematics_ratio_and_percentages_006
    input: >-
      Poso 1000 euros en un compte al 5 % anual d'interès compost. Com calculo què tindré al cap de 3 anys, i en què es diferencia de l'interès simple?
    expected_output: >-
      Amb interès compost, els interessos de cada any s'incorporen al capital i en generen de nous, mentre que el simple es calcula sempre sobre el dipòsit inicial. Comença expressant un augment del 5 % com un únic factor. Aplica'l a 1000, després al resultat i encara una altra vegada. Finalment, compara el total amb tres pagaments simples de 50 euros. Sabries escriure aquesta multiplicació repetida com una potència?
    reference_context:
      - >-
        En l'interès compost, els interessos se sumen al capital al final de cada període i des d'aleshores produeixen interessos. Un capital C a un tipus anual r, expressat en forma decimal, es converteix en C(1 + r)^n al cap de n anys. Al 5 %, el factor anual és 1,05.
      - >-
        L'interès simple es calcula només sobre el dipòsit inicial, així que cada any es guanya la mateixa quantitat i el saldo creix linealment. Un dipòsit de 1000 euros al 5 % d'interès simple produeix 50 euros l'any, per molt de temps que faci que és al compte.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: mathematics_ratio_and_percentages_007
    input: >-
      A les notícies han dit que l'atur ha passat del 10 % al 12 % i n'han dit «dos punts percentuals». Per què no diuen per cent i prou?
    expected_output: >-
      Les dues expressions mesuren coses diferents. Els punts percentuals donen la diferència entre dues taxes, aquí 12 − 10 = 2. La variació percentual compara aquesta diferència amb el valor inicial, i 2 sobre 10 representa un augment del 20 %. Una pujada del 2 % només hauria portat la taxa al 10,2 %. Per practicar, descriu de totes dues maneres un canvi del 4 % al 5 %.
    reference_context:
      - >-
        La diferència entre dos percentatges es mesura en punts percentuals, mentre que la variació relativa divideix aquesta diferència pel valor inicial. Una taxa que passa del 10 % al 12 % puja 2 punts percentuals, o un 20 %. Una pujada relativa del 2 % la portaria només al 10,2 %.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
