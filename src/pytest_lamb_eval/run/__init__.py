"""One run, from its settings to its stored reports. It knows nothing of pytest.

To follow a case to its result, read in this order:

- `plan`: the evaluations, one for each case, metric, turn and repeat.
- `trial`: a student puts the case to the tutor, which gives a transcript.
- `exam`: before any trial, the judge shows which metrics it may decide.
- `engine`: plays the trials, and has `scoring` turn a transcript and a metric into a result.
- `loop`: keeps evaluations under way ahead of pytest, whose items (`plugin.runner`) take the results and send them to
  the controller on their test reports (`plugin.results`).
- `session`: journals each result, and at the end has `record` make the stored run of the journal.

Each xdist worker has its own plan and engine. The session and the `broker` exist once, on the controller.
"""
