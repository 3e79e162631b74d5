"""Rows of cells, from CSV or from a sheet, as records."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from pytest_lamb_eval.inputs.datasets.columns import Columns, Place, asks, known_place, misspelling
from pytest_lamb_eval.inputs.datasets.fields import TEXTS
from pytest_lamb_eval.inputs.datasets.source import Record
from pytest_lamb_eval.inputs.reading.json_reader import parse_json
from pytest_lamb_eval.inputs.reading.limits import MAX_COLUMNS
from pytest_lamb_eval.inputs.reading.problems import Problem, refusal
from pytest_lamb_eval.inputs.reading.values import bare

HEADER_WITHIN = 30
"""How many rows of titles and notes may come first."""
NO_HEADER = "no column of questions; name the columns in the first row, and call that one `input` or `question`"
_LISTS = ("solution", "context", "reference_context", "retrieval_context", "required_phrases", "forbidden_phrases")
_STRUCTURES = ("history", "turns", "inputs", "metadata", "rules", "labels")
_QUOTED = re.compile(r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\"""")
_DECIMAL_COMMA = re.compile("[0-9]+,[0-9]{1,2}|0,[0-9]+")
_LIST_START = re.compile(r"""\[\s*(?:['"“‘]|\]$)""")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    faults: Sequence[tuple[int, str]] = ()
    """Column index and cause, for cells that have no usable value."""


def header_rank(cells: Sequence[str]) -> tuple[bool, int]:
    """Whether a row could be the header, and how many names in it we know."""
    names = [cell for cell in cells[:MAX_COLUMNS] if 0 < len(cell) < 80]
    places = {known_place(name) or known_place(misspelling(name) or "") for name in names} - {None}
    return any(map(asks, places)), len(places)


class Table:
    def __init__(self, label: str, names: list[str], columns: Columns, rows: Iterable[Row]) -> None:
        self._label = label
        self._names = names
        self._columns = columns
        self._rows = [row for row in rows if not self._is_header(row.cells)]

    def records(self) -> Iterator[Record]:
        replies = (i for i, name in enumerate(self._names) if self._columns.places.get(name) == ("actual_output",))
        has_replies = any("".join(row.cells[index : index + 1]).strip() for index in replies for row in self._rows)
        for record in map(self._record, self._rows):
            if has_replies:  # among recorded replies, an empty cell is a tutor that said nothing
                record.fields.setdefault("actual_output", "")
            yield record

    def _is_header(self, cells: Sequence[str]) -> bool:
        """Exports that were pasted together repeat their header."""
        return [cell.strip() for cell in cells] == self._names

    def _record(self, row: Row) -> Record:
        values = {}
        problems = []
        for index, cause in row.faults:
            if name := self._name(index):
                problems.append(Problem((name,), cause))
        for index, cell in enumerate(row.cells):
            if not (text := cell.strip()):
                continue
            if name := self._name(index):
                try:
                    values[name] = _cell_value(self._columns.places[name], cell if "\n" in text else text)
                except ValueError as error:
                    problems.append(Problem((name,), str(error)))
            elif index > 0 or not text.isdigit():  # pandas numbers its rows in a nameless first column
                cause = "has no name in the header; name it, or put quotes around text that holds the separator"
                problems.append(Problem((f"column {index + 1}",), cause))
                break
        return self._columns.record(values, problems, self._label, row.line)

    def _name(self, index: int) -> str:
        return self._names[index] if index < len(self._names) else ""


def find_table(all_rows: Iterable[Row], label: str) -> Table | None:
    """The rows under the header, or None where no row names the columns."""
    rows = (row for row in all_rows if row.faults or any(map(str.strip, row.cells)))
    first = list(islice(rows, HEADER_WITHIN))
    ranks = [header_rank(row.cells) for row in first]
    candidates = [index for index, (asking, _) in enumerate(ranks) if asking]
    if not candidates:
        return None
    # A title may read "Questions". A row that names two columns is the header, whatever later rows hold.
    start = next((index for index in candidates if ranks[index][1] > 1), candidates[0])
    if start + 1 in candidates and sum(map(bool, first[start].cells)) == 1 < sum(map(bool, first[start + 1].cells)):
        start += 1
    names = [cell.strip() for cell in first[start].cells]
    columns = Columns(filter(None, names))
    if faults := columns.faults | columns.clashes(filter(None, names)):
        raise refusal(f"{label}:{first[start].line}: column {name!r}: {cause}" for name, cause in faults.items())
    return Table(label, names, columns, chain(first[start + 1 :], rows))


def _cell_value(place: Place, text: str) -> Any:
    """What the text of a cell means in its column. Raises ValueError with the cause."""
    if place[-1] in _LISTS and place[0] in ("rules", place[-1]):
        return _list(text.strip()) if _LIST_START.match(text.strip()) else [text]
    if place == ("student",) and text.startswith("{"):
        return _structure(text)
    if place == ("rules", "json_schema") or (len(place) == 1 and place[0] in _STRUCTURES):
        return _structure(text)
    if place[0] == "labels" and _DECIMAL_COMMA.fullmatch(text):
        return bare(text.replace(",", "."))
    return text if place[0] in TEXTS else bare(text)


def _list(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        # pandas writes lists as Python does, and arrays the same but without commas.
        if re.fullmatch(r"\[[\s,]*\]", _QUOTED.sub("", text)):
            return [_literal(item) for item in _QUOTED.findall(text)]
    raise ValueError('starts like a list but is not one; write ["first", "second"] with straight quotes')


def _structure(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError as error:
        if not re.match(r"\[?\{'", text):
            raise ValueError(f"must be JSON: {error}") from None
    return _literal(text)


def _literal(text: str) -> Any:
    try:
        with warnings.catch_warnings(action="error"):
            return parse_json(json.dumps(ast.literal_eval(text)))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise ValueError("must be JSON, with double quotes and each backslash doubled") from None
