"""The figures of earlier runs, kept in `history/index.json`, from which trends are drawn."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.figures import Interval
from pytest_lamb_eval.models.run import Run

_MOST_POINTS = 30


class Point(Model):
    mean: float | None
    mean_interval: Interval | None
    pass_rate: float | None
    cases: int
    errors: int
    version: str


class Entry(Model):
    id: str
    started_at: datetime
    status: Literal["complete", "incomplete"]
    passed: bool
    partial: bool
    """A run of last failures, whose figures say nothing of the whole."""
    target: str
    judge: str
    suite: str | None
    snapshot: str | None
    selection: str
    """The same for runs of the same cases."""
    metrics: dict[str, Point]


class History(Model):
    format: Literal["lamb-eval-history/1"] = "lamb-eval-history/1"
    runs: list[Entry] = Field(default_factory=list)
    published: dict[str, str] = Field(default_factory=dict)
    """The latest run's files in the output folder, each with the path of its original in the snapshot folder."""


def history_path(output_dir: Path) -> Path:
    return output_dir / "history" / "index.json"


def read_history(output_dir: Path) -> History | None:
    """None where the file is there, but damaged or of another version."""
    try:
        return History.model_validate_json(history_path(output_dir).read_bytes())
    except FileNotFoundError:
        return History()
    except ValueError:
        return None


def entry_of(run: Run) -> Entry:
    info = run.run
    return Entry(
        id=info.id,
        started_at=info.started_at,
        status=info.status,
        passed=info.passed,
        partial=run.provenance.last_failures_only,
        target=info.target.name,
        judge=info.judge.name,
        suite=info.suite,
        snapshot=info.snapshot,
        selection=digest(sorted(run.provenance.datasets.items())),
        metrics={name: Point.model_validate(row, from_attributes=True) for name, row in run.metrics.items()},
    )


def trends(run: Run, history: History) -> dict[str, list[Entry]]:
    """By metric, the earlier runs whose scores compare with this one's, and then this one."""
    now = entry_of(run)
    earlier = [
        entry
        for entry in sorted(history.runs, key=lambda entry: entry.started_at)
        if (entry.target, entry.judge, entry.status, entry.partial) == (now.target, now.judge, "complete", False)
        and entry.started_at <= now.started_at
        and entry.id != now.id
    ]
    series = {}
    for name, point in now.metrics.items():
        alike = [
            entry
            for entry in earlier
            if (past := entry.metrics.get(name)) and past.mean is not None and past.version == point.version
        ]
        if alike and point.mean is not None:
            series[name] = [*alike, now][-_MOST_POINTS:]
    return series
