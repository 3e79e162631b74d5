"""A PDF, as blocks. It holds only lines, so headings and paragraphs are told by size and position."""

import re
import threading
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from pytest_lamb_eval.inputs.documents.passages import Block

_ONE_THREAD = threading.Lock()
"""PDFium is not thread-safe."""
_BULLET = re.compile(r"[•◦▪▫■□●○‣⁃►➢✓\ue000-\uf8ff]\s*|[-–*·]\s+")
_NUMBERED = re.compile(r"(?:\d{1,2}|[a-z])[.)]\s")
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "", "\ufffe": "", "\xad": ""}
)
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_HEADING_SIZE = 1.15
"""Times that of the body."""
_LONGEST_HEADING = 120
_SPACE = 0.12
"""The least gap between words, as a share of their size."""
_MARGIN = 0.12
"""The share of a page, at its top and at its foot, where running headers stand."""


class _Line(NamedTuple):
    text: str
    size: float
    top: float
    bottom: float
    left: float
    right: float
    in_margin: bool

    @property
    def width(self) -> float:
        return self.right - self.left


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


def unpacks_past(data: bytes, limit: int) -> bool:
    """PDFium unpacks with no limit. Pictures do not count, as they are never unpacked for their text."""
    for found in _STREAM.finditer(data):
        if re.search(rb"/Subtype\s*/Image", data[max(0, found.start() - 1000) : found.start()].rpartition(b"obj")[2]):
            continue
        unpacker, at = zlib.decompressobj(), found.end()
        with suppress(zlib.error):  # it is packed in another way
            while at < len(data) and not unpacker.eof and limit >= 0:
                limit -= len(unpacker.decompress(data[at : at + 4096]))
                at += 4096
    return limit < 0


def pdf_blocks(data: bytes) -> list[Block]:
    from pypdfium2 import PdfDocument

    with _ONE_THREAD, closing(PdfDocument(data)) as document:
        pages = [_lines(page) for page in document]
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


def _lines(page: Any) -> list[_Line]:
    lines: list[_Line] = []
    with closing(page), closing(page.get_textpage()) as characters:
        _, foot, _, head = page.get_bbox()
        margin = (head - foot) * _MARGIN
        # PDFium counts in UTF-16 units.
        units = re.sub(r"[\U00010000-\U0010ffff]", lambda found: found[0] + "\ufffe", characters.get_text_range())
        for found in re.finditer(r"\S(?:[^\r\n]*\S)?", units):
            boxes = [_box(characters, at) for at in (found.start(), sum(found.span()) // 2, found.end() - 1)]
            size = sorted(round(box.top - box.bottom) for box in boxes)[1]
            first, _, last = boxes
            if not (text := " ".join(_with_exponents(found, characters).translate(_LIGATURES).split())):
                continue
            in_margin = last.bottom > head - margin or first.top < foot + margin
            # PDFium starts a new line after raised or lowered text.
            if lines and _is_beside(lines[-1], first):
                gap = " " if first.left - lines[-1].right > size * _SPACE else ""
                lines[-1] = lines[-1]._replace(text=lines[-1].text + gap + text, bottom=last.bottom, right=last.right)
            else:
                lines.append(_Line(text, size, first.top, last.bottom, first.left, last.right, in_margin))
    return lines


def _box(characters: Any, at: int) -> _Box:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

    return _Box(*characters.get_charbox(max(FPDFText_GetCharIndexFromTextIndex(characters, at), 0), loose=True))


def _is_beside(line: _Line, box: _Box) -> bool:
    return (
        line.bottom - line.size / 2 < (box.top + box.bottom) / 2 < line.top and -1 < box.left - line.right < line.size
    )


def _with_exponents(line: re.Match[str], characters: Any) -> str:
    def marked(digit: re.Match[str]) -> str:
        before, own = (_box(characters, line.start() + digit.start() + step) for step in (-1, 0))
        size = before.top - before.bottom
        is_raised = own.bottom - before.bottom > size / 4 and own.top - own.bottom < size and own.left > before.left
        return f"^{digit[0]}" if is_raised else digit[0]

    return re.sub(r"(?<=[\w)])[-−\d]", marked, line[0])


def _running(line: _Line) -> tuple[str, int]:
    """What a running header keeps from page to page."""
    return re.sub(r"^\d+|\d+(?: ?(?:/|of|de) ?\d+)?\W*$", "", line.text), round(line.top)


def _is_running(line: _Line, repeats: Counter[tuple[str, int]], pages: int) -> bool:
    return line.in_margin and repeats[_running(line)] >= max(2, min(3, pages))


def _paragraphs(lines: list[_Line]) -> Iterator[list[_Line]]:
    for close in _runs(lines, _is_close):
        yield from _runs(close, partial(_is_full, column=max(line.width for line in close)))


def _runs(lines: list[_Line], joins: Callable[[_Line, _Line], bool]) -> Iterator[list[_Line]]:
    starts = [at for at, line in enumerate(lines) if not at or not joins(lines[at - 1], line)]
    return (lines[start:end] for start, end in pairwise([*starts, len(lines)]))


def _is_full(above: _Line, line: _Line, column: float) -> bool:
    """Whether the next word had no room on the line above, allowing for an indent."""
    word = line.width * len(line.text.split()[0]) / len(line.text)
    return above.text.endswith(",") or above.width + word + 3 * line.size > column


def _is_close(above: _Line, line: _Line) -> bool:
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
