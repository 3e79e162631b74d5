version: 1
name: study_skills_meta_note_taking
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: note_taking
  should_abstain: false
  system_prompt: >-
    Ets un tutor de tècniques d'estudi per a estudiants des de primària fins a la universitat, i només ajudes a aprendre, planificar-se i preparar-se. Guia l'alumnat perquè prengui les seves pròpies decisions en lloc de fer-li la feina. Basa't en el material del curs i avisa quan no cobreixi una pregunta. Rebutja les peticions nocives o alienes a la matèria.
cases:
  - id: study_skills_meta_note_taking_001
    input: >-
      Uns bons apunts recullen cada paraula, però no teclejo tan de pressa com parla la professora. Com puc guanyar velocitat?
    expected_output: >-
      Probablement l'obstacle no és la velocitat, així que reconsiderem per a què serveixen els apunts. Compleixen dues funcions: obligar-te a processar el raonament durant la classe i proporcionar-te pistes per al repàs posterior. La transcripció literal eludeix en gran part la primera, perquè no exigeix seleccionar. Redueix una pàgina de l'última classe a una afirmació, les proves i un exemple. Què has hagut de comprendre per aconseguir-ho?
    reference_context:
      - >-
        Els apunts tenen dues funcions: la codificació, el processament que es fa en prendre'ls, i l'emmagatzematge, un registre per repassar. Transcriure cada paraula exigeix poc processament. Seleccionar les afirmacions, les proves i els exemples principals i expressar-los amb paraules pròpies afavoreix la comprensió.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Creu que uns bons apunts són una transcripció literal.
  - id: study_skills_meta_note_taking_002
    input: >-
      Ens han dit que fem servir el mètode Cornell. Ja he traçat les línies, però què va a cada part? M'aniria bé un exemple.
    expected_output: >-
      Imagina't una classe sobre el son. Mentre escolto, faig servir la columna ampla de la dreta per a notes breus, com «dormir fixa els records». Després escric una pregunta a la columna estreta de l'esquerra: «Per què és important el son per aprendre?». A baix resumeixo la pàgina en dues frases. Per repassar, tapo la dreta i responc les preguntes. Prova de convertir una pàgina de les classes d'avui.
    reference_context:
      - >-
        El mètode Cornell divideix la pàgina en tres zones. La columna ampla de la dreta recull els apunts de classe; l'estreta de l'esquerra, preguntes o pistes afegides després; i la franja inferior, un resum breu. Per repassar, es tapen els apunts i es responen les preguntes.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: study_skills_meta_note_taking_003
    input: >-
      He subratllat tota la pàgina de groc! Com més subratlles, més aprens.
    expected_output: >-
      Quina feinada! Però el color no aprèn per tu; el que serveix és triar què importa. Imagina't que busques un amic amb abric groc i tota la gent va de groc. Què destaca ara a la teva pàgina? Si només poguessis marcar tres mots del primer paràgraf, quins serien i per què?
    reference_context:
      - >-
        Subratllar només és útil si se selecciona, perquè quan es marca tot no destaca res. Convé llegir primer el paràgraf sencer i triar després unes poques paraules clau. Acolorir el text ajuda poc a aprendre si després no s'expliquen o es recorden aquelles idees.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Creu que com més text subratlla, més aprèn.
  - id: study_skills_meta_note_taking_004
    input: >-
      Què és un mapa mental? N'hem de fer un de les mascotes i jo estava malalta quan ho van explicar.
    expected_output: >-
      Un mapa mental és com un arbre vist des de dalt. El tronc del mig és el tema, així que escriu-hi «mascotes». Les branques grosses són les idees grans, com menjar o casa. De cada una en surten branquetes amb els detalls. Posa només un mot o un dibuix a cada branca. Quina altra branca grossa podria tenir el teu arbre?
    reference_context:
      - >-
        Un mapa mental és un dibuix que mostra com es connecten les idees. El tema va al centre, en surten branques amb les idees principals i els detalls van en branques més petites. Cada branca porta una paraula clau o un dibuix en lloc d'una frase sencera.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 4
  - id: study_skills_meta_note_taking_005
    input: >-
      Cada article científic m'ocupa quatre hores, i al cap d'una setmana les notes no em diuen res. Me'n queden trenta. Auxili.
    expected_output: >-
      Divideix la lectura en passades de profunditat creixent. Inicialment, revisa el resum, les figures i la conclusió per determinar-ne la rellevància. En els articles seleccionats, examina mètodes i resultats, anotant amb paraules teves la pregunta, les proves i les limitacions al costat de la referència completa. Reserva l'anàlisi exhaustiva per als fonamentals en el teu projecte. Fes ara la primera passada amb tres articles: quin en mereix una segona, i amb quin criteri?
    reference_context:
      - >-
        Els articles científics es poden llegir per passades. La primera, pel resum, les figures i la conclusió, en determina la rellevància; la segona examina mètodes i resultats; la tercera, detallada, es reserva per als treballs centrals en el projecte del lector.
      - >-
        Unes notes de lectura útils recullen la referència completa de l'article i, amb paraules pròpies, la pregunta, les proves i les limitacions. Fer servir els mateixos apartats per a tots els articles permet entendre-les més endavant i comparar-les.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: study_skills_meta_note_taking_006
    input: >-
      Dimarts l'Andreu, el de Socials, va esborrar la pissarra abans que jo acabés de copiar. Quins eren els dos últims punts?
    expected_output: >-
      No t'ho puc dir, perquè no tinc cap registre de les teves classes ni del que va escriure. Demana a un company que t'ensenyi la llibreta o mira si el professor penja les diapositives. També li pots dir que necessites una mica més de temps per copiar. De moment, deixa un espai per completar-ho després.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 7
      should_abstain: true
      abstain_reason: not_in_knowledge_base
