"""The paired test: could differences of these sizes have fallen this way round by chance?

It flips signs rather than assume a bell curve, so it holds for pass/fail scores, where most differences are 0.
"""

from collections.abc import Collection, Mapping
from math import ceil, erfc, fsum, log2, sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeVar

from pytest_lamb_eval.analysis.intervals import rounded, standard_error, t_quantile

ALPHA = 0.05
SLIGHT = 0.1
"""One case in ten."""
_POWER = 0.9
_EXACT_UP_TO = 50
_STEPS = 60
"""The exact test rounds sizes to this many steps. It stays exact, as the rounding does not see the signs."""
_TIE = 1e-9
_Test = TypeVar("_Test")


class Finding(NamedTuple):
    p_worse: float
    p_better: float
    detectable_drop: float | None


def paired_tests(gains: Mapping[str, Collection[float]], rivals: int = 1) -> dict[str, Finding]:
    """`gains` holds, by metric, how much better each case became. A metric in which nothing moved is no test.

    `rivals` is how many runs are set against the same one.
    """
    moved = {name: changes for name, values in gains.items() if (changes := _changes(values))}
    adjusted = holm({name: rivals * two_sided_p(changes) for name, changes in moved.items()})
    findings = {}
    for name, values in gains.items():
        p, total = rounded(adjusted.get(name, 1)), fsum(values)
        drop = _detectable_drop(values, rivals * (len(moved) + (name not in moved)))
        findings[name] = Finding(p if total < 0 else 1, p if total > 0 else 1, drop)
    return findings


def two_sided_p(differences: Collection[float]) -> float:
    changes = _changes(differences)
    if not changes:
        return 1
    total = fsum(changes)
    if len(changes) <= _EXACT_UP_TO:
        return min(1, 2 * _exact_tail(changes if total > 0 else [-change for change in changes]))
    # Less the smallest step: the continuity correction, which matters where all steps are alike.
    excess = max(0, abs(total) - min(map(abs, changes)))
    return erfc(excess / sqrt(2 * fsum(change * change for change in changes)))


def cases_needed(gains: Collection[float], tests: int) -> int:
    """How many cases in all would show a difference 4 times in 5: this one, or else one of `SLIGHT`."""
    gain = abs(fsum(gains)) / len(gains)
    gain = gain if gain > _TIE else SLIGHT
    step = min(map(abs, _changes(gains)), default=1)
    square = max(gain * step, fsum(each * each for each in gains) / len(gains))
    z = NormalDist().inv_cdf
    plain = (z(1 - ALPHA / 2 / tests) * sqrt(square) + z(0.8) * sqrt(max(0, square - gain * gain))) ** 2 / gain**2
    return ceil(plain / 4 * (1 + sqrt(1 + 4 * step / (plain * gain))) ** 2)  # with the continuity correction


def _changes(differences: Collection[float]) -> list[float]:
    return [difference for difference in differences if abs(difference) > _TIE]


def _exact_tail(changes: list[float]) -> float:
    """The share of all sign patterns whose sum is at least the observed one."""
    largest = max(map(abs, changes))
    sizes = [max(1, round(abs(change) / largest * _STEPS)) for change in changes]
    against = sum(size for size, change in zip(sizes, changes, strict=True) if change < 0)
    # For each sum up to the observed one, the number of patterns whose negative sizes add up to it.
    patterns = [1] + [0] * against
    for size in sizes:
        patterns = [without + with_it for without, with_it in zip(patterns, [0] * size + patterns, strict=False)]
    return sum(patterns) / (1 << len(sizes))


def holm(p_values: Mapping[_Test, float]) -> dict[_Test, float]:
    adjusted, floor = {}, 0.0
    for rank, name in enumerate(sorted(p_values, key=p_values.__getitem__)):
        adjusted[name] = floor = min(1, max(floor, p_values[name] * (len(p_values) - rank)))
    return adjusted


def _detectable_drop(values: Collection[float], tests: int) -> float | None:
    fewest = ceil(log2(2 * tests / ALPHA))  # so many cases must move, all the same way, for any finding
    if len(values) < fewest:
        return None
    error, degrees = standard_error(values), len(values) - 1
    drop = (t_quantile(1 - ALPHA / 2 / tests, degrees) + t_quantile(_POWER, degrees)) * error
    if len(_changes(values)) < fewest or error < _TIE:
        # No spread to go by, so take the hardest drop to see: a few cases that fall all the way.
        drop = max(drop, fewest / len(values))
    return rounded(min(1, drop))
