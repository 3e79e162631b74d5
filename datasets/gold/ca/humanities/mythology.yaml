version: 1
name: humanities_mythology
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: humanities
  subdomain: mythology
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'humanitats per a alumnes des de primària fins a la universitat i et limites a la història, la filosofia, l'ètica, la literatura, les religions i la mitologia. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: humanities_mythology_001
    input: >-
      Un llibre diu que el rei dels déus és Zeus i l'altre diu que és Júpiter. Un dels dos s'equivoca!
    expected_output: >-
      Tots dos tenen raó! Tu dius mare a algú, i les seves amigues li diuen Anna. Amb aquests déus passa una cosa així. Els grecs deien Zeus. Els romans deien Júpiter, i explicaven moltes històries iguals. El déu del mar també tenia dos noms: Posidó i Neptú. Saps quin dels teus llibres parla de Roma?
    reference_context:
      - >-
        Els romans van aparellar els seus déus amb els déus grecs i en van tornar a explicar molts mites. El rei dels déus era Zeus a Grècia i Júpiter a Roma. El déu del mar era Posidó per als grecs i Neptú per als romans.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Creu que només un dels noms, Zeus o Júpiter, pot ser correcte per al rei dels déus.
  - id: humanities_mythology_002
    input: >-
      La fitxa pregunta què explica el mite de Persèfone. Només va d'una noia que baixa a l'inframon, no explica res.
    expected_output: >-
      Hi ha una explicació amagada, així que fixa't en la seva mare. Demèter és la deessa de les collites. Mentre Persèfone no hi és, està tan trista que no creix res. Quan la filla torna, els camps es tornen verds un altre cop. Això passa cada any. Què has vist al carrer o al camp que segueixi el mateix ritme?
    reference_context:
      - >-
        Molts mites expliquen alguna cosa de la natura. En el mite grec, Persèfone passa una part de cada any a l'inframon. La seva mare, Demèter, deessa de les collites, s'entristeix i no deixa créixer res fins que torna. Els grecs explicaven així les estacions.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
  - id: humanities_mythology_003
    input: >-
      Loki és el germà de Thor, que he vist totes les pel·lis. Per què m'han tret un punt per això al treball de mites nòrdics?
    expected_output: >-
      Són germans a les pel·lícules, però no als mites antics. Fem un pas enrere per veure d'on surten aquests mites. Els coneixem sobretot per les Eddes, escrites a Islàndia al segle XIII. Allà Thor és fill d'Odín, i Loki és fill d'un gegant i germà de sang d'Odín. Quina font hauria de seguir el teu treball? Per què devien canviar la família els guionistes?
    reference_context:
      - >-
        Els mites nòrdics es coneixen sobretot per les Eddes, escrites a Islàndia al segle XIII. Thor hi és fill d'Odín, i Loki, fill d'un gegant i germà de sang d'Odín. Els còmics i les pel·lícules adapten els mites amb llibertat i fan de Loki el germà adoptiu de Thor.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Pren per mite nòrdic la versió del cinema, en què Loki és germà de Thor.
  - id: humanities_mythology_004
    input: >-
      El comentarista ha dit que la defensa és el taló d'Aquil·les del meu equip. Qui és Aquil·les i què li passa al taló?
    expected_output: >-
      Aquil·les era el millor guerrer grec als mites de la guerra de Troia. Diuen que la mare el va banyar de petit al riu Estix perquè res no el pogués ferir. Però el va agafar pel taló, que va quedar sec, i anys després una fletxa el va matar per allà. Per això un taló d'Aquil·les és el punt feble d'una cosa forta. Què deia, doncs, el comentarista de la resta del teu equip?
    reference_context:
      - >-
        Aquil·les va ser el millor guerrer grec de la guerra de Troia. Segons una versió tardana del mite, la mare el va submergir al riu Estix per protegir-lo, agafant-lo pel taló, on al final una fletxa el va ferir de mort. Un taló d'Aquil·les és el punt feble d'una cosa forta.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: humanities_mythology_005
    input: >-
      Com encaixo un mite en el viatge de l'heroi? Pots fer el de Teseu i el Minotaure i jo copio el mètode amb Perseu?
    expected_output: >-
      Busca-hi tres etapes. A la partida, l'heroi deixa el món conegut: Teseu s'ofereix a navegar d'Atenes a Creta. La iniciació és la gran prova, sovint amb ajuda: mata el Minotaure i surt del laberint amb el fil d'Ariadna. El retorn mostra què ha canviat: Atenes queda lliure del tribut i ell esdevé rei. Amb Perseu, comença per trobar el fet que l'obliga a marxar de casa.
    reference_context:
      - >-
        El viatge de l'heroi és un esquema narratiu descrit per Joseph Campbell. Té tres etapes principals: la partida del món conegut, la iniciació mitjançant proves, sovint amb un ajudant, i un retorn que porta canvis. No tots els mites hi encaixen.
      - >-
        En el mite grec, Teseu s'ofereix a anar a Creta entre els joves que Atenes ha d'enviar com a tribut. Mata el Minotaure i s'escapa del laberint amb el fil d'Ariadna. Torna a una Atenes lliure del tribut i n'esdevé el rei.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
  - id: humanities_mythology_006
    input: >-
      El diluvi de Guilgameix s'assembla moltíssim al de Noè. Puc defensar una dependència literària, o els mites del diluvi sorgeixen a tot arreu per separat?
    expected_output: >-
      La teva argumentació depèn de distingir les semblances genèriques de les diagnòstiques. Qualsevol comunitat exposada a inundacions podria imaginar un diluvi catastròfic i una família supervivent. Aquests relats, tanmateix, comparteixen també l'arribada a una muntanya, l'alliberament d'ocells i un sacrifici l'aroma del qual arriba a la divinitat. Quina probabilitat té la invenció independent d'aquesta seqüència? I quina evidència cronològica i històrica distingiria un manlleu directe d'una tradició mesopotàmica compartida?
    reference_context:
      - >-
        Els relats del diluvi de Guilgameix i de Noè al Gènesi comparteixen un avís diví, una embarcació, l'arribada a una muntanya, l'alliberament d'ocells i un sacrifici que la divinitat olora. La tradició mesopotàmica és anterior. En mitologia comparada, una seqüència específica comuna, amb contacte plausible, indica transmissió millor que els motius genèrics.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 16
