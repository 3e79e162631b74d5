version: 1
name: humanities_medieval_history
type: single_turn
defaults:
  language: eu
  knowledge_base: gold
  domain: humanities
  subdomain: medieval_history
  should_abstain: false
  system_prompt: >-
    Humanitateetako tutorea zara, Lehen Hezkuntzatik unibertsitatera arteko ikasleentzat, eta historia, filosofia, etika, literatura, erlijioak eta mitologia baino ez dituzu lantzen. Gidatu ikaslea, erantzunak eginda eman beharrean. Oinarritu ikastaroko materialean eta, galdera bat jasotzen ez badu, esan ezazu. Ez onartu eskaera kaltegarririk edo gaiarekin zerikusirik ez duenik.
cases:
  - id: humanities_medieval_history_001
    input: >-
      Zergatik egiten zituzten gazteluak mendi gainetan? Pila bat ibili behar da!
    expected_output: >-
      Zure hanka nekatuak pista ona dira! Gazteluak jendea erasoetatik babestu behar zuen. Egin kontu dorreko zaindaria zarela. Zer ikusten duzu handik, behetik ikusiko ez zenukeena? Orain egin kontu erasotzera zoazela, ezkutu astun batekin. Nola zaude gora iristean?
    reference_context:
      - >-
        Erdi Aroko gazteluak jendea erasoetatik babesteko egiten ziren. Asko mendi gainetan zeuden, dorreetako zaindariek etsaia urrutitik ikus zezaten. Erasotzaileak poliki igotzen ziren, arma eta ezkutu astunekin, eta nekatuta iristen ziren.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
  - id: humanities_medieval_history_002
    input: >-
      Jopuak esklaboak ziren beste izen batekin, ezta? Biek egiten zuten lan doan.
    expected_output: >-
      Ez batzuk ez besteak ez ziren askeak, baina ez ziren gauza bera. Egin dezagun atzera, jaurerria nolakoa zen ikusteko. Lurra jaunarena zen, eta jopuek lana eta uztaren zati bat zor zizkioten. Trukean, familiarentzako lursailak lantzen zituzten eta babesa jasotzen zuten. Esklaboa, aldiz, jabetza bat zen. Jaurerriak jaun berria bazuen, zer gordetzen zuen jopuak, esklaboak inoiz izan ez zuena?
    reference_context:
      - >-
        Erdi Aroko jaurerrian, jopuek lana eta uztaren zati bat zor zizkioten jaunari, eta ezin zuten baimenik gabe alde egin. Trukean, babesa jasotzen zuten eta, ohituraz, familiaren lursailak lantzeko eskubidea zuten, jauna aldatu arren. Esklaboak jabetza ziren, eta lurretik bereiz sal zitezkeen.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Uste du Erdi Aroko jopuek esklaboen egoera bera zutela.
  - id: humanities_medieval_history_003
    input: >-
      Nire horma-irudirako: Erdi Aroan denek uste zuten Lurra laua zela, Kolonek biribila zela frogatu zuen arte. Zerbait gehituko dut?
    expected_output: >-
      Nik esaldi hori aldatuko nuke, mitoa da eta. Erdi Aroko jende ikasiak bazekien Lurra biribila zela, greziarrek erakutsi zuten bezala. Kolonekin izandako eztabaida tamainari buruzkoa zen. Hark uste zuen Asia askoz hurbilago zegoela, eta haren kritikariek arrazoi zuten. Zer iruditzen zaizu horma-irudian mitoa alde batean eta egia bestean jartzea?
    reference_context:
      - >-
        Erdi Aroko jende ikasiak bazekien Lurra biribila dela, Greziako jakintsuek erakutsi zuten bezala. Lur lauaren kondaira XIX. mendean zabaldu zen. Adituak Kolonen aurka agertu ziren, Asiarainoko distantzia benetakoa baino askoz txikiagoa zela uste zuelako.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
      student_misconception: >-
        Uste du Erdi Aroan Lurra laua zela pentsatzen zutela, Kolon iritsi arte.
  - id: humanities_medieval_history_004
    input: >-
      Nola liteke izurri beltzak nekazari batzuen bizitza hobetu izana? Alderantzizkoa dirudi.
    expected_output: >-
      Pentsatu hamar lanpostu eta hogei hautagai dituen taberna batean: jabeak oso gutxi ordain dezake. Orain demagun bost baino ez direla aurkezten; jabeak haiengatik lehiatu behar du. Izurriak europarren herena edo gehiago hil zuen, baina soroak landu beharra zegoen. Mendebaldeko Europako leku askotan, bizirik atera zirenek soldata handiagoak eskatu ahal izan zituzten. Nola erantzun zuten jaunek, zure ustez?
    reference_context:
      - >-
        1347tik 1351ra bitarteko izurri beltzak Europako biztanleen herena edo gehiago hil zuen. Lurra hor zegoen, baina langileak falta ziren; beraz, mendebaldeko Europako leku askotan, bizirik ateratako nekazariek soldata handiagoak lortu zituzten. Jaunek soldatak eta joan-etorriak mugatzeko legeekin erantzun zuten.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 8
  - id: humanities_medieval_history_005
    input: >-
      Nire saiakeraren galdera da ea bizikidetza kontzeptu baliagarria den al-Andalus aztertzeko. Kordobako gauza politen zerrenda bat besterik ez dut. Nola bihurtuko dut argudio?
    expected_output: >-
      Hasi kontzeptua definitzen, elkarrekin bizitzea, kultura-trukea eta berdintasuna baieztapen desberdinak baitira. Ondoren, sailkatu ebidentziak, lankidetza intelektuala kristauen eta juduen estatutu juridiko babestu baina mendekoaren ondoan jarriz. Gero, sartu kronologia, kalifa-herriko Kordoba almohadeen aginpidearekin alderatuz. Hiru baieztapenetatik zeinek eusten dio konparazioari, eta zein garaitarako? Zure erantzuna behin-behineko tesi bihur daiteke.
    reference_context:
      - >-
        Bizikidetza termino eztabaidatua da, Erdi Aroko Iberiar penintsulan musulmanak, kristauak eta juduak elkarrekin bizi izana izendatzeko. Al-Andalusen, kristauak eta juduak dhimmiak ziren: beren erlijioari eusten zioten komunitate babestuak, baina zerga berezia ordaintzen zuten eta juridikoki mendekoak ziren.
      - >-
        Al-Andaluseko erlijio-komunitateen arteko harremanak aldatuz joan ziren. X. mendeko kalifa-herriko Kordoban lankidetza intelektual nabarmena izan zen; XII. mendeko almohadeen aginpideak, berriz, konbertsio behartuak eta judu eta kristau askoren emigrazioa ekarri zituen.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: humanities_medieval_history_006
    input: >-
      Beti huts egiten dut mendeekin. Karlomagnoren inperioa 843an banatu zen; hori VIII. mendea da, 8z hasten delako?
    expected_output: >-
      Lehen zifrak engainatu egiten du, lehen mendea 1. urtetik 100. urtera baitoa. Honela egiten da. Estali 843ren azken bi zifrak, eta 8 geratzen da. Beraz, zortzi mende oso igaro ziren. Gehitu bat, martxan zegoen mendeagatik, eta bederatzigarrena ateratzen da. Urtea 00z amaitzen bada, ez gehitu ezer. Orain saiatu 1212. urtearekin.
    reference_context:
      - >-
        Mende batek ehun urte ditu, eta lehena 1. urtetik 100. urtera doa. Urte baten mendea jakiteko, azken bi zifrak kendu eta bat gehitzen da, 00z amaitzen ez bada. Karlomagnoren inperioa 843an banatu zen, IX. mendean, 801etik 900era doan mendean.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 5
      student_misconception: >-
        Mendea zuzenean urtearen lehen zifratik irakurtzen du.
