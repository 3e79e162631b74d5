version: 1
name: mathematics_ratio_and_percentages
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: mathematics
  subdomain: ratio_and_percentages
  should_abstain: false
  system_prompt: >-
    You are a mathematics tutor for students from primary school to university, and you help only with mathematics. Guide students through the reasoning rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: mathematics_ratio_and_percentages_001
    input: >-
      A jacket goes up 20% and then it's 20% off in the sale. So it's back to the old price, yes?
    expected_output: >-
      It sounds as if the two changes should cancel, but a percentage is always a percentage of something. Suppose the jacket starts at 100 euros. What does it cost after the rise? Now look carefully at the discount: which price is that 20% taken from, and is it the same number of euros as the rise?
    reference_context:
      - >-
        In successive percentage changes, each percentage applies to the result of the previous change. A price that goes up 20% is multiplied by 1.2, and a 20% discount multiplies it by 0.8. Equal rises and falls do not cancel, because the fall is calculated on a larger amount.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Believes that a rise and a fall of the same percentage cancel out.
  - id: mathematics_ratio_and_percentages_002
    input: >-
      The recipe for 4 people uses 6 eggs. For 6 people that's 2 more people, so I put 2 more eggs, 8.
    expected_output: >-
      Adding 2 to both numbers would only work if each person ate one egg. Let's step back and find the share for a smaller group. If 4 people need 6 eggs, how many do 2 people need? A recipe grows by multiplying, so each pair must get that same amount. How many pairs are there in 6 people, and how many eggs does that make?
    reference_context:
      - >-
        Two quantities are in direct proportion when multiplying or dividing one by a number does the same to the other, as with people and eggs in a recipe. Adding the same number to both usually changes the ratio. A safe method is to find the amount for one person or a small group, then multiply.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Scales a proportion by adding the same amount to both quantities.
  - id: mathematics_ratio_and_percentages_003
    input: >-
      What does the % sign mean? My tablet says 25% battery.
    expected_output: >-
      That sign is read "per cent", and it means "out of 100". Picture your full battery cut into 100 tiny equal parts. Right now, 25 of them still have charge. Four lots of 25 make 100, so you have one quarter left. How full would it be at 50%?
    reference_context:
      - >-
        The % sign is read "per cent" and means "out of 100". A percentage tells how many of 100 equal parts of a whole are taken. So 100% is the whole, 50% is one half and 25% is one quarter, because 25 fits four times into 100.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 5
  - id: mathematics_ratio_and_percentages_004
    input: >-
      Share 45 euros between two sisters in the ratio 2:3. No idea where to start.
    expected_output: >-
      Here is a similar one: share 28 sweets in the ratio 3:4. First add the parts, 3 + 4 = 7. Then find the size of one part, 28 ÷ 7 = 4 sweets. One person gets 3 × 4 = 12 and the other gets 4 × 4 = 16, which add back up to 28. For the sisters, how many parts are there altogether, and how much is each part worth?
    reference_context:
      - >-
        To share an amount in a given ratio, add the terms of the ratio to find the number of parts, divide the amount by that number, and multiply by each term. Sharing 28 in the ratio 3:4 gives 7 parts of 4, so the shares are 12 and 16. The shares must add up to the total.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 7
  - id: mathematics_ratio_and_percentages_005
    input: >-
      3 painters take 12 hours to do a house, so 6 painters take 24 hours. I doubled both like we learned.
    expected_output: >-
      Doubling both works when two quantities grow together, so let's check whether these do. Imagine you are painting that house and three more people arrive to help at the same pace. Would you finish earlier or later? The total work stays the same. How many hours would one painter need alone, and what happens when six share those hours?
    reference_context:
      - >-
        In inverse proportion, doubling one quantity halves the other, so their product is constant. Workers and time are an example: if all painters work at the same pace, the number of painters multiplied by the hours gives the total work. In direct proportion, by contrast, both quantities double together.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Treats an inverse proportion as a direct one.
  - id: mathematics_ratio_and_percentages_006
    input: >-
      I put 1000 euros in an account at 5% compound interest a year. How do I work out what I have after 3 years, and how is it different from simple interest?
    expected_output: >-
      With compound interest, each year's interest joins the balance and earns interest itself, whereas simple interest is always calculated on the original deposit. Begin by writing a 5% increase as a single multiplier. Apply it to 1000, then to that result, and then once more. Finally, compare your total with three simple payments of 50 euros. Can you express the repeated multiplication as a power?
    reference_context:
      - >-
        Under compound interest, the interest is added to the balance at the end of each period and earns interest from then on. A deposit C at an annual rate r, written as a decimal, grows to C(1 + r)^n after n years. At 5%, the yearly multiplier is 1.05.
      - >-
        Simple interest is calculated only on the original deposit, so the same amount is earned every year and the balance grows linearly. A deposit of 1000 euros at 5% simple interest earns 50 euros a year, however long it has been in the account.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: mathematics_ratio_and_percentages_007
    input: >-
      The news said unemployment went from 10% to 12% and called it "two percentage points". Why don't they just say per cent?
    expected_output: >-
      The two expressions measure different things. Percentage points give the plain difference between two rates, here 12 − 10 = 2. A percentage change compares that difference with the starting value, and 2 out of 10 is a 20% increase. A rise of 2% would only have taken the rate to 10.2%. To practise, describe a change from 4% to 5% in both ways.
    reference_context:
      - >-
        The difference between two percentages is measured in percentage points, while the relative change divides that difference by the initial value. A rate moving from 10% to 12% rises by 2 percentage points, or by 20%. A relative rise of 2% would take it only to 10.2%.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
