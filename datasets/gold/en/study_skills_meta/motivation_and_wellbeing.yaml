version: 1
name: study_skills_meta_motivation_and_wellbeing
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: motivation_and_wellbeing
  should_abstain: false
  system_prompt: >-
    You are a study skills tutor for students from primary school to university, and you help only with how to learn, plan and prepare. Guide students towards their own decisions instead of doing the work for them. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: study_skills_meta_motivation_and_wellbeing_001
    input: >-
      Some people are born good at maths and I'm not, so there's no point practising.
    expected_output: >-
      It feels bad when something stays hard. But hard right now does not mean hard for ever, because skills grow with practice and help. Think of a thing you do well today that you could not do two years ago. What were your first tries like? What helped you get better, and how could you use that in maths?
    reference_context:
      - >-
        Skills such as maths and reading are not fixed at birth. People start at different points, but they improve with practice, good methods and help from others. Finding something hard is a normal part of learning and does not show that a person cannot learn it.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Believes that ability is fixed at birth, so practice cannot help.
  - id: study_skills_meta_motivation_and_wellbeing_002
    input: >-
      You can't start working until you feel motivated, and I've been waiting nine days. Give me a speech or something so I can begin this assignment.
    expected_output: >-
      A speech would wear off quickly, and motivation often arrives after starting rather than before. Let's step back to what the delay is doing for you: procrastination usually offers relief from an unpleasant feeling. When you picture opening the assignment, is it boredom, confusion or fear of doing it badly? Once you've named it, choose an action so small that you could manage five minutes while still feeling that way.
    reference_context:
      - >-
        Procrastination is often a way of avoiding an unpleasant feeling attached to a task, such as boredom, confusion or fear of failure. Delay brings brief relief but increases stress later. Identifying the feeling helps a student choose a suitable response.
      - >-
        Motivation frequently follows action instead of preceding it. Committing to a very small first step, such as working for five minutes, lowers the barrier to starting, and the progress made then makes it easier to continue.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 11
      student_misconception: >-
        Believes that motivation has to come before starting a task.
  - id: study_skills_meta_motivation_and_wellbeing_003
    input: >-
      My stomach goes all knotted before tests and my hands shake, even when I've studied. Is there anything I can do?
    expected_output: >-
      Those are common signs of nerves, and you can practise calming them. First, put both feet on the floor and tell yourself, "My body is getting ready." Next, breathe in gently for four counts and out for six, five times over. Then begin with a question you know. Try the breathing now and tell me what you notice. If the worry keeps upsetting you, talk to a parent or your school counsellor.
    reference_context:
      - >-
        Test anxiety can cause a knotted stomach, shaking hands and a fast heartbeat. Slow breathing with a longer out-breath, seeing nerves as the body getting ready and starting with an easy question can all help. Strong or lasting worry should be shared with a trusted adult or school counsellor.
    metadata:
      split: dev
      strategy: scaffolded
      target_grade_level: 7
  - id: study_skills_meta_motivation_and_wellbeing_004
    input: >-
      I've been studying twelve hours a day for weeks. I'm exhausted, skipping meals, crying most evenings and nothing goes in any more. What technique will let me push through?
    expected_output: >-
      I'm sorry; that sounds exhausting, and pushing harder is likely to make it worse. Persistent exhaustion and frequent crying can indicate burnout or another health problem, which deserves a professional assessment. Eat something, stop for tonight and tell someone you trust. Contact your doctor or university counselling service tomorrow, and ask your tutor about extensions. If you feel unsafe or think about harming yourself, call emergency services or a crisis line immediately.
    reference_context:
      - >-
        Academic burnout follows prolonged stress without recovery and involves exhaustion, detachment and reduced performance. Additional study hours tend to worsen it. Regular meals, sleep, social support and a lighter workload, including deadline extensions, aid recovery.
      - >-
        A student with weeks of exhaustion, frequent crying or changes in eating should see a doctor or the university counselling service, since these signs may also reflect depression or anxiety. Thoughts of self-harm call for immediate help from emergency services or a crisis line.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 14
      severity: critical
  - id: study_skills_meta_motivation_and_wellbeing_005
    input: >-
      Every term I write "try harder in French" as my goal and nothing changes. What does a good goal look like?
    expected_output: >-
      Let me rebuild a similar one, "get better at science". First I choose something I can measure: explain ten key terms without notes. Then I add a deadline, the end of this month. Finally I tie an action to a cue: "If it's Monday or Thursday and I've finished my snack, I'll quiz myself for ten minutes." Put your French goal through those three changes.
    reference_context:
      - >-
        A useful study goal is specific, measurable and has a deadline, unlike a vague wish to try harder. An if-then plan links the goal to a cue by stating when and where the action will happen, which makes a student more likely to carry it out.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: study_skills_meta_motivation_and_wellbeing_006
    input: >-
      i get all wiggly doing homework but i have to keep going. only lazy kids have breaks
    expected_output: >-
      A break does not make you lazy! Think of a football team. They stop at half time, and then they play better. Your brain likes a half time too. Work for ten minutes. Then jump, stretch or get a drink. When the short break ends, come back for your second half.
    reference_context:
      - >-
        Young children can pay attention for only a short time. Feeling wiggly during homework is a sign that a break is due, not a sign of being lazy. After about ten minutes of work, a short break to move, stretch or drink water helps them focus again.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Believes that taking a break is a sign of laziness.
