import json
import math
from datetime import date

import numpy as np
import pytest

from pytest_lamb_eval.models.rows import row_to_records
from pytest_lamb_eval.reports.eval_report import eval_report

ROW = {"id": "a", "passed": True}


def normalised(**fields):
    return row_to_records(ROW | fields, "test_it")[0].details["row"]


def test_a_row_as_users_write_it_is_put_into_the_format():
    written = ROW | {"severity": "critical", "reason": None, "judgeVerdict": "pass", "groundTruthVerdict": "fail"}
    written |= {"toolCalls": ["search", {"name": "add", "args": {"x": None}, "result": None}], "turns": 2}
    written |= {"output": {"día": None}, "score": math.nan, "axisScores": {"x": math.inf, "y": 1}, "metadata": {}}
    kept = repr(written)
    assert normalised(**written) == ROW | {
        "suite": "default",
        "severity": "none",
        "judgeVerdict": True,
        "groundTruthVerdict": False,
        "toolCalls": [{"name": "search"}, {"name": "add", "args": {"x": None}}],
        "output": '{"día": null}',
        "axisScores": {"y": 1},
        "metadata": {"turnCount": 2, "declaredSeverity": "critical"},
    }
    assert repr(written) == kept


def test_values_that_json_lacks_are_converted():
    row = normalised(id=7, passed=np.float32(1) > 0, score=np.float32(0.5), when=date(2024, 1, 5), output="\udc80")
    assert [row[key] for key in ("id", "passed", "score", "when", "output")] == ["7", True, 0.5, "2024-01-05", "?"]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"id": None}, "id"),
        ({"id": " "}, "id"),
        ({"passed": 1}, "passed"),
        ({"passed": "false"}, "passed"),
        ({"suite": "a:b"}, "suite"),
        ({"judgeVerdict": "maybe"}, "judgeVerdict"),
        ({"kind": "manual"}, "kind"),
        ({"severity": "blocker"}, "severity"),
        ({"score": "0.5"}, "score"),
        ({"durationMs": -1}, "durationMs"),
        ({"turns": [{"role": "tutor", "content": ""}]}, "turns.0.role"),
        ({"toolCalls": [""]}, "toolCalls.0.name"),
        ({"metadata": {"provenance": {"source": "custom", "by": "x"}}}, "metadata.provenance.by"),
        ({"metadata": "x", "turns": 2}, "metadata"),
    ],
)
def test_a_bad_row_names_the_test_and_the_field(fields, named):
    with pytest.raises(ValueError, match=f"test_it: .*`{named}`"):
        normalised(**fields)


def test_different_ids_stay_different_cases():
    ids = ["a::b", "a:b", ":a:b", "a\nb", "ab", "x" * 300, "x" * 301]
    assert len({row_to_records(ROW | {"id": name}, "test_it")[0].key for name in ids}) == len(ids)


def test_rows_join_the_figures_and_the_gates(build):
    builder = build(min_pass_rate="0.5").add_row(ROW | {"suite": "tone", "score": 0.8})
    run = builder.add_row({"id": "b", "suite": "tone", "passed": False, "score": 2, "severity": "critical"}).finish()
    assert (run.metrics["tone.rows"].mean, run.metrics["tone.rows"].pass_rate) == (0.4, 0.5)
    assert [gate.name for gate in run.gates if not gate.passed] == ["zero-critical"]
    assert [row["score"] for row in json.loads(b"".join(eval_report(run)))["rows"]] == [0.8, 2]


def test_the_artifact_has_only_verdicts_and_no_nulls(build):
    builder = build().add("a", 1.0, severity="critical").add("b", "error").add("c", "skipped")
    content = b"".join(eval_report(builder.add("d", 0.1, metric="rouge.local").finish()))
    artifact = json.loads(content)
    assert b"null" not in content
    assert [(row["id"], row["passed"], row["severity"], row.get("score")) for row in artifact["rows"]] == [
        ("en/a/t0/r0", True, "none", 1.0),
        ("complete", False, "critical", None),
    ]
    assert [(suite["total"], suite["passed"], suite["failed"]) for suite in artifact["suites"]] == [
        (1, 1, 0),
        (1, 0, 1),
    ]


def test_the_artifact_of_an_interrupted_run_has_a_failing_row(build):
    rows = json.loads(b"".join(eval_report(build().add("a", 1.0).finish(not_run=["b"]))))["rows"]
    assert [(row["passed"], row["severity"]) for row in rows] == [(True, "none"), (False, "critical")]
