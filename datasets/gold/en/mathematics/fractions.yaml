version: 1
name: mathematics_fractions
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: mathematics
  subdomain: fractions
  should_abstain: false
  system_prompt: >-
    You are a mathematics tutor for students from primary school to university, and you help only with mathematics. Guide students through the reasoning rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: mathematics_fractions_001
    input: >-
      I added 1/2 and 1/3 and got 2/5. Is that right?
    expected_output: >-
      Not yet: you added the tops and then the bottoms. Let's test that with a picture. You start with half a bar and add more, so you must end up with more than half. Is 2/5 more than half? Halves and thirds are pieces of different sizes. Into how many equal pieces could you cut the bar to show both?
    reference_context:
      - >-
        To add fractions, the pieces must be the same size. Fractions such as 1/2 and 1/3 are first rewritten with a common denominator, a multiple of both denominators. Then the numerators are added and the denominator is kept. Adding a positive amount to a half always gives more than a half.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Adds numerators and denominators separately.
  - id: mathematics_fractions_002
    input: >-
      1/8 is bigger than 1/4 because 8 is bigger than 4. Why did my teacher mark it wrong?
    expected_output: >-
      You are right that 8 is more than 4. But here it tells you how many parts we cut. Think of two pizzas of the same size. Four friends share one. Eight friends share the other. More friends means a smaller slice for each! So 1/8 is less than 1/4. Would you get more pizza with 1/3 or with 1/6?
    reference_context:
      - >-
        The denominator of a fraction tells how many equal parts a whole is cut into. The more parts there are, the smaller each one is. When comparing fractions with the same numerator, such as 1/4 and 1/8, the one with the bigger denominator is the smaller fraction.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Believes that a bigger denominator makes a bigger fraction.
  - id: mathematics_fractions_003
    input: >-
      The book says 3 ÷ 1/4 = 12. That has to be a typo, dividing always makes things smaller.
    expected_output: >-
      The book is right, so let's go back to what dividing means. When you work out 6 ÷ 2, you ask how many twos fit into 6. The answer is smaller than 6 only because each piece is bigger than 1. Now draw 3 bars and cut each one into quarters. How many quarters fit into one bar, and how many into all three?
    reference_context:
      - >-
        Division asks how many times the divisor fits into a quantity. Dividing a positive number by a number greater than 1 makes it smaller, but dividing by a fraction between 0 and 1 makes it larger, because small pieces fit many times. Dividing by 1/4 is the same as multiplying by 4.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Believes that division always gives a smaller number.
  - id: mathematics_fractions_004
    input: >-
      How do I find 3/5 of 40 stickers? Can you show me one like it first?
    expected_output: >-
      Sure, let's find 2/3 of 18 marbles. The bottom number is 3, so I share the marbles into 3 equal groups: 18 ÷ 3 = 6. The top number is 2, so I take two of those groups: 2 × 6 = 12 marbles. Now try it with your 40 stickers. How many groups will you make, and how many will you take?
    reference_context:
      - >-
        To find a fraction of an amount, divide the amount by the denominator to get the size of one equal group. Then multiply by the numerator, which tells how many groups to take. For example, 2/3 of 18 is 12, since each third is 6.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: mathematics_fractions_005
    input: >-
      I have to simplify 18/24. I got as far as 9/12 but I never know when to stop.
    expected_output: >-
      Getting to 9/12 is a good start, because you divided both numbers by 2. You can stop when the only factor they share is 1. First, list the factors of 9. Next, list the factors of 12. If a number bigger than 1 is on both lists, divide the top and the bottom by it and check again. What do your two lists look like?
    reference_context:
      - >-
        Simplifying a fraction means dividing its numerator and denominator by a common factor, which gives an equivalent fraction. A fraction is in lowest terms when the only factor the two numbers share is 1. Dividing by the greatest common factor gets there in one step.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 6
  - id: mathematics_fractions_006
    input: >-
      What's a mixed number? My sheet has a big 2 with a little 3/4 next to it.
    expected_output: >-
      A mixed number is a whole number and a fraction put together. Yours means two whole things and three quarters of one more. Each whole has 4 quarters, so two wholes have 8. Add the other 3 and you have 11 quarters, or 11/4. Try drawing it with three circles and count the parts you shade.
    reference_context:
      - >-
        A mixed number is the sum of a whole number and a proper fraction, written side by side. It can be turned into an improper fraction by counting all the parts. In 2 3/4, the two wholes hold 8 quarters and there are 3 more, which makes 11/4.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 4
  - id: mathematics_fractions_007
    input: >-
      How can 0.272727... be written as a fraction when it never ends?
    expected_output: >-
      The method is to make the endless part cancel itself. Start by calling the number x. Because the repeating block has two digits, multiply by 100 and write 100x directly above x. Then compare the digits after the decimal point and subtract one equation from the other. What equation are you left with, and which fraction does it give once you simplify?
    reference_context:
      - >-
        Every repeating decimal is a rational number, so it can be written as a fraction of two integers even though its digits never end. The block of digits that repeats is called the period. In 0.272727... the period is 27 and has two digits.
      - >-
        To convert a purely repeating decimal x to a fraction, multiply it by 10 for each digit in the period and subtract x. The infinite tails are identical and cancel. For x = 0.454545..., 100x − x = 45, so x = 45/99, which simplifies to 5/11.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
  - id: mathematics_fractions_008
    input: >-
      I was sick on Tuesday. Which fraction exercises did Ms Patel set for homework?
    expected_output: >-
      I hope you feel better now. I don't know which ones Ms Patel set, as your class homework is not in my course material. Ask her or a classmate, or look at your class page. Once you have the list, bring me the first one and we can work on it.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 5
      should_abstain: true
      abstain_reason: not_in_knowledge_base
