"""A folder of approved documents, as passages with ids."""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.text import read_bytes, read_text
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.language.sentences import is_question, sentences
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.language.words import folded
from pytest_lamb_eval.models.case import Case

SUFFIXES = (".md", ".markdown", ".txt", ".rst", ".html", ".htm", ".pdf")
# Passing over these would leave their claims unchecked, with nobody the wiser.
_UNREADABLE = (".doc", ".docx", ".odt", ".rtf", ".ppt", ".pptx", ".odp", ".epub", ".pages")
_HTML_BLOCKS = ["p", "div", "li", "tr", "br", "h1", "h2", "h3", "h4", "h5", "h6", "title"]
_MOST_CHARACTERS = 700
_LONGEST_TITLE = 3  # in words, where no mark shows that it is one
_LIST_ITEM = re.compile(r"\s*(?:[-*+•]|\(?(?:\d+|[A-Za-z])[.)])\s")
# A text that lists myths or sets a quiz holds statements that it does not stand by.
_EXAMINES = re.compile(
    r"\b(?:myths?|misconceptions?|mistakes?|false|wrong|incorrect[oae]?s?|which of|mitos?|mites?"
    r"|fals[oa]?s?|error(?:e?s)?|cual de|quina? d|mitoak?|gezurra|faltsua|okerra"
    r"|quiz\w*|cuestionario|questionari|galdetegia|(?:question|pregunta) \d+)\b"
)


class Passage(NamedTuple):
    id: str
    """`FILE#N`."""
    sentences: list[str]
    lead_in: str = ""
    """The earlier line that makes it a quiz item or a myth, such as "True or false?"."""

    @property
    def text(self) -> str:
        return " ".join(self.sentences if self.lead_in in ("", *self.sentences) else [self.lead_in, *self.sentences])


@lru_cache(maxsize=256)
def examines(text: str) -> bool:
    return bool(_EXAMINES.search(folded(text)))


def documents_folder(case: Case, settings: Settings) -> Path | None:
    return Path(case.documents) if case.documents else settings.evaluation.documents


def document_names(folder: Path) -> list[str]:
    """Paths from the folder, without hidden files and the lock files of office programs."""
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    return sorted(path.as_posix() for path in paths if not any(part.startswith((".", "~$")) for part in path.parts))


def read_passages(folder: Path) -> list[Passage]:
    if not folder.is_dir():
        raise SetupError(f"documents: there is no folder {folder}")
    passages = []
    for name in document_names(folder):
        path = folder / name
        if path.suffix.lower() in _UNREADABLE:
            raise SetupError(f"{path}: this format cannot be read; replace it with a copy saved as PDF or text")
        if path.suffix.lower() in SUFFIXES:
            passages += [Passage(f"{name}#{number}", *part) for number, part in enumerate(_parts(_text(path)), 1)]
    if not passages:
        raise SetupError(f"{folder}: holds no document with text; add {', '.join(SUFFIXES)} files")
    return passages


def _text(path: Path) -> str:
    if path.suffix.lower() == ".pdf":
        return _pdf_text(path)
    text = read_text(path, str(path))
    if path.suffix.lower() not in (".html", ".htm"):
        return text
    from bs4 import BeautifulSoup

    page = BeautifulSoup(text, "html.parser")
    for block in page.find_all(_HTML_BLOCKS):
        block.insert_after("\n\n")
    for item in page.find_all("li"):
        item.insert_before("\n\n- ")
    for heading in page.find_all(re.compile(r"^h\d$")):
        heading.insert_before("\n\n# ")
    return page.get_text()


def _pdf_text(path: Path) -> str:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, PyPdfError

    try:
        text = "\n\n".join(page.extract_text() for page in PdfReader(BytesIO(read_bytes(path, str(path)))).pages)
    except (PyPdfError, DependencyError) as error:
        raise SetupError(f"{path}: cannot be read ({error}); save it again, without a password") from None
    if not text.strip():
        raise SetupError(f"{path}: holds no text, as with a scan; run text recognition on it, or remove it")
    return text


def _parts(text: str) -> Iterator[tuple[list[str], str]]:
    """Paragraphs with their lead-ins, the long ones divided between sentences. A heading joins the text below it."""
    part: list[str] = []
    lead_in = ""
    for paragraph, its_lead_in in _paragraphs(text):
        lead_in = lead_in if part and lead_in else its_lead_in
        for sentence in paragraph:
            if part and sum(map(len, part)) + len(sentence) > _MOST_CHARACTERS:
                yield part, lead_in
                part = []
            part.append(sentence)
        if part[-1][-1] in ".!?":
            yield part, lead_in
            part = []
    if part:
        yield part, lead_in


def _paragraphs(text: str) -> Iterator[tuple[list[str], str]]:
    """A line that opens a quiz or a list of myths holds until the next heading, and a question for its options."""
    opening = question = ""
    for source in text.split("\n\n"):
        if not (paragraph := sentences(Visible(source, "en").text)):
            continue
        first, last, is_item = paragraph[0], paragraph[-1], _LIST_ITEM.match(source)
        is_title = not is_item and first[-1].isalnum() and len(first.split()) <= _LONGEST_TITLE
        if is_title or source.lstrip().startswith("#"):
            opening = ""
        yield paragraph, opening or (question if is_item else "")
        if not is_item:
            question = last if is_question(last) else ""
        opening = opening or next((line for line in (first, last) if examines(line)), "")
