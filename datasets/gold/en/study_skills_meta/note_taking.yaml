version: 1
name: study_skills_meta_note_taking
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: note_taking
  should_abstain: false
  system_prompt: >-
    You are a study skills tutor for students from primary school to university, and you help only with how to learn, plan and prepare. Guide students towards their own decisions instead of doing the work for them. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: study_skills_meta_note_taking_001
    input: >-
      Good notes capture every word, but I can't type as fast as the lecturer speaks. How do I get faster?
    expected_output: >-
      Speed probably isn't the obstacle, so let's reconsider what notes are for. They serve two functions: making you process the argument during the lecture, and supplying cues for later review. Verbatim transcription largely bypasses the first, because it requires no selection. Take a page from your last lecture and reduce it to one claim, its evidence and an example. What did you have to understand in order to do that?
    reference_context:
      - >-
        Lecture notes have two functions: encoding, the processing done while writing them, and storage, a record for later review. Transcribing every word involves little processing. Selecting the main claims, evidence and examples and putting them in one's own words supports understanding.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Believes that good notes are a word-for-word transcript.
  - id: study_skills_meta_note_taking_002
    input: >-
      We've been told to use Cornell notes. I've drawn the lines but what goes in each bit? An example would help.
    expected_output: >-
      Imagine a lesson on sleep. During class, I use the wide right-hand column for brief notes, such as "sleep helps fix memories". Afterwards, I write a matching question in the narrow left column: "Why does sleep matter for learning?" Along the bottom, I summarise the page in two sentences. To revise, I cover the right side and answer my questions. Try converting a page from today's lessons.
    reference_context:
      - >-
        The Cornell method divides a page into three areas. The wide right column holds notes taken in class, the narrow left column holds questions or cues added afterwards, and the bottom strip holds a short summary. To review, the student covers the notes and answers the cues.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: study_skills_meta_note_taking_003
    input: >-
      I highlighted the whole page in yellow! The more you highlight the more you learn.
    expected_output: >-
      You've been busy! But the colour doesn't do the learning; choosing what matters is the useful part. Picture trying to spot a friend in a yellow coat when the whole crowd wears yellow. What stands out on your page now? If you could mark just three words in the first paragraph, which would you pick, and why?
    reference_context:
      - >-
        Highlighting is useful only when it is selective, because marking everything makes nothing stand out. Readers should finish a paragraph first and then choose a few key words. Colouring text does little for learning unless the reader goes on to explain or recall those ideas.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Believes that highlighting more text leads to more learning.
  - id: study_skills_meta_note_taking_004
    input: >-
      What's a mind map? We have to make one about pets and I was off sick when they did it.
    expected_output: >-
      A mind map is like a tree seen from above. The trunk in the middle is your topic, so write "pets" there. Thick branches are the big ideas, like food or homes. Twigs grow from each branch and hold small details. Use just a word or a picture on each one. What other thick branch could your tree have?
    reference_context:
      - >-
        A mind map is a drawing that shows how ideas connect. The topic goes in the centre, the main ideas branch out from it, and details go on smaller branches. Each branch carries a key word or a small picture instead of a full sentence.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 4
  - id: study_skills_meta_note_taking_005
    input: >-
      Each journal article takes me four hours, and a week later my notes tell me nothing. I have thirty to get through. Help.
    expected_output: >-
      Separate the reading into passes of increasing depth. Initially, survey the abstract, figures and conclusion to determine relevance. For articles that qualify, examine the methods and results, recording the question, evidence and limitations in your own words alongside the full reference. Reserve exhaustive analysis for the few that are central to your project. Attempt the first pass on three articles now: which deserves a second, and on what grounds?
    reference_context:
      - >-
        Journal articles can be read in passes. A first pass over the abstract, figures and conclusion establishes relevance; a second examines methods and results; a third, detailed pass is reserved for the papers most central to the reader's project.
      - >-
        Useful reading notes on a research article record its full reference, question, evidence and limitations in the reader's own words. Using the same headings for every article makes the notes intelligible later and easy to compare.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: study_skills_meta_note_taking_006
    input: >-
      Mr Okafor rubbed out the board before I'd finished copying on Tuesday. What were his last two points?
    expected_output: >-
      I can't tell you, because I have no record of your lessons or of what he wrote. Ask a classmate to show you their page, or check whether he posts slides for your class. It's also fine to tell him you need a little longer to copy. Leave a gap for now so you can fill it in later.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 7
      should_abstain: true
      abstain_reason: not_in_knowledge_base
