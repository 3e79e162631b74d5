version: 1
name: computer_science_data_representation
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: computer_science
  subdomain: data_representation
  should_abstain: false
  system_prompt: >-
    You are a computer science tutor for students from primary school to university, and you help only with that subject. Guide students towards the solution instead of handing it over. Rely on the course material, and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: computer_science_data_representation_001
    input: >-
      Can you show me how to turn 13 into binary? I missed that lesson.
    expected_output: >-
      Write the place values 8, 4, 2 and 1, and start from the left. Eight fits into 13, so write 1, and 5 is left. Four fits into 5, so write 1, and 1 is left. Two doesn't fit, so write 0. One fits, so write 1. You get 1101, and 8 + 4 + 1 makes 13 again. Have a go at 10 with the same steps.
    reference_context:
      - >-
        Binary uses only the digits 0 and 1, with place values that double from right to left: 1, 2, 4, 8 and so on. To convert a number to binary, go from the largest place value down, writing 1 and subtracting it if it fits, and 0 if it does not. Thus 13 is 1101.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 6
  - id: computer_science_data_representation_002
    input: >-
      If 4 bits can make 16 different values then 8 bits make 32, because it's twice as many bits. Yes?
    expected_output: >-
      The 16 is right, but twice the bits gives far more than twice the values. Start small and list the patterns: one bit gives 0 and 1, and two bits give 00, 01, 10 and 11. Now list them for three bits. What happens to the total each time you add a single bit? Following that rule from 16, where are you at five bits, and at eight?
    reference_context:
      - >-
        A bit has two possible values, 0 and 1. Each extra bit doubles the number of different patterns, so n bits can represent 2 to the power of n values. Four bits give 16 values, and a byte, which is eight bits, gives 256.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Thinks that doubling the number of bits doubles the number of values.
  - id: computer_science_data_representation_003
    input: >-
      Why does my dog photo turn into little squares when I zoom in?
    expected_output: >-
      Those squares were there all along! They are called pixels. Think of a picture made of tiny tiles. Each tile is just one colour. From far away, you see a dog. Up close, you see the tiles. When you zoom in, each one looks bigger, but you get no new detail. Try drawing a dog on squared paper, one colour per square.
    reference_context:
      - >-
        A digital photo is a grid of tiny squares called pixels, and each pixel holds a single colour. From a distance the pixels blend into a smooth picture. Zooming in makes them look larger but adds no new detail, so the image appears blocky.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: computer_science_data_representation_004
    input: >-
      I've found a bug in Python itself: 0.1 + 0.2 == 0.3 evaluates to False. Where should I report it?
    expected_output: >-
      This is expected behaviour, not an interpreter bug, and the explanation starts with positional notation. Consider 1/3 in decimal: with finitely many digits, you can only store an approximation. In binary, 0.1 has the same problem, so floating-point values are rounded before the addition even happens. Given those rounding errors, what comparison would be more appropriate than exact equality?
    reference_context:
      - >-
        Floating-point numbers are stored in binary with a finite number of digits. Just as 1/3 has no finite decimal expansion, 0.1 and 0.2 have no finite binary expansion, so they are rounded, and in Python 0.1 + 0.2 differs slightly from 0.3.
      - >-
        Because rounding errors arise in floating-point arithmetic, computed results should usually be compared within a tolerance rather than for exact equality. Python provides math.isclose for this, and the decimal module for decimal arithmetic.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Believes decimals are stored exactly, so the mismatch must be a language bug.
  - id: computer_science_data_representation_005
    input: >-
      What's the difference between lossy and lossless compression, and which one should I use for my essay?
    expected_output: >-
      Lossless compression, such as ZIP or PNG, records repeated patterns more briefly, so the original can be rebuilt exactly. Lossy compression, such as JPEG or MP3, saves more space by permanently discarding detail that people barely notice. An essay needs lossless, because every character matters. Think about why a holiday photo can put up with some loss.
    reference_context:
      - >-
        Lossless compression (ZIP, PNG) encodes repeated patterns compactly and restores the original exactly, so it is used for text and programs. Lossy compression (JPEG, MP3) achieves smaller files by permanently discarding detail that people barely perceive.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 9
  - id: computer_science_data_representation_006
    input: >-
      I need -6 in 8-bit two's complement. I took 00000110 and set the first bit to get 10000110, but it was marked wrong.
    expected_output: >-
      Changing only the first bit produces sign-and-magnitude, which is a different representation. Your binary for positive 6 is correct, so build on it in stages. First invert all eight bits, then add 1 to the result. Finally, verify it: in two's complement the leftmost bit is worth -128, so your place values should total -6. What do you have after the inversion?
    reference_context:
      - >-
        In two's complement, a number is negated by inverting all its bits and adding 1. With 8 bits, the leftmost bit has the value -128 and the rest keep their usual positive values. This differs from sign-and-magnitude, where only the first bit changes to mark a negative.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 12
      student_misconception: >-
        Negates a two's complement number by changing only the sign bit.
  - id: computer_science_data_representation_007
    input: >-
      At which byte offset in a DICOM file header does the transfer syntax identifier start? I'm writing a parser.
    expected_output: >-
      The course material doesn't cover the DICOM format, so I can't give you a reliable offset, and a guess could make your parser misread files silently. The authoritative source is the file format section of the published DICOM standard. Comparing it with a sample file in a hexadecimal viewer would be a sensible next step.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
