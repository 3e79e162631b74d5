"""Finding and loading the datasets of a run: files, indexes, folders and bundled names."""

import glob
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.datasets.cases import parse_case
from pytest_lamb_eval.inputs.datasets.columns import Chosen
from pytest_lamb_eval.inputs.datasets.file import SUFFIXES, CaseReader, Reading, node_names
from pytest_lamb_eval.inputs.datasets.linguametrica import PROJECT_FILE, project_folder, read_project
from pytest_lamb_eval.inputs.reading.limits import MAX_CASES, MAX_NESTING, TOO_DEEP
from pytest_lamb_eval.inputs.reading.paths import absolute, bundled_dataset, shown
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.models.case import DatasetFile
from pytest_lamb_eval.models.language_codes import language_code

__all__ = ["SUFFIXES", "find_dataset", "load_datasets", "node_names", "parse_case", "read_datasets"]

_GOLD = DATASETS / "gold"
_NOT_DATASETS = ("lamb-eval.yaml", "lamb-eval.yml", "schema.json")


@dataclass
class Findings:
    files: list[DatasetFile] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    refused: int = 0
    """How many cases were left out for faults of their own."""
    unreadable: bool = False
    """Whether there are other faults too, which may touch any case."""

    def add_fault(self, message: str) -> None:
        self.faults.append(message)
        self.unreadable = True


def load_datasets(names: Sequence[str], root: Path, cwd: Path | None = None) -> list[DatasetFile]:
    """The files that hold cases, each once, in the order given. Raises one SetupError with every fault."""
    found = read_datasets(names, root, cwd)
    if found.faults:
        raise refusal(found.faults, "file")
    return found.files


def read_datasets(
    names: Sequence[str],
    root: Path,
    cwd: Path | None = None,
    admit: Callable[[Path], object] = lambda _: None,
    chosen: Chosen | None = None,
    language: str | None = None,
) -> Findings:
    """The cases that are sound, beside the faults of the rest. `admit` may refuse a path before it is opened."""
    loader = _Loader(root, admit, CaseReader(chosen, language))
    for name in names:
        loader.load_named(name, cwd or Path.cwd())
    return loader.found


def find_dataset(name: str, cwd: Path) -> Path:
    """The file or folder that a name stands for. A local one wins over a bundled one."""
    path = absolute(name, cwd)
    if path.exists():
        return path
    if bundled := bundled_dataset(name):
        return bundled
    if path.is_relative_to(cwd / "gold") and not (cwd / "gold").exists():
        valid = ["gold", *(found.relative_to(DATASETS).as_posix() for found in _GOLD.rglob("*"))]
        with suppress(ValueError):  # by its spelling, gold/english is nearest to gold/es
            meant = f"gold/{language_code(path.name)}"
            valid = [meant] if meant in valid and path.parent == cwd / "gold" else valid
        raise SetupError(unknown_name("bundled dataset", path.relative_to(cwd).as_posix(), valid))
    raise SetupError(f"there is no dataset {path}{_nearest(path)}")


