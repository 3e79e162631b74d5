"""The dataset that generation adds to, and the record beside it of what was made before."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from pytest_lamb_eval.course.editing import OUTDATED, YAML_SUFFIXES, ChangedError, DatasetText
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.write import dataset_yaml, entries_yaml
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.writing import check_writable, replacing

RECORD_SUFFIX = ".generated"
_DESCRIPTION = (
    "Model-written by {model}, with `lamb-eval generate`. Read the cases before you rely on them. "
    "Generating again keeps your edits and deletions."
)


class Outcome(Model):
    """What one generation made, and what it left out."""

    model: str = ""
    documents: str | None = None
    """The name of the course's file or folder. None for an assistant's knowledge bases."""
    added: int = 0
    is_short: bool = False
    """Whether fewer were ever written than were asked for, with no call to blame."""
    dropped: dict[str, int] = Field(default_factory=dict)
    """Drafts, by the reason."""
    failed_calls: int = 0
    unread: list[str] = Field(default_factory=list)
    """The files and pages that gave no text."""
    gaps: list[str] = Field(default_factory=list)
    """What LAMB did not give, in sentences."""
    untested: list[str] = Field(default_factory=list)
    """The sections and pages on which no case rests."""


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
    last: Outcome | None = None


def read_record(path: Path) -> Record | None:
    """None where the dataset was not generated, or its record cannot be read."""
    with suppress(OSError, ValidationError):
        return Record.model_validate_json(path.with_suffix(RECORD_SUFFIX).read_bytes())
    return None


class CaseFile:
    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise SetupError(f"{path}: generated cases are written as YAML; name a file that ends in .yaml")
        check_writable(path.absolute().parent)
        self.path = path
        self.record_path = path.with_suffix(RECORD_SUFFIX)
        self.record = self._read_record() if path.exists() else Record()
        self.cases = self.text().cases

    def text(self, model: str = "") -> DatasetText:
        """As the file is now."""
        empty = dataset_yaml([], self.path.stem, model and _DESCRIPTION.format(model=model))
        return DatasetText(self.path.absolute(), str(self.path), empty)

    def write(self, new: Sequence[Case], outdated: Mapping[str, str | None], model: str) -> None:
        """`outdated` has the reason by id, or None to lift a mark. All else stays as it was typed."""
        while True:  # she may edit it at any moment
            text = self.text(model)
            self.cases = text.cases
            for position, case in enumerate(self.cases):
                if case.id in outdated:
                    text.yaml.set((*text.at, position, "metadata", OUTDATED), outdated[case.id])
            if new:
                text.yaml.insert(text.at, len(self.cases), entries_yaml(new))
            with suppress(ChangedError):
                text.save()
                return

    def write_record(self, record: Record) -> None:
        with replacing(self.record_path) as draft:
            draft.write_text(record.model_dump_json(indent=1) + "\n", encoding="utf-8")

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
