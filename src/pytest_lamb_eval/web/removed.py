"""What was removed in the app. It waits in a hidden folder of the project until it is put back or deleted."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from pytest_lamb_eval.course.case_file import RECORD_SUFFIX
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.web.catalog import is_material
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project

FOLDER = ".lamb-eval-removed"
_ABOUT, _CONTENT, _RECORD = "about.json", "content", "record"
Kind = Literal["dataset", "document", "question"]


class Removal(Model):
    format: Literal["lamb-eval-removed/1"] = "lamb-eval-removed/1"
    id: str
    kind: Kind
    at: AwareDatetime
    path: str
    """Where it was, from the project's folder. For a question, that is its file."""
    question: str = ""
    dataset: str = ""
    """The one in which a question was dropped, which may include its file."""
    position: int = 0


class Removed:
    def __init__(self, project: Project) -> None:
        self._project = project

    def all(self) -> list[Removal]:
        """The latest first."""
        found = (self.find(folder.name) for folder in self._project.writable(FOLDER).glob("*"))
        return sorted(filter(None, found), key=lambda removal: removal.at, reverse=True)

    def find(self, removal_id: str) -> Removal | None:
        with suppress(OSError, ValidationError, RefusedError):
            if removal_id.isalnum() and self._file(removal_id, _CONTENT).exists():
                removal = Removal.model_validate_json(self._file(removal_id, _ABOUT).read_bytes())
                return removal.model_copy(update={"id": removal_id})
        return None

    def get(self, removal_id: str) -> Removal:
        if removal := self.find(removal_id):
            return removal
        raise RefusedError(404, gettext("That has already been put back or deleted."))

    def move(self, kind: Kind, path: Path) -> Removal:
        """A generated dataset takes its record along."""
        removal = self._new(kind, path)
        shutil.move(path, self._file(removal.id, _CONTENT))
        if kind == "dataset" and path.with_suffix(RECORD_SUFFIX).is_file():
            shutil.move(path.with_suffix(RECORD_SUFFIX), self._file(removal.id, _RECORD))
        return removal

    def move_back(self, removal: Removal) -> None:
        if not is_material(removal.path):  # the folder may have come with somebody else's project
            raise RefusedError(403, gettext("The app does not change %(name)s.", name=removal.path))
        path = self._project.writable(removal.path)
        if path.exists():
            raise RefusedError(409, gettext("There is now another %(name)s. Remove that one first.", name=removal.path))
        path.parent.mkdir(parents=True, exist_ok=True)
        if (record := self._file(removal.id, _RECORD)).exists():
            shutil.move(record, self._project.writable(shown(path.with_suffix(RECORD_SUFFIX), self._project.root)))
        shutil.move(self._file(removal.id, _CONTENT), path)
        self.delete(removal)

    @contextmanager
    def keeping(self, entry: str, path: Path, **about: object) -> Iterator[Removal]:
        """A question is here before it leaves its file, and only stays if it does."""
        removal = self._new("question", path, **about)
        try:
            self._file(removal.id, _CONTENT).write_text(entry, encoding="utf-8")
            yield removal
        except BaseException:
            self.delete(removal)
            raise

    def entry(self, removal: Removal) -> str:
        return self._file(removal.id, _CONTENT).read_text(encoding="utf-8")

    def delete(self, removal: Removal) -> None:
        shutil.rmtree(self._project.writable(FOLDER, removal.id))

    def _new(self, kind: Kind, path: Path, **about: object) -> Removal:
        fields = {"id": secrets.token_hex(4), "kind": kind, "at": datetime.now(UTC)}
        removal = Removal.model_validate(fields | about | {"path": shown(path, self._project.root)})
        self._project.writable(FOLDER, removal.id).mkdir(parents=True)
        self._project.writable(FOLDER, ".gitignore").write_text("*\n", encoding="utf-8")  # it may hold students' chats
        self._file(removal.id, _ABOUT).write_text(removal.model_dump_json(), encoding="utf-8")
        return removal

    def _file(self, removal_id: str, name: str) -> Path:
        return self._project.writable(FOLDER, removal_id, name)
