version: 1
evaluation:
  target: control
  judges: none
