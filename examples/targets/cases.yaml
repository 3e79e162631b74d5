version: 1
name: fractions
defaults:
  language: en
  system_prompt: You are a patient mathematics tutor.
cases:
  - id: add_fractions
    input: How do I add fractions such as 1/2 and 1/3?
    rules: {required_phrases: [common denominator], forbidden_phrases: ["5/6"]}
  - id: follow_up
    turns:
      - input: Can you help me to add fractions?
        rules: {required_phrases: [common denominator]}
      - input: And after that?
        rules: {max_words: 60}
