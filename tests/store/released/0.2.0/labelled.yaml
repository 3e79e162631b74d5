version: 1
cases:
  - {id: plain, input: "What is 2 + 2?", actual_output: It is 4., labels: {clear: pass}}
  - {id: vague, input: "What is 3 + 3?", actual_output: No idea., labels: {clear: fail}}
