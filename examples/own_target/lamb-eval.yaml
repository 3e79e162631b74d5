version: 1
evaluation:
  target: glossary
  metrics: [rules]
