"""Uploaded cases and documents. They are checked in a hidden folder, and never stored as they could be run."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs import documents
from pytest_lamb_eval.inputs.datasets.columns import chosen_columns
from pytest_lamb_eval.inputs.datasets.file import ALL_SUFFIXES, CaseReader, Reading
from pytest_lamb_eval.inputs.datasets.summary import check_chosen, language_line
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.metrics.evidence.documents import parts
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.reports.wording import one_line
from pytest_lamb_eval.web.catalog import DATASET_FOLDER, DOCUMENT_FOLDER
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.project import Project

_MOST_FAULTS = 50
_MOST_SAMPLES = 5
_LONGEST_NAME = 60


class Sample(Model):
    id: str
    question: str
    expected_output: str


class Column(Model):
    sheet: str
    name: str
    taken_as: str


class CasesUpload(Model):
    dataset: str
    """Its name once it is saved."""
    cases: int
    refused: int
    faults: list[str]
    """The first of them."""
    columns: list[Column]
    notes: list[str]
    """What was not used, and the languages that were taken from the text."""
    samples: list[Sample]
    exists: bool
    """Whether there was a dataset of that name."""
    saved: bool


class DocumentUpload(Model):
    documents: str
    """The name by which a run takes the folder."""
    file: str
    passages: int


def upload_cases(
    project: Project, file_name: str, content: bytes, columns: list[str], *, dry_run: bool, partial: bool, replace: bool
) -> CasesUpload:
    """Only the cases are kept, written anew as YAML."""
    stem, suffix = _split(file_name, ALL_SUFFIXES)
    path = project.writable(DATASET_FOLDER, f"{stem}.yaml")
    chosen = chosen_columns(columns)
    with _staged(project, f"{stem}{suffix}", content) as staged:
        reading = CaseReader(chosen).read(staged, staged.name)
    check_chosen(chosen, [reading])
    cases, faults = reading.file.cases, [*reading.source.faults, *(f for each in reading.refused for f in each)]
    _check_reach(project, reading, faults)
    if reading.source.faults or not cases:
        raise SetupError("\n".join(["This file cannot be used as it is:", *faults[:_MOST_FAULTS]]))
    exists = path.exists()
    if not dry_run:
        if faults and not partial:
            raise SetupError("\n".join(["Nothing was saved. Mend these, or leave them out:", *faults[:_MOST_FAULTS]]))
        if exists and not replace:
            raise RefusedError(409, f"There is a dataset called {path.name}. Rename the file, or replace that one.")
        write_dataset(cases, path)
    samples = [
        Sample(
            id=case.id,
            question=one_line(question_text(turn := case.turn(case.turn_numbers[0])), 200),
            expected_output=one_line(turn.expected_output or "", 200),
        )
        for case in cases[:_MOST_SAMPLES]
    ]
    return CasesUpload(
        dataset=shown(path, project.root),
        cases=len(cases),
        refused=len(reading.refused),
        faults=[project.redact(fault) for fault in faults[:_MOST_FAULTS]],
        columns=[Column(**use._asdict()) for use in reading.source.columns],
        notes=[project.redact(note) for note in (*reading.source.notes, language_line(reading)) if note],
        samples=samples,
        exists=exists,
        saved=not dry_run,
    )


def upload_document(project: Project, folder: str, file_name: str, content: bytes, *, replace: bool) -> DocumentUpload:
    stem, suffix = _split(file_name, documents.SUFFIXES)
    # pytest runs the examples in `.txt` and `.rst` files as doctests. They are read just as well under this ending.
    name = stem + (".md" if suffix in (".txt", ".rst") else suffix)
    path = project.writable(DOCUMENT_FOLDER, _plain_name(folder), name)
    if path.exists() and not replace:
        raise RefusedError(409, f"{path.parent.name} has a document called {name}. Rename the file, or replace it.")
    with _staged(project, name, content) as staged:
        try:
            passages = parts(documents.read_documents(staged.parent).passages)
        except SetupError as error:
            raise SetupError(f"{name}:{str(error).partition(staged.parent.name)[2].partition(':')[2]}") from None
        path.parent.mkdir(parents=True, exist_ok=True)
        staged.replace(path)
    return DocumentUpload(documents=path.parent.name, file=name, passages=len(passages))


def _check_reach(project: Project, reading: Reading, faults: list[str]) -> None:
    """The refusal is the same whether or not the place exists, so that it tells nothing about this machine."""
    if reading.source.includes:
        raise SetupError("This file lists other files under `include`. Upload each file of cases by itself.")
    allowed, named = project.root / DOCUMENT_FOLDER, {case.documents for case in reading.file.cases if case.documents}
    strays = any(not Path(folder).resolve().is_relative_to(allowed) for folder in named)
    if strays or any("documents: there is no folder" in fault for fault in faults):
        raise SetupError(
            f"`documents` may only name uploaded documents, as in ../{DOCUMENT_FOLDER}/course. "
            "Or leave it out, and choose the documents when you start a run."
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
        raise SetupError(f"This kind of file cannot be read. Save it as one of: {', '.join(suffixes)}.")
    return _plain_name(path.stem), path.suffix.lower()


def _plain_name(typed: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", typed))
    if not words:
        raise SetupError("The name needs a letter or a digit.")
    return "_".join(words)[:_LONGEST_NAME]
