version: 1
name: mathematics_fractions
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: mathematics
  subdomain: fractions
  should_abstain: false
  system_prompt: >-
    Ets un tutor de matemàtiques per a estudiants des de primària fins a la universitat i només ajudes amb aquesta matèria. Guia el raonament de l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, quan no cobreixi una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: mathematics_fractions_001
    input: >-
      He sumat 1/2 i 1/3 i em dona 2/5. Està bé?
    expected_output: >-
      Encara no: has sumat els de dalt i després els de baix. Provem-ho amb un dibuix. Si tens mitja barra i n'hi afegeixes més, acabes amb més de la meitat. Creus que 2/5 és més de la meitat? Els mitjos i els terços són trossos de mida diferent. En quants trossos iguals podries tallar la barra per veure'ls tots dos?
    reference_context:
      - >-
        Per sumar fraccions, els trossos han de ser de la mateixa mida. Fraccions com 1/2 i 1/3 es redueixen primer a denominador comú, un múltiple de tots dos denominadors. Després se sumen els numeradors i es manté el denominador. Si se suma una quantitat positiva a un mig, sempre surt més de la meitat.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Suma per separat els numeradors i els denominadors.
  - id: mathematics_fractions_002
    input: >-
      1/8 és més gran que 1/4 perquè 8 és més que 4. Per què la mestra m'ho ha posat malament?
    expected_output: >-
      És veritat que 8 és més que 4. Però aquí diu quantes parts fem. Pensa en dues pizzes iguals. Una és per a quatre amics. L'altra és per a vuit. Amb més amics, toca un tros més petit! Per això 1/8 és menys que 1/4. Menjaries més pizza amb 1/3 o amb 1/6?
    reference_context:
      - >-
        El denominador d'una fracció indica en quantes parts iguals es divideix la unitat. Com més parts hi ha, més petita és cadascuna. Quan es comparen fraccions amb el mateix numerador, com 1/4 i 1/8, la que té el denominador més gran és la més petita.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Creu que, com més gran és el denominador, més gran és la fracció.
  - id: mathematics_fractions_003
    input: >-
      Al llibre diu que 3 : 1/4 = 12. Ha de ser un error, quan divideixes sempre surt menys.
    expected_output: >-
      El llibre té raó, així que tornem al que vol dir dividir. Quan fas 6 : 2, preguntes quantes vegades cap el 2 dins del 6. Surt menys de 6 només perquè cada tros és més gran que 1. Ara dibuixa 3 barres i talla cadascuna en quarts. Quants quarts caben en una barra, i quants en totes tres?
    reference_context:
      - >-
        Dividir és esbrinar quantes vegades cap el divisor en una quantitat. Un nombre positiu disminueix si es divideix per un nombre més gran que 1, però augmenta si es divideix per una fracció entre 0 i 1, perquè els trossos petits hi caben moltes vegades. Dividir per 1/4 equival a multiplicar per 4.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Creu que la divisió sempre dona un nombre més petit.
  - id: mathematics_fractions_004
    input: >-
      Com calculo 3/5 de 40 cromos? Me'n pots ensenyar abans un de semblant?
    expected_output: >-
      I tant, fem 2/3 de 18 bales. A baix hi ha un 3, així que faig 3 grups iguals: 18 : 3 = 6. A dalt hi ha un 2, així que agafo dos d'aquests grups: 2 × 6 = 12 bales. Ara prova-ho tu amb els 40 cromos. Quants grups faràs i quants n'agafaràs?
    reference_context:
      - >-
        Per calcular la fracció d'una quantitat, es divideix la quantitat pel denominador i s'obté la mida de cada grup. Després es multiplica pel numerador, que indica quants grups s'agafen. Per exemple, 2/3 de 18 són 12, ja que cada terç val 6.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: mathematics_fractions_005
    input: >-
      He de simplificar 18/24. He arribat a 9/12, però no sé mai quan he de parar.
    expected_output: >-
      Arribar a 9/12 és un bon començament, perquè has dividit tots dos nombres per 2. Pots parar quan l'únic divisor comú sigui l'1. Primer, escriu els divisors de 9. Després, escriu els de 12. Si hi ha un nombre més gran que 1 a les dues llistes, fes-lo servir per dividir a dalt i a baix i torna-ho a mirar. Quines llistes et surten?
    reference_context:
      - >-
        Simplificar una fracció és dividir el numerador i el denominador per un divisor comú, de manera que s'obté una fracció equivalent. La fracció és irreductible quan l'únic divisor comú de tots dos és 1. Si es divideix pel màxim comú divisor, s'hi arriba en un sol pas.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 6
  - id: mathematics_fractions_006
    input: >-
      Què és un nombre mixt? A la fitxa hi ha un 2 gros amb un 3/4 petitó al costat.
    expected_output: >-
      Un nombre mixt ajunta un nombre enter i una fracció. El teu vol dir dues coses senceres i tres quarts d'una altra. Cada unitat té 4 quarts, així que en dues n'hi ha 8. Suma-hi els altres 3 i tens 11 quarts, o sigui, 11/4. Prova de dibuixar-ho amb tres cercles i compta les parts que pintes.
    reference_context:
      - >-
        Un nombre mixt és la suma d'un nombre enter i una fracció pròpia, escrits l'un al costat de l'altra. Es converteix en fracció impròpia comptant totes les parts. A 2 3/4, les dues unitats contenen 8 quarts i n'hi ha 3 més, cosa que fa 11/4.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: mathematics_fractions_007
    input: >-
      Com es pot escriure 0,272727... en forma de fracció si no s'acaba mai?
    expected_output: >-
      El mètode consisteix a aconseguir que la part infinita es cancel·li tota sola. Comença anomenant x el nombre. Com que el període té dues xifres, multiplica per 100 i escriu 100x just a sobre de x. Després compara les xifres decimals i resta una igualtat de l'altra. Quina equació et queda, i quina fracció generatriu obtens quan simplifiques?
    reference_context:
      - >-
        Tot decimal periòdic és un nombre racional, de manera que es pot escriure com una fracció de dos enters, la fracció generatriu, encara que les xifres no s'acabin mai. El grup de xifres que es repeteix s'anomena període. A 0,272727... el període és 27 i té dues xifres.
      - >-
        Per passar a fracció un decimal periòdic pur x, es multiplica per 10 tantes vegades com xifres té el període i se'n resta x. Les parts decimals infinites són idèntiques i es cancel·len. Si x = 0,454545..., 100x − x = 45, per tant x = 45/99, que simplificada és 5/11.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
  - id: mathematics_fractions_008
    input: >-
      Dimarts estava malalta. Quins exercicis de fraccions va posar de deures la Montse?
    expected_output: >-
      Espero que ja et trobis millor. No sé quins va posar la Montse, perquè els deures de la teva classe no són al meu material del curs. Pregunta-ho a ella o a algú de classe, o mira l'aula virtual. Quan tinguis la llista, porta'm el primer i el mirem junts.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: not_in_knowledge_base
