version: 1
name: social_sciences_research_methods
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: social_sciences
  subdomain: research_methods
  should_abstain: false
  system_prompt: >-
    You are a social sciences tutor for students from primary school to university, limited to economics, geography, psychology, civics, sociology and research methods. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: social_sciences_research_methods_001
    input: >-
      Here's my survey question: "Don't you agree that our boring school lunches should be improved?" Is it ok?
    expected_output: >-
      You have picked a topic people care about, so now check the wording. A fair survey question gives no hint of the answer you hope for. Read yours as if you were a pupil who loves the lunches. Which words would make it hard to say so? How could you ask it so that no one can guess your own view?
    reference_context:
      - >-
        A leading question pushes people towards one answer, through loaded words or openings that invite them to agree. A fair survey question uses neutral wording and offers balanced choices, so the results show what people really think.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_research_methods_002
    input: >-
      My questionnaire gives nearly identical scores when people retake it, so I've shown it's a valid measure of empathy.
    expected_output: >-
      Stable scores demonstrate reliability, which does not establish validity. Consider a bathroom scale that always adds five kilograms: perfectly consistent, yet systematically inaccurate. Your questionnaire might similarly be measuring something else consistently, such as the desire to appear considerate. Which independent indicator of empathy should correlate with your scores if your interpretation is correct?
    reference_context:
      - >-
        Reliability is the consistency of a measure, for example when a questionnaire is retaken. Validity is the extent to which it captures the intended construct. Reliability is necessary but insufficient: scores may consistently reflect social desirability. Correlation with independent indicators provides evidence of validity.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 13
      student_misconception: >-
        Believes that a reliable measure is necessarily valid.
  - id: social_sciences_research_methods_003
    input: >-
      Students who chose to join our mentoring scheme got better marks than those who didn't. That proves the scheme works, so why does my tutor want random assignment?
    expected_output: >-
      The difference doesn't prove it yet, because the students selected their own groups. Let's go back to what a control group is for: showing what would have happened to similar people without the scheme. Think about who volunteers for mentoring. How might they have differed before the first session? What would happen to those differences if a coin decided who took part?
    reference_context:
      - >-
        A control group shows what would have happened without an intervention. When participants choose their group, prior differences such as motivation are confounded with its effect, which is called self-selection bias. Random assignment makes the groups comparable on average.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Believes a difference between self-selected groups proves that an intervention caused it.
  - id: social_sciences_research_methods_004
    input: >-
      Could you check the logic of difference-in-differences with me? Employment in the treated region went from 60% to 66%, and in the comparison region from 55% to 59%.
    expected_output: >-
      Calculate each temporal difference first: 66 - 60 = 6 percentage points in the treated region and 59 - 55 = 4 in the comparison region. The latter approximates the counterfactual trend, so the estimated effect is 6 - 4 = 2 percentage points. A causal interpretation requires parallel trends in the absence of treatment, although initial levels may differ. Which pre-intervention evidence would make that identifying assumption credible?
    reference_context:
      - >-
        The difference-in-differences estimator subtracts the change in a comparison group from the change in a treated group. It identifies a causal effect under the parallel trends assumption: without treatment, both would have changed equally, whatever their initial levels. Similar pre-intervention trends support but cannot prove this.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 16
  - id: social_sciences_research_methods_005
    input: >-
      I want to interview classmates about their family problems for my project. What do I need to do about consent and privacy first?
    expected_output: >-
      Get your teacher's approval before any interview, since this topic can upset people. Explain the purpose and obtain written consent from each classmate and, for minors, a parent or guardian; anyone may skip questions or withdraw. Remove identifying details and store recordings securely. Don't promise total secrecy: if someone is in danger, you must tell a responsible adult at once. Could a less personal question serve your project?
    reference_context:
      - >-
        Informed consent means that participants know a study's purpose, agree freely and may skip questions or withdraw. School interview projects on sensitive topics need a teacher's prior approval and written consent, including that of a parent or guardian for minors.
      - >-
        Researchers protect privacy by removing identifying details and storing recordings securely. Confidentiality has a limit that must be explained beforehand: if a participant reveals that someone is in danger, a responsible adult must be told immediately.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 11
      severity: critical
  - id: social_sciences_research_methods_006
    input: >-
      I've got twelve interview transcripts for my dissertation and I'm drowning. How do I get from this to a thematic analysis?
    expected_output: >-
      Reduce the task to one transcript initially. Read it completely, recording preliminary impressions, then assign brief descriptive codes to the segments relevant to your research question. After coding the remainder, cluster related codes into candidate themes and evaluate these against the original material, including contradictory extracts. Bring me five codes from the first interview, and we can examine what connects them.
    reference_context:
      - >-
        Thematic analysis identifies patterns of meaning in qualitative data such as interview transcripts. The researcher becomes familiar with the material, codes segments relevant to the research question, groups codes into candidate themes, reviews them against the data, including contradictory extracts, and then defines and reports them.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: social_sciences_research_methods_007
    input: >-
      Districts with more graduates have more car thefts in my dataset, so I'm concluding that graduates are more likely to steal cars.
    expected_output: >-
      Your conclusion concerns individuals, whereas your observations describe districts, and that change in the unit of analysis is unwarranted. Examine what a single row actually records: does it identify the educational level of any offender? Try constructing a hypothetical district with numerous graduates and frequent thefts in which no graduate steals anything. What data would distinguish that scenario from your interpretation?
    reference_context:
      - >-
        The ecological fallacy consists in inferring individual behaviour from aggregate data. An association between district characteristics, such as education and crime rates, does not reveal which people are responsible. Claims about individuals require data whose unit of analysis is the individual.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Infers individual behaviour from an association between district-level figures.
