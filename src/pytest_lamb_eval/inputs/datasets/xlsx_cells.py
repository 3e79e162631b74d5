"""The text that a spreadsheet shows in a cell: `25%` and `007`, where it stores 0.25 and 7."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from openpyxl.utils.escape import unescape

_RETYPE = "format the column as Text and type it again"


def cell_text(cell: Any, is_formula: bool) -> str:
    """Raises ValueError where what was typed cannot be known."""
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
