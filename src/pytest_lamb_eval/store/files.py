"""Writing our own files and reading them back. Whatever is wrong with one is a named error."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import ValidationError
from pydantic_core import to_json

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.writing import replacing

INDEX = "index.json"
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
    return to_json(model, indent=indent) + b"\n"


def write_json(path: Path, model: Model, indent: int | None = 2) -> None:
    with replacing(path) as draft:
        draft.write_bytes(json_bytes(model, indent))


def write_pieces(path: Path, pieces: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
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


def read_index(path: Path, model: type[_Stored]) -> _Stored | None:
    """Empty where the file is missing, and None where it is damaged or of another version."""
    try:
        return model.model_validate_json(path.read_bytes())
    except OSError:
        return model()
    except ValidationError:
        return None


def unreadable(path: Path, model: type[Model], error: ValidationError) -> SetupError:
    expected, faults = model.model_fields["format"].default, error.errors(include_url=False)
    if other := next((fault for fault in faults if fault["loc"] == ("format",)), None):
        return SetupError(
            f"{path}: the format is {other['input']!r:.60}, and this version reads {expected!r}; "
            "use the version of pytest-lamb-eval that wrote it"
        )
    place = ".".join(map(str, faults[0]["loc"]))
    return SetupError(f"{path}: is not a valid {expected} file: {f'{place}: ' if place else ''}{faults[0]['msg']}")
