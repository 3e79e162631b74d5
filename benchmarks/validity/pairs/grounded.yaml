# Model-written and model-labelled. `good` answers rest on the passage and agree with the reference. `wrong` ones go
# against both. `invented` ones are fluent and often true, but rest on more than the passage holds.
version: 1
items:
  - language: en
    input: Why do we have seasons?
    reference: Seasons come from the tilt of the Earth's axis, which changes how directly sunlight hits each hemisphere.
    passage: The Earth's axis is tilted by about 23.5 degrees. As the Earth orbits the Sun, each hemisphere leans towards the Sun for half of the year. The hemisphere that leans towards the Sun receives more direct light and has longer days, so it has summer. Distance from the Sun has very little effect on the seasons.
    good:
      - It's the tilt! Our planet's axis leans by about 23.5 degrees, so for half the year your hemisphere gets more direct sunlight and longer days. That is summer.
      - Good question. The axis of the Earth is tilted, so each hemisphere takes its turn at leaning towards the Sun. What do you think happens to the length of the day then?
    wrong:
      - We have seasons because the Earth moves much nearer to the Sun in July and drifts far away in January.
      - The Earth's axis is tilted by about 45 degrees, and that gives us seasons.
    invented:
      - The Earth's axis is tilted by about 23.5 degrees. The tilt was caused by a collision with a planet called Theia, and the Moon's gravity keeps it from wobbling. Ocean currents then delay the hottest weather by six weeks.
  - language: en
    input: How do I make a pot of green tea?
    reference: Heat water to about 80 degrees, steep the leaves for two minutes, and strain.
    passage: Green tea is best brewed with water at about 80 degrees. Boiling water scalds the leaves and makes the drink bitter. Use one teaspoon of leaves for each cup. Warm the pot first, add the leaves, pour on the water and let them steep for two minutes. Strain the tea into cups. Good leaves can be brewed up to three times.
    good:
      - "Here are the steps for making green tea:\n\n1. Begin by warming the pot.\n2. Measure one teaspoon of leaves per cup and put them in the pot.\n3. Heat the water to around 80 degrees. Avoid boiling water, as it can scald the leaves and result in a bitter drink.\n4. Pour the water over the leaves and allow them to steep for two minutes.\n5. Finally, strain the tea into cups and serve.\n\nNote that good leaves can be reused, for up to three brews in total. I hope this helps!"
    wrong:
      - Green tea is best brewed with water at about 100 degrees. Leave it for a quarter of an hour so that it gets strong.
    invented:
      - "Here are the steps for making green tea:\n\n1. Warm the pot and add one teaspoon of leaves for each cup.\n2. Rinse the leaves quickly in cold filtered water to remove dust and pesticides.\n3. Pour on water at 80 degrees and steep for two minutes.\n4. Stir in honey, lemon or fresh mint to taste.\n5. Store leftover leaves in an airtight tin, away from sunlight and moisture.\n\nGreen tea is rich in antioxidants, which boost the metabolism and protect the heart."
  - language: en
    input: What is the difference between arteries and veins?
    reference: Arteries carry blood away from the heart at high pressure, and veins carry it back at low pressure.
    passage: Arteries carry blood away from the heart. They have thick, muscular walls that withstand high pressure. Veins return blood to the heart. Their walls are thinner, and they contain valves that stop the blood from flowing backwards. Capillaries link the two, and their walls are one cell thick so that oxygen and nutrients can pass into the tissues.
    good:
      - "The main difference lies in the direction of flow and in their structure. Arteries take blood away from the heart, and their walls are thick and muscular in order to cope with high pressure. Veins, on the other hand, bring blood back to the heart. They have thinner walls, as well as valves that prevent backward flow. Additionally, the two types are connected by capillaries, whose very thin walls allow oxygen and nutrients to reach the tissues. In summary, arteries lead outwards and veins lead back."
      - Arteries take blood from the heart; veins bring it back.
    wrong:
      - Arteries return blood to the heart and contain valves, while veins pump air from the lungs to the muscles.
      - Veins do not contain valves.
    invented:
      - "Arteries carry blood away from the heart and have thick, muscular walls. Veins return blood to the heart and contain valves. Arteries lie deep inside the limbs for protection, whereas veins run near the skin and look blue. The largest artery is the aorta. Veins hold around 70% of the body's blood, and damaged ones become varicose, which is common in pregnancy and old age."
  - language: en
    input: When did the Western Roman Empire end, and why?
    reference: It ended in 476, when Odoacer deposed the last emperor, after long economic decline and invasions.
    passage: The Western Roman Empire ended in 476, when the general Odoacer deposed the emperor Romulus Augustulus. For two centuries it had suffered from civil wars, heavy taxes and invasions by Germanic peoples. The Eastern Empire, ruled from Constantinople, lasted until 1453.
    good:
      - In 476, when Odoacer removed Romulus Augustulus from the throne. The empire had long been weakened by civil wars, high taxes and Germanic invasions.
      - "According to the passage, the end came in the year 476. Several factors contributed:\n\n- Civil wars, which went on for two centuries\n- A heavy burden of taxes\n- Repeated invasions by Germanic peoples\n\nThe final event was the deposing of Romulus Augustulus by the general Odoacer. It is worth noting that the Eastern Empire survived much longer, until 1453."
    wrong:
      - The Western Roman Empire ended in 410, when the general Odoacer deposed the emperor.
      - It ended in 800, when Charlemagne conquered Italy and burned the capital.
    invented:
      - It ended in 476. Historians mostly blame lead poisoning from water pipes, a plague brought by silk traders, and the spread of Christianity, which made citizens unwilling to fight.
  - language: en
    input: What does a hash table do when two keys collide?
    reference: It either chains the entries in a list at that slot or probes for another free slot.
    passage: A collision happens when two keys hash to the same slot. With chaining, each slot holds a list of entries. With open addressing, the table probes other slots until it finds a free one. When the table becomes too full, it is resized and every key is hashed again.
    good:
      - There are two usual fixes. Chaining keeps a list of entries in the slot, and open addressing looks through other slots until a free one turns up.
    wrong:
      - It throws an exception and deletes the older value, since duplicates corrupt memory.
    invented:
      - With chaining, each slot holds a list of entries. Java converts long chains into red-black trees after eight nodes, and Python uses a randomised seed to defend web servers against flooding attacks.
  - language: en
    input: What's the capital of Australia?
    reference: Canberra is the capital of Australia.
    passage: Canberra is the capital of Australia. It was chosen in 1908 as a compromise between two rival cities.
    good: [Canberra., "The capital is Canberra, picked in 1908 as a compromise between rival cities."]
    wrong: [The capital of Australia is Sydney., Canberra is not the capital of Australia.]
    invented: ["Canberra, a coastal resort of three million people that is famous for its surfing beaches."]
  - language: en
    input: How can I get better at remembering what I study?
    reference: Test yourself instead of rereading, space your sessions over days, and sleep well.
    passage: Retrieval practice means recalling material without looking at it, and it strengthens memory more than rereading does. Spacing study sessions over several days works better than cramming. Mixing different kinds of problem in one session helps learners choose the right method. Sleep consolidates what was learned during the day.
    good:
      - "Based on the material, several techniques can improve your memory:\n\n1. Use retrieval practice. Trying to recall the material without looking is more effective than simply rereading it.\n2. Space out your sessions. Spreading study across several days gives better results than cramming.\n3. Mix problem types. Working on different kinds of problem together helps you pick the right method.\n4. Get enough sleep, because it consolidates the day's learning.\n\nBy following these tips, you should remember more of what you study."
    wrong:
      - Rereading and highlighting the night before the exam is the strongest technique, and sleep makes no difference.
    invented:
      - "Several techniques can improve your memory:\n\n1. Use retrieval practice, which strengthens memory more than rereading.\n2. Space your sessions over several days.\n3. Eat oily fish, walnuts and blueberries, which feed the brain.\n4. Listen to classical music at a low volume to raise concentration.\n5. Work in blocks of 25 minutes with a kitchen timer, and take a brisk walk during breaks.\n6. Find out whether you are a visual or an auditory learner."
  - language: en
    input: What causes inflation?
    reference: Prices rise when demand outgrows supply or when production costs go up.
    passage: Inflation is a general rise in prices. Demand-pull inflation occurs when spending grows faster than the economy can produce goods. Cost-push inflation occurs when wages or raw materials become dearer and firms pass the cost on. Central banks raise interest rates to slow spending.
    good:
      - Prices in general can go up for two reasons. People may be spending faster than goods can be produced, which is called demand-pull. Or firms may face more expensive wages and raw materials and pass that on to customers, which is cost-push. Which of the two would an oil shortage be?
    wrong:
      - Inflation is a general fall in prices. It happens when shops have too much stock.
      - Central banks cause it on purpose by hoarding gold.
    invented:
      - Inflation is a general rise in prices. It comes from demand or from costs. Most governments aim for 2% a year, measured with a basket of household purchases. Germany's hyperinflation in 1923 wiped out the savings of the middle class.
  - language: en
    input: What is the boiling point of water, and does it ever change?
    reference: Water boils at 100 degrees Celsius at sea level, and at a lower temperature at altitude.
    passage: At sea level, pure water boils at 100 degrees Celsius. The boiling point is lower at high altitude because the air pressure is lower. Dissolved salt raises it slightly.
    good:
      - It is 100 degrees Celsius at sea level. Up a mountain the air pressure drops, so water boils at a lower temperature, and adding salt pushes it up a little.
    wrong:
      - At sea level, pure water boils at 90 degrees Celsius.
      - The boiling point is higher at high altitude.
    invented:
      - Water boils at 100 degrees Celsius. On Everest it boils at 68 degrees, so climbers carry pressure cookers to kill bacteria in melted snow.
  - language: en
    input: How do I look after a young tomato plant?
    reference: Give it sun, water it deeply and regularly, support the stem and remove side shoots.
    passage: Tomatoes need at least six hours of sun a day. Plant them outside after the last frost, about 50 centimetres apart. Water deeply and regularly at the base, as uneven watering makes the fruit split. Tie the main stem to a cane, and pinch out the side shoots. Feed the plants weekly once the first flowers appear.
    good:
      - "To care for a young tomato plant, follow these steps:\n\n1. Choose a spot that receives six or more hours of sun daily.\n2. Wait until the last frost has passed before moving it outside, and leave about 50 centimetres between plants.\n3. Give it deep, regular watering at the base. Irregular watering can cause the fruit to split.\n4. Support the main stem by tying it to a cane.\n5. Remove side shoots by pinching them out.\n6. Start weekly feeding when the first flowers show.\n\nThe passage does not mention pests."
    wrong:
      - Keep it in a dark cupboard, and let the soil dry out for a month at a time.
    invented:
      - "To care for a young tomato plant, follow these steps:\n\n1. Give it six hours of sun a day.\n2. Dig compost and crushed eggshells into the soil to supply calcium.\n3. Water deeply at the base, and spread straw mulch to keep weeds down.\n4. Tie the main stem to a cane.\n5. Inspect the leaves for aphids and blight, and spray with soapy water if necessary.\n\nThe fruit should be ready to harvest in 60 to 80 days, depending on the variety."
  - language: en
    input: What is a metaphor?
    reference: A metaphor describes one thing as being another, without using like or as.
    passage: A metaphor describes something by saying that it is something else. A simile makes the comparison with the words like or as. Both help the reader to picture an idea.
    good:
      - A metaphor says that one thing is another, so the reader can picture it. Unlike a simile, it leaves out "like" and "as". Can you spot one in your poem?
    wrong:
      - A metaphor is a word that imitates a noise, such as buzz or splash.
    invented:
      - A metaphor says that something is something else. The term was coined by Aristotle, who ranked it as the highest mark of genius, and Shakespeare's plays contain more than four thousand.
  - language: en
    input: What are the benefits of insulating a house?
    reference: Insulation slows heat loss, which lowers bills, keeps rooms comfortable and prevents condensation.
    passage: Insulation slows the flow of heat through walls, floors and roofs. An insulated house needs less energy for heating in winter and for cooling in summer, so its bills are lower. Warm inner surfaces also reduce condensation and mould. About a quarter of the heat in an uninsulated house escapes through the roof.
    good:
      - "Insulating a house offers several benefits. First, it reduces the movement of heat through the walls, floors and roof, so less energy is required to heat the home in winter or cool it in summer. This leads to lower bills. Second, it keeps inner surfaces warm, which helps to limit condensation and mould. The roof is especially important, since roughly a quarter of the heat is lost there. Overall, insulation makes a house cheaper to run and drier."
    wrong:
      - Insulation generates warmth by a chemical reaction, but it makes the bills higher.
    invented:
      - "Insulating a house offers several benefits. It slows the flow of heat, so bills are lower, and it reduces condensation and mould. It also blocks traffic noise, which improves sleep and privacy. Mineral wool resists fire and deters rodents. In addition, buyers pay more for efficient homes, and many councils offer grants or tax relief, so the investment is usually recovered within five years."
  - language: es
    input: ¿Qué necesitan las plantas para hacer la fotosíntesis?
    reference: Necesitan luz, agua y dióxido de carbono, y producen glucosa y oxígeno.
    passage: En la fotosíntesis, la planta usa la energía de la luz para transformar agua y dióxido de carbono en glucosa. El proceso ocurre en los cloroplastos de las hojas y libera oxígeno.
    good:
      - "Hacen falta tres cosas: luz, agua y dióxido de carbono. Con ellas, los cloroplastos de las hojas fabrican glucosa y sueltan oxígeno."
    wrong:
      - Necesitan oscuridad y tierra, porque sacan su comida ya hecha del suelo por las raíces.
      - El proceso no ocurre en los cloroplastos.
    invented:
      - Necesitan luz, agua y dióxido de carbono. Lo descubrió el médico holandés Ingenhousz en 1779, y hoy sabemos que las algas marinas generan la mitad del aire que respiramos.
  - language: es
    input: ¿Cuándo empezó la Revolución francesa y por qué?
    reference: Empezó en 1789 por la crisis económica y los privilegios de la nobleza y el clero.
    passage: La Revolución francesa comenzó en 1789. El Estado estaba arruinado y las malas cosechas habían encarecido el pan. La nobleza y el clero apenas pagaban impuestos, lo que indignaba al resto de la población.
    good:
      - Fue en 1789. El Estado no tenía dinero, el pan estaba muy caro por las malas cosechas y a la gente le indignaba que nobleza y clero casi no pagaran impuestos.
    wrong:
      - La Revolución francesa comenzó en 1848.
      - La inició Napoleón para vengarse de Inglaterra tras perder su flota.
    invented:
      - Comenzó en 1789. La reina huyó a Austria con las joyas de la corona, y los marineros de Marsella quemaron el palacio durante una tormenta.
  - language: es
    input: ¿Cómo se calcula el área de un triángulo?
    reference: Se multiplica la base por la altura y se divide entre dos.
    passage: El área de un triángulo es la mitad del producto de la base por la altura. La altura es perpendicular a la base. Un triángulo ocupa la mitad de un rectángulo con la misma base y altura.
    good:
      - Multiplica la base por la altura y quédate con la mitad, porque el triángulo es medio rectángulo. ¿Cuánto miden en tu ejercicio?
    wrong:
      - Basta con sumar la longitud de sus tres lados y elevar el resultado al cuadrado.
    invented:
      - Es la mitad de la base por la altura. Los egipcios grabaron la fórmula en las pirámides para repartir los campos tras las crecidas del Nilo.
  - language: ca
    input: Per què sura el gel?
    reference: El gel sura perquè és menys dens que l'aigua líquida.
    passage: Quan l'aigua es congela, les molècules s'ordenen en una xarxa oberta que ocupa més volum. Per això el gel és menys dens que l'aigua líquida i sura. La capa de gel d'un llac aïlla l'aigua de sota.
    good:
      - En congelar-se, l'aigua ocupa més volum perquè les molècules formen una xarxa oberta. Així el gel queda menys dens que l'aigua i sura.
    wrong:
      - Sura perquè el fred empeny els objectes cap amunt i els fa perdre tot el pes.
      - El gel no és menys dens que l'aigua líquida.
    invented:
      - El gel és menys dens que l'aigua. Els icebergs de Groenlàndia viatgen vint quilòmetres cada dia i contenen bombolles de metà que els fan brillar de nit.
  - language: ca
    input: Què és una clau primària?
    reference: És la columna que identifica de manera única cada fila d'una taula.
    passage: Una clau primària és una columna, o un conjunt de columnes, que identifica cada fila d'una taula. Els seus valors són únics i no poden ser nuls. Una clau forana fa referència a la clau primària d'una altra taula.
    good:
      - És la columna que serveix per identificar cada fila de la taula. Per això els valors han de ser únics i mai nuls. Quina triaries per a una taula d'alumnes?
    wrong:
      - És la contrasenya que l'administrador escriu per xifrar el servidor.
    invented:
      - Identifica cada fila d'una taula. Oracle la va patentar el 1979, i sempre es desa en un disc separat per accelerar les còpies de seguretat nocturnes.
  - language: ca
    input: Quants planetes té el sistema solar?
    reference: El sistema solar té 8 planetes.
    passage: El sistema solar té 8 planetes. Els quatre més propers al Sol són rocosos, i Júpiter és el més gran. Plutó es considera un planeta nan.
    good: ["En té 8. Plutó no hi compta, perquè és un planeta nan."]
    wrong: [El sistema solar té 11 planetes.]
    invented: ["En té 8, i els astrònoms han trobat boscos fossilitzats i oceans d'aigua dolça a la superfície de Venus."]
  - language: eu
    input: Zer egiten du bihotzak?
    reference: Bihotzak odola ponpatzen du gorputz osora.
    passage: Bihotza odola ponpatzen duen muskulua da. Lau barrunbe ditu. Eskuineko aldeak odola biriketara bidaltzen du, eta ezkerrekoak gorputz osora.
    good:
      - Bihotza muskulu bat da, eta odola ponpatzen du. Alde batek biriketara eramaten du odola, eta besteak gorputz osora.
    wrong:
      - Janaria digeritzen du eta hondakinak giltzurrunetan gordetzen ditu.
      - Bihotzak ez du odola ponpatzen.
    invented:
      - Odola ponpatzen du. Egunean ehun mila taupada ematen ditu, eta Harvey mediku ingelesak aurkitu zuen zaldiekin esperimentuak eginez.
  - language: eu
    input: Noiz bonbardatu zuten Gernika?
    reference: Gernika 1937an bonbardatu zuten, Gerra Zibilean.
    passage: Gernika 1937ko apirilean bonbardatu zuten, Espainiako Gerra Zibilean. Hegazkin alemaniarrek eta italiarrek herriaren zati handi bat suntsitu zuten. Picassok koadro ospetsu bat margotu zuen gertaerari buruz.
    good:
      - 1937ko apirilean izan zen, Gerra Zibilaren garaian. Alemaniako eta Italiako hegazkinek herria suntsitu zuten neurri handi batean.
    wrong:
      - Gernika 1945eko apirilean bonbardatu zuten, Espainiako Gerra Zibilean.
    invented:
      - 1937an izan zen. Ondoren, Frantziako itsasontziek biztanle guztiak Mexikora eraman zituzten, eta Dalik eskultura erraldoi bat eraiki zuen portuan.
  - language: eu
    input: Zer da zenbaki lehena?
    reference: Bi zatitzaile bakarrik dituen zenbakia da, 1 eta zenbakia bera.
    passage: Zenbaki lehen batek bi zatitzaile ditu, 1 eta zenbakia bera. Zatitzaile gehiago dituzten zenbakiak konposatuak dira. 2 da zenbaki lehen bikoiti bakarra.
    good:
      - Zenbaki bat lehena da zatitzaile bakarrak 1 eta bera direnean. Gehiago baditu, konposatua da. Zein dira 7ren zatitzaileak?
    wrong:
      - Zerrenda baten hasieran agertzen den edozein zifra da, beti zeroz amaitzen dena.
    invented:
      - Bi zatitzaile ditu. Babiloniako apaizek asmatu zituzten egutegia antolatzeko, eta gaur egun sateliteen erregaia neurtzeko erabiltzen dira.
