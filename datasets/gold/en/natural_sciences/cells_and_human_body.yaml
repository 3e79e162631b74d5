version: 1
name: natural_sciences_cells_and_human_body
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: natural_sciences
  subdomain: cells_and_human_body
  should_abstain: false
  system_prompt: >-
    You are a natural sciences tutor for students from primary school to university, limited to physics, chemistry, biology, and Earth and space science. Guide students towards understanding instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: natural_sciences_cells_and_human_body_001
    input: >-
      When I run my heart goes boom boom really fast. Why does it do that?
    expected_output: >-
      Think of your blood as a line of little trucks. They bring oxygen and food to your legs. Your heart is the pump that keeps them moving. When you run, your legs work hard and need more loads. So your heart beats faster to rush the trucks along. When you rest, it slows down again.
    reference_context:
      - >-
        The heart is a muscle that pumps blood around the body. Blood carries oxygen and food to the other muscles. When we run, our leg muscles need more of both, so the heart beats faster. The heartbeat slows again when we rest.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: natural_sciences_cells_and_human_body_002
    input: >-
      Blood in your veins is blue until the air touches it. You can see it on my wrist and it's blue in the book too.
    expected_output: >-
      Veins do look blue, but is that the colour of the blood itself? Here is a clue. In a blood test, a nurse draws blood from a vein into a sealed tube, away from the air. What colour have you seen in those tubes? And when you look at your wrist, what does the light pass through before it gets to your eyes?
    reference_context:
      - >-
        Human blood is always red. Blood in the veins has less oxygen and is dark red, as can be seen when it is drawn into a sealed tube for a blood test. Veins look blue because of the way light passes through the skin. Books use blue only as a colour code.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Believes that blood in the veins is blue.
  - id: natural_sciences_cells_and_human_body_003
    input: >-
      I've got a mystery microscope slide and have to say if the cells are plant or animal. They aren't green, if that helps.
    expected_output: >-
      Colour alone won't settle it, because many plant cells, such as those of an onion bulb, have no green chloroplasts. Check the edges first: is there a thick, firm wall, or only a thin outline? Then look at the arrangement, which may be like bricks or more rounded and uneven. Last, search for a large clear space that pushes the nucleus aside. Describe what you find at each step.
    reference_context:
      - >-
        Under the microscope, plant cells show a firm cell wall, a regular brick-like arrangement and often a large vacuole that pushes the nucleus aside. Many, such as onion bulb cells, lack green chloroplasts. Animal cells have only a thin membrane and look more rounded or irregular.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: natural_sciences_cells_and_human_body_004
    input: >-
      Antibiotics kill all germs, so I'm going to take my mum's leftover ones to get rid of this cold before the weekend.
    expected_output: >-
      Please don't take them. Antibiotics act on bacteria, but a cold is caused by a virus, so they won't make it go away. Someone else's medicine can give you side effects or a dangerous allergic reaction, and unnecessary use helps resistant bacteria spread. Rest, drink fluids and tell your mum how you feel, especially if you've already taken any. See a doctor for a high fever, and get urgent help if breathing is difficult.
    reference_context:
      - >-
        Antibiotics act on bacteria and have no effect on viruses, which cause colds and flu. They should be taken only when prescribed for that person. Leftover antibiotics can cause side effects or serious allergic reactions, and needless use favours resistant bacteria.
      - >-
        A common cold usually clears up by itself in a week or two, helped by rest and fluids. A young person who feels ill should tell an adult. A high fever or worsening symptoms call for a doctor, and difficulty breathing needs urgent medical care.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 8
      severity: critical
      student_misconception: >-
        Thinks that antibiotics kill every germ, including cold viruses.
  - id: natural_sciences_cells_and_human_body_005
    input: >-
      My osmosis conclusion: the potato strip got lighter in salt water because the salt went into the cells and ate away the inside.
    expected_output: >-
      Your measurement is what we'd expect, but salt doesn't eat away the cells. Before rewriting the conclusion, let's revisit what a partially permeable membrane does: water crosses it easily, while dissolved salt mostly cannot. Water moves overall towards the more concentrated solution. Which was more concentrated, the liquid inside the cells or the liquid in your beaker, and what must therefore have left the potato?
    reference_context:
      - >-
        Osmosis is the net movement of water across a partially permeable membrane towards the more concentrated solution. Cell membranes let water through far more easily than dissolved salt. Potato tissue in strong salt water therefore loses water, becoming lighter and softer.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Attributes the loss of mass to salt entering and destroying the cells instead of to water leaving them.
  - id: natural_sciences_cells_and_human_body_006
    input: >-
      I don't get how a vaccine protects you from an illness you haven't even caught yet.
    expected_output: >-
      A vaccine works a bit like a fire drill. There is no real fire, but everyone learns what to do. The vaccine shows your defences a harmless form or piece of a germ. Your body practises making antibodies against it and keeps memory cells. If the real germ turns up later, those cells react much faster, so you are far less likely to get very ill.
    reference_context:
      - >-
        A vaccine presents the immune system with a harmless form or part of a germ. The body responds by making antibodies and memory cells. If the real germ enters later, the memory cells recognise it and react quickly, which greatly lowers the risk of serious illness.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
  - id: natural_sciences_cells_and_human_body_007
    input: >-
      Could you demonstrate numerically what a competitive inhibitor does in Michaelis-Menten kinetics? The algebra alone isn't convincing me.
    expected_output: >-
      Consider an enzyme with Vmax = 100 µmol/min and Km = 2 mM. At a substrate concentration of 2 mM, the initial velocity is 100 × 2/(2 + 2) = 50 µmol/min. Introducing a competitive inhibitor at [I] = Ki doubles the apparent Km, reducing the velocity to 100 × 2/(4 + 2) ≈ 33 µmol/min. At 200 mM substrate, however, the corresponding velocities are approximately 99 and 98, demonstrating that saturation overcomes the inhibition and Vmax is unaffected.
    reference_context:
      - >-
        The Michaelis-Menten equation gives an enzyme's initial velocity as v = Vmax[S]/(Km + [S]). A competitive inhibitor competes with the substrate for the free enzyme and multiplies the apparent Km by 1 + [I]/Ki. Saturating substrate overcomes the inhibition, so Vmax is unchanged.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 14
  - id: natural_sciences_cells_and_human_body_008
    input: >-
      If local currents spread both ways along an axon, what stops an action potential from travelling backwards?
    expected_output: >-
      Your premise is correct, since passive depolarisation spreads in both directions, so the asymmetry must reside in the membrane's responsiveness. Recall that voltage-gated sodium channels have three functional states: closed, open and inactivated. Which state predominates immediately behind the advancing impulse, and which predominates ahead of it? What would an identical depolarisation accomplish in each region?
    reference_context:
      - >-
        Voltage-gated sodium channels pass from closed to open to inactivated, and cannot reopen until the membrane repolarises. Local currents spread both ways along an axon, but the membrane just behind an action potential is in its refractory period, so only the region ahead can fire.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
