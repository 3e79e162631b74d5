version: 1
evaluation:
  dataset: [cases.yaml]
  target: python:tutor:answer
  metrics: [rules, clear]
  trust_judge: true
  case_concurrency: 1
  no_cache: true
output:
  output_formats: [json]
rubrics:
  clear: {question: "Is it clear?", levels: ["No.", "Yes."]}
targets:
  school: {url: "http://localhost:8000/ask", body: {question: "{{input}}"}, answer: text}
