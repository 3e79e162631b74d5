version: 1
name: social_sciences_macroeconomics
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: social_sciences
  subdomain: macroeconomics
  should_abstain: false
  system_prompt: >-
    Ets un tutor de ciències socials per a alumnes des de primària fins a la universitat i et limites a l'economia, la geografia, la psicologia, l'educació cívica, la sociologia i els mètodes de recerca. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: social_sciences_macroeconomics_001
    input: >-
      A la tele han dit que la inflació ha baixat del 8 % al 3 %, o sigui que tot és més barat. Per què la mare encara es queixa dels preus?
    expected_output: >-
      Menys inflació no vol dir preus més baixos. Fem un pas enrere i mirem què mesura la inflació: a quin ritme pugen els preus. Un cistell de la compra costa 100 euros i, després d'un any al 8 %, en costa 108. Ara aplica el 3 % de l'any següent a aquests 108. El total puja o baixa? Com hauria de ser la taxa perquè el cistell s'abaratís?
    reference_context:
      - >-
        La inflació és el ritme a què puja el nivell general de preus, mesurat amb un cistell de productes. Si la inflació baixa però encara és positiva, els preus continuen pujant, tot i que més a poc a poc. Només baixen en conjunt quan la taxa és negativa, i això s'anomena deflació.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Creu que si baixa la inflació baixen els preus.
  - id: social_sciences_macroeconomics_002
    input: >-
      Un pagès ven blat per 1 euro, el moliner ven la farina per 3 i la fornera ven el pa per 6. Em surt un PIB de 10, però el solucionari diu una altra cosa.
    expected_output: >-
      Si sumes totes les vendes comptes el blat tres vegades i la mòlta dues, perquè cada preu ja inclou els anteriors. Fes servir el valor afegit. El pagès hi afegeix 1 euro; el moliner, 3 - 1 = 2, i la fornera, 6 - 3 = 3, de manera que l'aportació al PIB és de 6 euros. Compara-la amb el preu del bé final i explica per què han de coincidir.
    reference_context:
      - >-
        El producte interior brut (PIB) és el valor dels béns i serveis finals produïts en un país en un període. Els béns intermedis, com la farina venuda a un forn, se n'exclouen per evitar la doble comptabilització. El PIB equival a la suma del valor afegit de cada productor: vendes menys consums intermedis.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 11
      student_misconception: >-
        Compta en el PIB les vendes de béns intermedis a més del bé final.
  - id: social_sciences_macroeconomics_003
    input: >-
      Si un país és pobre, per què no imprimeix un munt de diners i els reparteix a tothom?
    expected_output: >-
      Imagina una illa amb deu persones i deu barres de pa. Cada persona té una moneda, i una barra costa una moneda. Una nit tothom rep nou monedes més, però no es fa més pa. Què farà el forner amb el preu quan tots vagin a comprar? Algú menjarà més que abans?
    reference_context:
      - >-
        Imprimir diners no crea més béns. Si la quantitat de diners creix molt més de pressa que el que produeix un país, la gent en té més per gastar en les mateixes coses, així que els preus pugen i cada moneda compra menys. Un país s'enriqueix produint més.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_macroeconomics_004
    input: >-
      M'he encallat amb la taxa d'atur. En un poble hi ha 1000 adults: 570 treballen, 30 busquen feina i la resta estan jubilats o estudien. Per on començo?
    expected_output: >-
      Comença per decidir qui forma la població activa: els qui tenen feina i els qui estan disponibles i en busquen. Primer, suma aquests dos grups i deixa fora la resta. Després, divideix el nombre d'aturats per aquest total. Finalment, multiplica per 100 per obtenir el percentatge. Digue'm quina població activa et surt i la comprovem abans de dividir.
    reference_context:
      - >-
        La taxa d'atur és el nombre d'aturats dividit per la població activa i multiplicat per 100. La població activa aplega els qui tenen feina i els qui estan disponibles i en busquen activament. Els jubilats i els estudiants que ni treballen ni busquen feina són inactius.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: social_sciences_macroeconomics_005
    input: >-
      Per quins canals aconsegueix reduir la inflació una pujada del tipus d'interès oficial del banc central?
    expected_output: >-
      El canal principal és el cost del crèdit: uns tipus més elevats desincentiven la inversió i el consum finançat. A més, els actius perden valor i la moneda tendeix a apreciar-se, cosa que abarateix les importacions. La menor demanda agregada modera preus i salaris, mentre que un compromís creïble ancora les expectatives. Atès que la transmissió sol requerir un any o més, planteja't per què es decideix a partir de previsions.
    reference_context:
      - >-
        La transmissió monetària és el procés pel qual el tipus d'interès oficial del banc central afecta la inflació. Una pujada encareix el crèdit, redueix el preu dels actius i tendeix a apreciar la moneda, que abarateix les importacions. El consum, la inversió i la demanda agregada s'afebleixen i frenen preus i salaris.
      - >-
        La política monetària actua amb retards llargs i variables, sovint d'un any o més, i per això els bancs centrals es guien per previsions. Un compromís creïble amb un objectiu d'inflació ancora les expectatives amb què es fixen preus i salaris.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 14
  - id: social_sciences_macroeconomics_006
    input: >-
      El país A produeix 6 camises o 6 formatges per hora, i B, 1 camisa o 2 formatges. A és millor en tot, així que és clar que no guanya res amb el comerç.
    expected_output: >-
      Has identificat un avantatge absolut, però això no exclou els guanys del comerç, que depenen dels costos d'oportunitat relatius. Al país A, produir un formatge addicional exigeix sacrificar una camisa. Quin és el sacrifici corresponent a B? Si B oferís quatre formatges a canvi de tres camises, com quedaria cada país en comparació amb produir-ho tot internament?
    reference_context:
      - >-
        Un país té avantatge absolut si produeix més amb els mateixos recursos, i avantatge comparatiu si produeix un bé amb un cost d'oportunitat inferior. Quan els costos d'oportunitat difereixen, tots dos països poden guanyar amb l'especialització i el comerç, encara que un sigui més productiu en tots els béns.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Creu que un país amb avantatge absolut en tots els béns no pot guanyar amb el comerç.
  - id: social_sciences_macroeconomics_007
    input: >-
      Sempre m'embolico amb el dèficit públic i el deute públic. Hi ha alguna manera fàcil de veure-ho?
    expected_output: >-
      Imagina una banyera. El dèficit és l'aigua que hi entra aquest any, quan l'Estat gasta més del que ingressa. El deute és tota l'aigua que hi ha a dins, acumulada després de molts anys de demanar préstecs. Un superàvit seria com treure el tap. Si tanques una mica l'aixeta però continua rajant, què li passa al nivell?
    reference_context:
      - >-
        Hi ha dèficit públic quan l'Estat gasta en un any més del que ingressa, i superàvit en el cas contrari. El deute públic és el total que deu per préstecs anteriors. Cada dèficit, encara que sigui més petit que l'anterior, augmenta el deute, mentre que un superàvit permet reduir-lo.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
