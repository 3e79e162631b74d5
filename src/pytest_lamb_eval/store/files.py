"""Reading our own files back. Whatever is wrong with one is a named error."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Generic, Literal, TypeVar

from pydantic import ValidationError

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.writing import replacing

METADATA = "metadata.json"
MANIFEST = "manifest.json"
JOURNAL = "journal.jsonl"
COVERAGE = "coverage.json"
BASELINE = "baseline.json"
CONTROL = "control.json"
RUN_PATTERN = "eval_*_*.json"
_Stored = TypeVar("_Stored", bound=Model)


class Manifest(Model):
    format: Literal["lamb-eval-manifest/1"] = "lamb-eval-manifest/1"
    files: dict[str, str]
    """The SHA-256 of every other file in the snapshot."""


class Coverage(Model):
    """The items that a run has results for, so that a baseline can be chosen without opening runs."""

    format: Literal["lamb-eval-coverage/1"] = "lamb-eval-coverage/1"
    items: list[ResultKey]


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_hashes(folder: Path) -> dict[str, str]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path != folder / MANIFEST)
    return {path.relative_to(folder).as_posix(): file_hash(path) for path in paths}


def json_bytes(model: Model, indent: int | None = 2) -> bytes:
    return model.__pydantic_serializer__.to_json(model, indent=indent) + b"\n"


def write_pieces(path: Path, pieces: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb", buffering=2**18) as file:
        file.writelines(pieces)


def stored_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SetupError(f"{path}: cannot be read: {error.strerror}") from None


def read_json(path: Path, model: type[_Stored]) -> _Stored:
    try:
        return model.model_validate_json(stored_bytes(path))
    except ValidationError as error:
        raise unreadable(path, model, error) from None


class IndexFile(Generic[_Stored]):
    """A file that other runs rewrite too. It is read each time, and parsed again only if it has changed."""

    def __init__(self, path: Path, model: type[_Stored]) -> None:
        self.path, self._model = path, model
        self._known: tuple[bytes, _Stored] | None = None

    def read(self) -> _Stored | None:
        """Empty where the file is missing, and None where it is damaged or of another version. Don't change it."""
        try:
            content = self.path.read_bytes()
            if self._known is None or self._known[0] != content:
                self._known = content, self._model.model_validate_json(content)
        except OSError:
            return self._model()
        except ValidationError:
            return None
        return self._known[1]

    def write(self, value: _Stored) -> None:
        content = json_bytes(value, indent=None)
        with replacing(self.path) as draft:
            draft.write_bytes(content)
        self._known = content, value


def unreadable(path: Path, model: type[Model], error: ValidationError) -> SetupError:
    expected, faults = model.model_fields["format"].default, error.errors(include_url=False)
    if other := next((fault for fault in faults if fault["loc"] == ("format",)), None):
        return SetupError(
            f"{path}: the format is {other['input']!r:.60}, and this version reads {expected!r}; "
            "use the version of pytest-lamb-eval that wrote it"
        )
    place = ".".join(map(str, faults[0]["loc"]))
    return SetupError(f"{path}: is not a valid {expected} file: {f'{place}: ' if place else ''}{faults[0]['msg']}")
