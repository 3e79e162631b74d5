"""The datasets and approved documents that the app offers. A request can only name one of these."""

from collections.abc import Sequence
from pathlib import Path

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.inputs.datasets.linguametrica import project_folder
from pytest_lamb_eval.inputs.datasets.load import SUFFIXES, read_datasets
from pytest_lamb_eval.inputs.documents import document_names
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.models.case import LANGUAGES, Case, DatasetFile
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project

GOLD = "gold"
DATASET_FOLDER = "datasets"
DOCUMENT_FOLDER = "documents"
FACETS = ("language", "domain", "split", "strategy")


class Catalog:
    """Lists and reads the project's datasets and documents, for as long as the app runs."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._gold: dict[str, list[DatasetFile]] = {}

    def datasets(self) -> dict[str, str]:
        """Titles by name: the config file's, then the others under `datasets/`, then the bundled ones."""
        root, folder = self._project.root, self._project.root / DATASET_FOLDER
        configured = [shown(Path(name), root) for name in self._project.settings.evaluation.dataset]
        files = sorted(folder.rglob("*")) if self._admits(folder) else []
        files = [path for path in files if self._is_offered(path)]
        folders = sorted({path.parent for path in files}) if len(files) > 1 else []
        own = {name: name for name in configured if self._admits(root / name)}
        own |= {shown(path, root): shown(path, root) for path in files}
        own |= {shown(path, root): f"All in {shown(path, root)}/" for path in folders}
        gold = {f"{GOLD}/{code}": f"Gold corpus in {name}" for code, name in LANGUAGES.items()}
        return own | {GOLD: "Gold corpus, all languages"} | gold

    def files(self, name: str) -> list[DatasetFile]:
        if name not in self.datasets():
            raise RefusedError(404, f"There is no dataset {name!r:.100} in this project.")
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
            raise refusal(found.faults)
        return found.files

    def cases(self, name: str) -> list[Case]:
        """By language, English first."""
        order = {code: place for place, code in enumerate(LANGUAGES)}
        cases = (case for file in self.files(name) for case in file.cases)
        return sorted(cases, key=lambda case: order.get(case.metadata.language, len(order)))

    def translations(self, name: str, case_id: str) -> list[Case]:
        cases = [case for case in self.cases(GOLD if name.startswith(f"{GOLD}/") else name) if case.id == case_id]
        if not cases:
            raise RefusedError(404, f"The dataset has no case {case_id!r:.100}.")
        return cases

    def documents(self) -> dict[str, list[str]]:
        """The files of each folder under `documents/`."""
        top = self._project.root / DOCUMENT_FOLDER
        folders = sorted(top.glob("[!.]*")) if self._admits(top) else []
        found = {folder.name: document_names(folder) for folder in folders if folder.is_dir() and self._admits(folder)}
        return {name: files for name, files in found.items() if files}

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


def facets(cases: list[Case]) -> dict[str, list[str]]:
    """The values by which these cases can be filtered."""
    return {key: sorted({value for case in cases if (value := getattr(case.metadata, key))}) for key in FACETS}