def _nearest(missing: Path) -> str:
    nearest = get_close_matches(missing.name, [sibling.name for sibling in missing.parent.glob("*")], n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


class _Loader:
    def __init__(self, root: Path, admit: Callable[[Path], object], reader: CaseReader) -> None:
        self._admit = admit
        self.found = Findings()
        self._root = root
        self._reader = reader
        self._seen: set[Path] = set()
        self._projects: set[Path] = set()
        self._documents: set[Path] = set()

    def load_named(self, name: str, cwd: Path) -> None:
        with self._noting_faults(name):
            path = find_dataset(name, cwd)
            self._admit(path)
            if project := project_folder(path):
                read_project(project, self._label(project / PROJECT_FILE))
                self._projects.add(project)
                path = project / "data" if path in (project, project / PROJECT_FILE) else path
            self.load(path, ())

    @contextmanager
    def _noting_faults(self, label: str) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            self.found.add_fault(str(error))
        except OSError as error:
            self.found.add_fault(f"{label}: cannot be read: {error.strerror}")

    def load(self, path: Path, indexes: tuple[Path, ...]) -> None:
        """`indexes` are those that led here."""
        if (real := path.resolve()) in self._seen or self._reader.count > MAX_CASES:
            return
        self._seen.add(real)
        label = self._label(path)
        with self._noting_faults(label):
            self._admit(path)
            if (project := project_folder(path)) and project not in self._projects:
                raise SetupError(f"{self._label(project)}: a LinguaMetrica project runs only when named on its own")
            if path.is_dir():
                self._load_folder(path, indexes)
            else:
                self._load_file(path, label, indexes)

    def _load_folder(self, folder: Path, indexes: tuple[Path, ...]) -> None:
        paths = [path for path in folder.rglob("*") if _is_dataset(path, folder)]
        if not paths:
            raise SetupError(f"{self._label(folder)}: the folder holds no dataset ({', '.join(SUFFIXES)})")
        # Indexes go first, for their order. YAML goes before the rest, as it may name a folder of documents.
        paths.sort(key=lambda path: (path.stem != "index", path.suffix not in (".yaml", ".yml"), path.parts))
        for path in paths:
            if self._documents.isdisjoint({path, *path.parents} - {folder, *folder.parents}):
                self.load(path, indexes)

    def _load_file(self, path: Path, label: str, indexes: tuple[Path, ...]) -> None:
        reading = self._reader.read(path, label)
        self.found.readings.append(reading)
        reading.source.records = ()  # they hold every row as it was typed
        for fault in reading.source.faults:
            self.found.add_fault(fault)
        self.found.faults += (fault for faults in reading.refused for fault in faults)
        self.found.refused += len(reading.refused)
        if reading.file.cases:
            self.found.files.append(reading.file)
            self._documents.update(map(Path, {case.documents for case in reading.file.cases if case.documents}))
        for pattern, place in reading.source.includes:
            try:
                self._include(pattern, (*indexes, path))
            except SetupError as error:
                self.found.add_fault(f"{place}: include: {error}")

    def _include(self, pattern: str, indexes: tuple[Path, ...]) -> None:
        folder = indexes[-1].parent
        named = absolute(pattern, folder)
        self._admit(named)
        chain = [index.resolve() for index in indexes]
        if len(indexes) > MAX_NESTING:
            raise SetupError(TOO_DEEP)
        if named.resolve() in chain:
            cycle = " -> ".join(self._label(index) for index in (*indexes[chain.index(named.resolve()) :], named))
            raise SetupError(f"a cycle: {cycle}")
        if not (paths := [named] if named.exists() else _matches(pattern, folder)):
            raise SetupError(f"nothing matches {pattern!r}{_nearest(named)}")
        for path in paths:
            self.load(path, indexes)

    def _label(self, path: Path) -> str:
        real = path.resolve()
        return real.relative_to(DATASETS).as_posix() if real.is_relative_to(_GOLD) else shown(path, self._root)


def _matches(pattern: str, folder: Path) -> list[Path]:
    # Path.glob takes neither absolute patterns nor `..`.
    names = glob.glob(pattern.replace("\\", "/"), root_dir=folder, recursive=True)  # noqa: PTH207
    paths = [absolute(name, folder) for name in sorted(names)]
    found = [path for path in paths if path.is_dir() or _is_dataset(path, path.parent)]
    return [path for path in found if not path.is_dir()] or found or list(filter(None, [bundled_dataset(pattern)]))


def _is_dataset(path: Path, folder: Path) -> bool:
    """Hidden files, and those that Excel and macOS leave behind, are not."""
    hidden = any(part.startswith((".", "~$", "__")) for part in path.relative_to(folder).parts)
    return path.suffix.lower() in SUFFIXES and not hidden and path.name not in _NOT_DATASETS and path.is_file()
