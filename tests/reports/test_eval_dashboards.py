"""Against the real eval-dashboards command line. EVAL_DASHBOARDS_DIR names a built checkout of it."""

import json
import os
import random
import subprocess
from pathlib import Path

import jsonschema
import pytest

from tests.support.reported import HOSTILE, METRIC

CHECKOUT = Path(os.environ.get("EVAL_DASHBOARDS_DIR", ""))
pytestmark = pytest.mark.skipif(not CHECKOUT.name, reason="EVAL_DASHBOARDS_DIR is not set")
GATES = {"min_pass_rate": "0.8", "max_new_failures": "2", "zero_critical": True, "max_errors": "99"}


def exit_code(root, *arguments):
    return subprocess.run(["node", CHECKOUT / "dist/cli/index.js", *arguments], cwd=root, check=False).returncode


def random_run(builder, rng):
    trouble = rng.choice([0.02, 0.1, 0.3])
    for number in range(rng.randint(6, 9)):
        about = {"severity": "critical" if number == 0 else "low", "language": "eu", "answer": HOSTILE}
        for metric in (METRIC, "rouge.local"):
            outcome = rng.choice([0.0, 0.0, "error", "skipped"]) if rng.random() < trouble else 1.0
            builder.add(f"case:{number}", outcome, metric=metric, **about)
    row = {"id": "t.py::a", "kind": "agent", "severity": "critical", "category": "tools", "agentVersion": "1"}
    return builder.add_row(
        row | {"passed": rng.random() > trouble, "toolCalls": ["search"], "turns": 2, "reason": None}
    )


def test_it_accepts_our_artifact(build, tmp_path):
    builder = random_run(build(output_formats="eval-report"), random.Random(0)).add("broken", "error")
    _, [artifact] = builder.publish(not_run=["b"])
    schema = json.loads((CHECKOUT / "schemas/eval-report-v1.schema.json").read_bytes())
    jsonschema.validate(json.loads(artifact.read_bytes()), schema, format_checker=jsonschema.FormatChecker())
    assert exit_code(tmp_path, "lint", "--strict") == 0
    assert exit_code(tmp_path, "report", "--reporter=html") == 0


def test_wherever_one_of_its_gates_fails_ours_does(build, tmp_path):
    rng, seen = random.Random(1), set()
    flags = {"output_formats": "eval-report", "baseline": "latest", **GATES}
    baseline, _ = random_run(build(**flags), rng).publish()
    for _ in range(40):
        run, _ = random_run(build(**flags), rng).publish(baseline)
        failed = {gate.name.partition("[")[0] for gate in run.gates if not gate.passed}
        has_gaps = not run.run.passed and any(metric.errors for metric in run.metrics.values())
        for flag in ("--min-pass-rate=0.8", "--max-new-failures=2", "--zero-critical"):
            code = exit_code(tmp_path, "check", flag, f"--baseline-run-id={baseline.run.id}")
            assert code == 0 or (code == 1 and (has_gaps or flag[2:].partition("=")[0] in failed))
            seen.add((flag, code))
        baseline = run
    assert len(seen) == 6
