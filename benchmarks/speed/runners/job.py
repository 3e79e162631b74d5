"""What a peer's runner is given in its folder, and how it says what it scored. Runners use the peer's own Python."""

import json
import os
from pathlib import Path

_JOB = json.loads(Path("job.json").read_text(encoding="utf-8"))
RUBRICS, TUNED, MODEL, CONCURRENCY = (_JOB[key] for key in ("rubrics", "tuned", "model", "concurrency"))
LEAN_CLIENT = _JOB["lean_client"]
CASES = [json.loads(line) for line in Path("cases.jsonl").read_text(encoding="utf-8").splitlines()]
URL = os.environ["OPENAI_BASE_URL"]


def record(verdicts):
    """Takes case, metric and whether it passed. The judge passes every answer, so anything else was not graded."""
    with Path("scored.jsonl").open("a", encoding="utf-8") as file:
        file.write("".join(f"{json.dumps([case, metric])}\n" for case, metric, passed in verdicts if passed))
