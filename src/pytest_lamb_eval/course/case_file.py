"""The dataset that generation adds to, and the record beside it of what was made before."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError
from ruamel.yaml import YAML

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.datasets.write import dataset_yaml
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.reading.yaml_reader import parse_yaml
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.writing import check_writable, replacing

OUTDATED = "outdated"
"""The key in a case's metadata that says why it no longer fits the course."""
_DESCRIPTION = (
    "Model-written by {model}, with `lamb-eval generate`. Read the cases before you rely on them. "
    "Generating again keeps your edits and deletions."
)


class Record(Model):
    format: Literal["lamb-eval-generated/1"] = "lamb-eval-generated/1"
    asked: int = 0
    owed: int = 0
    """How many of the cases asked for were lost to faults."""
    languages: list[str] = Field(default_factory=list)
    paragraphs: list[str] = Field(default_factory=list)
    """The marks of all that the course held."""
    used: list[str] = Field(default_factory=list)
    """The marks of those that cases were written on."""
    messages: dict[str, dict[str, str]] = Field(default_factory=dict)
    """By id and language, as they were written. One that the dataset lacks was deleted."""


class CaseFile:
    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise SetupError(f"{path}: generated cases are written as YAML; name a file that ends in .yaml")
        check_writable(path.absolute().parent)
        self.path = path
        self.record_path = path.with_suffix(".generated")
        self._yaml = YAML()
        self._yaml.preserve_quotes, self._yaml.width = True, 100_000
        self.record = self._read_record() if path.exists() else Record()
        self._read()

    def write(self, new: Sequence[Case], outdated: Mapping[str, str | None], model: str) -> None:
        """`outdated` has the reason by id, or None to lift a mark. All else stays as it was typed."""
        self._read()  # she may have edited it while the model wrote
        document = self._document
        if document is None:
            document = self._yaml.load(dataset_yaml([], self.path.stem))
            document.insert(2, "description", _DESCRIPTION.format(model=model))
        if not document.get("cases"):
            document["cases"] = []
        for entry, case in zip(document["cases"], self.cases, strict=True):
            if reason := outdated.get(case.id):
                entry.setdefault("metadata", {})[OUTDATED] = reason
            elif case.id in outdated:
                entry.get("metadata", {}).pop(OUTDATED, None)
        for entry, case in zip(self._yaml.load(dataset_yaml(new, ""))["cases"], new, strict=True):
            entry["metadata"]["language"] = case.metadata.language  # also where it is the default
            document["cases"].append(entry)
        with replacing(self.path) as draft:
            self._yaml.dump(document, draft)

    def write_record(self, record: Record) -> None:
        with replacing(self.record_path) as draft:
            draft.write_text(record.model_dump_json(indent=1) + "\n", encoding="utf-8")

    def _read(self) -> None:
        self.cases: list[Case] = []
        self._document: Any = None
        if self.path.exists():
            text = read_text(self.path, str(self.path))
            # The loader refuses a file whose cases were all deleted.
            if not isinstance(fields := parse_yaml(text, str(self.path)).value or {}, dict):
                raise SetupError(f"{self.path}:1: to add to this file, put its cases under `cases:`")
            if fields.get("cases"):
                self.cases = load_datasets([str(self.path.absolute())], Path.cwd())[0].cases
            self._document = self._yaml.load(text)

    def _read_record(self) -> Record:
        if not self.record_path.exists():
            raise SetupError(
                f"{self.path} exists, but not {self.record_path.name}, which tells generated cases from yours. "
                "Restore that file, or name another dataset with -o."
            )
        try:
            return Record.model_validate_json(read_text(self.record_path, str(self.record_path)))
        except ValidationError:
            raise SetupError(
                f"{self.record_path} is damaged or of a later release. Restore it, or name another dataset with -o."
            ) from None
