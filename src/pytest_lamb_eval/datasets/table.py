"""Rows of cells, from CSV or from a sheet, as records."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from pytest_lamb_eval.datasets.cells import cell_value
from pytest_lamb_eval.datasets.columns import Columns, asks, known_place, misspelling
from pytest_lamb_eval.datasets.source import Record
from pytest_lamb_eval.reading.problems import Problem, refusal

HEADER_WITHIN = 30
"""How many rows of titles and notes may come first."""
MAX_COLUMNS = 16_384
NO_HEADER = "no column of questions; name the columns in the first row, and call that one `input` or `question`"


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


@dataclass
class Table:
    label: str
    names: list[str]
    columns: Columns
    rows: Iterator[Row]

    def records(self) -> Iterator[Record]:
        # Exports that were pasted together repeat their header.
        rows = [row for row in self.rows if [cell.strip() for cell in row.cells] != self.names]
        replies = [
            index for index, name in enumerate(self.names) if self.columns.places.get(name) == ("actual_output",)
        ]
        has_replies = any("".join(row.cells[index : index + 1]).strip() for index in replies for row in rows)
        for row in rows:
            record = self._record(row)
            if has_replies:  # among recorded replies, an empty cell is a tutor that said nothing
                record.fields.setdefault("actual_output", "")
            yield record

    def _record(self, row: Row) -> Record:
        values = {}
        problems = [Problem((self._name(index),), cause) for index, cause in row.faults if self._name(index)]
        for index, cell in enumerate(row.cells):
            if not cell or cell.isspace():
                continue
            if name := self._name(index):
                try:
                    values[name] = cell_value(cell if "\n" in cell.strip() else cell.strip(), self.columns.places[name])
                except ValueError as error:
                    problems.append(Problem((name,), str(error)))
            elif index > 0 or not cell.strip().isdigit():  # pandas numbers its rows in a nameless first column
                cause = "has no name in the header; name it, or put quotes around text that holds the separator"
                problems.append(Problem((f"column {index + 1}",), cause))
                break
        fields = self.columns.fields(values, problems)
        faults = tuple(problem.at(f"{self.label}:{row.line}") for problem in problems)
        return Record(row.line, fields, faults, self._message)

    def _name(self, index: int) -> str:
        return self.names[index] if index < len(self.names) else ""

    def _message(self, line: int, problem: Problem) -> str:
        return self.columns.as_typed(problem).at(f"{self.label}:{line}")


def find_table(all_rows: Iterable[Row], label: str) -> Table | None:
    """The rows under the header, or None where no row names the columns."""
    rows = (row for row in all_rows if row.faults or "".join(row.cells).strip())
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
