"""Uploaded cases and documents. They are checked in a hidden folder, and never stored as they could be run."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from pydantic import Field

from pytest_lamb_eval.course.editing import Question
from pytest_lamb_eval.errors import SetupError, WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs import documents
from pytest_lamb_eval.inputs.datasets.columns import UnclearColumnsError, chosen_columns
from pytest_lamb_eval.inputs.datasets.file import ALL_SUFFIXES, CaseReader, Reading
from pytest_lamb_eval.inputs.datasets.source import ColumnUse
from pytest_lamb_eval.inputs.datasets.summary import check_chosen, language_line
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.metrics.evidence.documents import parts
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.reports.wording import one_line
from pytest_lamb_eval.web.catalog import DATASET_FOLDER, DOCUMENT_FOLDER
from pytest_lamb_eval.web.editor import Editor
from pytest_lamb_eval.web.problems import without_terminal
from pytest_lamb_eval.web.project import Project
from pytest_lamb_eval.web.site import Site

_MOST_FAULTS = 50
_MOST_SAMPLES = 5
_LONGEST_NAME = 60


class Sample(Question):
    id: str
    language: str
    expected_output: str


class Column(Model):
    sheet: str
    name: str
    taken_as: str
    field: str | None
    """As `column` names it. Empty where it must be chosen, and null where the format decides."""
    example: str


class CasesUpload(Model):
    dataset: str
    """Its name once it is saved."""
    cases: int = 0
    refused: int = 0
    faults: list[str]
    """The first of them."""
    columns: list[Column]
    languages: dict[str, int] = Field(default_factory=dict)
    """How many cases are in each."""
    notes: list[str] = Field(default_factory=list)
    """What was not used, and the languages that were taken from the text."""
    samples: list[Sample] = Field(default_factory=list)
    exists: bool
    """Whether there was a dataset of that name."""
    saved: bool = False


class DocumentUpload(Model):
    documents: str
    """The name by which a run takes the folder."""
    file: str
    passages: int
    without_text: list[str]
    """The pages or slides that hold none."""


class CaseUpload:
    """A file of cases, read as the user chose. Only the cases are ever kept, written anew as YAML."""

    def __init__(
        self, project: Project, file_name: str, content: bytes, columns: list[str], language: str | None
    ) -> None:
        stem, suffix = _split(file_name, ALL_SUFFIXES)
        self._project, self._path = project, project.writable(DATASET_FOLDER, f"{stem}.yaml")
        self._chosen, self._label = chosen_columns(columns), f"{stem}{suffix}"
        self._cases: list[Case] = []
        try:
            with _staged(project, self._label, content) as staged:
                reading = CaseReader(self._chosen, language).read(staged, self._label)
        except UnclearColumnsError as error:
            self.found = self._found(error.columns, [line.strip() for line in str(error).splitlines()])
        else:
            self._take(reading)

    def check(self) -> None:
        if not self._cases:
            raise WordedError("\n".join([gettext("This file cannot be used as it is:"), *self.found.faults]))

    def save(self, editor: Editor, *, partial: bool, replace: bool) -> None:
        found = self.found
        if found.faults and not partial:
            raise WordedError("\n".join([gettext("Nothing was saved. Mend these, or leave them out:"), *found.faults]))
        with editor.replacing("dataset", self._path, may_replace=replace):
            write_dataset(self._cases, self._path)
        found.saved = True

    def _take(self, reading: Reading) -> None:
        source = reading.source
        check_chosen(self._chosen, [reading])
        faults = [*source.faults, *(fault for each in reading.refused for fault in each)]
        _check_reach(self._project, reading, faults)
        self._cases = [] if source.faults else reading.file.cases
        self.found = found = self._found(source.columns, faults)
        found.cases, found.refused = len(self._cases), len(reading.refused)
        found.languages = dict(Counter(case.metadata.language for case in self._cases).most_common())
        found.notes = self._worded([*source.notes, language_line(reading)])
        for case in self._cases[:_MOST_SAMPLES]:
            first = Question.of(case.turn(case.turn_numbers[0]))
            shortened = {name: one_line(text, 200) for name, text in first if isinstance(text, str)}
            found.samples.append(
                Sample(
                    id=case.id,
                    language=case.metadata.language,
                    expected_output=shortened["good_answer"],
                    **dict(first) | shortened,
                )
            )

    def _found(self, columns: list[ColumnUse], faults: list[str]) -> CasesUpload:
        if self._label.endswith(".json") and {"chat", "title"} <= {column.name for column in columns}:
            # As cases they would keep the students' names, and go to any judge.
            raise WordedError(gettext("This is an export of chats. Import it under “Students' chats”."))
        return CasesUpload(
            dataset=shown(self._path, self._project.root),
            faults=self._worded(faults),
            columns=[Column(**use._asdict()) for use in columns],
            exists=self._path.exists(),
        )

    def _worded(self, messages: list[str]) -> list[str]:
        lines = "\n".join(" ".join(message.splitlines()) for message in messages[:_MOST_FAULTS] if message)
        return [without_terminal(line) for line in self._project.redact(lines).splitlines()]


def upload_document(site: Site, folder: str, file_name: str, content: bytes, *, replace: bool) -> DocumentUpload:
    stem, suffix = _split(file_name, documents.SUFFIXES)
    # pytest runs the examples in `.txt` and `.rst` files as doctests. They are read just as well under this ending.
    name = stem + (".md" if suffix in (".txt", ".rst") else suffix)
    path = site.project.writable(DOCUMENT_FOLDER, _plain_name(folder), name)
    with _staged(site.project, name, content) as staged:
        try:
            read = documents.read_document(staged, name)
        except SetupError as error:
            lead = gettext("This file cannot be read. Save it again, without a password.")
            raise WordedError(f"{lead}\n{str(error).replace(str(staged), name)}") from None
        if not (written := [passage for passage in read if passage.text]):
            raise WordedError(gettext("No text was found in this file. A scan needs text recognition to be read."))
        with site.editor.replacing("document", path, may_replace=replace):
            path.parent.mkdir(parents=True, exist_ok=True)
            staged.replace(path)
    blank = [place_in_file(passage) for passage in read if not passage.text]
    return DocumentUpload(documents=path.parent.name, file=name, passages=len(parts(written)), without_text=blank)


def place_in_file(passage: documents.Passage) -> str:
    if passage.slide:
        return gettext("Slide %(number)s", number=passage.slide)
    return gettext("Page %(number)s", number=passage.page) if passage.page else ""


def _check_reach(project: Project, reading: Reading, faults: list[str]) -> None:
    """The refusal is the same whether or not the place exists, so that it tells nothing about this machine."""
    if reading.source.includes:
        raise WordedError(gettext("This file lists other files under “include”. Upload each file by itself."))
    allowed, named = project.root / DOCUMENT_FOLDER, {case.documents for case in reading.file.cases if case.documents}
    strays = any(not Path(folder).resolve().is_relative_to(allowed) for folder in named)
    if strays or any("documents: there is no folder" in fault for fault in faults):
        raise WordedError(
            gettext(
                "In this file, “documents” may only name uploaded ones, as in ../documents/course. Or leave it out."
            )
        )


@contextmanager
def _staged(project: Project, name: str, content: bytes) -> Iterator[Path]:
    """As deep in the project as `datasets/`, so that relative paths mean what they will mean there."""
    with TemporaryDirectory(prefix=".upload-", dir=project.root) as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        yield path


def _split(file_name: str, suffixes: tuple[str, ...]) -> tuple[str, str]:
    path = PureWindowsPath(file_name)  # it takes both kinds of slash
    if path.suffix.lower() not in suffixes:
        raise WordedError(
            gettext("This kind of file cannot be read. Save it as one of: %(kinds)s.", kinds=", ".join(suffixes))
        )
    return _plain_name(path.stem), path.suffix.lower()


def _plain_name(typed: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", typed))
    if not words:
        raise WordedError(gettext("The name needs a letter or a digit."))
    return "_".join(words)[:_LONGEST_NAME]
