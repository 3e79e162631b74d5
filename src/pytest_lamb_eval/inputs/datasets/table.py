"""Rows of cells, from CSV or from a sheet, as records."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from pytest_lamb_eval.inputs.datasets.cells import Place, cell_value
from pytest_lamb_eval.inputs.datasets.columns import (
    REPLY,
    Chosen,
    Columns,
    UnclearColumnsError,
    asks,
    known_place,
    misspelling,
    option_hint,
)
from pytest_lamb_eval.inputs.datasets.everyday_names import EVERYDAY, folded_name
from pytest_lamb_eval.inputs.datasets.rows import RowReader
from pytest_lamb_eval.inputs.datasets.source import ColumnUse, Record, Source
from pytest_lamb_eval.inputs.reading.limits import MAX_COLUMNS
from pytest_lamb_eval.inputs.reading.problems import Problem, refusal

HEADER_WITHIN = 30
"""How many rows of titles and notes may come first."""
NO_HEADER = (
    "no column of questions; name the columns in the first row, and call that one `input` or `question`"
    + option_hint("ITS NAME", "input")
)


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    faults: Sequence[tuple[int, str]] = ()
    """Column index and cause, for cells that have no usable value."""

    def text(self, index: int) -> str:
        cell = self.cells[index] if index < len(self.cells) else ""
        return cell if "\n" in cell.strip() else cell.strip()


class Rank(NamedTuple):
    """How well a row would do as the header."""

    asks: bool
    known: int
    """How many of its names we know."""
    is_sure: bool
    """Whether it asks by more than an everyday word."""


def header_rank(cells: Sequence[str], chosen: Chosen) -> Rank:
    names = [cell for cell in cells[:MAX_COLUMNS] if 0 < len(cell) < 80 or (chosen and folded_name(cell) in chosen)]
    sure = {chosen.get(folded_name(n)) or known_place(n) or known_place(misspelling(n) or "") for n in names} - {None}
    places = sure | {EVERYDAY.get(folded_name(name)) for name in names} - {None}
    return Rank(any(map(asks, places)), len(places), any(map(asks, sure)))


class Table:
    def __init__(self, header: Row, rows: Iterable[Row], chosen: Chosen, label: str) -> None:
        self._label = label
        self._names = [cell.strip() for cell in header.cells]
        self._rows = [row for row in rows if not self._is_header(row.cells)]
        self._columns = Columns(dict.fromkeys(filter(None, self._names)), chosen, self._values_in)
        self._line = header.line
        self._faults = self._columns.faults | self._columns.clashes(filter(None, self._names))

    def uses(self, sheet: str) -> list[ColumnUse]:
        first = [{name: row.text(at) for at, name in enumerate(self._names)} for row in self._rows[:HEADER_WITHIN]]
        return self._columns.uses(sheet, first, self._faults)

    def records(self, source: Source, sheet: str = "") -> Iterator[Record]:
        source.columns += self.uses(sheet)
        if faults := self._faults:
            causes = (f"{self._label}:{self._line}: column {name!r}: {cause}" for name, cause in faults.items())
            raise UnclearColumnsError(refusal(causes), source.columns)
        return self._records(source, sheet)

    def _records(self, source: Source, sheet: str) -> Iterator[Record]:
        reader = RowReader(self._columns, (self._values(row, []) for row in self._rows), source, self._label, sheet)
        has_replies = any(self._values_in(name, REPLY) for name in self._columns.named(REPLY))
        for row in self._rows:
            problems = [Problem((name,), cause) for index, cause in row.faults if (name := self._name(index))]
            record = reader.record(self._values(row, problems), problems, row.line)
            if has_replies:  # among recorded replies, an empty cell is a tutor that said nothing
                record.fields.setdefault("actual_output", "")
            yield record

    def _is_header(self, cells: Sequence[str]) -> bool:
        """Exports that were pasted together repeat their header."""
        return [cell.strip() for cell in cells] == self._names

    def _values_in(self, name: str, place: Place) -> list[Any]:
        index = self._names.index(name)
        return [cell_value(place, text) for row in self._rows if (text := row.text(index))]

    def _values(self, row: Row, problems: list[Problem]) -> dict[str, Any]:
        values = {}
        for index in range(len(row.cells)):
            if not (text := row.text(index)):
                continue
            if name := self._name(index):
                try:
                    values[name] = cell_value(self._columns.places[name], text)
                except ValueError as error:
                    problems.append(Problem((name,), str(error)))
            elif index > 0 or not text.isdigit():  # pandas numbers its rows in a nameless first column
                cause = "has no name in the header; name it, or put quotes around text that holds the separator"
                problems.append(Problem((f"column {index + 1}",), cause))
                break
        return values

    def _name(self, index: int) -> str:
        return self._names[index] if index < len(self._names) else ""


def likely_columns(all_rows: Iterable[Row], chosen: Chosen, sheet: str = "") -> list[ColumnUse]:
    """Where no name is known to hold the questions, those of the first full row are offered."""
    first = list(islice((row for row in all_rows if any(map(str.strip, row.cells))), HEADER_WITHIN))
    widths = [sum(bool(cell.strip()) for cell in row.cells[:MAX_COLUMNS]) for row in first]
    if not first:
        return []
    start = next(at for at, width in enumerate(widths) if width >= min(2, max(widths)))
    header = first[start]._replace(cells=first[start].cells[:MAX_COLUMNS])
    return Table(header, first[start + 1 :], chosen, "").uses(sheet)


def find_table(all_rows: Iterable[Row], chosen: Chosen, label: str, notes: list[str]) -> Table | None:
    """The rows under the header, or None where no row names the columns."""
    rows = (row for row in all_rows if row.faults or any(map(str.strip, row.cells)))
    first = list(islice(rows, HEADER_WITHIN))
    ranks = [header_rank(row.cells, chosen) for row in first]
    candidates = [index for index, rank in enumerate(ranks) if rank.asks]
    if not candidates:
        return None
    # A title may read "Questions". A row that names two columns is the header, whatever later rows hold.
    start = max(candidates, key=lambda index: (ranks[index].known > 1, ranks[index].is_sure))
    if start + 1 in candidates and sum(map(bool, first[start].cells)) == 1 < sum(map(bool, first[start + 1].cells)):
        start += 1
    notes += (
        f"{label}:{row.line}: not used, as it stands above the header, though it looks like a question"
        for row in first[:start]
        if any(cell.strip().endswith("?") for cell in row.cells)
    )
    return Table(first[start], [*first[start + 1 :], *rows], chosen, label)
