"""The figures of earlier runs, kept in `history/index.json`, from which trends are drawn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.store.entries import RESULTS, Entry
from pytest_lamb_eval.store.files import IndexFile
from pytest_lamb_eval.store.shelf import Shelf

_MOST_POINTS = 30
Trends = dict[str, list[Entry]]
"""By metric, the runs up to one whose scores compare with its own. A run that did not measure it is left out."""


class History(Model):
    format: Literal["lamb-eval-history/1"] = "lamb-eval-history/1"
    runs: list[Entry] = Field(default_factory=list)
    published: dict[str, str] = Field(default_factory=dict)
    """The latest run's files in the output folder, each with the path of its original in the snapshot folder."""


class Past:
    """The history outlives deleted snapshots, and the snapshots restore a deleted history."""

    def __init__(self, output_dir: Path, shelf: Shelf) -> None:
        self.file = IndexFile(output_dir / "history" / "index.json", History)
        self._shelf = shelf

    def runs(self) -> list[Entry]:
        """Oldest first."""
        listed = (self.file.read() or History()).runs
        runs = {entry.run_id: entry for entry in [*listed, *self._shelf.entries(RESULTS)]}
        return sorted(runs.values(), key=lambda entry: entry.created_at)


def trends(now: Entry, past: Sequence[Entry]) -> Trends:
    """For a report. A run of some of the items has none."""
    return {} if now.partial else trends_up_to(now, past)


def trends_up_to(now: Entry, past: Sequence[Entry]) -> Trends:
    earlier = [
        entry
        for entry in past
        if (entry.target, entry.judge, entry.partial) == (now.target, now.judge, False)
        and entry.created_at <= now.created_at
        and entry.run_id != now.run_id
    ]
    series = {}
    for name, point in now.metrics.items():
        alike = [e for e in [*earlier, now] if e.measured(name) and e.metrics[name].version == point.version]
        if len(alike) > 1:
            series[name] = alike[-_MOST_POINTS:]
    return series
