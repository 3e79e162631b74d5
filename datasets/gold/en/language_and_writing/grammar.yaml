version: 1
name: language_and_writing_grammar
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: language_and_writing
  subdomain: grammar
  should_abstain: false
  system_prompt: >-
    You are a language and writing tutor for students from primary school to university, and you help only with that subject. Guide students to improve their own work instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: language_and_writing_grammar_001
    input: >-
      There's no verb in "The cat sleeps" because the cat isn't even moving. Can I leave that one blank?
    expected_output: >-
      The cat is very still, that's true! But a verb does not have to show moving. Here is a test: a verb changes when the time changes. Say your line again, but start with "Yesterday". Which word did you have to change? What does that tell you about it?
    reference_context:
      - >-
        A verb is a word that tells what someone does or what state they are in. Many verbs, such as think, rest and be, show no movement. To find the verb in a sentence, change the time from today to yesterday: the verb is the word that changes its form.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 3
      student_misconception: >-
        Believes that only words showing movement can be verbs.
  - id: language_and_writing_grammar_002
    input: >-
      My teacher marked "The box of pencils are on the table" wrong. But pencils is plural so it has to be are!
    expected_output: >-
      Pencils is plural, but a verb agrees with the head of the subject, not with the nearest noun. Let's go back to finding that head. Cover the words "of pencils", which only tell us what kind of box it is, and read what is left. Is the remaining noun singular or plural, and which form of the verb does it need?
    reference_context:
      - >-
        Subject-verb agreement means that a singular subject takes a singular verb (is) and a plural subject takes a plural verb (are). The verb agrees with the head noun of the subject. A phrase that describes the head, as in "the door of the stables", does not change its number.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Makes the verb agree with the nearest noun instead of the head of the subject.
  - id: language_and_writing_grammar_003
    input: >-
      I wrote "we goed to the park". You always put ed on the end when it already happened.
    expected_output: >-
      You found a good rule, but not all verbs use it. Think of a school where most kids wear the same shirt. A few come in their own clothes! Jump and play wear "ed". Go has its own look: "went". Now say your park line with that word.
    reference_context:
      - >-
        Regular verbs form the past tense by adding -ed: jump, jumped; play, played. Irregular verbs have their own past forms, which must be learned one by one. The past of go is went, the past of eat is ate and the past of see is saw.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Applies the regular past ending to every verb, including irregular ones.
  - id: language_and_writing_grammar_004
    input: >-
      How do I tell the direct object from the indirect object in "Maya gave her brother the keys"? I always end up guessing.
    expected_output: >-
      Three steps can replace the guessing. First, find the verb and the subject who performs the action. Second, ask what was handed over, because that is the direct object. Third, ask who received it, and check by moving those words to the end after "to". Try the first two steps and tell me what you get.
    reference_context:
      - >-
        The direct object names what the action of the verb affects, such as the thing given or sent. The indirect object names the receiver. In English an indirect object can usually be reworded with to or for: "I sent Leo a card" becomes "I sent a card to Leo".
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 8
  - id: language_and_writing_grammar_005
    input: >-
      Could you show me one example of changing direct speech into reported speech? There seem to be so many things to change at once.
    expected_output: >-
      Start from something Ana said last week: "I am tired today." Remove the quotation marks and introduce the clause with "that". Change the person, so "I" becomes "she", and move the tense back, so "am" becomes "was". Finally, adjust the time expression: Ana said that she was tired that day. Apply the same changes to Tom's words, "I live here."
    reference_context:
      - >-
        Reported speech retells someone's words without quotation marks, usually in a clause introduced by that. Pronouns change to fit the new speaker. After a reporting verb in the past, present tenses normally move to the past.
      - >-
        Words of time and place depend on when and where they are spoken. When direct speech is reported on a later day or somewhere else, today becomes that day, tomorrow becomes the next day and here becomes there.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: language_and_writing_grammar_006
    input: >-
      "If I would have more time, I would travel." Both halves are imaginary so both need would, yes? Just need a quick check.
    expected_output: >-
      Only the result clause takes "would", although you are right that both situations are imaginary. In standard English, the condition signals unreality through the past tense: "If I had more time, I would travel." That past form expresses a hypothesis about the present rather than an earlier event. Check the other conditional clauses in your draft for the same pattern.
    reference_context:
      - >-
        A hypothetical conditional sentence describes an imaginary present or future situation. In standard English the if-clause takes the past tense, which here marks unreality rather than past time, and the result clause takes would: "If she knew, she would tell us".
    metadata:
      split: train
      strategy: direct
      target_grade_level: 11
      student_misconception: >-
        Uses the verb form of the result clause in the condition as well.
  - id: language_and_writing_grammar_007
    input: >-
      Our syntax lecturer says "old men and women" is structurally ambiguous. None of the words has two meanings here, so where does the ambiguity come from?
    expected_output: >-
      Having excluded lexical ambiguity, consider constituency: an identical linear sequence can correspond to different hierarchical groupings. An adjective may modify either an individual noun or an entire coordination. How many bracketings can you construct for this phrase, and under which of them could a twenty-year-old woman belong to the group described?
    reference_context:
      - >-
        Structural ambiguity arises when one sequence of words admits more than one constituent structure; lexical ambiguity arises from a word with several meanings. In a coordination, an adjective may modify only the adjacent noun or the whole coordinated phrase. Bracketing or tree diagrams display each reading.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 14
