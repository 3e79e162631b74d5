"""Excel workbooks. Every visible sheet that has a header row is read."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.columns import IGNORED, Chosen, UnclearColumnsError
from pytest_lamb_eval.inputs.datasets.source import ColumnUse, Source
from pytest_lamb_eval.inputs.datasets.table import HEADER_WITHIN, NO_HEADER, Row, find_table, likely_columns
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.text import read_bytes

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_RETYPE = "format the column as Text and type it again"


def xlsx_source(path: Path, label: str, chosen: Chosen) -> Source:
    data = read_bytes(path, label)
    source = Source(Shared(path.parent), [])
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of features that it would not write back
            sheets = _sheets(data, label, source.notes)
    except SetupError:
        raise
    except Exception as error:  # a damaged workbook raises whatever the zip or XML reader met
        cause = f"not a workbook that can be read ({error}); save it as .xlsx without a password, or as CSV"
        raise SetupError(f"{label}: {cause}") from None
    tables = []
    unused: list[ColumnUse] = []
    for name, rows in sheets.items():
        sheet = name if len(sheets) > 1 else ""
        if table := find_table(rows, chosen, f"{label}[{sheet}]" if sheet else label, source.notes):
            tables.append(table.records(source, sheet))
        elif rows:
            source.notes.append(f"{label}[{name}]: this sheet is not used: {NO_HEADER}")
            unused += likely_columns(rows, chosen, sheet)
    if not tables:
        raise UnclearColumnsError(f"{label}:1: {NO_HEADER}", unused)
    source.columns += (use._replace(taken_as="not used", field=IGNORED) for use in unused)
    source.records = chain.from_iterable(tables)
    return source


def _sheets(data: bytes, label: str, notes: list[str]) -> dict[str, list[Row]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.MAX_FILE_BYTES:
            raise SetupError(f"{label}: unpacked, it is {limits.TOO_LARGE}")
    sheets = {}
    sheet: Any
    as_typed = None
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        if sheet.sheet_state != "visible":
            notes.append(f"{label}[{sheet.title}]: this sheet is not used, as it is hidden")
            continue
        # In its streaming mode openpyxl tells neither of merged cells nor of formulas without a result.
        xml = sheet._get_source().read()
        if xml.count(b"</c>") > limits.MAX_VALUES:
            raise SetupError(f"{label}: {limits.TOO_MANY_VALUES}")
        formulas = None
        if _FORMULA.search(xml):
            as_typed = as_typed or load_workbook(io.BytesIO(data), read_only=True)
            formulas = as_typed[sheet.title]
        rows = {row.line: row for row in _rows(sheet, formulas, label)}
        for merged in _MERGED.findall(xml):
            _fill_down(rows, merged.decode())
        sheets[sheet.title] = list(rows.values())
    return sheets


def _cells(sheet: Any) -> Any:
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    return sheet.iter_rows()


def _rows(sheet: Any, formulas: Any, label: str) -> Iterator[Row]:
    filled = values = 0
    as_typed = _cells(formulas) if formulas else repeat(())
    for line, (cells, typed_cells) in enumerate(zip(_cells(sheet), as_typed, strict=False), start=1):
        texts, faults = [], []
        for index, cell in enumerate(cells):
            try:
                texts.append(_cell_text(cell, is_formula=bool(typed_cells) and typed_cells[index].data_type == "f"))
            except ValueError as error:
                texts.append("")
                faults.append((index, str(error)))
        values += len(texts) + 1
        if values > 2 * limits.MAX_VALUES:  # empty cells that only carry a style count here too
            raise SetupError(f"{label}:{line}: {limits.TOO_MANY_VALUES}")
        if faults or any(texts):
            filled += 1
            if filled > limits.MAX_CASES + HEADER_WITHIN:
                raise SetupError(f"{label}:{line}: {limits.TOO_MANY_CASES}")
            yield Row(line, texts, faults)


def _fill_down(rows: dict[int, Row], merged: str) -> None:
    """A cell that is merged over several rows holds for each of them."""
    column, top, _, bottom = (bound or 0 for bound in range_boundaries(merged))
    if top not in rows or column > len(rows[top].cells):
        return
    for line in range(top + 1, min(bottom, next(reversed(rows))) + 1):
        if row := rows.get(line):
            cells = [*row.cells, *[""] * (column - len(row.cells))]
            cells[column - 1] = rows[top].cells[column - 1]
            rows[line] = row._replace(cells=cells)


def _cell_text(cell: Any, is_formula: bool) -> str:
    """What the sheet shows: `25%` and `007`, where it stores 0.25 and 7. Raises ValueError where that is unknown."""
    value = cell.value
    if value is None:
        if is_formula and cell.data_type == "n":
            raise ValueError(f"a formula with no saved result; open and save the workbook, or {_RETYPE}")
        return ""
    if cell.data_type == "e":
        raise ValueError(f"holds the spreadsheet error {value}; mend the formula, or {_RETYPE}")
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    shape = cell.number_format.split(";")[0]
    return _number(value, shape) if isinstance(value, int | float) else _moment(value, shape.lower())


def _number(value: float, shape: str) -> str:
    stored = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    plain = re.sub(r'"[^"]*"|\[[^\]]*\]|[\\_*].', "", shape)
    if fraction := re.search(r"\?/(\?+|[0-9]+)", plain):
        return _fraction(stored, fraction[1])
    digits = re.search(r"(0+)(?:\.(0*)(#*))?", plain)
    if digits is None or "E" in plain.upper():
        return f"{stored:f}" if abs(stored.adjusted()) < 16 else str(stored)
    whole, fixed, optional = (len(part or "") for part in digits.groups())
    scaled = abs(stored) * (100 if "%" in plain else 1)
    rounded = scaled.quantize(Decimal(10) ** -(fixed + optional), ROUND_HALF_UP, Context(prec=400))
    units, _, decimals = f"{rounded:f}".partition(".")
    text = f"{units.zfill(whole)}.{decimals.rstrip('0').ljust(fixed, '0')}".rstrip(".")
    before, after = _units(shape)
    return f"{'-' if stored < 0 else ''}{before}{text}{after}".strip()


def _units(shape: str) -> tuple[str, str]:
    """The signs and words that a format puts before and after the digits."""
    sides = ["", ""]
    side = 0
    for quoted, currency, escaped, sign, digit in re.findall(
        r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|\\(.)|([%$€£ ])|([0#])', shape
    ):
        side = 1 if digit else side
        sides[side] += quoted + currency + escaped + sign
    return sides[0], sides[1]


def _fraction(value: Decimal, denominator: str) -> str:
    whole, rest = divmod(abs(Fraction(value)), 1)
    if denominator.isdigit():
        top, bottom = round(rest * int(denominator)), int(denominator)
    else:
        top, bottom = Fraction(rest).limit_denominator(10 ** len(denominator) - 1).as_integer_ratio()
    parts = [str(whole) if whole or not top else "", f"{top}/{bottom}" if top else ""]
    return ("-" if value < 0 else "") + " ".join(filter(None, parts))


def _moment(value: date | time | timedelta, shape: str) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, time):
        text = value.isoformat("seconds" if "s" in shape else "minutes")
        return text if "hh" in shape else text.removeprefix("0")
    if "y" not in shape or "d" not in shape:
        raise ValueError(f"the spreadsheet made a date of this, as it does of 1/2 or 3-4; {_RETYPE}")
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(" ", "seconds")
    return value.isoformat()[:10]
