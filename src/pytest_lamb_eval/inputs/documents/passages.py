"""The blocks that each format is read into, and the passages that they make."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_PASSAGE_CHARACTERS = 2000
_CUTS = [re.compile(rf"(?s).*{end}") for end in (r"\w{3}[.!?]\s", r"\S\n", r"\S\s")]


class Block(NamedTuple):
    """A heading, paragraph, list item or row of a table."""

    text: str
    level: int = 0
    """A heading's, from 1."""
    page: int | None = None
    slide: int | None = None
    first_row: str | None = None
    """Of its table, for the rows below it."""


class Passage(NamedTuple):
    """Text under one heading, on one page or slide."""

    text: str
    """Without the heading. A blank line parts paragraphs, list items (`- item`) and rows (`cell | cell`)."""
    headings: tuple[str, ...]
    """The outermost first."""
    file: str
    """The path from the folder that was read."""
    page: int | None = None
    slide: int | None = None

    @property
    def source(self) -> str:
        """Where a reader finds it: `unit3.pdf, p. 4`, `unit3.pptx, slide 4` or `unit3.docx, Adding fractions`."""
        place = f"p. {self.page}" if self.page else f"slide {self.slide}" if self.slide else None
        return ", ".join([self.file, *([place] if place else self.headings[-1:])])


def table(rows: Iterable[Iterable[str]]) -> list[Block]:
    cells = ([" ".join(cell.split()) for cell in row] for row in rows)
    lines = [" | ".join(row) for row in cells if any(row)]
    return [Block(line, first_row=lines[0] if at else None) for at, line in enumerate(lines)]


def _pieces(text: str) -> Iterator[str]:
    """A block too long for a passage is cut after a sentence, else after a line, else after a word."""
    start = 0
    while len(text) - start > _PASSAGE_CHARACTERS:
        window = text[start : start + _PASSAGE_CHARACTERS]
        piece = next((found[0] for cut in _CUTS if (found := cut.match(window))), window)
        yield piece.strip()
        start += len(piece)
    yield text[start:].strip()


def passages(blocks: list[Block], file: str) -> Iterator[Passage]:
    """A long section is divided between blocks, and a divided table repeats its first row."""
    blocks = [block._replace(text=text) for block in blocks for text in _pieces(block.text)]
    above: list[Block] = []
    texts: list[str] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        moves_on = following is None or (following.page, following.slide) != (block.page, block.slide)
        if block.level:
            above = [heading for heading in above if heading.level < block.level]
            # A heading with nothing below it, as on a slide of one sentence, is itself the text.
            if following and not (moves_on and block.slide) and not 0 < following.level <= block.level:
                above.append(block)
                continue
        texts += [block.first_row, block.text] if block.first_row and not texts else [block.text]
        if moves_on or (
            following and (following.level or sum(map(len, [*texts, following.text])) > _PASSAGE_CHARACTERS)
        ):
            yield Passage("\n\n".join(texts), tuple(heading.text for heading in above), file, block.page, block.slide)
            texts = []
