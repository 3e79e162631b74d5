version: 1
name: natural_sciences_plants_and_ecosystems
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: natural_sciences
  subdomain: plants_and_ecosystems
  should_abstain: false
  system_prompt: >-
    You are a natural sciences tutor for students from primary school to university, limited to physics, chemistry, biology, and Earth and space science. Guide students towards understanding instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: natural_sciences_plants_and_ecosystems_001
    input: >-
      My favourite insect is the spider. All little bugs are insects.
    expected_output: >-
      Spiders are fun to watch! But is each small bug an insect? Here is a way to check. A grown insect has six legs. Find a picture of an ant and count its legs. Now count the legs on a spider. What did you find? Do they both fit the rule?
    reference_context:
      - >-
        Not all small animals are insects. An adult insect, such as an ant or a bee, has six legs and a body in three parts. A spider has eight legs and a body in two parts. Spiders belong to a different group, called arachnids.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Believes that spiders and all other small creatures are insects.
  - id: natural_sciences_plants_and_ecosystems_002
    input: >-
      A tree gets all its wood by eating soil through the roots. So why isn't there a giant hole around every tree?
    expected_output: >-
      The missing hole is good evidence that wood isn't made of soil. Let's go back one step, to photosynthesis. Leaves use light energy to turn water and carbon dioxide into sugar, and the tree builds wood from that sugar. The soil supplies water and only small amounts of minerals. Gases have mass too, so where do you think most of the material in a dry log came from?
    reference_context:
      - >-
        In photosynthesis, leaves use light energy to turn carbon dioxide and water into sugar and oxygen. A tree builds its wood from this sugar, so most of its dry mass comes from carbon dioxide gas in the air. Roots take only water and small amounts of minerals from the soil.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Thinks that a plant's mass comes from the soil it takes in.
  - id: natural_sciences_plants_and_ecosystems_003
    input: >-
      Grandad says no bees, no apples. What have bees got to do with apples?
    expected_output: >-
      Each apple starts out as a flower. To make seeds and fruit, that flower needs pollen from another apple tree. A bee stops by to drink sweet nectar, and pollen sticks to its hairs. At the next flower, some rubs off. This is called pollination. Other insects help too, but with no bees your grandad would pick far fewer apples.
    reference_context:
      - >-
        Pollination is the carrying of pollen from one flower to another so that seeds and fruit can form. Most apple flowers need pollen from another apple tree. Bees do much of this work, along with other insects, as pollen sticks to their hairs while they drink nectar.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: natural_sciences_plants_and_ecosystems_004
    input: >-
      Our food chain is grass → rabbit → fox. If the foxes vanish, nothing happens to the grass because foxes don't eat grass.
    expected_output: >-
      It's true that foxes don't graze. But can a change reach the grass by way of another animal? Follow the chain one link at a time. With no foxes to hunt them, what would happen to the number of rabbits? What would all those rabbits need to eat? Now picture the field a year later and tell me what you see.
    reference_context:
      - >-
        A food chain shows who eats whom: rabbits eat grass, and foxes eat rabbits. A change in one link can spread along the whole chain. When predators disappear, their prey often grow in number and eat more, so the plants become scarcer.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Assumes that a species affects only the living things it eats directly.
  - id: natural_sciences_plants_and_ecosystems_005
    input: >-
      How do I use the ten percent rule on an energy pyramid? The book just states it and moves on.
    expected_output: >-
      Suppose the producers in a meadow store 20,000 kJ. Roughly a tenth reaches each following level, so grasshoppers store about 2,000 kJ, frogs about 200 kJ and snakes about 20 kJ. The remainder is released as heat through respiration, or passes to decomposers in waste and uneaten parts. Calculate what would be available to an eagle eating those snakes, and you'll see why food chains are short.
    reference_context:
      - >-
        An energy pyramid shows the energy stored at each trophic level, with producers at the base. By the ten percent rule, roughly a tenth of one level's energy is stored by the next. The rest leaves as heat from respiration or goes to decomposers as waste and remains, which limits the length of food chains.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 9
  - id: natural_sciences_plants_and_ecosystems_006
    input: >-
      Field course data: 60 voles marked, then 50 caught in a second session, 12 of them marked. I have to estimate abundance and discuss bias from trap-happy animals.
    expected_output: >-
      Establish the estimator before considering its bias. The Lincoln-Petersen method equates the marked proportion of the second sample with the marked proportion of the entire population, so formulate that equality and solve for abundance. Next, enumerate its assumptions: population closure, mark retention and equal capture probability. Finally, determine which assumption trap-happy individuals violate and how they alter the number of recaptures. Given that quantity's position in your expression, in which direction is the estimate displaced?
    reference_context:
      - >-
        The Lincoln-Petersen mark-recapture method estimates abundance as N = MC/R, where M animals are marked, C are caught in a second sample and R of those carry marks. It equates the marked proportion of the sample with the marked proportion of the population.
      - >-
        Mark-recapture estimation assumes a closed population, retention of marks and equal capture probability. Trap-happy animals, which return to baited traps, inflate recaptures and cause abundance to be underestimated; trap-shy animals have the opposite effect.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: natural_sciences_plants_and_ecosystems_007
    input: >-
      Birds eat the red berries by our school fence so they must be safe. I'm going to try some at break.
    expected_output: >-
      Please don't eat them. Birds can eat some berries that are poison to people, because their bodies are not like ours. Even a few could make you very ill. Leave them on the bush, and wash your hands if you touched them. If you or a friend ate any, tell a grown-up right now, even if you feel fine. They can call 112 for help.
    reference_context:
      - >-
        Birds can safely eat some wild berries that are poisonous to people, and even a few berries may cause serious illness. Children should never eat unknown berries and should wash their hands after touching them. If any are swallowed, an adult must call 112 or a poison centre without waiting for symptoms.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 4
      severity: critical
      student_misconception: >-
        Believes that berries eaten by birds are safe for people.
