"""The runs that are under way, were stopped or have errors to retry, as the first lines of their journals tell."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from pydantic import Field

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.store.journal import WORK, Entry, is_running, read_journal, unfinished_folder


class Invocation(Model):
    """How a run was asked for, so that its id is enough to ask again. Servers and keys are read afresh."""

    flags: dict[str, Any]
    root: str
    cwd: str
    """Both from the project's folder."""
    arguments: list[str] = Field(default_factory=list)
    fallback: list[str] = Field(default_factory=list)
    # The rest is how pytest finds the project's own tests.
    paths: list[str] | None = None
    with_items: bool = True
    keywords: str = ""
    markers: str = ""


@dataclass
class UnfinishedRun:
    journal: Path
    started_at: datetime
    description: str | None = None
    invocation: Invocation | None = None
    """None before 0.3, and for a calibration."""
    target: Identity | None = None
    continues: list[str] = field(default_factory=list)
    """The ids of the stopped runs whose work it took over."""
    selected: set[str] = field(default_factory=set)
    is_narrowed: bool = True
    """Whether `-k`, `--lf` or the like left items out."""
    has_own_tests: bool = True

    @property
    def id(self) -> str:
        return self.journal.stem

    @property
    def name(self) -> str:
        tutor = self.target and (self.target.details.get("assistant_name") or self.target.name)
        return str(self.description or tutor or self.id)

    @property
    def is_running(self) -> bool:
        return is_running(self.journal)

    @property
    def is_set_aside(self) -> bool:
        return self.journal.with_suffix(".aside").exists()

    def set_aside(self) -> None:
        """It is no longer offered, and can still be resumed by its id."""
        self.journal.with_suffix(".aside").touch()

    def answers_to(self, run_id: str) -> bool:
        return run_id in (self.id, *self.continues)

    def take(self, entry: Entry) -> None:
        match entry["kind"]:
            case "identity" if "target" in entry:
                self.target = Identity.model_validate(entry["target"])
            case "selection" | "earlier_selection":
                self.selected.update(entry["items"])
                self.is_narrowed &= entry.get("narrowed", True)
                self.has_own_tests = entry.get("own_tests", self.has_own_tests)
                self.continues += entry.get("runs", [])


def unfinished_runs(snapshot_dir: Path) -> list[UnfinishedRun]:
    """The last one worked on comes first. A link is no journal, as it could lead anywhere."""
    found = []
    for path in unfinished_folder(snapshot_dir).glob("*.jsonl"):
        with suppress(OSError):  # it has just ended, or is not ours to read
            if not path.is_symlink():
                status = path.stat()
                found.append((status.st_mtime, _read(path, status.st_mtime, status.st_size)))
    return [run for _, run in sorted(found, key=lambda pair: -pair[0])]


def find_unfinished(snapshot_dir: Path, run_id: str) -> UnfinishedRun | None:
    """That run, or the one that took it over."""
    return next((run for run in unfinished_runs(snapshot_dir) if run.answers_to(run_id)), None)


@lru_cache(maxsize=256)  # each page of the app asks
def _read(journal: Path, changed_at: float, _size: int) -> UnfinishedRun:
    """What is damaged stays unknown, and resuming says so."""
    run = UnfinishedRun(journal, datetime.fromtimestamp(changed_at, UTC))
    entries = read_journal(journal, strict=False)
    with suppress(SetupError, StopIteration, KeyError, TypeError, ValueError):
        header = next(entries)
        run.description, run.started_at = header["description"], datetime.fromisoformat(header["started_at"])
        run.invocation = Invocation.model_validate(header["invocation"])
    for entry in takewhile(lambda entry: entry.get("kind") not in WORK, entries):
        with suppress(KeyError, TypeError, ValueError):
            run.take(entry)
    return run
