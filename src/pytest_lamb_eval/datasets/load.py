"""Finding and loading the datasets of a run: files, indexes, folders and bundled names."""

import gc
import glob
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.datasets.cases import parse_case
from pytest_lamb_eval.datasets.file import SUFFIXES, CaseReader, node_names
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.models.case import DatasetFile
from pytest_lamb_eval.reading.limits import MAX_CASES, MAX_NESTING, TOO_DEEP
from pytest_lamb_eval.reading.paths import absolute, bundled_dataset, shown
from pytest_lamb_eval.reading.problems import refusal

__all__ = ["SUFFIXES", "find_dataset", "load_datasets", "node_names", "parse_case"]

_NOT_DATASETS = ("lamb-eval.yaml", "lamb-eval.yml", "schema.json")


def load_datasets(names: Sequence[str], root: Path, cwd: Path | None = None) -> list[DatasetFile]:
    """The files that hold cases, each once, in the order given. Raises one SetupError with every fault."""
    loader = _Loader(root)
    with _without_collection():
        for name in names:
            try:
                loader.load(find_dataset(name, cwd or Path.cwd()), ())
            except SetupError as error:
                loader.faults.append(str(error))
    if loader.faults:
        raise refusal(loader.faults)
    return loader.files


def find_dataset(name: str, cwd: Path) -> Path:
    """The file or folder that a name stands for. A local one wins over a bundled one."""
    path = absolute(name, cwd)
    if path.exists():
        return path
    if bundled := bundled_dataset(name):
        return bundled
    if path.is_relative_to(cwd / "gold") and not (cwd / "gold").exists():
        valid = ["gold", *(found.relative_to(DATASETS).as_posix() for found in (DATASETS / "gold").rglob("*"))]
        raise SetupError(unknown_name("bundled dataset", path.relative_to(cwd).as_posix(), valid))
    raise SetupError(f"there is no dataset {path}{_nearest(path)}")


def _nearest(missing: Path) -> str:
    nearest = get_close_matches(missing.name, [sibling.name for sibling in missing.parent.glob("*")], n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


@contextmanager
def _without_collection() -> Iterator[None]:
    """Loading makes many objects and no cycles, and the collector's passes over them would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Loader:
    def __init__(self, root: Path) -> None:
        self.files: list[DatasetFile] = []
        self.faults: list[str] = []
        self._root = root
        self._reader = CaseReader()
        self._seen: set[Path] = set()
        self._documents: set[str] = set()

    def load(self, path: Path, indexes: tuple[Path, ...]) -> None:
        """`indexes` are those that led here."""
        if (real := path.resolve()) in self._seen or self._reader.count > MAX_CASES:
            return
        self._seen.add(real)
        try:
            if path.is_dir():
                self._load_folder(path, indexes)
            else:
                self._load_file(path, indexes)
        except SetupError as error:
            self.faults.append(str(error))

    def _load_folder(self, folder: Path, indexes: tuple[Path, ...]) -> None:
        paths = [path for path in folder.rglob("*") if _is_dataset(path, folder)]
        if not paths:
            raise SetupError(f"{self._label(folder)}: the folder holds no dataset ({', '.join(SUFFIXES)})")
        # Indexes go first, for their order. YAML goes before the rest, as it may name a folder of documents.
        paths.sort(key=lambda path: (path.stem != "index", path.suffix not in (".yaml", ".yml"), path.parts))
        for path in paths:
            if not any(
                path.is_relative_to(documents) and not folder.is_relative_to(documents) for documents in self._documents
            ):
                self.load(path, indexes)

    def _load_file(self, path: Path, indexes: tuple[Path, ...]) -> None:
        reading = self._reader.read(path, self._label(path))
        self.faults += reading.source.faults
        self.faults += (fault for faults in reading.refused for fault in faults)
        if reading.file.cases:
            self.files.append(reading.file)
            self._documents |= {case.documents for case in reading.file.cases if case.documents}
        for pattern, place in reading.source.includes:
            self._include(pattern, place, (*indexes, path))

    def _include(self, pattern: str, place: str, indexes: tuple[Path, ...]) -> None:
        folder = indexes[-1].parent
        named = absolute(pattern, folder)
        chain = [index.resolve() for index in indexes]
        if len(indexes) > MAX_NESTING:
            self.faults.append(f"{place}: include: {TOO_DEEP}")
        elif named.resolve() in chain:
            cycle = " -> ".join(self._label(index) for index in (*indexes[chain.index(named.resolve()) :], named))
            self.faults.append(f"{place}: include: a cycle: {cycle}")
        elif paths := [named] if named.exists() else _matches(pattern, folder):
            for path in paths:
                self.load(path, indexes)
        else:
            self.faults.append(f"{place}: include: nothing matches {pattern!r}{_nearest(named)}")

    def _label(self, path: Path) -> str:
        real = path.resolve()
        return (
            real.relative_to(DATASETS).as_posix() if real.is_relative_to(DATASETS / "gold") else shown(path, self._root)
        )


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
