version: 1
name: language_and_writing_reading_comprehension
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: language_and_writing
  subdomain: reading_comprehension
  should_abstain: false
  system_prompt: >-
    You are a language and writing tutor for students from primary school to university, and you help only with that subject. Guide students to improve their own work instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: language_and_writing_reading_comprehension_001
    input: >-
      It says "Ben came in dripping and shook his umbrella." The question asks what the weather is but it doesn't say, so there's no answer.
    expected_output: >-
      There can be an answer even when the words don't spell it out. Good readers hunt for clues and add what they know. You have two clues here: Ben is dripping, and he has an umbrella. When do you take one of those with you? What might have made him so wet?
    reference_context:
      - >-
        An inference is an idea that a reader works out when the text does not say it. To infer the answer to a question, join clues from the text with what you already know. If a girl puts on gloves and a scarf, we can infer that the weather is cold.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Believes that a question has no answer unless the text states it word for word.
  - id: language_and_writing_reading_comprehension_002
    input: >-
      The main idea is always the first sentence, so I copied "Have you ever seen a bee?" and got it wrong. The rest was about how bees help plants.
    expected_output: >-
      The first sentence is sometimes just a hook, so its place can't tell you the main idea. Let's go back to two simpler questions. What is the topic, in one word? And what do most of the sentences say about that topic? Join your two answers in one sentence, then check that the details in the text support it.
    reference_context:
      - >-
        The topic is what a text is about, and the main idea is the most important thing it says about that topic. The main idea may come first, last or not be stated at all. An opening sentence is often a hook to catch attention. Most details in the text support the main idea.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Believes that the main idea is always the first sentence.
  - id: language_and_writing_reading_comprehension_003
    input: >-
      Fact or opinion: "The pool opens at nine and it's the best place in town." I can't decide!!
    expected_output: >-
      It's hard to decide because there are two claims in there. First, split the sentence at "and". Next, ask of each half: could I check this by looking it up? Last, hunt for a judging word, the kind people could argue about. Start with the half about nine o'clock and tell me what you think.
    reference_context:
      - >-
        A statement of fact can be checked against evidence, such as a timetable or a measurement. An opinion gives a person's judgement and often uses words like best, boring or beautiful. One sentence can contain both a fact and an opinion.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 5
  - id: language_and_writing_reading_comprehension_004
    input: >-
      What do I do when I hit a word I don't know and there's no dictionary?
    expected_output: >-
      Use the words around it. Here is how I do it with "Kim was famished, so she ate three bowls of soup." I don't know "famished", so I read on. Three bowls is a lot! I guess it means very hungry. I swap my guess in, and the sentence still makes sense. Try those steps on the next hard word you meet.
    reference_context:
      - >-
        Context clues are the words around an unknown word that hint at its meaning. Without a dictionary, a reader can read on, make a guess and test it by putting it in the sentence. For example, eating a great deal is a clue that famished means very hungry.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_reading_comprehension_005
    input: >-
      My summary of the chapter came out nearly as long as the chapter. Everything seems important when I'm reading it.
    expected_output: >-
      Imagine editing the highlights of a football match: you keep the goals and the red card, and drop the passes that changed nothing. A summary does that for a chapter, keeping the key events in order and in your own words. Test each sentence by asking whether the ending would still make sense without it. Which three moments are your chapter's goals?
    reference_context:
      - >-
        A summary is a much shorter version of a text, written in the reader's own words. It keeps the main ideas or key events in a logical order and leaves out examples, repetition and minor details. An event is essential if what follows cannot be understood without it.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 8
  - id: language_and_writing_reading_comprehension_006
    input: >-
      For a text commentary: what does it mean that the headline "Mayor finally stops wasting money" contains a presupposition?
    expected_output: >-
      A presupposition is information that a sentence treats as already accepted. Here, "stops" takes for granted that the mayor was previously wasting money, although no evidence is offered. You can confirm this through negation: "has not stopped wasting money" preserves the same assumption. In your commentary, explain how this positions the reader, and consider what attitude "finally" contributes.
    reference_context:
      - >-
        A presupposition is an assumption that an utterance presents as already accepted. Verbs such as stop, continue and regret trigger presuppositions, which characteristically survive when the sentence is negated. Headlines can use them to convey a contested claim without arguing for it.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
