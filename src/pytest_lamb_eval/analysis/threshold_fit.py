"""The threshold that would agree best with the labels, and how it does on cases that it has not seen."""

from collections import Counter, defaultdict
from itertools import pairwise
from math import inf
from typing import NamedTuple

from pytest_lamb_eval.analysis.intervals import rounded
from pytest_lamb_eval.analysis.labels import Point
from pytest_lamb_eval.analysis.summary import sign
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.calibration import BestThreshold
from pytest_lamb_eval.models.result import MetricInfo

FOLDS = 5


class _Row(NamedTuple):
    merit: float
    """The score, turned so that higher is better."""
    good: bool
    case: str


def best_threshold(points: list[Point], metric: MetricInfo, seed: int) -> BestThreshold | None:
    """None with fewer cases of either kind than there are folds, or where the score never varies."""
    rows = [_Row(_merit(point, metric), point.truth == (metric.direction == "higher"), point.case) for point in points]
    kinds = defaultdict(set)
    for row in rows:
        kinds[row.case].add(row.good)
    if min(sum(good in own for own in kinds.values()) for good in (True, False)) < FOLDS:
        return None
    # Dealt out kind by kind, so that each fold has its share of the rarer one.
    order = sorted(kinds, key=lambda case: (sorted(kinds[case]), digest(seed, case)))
    fold_of = {case: place % FOLDS for place, case in enumerate(order)}
    if (cut := _best_cut(rows)) is None:
        return None
    cuts = [_best_cut([row for row in rows if fold_of[row.case] != fold]) for fold in range(FOLDS)]
    right = Counter(row.good for row in rows if _passes(row, cuts[fold_of[row.case]]) == row.good)
    held_out = sum(right[good] / total for good, total in Counter(row.good for row in rows).items()) / 2
    return BestThreshold(value=abs(cut), balanced_accuracy=rounded(held_out), folds=FOLDS)


def _merit(point: Point, metric: MetricInfo) -> float:
    result = point.result
    merit = sign(metric) * (result.score or 0)
    fails_anyway = result.status == "failed" and merit >= sign(metric) * (result.threshold or 0)
    return -inf if fails_anyway else merit


def _passes(row: _Row, cut: float | None) -> bool:
    return row.merit > -inf if cut is None else row.merit >= cut


def _best_cut(rows: list[_Row]) -> float | None:
    totals, at = Counter(row.good for row in rows), Counter((row.merit, row.good) for row in rows)
    gain, gaps = 0, []
    for low, high in pairwise(sorted({row.merit for row in rows} - {-inf})):
        # Balanced accuracy in whole numbers, so that equal cuts are found equal.
        gain += at[low, False] * totals[True] - at[low, True] * totals[False]
        gaps.append((gain, low, high))
    if not gaps:
        return None
    most = max(gaps)[0]
    best = [(low, high) for gain, low, high in gaps if gain == most]
    low, high = best[len(best) // 2]
    return next((cut for digits in range(2, 7) if low < (cut := round((low + high) / 2, digits)) <= high), high)
