"""What is known of a snapshot without opening it: its `metadata.json`, which `index.json` repeats."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from pytest_lamb_eval.analysis import verdict as words
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.figures import Figures, Interval
from pytest_lamb_eval.models.finding import Finding
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.run import AnswerCounts, Checked, Identity, Run, Verdict

Kind = Literal["eval_results", "lamb_responses"]
RESULTS: Kind = "eval_results"
RESPONSES: Kind = "lamb_responses"
_MOST_ERRORS = 0.1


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
    assistant_name: str | None = None
    replayed: bool | None = None
    """It judged stored answers again, so it tells nothing of the tutor at its date. None in older snapshots."""
    variant: bool = False
    """It was only tried, so it is no tutor's last run."""
    judge: str | None = None
    suite: str | None = None
    status: Literal["complete", "incomplete"] | None = None
    passed: bool | None = None
    verdict: Verdict | None = None
    checked: Checked | None = None
    answers: AnswerCounts | None = None
    findings: list[Finding] = Field(default_factory=list)
    """Without their cases."""
    partial: bool = False
    """It left selected items out, or was a run of last failures."""
    replaces: list[str] = Field(default_factory=list)
    """The ids of the stopped runs that it carried on."""
    decided_early: bool = False
    results: int = 0
    coverage: str | None = None
    """The same for runs with results for the same items."""
    case_hash: str | None = None
    metrics: dict[str, MetricPoint] = Field(default_factory=dict)
    unreliable: list[str] = Field(default_factory=list)
    """The metrics with so many errors that their means say more of the fault than of the tutor."""
    manifest: str | None = None
    """The hash of its manifest. Only the index can hold that."""

    @model_validator(mode="after")
    def _with_a_verdict(self) -> Self:
        if self.verdict is None and self.passed is not None:
            self.verdict = words.from_older_run(self.passed, self.status)
        return self

    @property
    def was_cut_short(self) -> bool:
        return self.partial and self.status == "incomplete"

    def measured(self, metric: str) -> bool:
        return metric in self.metrics and self.metrics[metric].mean is not None and metric not in self.unreliable

    def remark(self) -> str:
        """What a list of runs says beside the verdict."""
        return words.remark(self.verdict, self.passed, self.checked, self.answers)


def standing(entries: Sequence[Entry]) -> list[Entry]:
    """Without the stopped runs that a later one carried on."""
    replaced = {run_id for entry in entries for run_id in entry.replaces}
    return [entry for entry in entries if entry.run_id not in replaced]


def result_keys(run: Run) -> list[ResultKey]:
    return [result.key for result in run.results]


def about_target(target: Identity) -> dict[str, Any]:
    return {
        "assistant_name": target.details.get("assistant_name"),
        "replayed": "replayed_from" in target.details,
        "variant": target.variant is not None,
    }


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
        **about_target(info.target),
        judge=info.judge.name,
        suite=info.suite,
        status=info.status,
        passed=info.passed,
        verdict=info.verdict,
        checked=info.checked,
        answers=run.answers,
        findings=[finding.model_copy(update={"cases": []}) for finding in run.findings],
        partial=bool(info.not_run) or run.provenance.last_failures_only,
        replaces=run.provenance.replaces,
        decided_early=info.early_stop is not None,
        results=len(run.results),
        coverage=digest(result_keys(run)),
        case_hash=digest(run.cases),
        metrics={
            name: MetricPoint(
                mean=metric.mean, mean_interval=metric.mean_interval, pass_rate=metric.pass_rate, version=metric.version
            )
            for name, metric in run.metrics.items()
        },
        unreliable=[name for name, metric in run.metrics.items() if _has_many_errors(metric)],
    )


def _has_many_errors(figures: Figures) -> bool:
    return figures.errors > _MOST_ERRORS * (figures.passed + figures.failed + figures.info + figures.errors)
