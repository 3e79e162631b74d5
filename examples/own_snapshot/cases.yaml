version: 1
cases:
  - id: numerator
    input: What is a numerator?
    rules: {required_phrases: [above the line]}
    reference_context: [The numerator is the number above the line of a fraction.]
