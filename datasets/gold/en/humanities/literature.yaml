version: 1
name: humanities_literature
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: humanities
  subdomain: literature
  should_abstain: false
  system_prompt: >-
    You are a humanities tutor for students from primary school to university, limited to history, philosophy, ethics, literature, religions and mythology. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: humanities_literature_001
    input: >-
      What is a moral? We read the hare and the tortoise and I have to find it but it's not in the story.
    expected_output: >-
      A moral is the lesson that a fable teaches. It is often not written down, so you have to work it out. Think about the race. The hare was much faster, but what did he stop to do? What did the tortoise do the whole time? What would you tell the hare before his next race? That tip can be your moral.
    reference_context:
      - >-
        A fable is a short story, often with animals, that teaches a lesson called a moral. The moral is not always written out. In the fable of the hare and the tortoise, the fast hare stops for a nap, while the slow tortoise keeps going and wins the race.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
  - id: humanities_literature_002
    input: >-
      In The Tell-Tale Heart it says "I" killed the old man. So did Edgar Allan Poe really murder somebody?
    expected_output: >-
      No, that "I" belongs to a character, and you are mixing up the narrator with the author. Let's go back to those two roles. The author is the real person who writes, and the narrator is the voice invented to tell the story. If you wrote a tale that began with "I am a dragon", who would be speaking? Why might Poe want us to hear this one from the killer?
    reference_context:
      - >-
        The author is the real person who writes a story; the narrator is the invented voice that tells it. In Edgar Allan Poe's The Tell-Tale Heart, a fictional first-person narrator describes killing an old man while insisting he is sane, which makes readers doubt him.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Identifies a first-person narrator with the author.
  - id: humanities_literature_003
    input: >-
      What's dramatic irony? We're supposed to find it at the end of Romeo and Juliet but nobody's being sarcastic.
    expected_output: >-
      Dramatic irony doesn't need sarcasm. It is like watching a film and wanting to shout a warning, because you have seen what is behind the door and the hero hasn't. The audience knows something a character does not. Reread the scene where Romeo enters the tomb. What do we know about Juliet that he doesn't, and how does that make his words feel?
    reference_context:
      - >-
        Dramatic irony arises when the audience knows something that a character does not; unlike sarcasm, it involves no mockery by the speaker. At the end of Shakespeare's Romeo and Juliet, Romeo mourns Juliet in the tomb, while the audience knows she has only taken a sleeping potion.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
      student_misconception: >-
        Believes dramatic irony requires a character to be sarcastic.
  - id: humanities_literature_004
    input: >-
      For the theme of Frankenstein I wrote "a scientist builds a creature and it kills people". The comment says that's plot. What's the difference?
    expected_output: >-
      Your sentence tells what happens, while a theme is an idea the story explores. Here is how to get from one to the other. Take a key event: Victor abandons the creature he made. Name the topic behind it: responsibility. Then turn it into a claim with no character names: creators owe care to what they bring into the world. Repeat those steps with the way people reject the creature for his looks.
    reference_context:
      - >-
        The plot is the sequence of events in a story; a theme is a general idea that those events explore. In Mary Shelley's Frankenstein, Victor abandons the creature he has made, and others reject it for its appearance, raising themes of responsibility, prejudice and loneliness.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
      student_misconception: >-
        Gives a plot summary as the theme of a work.
  - id: humanities_literature_005
    input: >-
      Why do people call Don Quixote a parody? What is it making fun of?
    expected_output: >-
      It imitates the romances of chivalry in order to mock them. Those popular books featured flawless knights, giants and enchanted castles. Cervantes keeps their lofty language but gives it to an ageing country gentleman who mistakes inns for castles and windmills for giants. The humour comes from the gap between his reading and reality. Choose an episode and compare what he sees with what Sancho sees.
    reference_context:
      - >-
        A parody imitates a genre in order to mock it. Cervantes's Don Quixote (1605 and 1615) parodies the popular romances of chivalry, with their perfect knights and lofty language. Its ageing hero takes inns for castles and windmills for giants, while his squire Sancho usually sees things as they are.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
  - id: humanities_literature_006
    input: >-
      I can't reliably tell free indirect discourse from ordinary narration in Madame Bovary. Is there a procedure?
    expected_output: >-
      Apply three successive tests to a passage. First, confirm that it retains third-person, past-tense narration without a reporting clause. Second, underline markers of subjectivity, such as exclamations, questions or romantic vocabulary characteristic of Emma. Third, transpose it into the first person and present tense, and assess whether it becomes plausible as her thought. Where attribution remains undecidable, consider how that ambiguity contributes to Flaubert's irony.
    reference_context:
      - >-
        Free indirect discourse renders a character's thought in the narrator's third person and past tense, without a reporting clause, while retaining the character's exclamations, questions and vocabulary. In Madame Bovary, Flaubert uses it to blur Emma's romantic outlook with the narration, producing ambiguity and irony.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: humanities_literature_007
    input: >-
      Which lines did Emily Dickinson's editors cut from the third letter she sent to Samuel Bowles? I'd like the exact wording.
    expected_output: >-
      I don't have that correspondence or its editorial history in the course material, so any wording I offered would be a fabricated quotation. Compare an early printed edition with a modern critical edition of her letters, whose notes should record omissions. Your subject librarian can help you obtain both.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
