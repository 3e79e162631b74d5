"""95% intervals whose unit is the case. Importing scipy would take a third of a small run's time."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain
from math import cos, fsum, pi, sin, sqrt

from pytest_lamb_eval.models.figures import Interval

_Z = 1.959964
_MOST_DEGREES = 400
"""Student's t hardly narrows beyond this."""


def rounded(value: float) -> float:
    """Drops the last digits, in which platforms differ, so that a run verifies anywhere."""
    return round(value, 6) + 0.0


def mean(values: Collection[float]) -> float:
    return fsum(values) / len(values)


def standard_error(values: Collection[float]) -> float:
    centre, count = mean(values), len(values)
    return sqrt(fsum((value - centre) * (value - centre) for value in values) / (count - 1) / count)


@cache
def t_quantile(probability: float, degrees: int) -> float:
    """For a probability above one half."""
    degrees = min(degrees, _MOST_DEGREES)
    low, high = 0.0, pi / 2
    for _ in range(44):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_within(angle, degrees) < 2 * probability - 1 else (low, angle)
    return sqrt(degrees) * sin(low) / cos(low)


def _t_within(angle: float, degrees: int) -> float:
    """P(|T| < t) where angle is atan(t / sqrt(degrees)), by the finite series for whole degrees of freedom."""
    odd, squared = degrees % 2, cos(angle) ** 2
    term, total = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= squared * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total


def t_interval(values: Collection[float]) -> Interval | None:
    """Of differences. Between scores from 0 to 1, none lies beyond 1 either way."""
    if len(values) < 2:
        return None
    centre, margin = mean(values), t_quantile(0.975, len(values) - 1) * standard_error(values)
    most = 1.0 if max(map(abs, values)) <= 1 else float("inf")
    return max(-most, rounded(centre - margin)), min(most, rounded(centre + margin))


def rate_interval(rate: float, sizes: Collection[int]) -> Interval:
    """Wilson's interval, as if all the results of one case agreed. `sizes` counts each case's results."""
    return _wilson(rate, sum(sizes) ** 2 / sum(size * size for size in sizes), _Z)


def mean_interval(centre: float, cases: Collection[Sequence[float]]) -> Interval | None:
    """From the spread between cases, and skewed as Wilson's is, since scores pile up at 0 and 1."""
    sizes = list(map(len, cases))
    bounded = min(chain.from_iterable(cases), default=0) >= 0 and max(chain.from_iterable(cases), default=0) <= 1
    variance = 0.0
    if len(cases) > 1:
        residuals = (fsum(scores) - centre * len(scores) for scores in cases)
        variance = fsum(each * each for each in residuals) / sum(sizes) ** 2 * len(cases) / (len(cases) - 1)
    if variance < 1e-18:  # equal scores do not prove that the next would be equal too
        return rate_interval(centre, sizes) if bounded else None
    quantile = t_quantile(0.975, len(cases) - 1)
    if bounded:
        return _wilson(centre, centre * (1 - centre) / variance, quantile)
    margin = quantile * sqrt(variance)
    return (rounded(centre - margin), rounded(centre + margin)) if margin < float("inf") else None


def _wilson(share: float, count: float, quantile: float) -> Interval:
    pull = quantile * quantile / count
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(share, rounded(centre - margin))), min(1.0, max(share, rounded(centre + margin)))
