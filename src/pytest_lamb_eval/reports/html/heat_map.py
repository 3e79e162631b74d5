"""Pass rates by language and domain."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pytest_lamb_eval.analysis.summary import figures
from pytest_lamb_eval.models.figures import Figures
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.lookup import Lookup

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
    def level(cell: Figures) -> int:
        """From 0, the worst, to 4. Errors count against it, so that a broken corner never looks good."""
        return sum(cell.passed / (cell.passed + cell.failed + cell.errors) >= floor for floor in _LEVELS)


def heat_maps(run: Run, lookup: Lookup) -> dict[str, HeatMap]:
    """One for all metrics together, under the empty name, and one for each metric."""
    by_metric: dict[str, dict[Place, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in run.results:
        if result.status in ("passed", "failed", "error") and run.metrics[result.metric].scope != ROWS_SCOPE:
            place = lookup.case(result).metadata.domain or NO_DOMAIN, result.language
            by_metric[""][place].append(result)
            by_metric[result.metric][place].append(result)
    return {name: _heat_map(by_metric[name]) for name in sorted(by_metric)}


def _heat_map(results: dict[Place, list[Result]]) -> HeatMap:
    faults: Counter[str] = Counter()
    for (domain, _), group in results.items():
        faults[domain] += sum(not result.passed for result in group)
    domains = sorted(domain for domain, _ in faults.most_common(_MOST_DOMAINS))
    cells = {place: figures(group) for place, group in results.items() if place[0] in domains}
    return HeatMap(sorted({language for _, language in results}), domains, len(faults) - len(domains), cells)
