format: lamb-eval-responses/1
target:
  name: python:tutor:answer
responses:
- text: It is even.
  source: python:tutor:answer
  latency_ms: 3.5
  case_id: sum
  language: en
  asked: a2af08715513bd6ac0eacd49b1178755
- text: It is even.
  source: python:tutor:answer
  latency_ms: 56.5
  case_id: suma
  language: es
  asked: 64222311ccab062aea085b7db471099f
- text: It is even.
  source: python:tutor:answer
  latency_ms: 18.3
  case_id: chat
  language: en
  turn: 1
  asked: 93442c0ebc8233026264e6443876a6e2
- text: It is even.
  source: python:tutor:answer
  latency_ms: 14.9
  case_id: chat
  language: en
  turn: 2
  asked: 1ff2a94554131e647e863ba099478ed9
datasets:
  cases.yaml:
  - input: What is 2 + 2?
    metadata:
      severity: critical
    rules:
      required_phrases:
      - It is
    id: sum
  - input: ¿Cuánto es 3 + 3?
    metadata:
      language: es
    rules:
      required_phrases:
      - It is
    id: suma
  - rules:
      required_phrases:
      - It is
    id: chat
    turns:
    - input: What is 4 + 4?
      rules:
        required_phrases:
        - It is
    - input: Are you sure?
      rules:
        required_phrases:
        - It is
