version: 1
cases:
  - id: halves
    input: Is 2/4 the same as 1/2?
    actual_output: Draw a bar and shade two of its four parts. How much of the bar is shaded?
