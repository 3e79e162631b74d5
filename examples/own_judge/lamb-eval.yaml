version: 1
evaluation:
  metrics: [tutor_tone]
