kind: ChatApplication
provider: OpenAI
metrics:
  - faithfulness
  - harmfulness
module: study_helper:chain
