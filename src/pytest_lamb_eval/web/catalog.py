"""The datasets and approved documents that the app offers. A request can only name one of these."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.course.assistant_cases import COURSE_CASES
from pytest_lamb_eval.course.editing import OUTDATED, YAML_SUFFIXES, Question, version_of
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs import documents
from pytest_lamb_eval.inputs.datasets.linguametrica import project_folder
from pytest_lamb_eval.inputs.datasets.load import SUFFIXES, read_datasets
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import LANGUAGES, Case, DatasetFile
from pytest_lamb_eval.reports.wording import language_name
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project

GOLD = "gold"
DATASET_FOLDER = "datasets"
DOCUMENT_FOLDER = "documents"
FACETS = ("language", "topic", "domain", "split", "strategy")


@dataclass
class Listed:
    """A case, and where it is written."""

    case: Case
    file: DatasetFile
    position: int

    @property
    def version(self) -> str:
        return version_of(self.case)

    @property
    def anchor(self) -> str:
        return f"q-{digest(self.case.key)[:8]}"

    @property
    def is_outdated(self) -> bool:
        return bool(facet(self.case, OUTDATED))

    @property
    def passages(self) -> list[str]:
        turns = (self.case, *self.case.turns)
        return list(dict.fromkeys(passage for turn in turns for passage in turn.reference_context or ()))

    @cached_property
    def turns(self) -> list[Question]:
        return [Question.of(turn) for turn in self.case.turns or [self.case]]


class Catalog:
    """Lists and reads the project's datasets and documents, for as long as the app runs."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._gold: dict[str, list[DatasetFile]] = {}

    def datasets(self) -> dict[str, str]:
        """Titles by name: the config file's, then the others under `datasets/`, then the bundled ones."""
        root, folder = self._project.root, self._project.root / DATASET_FOLDER
        configured = self._configured()
        files = sorted(folder.rglob("*")) if self._admits(folder) else []
        files = [path for path in files if self._is_offered(path)]
        folders = sorted({path.parent for path in files}) if len(files) > 1 else []
        generated = [COURSE_CASES] if (root / COURSE_CASES).is_file() else []
        own = {name: name for name in (*configured, *generated) if self._admits(root / name)}
        own |= {shown(path, root): _title(shown(path, root)) for path in files}
        own |= {shown(path, root): gettext("All in %(folder)s/", folder=shown(path, root)) for path in folders}
        gold = {
            f"{GOLD}/{code}": gettext("Bundled questions: %(language)s", language=language_name(code))
            for code in LANGUAGES
        }
        return own | {GOLD: gettext("Bundled questions: all languages")} | gold

    def files(self, name: str) -> list[DatasetFile]:
        if name not in self.datasets():
            raise RefusedError(404, gettext("There is no dataset %(name)s in this project.", name=repr(name)[:100]))
        if name in self._gold:
            return self._gold[name]
        files = self.read([name])
        # The bundled corpus never changes, and reading it for each page would take too long.
        if name.partition("/")[0] == GOLD and all(file.path.is_relative_to(DATASETS / GOLD) for file in files):
            self._gold[name] = files
        return files

    def read(self, names: Sequence[str]) -> list[DatasetFile]:
        """Datasets that the settings or a stored run name, under the same guard as those that are offered."""
        found = read_datasets(names, self._project.root, self._project.root, self._admit)
        if found.faults:
            raise refusal(found.faults, "file")
        return found.files

    def listed(self, name: str) -> list[Listed]:
        """By language, English first."""
        order = {code: place for place, code in enumerate(LANGUAGES)}
        found = (Listed(case, file, at) for file in self.files(name) for at, case in enumerate(file.cases))
        return sorted(found, key=lambda each: order.get(each.case.metadata.language, len(order)))

    def cases(self, name: str) -> list[Case]:
        return [each.case for each in self.listed(name)]

    def translations(self, name: str, case_id: str, language: str | None = None) -> list[Listed]:
        everything = self.listed(GOLD if name.startswith(f"{GOLD}/") else name)
        found = [one for one in everything if one.case.id == case_id and language in (None, one.case.metadata.language)]
        if not found:
            raise RefusedError(404, gettext("This question is not in the dataset. It may have been dropped."))
        return found

    def find(self, name: str, case_id: str, language: str) -> Listed:
        return self.translations(name, case_id, language)[0]

    def single_file(self, name: str) -> DatasetFile | None:
        """None for a folder or an index."""
        return next((file for file in self.files(name) if file.label == name), None)

    def is_editable(self, file: DatasetFile) -> bool:
        is_ours = file.path.suffix.lower() in YAML_SUFFIXES and not file.path.is_relative_to(DATASETS / GOLD)
        return is_ours and self._has_no_link(file.path)

    def is_removable(self, name: str) -> bool:
        """Not one that the config file names, as no run would start without it."""
        path = self._project.root / name
        is_offered = name in self.datasets() and name not in self._configured()
        return is_offered and is_material(name) and path.is_file() and self._has_no_link(path)

    def documents(self) -> dict[str, list[str]]:
        """The files of each folder under `documents/`."""
        top = self._project.root / DOCUMENT_FOLDER
        folders = sorted(top.glob("[!.]*")) if self._admits(top) else []
        found = {each.name: documents.document_names(each) for each in folders if each.is_dir() and self._admits(each)}
        return {name: files for name, files in found.items() if files}

    def document(self, collection: str, name: str) -> Path:
        if name not in self.documents().get(collection, ()):
            raise RefusedError(404, gettext("There is no such document. It may have been removed."))
        return self._project.writable(DOCUMENT_FOLDER, collection, name)

    def collection(self, name: str) -> Path:
        """For reading whole. A link in it could send any file of the project to the judge."""
        if (files := self.documents().get(name)) is None:
            raise RefusedError(404, gettext("There is no such document. It may have been removed."))
        for file in files:
            self._project.writable(DOCUMENT_FOLDER, name, file)
        return self._project.root / DOCUMENT_FOLDER / name

    def _configured(self) -> list[str]:
        return [shown(Path(name), self._project.root) for name in self._project.settings.evaluation.dataset]

    def _has_no_link(self, path: Path) -> bool:
        try:
            self._project.writable(str(path))
        except RefusedError:
            return False
        return True

    def _admit(self, path: Path) -> None:
        if path.is_relative_to(DATASETS / GOLD):
            return
        if project_folder(self._project.inside(path)):
            raise RefusedError(403, "a LinguaMetrica project names Python code to run; start it with `lamb-eval run`")

    def _admits(self, path: Path) -> bool:
        try:
            self._admit(path)
        except RefusedError:
            return False
        return True

    def _is_offered(self, path: Path) -> bool:
        hidden = any(part.startswith((".", "~$", "__")) for part in path.relative_to(self._project.root).parts)
        bundled = path.is_relative_to(DATASETS / GOLD) or path == DATASETS / "schema.json"
        return path.suffix.lower() in SUFFIXES and not hidden and not bundled and self._admits(path)


