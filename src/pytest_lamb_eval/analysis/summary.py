"""Each metric's figures, and the items whose verdict flips between repeats."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import TypeVar

from pytest_lamb_eval.analysis.intervals import mean, mean_interval, rate_interval
from pytest_lamb_eval.models.figures import Figures, Flip
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import MetricSummary

SCORED = frozenset({"passed", "failed", "info"})
_Item = TypeVar("_Item")
_Key = TypeVar("_Key", bound=Hashable)


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def merit(result: Result, metric: MetricInfo) -> float | None:
    """What paired tests compare. A row's own score has no known range or direction, so its verdict stands in."""
    if result.status not in SCORED:
        return None
    if metric.scope == ROWS_SCOPE:
        return None if result.status == "info" else float(result.passed)
    return result.score


def sign(metric: MetricInfo) -> int:
    """Turns a rise in the score into a gain."""
    return -1 if metric.direction == "lower" else 1


def summarise(metrics: Mapping[str, MetricSummary], results: Sequence[Result]) -> dict[str, MetricSummary]:
    by_metric = grouped(results, attrgetter("metric"))
    summaries = {}
    for name, metric in metrics.items():
        own = by_metric.get(name, [])
        by_language = {code: figures(part) for code, part in sorted(grouped(own, attrgetter("language")).items())}
        summaries[name] = metric.model_copy(update=dict(figures(own), by_language=by_language))
    return summaries


def figures(results: Sequence[Result]) -> Figures:
    statuses = Counter(result.status for result in results)
    verdicts = Counter(result.case_id for result in results if result.status in ("passed", "failed"))
    scores: dict[str, list[float]] = defaultdict(list)
    for result in results:
        if result.score is not None and result.status in SCORED:
            scores[result.case_id].append(result.score)
    found = Figures(
        passed=statuses["passed"],
        failed=statuses["failed"],
        info=statuses["info"],
        skipped=statuses["skipped"],
        errors=statuses["error"],
        cases=len(scores.keys() | verdicts.keys()),
    )
    if verdicts:
        found.pass_rate = found.passed / verdicts.total()
        found.pass_rate_interval = rate_interval(found.pass_rate, verdicts.values())
    if scores:
        found.mean = mean(list(chain.from_iterable(scores.values())))
        found.mean_interval = mean_interval(found.mean, scores.values())
    return found


def find_flips(results: Sequence[Result]) -> list[Flip]:
    passed = Counter(result.key.in_repeat(0) for result in results if result.status == "passed")
    failed = Counter(result.key.in_repeat(0) for result in results if result.status == "failed")
    return [
        Flip(
            language=key.language,
            case_id=key.case_id,
            metric=key.metric,
            turn=key.turn,
            passed=passed[key],
            failed=times,
        )
        for key, times in failed.items()
        if key in passed
    ]
