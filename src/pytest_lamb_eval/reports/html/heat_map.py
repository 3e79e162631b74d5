"""Pass rates by language and domain."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from operator import attrgetter, countOf

from pytest_lamb_eval.analysis.summary import pass_figures
from pytest_lamb_eval.models.figures import Figures
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run

NO_DOMAIN = "no_domain"
_MOST_DOMAINS = 40
_LEVELS = (0.5, 0.7, 0.8, 0.9)

Place = tuple[str, str]
"""Domain and language."""


@dataclass(frozen=True)
class HeatMap:
    languages: list[str]
    domains: list[str]
    """Of very many, those with the most failures."""
    domains_left_out: int
    cells: dict[Place, Figures]

    @staticmethod
    def level(cell: Figures) -> int | None:
        """From 0, the worst, to 4. A cell that is mostly errors is neither good nor bad."""
        if cell.pass_rate is None or cell.errors >= cell.passed + cell.failed:
            return None
        return sum(cell.pass_rate >= floor for floor in _LEVELS)


def heat_maps(run: Run) -> dict[str, HeatMap]:
    """One for all metrics together, under the empty name, and one for each metric."""
    domains = {case.key: case.metadata.domain for case in run.cases}
    by_metric: dict[str, dict[Place, list[Result]]] = {
        name: defaultdict(list) for name, metric in run.metrics.items() if metric.scope != ROWS_SCOPE
    }
    together = defaultdict(list)
    for result in run.results:
        if result.status in ("passed", "failed", "error") and (own := by_metric.get(result.metric)) is not None:
            place = domains.get(result.case_key) or NO_DOMAIN, result.language
            together[place].append(result)
            own[place].append(result)
    return {name: _heat_map(places) for name, places in sorted((by_metric | {"": together}).items()) if places}


def _heat_map(results: dict[Place, list[Result]]) -> HeatMap:
    faults: Counter[str] = Counter()
    for (domain, _), group in results.items():
        faults[domain] += len(group) - countOf(map(attrgetter("status"), group), "passed")
    domains = sorted(domain for domain, _ in faults.most_common(_MOST_DOMAINS))
    cells = {place: pass_figures(group) for place, group in results.items() if place[0] in domains}
    return HeatMap(sorted({language for _, language in results}), domains, len(faults) - len(domains), cells)
