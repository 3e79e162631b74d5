"""What a dataset file says beside its cases."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.fields import Fields, tidy_documents, tidy_metadata, tidy_turn
from pytest_lamb_eval.inputs.reading.problems import Problem, explain
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Metadata, Rules

VERSION = 1
_INHERITED = {"defaults": "metadata", "rules": "rules", "assistant_id": "assistant_id", "documents": "documents"}


class Dataset(Model):
    """A dataset of pytest-lamb-eval: a file of cases, or an index of other files."""

    version: Literal[1] = 1
    name: str | None = None
    description: str | None = None
    type: Literal["single_turn", "multi_turn"] | None = None
    assistant_id: str | None = Field(default=None, description="The LAMB assistant that answers these cases.")
    documents: str | None = Field(default=None, description="The folder of approved documents, relative to this file.")
    defaults: Metadata | None = Field(default=None, description="Metadata for every case.")
    rules: Rules | None = Field(default=None, description="Rules for every case.")
    cases: list[Case] = Field(default_factory=list)
    include: list[str] = Field(
        default_factory=list, description="In an index: files, folders or globs, relative to this file."
    )


def check_version(fields: Fields, message: Callable[[Problem], str]) -> None:
    """Nothing else in a file of another version can be judged."""
    if str(version := fields.get("version") or VERSION) not in (f"{VERSION}", f"{VERSION}.0"):
        cause = f"this release reads dataset format {VERSION}, not {version}; upgrade pytest-lamb-eval"
        raise SetupError(message(Problem(("version",), cause)))


def read_header(typed_fields: Fields, folder: Path, problems: list[Problem]) -> tuple[Shared, list[str]]:
    """What the cases inherit, and what an index includes. A faulty part is reported and left out."""
    found: list[Problem] = []
    about = {key: value for key, value in typed_fields.items() if key not in ("cases", "version")}
    fields = tidy_turn(about, (), found, known=Dataset.model_fields)
    if isinstance(fields.get("defaults"), dict):
        fields["defaults"] = tidy_metadata(fields["defaults"], ("defaults",), found)
    if isinstance(fields.get("include"), str):
        fields["include"] = [fields["include"]]
    if "documents" in fields:
        tidy_documents(fields, folder, found)
    if "include" in fields:
        cause = "an index only lists files; put this in the files that hold the cases"
        found += (Problem((key,), cause) for key in (*_INHERITED, "cases") if typed_fields.get(key))
    try:
        Dataset.model_validate(fields)
    except ValidationError as error:
        found += explain(error, Dataset)
    problems += found
    for problem in found:
        fields.pop(str(problem.location[0]), None)
    inherited: dict[str, Any] = {name: fields[key] for key, name in _INHERITED.items() if key in fields}
    return Shared(folder, inherited, fields.get("type")), fields.get("include", [])
