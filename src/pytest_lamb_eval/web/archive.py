"""The stored snapshots, read only from inside the project."""

from functools import lru_cache
from pathlib import Path

from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, Entry, Kind
from pytest_lamb_eval.store.files import INDEX, METADATA
from pytest_lamb_eval.store.run_json import read_run
from pytest_lamb_eval.store.snapshots import Snapshots, run_file
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project


class _UnlinkedSnapshots(Snapshots):
    def folders(self, kind: Kind) -> list[tuple[int, str]]:
        """Without links, which could lead anywhere."""
        top = self.folder / kind
        found = super().folders(kind)
        return [each for each in found if not any(map(Path.is_symlink, (top / each[1], top / each[1] / METADATA)))]


class Archive:
    """The project's snapshots, for as long as the app runs. It refuses a name or a link that leads elsewhere."""

    def __init__(self, project: Project) -> None:
        self._project = project

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """Newest first."""
        folder = self._project.settings.output.snapshot_dir
        paths = [self._project.inside(folder / name) for name in (INDEX, RESULTS, RESPONSES)]
        stamp = tuple((path.stat().st_mtime_ns, path.stat().st_size) for path in paths if path.exists())
        return [entry for entry in _entries(folder, stamp) if kind in (None, entry.kind)]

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
        return self._project.all_inside(Snapshots(self._project.settings.output.snapshot_dir).path(entry))

    def files(self, entry: Entry) -> dict[str, Path]:
        return {path.name: path for path in sorted(self.folder(entry).iterdir()) if path.is_file()}

    def file(self, entry: Entry, name: str) -> Path:
        if found := self.files(entry).get(name):
            return found
        raise RefusedError(404, f"The snapshot has no file {name!r:.100}.")

    def run_path(self, entry: Entry) -> Path:
        return run_file(self.folder(entry))

    def run(self, entry: Entry) -> Run:
        return read_run(self.run_path(entry))


@lru_cache(maxsize=1)
def _entries(folder: Path, _stamp: object) -> list[Entry]:
    """Kept until a snapshot comes or goes: a page asks several times, and 1,000 runs take a tenth of a second."""
    return sorted(_UnlinkedSnapshots(folder).entries(), key=lambda entry: entry.created_at)[::-1]
