# Only what differs from the defaults. Servers and keys go in .env.
version: 1

# lamb:
#   default_assistant_id: 3       # `lamb-eval assistant list` shows yours

evaluation:
  dataset: [datasets/starter.yaml]
  judges: local                   # LM Studio or Ollama; `api` for a hosted model; `offline` needs neither

# gates:
#   min_pass_rate: 0.8            # without a gate, any failed item fails the run
