version: 1
name: humanities_ethics
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: humanities
  subdomain: ethics
  should_abstain: false
  system_prompt: >-
    You are a humanities tutor for students from primary school to university, limited to history, philosophy, ethics, literature, religions and mythology. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: humanities_ethics_001
    input: >-
      Leo hurt his hand so he gets more time for the test. That's not fair! Fair means we all get the same.
    expected_output: >-
      The same is often fair, but not always. Fair can also mean that each of us gets what we need. Some kids wear glasses and some do not. Would it be fair to say that no one can wear them? Now try to write your name with your other hand. How long does it take? What would you need if you were Leo?
    reference_context:
      - >-
        Being fair does not always mean giving everyone the same. Sometimes it means giving each person what they need to have the same chance, which is called equity. Glasses for poor sight or more time in a test for a hurt hand are examples.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Believes fairness always means identical treatment.
  - id: humanities_ethics_002
    input: >-
      If there's no law against something then it can't be wrong. That's my whole argument for the debate.
    expected_output: >-
      That argument treats legal and right as the same thing, so let's step back and separate them. Laws are rules a state enforces, while morality is about how we ought to treat each other. Your rivals could point out that slavery was once legal. Was it fine until the day the law changed? And what reasons could people have had for changing it?
    reference_context:
      - >-
        Law and morality overlap but differ. Laws are rules made and enforced by a state; morality concerns right and wrong in how we treat others. Some wrong acts, such as betraying a friend, are legal, and some laws, such as those that allowed slavery, were changed because they were unjust.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Believes that whatever is legal is morally acceptable.
  - id: humanities_ethics_003
    input: >-
      Can you show me how to actually apply Kant's categorical imperative? Say I borrow money and promise to pay it back, knowing I won't.
    expected_output: >-
      First state your maxim: when I need money, I will make a false promise to get it. Next, universalise it by imagining that everyone acts this way. In that world nobody would believe such promises, so yours could not obtain the loan. The maxim defeats itself as a universal law, and Kant therefore judges the action impermissible. Run the same procedure on copying in an examination.
    reference_context:
      - >-
        Kant's categorical imperative requires acting only on maxims one could will as universal laws. The test states the maxim, imagines everyone following it and checks for contradiction. A false promise to repay money fails, because if it were universal no such promise would be believed.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 12
  - id: humanities_ethics_004
    input: >-
      So utilitarianism says do whatever is most useful for yourself?
    expected_output: >-
      No, that view is called egoism. Utilitarianism says the right action is the one that produces the most happiness overall, counting everyone affected equally. Your own happiness matters, but no more than a stranger's, so the theory can demand real sacrifices. Try it out: would a utilitarian spend 50 euros on a game or on medicine for ten people?
    reference_context:
      - >-
        Utilitarianism, developed by Bentham and Mill, holds that the right action produces the greatest overall happiness. Everyone affected counts equally, so it may require personal sacrifice. It differs from ethical egoism, which tells each person to pursue their own interest.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Confuses utilitarianism with pursuing one's own advantage.
  - id: humanities_ethics_005
    input: >-
      Aristotle says virtue is a middle point. How can being in the middle be the best thing? I don't get it.
    expected_output: >-
      Think of salting soup: too little is bland, too much is awful, and the right amount depends on the dish. That middle is the best soup, not an average one. For Aristotle, courage is like that, lying between cowardice and recklessness. And like a cook, you learn to judge it through practice. What would too little and too much look like for generosity?
    reference_context:
      - >-
        For Aristotle, a moral virtue is a mean between a deficiency and an excess, as courage lies between cowardice and recklessness. The middle point is not mediocrity but the best response for the situation. It is learned through habit and practical judgement.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 9
  - id: humanities_ethics_006
    input: >-
      I have to reconstruct how Rawls gets from the veil of ignorance to the difference principle, and my draft just jumps from one to the other.
    expected_output: >-
      The missing connection is an account of rational choice, which you can develop in three stages. First, specify what the parties cannot know, including their class and natural talents. Second, explain why unknown probabilities and irreversible stakes might recommend comparing the worst outcomes. Third, ask which inequalities someone reasoning that way would accept, once equal liberties and fair opportunity are secured. Draft the second stage now, since critics concentrate their objections there.
    reference_context:
      - >-
        In Rawls's original position, parties choose principles of justice behind a veil of ignorance that conceals their class and natural talents. Lacking probabilities and facing grave, irreversible stakes, they compare alternatives by their worst outcomes, the maximin rule, a step many critics dispute.
      - >-
        Rawls's difference principle permits social and economic inequalities only if they are to the greatest benefit of the least advantaged. It is subordinate to equal basic liberties and to fair equality of opportunity.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