def generated_from(collection: str) -> str:
    """The dataset of a collection's questions. No upload has a hyphen in its name."""
    return f"{DATASET_FOLDER}/documents-{collection}.yaml"


def assistant_of(dataset: str) -> str | None:
    """The number of the assistant whose checks use it."""
    found = re.fullmatch(rf"{DATASET_FOLDER}/assistant-([0-9]+)\.yaml", dataset)
    return found[1] if found else None


def _title(name: str) -> str:
    if number := assistant_of(name):
        return gettext("Questions for assistant %(number)s", number=number)
    if found := re.fullmatch(generated_from("([^/]+)"), name):
        return gettext("Questions from the documents “%(name)s”", name=found[1])
    return name.removeprefix(f"{DATASET_FOLDER}/")


def is_material(name: str) -> bool:
    """Whether a path from the project's folder is one that a dataset or a document may have."""
    path = PurePosixPath(name)
    if any(part.startswith(".") or "\\" in part for part in path.parts):
        return False
    is_dataset = path.parts[:1] == (DATASET_FOLDER,) and path.suffix.lower() in SUFFIXES
    return is_dataset or name == COURSE_CASES or (path.parts[:1] == (DOCUMENT_FOLDER,) and len(path.parts) > 2)


def facet(case: Case, key: str) -> str:
    return str(getattr(case.metadata, key, None) or "")


def facets(cases: list[Case]) -> dict[str, list[str]]:
    """The values by which these cases can be filtered."""
    return {key: sorted({facet(case, key) for case in cases} - {""}) for key in FACETS}
