"""Every change to the project's datasets and documents. They are made one at a time, and none loses anything."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pytest_lamb_eval.course.case_file import CaseFile
from pytest_lamb_eval.course.editing import ChangedError, DatasetText, EditError, Question, Seen
from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.reports.wording import one_line
from pytest_lamb_eval.web.catalog import DATASET_FOLDER, Catalog
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project
from pytest_lamb_eval.web.removed import Kind, Removal, Removed


class Editor:
    def __init__(self, project: Project, catalog: Catalog) -> None:
        self._project, self._catalog = project, catalog
        self.removed = Removed(project)
        self._writing = threading.RLock()

    def edit(self, dataset: str, case_id: str, language: str, version: str, new: Question, turn: int | None) -> Case:
        with self._changing():
            found = self._catalog.find(dataset, case_id, language)
            return self._text(found.file).edit(Seen(found.position, case_id, version), new, turn)

    def add(self, dataset: str, question: Question, language: str) -> Case:
        with self._changing():
            if (file := self._catalog.single_file(dataset)) is None:
                raise RefusedError(403, gettext("This dataset gathers other files. Add the question to one of them."))
            return self._text(file).add(question, language)

    def add_to_generated(self, path: Path, question: Question, language: str) -> Case:
        """The file may be new. Its record lets generation add to it later."""
        with self._changing():
            if self._project.writable(shown(path, self._project.root)).exists():
                return self.add(shown(path, self._project.root), question, language)
            file = CaseFile(path)
            case = file.text().add(question, language)
            file.write_record(file.record)
            return case

    def drop(self, dataset: str, case_id: str, language: str, version: str) -> Removal:
        with self._changing():
            found = self._catalog.find(dataset, case_id, language)
            text = self._text(found.file)
            entry = text.take(Seen(found.position, case_id, version))
            about = {"dataset": dataset, "position": found.position, "question": one_line(found.turns[0].question, 200)}
            with self.removed.keeping(entry, found.file.path, **about) as removal:
                text.save()
            return removal

    def remove_dataset(self, name: str) -> Removal:
        with self._changing():
            if not self._catalog.is_removable(name):
                raise RefusedError(403, gettext("The app does not change %(name)s.", name=name[:100]))
            return self.removed.move("dataset", self._project.writable(name))

    def remove_document(self, collection: str, name: str) -> Removal:
        with self._changing():
            return self.removed.move("document", self._catalog.document(collection, name))

    def convert(self, name: str) -> str:
        """A spreadsheet becomes YAML. It is removed, as its folder would otherwise hold each question twice."""
        with self._changing():
            if not self._catalog.is_removable(name) or (file := self._catalog.single_file(name)) is None:
                raise RefusedError(403, gettext("The app does not change %(name)s.", name=name[:100]))
            path = self._project.writable(Path(name).with_suffix(".yaml").as_posix())
            if path.exists():
                raise RefusedError(
                    409, gettext("There is now another %(name)s. Remove that one first.", name=path.name)
                )
            write_dataset(file.cases, path)
            self.remove_dataset(name)
            return shown(path, self._project.root)

    def put_back(self, removal_id: str) -> Removal:
        with self._changing():
            removal = self.removed.get(removal_id)
            if removal.kind != "question":
                self.removed.move_back(removal)
                return removal
            files = self._catalog.files(removal.dataset) if removal.dataset in self._catalog.datasets() else []
            if (file := next((file for file in files if file.label == removal.path), None)) is None:
                raise WordedError(gettext("Put %(name)s back first.", name=removal.path))
            self._text(file).insert(removal.position, self.removed.entry(removal))
            self.removed.delete(removal)
            return removal

    def delete(self, removal_id: str) -> Removal:
        with self._changing():
            self.removed.delete(removal := self.removed.get(removal_id))
            return removal

    @contextmanager
    def replacing(self, kind: Kind, path: Path, *, may_replace: bool) -> Iterator[None]:
        """What was there is removed, and comes back if nothing takes its place."""
        with self._changing():
            if path.exists() and not may_replace:
                raise RefusedError(
                    409, gettext("There is already a %(name)s. Rename the file, or replace that one.", name=path.name)
                )
            removal = self.removed.move(kind, path) if path.exists() else None
            try:
                yield
            finally:
                if removal and not path.exists():
                    self.removed.move_back(removal)

    def new_dataset(self, stem: str) -> Path:
        """A path that nothing has yet."""
        number = 1
        while (path := self._project.writable(DATASET_FOLDER, f"{stem}{f'-{number}' * (number > 1)}.yaml")).exists():
            number += 1
        return path

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._writing:
            try:
                yield
            except EditError as error:
                raise RefusedError(409 if isinstance(error, ChangedError) else 400, str(error)) from None

    def _text(self, file: DatasetFile) -> DatasetText:
        if not self._catalog.is_editable(file):
            raise RefusedError(403, gettext("The app does not change %(name)s.", name=file.label))
        return DatasetText(file.path, file.label)
