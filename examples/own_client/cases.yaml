version: 1
cases:
  - id: numerator
    input: What is a numerator?
    rules: {required_phrases: [above the line]}
