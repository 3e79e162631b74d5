"""A run's journal: one JSON line for each thing that happens, on disk as soon as it has happened."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import FileIO
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic_core import from_json, to_json

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.result import Usage

FORMAT = "lamb-eval-journal/1"
Entry = dict[str, Any]
WORK = {"attempt", "response", "verdict", "result"}
"""The kinds of entry that follow a run's description of itself."""


def unfinished_folder(snapshot_dir: Path) -> Path:
    """Holds the journals of runs that are under way, were interrupted or had errors."""
    return snapshot_dir / ".unfinished"


class Journal:
    """The file appears once the target or the judge is known, so a run that cannot start leaves none."""

    def __init__(self, snapshot_dir: Path, run_id: str, header: Entry) -> None:
        self.path = unfinished_folder(snapshot_dir) / f"{run_id}.jsonl"
        self._lines = [to_json({"format": FORMAT, "run": run_id, **header})]
        self._file: FileIO | None = None
        self._writing = threading.Lock()
        self._running = Hold(self.path)

    def write(self, kind: str, data: Entry) -> None:
        with self._writing:
            self._lines.append(to_json({"kind": kind, **data}))
            if self._file is None and (kind in WORK or kind == "identity"):
                self.open()
            if self._file is not None and not self._file.closed:
                self._flush(self._file)

    def open(self) -> None:
        if self._file is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._running.take(wait=True)
            self._file = FileIO(self.path, "a")
            self._flush(self._file)

    def close(self) -> None:
        with self._writing:
            if self._file is not None:
                self._file.close()

    def append(self, kind: str, data: Entry) -> None:
        """Add what is known only once the journal has been closed and read back."""
        with self.path.open("ab") as file:
            file.write(to_json({"kind": kind, **data}) + b"\n")

    def release(self, *, keep: bool) -> None:
        """End the run's hold on it. One that is kept can be resumed."""
        self.close()
        if not keep:
            self.path.unlink(missing_ok=True)
        self._running.release()

    def _flush(self, file: FileIO) -> None:
        unwritten = b"\n".join([*self._lines, b""])
        self._lines.clear()
        while unwritten:
            unwritten = unwritten[file.write(unwritten) :]


class Hold:
    """A process's claim on a journal. The system ends it with the process, however that ends."""

    def __init__(self, journal: Path) -> None:
        self._journal = journal
        self._lock = FileLock(journal.with_suffix(".lock"), thread_local=False)

    def take(self, *, wait: bool = False) -> bool:
        """Always with a little patience, as one who only asks `is_running` holds it for a moment."""
        try:
            self._lock.acquire(timeout=-1 if wait else 0.02, poll_interval=0.002)
        except Timeout:
            return False
        return True

    def release(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            if not self._journal.exists():  # sooner, two processes could each lock a file of that name
                Path(self._lock.lock_file).unlink(missing_ok=True)


def is_running(journal: Path) -> bool:
    hold = Hold(journal)
    try:
        is_free = hold.take()
    except OSError:  # nothing runs in a folder that cannot be written
        return False
    hold.release()
    return not is_free


def read_journal(path: Path, *, strict: bool = True) -> Iterator[Entry]:
    """The header, then each entry. A last line that a killed run left half written is no entry.

    Unless `strict`, neither is a damaged line after the header.
    """
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                return
            try:
                entry = dict(from_json(line))
            except (ValueError, TypeError) as error:
                if number > 1 and not strict:
                    continue
                raise SetupError(f"{path}:{number}: not a line of a journal: {error}") from None
            if number == 1 and entry.get("format") != FORMAT:
                raise SetupError(f"{path}: the format is {entry.get('format')!r}, and this version reads {FORMAT!r}")
            yield entry


def tally_usage(entries: Iterable[Entry]) -> dict[str, Usage]:
    """What the judge was used for, by metric."""
    calls: dict[str, list[Entry]] = defaultdict(list)
    hits: dict[str, int] = defaultdict(int)
    for entry in entries:
        if entry.get("kind") == "cache_hit":
            hits[entry.get("metric") or ""] += 1
        elif entry.get("kind") == "attempt" and entry["lane"] == "judge":
            calls[entry.get("metric") or ""].append(entry)
    return {
        metric: Usage(
            judge_calls=len(calls[metric]),
            cache_hits=hits[metric],
            prompt_tokens=sum(call.get("prompt_tokens", 0) for call in calls[metric]),
            completion_tokens=sum(call.get("completion_tokens", 0) for call in calls[metric]),
            cost_usd=_cost([call.get("cost_usd") for call in calls[metric]]),
        )
        for metric in sorted({*calls, *hits})
    }


def total_usage(by_metric: dict[str, Usage]) -> Usage:
    parts = by_metric.values()
    return Usage(
        judge_calls=sum(part.judge_calls for part in parts),
        cache_hits=sum(part.cache_hits for part in parts),
        prompt_tokens=sum(part.prompt_tokens for part in parts),
        completion_tokens=sum(part.completion_tokens for part in parts),
        cost_usd=_cost([part.cost_usd for part in parts if part.judge_calls]),
    )


def _cost(costs: list[float | None]) -> float | None:
    known = [cost for cost in costs if cost is not None]
    return round(sum(known), 8) if len(known) == len(costs) else None
