"""CSV and TSV, with whichever separator the header row uses."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.columns import Chosen, UnclearColumnsError
from pytest_lamb_eval.inputs.datasets.moodle import bank_reader
from pytest_lamb_eval.inputs.datasets.source import Source
from pytest_lamb_eval.inputs.datasets.table import (
    HEADER_WITHIN,
    NO_HEADER,
    Row,
    find_table,
    header_rank,
    likely_columns,
)
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.text import read_text

_NO_SEPARATOR = "\0"  # first, so that a file of one column keeps its commas
_SEPARATORS = (_NO_SEPARATOR, ",", ";", "\t", "|")
_LINE = re.compile(r".*\n|.+")
_WORDS = re.compile(r"\w +\S|\?")
_CODE = re.compile(r"\w\([^()]*[,;]|(?:\)|=.*);$")
_BAD_QUOTE = (
    "a cell that starts with a quotation mark does not end with one; "
    'put the whole cell in quotes, and write "" for each quotation mark inside it'
)


def csv_source(path: Path, label: str, chosen: Chosen) -> Source:
    text = read_text(path, label)
    source = Source(Shared(path.parent), [])
    limit = csv.field_size_limit(limits.MAX_FILE_BYTES)
    try:
        headers = {separator: _header(text[:200_000], separator, chosen) for separator in _SEPARATORS}
        separator = max(headers, key=lambda each: (header_rank(headers[each], chosen)[:2], len(headers[each])))
        if len(headers[separator]) < 2 and path.suffix.lower() == ".txt" and (read_bank := bank_reader(text)):
            return read_bank(text, path, label)
        if text.count(separator) > limits.MAX_VALUES:
            raise SetupError(f"{label}: {limits.TOO_MANY_VALUES}")
        if not headers[separator]:
            raise UnclearColumnsError(f"{label}:1: {NO_HEADER}", likely_columns(_first_rows(text[:200_000]), chosen))
        rows = _rows(text, separator, headers[separator], label, source.notes)
    finally:
        csv.field_size_limit(limit)
    if (table := find_table(rows, chosen, label, source.notes)) is None:
        raise UnclearColumnsError(f"{label}:1: {NO_HEADER}", likely_columns(rows, chosen))
    source.records = table.records(source)
    return source


class _Lines(Iterator[str]):
    """One at a time, as a list or a `StringIO` would take several times the file's size."""

    def __init__(self, text: str, position: int = 0) -> None:
        self._text = text
        self.position = position

    def __next__(self) -> str:
        if (line := _LINE.match(self._text, self.position)) is None:
            raise StopIteration
        self.position = line.end()
        return line[0]


def _header(start: str, separator: str, chosen: Chosen) -> list[str]:
    """The one of the first rows that would do best as a header."""
    rows = csv.reader(_Lines(start), delimiter=separator, skipinitialspace=True)
    filled = islice((cells for cells in rows if any(cells)), HEADER_WITHIN)
    asking = ((rank.known, cells) for cells in filled if (rank := header_rank(cells, chosen)).asks)
    return max(asking, key=lambda found: (found[0], len(found[1])), default=(0, []))[1]


def _first_rows(start: str) -> list[Row]:
    """With no name to go by, the separator is the one that parts the most rows alike."""

    def rows(separator: str) -> list[Row]:
        reader = csv.reader(_Lines(start), delimiter=separator, skipinitialspace=True)
        return [Row(0, cells) for cells in islice(filter(any, reader), HEADER_WITHIN)]

    def alike(rows: list[Row]) -> int:
        return max(Counter(len(row.cells) for row in rows if row.cells[1:]).values(), default=0)

    return max(map(rows, _SEPARATORS), key=alike)


def _rows(text: str, separator: str, header: list[str], label: str, notes: list[str]) -> list[Row]:
    """Where a quotation mark at the start of a cell quotes no cell, it is text, and its line is one row."""
    lines = _Lines(text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line, width = 1, 0
    while (start := lines.position) < len(text):
        try:
            cells = next(reader)
            stray = _joins_rows(text[start : lines.position], separator, width)
        except csv.Error:
            stray = True
        if stray:
            lines.position = start
            cells = _plain_cells(own := next(lines), separator)
            if width and own.count('"') % 2:
                following = next(filter(str.strip, _Lines(text, lines.position)), None)
                # It could be a cell of several lines with a slip inside, or the end of a file that was cut short.
                is_whole = len(_plain_cells(following, separator)) == width if following else '"' not in cells[-1]
                if width == 1 or len(cells) != width or not is_whole:
                    raise SetupError(f"{label}:{line}: {_BAD_QUOTE}")
                notes.append(f"{label}:{line}: a quotation mark is not closed in its cell, and is read as text")
        if any(cells) and cells != ["```"]:  # a table copied from a chat ends so
            rows.append(Row(line, cells))
        if len(rows) > limits.MAX_CASES + HEADER_WITHIN:
            raise SetupError(f"{label}:{line}: {limits.TOO_MANY_CASES}")
        width = width or (len(header) if cells == header else 0)
        line += text.count("\n", start, lines.position)
    return rows


def _plain_cells(line: str, separator: str) -> list[str]:
    """Of one line, in which only a cell that is wholly in quotation marks is a quoted one."""
    mark = re.escape(separator)
    cells = re.findall(rf' *(?:"((?:[^"]|"")*+)" *|([^{mark}]*)){mark}', line.rstrip("\n") + separator)
    return [quoted.replace('""', '"') or plain for quoted, plain in cells]


def _joins_rows(record: str, separator: str, width: int) -> bool:
    """Whether each line of a quoted cell is a whole row. In prose, a space follows each comma and semicolon."""
    if width < 2 or record.count("\n", 0, -1) == 0:
        return False
    rows = [line for line in record.split("\n") if line.strip()]
    return (
        len(rows) > 1
        and all(len(_plain_cells(row, separator)) == width for row in rows)
        and all(_WORDS.search(row) and not _CODE.search(row) and f"{separator} " not in row for row in rows)
    )
