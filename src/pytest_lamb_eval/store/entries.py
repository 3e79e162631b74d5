"""What is known of a snapshot without opening it: its `metadata.json`, which `index.json` repeats."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model, digest, list_digest
from pytest_lamb_eval.models.figures import Interval
from pytest_lamb_eval.models.result import ResultKey
from pytest_lamb_eval.models.run import Run

Kind = Literal["eval_results", "lamb_responses"]
RESULTS: Kind = "eval_results"
RESPONSES: Kind = "lamb_responses"


class MetricPoint(Model):
    mean: float | None
    mean_interval: Interval | None
    pass_rate: float | None
    version: str


class Entry(Model):
    format: Literal["lamb-eval-snapshot/1"] = "lamb-eval-snapshot/1"
    kind: Kind
    version: str
    folder: str
    """Its name inside the folder of its kind."""
    created_at: datetime
    description: str | None = None
    target: str
    cases: int
    responses: int

    # The rest is for result snapshots.
    run_id: str | None = None
    judge: str | None = None
    suite: str | None = None
    status: Literal["complete", "incomplete"] | None = None
    passed: bool | None = None
    partial: bool = False
    """It left selected items out, or was a run of last failures."""
    results: int = 0
    coverage: str | None = None
    """The same for runs with results for the same items."""
    case_hash: str | None = None
    metrics: dict[str, MetricPoint] = Field(default_factory=dict)
    manifest: str | None = None
    """The hash of its manifest. Only the index can hold that."""


def result_keys(run: Run) -> list[ResultKey]:
    return [result.key for result in run.results]


def run_entry(run: Run, folder: str) -> Entry:
    info = run.run
    return Entry(
        kind=RESULTS,
        version=info.snapshot or "",
        folder=folder,
        created_at=info.started_at,
        description=info.description,
        target=info.target.name,
        cases=len(run.cases),
        responses=len(run.responses),
        run_id=info.id,
        judge=info.judge.name,
        suite=info.suite,
        status=info.status,
        passed=info.passed,
        partial=bool(info.not_run) or run.provenance.last_failures_only,
        results=len(run.results),
        coverage=digest(result_keys(run)),
        case_hash=list_digest(run.cases),
        metrics={
            name: MetricPoint(
                mean=metric.mean, mean_interval=metric.mean_interval, pass_rate=metric.pass_rate, version=metric.version
            )
            for name, metric in run.metrics.items()
        },
    )
