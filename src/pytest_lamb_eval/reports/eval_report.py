"""The `eval-report/v1` artifact, which the eval-dashboards command line reads."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.analysis.latency import latency
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.lookup import Lookup

Row = dict[str, Any]


def eval_report(run: Run) -> Iterator[bytes]:
    info = run.run
    header = {"id": info.id, "generatedAt": info.started_at, "kind": info.suite, "commit": run.provenance.git_commit}
    yield b'{"schemaVersion":"eval-report/v1","run":%s,"rows":[' % to_json(_present(header | run.provenance.ci))
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for row in _rows(run):
        yield b"," + to_json(row) if verdicts else to_json(row)
        verdicts[row["suite"]].append(bool(row["passed"]))
    suites = [
        {"id": suite, "name": suite, "total": len(own), "passed": own.count(True), "failed": own.count(False)}
        for suite, own in verdicts.items()
    ]
    # A baseline is looked for only among runs of the same mode.
    metadata: Row = {"mode": f"{info.target.name} | {info.judge.name}", "verdict": info.verdict}
    metadata["reason"] = " ".join(verdict.statement(run))
    if took := latency(run.responses):
        metadata["latencyMs"] = {"median": took.median_ms, "p95": took.p95_ms}
    yield b'],"suites":%s,"metadata":%s}\n' % (to_json(suites), to_json(metadata))


def _rows(run: Run) -> Iterator[Row]:
    """The format knows only passing and failing rows, so an error, a skip or a bare score has none."""
    lookup = Lookup(run)
    yield from (_row(result, run, lookup) for result in run.results if result.status in ("passed", "failed"))
    info = run.run
    if not info.passed and (info.verdict == "undecided" or info.status == "incomplete" or wording.totals(run).errors):
        # Or an outage would pass on the rows that it left.
        row = {"id": "complete", "suite": "lamb-eval.run", "kind": "deterministic", "category": "incomplete"}
        yield row | {"passed": False, "severity": "critical", "reason": " ".join(verdict.statement(run))}


def _row(result: Result, run: Run, lookup: Lookup) -> Row:
    metric = run.metrics[result.metric]
    if metric.scope == ROWS_SCOPE and isinstance(own := result.details.get("row"), dict):
        return own
    turn, question, response, answer = lookup.exchange(result)
    scenario = f"{result.language}/{result.case_id}"
    judged = metric.group != "L" and result.judge is not None
    row = {
        "id": f"{scenario}/t{result.turn or 0}/r{result.repeat}",
        "suite": result.metric.replace(":", "_"),
        "passed": result.passed,
        "kind": "llm-judge" if judged else "deterministic",
        "severity": "none" if result.passed else result.severity,
        "category": metric.scope,
        "name": result.item or None,
        "datasetId": result.item.partition("::")[0] or None,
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
