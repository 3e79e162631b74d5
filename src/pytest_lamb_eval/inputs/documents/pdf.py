"""A PDF, as blocks. It holds only lines, so headings and paragraphs are told by size and position."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from pytest_lamb_eval.inputs.documents.passages import Block

_ONE_THREAD = threading.Lock()
"""PDFium is not thread-safe."""
_BULLET = re.compile(r"[•◦▪▫■□●○‣⁃►➢✓\ue000-\uf8ff]\s*|[-–*·]\s+")
_NUMBERED = re.compile(r"(?:\d{1,2}|[a-z])[.)]\s")
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "", "\ufffe": "", "\xad": ""}
)
_HEADING_SIZE = 1.15
"""Times that of the body."""
_LONGEST_HEADING = 120
_MARGIN = 0.12
"""The share of a page, at its top and at its foot, where running headers stand."""


class _Line(NamedTuple):
    text: str
    size: float
    top: float
    bottom: float
    right: float
    in_margin: bool


def pdf_blocks(data: bytes) -> list[Block]:
    from pypdfium2 import PdfDocument

    with _ONE_THREAD, closing(PdfDocument(data)) as document:
        pages = [list(_lines(page)) for page in document]
    sizes: Counter[float] = Counter()
    for line in (line for lines in pages for line in lines):
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0)
    large = sorted((size for size in sizes if size >= body * _HEADING_SIZE), reverse=True)
    repeats = Counter(key for lines in pages for key in {_running(line) for line in lines if line.in_margin})
    blocks = []
    for number, lines in enumerate(pages, 1):
        kept = [line for line in lines if line.size in large or not _is_running(line, repeats, len(pages))]
        found = [_block(paragraph, large) for paragraph in _paragraphs(kept)]
        blocks += [block._replace(page=number) for block in found or [Block("")]]
    return blocks


def _lines(page: Any) -> Iterator[_Line]:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

    with closing(page), closing(page.get_textpage()) as characters:
        _, foot, _, head = page.get_bbox()
        margin = (head - foot) * _MARGIN
        # PDFium counts in UTF-16 units.
        whole = characters.get_text_range()
        units = re.sub(r"[\U00010000-\U0010ffff]", lambda found: found[0] + "\ufffe", whole)
        for found in re.finditer(r"\S(?:[^\r\n]*\S)?", units):
            places = found.start(), (found.start() + found.end()) // 2, found.end() - 1
            indices = [FPDFText_GetCharIndexFromTextIndex(characters, at) for at in places]
            boxes = [characters.get_charbox(max(index, 0), loose=True) for index in indices]
            size = sorted(round(top - bottom, 0) for _, bottom, _, top in boxes)[1]
            top, (_, bottom, right, _) = boxes[0][3], boxes[2]
            if text := " ".join(found[0].translate(_LIGATURES).split()):
                yield _Line(text, size, top, bottom, right, bottom > head - margin or top < foot + margin)


def _running(line: _Line) -> tuple[str, int]:
    """What a running header keeps from page to page."""
    return re.sub(r"^\d+|\d+(?: ?(?:/|of|de) ?\d+)?\W*$", "", line.text), round(line.top)


def _is_running(line: _Line, repeats: Counter[tuple[str, int]], pages: int) -> bool:
    return line.in_margin and repeats[_running(line)] >= max(2, min(3, pages))


def _paragraphs(lines: list[_Line]) -> Iterator[list[_Line]]:
    paragraph: list[_Line] = []
    for line in lines:
        if paragraph and not _runs_on(paragraph[-1], line):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    if paragraph:
        yield paragraph


def _runs_on(above: _Line, line: _Line) -> bool:
    if _BULLET.match(line.text) or _NUMBERED.match(line.text):
        return False
    if max(above.size, line.size) >= min(above.size, line.size) * _HEADING_SIZE:
        return False
    return line.text[0].islower() or above.bottom - line.top < line.size * 0.6


def _block(lines: list[_Line], large: list[float]) -> Block:
    text = "\n".join(line.text for line in lines)
    if bullet := _BULLET.match(text):
        return Block(f"- {text[bullet.end() :]}")
    if lines[0].size in large and len(text) <= _LONGEST_HEADING and not text.endswith("."):
        return Block(text.replace("\n", " "), large.index(lines[0].size) + 1)
    return Block(text)
