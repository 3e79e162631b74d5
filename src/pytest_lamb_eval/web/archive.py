"""The stored snapshots, read quickly and only from inside the project."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from pydantic_core import from_json

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, Entry, Kind
from pytest_lamb_eval.store.files import METADATA, stored_bytes
from pytest_lamb_eval.store.run_json import read_run
from pytest_lamb_eval.store.shelf import Shelf
from pytest_lamb_eval.store.snapshots import run_file
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project, Stamp, stamp

READABLE = (".json", ".jsonl", ".yaml")


class _OwnShelf(Shelf):
    def folders(self, kind: Kind) -> list[tuple[int, str]]:
        """Without links, which could lead anywhere."""
        top = self.folder / kind
        found = super().folders(kind)
        return [each for each in found if not any(map(Path.is_symlink, (top / each[1], top / each[1] / METADATA)))]


class Archive:
    """Snapshots never change, so what was read of one is kept for a while."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._entries = lru_cache(maxsize=1)(_read_entries)
        self._run = lru_cache(maxsize=2)(_read_run)
        self._value = lru_cache(maxsize=1)(_read_value)

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """Newest first."""
        folder = self._project.settings.output.snapshot_dir
        parts = [self._project.inside(folder / name) for name in ("index.json", RESULTS, RESPONSES)]
        return [entry for entry in self._entries(folder, stamp(parts)) if kind in (None, entry.kind)]

    def find_run(self, run_id: str) -> Entry | None:
        return next((entry for entry in self.entries(RESULTS) if entry.run_id == run_id), None)

    def run_entry(self, run_id: str) -> Entry:
        if found := self.find_run(run_id):
            return found
        raise RefusedError(404, f"There is no run {run_id!r:.60}. Its snapshot may have been deleted.")

    def snapshot(self, kind: str, version: str) -> Entry:
        for entry in self.entries():
            if (entry.kind, entry.version) == (kind, version):
                return entry
        raise RefusedError(404, "There is no such snapshot. It may have been deleted.")

    def folder(self, entry: Entry) -> Path:
        return self._project.all_inside(Shelf(self._project.settings.output.snapshot_dir).path(entry))

    def files(self, entry: Entry) -> dict[str, Path]:
        return {path.name: path for path in sorted(self.folder(entry).iterdir()) if path.is_file()}

    def file(self, entry: Entry, name: str) -> Path:
        if found := self.files(entry).get(name):
            return found
        raise RefusedError(404, f"The snapshot has no file {name!r:.100}.")

    def run_path(self, entry: Entry) -> Path:
        return run_file(self.folder(entry))

    def run(self, entry: Entry) -> Run:
        path = self.run_path(entry)
        return self._run(path, stamp([path]))

    def summary(self, entry: Entry) -> Run:
        """The run, perhaps without its results, cases and responses. An undecided run's cause is among its results."""
        if entry.verdict == "undecided":
            return self.run(entry)
        return read_run(self.run_path(entry), summary_will_do=True)

    def value(self, path: Path) -> Any:
        """The content of one of the `READABLE` files."""
        return self._value(path, stamp([path]))


def _read_entries(folder: Path, _: Stamp) -> list[Entry]:
    return sorted(_OwnShelf(folder).entries(), key=lambda entry: entry.created_at)[::-1]


def _read_run(path: Path, _: Stamp) -> Run:
    return read_run(path)


def _read_value(path: Path, _: Stamp) -> Any:
    data = stored_bytes(path)
    try:
        if path.suffix == ".yaml":
            return yaml.load(data, Loader=yaml.CSafeLoader)
        return [from_json(line) for line in data.splitlines()] if path.suffix == ".jsonl" else from_json(data)
    except (ValueError, yaml.YAMLError):
        raise SetupError(f"{path}: is damaged; `lamb-eval verify` says more") from None
