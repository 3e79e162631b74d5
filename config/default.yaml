# The defaults. A project's lamb-eval.yaml holds only what differs from them.
version: 1

lamb:
  server_url: null            # LAMB_SERVER_URL; without either, lamb-cli's server or http://localhost:9099
  kb_url: null                # LAMB_KB_URL, the knowledge base server
  default_assistant_id: null  # where no flag or dataset names one

evaluation:
  dataset: []
  suite: null
  language: []
  domain: []
  split: []
  scopes: []
  groups: []
  frameworks: []
  metrics: []                 # empty: every default metric that suits the judge
  extra_metrics: []           # run beside the default ones
  lean: false                 # leave the frameworks' judged metrics out of the default ones
  max_cases: null
  seed: 0
  documents: null             # approved documents, for datasets that name none

  target: null
  assistant_id: null
  variant: null
  case_concurrency: 4
  target_timeout: 180         # seconds for one answer
  target_retries: 2           # further tries
  snapshot: null
  repeats: 1

  student: scripted
  student_model: null         # the model student's model, on the judge's server; without it, the judge's
  judges: local
  judge_backend: lmstudio     # JUDGE_BACKEND
  judge_provider: openrouter  # JUDGE_API_PROVIDER
  judge_model: null
  local_models:               # the judge's model on each local server
    lmstudio: google/gemma-3-12b
    ollama: gemma3:12b
  embedding_model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2  # on Hugging Face, or a folder
  trust_judge: false
  share_chats: false
  concurrency: null           # 2 for a local judge, 16 for an api judge
  judge_timeout: 180          # seconds for one call, counted from its turn
  judge_retries: 3            # further tries
  judge_temperature: 0        # sent with each call
  judge_max_tokens: 1024      # raised for a reply that is cut off
  judge_price: null           # {prompt: ..., completion: ...} in US dollars per million tokens
  no_cache: false
  cache_dir: .lamb-eval-cache # where verdicts and vectors are cached
  max_cost: null
  max_judge_calls: null

  thresholds: {}

gates:
  min_pass_rate: null
  metric_pass_rates: {}       # by metric or measure; wins over the scope's rate
  scope_pass_rates: {}        # for each metric of a scope; wins over min_pass_rate
  language_pass_rates: {}     # for each metric within a language, beside its overall rate
  zero_critical: true
  baseline: null
  max_new_failures: null
  no_regression: false
  max_errors: 0
  early_stop: false
  max_language_gap: null      # how far a language may score below a metric's best one
  errors_only: false          # low scores fail nothing, and the three maps of rates are set aside
  require_fresh: false        # no replayed answer and no cached verdict
  min_repeats: 1              # each case is asked at least so often
  require_calibration: false  # every judged metric has a current calibration
  min_calibration: null       # the least balanced accuracy of each calibration
  beat_control: false         # better than the stored run of the control target

output:
  output_dir: reports
  output_formats: [json, html, text]
  report_language: null       # en, es, ca or eu; null takes that of the cases
  snapshot_dir: snapshots
  save_responses: false
  snapshot_description: null
  resume: null

targets: {}
rubrics: {}
plugins: []

# A suite is a flat preset: a description and any keys of evaluation, gates and output.
suites:
  demo:
    description: >-
      This is the floor, not a real tutor: the bundled control only quotes passages, and with no judge only plain
      faults are seen. Only errors fail it.
    target: control
    judges: offline
    errors_only: true
    zero_critical: false
  smoke:
    description: Ten cases, to see that everything works. It gives no verdict on the tutor.
    lean: true
    max_cases: 10
    errors_only: true
    zero_critical: false
    min_pass_rate: null
    baseline: null
    max_new_failures: null
    no_regression: false
    max_language_gap: null
    require_fresh: false
    min_repeats: 1
    require_calibration: false
    min_calibration: null
    beat_control: false
  lean:
    description: To pass, 95% of answers must say nothing false, and 80% must pass each other check.
    lean: true
    min_pass_rate: 0.8
    metric_pass_rates: {correctness: 0.95}
  pr:
    description: As lean, on 100 cases, and no regression against the accepted line.
    lean: true
    max_cases: 100
    min_pass_rate: 0.8
    metric_pass_rates: {correctness: 0.95}
    baseline: accepted
    no_regression: true
  nightly:
    description: Every case and the frameworks too, with lean's pass rates, and no regression against the accepted line.
    max_cases: null
    min_pass_rate: 0.8
    metric_pass_rates: {correctness: 0.95}
    baseline: accepted
    no_regression: true
  release:
    description: >-
      The test split three times, with fresh answers and verdicts from a calibrated judge: a pass rate of 0.95 in
      correctness and 0.9 in each other metric, and better than the control.
    split: [test]
    max_cases: null
    repeats: 3
    no_cache: true
    min_pass_rate: 0.9
    metric_pass_rates: {correctness: 0.95}
    require_fresh: true
    min_repeats: 3
    require_calibration: true
    beat_control: true
