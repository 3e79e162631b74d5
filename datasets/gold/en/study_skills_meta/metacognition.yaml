version: 1
name: study_skills_meta_metacognition
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: metacognition
  should_abstain: false
  system_prompt: >-
    You are a study skills tutor for students from primary school to university, and you help only with how to learn, plan and prepare. Guide students towards their own decisions instead of doing the work for them. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: study_skills_meta_metacognition_001
    input: >-
      When I watch the solution videos every step makes sense, so I definitely know how to do it. No need to try the exercises, right?
    expected_output: >-
      Following someone else's steps is a good start, but it can feel like mastery when the hardest decisions were made for you. In the video, who chooses what to do next, and who will choose in the exam? Think of a five-minute experiment, using the pause button and a blank page, that would show whether you can do it alone. What result would convince you?
    reference_context:
      - >-
        The illusion of competence is the feeling of knowing how to do something after watching a clear solution. Following steps is easier than choosing them. Learners can check their understanding by pausing to predict the next step, or by solving a similar exercise unaided.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 9
      student_misconception: >-
        Equates following a worked solution with being able to produce one.
  - id: study_skills_meta_metacognition_002
    input: >-
      When I get one wrong I rub it out and copy the right answer, so then it's fixed. But I keep getting the same kind wrong.
    expected_output: >-
      Copying fixes the page, but it doesn't fix what led to the mistake. Let's go back one step, to before you rub anything out. Keep a wrong answer and find the first place where it went off track. Did you misread, make a slip, or not know how? Once you know which, try that question again with the answer covered.
    reference_context:
      - >-
        Learning from mistakes means finding their cause, not just copying the right answer. An error may come from misreading the question, a careless slip or not knowing the method. After finding the first wrong step, the learner should redo the question without looking.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 5
      student_misconception: >-
        Believes that copying the correct answer is enough to learn from a mistake.
  - id: study_skills_meta_metacognition_003
    input: >-
      My teacher says "what don't you get?" and I just say all of it. I don't know what to tell her.
    expected_output: >-
      It can be hard to find the stuck bit, so let's hunt for it. First, put your finger at the start of the task. Move along and tick each part you get. Stop at the first part that feels foggy. Then tell her, "I get this, but I am stuck here." Try it on your page now. Where does your finger stop?
    reference_context:
      - >-
        Asking for help works best when the learner can show where they are stuck. Going through a task one part at a time reveals the first part that is not understood. A useful question tells the teacher what is already clear and where the trouble starts.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 3
  - id: study_skills_meta_metacognition_004
    input: >-
      My predictions of my own results are all over the place. Is there a concrete way to measure how well calibrated I am?
    expected_output: >-
      Record a confidence estimate for every practice answer before checking it. Suppose you assign 90% confidence to twenty answers and twelve prove correct. Your accuracy is 12/20, or 60%, indicating overconfidence of 30 percentage points in that category. Repeating the calculation by topic identifies where subjective certainty is least reliable. Collect a comparable sample from your next session, and prioritise the errors you made confidently.
    reference_context:
      - >-
        Calibration is the agreement between a learner's confidence and actual performance. It is measured by recording confidence before feedback and comparing it with the percentage correct. Confidence above accuracy indicates overconfidence, which leads students to stop studying a topic prematurely.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 15
  - id: study_skills_meta_metacognition_005
    input: >-
      I get loads of comments on my marked work, but I look at the grade and shove it in a folder. What am I supposed to do with feedback?
    expected_output: >-
      Convert it into actions for your next assignment. Gather your last three pieces, read the comments together and identify one or two that recur. Rewrite each as an instruction you can verify, so that "underdeveloped" becomes "add an example after every claim". Practise by revising one paragraph, and ask your teacher about any comment you cannot translate into an action.
    reference_context:
      - >-
        Feedback improves learning only when the student acts on it. Comparing comments across several marked assignments reveals recurring weaknesses. Each can be turned into a specific, checkable action, practised on a short section and applied to the next task; unclear comments should be queried.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: study_skills_meta_metacognition_006
    input: >-
      Our form tutor keeps going on about metacognition. What is it, in normal words?
    expected_output: >-
      It means noticing and steering your own learning, a bit like a map app on a journey. The app plans a route, keeps checking where you are and finds a new way if you go wrong. You can do the same: plan how to tackle a task, check whether it's making sense, and look back at what worked. Which of those three do you tend to skip?
    reference_context:
      - >-
        Metacognition is awareness and control of one's own thinking and learning. It involves planning how to approach a task, monitoring understanding while working, changing strategy when necessary and evaluating afterwards what worked.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 7
