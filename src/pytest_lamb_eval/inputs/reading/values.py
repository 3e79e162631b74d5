"""Readers keep every value as the text that was typed. The field that takes it decides its type."""

import math
import re
from typing import Any

from pytest_lamb_eval.inputs.reading.limits import MAX_NESTING, TOO_DEEP

_WHOLE = r"-?(?:0|[1-9][0-9]{0,99})"
LOOKS_TYPED = re.compile(rf"{_WHOLE}(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|true|True|TRUE|false|False|FALSE")


class Bare(str):
    """Text that was typed without quotes and reads as a number or as true or false."""

    __slots__ = ()


class Number(Bare):
    """A number in JSON, which is one however it is spelt."""

    __slots__ = ()


def bare(text: str) -> str:
    """Mark unquoted text, if a free-form field could take it for something else."""
    return Bare(text) if LOOKS_TYPED.fullmatch(text) else text


def typed(value: Any, *, keep_spelling: bool = False, depth: int = 0) -> Any:
    """A free-form value with its numbers and booleans. `keep_spelling` leaves `3.10` and `1e3` as text."""
    if isinstance(value, Bare):
        return _scalar(str(value), keep_spelling and not isinstance(value, Number))
    if not isinstance(value, dict | list):
        return value
    if depth >= MAX_NESTING:
        raise ValueError(TOO_DEEP)
    if isinstance(value, list):
        return [typed(item, keep_spelling=keep_spelling, depth=depth + 1) for item in value]
    return {key: typed(item, keep_spelling=keep_spelling, depth=depth + 1) for key, item in value.items()}


def _scalar(text: str, keep_spelling: bool) -> str | bool | int | float:
    if text.isalpha():
        return text.lower() == "true"
    number = int(text) if text.lstrip("-").isdigit() else float(text)
    return text if not math.isfinite(number) or (keep_spelling and str(number) != text) else number
