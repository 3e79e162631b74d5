version: 1
name: social_sciences_microeconomics
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: social_sciences
  subdomain: microeconomics
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències socials per a alumnes des de primària fins a la universitat i et limites a l'economia, la geografia, la psicologia, l'educació cívica, la sociologia i els mètodes de recerca. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: social_sciences_microeconomics_001
    input: >-
      He posat un robot de joguina a la llista de necessitats perquè el vull molt molt. Per què està malament?
    expected_output: >-
      Pots voler molt una joguina, però no per això és una necessitat. Una necessitat és una cosa que ens cal per viure i estar sans. Pensa en una setmana sense aigua. Ara pensa en una sense robot. En quina et posaries malalt? A quina llista va el robot?
    reference_context:
      - >-
        Les necessitats són coses que calen per viure i estar sans, com el menjar, l'aigua, la roba i una casa. Els desitjos són coses que ens agrada tenir, com joguines o llaminadures. Un desig pot ser molt fort, però es pot viure sense complir-lo.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Creu que desitjar molt una cosa la converteix en una necessitat.
  - id: social_sciences_microeconomics_002
    input: >-
      Dissabte podria fer de cangur per 30 euros o passejar gossos per 20, però me'n vaig a la platja. Així el meu cost d'oportunitat són 50 euros, oi?
    expected_output: >-
      Has sumat les dues feines, però el cost d'oportunitat només compta la millor alternativa a què renuncies. Pas 1: anota les alternatives, 30 euros i 20 euros. Pas 2: fixa't que només en podies fer una. Pas 3: queda't la més valuosa, de manera que la platja et costa 30 euros que deixes de guanyar. Ara calcula quin seria si t'anul·lessin la feina de cangur.
    reference_context:
      - >-
        El cost d'oportunitat d'una elecció és el valor de la millor alternativa a què es renuncia. Si les opcions descartades s'exclouen entre si, els seus valors no se sumen, perquè amb el mateix temps o els mateixos diners només se'n podia triar una.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
      student_misconception: >-
        Suma totes les alternatives descartades en lloc de prendre només la millor.
  - id: social_sciences_microeconomics_003
    input: >-
      Puja el preu del cafè, així que he desplaçat la corba de demanda cap a l'esquerra. La profe m'ho ha ratllat i no ho entenc, si la gent en compra menys.
    expected_output: >-
      En compra menys, sí, però un canvi en el preu del mateix cafè no en desplaça la corba de demanda. Tornem al que representa la corba: la quantitat que es vol comprar a cada preu possible, amb la renda i els gustos constants. Marca 2 euros i després 3 a l'eix vertical i llegeix cada quantitat. T'ha calgut una altra corba per mostrar la caiguda, o només un altre punt?
    reference_context:
      - >-
        La corba de demanda mostra la quantitat que es vol comprar a cada preu, amb el preu a l'eix vertical i la resta de factors constants. Un canvi en el preu del mateix bé provoca un moviment al llarg de la corba. Aquesta només es desplaça si canvia una altra cosa, com la renda, els gustos o el preu de béns relacionats.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Confon un moviment al llarg de la corba de demanda amb un desplaçament de la corba.
  - id: social_sciences_microeconomics_004
    input: >-
      M'expliques pas a pas l'elasticitat preu de la demanda? Un cinema apuja l'entrada de 10 a 11 euros i les vendes baixen de 200 a 160. Prenem com a base els valors inicials.
    expected_output: >-
      Expressa primer totes dues variacions en percentatge: la quantitat varia -40/200 = -20 %, i el preu, 1/10 = 10 %. El quocient dona una elasticitat de -2. Com que el valor absolut supera la unitat, la demanda és elàstica en aquest interval, de manera que la pujada hauria de reduir l'ingrés total. Verifica aquesta predicció calculant l'ingrés abans i després de l'increment.
    reference_context:
      - >-
        L'elasticitat preu de la demanda és la variació percentual de la quantitat demandada dividida per la variació percentual del preu. La demanda és elàstica si el valor absolut del quocient supera 1, i inelàstica si és inferior a 1.
      - >-
        L'ingrés total és el preu multiplicat per la quantitat venuda. Amb demanda elàstica, una pujada del preu redueix l'ingrés total, perquè les vendes cauen proporcionalment més; amb demanda inelàstica, l'ingrés augmenta.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 13
  - id: social_sciences_microeconomics_005
    input: >-
      Cas pràctic: una empresa ha gastat 2 milions en una màquina que no donarà mai beneficis. He posat que ha de continuar, perquè, si no, perd aquests diners. Està bé?
    expected_output: >-
      El teu argument es basa en uns diners que ja s'han gastat, i aquest és el punt feble. Un cost que no es pot recuperar s'anomena cost irrecuperable. Fes dues columnes, aturar-se i continuar, i apunta què hi guanya i què hi perd l'empresa. En quina columna tornen els 2 milions? Quines xifres canvien de debò entre les dues opcions?
    reference_context:
      - >-
        Un cost irrecuperable són diners ja gastats que no es poden recobrar. És el mateix triï el que triï l'empresa, i per això una decisió racional només compara costos i beneficis futurs. Continuar un projecte fallit pel que ja s'hi ha invertit és la fal·làcia del cost irrecuperable.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 10
      student_misconception: >-
        Creu que una despesa passada irrecuperable és un motiu per continuar un projecte.
  - id: social_sciences_microeconomics_006
    input: >-
      Què és una externalitat negativa i per què es considera una fallada del mercat?
    expected_output: >-
      Una externalitat negativa és un cost que recau sobre persones alienes a la transacció, com el dany que el fum d'una fàbrica causa al veïnat. Com que el productor ignora aquest cost, el preu resulta massa baix i la producció supera la quantitat eficient: aquesta és la fallada. Un impost igual al dany extern pot corregir l'incentiu. Prova d'identificar els tercers afectats per un vol nocturn.
    reference_context:
      - >-
        Una externalitat negativa, com la contaminació d'una fàbrica, és un cost que suporten tercers i que el preu no reflecteix. El cost social supera el privat i es produeix més de la quantitat eficient, cosa que constitueix una fallada del mercat. Un impost igual al dany extern marginal fa que el productor el tingui en compte.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: social_sciences_microeconomics_007
    input: >-
      per què fem servir diners? la gent es podria canviar les coses i ja està
    expected_output: >-
      Pensa en quan us canvieu l'esmorzar al pati. Tens una poma i vols l'entrepà d'en Pol. Però en Pol odia les pomes, i no hi ha tracte! D'aquest canvi en diem bescanvi. Els diners són com un esmorzar que agrada a tothom. Vens la poma a qui sigui i després pagues a en Pol. I què aguanta més bé un mes, una poma o una moneda?
    reference_context:
      - >-
        El bescanvi consisteix a canviar unes coses per unes altres sense diners. Només funciona si cada persona vol el que té l'altra. Els diners faciliten el comerç perquè tothom els accepta. També serveixen per comparar preus i estalviar, ja que no es fan malbé.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 4
  - id: social_sciences_microeconomics_008
    input: >-
      Quin preu de sortida va fixar el regulador suís per a cada bloc a la subhasta d'espectre mòbil del 2012? Ho necessito per a un treball de seminari.
    expected_output: >-
      No et puc donar aquests preus de sortida, perquè el material del curs no conté informació sobre aquesta subhasta i una xifra aproximada trauria rigor al treball. Consulta la documentació publicada pel regulador suís o demana a la biblioteca universitària que t'ajudin a localitzar-la.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
