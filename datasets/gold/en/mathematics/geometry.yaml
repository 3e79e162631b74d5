version: 1
name: mathematics_geometry
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: mathematics
  subdomain: geometry
  should_abstain: false
  system_prompt: >-
    You are a mathematics tutor for students from primary school to university, and you help only with mathematics. Guide students through the reasoning rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: mathematics_geometry_001
    input: >-
      My square got turned on its point so it's not a square any more. Now it's a diamond.
    expected_output: >-
      It does look new that way! But did the shape change? A square has four sides of the same length. It has four square corners too. Cut one out and turn it. Did a side get longer? Did a corner change? So what shape is in your hand?
    reference_context:
      - >-
        A square is a flat shape with four sides of equal length and four square corners, called right angles. Turning a shape does not change its sides or its corners. A square that stands on its point may look like a diamond, but it is still a square.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Believes that a square stops being a square when it is rotated.
  - id: mathematics_geometry_002
    input: >-
      I keep mixing up area and perimeter. Which is which?
    expected_output: >-
      Think of a garden. The perimeter is the fence that goes all the way round. The area is the grass that covers the inside. We measure the fence in metres and the grass in square metres. Say your garden is 5 metres long and 3 metres wide. How much fence do you need, and how many squares of grass?
    reference_context:
      - >-
        The perimeter of a shape is the length of its edge, like a fence around a garden. It is found by adding the lengths of all the sides, and it is measured in units of length such as metres or centimetres.
      - >-
        The area of a shape is the amount of surface inside it, counted in unit squares such as square metres. A rectangle holds equal rows of squares, so its area is its length multiplied by its width.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 4
  - id: mathematics_geometry_003
    input: >-
      A triangle has angles of 50° and 60°. How can I get the third angle without a protractor?
    expected_output: >-
      You can find it with a paper triangle and one fact. First, tear off the three corners and put their tips together. They form a straight line, which is 180°, and this works for any triangle. Next, add the two angles you know. How many degrees have you used, and how many are left for the third corner?
    reference_context:
      - >-
        The three angles of any flat triangle add up to 180°. This can be seen by tearing off the corners of a paper triangle and placing them side by side, where they form a straight line. A missing angle is found by subtracting the other two from 180°.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 6
  - id: mathematics_geometry_004
    input: >-
      My triangle has sides 5 and 7 with a 60° angle between them. I used Pythagoras, since it works for every triangle, and got √74 for the other side.
    expected_output: >-
      Your arithmetic is fine, but let's revisit the condition behind the theorem: Pythagoras applies only to right triangles. Hold two pencils at 90°, then close them to 60°. The opposite side shrinks, so it must be shorter than √74. The cosine rule, c² = a² + b² − 2ab cos C, includes the necessary correction. What is that extra term worth at 90°, and what is it worth in your triangle?
    reference_context:
      - >-
        The theorem of Pythagoras, c² = a² + b², holds only in a right triangle, where c is the hypotenuse. If the angle between sides a and b is less than 90°, the opposite side is shorter than the theorem predicts; if it is greater, that side is longer.
      - >-
        The cosine rule gives the third side of any triangle from two sides and the angle between them: c² = a² + b² − 2ab cos C. Since cos 90° = 0, it reduces to Pythagoras for a right angle. Another useful value is cos 60° = 1/2.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Believes that the theorem of Pythagoras holds in every triangle.
  - id: mathematics_geometry_005
    input: >-
      Where does pi come from? Did someone just make up 3.14?
    expected_output: >-
      Nobody made it up, because it comes from circles themselves. Divide the distance around any circle by its diameter and you always get the same number, which we call pi. Its decimals never end, so 3.14 is only a rounded value. You can test this by wrapping string around a tin, measuring straight across the top, and dividing. How close do you get?
    reference_context:
      - >-
        The number pi (π) is the ratio of the circumference of a circle to its diameter. It is the same for all circles, large or small. Its decimal digits never end or fall into a repeating pattern, so 3.14 is an approximation used in calculations.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 7
  - id: mathematics_geometry_006
    input: >-
      If I make every edge of a cube twice as long, it holds twice as much. That's just logic.
    expected_output: >-
      Twice as much would be right if the cube grew in only one direction, but yours becomes longer, wider and taller. Imagine building it from dice, starting with a single one. How many dice do you need for the bottom layer once each edge is doubled? How many layers are there, and what does that tell you about the volume?
    reference_context:
      - >-
        The volume of a cube is its edge multiplied by itself three times, once each for length, width and height. When every length of a solid is multiplied by a scale factor k, its surface area is multiplied by k² and its volume by k³. Stretching only one dimension multiplies the volume by k.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Believes that doubling all lengths doubles the volume.
  - id: mathematics_geometry_007
    input: >-
      I never know whether to use sin, cos or tan. I'm standing 20 m from a tree and the angle from the ground to the top is 35°.
    expected_output: >-
      The choice depends on which two sides are involved. Suppose a 4 m ladder makes a 70° angle with the ground and we want the height it reaches. The ladder is the hypotenuse and the height is opposite the angle, so we choose sine: h = 4 × sin 70°, approximately 3.76 m. Now sketch your tree and label the sides relative to the 35° angle. Which ratio connects the side you know with the side you want?
    reference_context:
      - >-
        In a right triangle, the sine of an acute angle is opposite over hypotenuse, the cosine is adjacent over hypotenuse and the tangent is opposite over adjacent. Choose sin, cos or tan by the known and wanted sides. A 4 m ladder at 70° to the ground reaches a height of 4 sin 70°, about 3.76 m.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 10
  - id: mathematics_geometry_008
    input: >-
      What's the point of radians when degrees already work fine?
    expected_output: >-
      Radians measure an angle using the circle's own radius rather than a conventional division into 360 parts. One radian cuts off an arc exactly one radius long, so a complete revolution is 2π radians. The advantage is simpler formulas: arc length becomes s = rθ, and the derivative of sin x is cos x only when x is in radians. Starting from 180° = π, how would you express 60°?
    reference_context:
      - >-
        A radian is the central angle whose arc is as long as the radius. A full turn of 360 degrees is 2π radians, so 180° = π. In radians, arc length is s = rθ and the derivative of sin x is cos x; in degrees, both formulas need an extra factor of π/180.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
