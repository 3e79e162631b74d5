"""The figures of earlier runs, kept in `history/index.json`, from which trends are drawn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.inputs.settings.schema import OutputSettings
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.store.entries import RESULTS, Entry, standing
from pytest_lamb_eval.store.files import read_index
from pytest_lamb_eval.store.snapshots import Snapshots

_MOST_POINTS = 30
Trends = dict[str, list[Entry]]
"""By metric, the runs up to one whose scores compare with its own. A run that did not measure it is left out."""


class History(Model):
    format: Literal["lamb-eval-history/1"] = "lamb-eval-history/1"
    runs: list[Entry] = Field(default_factory=list)
    published: dict[str, str] = Field(default_factory=dict)
    """The latest run's files in the output folder, each with the path of its original in the snapshot folder."""


def history_file(output_dir: Path) -> Path:
    return output_dir / "history" / "index.json"


def past_runs(output: OutputSettings) -> list[Entry]:
    """Oldest first. The history outlives deleted snapshots, and the snapshots restore a deleted history."""
    history = read_index(history_file(output.output_dir), History) or History()
    runs = {entry.run_id: entry for entry in [*history.runs, *Snapshots(output.snapshot_dir).entries(RESULTS)]}
    return sorted(runs.values(), key=lambda entry: entry.created_at)


def trends(now: Entry, past: Sequence[Entry]) -> Trends:
    """For a report. A run of some of the items has none, and nor has one that judged earlier answers again."""
    return {} if now.partial or now.replayed else trends_up_to(now, past)


def earlier_runs(now: Entry, past: Sequence[Entry]) -> list[Entry]:
    """The whole runs that asked the same target, with the same judge."""
    return [
        entry
        for entry in standing([*past, now])
        if (entry.target, entry.judge, entry.partial) == (now.target, now.judge, False)
        and not entry.replayed
        and entry.created_at <= now.created_at
        and entry.run_id != now.run_id
    ]


def trends_up_to(now: Entry, past: Sequence[Entry]) -> Trends:
    runs, series = [*earlier_runs(now, past), now], {}
    for name, point in now.metrics.items():
        alike = [e for e in runs if e.measured(name) and e.metrics[name].version == point.version]
        if len(alike) > 1:
            series[name] = alike[-_MOST_POINTS:]
    return series
