"""Pass rates by language and domain."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.lookup import Lookup

NO_DOMAIN = "no_domain"
_MOST_DOMAINS = 40
_LEVELS = (0.5, 0.7, 0.8, 0.9)


@dataclass(slots=True)
class Cell:
    passed: int = 0
    failed: int = 0
    error: int = 0

    @property
    def pass_rate(self) -> float | None:
        return self.passed / (self.passed + self.failed) if self.passed or self.failed else None

    @property
    def level(self) -> int:
        """From 0, the worst, to 4. Errors count against it, so that a broken corner never looks good."""
        return sum(self.passed / (self.passed + self.failed + self.error) >= floor for floor in _LEVELS)


@dataclass
class HeatMap:
    cells: dict[tuple[str, str], Cell] = field(default_factory=lambda: defaultdict(Cell))
    """By domain and language."""

    @property
    def languages(self) -> list[str]:
        return sorted({language for _, language in self.cells})

    @property
    def domains(self) -> list[str]:
        """Of very many, those with the most failures."""
        trouble: Counter[str] = Counter()
        for (domain, _), cell in self.cells.items():
            trouble[domain] += cell.failed + cell.error
        return sorted(domain for domain, _ in trouble.most_common(_MOST_DOMAINS))

    @property
    def domains_left_out(self) -> int:
        return max(len({domain for domain, _ in self.cells}) - _MOST_DOMAINS, 0)


def heat_maps(run: Run, lookup: Lookup) -> dict[str, HeatMap]:
    """One for all metrics together, under the empty name, and one for each metric."""
    counts = Counter(
        (result.metric, lookup.case(result).metadata.domain or NO_DOMAIN, result.language, result.status)
        for result in run.results
        if result.status in ("passed", "failed", "error") and run.metrics[result.metric].scope != ROWS_SCOPE
    )
    maps: dict[str, HeatMap] = defaultdict(HeatMap)
    for (metric, domain, language, status), amount in counts.items():
        for name in ("", metric):
            cell = maps[name].cells[domain, language]
            setattr(cell, status, getattr(cell, status) + amount)
    return dict(sorted(maps.items()))
