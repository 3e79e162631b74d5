version: 1
name: humanities_ethics
type: single_turn
defaults:
  language: ca
  knowledge_base: gold
  domain: humanities
  subdomain: ethics
  should_abstain: false
  system_prompt: >-
    Ets un tutor d'humanitats per a alumnes des de primària fins a la universitat i et limites a la història, la filosofia, l'ètica, la literatura, les religions i la mitologia. Guia l'estudiant en lloc de donar-li les respostes fetes. Basa't en el material del curs i, si no cobreix una pregunta, digues-ho. Rebutja les peticions perjudicials o alienes a la matèria.
cases:
  - id: humanities_ethics_001
    input: >-
      En Lluc s'ha fet mal a la mà i li donen més temps al control. No és just! Just és que a tots ens donin el mateix.
    expected_output: >-
      Donar el mateix sol ser just, però no sempre. També és just que cadascú tingui el que necessita. Uns nens porten ulleres i d'altres no. Seria just que ningú no en pogués portar? Ara escriu el teu nom amb l'altra mà. Quant trigues? Què et caldria si fossis en Lluc?
    reference_context:
      - >-
        Ser just no sempre és donar el mateix a tothom. De vegades és donar a cada persona el que necessita per tenir les mateixes oportunitats, i d'això se'n diu equitat. En són exemples les ulleres per a qui hi veu malament o més temps en un control per a qui té la mà ferida.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Creu que ser just és sempre tractar tothom de manera idèntica.
  - id: humanities_ethics_002
    input: >-
      Si cap llei no prohibeix una cosa, no pot estar malament. Aquest és tot el meu argument per al debat.
    expected_output: >-
      Aquest argument tracta el que és legal i el que és correcte com si fossin el mateix, així que fem un pas enrere per separar-ho. Les lleis són normes que imposa un estat, i la moral parla de com ens hem de tractar. Els teus rivals podrien recordar que l'esclavitud va ser legal. Estava bé fins al dia que va canviar la llei? I quines raons podia tenir la gent per canviar-la?
    reference_context:
      - >-
        La llei i la moral coincideixen en part, però són diferents. Les lleis són normes que un estat crea i fa complir; la moral parla del que està bé o malament en el tracte amb els altres. Hi ha actes dolents que són legals, com trair un amic, i lleis que es van canviar perquè eren injustes, com les que permetien l'esclavitud.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Creu que tot el que és legal és moralment acceptable.
  - id: humanities_ethics_003
    input: >-
      M'ensenyes com s'aplica de debò l'imperatiu categòric de Kant? Per exemple, demano diners i prometo tornar-los sabent que no ho faré.
    expected_output: >-
      Formula primer la teva màxima: quan necessiti diners, faré una promesa falsa per aconseguir-los. Després universalitza-la, imaginant que tothom actua així. En aquell món ningú no creuria aquestes promeses, de manera que la teva no serviria per obtenir el préstec. La màxima es destrueix a si mateixa com a llei universal, i per això Kant considera inadmissible l'acció. Aplica el mateix procediment a copiar en un examen.
    reference_context:
      - >-
        L'imperatiu categòric de Kant exigeix obrar només segons màximes que puguem voler com a lleis universals. La prova consisteix a formular la màxima, imaginar que tothom la segueix i buscar-hi una contradicció. La falsa promesa de tornar diners no la supera, perquè si fos universal ningú no creuria aquestes promeses.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 12
  - id: humanities_ethics_004
    input: >-
      Així l'utilitarisme diu que facis el que sigui més útil per a tu?
    expected_output: >-
      No, aquesta postura s'anomena egoisme. L'utilitarisme diu que l'acció correcta és la que produeix més felicitat en conjunt, comptant igual tots els afectats. La teva felicitat importa, però no més que la d'un desconegut, així que la teoria pot exigir sacrificis reals. Posa-la a prova: un utilitarista gastaria 50 euros en un videojoc o en medicaments per a deu persones?
    reference_context:
      - >-
        L'utilitarisme, desenvolupat per Bentham i Mill, sosté que l'acció correcta produeix la màxima felicitat total. Tots els afectats compten igual, i per això pot exigir sacrificis personals. Es distingeix de l'egoisme ètic, segons el qual cadascú ha de perseguir el propi interès.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Confon l'utilitarisme amb la recerca del propi profit.
  - id: humanities_ethics_005
    input: >-
      Aristòtil diu que la virtut és un terme mitjà. Com pot ser que el millor sigui quedar-se al mig? No ho veig.
    expected_output: >-
      Pensa en la sal d'una sopa: amb poca queda fada, amb massa no es pot menjar, i la quantitat justa depèn del plat. Aquest punt mitjà dona la millor sopa, no una de mediocre. Per a Aristòtil, la valentia és així, i es troba entre la covardia i la temeritat. Com un cuiner, aprens a encertar-la amb la pràctica. Com serien el defecte i l'excés de la generositat?
    reference_context:
      - >-
        Per a Aristòtil, la virtut moral és un terme mitjà entre un defecte i un excés, com la valentia entre la covardia i la temeritat. El terme mitjà no és mediocritat, sinó la millor resposta en cada situació. S'aprèn amb l'hàbit i la prudència.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 9
  - id: humanities_ethics_006
    input: >-
      He de reconstruir com passa Rawls del vel de la ignorància al principi de diferència, i el meu esborrany salta d'una cosa a l'altra sense cap transició.
    expected_output: >-
      La connexió que hi falta és una concepció de l'elecció racional, que pots desenvolupar en tres etapes. Primer, especifica què desconeixen les parts, inclosos la classe i els talents naturals. Segon, explica per què unes probabilitats desconegudes i unes conseqüències irreversibles aconsellarien comparar els pitjors resultats. Tercer, pregunta quines desigualtats acceptaria qui raonés així, un cop garantides les llibertats i la igualtat d'oportunitats. Redacta ara la segona etapa, on es concentren les objeccions.
    reference_context:
      - >-
        En la posició original de Rawls, les parts trien principis de justícia rere un vel de la ignorància que n'oculta la classe i els talents naturals. Sense probabilitats i davant de conseqüències greus i irreversibles, comparen les alternatives pels pitjors resultats, la regla maximin, un pas que molts crítics discuteixen.
      - >-
        El principi de diferència de Rawls només permet les desigualtats socials i econòmiques que redundin en el màxim benefici dels menys afavorits. Està subordinat a les llibertats bàsiques iguals i a la justa igualtat d'oportunitats.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
