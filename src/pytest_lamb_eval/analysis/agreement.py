"""How far each metric of a run agrees with the labels of its cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from math import fsum, sqrt
from random import Random
from statistics import NormalDist
from typing import TypeVar

from pytest_lamb_eval.analysis.intervals import rate_interval, rounded
from pytest_lamb_eval.analysis.labels import Labelled, Point, labelled_results
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.threshold_fit import best_threshold
from pytest_lamb_eval.models.calibration import Agreement, Confusion, Estimate, MetricAgreement, People
from pytest_lamb_eval.models.result import MetricInfo
from pytest_lamb_eval.models.run import Run

_CELLS = ((True, True), (True, False), (False, True), (False, False))
"""The label and the metric's verdict, in the order of `Confusion`."""
_FEWEST_TO_RANK = 3
_MOST_RESAMPLES, _FEWEST_RESAMPLES = 1000, 200
_DRAWS = 500_000
"""Past this many in all, there are fewer resamples: the intervals are narrow by then."""
_Case = TypeVar("_Case")
Pair = tuple[float, float]


def agreements(run: Run) -> dict[str, MetricAgreement]:
    evaluation = run.provenance.settings.get("evaluation")
    seed = evaluation.get("seed") if isinstance(evaluation, dict) else 0
    return {
        name: metric_agreement(labelled, run.metrics[name], seed if isinstance(seed, int) else 0)
        for name, labelled in labelled_results(run).items()
    }


def metric_agreement(labelled: Labelled, metric: MetricInfo, seed: int) -> MetricAgreement:
    points = labelled.points
    by_language = grouped(points, lambda point: point.result.language)
    overall = _agreement(points, metric, seed)
    drawn = [point for point in points if point.random]
    return MetricAgreement(
        **dict(overall),
        threshold=metric.threshold,
        by_language={
            language: _agreement(own, metric, seed) if len(by_language) > 1 else overall
            for language, own in by_language.items()
        },
        random_sample=_agreement(drawn, metric, seed) if drawn else None,
        left_out=dict(sorted(labelled.left_out.items())),
    )


def _agreement(points: list[Point], metric: MetricInfo, seed: int) -> Agreement:
    graded = [point for point in points if point.grade is not None]
    found = Agreement(labels=len(graded), cases=len({point.case for point in graded}), people=_people(points, seed))
    true_or_false = [point for point in graded if point.truth is not None]
    decided = [point for point in true_or_false if point.result.status != "info"]
    if decided:
        _add_verdict_figures(found, decided, metric, seed)
    if not decided or len(true_or_false) < len(graded):
        found.spearman = _rank_correlation(graded, seed)
    found.best_threshold = best_threshold(true_or_false if metric.threshold is None else decided, metric, seed)
    return found


def _by_case(points: Iterable[Point]) -> list[list[Point]]:
    cases = grouped(points, lambda point: point.case)
    return [cases[case] for case in sorted(cases)]


def _add_verdict_figures(found: Agreement, points: list[Point], metric: MetricInfo, seed: int) -> None:
    rows = []
    for case in _by_case(points):
        cells = Counter((point.truth, point.result.passed == (metric.direction == "higher")) for point in case)
        rows.append([cells[cell] for cell in _CELLS])
    counts = _totals(rows)
    found.confusion = Confusion(**dict(zip(Confusion.model_fields, map(int, counts), strict=True)))
    found.rarer_cases = min(sum(any(row[:2]) for row in rows), sum(any(row[2:]) for row in rows))
    random, normal, per_case = _generator(seed), NormalDist(), len(points) / len(rows)

    def smoothed(cells: list[float]) -> list[float]:
        """An empty cell gets Jeffreys' prior of half a case: ten right of ten do not prove that none is wrong."""
        unseen = (per_case * normal.inv_cdf(random.random() or 0.5) ** 2 / 2 for _ in cells)
        return [cell or extra for cell, extra in zip(cells, unseen, strict=True)]

    resampled = [verdict_figures(*smoothed(_totals(drawn))) for drawn in _resamples(rows, random)]
    for name, value in verdict_figures(*counts).items():
        setattr(found, name, _estimate(value, (figures[name] for figures in resampled)))


