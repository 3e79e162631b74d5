"""CSV and TSV, with whichever separator the header row uses."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.source import Source
from pytest_lamb_eval.inputs.datasets.table import HEADER_WITHIN, NO_HEADER, Row, find_table, header_rank
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.text import read_text

_NO_SEPARATOR = "\0"  # first, so that a file of one column keeps its commas
_SEPARATORS = (_NO_SEPARATOR, ",", ";", "\t", "|")


def csv_source(path: Path, label: str) -> Source:
    text = read_text(path, label)
    limit = csv.field_size_limit(limits.MAX_FILE_BYTES)
    try:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text[:200_000], candidate))
        if text.count(separator) > limits.MAX_VALUES:
            raise SetupError(f"{label}: {limits.TOO_MANY_VALUES}")
        rows = _all_rows(text, separator, label)
    finally:
        csv.field_size_limit(limit)
    if (table := find_table(rows, label)) is None:
        raise SetupError(f"{label}:1: {NO_HEADER}")
    return Source(Shared(path.parent), table.records())


def _lines(text: str) -> Iterator[str]:
    """One at a time, as a list or a `StringIO` would take several times the file's size."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _fit(start: str, separator: str) -> tuple[bool, int, int]:
    """How well the best of the first rows would do as a header."""
    rows = csv.reader(_lines(start), delimiter=separator, skipinitialspace=True)
    filled = islice((cells for cells in rows if any(cells)), HEADER_WITHIN)
    ranks = ((*header_rank(cells), len(cells)) for cells in filled)
    return max((rank for rank in ranks if rank[0]), default=(False, 0, 0))


def _all_rows(text: str, separator: str, label: str) -> list[Row]:
    try:
        return _rows(text, separator, label, quoted=True)
    except SetupError:
        # Many programs write TSV without quoting, so a quotation mark in it is just a character.
        with suppress(SetupError):
            rows = _rows(text, separator, label, quoted=False) if separator == "\t" else []
            if len({len(row.cells) for row in rows}) == 1:
                return rows
        raise


def _rows(text: str, separator: str, label: str, quoted: bool) -> list[Row]:
    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=True, quoting=quoting)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            if any(cells):
                rows.append(Row(line, cells))
            if len(rows) > limits.MAX_CASES + HEADER_WITHIN:
                raise SetupError(f"{label}:{line}: {limits.TOO_MANY_CASES}")
            line = reader.line_num + 1
    except csv.Error:
        raise SetupError(
            f"{label}:{line}: a cell that starts with a quotation mark does not end with one; "
            'put the whole cell in quotes, and write "" for each quotation mark inside it'
        ) from None
    return rows
