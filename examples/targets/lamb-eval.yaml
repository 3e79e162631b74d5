version: 1

evaluation:
  dataset: [cases.yaml]
  judges: none
  scopes: [rules]

targets:
  course:
    url: ${COURSE_URL:-http://127.0.0.1:8765}/ask
    body:
      question: "{{prompt}}"
      earlier: "{{history}}"
    answer: reply.text
    context: reply.sources.*.passage
    timeout: 30
    auth_header: X-API-Key
    secret_env: COURSE_API_KEY

plugins: [own_target]
