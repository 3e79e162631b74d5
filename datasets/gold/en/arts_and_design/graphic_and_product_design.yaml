version: 1
name: arts_and_design_graphic_and_product_design
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: arts_and_design
  subdomain: graphic_and_product_design
  should_abstain: false
  system_prompt: >-
    You are an arts and design tutor for students from primary school to university, limited to the visual arts, music, film, and graphic and product design. Guide students to look, listen and try things out instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: arts_and_design_graphic_and_product_design_001
    input: >-
      I made every word on my cake sale poster huge and bright so it ALL stands out. But people still ask me when it is.
    expected_output: >-
      Can a word stand out when all the words around it are just as big? Try a test. Show a friend your poster for three seconds, then hide it. What do they remember? Now pick the two things they most need to know. What could you do to the rest so that those two get seen first?
    reference_context:
      - >-
        Visual hierarchy is the order in which people notice the parts of a poster. A word stands out only when it differs from those around it in size, colour or space. Designers make the key facts large and the details smaller. If everything is big and bright, nothing is seen first.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Believes that making everything big and bright makes everything stand out.
  - id: arts_and_design_graphic_and_product_design_002
    input: >-
      My logo went all blocky when I enlarged it for a banner and the teacher said to use vectors. What's the difference?
    expected_output: >-
      Your current logo is a raster image, which is like a mosaic with a fixed number of tiles. Enlarge it and the tiles, or pixels, simply become more visible. A vector file is more like a set of drawing instructions, such as "make a circle here and fill it with red". The computer follows them afresh at any size, so the edges stay sharp. You'll need to redraw the shapes in a vector editor and save them as SVG.
    reference_context:
      - >-
        A raster image is a fixed grid of pixels and looks blocky when enlarged. A vector image stores shapes as mathematical instructions that are redrawn sharply at any size, which suits logos and banners. SVG is a common vector format; a raster logo must be redrawn or traced to become a vector.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
  - id: arts_and_design_graphic_and_product_design_003
    input: >-
      The printer wants my 148 × 210 mm flyer "with 3 mm bleed". I have no idea what size to make the document.
    expected_output: >-
      Bleed is additional background that extends beyond the trim line, preventing white slivers when the cutting is slightly inaccurate. Take a business card measuring 85 × 55 mm as an example. Because the allowance applies to both opposite edges, the width becomes 85 + 3 + 3 = 91 mm and the height 55 + 3 + 3 = 61 mm. The background fills that entire area, while text remains several millimetres inside the trim. Repeat the calculation with your flyer's dimensions.
    reference_context:
      - >-
        In print design, bleed is the part of the background that extends past the trim line, commonly by 3 mm on each of the four edges. It prevents white slivers when the cut is slightly off. Text and logos are kept within a safe area several millimetres inside the trim.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 11
  - id: arts_and_design_graphic_and_product_design_004
    input: >-
      I dimensioned my workstation entirely from 50th percentile data, because designing for the average user fits the most people. Why did the crit go so badly?
    expected_output: >-
      The median does not accommodate most people on a limiting dimension, so let us revisit what a percentile represents. Half of the population exceeds the 50th percentile, which means that knee clearance set at that value is insufficient for approximately half of your users. Now distinguish clearance dimensions from reach dimensions. Which extreme of the anthropometric distribution constrains each of them, and where would adjustability be preferable to any fixed measurement?
    reference_context:
      - >-
        In anthropometry, a percentile states the share of a population at or below a body measurement; half of all users exceed the 50th percentile. Ergonomic design sets clearances for large users, typically the 95th percentile, and reaches for small users, typically the 5th, with adjustability where no fixed dimension suits both.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 14
      student_misconception: >-
        Assumes that dimensions based on the average user accommodate most users.
  - id: arts_and_design_graphic_and_product_design_005
    input: >-
      I've sketched a phone stand and we're meant to make a prototype before using the nice wood. What do I actually do?
    expected_output: >-
      A prototype is a quick, cheap version that shows up problems early. Begin by listing what the stand must do, such as staying upright when you tap the screen. Then build it at full size from cardboard and tape. Next, let a classmate try it over a soft surface while you note what goes wrong. Change one thing and test again. Which three jobs are going on your list?
    reference_context:
      - >-
        A prototype is a quick, cheap model used to test a design before the final material is cut. The designer lists the product's requirements, builds a full-size version from something like cardboard, and watches a user try it. Changing one feature at a time and testing again is called iteration.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_graphic_and_product_design_006
    input: >-
      Kerning and tracking are two names for the same thing, yes? I reduced the tracking to close the gap in "AV" and now the rest of my headline is cramped.
    expected_output: >-
      They are different adjustments, which explains the cramped result. Tracking modifies the spacing uniformly across a selected range of characters, whereas kerning corrects the interval between one particular pair. The diagonals of A and V create an optical gap that requires a local correction. Restore the original tracking, position the cursor between those two letters, and reduce the kerning until the headline's rhythm appears consistent.
    reference_context:
      - >-
        In typography, kerning adjusts the space between one particular pair of letters, such as A and V, whose diagonal shapes leave an optical gap. Tracking changes the spacing uniformly across a range of text. Headlines often need manual kerning to achieve an even visual rhythm.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 13
      student_misconception: >-
        Treats kerning and tracking as the same adjustment.
  - id: arts_and_design_graphic_and_product_design_007
    input: >-
      What resin grade and wall thickness were specified for the first production run of Kartell's Componibili units? It's for my materials case study.
    expected_output: >-
      Those manufacturing specifications do not appear in the course material, so I cannot state them, and plausible estimates would be inappropriate in a documented case study. Contact the manufacturer's historical archive, or a design museum whose conservation department has examined an early example. If the information proves unavailable, measure an accessible unit and identify its production date and your method explicitly.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
