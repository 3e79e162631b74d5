"""The figures of earlier runs, kept in `history/index.json`, from which trends are drawn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.settings.schema import OutputSettings
from pytest_lamb_eval.store.entries import RESULTS, Entry, run_entry
from pytest_lamb_eval.store.shelf import Shelf

_MOST_POINTS = 30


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
    except OSError:
        return History()
    except ValueError:
        return None


def past_runs(output: OutputSettings) -> list[Entry]:
    """Oldest first. The history outlives deleted snapshots, and the snapshots restore a deleted history."""
    listed = (read_history(output.output_dir) or History()).runs
    runs = {entry.run_id: entry for entry in [*listed, *Shelf(output.snapshot_dir).entries(RESULTS)]}
    return sorted(runs.values(), key=lambda entry: entry.created_at)


def trends(run: Run, past: Sequence[Entry]) -> dict[str, list[Entry]]:
    """By metric, the earlier runs whose scores compare with this one's, and then this one."""
    if not past or run.run.not_run or run.provenance.last_failures_only:
        return {}
    return trends_up_to(run_entry(run, ""), past)


def trends_up_to(now: Entry, past: Sequence[Entry]) -> dict[str, list[Entry]]:
    earlier = [
        entry
        for entry in past
        if (entry.target, entry.judge, entry.partial) == (now.target, now.judge, False)
        and entry.created_at <= now.created_at
        and entry.run_id != now.run_id
    ]
    series = {}
    for name, point in now.metrics.items():
        alike = [
            entry
            for entry in earlier
            if (then := entry.metrics.get(name)) and then.mean is not None and then.version == point.version
        ]
        if alike and point.mean is not None:
            series[name] = [*alike, now][-_MOST_POINTS:]
    return series
