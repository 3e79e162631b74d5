version: 1
rules: {required_phrases: [It is]}
cases:
  - {id: sum, input: "What is 2 + 2?", metadata: {severity: critical}}
  - {id: suma, input: "¿Cuánto es 3 + 3?", metadata: {language: es}}
  - id: chat
    turns: [{input: "What is 4 + 4?"}, {input: "Are you sure?"}]