def verdict_figures(tp: float, fn: float, fp: float, tn: float) -> dict[str, float | None]:
    """Those that set one kind of label against the other need both kinds."""
    both = tp + fn > 0 and fp + tn > 0
    return {
        "accuracy": (tp + tn) / (tp + fn + fp + tn),
        "balanced_accuracy": (tp / (tp + fn) + tn / (fp + tn)) / 2 if both else None,
        "precision": tp / (tp + fp) if tp + fp else None,
        "recall": tp / (tp + fn) if tp + fn else None,
        "f1": 2 * tp / (2 * tp + fp + fn) if tp + fp + fn else None,
        "kappa": 2 * (tp * tn - fn * fp) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)) if both else None,
    }


def _rank_correlation(points: list[Point], seed: int) -> Estimate | None:
    if any(not 0 <= (point.grade or 0) <= 1 for point in points):  # true and false have no place on that scale
        points = [point for point in points if point.truth is None]
    cases = [[(point.grade or 0, point.result.score or 0) for point in case] for case in _by_case(points)]
    if len(cases) < _FEWEST_TO_RANK:
        return None
    resampled = (spearman(chain.from_iterable(drawn)) for drawn in _resamples(cases, _generator(seed)))
    return _estimate(spearman(chain.from_iterable(cases)), resampled)


def spearman(pairs: Iterable[Pair]) -> float | None:
    """None where one side never varies."""
    times = Counter(pairs)
    (across, spread_across), (down, spread_down) = (_centred_ranks(times, side) for side in (0, 1))
    if not (spread_across and spread_down):
        return None
    return fsum(n * across[x] * down[y] for (x, y), n in times.items()) / sqrt(spread_across * spread_down)


def _centred_ranks(times: Mapping[Pair, int], side: int) -> tuple[dict[float, float], float]:
    """Each value's mean rank, less the mean of all, and the sum of their squares."""
    ties: dict[float, int] = defaultdict(int)
    for pair, number in times.items():
        ties[pair[side]] += number
    ranks, below = {}, -sum(ties.values()) / 2
    for value in sorted(ties):
        ranks[value] = below + ties[value] / 2
        below += ties[value]
    return ranks, fsum(ties[value] * rank * rank for value, rank in ranks.items())


def _people(points: list[Point], seed: int) -> People | None:
    answers = {point.result.key.in_repeat(0): point for point in points if len(point.votes) > 1}  # repeats count once
    cases = _by_case(answers.values())
    if not cases:
        return None
    alike = fsum(_share_alike(point.votes) for point in answers.values()) / len(answers)
    rows = [_totals(_alpha_terms(point.votes) for point in case) for case in cases]
    return People(
        answers=len(answers),
        agreement=Estimate(value=rounded(alike), interval=rate_interval(rounded(alike), [*map(len, cases)])),
        alpha=_estimate(
            _alpha(*_totals(rows)), (_alpha(*_totals(drawn)) for drawn in _resamples(rows, _generator(seed)))
        ),
    )


def _share_alike(votes: Sequence[float]) -> float:
    return sum(times * (times - 1) for times in Counter(votes).values()) / (len(votes) * (len(votes) - 1))


def _alpha_terms(votes: Sequence[float]) -> list[float]:
    count, total, squares = len(votes), fsum(votes), fsum(vote * vote for vote in votes)
    return [count, total, squares, (count * squares - total * total) / (count - 1)]


def _alpha(count: float, total: float, squares: float, within: float) -> float | None:
    """Krippendorff's alpha with squared differences, which for two values is the nominal one."""
    overall = count * squares - total * total
    return 1 - (count - 1) * within / overall if overall > 1e-9 * count * squares else None


def _generator(seed: int) -> Random:
    return Random(seed)  # noqa: S311 - it must be repeatable


def _resamples(cases: Sequence[_Case], random: Random) -> Iterator[list[_Case]]:
    """A bootstrap over whole cases."""
    for _ in range(max(_FEWEST_RESAMPLES, min(_MOST_RESAMPLES, _DRAWS // len(cases)))):
        yield random.choices(cases, k=len(cases))


def _totals(rows: Iterable[Sequence[float]]) -> list[float]:
    return [fsum(column) for column in zip(*rows, strict=True)]


def _estimate(value: float | None, resampled: Iterable[float | None]) -> Estimate | None:
    """With the middle 95% of the resamples. Where they are all alike, they show nothing of the uncertainty."""
    if value is None:
        return None
    values = sorted(rounded(each) for each in resampled if each is not None)
    if len(values) < _FEWEST_RESAMPLES / 2 or values[0] == values[-1]:
        return Estimate(value=rounded(value))
    tail = int(0.025 * len(values))
    value = rounded(value)
    return Estimate(value=value, interval=(min(value, values[tail]), max(value, values[-1 - tail])))
