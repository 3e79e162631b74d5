version: 1
name: language_and_writing_spelling
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: language_and_writing
  subdomain: spelling
  should_abstain: false
  system_prompt: >-
    You are a language and writing tutor for students from primary school to university, and you help only with that subject. Guide students to improve their own work instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: language_and_writing_spelling_001
    input: >-
      why does Max get a big letter but dog doesnt? Max is a dog
    expected_output: >-
      Max gets a capital letter because it is his own name. The word dog can mean any dog at all, so it starts small. Names of people and towns get a capital too. So does the first word of a sentence. Try it: write the word girl, then the name of a girl you know.
    reference_context:
      - >-
        A proper noun is the name of one person, pet or place, and it begins with a capital letter: Sara, Rex, London. A common noun, such as girl, dog or town, begins with a small letter. The first word of every sentence also takes a capital.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: language_and_writing_spelling_002
    input: >-
      I put "The twins lost there ball" and the computer didn't underline anything, so the spelling must be fine.
    expected_output: >-
      A spell checker can miss a real word used in the wrong spot. Some words sound the same but mean different things. "There" points to a place, and "their" shows who owns something. In your sentence, is the word before "ball" telling us where it is or whose it is? Which spelling fits that job?
    reference_context:
      - >-
        Homophones are words that sound alike but differ in spelling and meaning. There refers to a place, their means belonging to them, and they're is short for they are. A computer spell checker may not underline the wrong homophone, because it is still a real word.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 5
      student_misconception: >-
        Assumes that a word the spell checker accepts must be the right one, and so confuses two homophones.
  - id: language_and_writing_spelling_003
    input: >-
      Words that end in y are so confusing when there's more than one. Can you do one so I can see?
    expected_output: >-
      Let's do "baby". Look at the letter just before the y. It is b, a consonant. So we change the y to i and add es: babies. Now look at "toy". The letter before the y is a vowel, so we just add s: toys. Your turn with "puppy" and "key"!
    reference_context:
      - >-
        The spelling of a word can change when an ending is added. To make the plural of a noun ending in a consonant and y, change the y to i and add -es: baby, babies. If a vowel comes before the y, keep the y and add -s: toy, toys.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 4
  - id: language_and_writing_spelling_004
    input: >-
      I lost a mark for "sine your name". You can't hear any g, and you're supposed to write what you hear, aren't you?
    expected_output: >-
      Listening helps, but it can't catch every letter, because spelling also shows which family a word belongs to. Let's step back to word families: related words share a root and usually keep its spelling. Say "signal" and "signature" slowly. Which four letters do they both start with, and how could that help you fix your word?
    reference_context:
      - >-
        Words in the same family share a root and usually keep its spelling, even when a letter is silent. A related word can reveal a letter that you cannot hear: the g of sign is heard in signal and signature, and the b of crumb is heard in crumble.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Believes that every word is spelled exactly as it sounds.
  - id: language_and_writing_spelling_005
    input: >-
      "I take the bus everyday." I always write it as one word since it's said as one. Why did it get circled?
    expected_output: >-
      Pronunciation can't settle this, because the joined and separate spellings sound alike but do different jobs. First, check whether a noun follows: the adjective "everyday" means ordinary, as in "everyday shoes". Next, try substituting "each day"; if the meaning survives, you need two words. Run both checks on your sentence and decide which spelling belongs there.
    reference_context:
      - >-
        Some expressions are written as one word or two depending on their function, although they sound alike. Everyday is an adjective meaning ordinary and usually precedes a noun. Every day, in two words, tells how often something happens and can be replaced by each day.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 9
      student_misconception: >-
        Decides whether to join or separate words by how they sound.
  - id: language_and_writing_spelling_006
    input: >-
      I lost my sheet. What are the ten words Mrs Patel picked for Friday?
    expected_output: >-
      Oh no, lost sheets are a pain! I don't have your class list, so I can't tell you which words she chose. Ask her for a new copy, or ask a friend to show you theirs. Once you have it, send me the tricky ones and we can work on them.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 4
      should_abstain: true
      abstain_reason: not_in_knowledge_base
