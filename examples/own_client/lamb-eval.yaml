version: 1
evaluation:
  metrics: [rules]
