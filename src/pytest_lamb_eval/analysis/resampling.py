"""Seeded bootstrap intervals over whole cases, in plain Python: any run on labelled cases comes through here."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from random import Random
from typing import TypeVar

from pytest_lamb_eval.analysis.intervals import rounded
from pytest_lamb_eval.models.calibration import Estimate

_MOST, _FEWEST = 1000, 200
_DRAWS = 500_000
"""Past this many in all, there are fewer resamples: the intervals are narrow by then."""
_Case = TypeVar("_Case")


def generator(seed: int) -> Random:
    return Random(seed)  # noqa: S311 - it must be repeatable


def resamples(cases: Sequence[_Case], random: Random) -> Iterator[list[_Case]]:
    for _ in range(max(_FEWEST, min(_MOST, _DRAWS // len(cases)))):
        yield random.choices(cases, k=len(cases))


def totals(rows: Iterable[Sequence[float]]) -> list[float]:
    return [fsum(column) for column in zip(*rows, strict=True)]


def estimate(value: float | None, resampled: Iterable[float | None]) -> Estimate | None:
    """With the middle 95% of the resamples. Where they are all alike, they show nothing of the uncertainty."""
    if value is None:
        return None
    values = sorted(rounded(each) for each in resampled if each is not None)
    if len(values) < _FEWEST / 2 or values[0] == values[-1]:
        return Estimate(value=rounded(value))
    tail = int(0.025 * len(values))
    value = rounded(value)
    return Estimate(value=value, interval=(min(value, values[tail]), max(value, values[-1 - tail])))
