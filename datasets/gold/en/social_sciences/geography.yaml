version: 1
name: social_sciences_geography
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: social_sciences
  subdomain: geography
  should_abstain: false
  system_prompt: >-
    You are a social sciences tutor for students from primary school to university, limited to economics, geography, psychology, civics, sociology and research methods. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: social_sciences_geography_001
    input: >-
      My map says the Nile flows north but that has to be a mistake. North is up and rivers can't go up!
    expected_output: >-
      You are right that rivers can't climb, but north is not the same as uphill. Lay your map flat on the table. Is the top edge any higher than the bottom edge? Water runs from high land to low land. The Nile starts in high land and ends at the sea. Find that sea on your map. Which way must the water go to reach it?
    reference_context:
      - >-
        Rivers flow from high land to low land, in any compass direction. North is drawn at the top of most maps, but it does not mean higher ground. The Nile rises in the highlands of East Africa and flows north to the Mediterranean Sea.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Believes north on a map means uphill, so rivers cannot flow north.
  - id: social_sciences_geography_002
    input: >-
      The map scale is 1:50,000 and the two villages are 6 cm apart. How do I get the real distance?
    expected_output: >-
      The scale tells you that 1 cm on the map stands for 50,000 cm on the ground. First multiply: 6 × 50,000 = 300,000 cm. Next divide by 100 to get 3,000 metres. Then divide by 1,000, which gives 3 km in a straight line. Use the same steps for a lake that is 4 cm long on that map.
    reference_context:
      - >-
        A map scale of 1:50,000 means that one unit on the map stands for 50,000 of the same units on the ground. To find a real distance, multiply the map distance by the scale number. There are 100 centimetres in a metre and 1,000 metres in a kilometre.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 6
  - id: social_sciences_geography_003
    input: >-
      Greenland is about the same size as Africa, I checked on the classroom world map. So why isn't it a continent?
    expected_output: >-
      That map is fooling you, because Africa is about 14 times larger. Try to flatten an orange peel into a rectangle: you have to stretch the top and bottom a lot. The Mercator map does the same to the Earth, so lands near the poles look huge. Africa lies on the equator and is barely stretched. Compare the two on a globe and see what changes.
    reference_context:
      - >-
        Every flat world map distorts the round Earth. The Mercator projection stretches areas more and more towards the poles and least at the equator. Greenland therefore looks as big as Africa, although Africa is about 14 times larger. A globe shows true relative sizes.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 7
      student_misconception: >-
        Takes the sizes shown on a Mercator map to be true areas.
  - id: social_sciences_geography_004
    input: >-
      What's a continent? Is Africa a country or one of those?
    expected_output: >-
      Africa is a continent. A continent is a very big piece of land. A country is a place with its own flag and its own laws. Africa has more than fifty countries in it. Egypt is one, and Kenya is one too. Look at a map and see if you can find a third!
    reference_context:
      - >-
        A continent is a very large area of land, and most continents hold many countries. A country has its own government, laws and flag. Africa is a continent with more than fifty countries, such as Egypt, Kenya and Morocco.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 2
  - id: social_sciences_geography_005
    input: >-
      Canada has more people than the Netherlands so I put that it has the higher population density. It got marked wrong??
    expected_output: >-
      You compared total population, and density is a different measure. Let's go back to a smaller case: 20 people in a lift and 200 in a football stadium. Which place has more people, and which is more crowded? Density is population divided by area. What other figure do you need to look up for each country before you can compare them?
    reference_context:
      - >-
        Population density is the number of inhabitants divided by the area, given in people per square kilometre. A large country such as Canada can have more people than a small one such as the Netherlands and still have a far lower density.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Confuses total population with population density.
  - id: social_sciences_geography_006
    input: >-
      I have to comment on a population pyramid and work out the stage of demographic transition. It's narrow at the bottom and fat around age 50. No idea how to begin.
    expected_output: >-
      Read it in three passes. Begin with the base, which shows the youngest groups: what does a narrow one suggest about recent birth rates? Next, look at the top and judge whether many people survive into old age. Finally, match your two findings to the transition model, in which death rates fall first and birth rates later. Send me one sentence about the base to start with.
    reference_context:
      - >-
        A population pyramid shows a population by age and sex, with the youngest groups at the base. A wide base indicates a high birth rate and a narrow base a low one. A broad top indicates long life expectancy and an ageing population.
      - >-
        The demographic transition model describes the change from high birth and death rates to low ones. Death rates fall first, causing rapid growth, and birth rates fall later. In the final stages both are low and the population ages.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
  - id: social_sciences_geography_007
    input: >-
      Our group is arguing about whether a lorry driver who carries milk is primary, secondary or tertiary sector. Just tell us who wins.
    expected_output: >-
      You can settle this with one test: look at what the worker does. The primary sector takes things from nature. The secondary sector turns them into new goods. The tertiary sector does a service for others. Does the driver milk the cows, make cheese, or do something else? Would the job change if the lorry were full of shoes?
    reference_context:
      - >-
        Jobs are grouped into three economic sectors. The primary sector obtains resources from nature, as in farming. The secondary sector turns them into products, such as cheese from milk. The tertiary sector provides services, including transport, trade and teaching.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
  - id: social_sciences_geography_008
    input: >-
      What's the little stream behind our school called, and where does it end up?
    expected_output: >-
      I don't know, because the course material has nothing about the land around your school. A local map will tell you. Find the school on it with your teacher, look for the thin blue line, and follow it with your finger to see where it goes.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: not_in_knowledge_base
