version: 1
plugins: [my_metrics]
evaluation:
  metrics: [ends_with_question]
