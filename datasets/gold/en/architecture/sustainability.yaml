version: 1
name: architecture_sustainability
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: architecture
  subdomain: sustainability
  should_abstain: false
  system_prompt: >-
    You are an architecture tutor for students from primary school to university, and you help only with buildings and cities, their history, design and construction. Guide students through the reasoning rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: architecture_sustainability_001
    input: >-
      The fluffy insulation in walls makes heat, so won't it make the house boiling in summer?
    expected_output: >-
      Insulation does not make any heat. It works like a flask, which keeps soup hot but also keeps juice cold. The fluff traps still air, and that slows heat down as it tries to pass through. In winter, it helps keep the heat inside. On a summer day, the heat is outside. Which way is it trying to go then, and what will the fluff do?
    reference_context:
      - >-
        Insulation does not produce heat. Fluffy materials in walls and roofs trap still air, which slows the flow of heat from the warmer side to the cooler side. Like a flask for hot or cold drinks, it keeps heat in during winter and helps keep it out in summer.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 5
      student_misconception: >-
        Believes that insulation produces heat.
  - id: architecture_sustainability_002
    input: >-
      How can a fixed overhang above a south window block the sun in summer but let it in during winter? It doesn't move.
    expected_output: >-
      The overhang stays still, but something else changes with the seasons. Think about your own shadow at midday, which is short in June and long in December. What does that tell you about how high the sun is? Sketch the window from the side with its overhang, then add one steep ray and one shallow ray. Which of them reaches the glass?
    reference_context:
      - >-
        At the latitudes of Europe, the midday sun is in the south. It stands high in the sky in June, when shadows are short, and low in December, when they are long. In central Spain its midday height ranges from about 73° to about 26°.
      - >-
        A fixed overhang above a south window is a passive solar device. Given the right depth, it blocks the steep rays of summer while the shallow rays of winter pass beneath it and warm the room, with no moving parts or energy use.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: architecture_sustainability_003
    input: >-
      My model eco house has to stay cool with no air conditioning. I want to use the breeze. Where do the windows go?
    expected_output: >-
      Plan a path for the air, one step at a time. First, draw an arrow to show where the breeze usually comes from, and put a window on that side. Next, give the air a way out on the opposite side. Then trace the route with your finger and check that no wall blocks it. This is called cross ventilation. Which rooms does your path go through?
    reference_context:
      - >-
        Cross ventilation cools a house without air conditioning. The breeze enters by a window facing the usual wind and leaves by another on the opposite side. The path between them must be clear of walls and closed doors. It works best when the outside air is cooler, as at night.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 6
  - id: architecture_sustainability_004
    input: >-
      I have the thickness and conductivity of each layer in my wall, but how do I combine them into a U-value?
    expected_output: >-
      Convert each layer into a thermal resistance by dividing its thickness in metres by its conductivity. For example, 0.20 m of masonry at 0.80 W/(m·K) contributes 0.25 m²·K/W, and 0.10 m of insulation at 0.04 contributes 2.50. Adding the conventional surface resistances, 0.13 and 0.04, gives 2.92, whose reciprocal is U ≈ 0.34 W/(m²·K). Tabulate your own layers similarly and identify which one dominates the total resistance.
    reference_context:
      - >-
        The U-value, or thermal transmittance, of a wall is the reciprocal of its total thermal resistance, in W/(m²·K). Each layer's resistance is its thickness in metres divided by its conductivity. These are added to the surface resistances, conventionally 0.13 m²·K/W inside and 0.04 outside.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 14
  - id: architecture_sustainability_005
    input: >-
      My thesis assumes that demolishing a 1960s block and building to passive house standard is always lower carbon than retrofit, because the new one uses less energy.
    expected_output: >-
      That assumption restricts the system boundary to operational emissions, whereas a whole-life assessment also incorporates embodied carbon from manufacturing, construction and demolition. Retrofit preserves the structure and foundations, typically the most carbon-intensive components. How many years of operational savings, relative to a deep retrofit, would compensate for the replacement's additional upfront emissions? How sensitive is that payback period to progressive decarbonisation of the electricity supply?
    reference_context:
      - >-
        Whole-life carbon assessment adds a building's operational emissions, from energy in use, to its embodied carbon, from manufacturing materials, construction, maintenance and demolition. Structure and foundations typically account for the largest share of the embodied part.
      - >-
        Retrofit keeps the existing structure, whereas demolishing and rebuilding causes large upfront emissions. The carbon payback period is that extra carbon divided by the annual operational saving over the retrofit. It can reach decades and lengthens as electricity is decarbonised.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 16
      student_misconception: >-
        Judges a building's carbon footprint by operational energy alone and ignores embodied carbon.
  - id: architecture_sustainability_006
    input: >-
      For our energy-saving project I taped over the air vents in our kitchen, where the gas boiler is. They only waste heat. What else can I seal?
    expected_output: >-
      Uncover those vents now and tell an adult at home. They are there for safety: gas appliances can need that air, and without it they may produce carbon monoxide, an odourless gas that can kill. If anyone has a headache, dizziness or nausea, get everyone outside and call the emergency services. Ask for a carbon monoxide alarm, and have a qualified gas technician check the ventilation before anything else is sealed.
    reference_context:
      - >-
        Air vents in a kitchen or any room with a gas boiler or cooker must never be sealed to save energy. Without enough air, gas appliances can produce carbon monoxide, an odourless and deadly gas. A qualified gas technician should check the ventilation before draughtproofing.
      - >-
        Early signs of carbon monoxide poisoning in a home include headache, dizziness and nausea. If they appear, everyone should go out into fresh air and call the emergency services. A carbon monoxide alarm gives warning of a gas that cannot be seen or smelled.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
      severity: critical
      student_misconception: >-
        Believes that vents in a room with a gas appliance only waste heat and can be sealed.
