"""Small pieces of the sentences that gates and notes are made of."""

from collections import Counter
from collections.abc import Iterable

from pytest_lamb_eval.models.figures import Change
from pytest_lamb_eval.models.result import Result


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(names: Iterable[str], most: int = 3) -> str:
    distinct = list(dict.fromkeys(names))
    rest = f" and {len(distinct) - most:,} more" if len(distinct) > most else ""
    return ", ".join(distinct[:most]) + rest


def items(results: Iterable[Result | Change]) -> str:
    """Turns and repeats of one item are counted beside it, so that the list adds up to the number of results."""
    times = Counter(f"{result.case_id}[{result.metric}] ({result.language})" for result in results)
    first = list(times.items())[:3]
    rest = times.total() - sum(number for _, number in first)
    named = ", ".join(name if number == 1 else f"{name} {number:,} times" for name, number in first)
    return f"{named} and {rest:,} more" if rest else named


def beside(value: float, limit: float) -> str:
    """The value with enough digits that it does not look equal to a limit that it misses."""
    digits = 2
    while digits < 7 and abs(value - limit) < 0.01 and (round(value, digits) == limit) != (value == limit):
        digits += 1
    return f"{value:.{digits}f}"
