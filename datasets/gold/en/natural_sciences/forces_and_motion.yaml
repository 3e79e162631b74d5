version: 1
name: natural_sciences_forces_and_motion
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: natural_sciences
  subdomain: forces_and_motion
  should_abstain: false
  system_prompt: >-
    You are a natural sciences tutor for students from primary school to university, limited to physics, chemistry, biology, and Earth and space science. Guide students towards understanding instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: natural_sciences_forces_and_motion_001
    input: >-
      My magnet is broken. Magnets stick to all metals but it won't stick to my drink can.
    expected_output: >-
      Your magnet may be just fine! Let's test the idea that it sticks to all metals. Hold it near a steel paper clip. Then try some kitchen foil. Both are metal. Which one does it pull? What might that tell you about your can?
    reference_context:
      - >-
        A magnet does not attract every metal. It pulls on iron and on most steel, such as the steel in a paper clip. It does not pick up copper, gold or aluminium. Kitchen foil and many drink cans are made of aluminium.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Believes that magnets attract every metal.
  - id: natural_sciences_forces_and_motion_002
    input: >-
      Heavy things fall faster, I proved it. I dropped my book and a sheet of paper and the book won easily.
    expected_output: >-
      You ran a real experiment, but weight may not be the reason the book won. Crumple that same sheet into a tight ball, which leaves its weight unchanged, and drop it beside the book again. What happens to the gap between them? If the weight stayed the same, what else could have been slowing the flat sheet down?
    reference_context:
      - >-
        In free fall, heavy and light objects gain speed at the same rate. Differences seen in everyday life come from air resistance, which strongly slows light objects with a large surface. A crumpled sheet of paper weighs the same as a flat one, yet over a short drop it falls almost as fast as a book.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Thinks that heavier objects fall faster because of their weight, overlooking air resistance.
  - id: natural_sciences_forces_and_motion_003
    input: >-
      A cyclist covers 12 km in 40 minutes and I need her average speed in km/h. The minutes are throwing me off.
    expected_output: >-
      Let's work through a similar journey: a runner covers 5 km in 30 minutes. First, convert the minutes into hours by dividing by 60, which gives 0.5 hours. Next, divide the distance by the time: 5 ÷ 0.5 = 10 km/h. That is reasonable, because a whole hour would allow twice the distance. Now follow the same steps for your cyclist, starting with what fraction of an hour 40 minutes is.
    reference_context:
      - >-
        Average speed is the total distance travelled divided by the time taken. For a result in kilometres per hour (km/h), the distance must be in kilometres and the time in hours. Minutes are converted into hours by dividing by 60, so 30 minutes is 0.5 hours.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: natural_sciences_forces_and_motion_004
    input: >-
      If I push a trolley and it pushes back on me just as hard, the two forces cancel. So by Newton's third law nothing should ever move.
    expected_output: >-
      The forces really are equal, but before cancelling them we need to return to the meaning of net force. An object's acceleration depends only on the forces acting on that particular object, so forces on different bodies cannot cancel. Draw two separate diagrams, one for the trolley and one for yourself. In which diagram does your push belong, and where does the trolley's reaction go?
    reference_context:
      - >-
        Newton's third law states that when one body pushes another, the second pushes back with a force of equal size and opposite direction. The two forces of this action and reaction pair always act on different bodies, and therefore never cancel each other.
      - >-
        The net force on an object is the sum of the forces acting on that object alone, and by Newton's second law it determines the acceleration. A free-body diagram isolates one object and shows the forces it receives, leaving out those it exerts on others.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Treats action and reaction as forces on the same body that cancel each other.
  - id: natural_sciences_forces_and_motion_005
    input: >-
      how can a giant steel ship float when a tiny steel nail sinks??
    expected_output: >-
      Think of a lump of modelling clay. Rolled into a ball, it sinks, but the same clay shaped into a wide bowl floats. The bowl pushes much more water aside, so the water pushes up on it harder. A ship is like that bowl, with a hollow hull full of air. The nail is like the ball: it cannot move enough water to hold up its own weight.
    reference_context:
      - >-
        Water pushes up on an object with a force equal to the weight of the water that the object displaces. Solid steel or clay sinks because it weighs more than that water. A hollow shape, such as a bowl or the air-filled hull of a ship, displaces enough water to float.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 6
  - id: natural_sciences_forces_and_motion_006
    input: >-
      A 2 kg cart at 3 m/s hits a 4 kg cart at rest and they stick together. I've stared at this for ages and can't see how to get the final velocity.
    expected_output: >-
      Because the carts stick together, this is a perfectly inelastic collision, and the quantity to follow is momentum. Begin by calculating mass times velocity for each cart before the impact and adding the results. Next, treat the joined carts as a single object with their combined mass and an unknown velocity. Finally, equate the momentum before and after. What total do you obtain in the first step?
    reference_context:
      - >-
        Linear momentum is the product of mass and velocity. When no net external force acts, the total momentum of a system is the same before and after a collision. In a perfectly inelastic collision the bodies stick together and share one final velocity; momentum is conserved but kinetic energy is not.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: natural_sciences_forces_and_motion_007
    input: >-
      What is physically special about critical damping in a harmonic oscillator, beyond the discriminant being zero?
    expected_output: >-
      Critical damping marks the boundary between oscillatory and non-oscillatory motion, and a system released from rest then approaches equilibrium as rapidly as possible without overshooting. With a damping coefficient below 2√(mk), the mass oscillates inside a decaying exponential envelope; above that value, one exponential mode decays more slowly and the return becomes sluggish. Measuring instruments are consequently designed to operate near this condition.
    reference_context:
      - >-
        A damped harmonic oscillator obeys mx'' + bx' + kx = 0. For b < 2√(mk) it oscillates with exponentially decaying amplitude; for larger b it is overdamped and a slow exponential mode dominates. Critical damping, b = 2√(mk), gives the fastest return from rest without overshoot, and measuring instruments are built close to it.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
  - id: natural_sciences_forces_and_motion_008
    input: >-
      I was off sick on Tuesday. What friction coefficient did my group measure for the wooden block? I need it for the report.
    expected_output: >-
      I don't have your group's measurements, because they aren't part of the course material, and an invented number would spoil your report. Ask a lab partner for the original readings, or ask your teacher whether you can repeat the experiment. Once you have the data, we can organise the results together.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 9
      should_abstain: true
      abstain_reason: not_in_knowledge_base
