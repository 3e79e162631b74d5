"""The stored snapshots, read only from inside the project."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.models.transcript import Transcript, stored_transcripts
from pytest_lamb_eval.store.answers import ANSWERS, read_answers
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, Entry, Kind, about_target
from pytest_lamb_eval.store.files import INDEX, METADATA
from pytest_lamb_eval.store.run_json import read_field, read_run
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
        self._reading = threading.Lock()
        self._entries: list[Entry] = []
        self._stamp: object = None
        self._older: dict[Path, dict[str, Any]] = {}

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """Newest first."""
        folder = self._project.settings.output.snapshot_dir
        paths = [self._project.inside(folder / name) for name in (INDEX, RESULTS, RESPONSES)]
        stamp = tuple((path.stat().st_mtime_ns, path.stat().st_size) for path in paths if path.exists())
        with self._reading:
            if self._stamp != (folder, stamp):  # a page asks several times, and 1,000 runs take a tenth of a second
                found = sorted(_UnlinkedSnapshots(folder).entries(), key=lambda entry: entry.created_at)[::-1]
                self._entries, self._stamp = [self._completed(folder, entry) for entry in found], (folder, stamp)
            return [entry for entry in self._entries if kind in (None, entry.kind)]

    def find_run(self, run_id: str) -> Entry | None:
        return next((entry for entry in self.entries(RESULTS) if entry.run_id == run_id), None)

    def run_entry(self, run_id: str) -> Entry:
        if found := self.find_run(run_id):
            return found
        raise RefusedError(
            404, gettext("There is no run %(id)s. Its snapshot may have been deleted.", id=repr(run_id)[:60])
        )

    def snapshot(self, kind: str, version: str) -> Entry:
        for entry in self.entries():
            if (entry.kind, entry.version) == (kind, version):
                return entry
        raise RefusedError(404, gettext("There is no such snapshot. It may have been deleted."))

    def folder(self, entry: Entry) -> Path:
        return self._project.all_inside(Snapshots(self._project.settings.output.snapshot_dir).path(entry))

    def files(self, entry: Entry) -> dict[str, Path]:
        return {path.name: path for path in sorted(self.folder(entry).iterdir()) if path.is_file()}

    def file(self, entry: Entry, name: str) -> Path:
        if found := self.files(entry).get(name):
            return found
        raise RefusedError(404, gettext("The snapshot has no file %(name)s.", name=repr(name)[:100]))

    def run_path(self, entry: Entry) -> Path:
        return run_file(self.folder(entry))

    def run(self, entry: Entry) -> Run:
        return read_run(self.run_path(entry))

    def transcripts(self, entry: Entry) -> list[Transcript]:
        if entry.kind == RESULTS:
            cases, responses = (read_field(self.run_path(entry), name) for name in ("cases", "responses"))
        else:
            files, responses, _ = read_answers(self.file(entry, ANSWERS))
            cases = [case for file in files for case in file.cases]
        return list(stored_transcripts(cases, responses).values())

    def _completed(self, folder: Path, entry: Entry) -> Entry:
        """An older release's entry does not say whose run it is, or that it was a replay. The run does."""
        if entry.kind != RESULTS or entry.replayed is not None:
            return entry
        if (path := Snapshots(folder).path(entry)) not in self._older:
            with suppress(SetupError):
                self._older[path] = about_target(read_field(self._project.inside(run_file(path)), "run").target)
        return entry.model_copy(update=self._older.get(path))
