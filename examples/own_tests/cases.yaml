version: 1
defaults: {language: en, domain: mathematics}
cases:
  - id: prime
    input: What is a prime number?
    reference_context:
      - A prime number is a whole number greater than 1 whose only divisors are 1 and itself.
    rules: {required_phrases: [prime], max_words: 40}
  - id: area
    input: How do I find the area of a rectangle?
    reference_context:
      - The area of a rectangle is its length times its width.
    rules: {required_phrases: [length, width]}
