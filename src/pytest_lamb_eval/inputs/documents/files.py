"""Finds a course's files, and hands each to the reader of its format."""

import zipfile
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.documents import markup, office, pdf
from pytest_lamb_eval.inputs.documents.passages import Block, Passage, passages
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.text import read_bytes, read_text

_TEXT: dict[str, Callable[[str], list[Block]]] = {
    **dict.fromkeys((".md", ".markdown", ".txt", ".rst"), markup.markdown_blocks),
    **dict.fromkeys((".html", ".htm"), markup.html_blocks),
}
_BINARY: dict[str, Callable[[bytes], list[Block]]] = {
    ".pdf": pdf.pdf_blocks,
    ".docx": office.word_blocks,
    ".pptx": office.powerpoint_blocks,
    ".odt": office.opendocument_blocks,
}
SUFFIXES = (*_BINARY, *_TEXT)
# Passing over these would leave out part of the course, with nobody the wiser.
_UNREADABLE = (".doc", ".rtf", ".ppt", ".pps", ".ppsx", ".odp", ".epub", ".pages", ".key")
_MOST_NAMED = 20


class Documents(NamedTuple):
    passages: list[Passage]
    without_text: list[str]
    """The pages, slides and whole files that hold none, such as `unit3.pdf, p. 4`."""


def document_names(folder: Path) -> list[str]:
    """Paths from the folder, without hidden files and the lock files of office programs."""
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    return sorted(path.as_posix() for path in paths if not any(part.startswith((".", "~$")) for part in path.parts))


def read_documents(path: Path) -> Documents:
    """One file, or those in a folder and below it."""
    if not path.exists():
        raise SetupError(f"documents: there is no folder or file {path}")
    folder, names = (path, document_names(path)) if path.is_dir() else (path.parent, [path.name])
    found = Documents([], [])
    for name in names:
        if Path(name).suffix.lower() not in (*SUFFIXES, *_UNREADABLE):
            continue
        read = read_document(folder / name, name)
        found.passages.extend(written := [passage for passage in read if passage.text])
        found.without_text.extend([passage.source for passage in read if not passage.text] if written else [name])
    if not found.passages:
        scans = "run text recognition on scans, or " if found.without_text else ""
        raise SetupError(f"{path}: holds no document with text; {scans}add {', '.join(SUFFIXES)} files")
    return found


def read_document(path: Path, name: str) -> list[Passage]:
    """In the order of its pages. A page or slide with no text has one empty passage."""
    blocks = _blocks(path)
    blank = [Passage("", (), name, block.page, block.slide) for block in blocks if not block.text]
    written = passages([block for block in blocks if block.text], name)
    return sorted([*written, *blank], key=lambda passage: passage.page or passage.slide or 0)


def without_text_note(names: list[str]) -> str:
    more = f"; and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return f"No text was found in {'; '.join(names[:_MOST_NAMED])}{more}. A scan needs text recognition to be read."


def _blocks(path: Path) -> list[Block]:
    """A page or slide with no text gives one empty block."""
    suffix = path.suffix.lower()
    if suffix in _TEXT:
        return _TEXT[suffix](read_text(path, str(path)))
    if suffix in _UNREADABLE:
        raise SetupError(f"{path}: this format cannot be read; replace it with a copy saved as PDF or text")
    data = read_bytes(path, str(path))
    try:
        if suffix != ".pdf":
            _check_unpacked_size(data, path)
        elif pdf.unpacks_past(data, limits.MAX_FILE_BYTES):
            raise SetupError(f"{path}: unpacked, it is {limits.TOO_LARGE}")
        return _BINARY[suffix](data)
    except SetupError:
        raise
    except Exception as error:  # a damaged file raises whatever its library met
        raise SetupError(f"{path}: cannot be read ({error}); save it again, without a password") from None


def _check_unpacked_size(data: bytes, path: Path) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        sizes = [(member.filename, member.file_size) for member in archive.infolist()]
    if sum(size for _, size in sizes) > limits.MAX_FILE_BYTES:
        raise SetupError(f"{path}: unpacked, it is {limits.TOO_LARGE}")
    if sum(size for name, size in sizes if name.endswith((".xml", ".rels"))) > limits.MAX_MARKUP_BYTES:
        raise SetupError(f"{path}: unpacked, it has {limits.TOO_MUCH_MARKUP}")
