"""A folder of approved documents, as passages with ids."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.text import read_bytes, read_text
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.language.sentences import sentences
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.models.case import Case

SUFFIXES = (".md", ".markdown", ".txt", ".rst", ".html", ".htm", ".pdf")
# Passing over these would leave their claims unchecked, with nobody the wiser.
_UNREADABLE = (".doc", ".docx", ".odt", ".rtf", ".ppt", ".pptx", ".odp", ".epub", ".pages")
_HTML_BLOCKS = ["p", "div", "li", "tr", "br", "h1", "h2", "h3", "h4", "h5", "h6", "title"]
_MOST_CHARACTERS = 700


class Passage(NamedTuple):
    id: str
    """`FILE#N`."""
    sentences: list[str]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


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
            passages += [Passage(f"{name}#{number}", part) for number, part in enumerate(_parts(_text(path)), 1)]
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


def _parts(text: str) -> Iterator[list[str]]:
    """Paragraphs, with the long ones divided between sentences. A heading joins the text below it."""
    part: list[str] = []
    for paragraph in text.split("\n\n"):
        for sentence in sentences(Visible(paragraph, "en").text):
            if part and sum(map(len, part)) + len(sentence) > _MOST_CHARACTERS:
                yield part
                part = []
            part.append(sentence)
        if part and part[-1][-1] in ".!?":
            yield part
            part = []
    if part:
        yield part
