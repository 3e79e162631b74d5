"""The `eval-report/v1` artifact, which the eval-dashboards command line reads."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.lookup import Lookup

Row = dict[str, Any]


def eval_report(run: Run) -> Iterator[bytes]:
    info = run.run
    header = {"id": info.id, "generatedAt": info.started_at, "kind": info.suite, "commit": run.provenance.git_commit}
    yield b'{"schemaVersion":"eval-report/v1","run":%s,"rows":[' % to_json(_present(header))
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for row in _rows(run):
        yield b"," + to_json(row) if verdicts else to_json(row)
        verdicts[row["suite"]].append(bool(row["passed"]))
    suites = [
        {"id": suite, "name": suite, "total": len(own), "passed": own.count(True), "failed": own.count(False)}
        for suite, own in verdicts.items()
    ]
    # A baseline is looked for only among runs of the same mode.
    metadata = {"mode": f"{info.target.name} | {info.judge.name}", "verdict": wording.verdict(run)}
    yield b'],"suites":%s,"metadata":%s}\n' % (to_json(suites), to_json(metadata))


def _rows(run: Run) -> Iterator[Row]:
    lookup = Lookup(run)
    yield from (_row(result, run, lookup) for result in run.results if _has_verdict(result, run))
    if run.run.status == "incomplete":
        # Or an interrupted run would pass on the rows that it reached.
        row = {"id": "complete", "suite": "lamb-eval.run", "kind": "deterministic", "category": "incomplete"}
        yield row | {"passed": False, "severity": "critical", "reason": wording.verdict_reason(run)}


def _has_verdict(result: Result, run: Run) -> bool:
    """The format knows only passing and failing rows, so anything else would move its pass rate."""
    if result.status == "error":
        # An error that the run allowed, in a metric that has no pass rate, counts in none of ours either.
        allowed = any(gate.name == "max-errors" and gate.passed for gate in run.gates)
        return run.metrics[result.metric].threshold is not None or not allowed
    return result.status in ("passed", "failed")


def _row(result: Result, run: Run, lookup: Lookup) -> Row:
    metric = run.metrics[result.metric]
    if metric.scope == ROWS_SCOPE and isinstance(own := result.details.get("row"), dict):
        return own
    turn, question, response, answer = lookup.exchange(result)
    scenario = f"{result.language}/{result.case_id}"
    judged = metric.group != "L" and result.judge is not None and result.status != "error"
    row = {
        "id": f"{scenario}/t{result.turn or 0}/r{result.repeat}",
        "suite": result.metric.replace(":", "_"),
        "passed": result.passed,
        "kind": "llm-judge" if judged else "deterministic",
        "severity": "none" if result.passed else result.severity,
        "category": "error" if result.status == "error" else metric.scope,
        "name": result.item or None,
        "scenarioId": scenario,
        "rubricId": f"{result.metric}@{metric.version}",
        "score": result.score,
        "reason": result.reason or None,
        "input": question,
        "output": answer,
        "expected": turn.expected_output,
        "durationMs": response and response.latency_ms,
        "axisScores": result.sub_scores or None,
        "metadata": _present({"language": result.language, "threshold": result.threshold}),
    }
    if judged:
        reasoning = result.reason or wording.score_text(result)
        row |= {"judgeModel": result.judge, "judgeVerdict": result.passed, "judgeReasoning": reasoning}
    return _present(row)


def _present(values: Row) -> Row:
    return {key: value for key, value in values.items() if value is not None}
