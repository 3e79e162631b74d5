"""What the charts show, and where. The macros in `charts.html` draw them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from pytest_lamb_eval.analysis.summary import figures
from pytest_lamb_eval.models.figures import Effect, Figures
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.entries import Entry

NO_DOMAIN = "no_domain"
_MOST_DOMAINS = 40
_LEVELS = (0.5, 0.7, 0.8, 0.9)

Place = tuple[str, str]
"""Domain and language."""


@dataclass(frozen=True)
class Scale:
    """Values as percentages of a chart's side, so that a chart fits any width with no script."""

    low: float = 0
    high: float = 1

    def at(self, value: float) -> str:
        return f"{self._share(value):.2%}"

    def from_top(self, value: float) -> str:
        return f"{1 - self._share(value):.2%}"

    def between(self, start: float, end: float) -> str:
        return f"{self._share(end) - self._share(start):.2%}"

    def _share(self, value: float) -> float:
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


UNIT = Scale()


def change_scale(effects: Iterable[Effect]) -> Scale:
    """Centred on no change, and wide enough for every interval."""
    ends = [abs(end) for effect in effects for end in (effect.effect, *(effect.interval or ()))]
    reach = min(max([0.1, *ends]), 1)
    return Scale(-reach, reach)


def trend_scale(entries: list[Entry], metric: str, threshold: float | None) -> Scale:
    """The tenths around all that a trend shows."""
    points = [entry.metrics[metric] for entry in entries]
    shown = [threshold, *(end for point in points for end in (point.mean, *(point.mean_interval or ())))]
    values = [value for value in shown if value is not None]
    low = min(math.floor(min(values) * 10), 9)
    return Scale(low / 10, max(math.ceil(max(values) * 10), low + 1) / 10)


@dataclass(frozen=True)
class HeatMap:
    """Pass rates by domain and language."""

    languages: list[str]
    domains: list[str]
    """Of very many, those with the most failures."""
    domains_left_out: int
    cells: dict[Place, Figures]

    @staticmethod
    def level(cell: Figures) -> int | None:
        """From 0, the worst, to 4. A cell in which most results have no verdict is neither good nor bad."""
        if cell.pass_rate is None or cell.errors + cell.info >= cell.passed + cell.failed:
            return None
        return sum(cell.pass_rate >= floor for floor in _LEVELS)


def heat_maps(run: Run) -> dict[str, HeatMap]:
    """One for all metrics together, under the empty name, and one for each metric."""
    domains = {case.key: case.metadata.domain for case in run.cases}
    by_metric: dict[str, dict[Place, list[Result]]] = {
        name: defaultdict(list)
        for name, metric in run.metrics.items()
        if metric.scope != ROWS_SCOPE and (metric.pass_rate is not None or metric.errors)
    }
    together = defaultdict(list)
    for result in run.results:
        if result.status != "skipped" and result.metric in by_metric:
            place = domains.get(result.case_key) or NO_DOMAIN, result.language
            together[place].append(result)
            by_metric[result.metric][place].append(result)
    return {name: _heat_map(places) for name, places in sorted((by_metric | {"": together}).items()) if places}


def _heat_map(results: dict[Place, list[Result]]) -> HeatMap:
    faults: Counter[str] = Counter()
    for (domain, _), group in results.items():
        faults[domain] += sum(result.status in ("failed", "error") for result in group)
    domains = sorted(domain for domain, _ in faults.most_common(_MOST_DOMAINS))
    cells = {place: figures(group) for place, group in results.items() if place[0] in domains}
    return HeatMap(sorted({language for _, language in results}), domains, len(faults) - len(domains), cells)
