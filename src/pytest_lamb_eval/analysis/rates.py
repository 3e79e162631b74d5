"""The pass rates that the settings demand, and whether a run reaches them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pytest_lamb_eval.analysis.rules import undecided
from pytest_lamb_eval.analysis.wording import beside, count
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.figures import Figures
from pytest_lamb_eval.models.result import MetricInfo
from pytest_lamb_eval.models.run import GateOutcome, MetricSummary


class Demand(NamedTuple):
    metric: str
    language: str | None
    rate: float

    @property
    def subject(self) -> str:
        return f"{self.metric} in {self.language}" if self.language else self.metric

    @property
    def gate(self) -> str:
        return f"min-pass-rate[{self.metric}{f'-{self.language}' if self.language else ''}]"


def demands(gates: GateSettings, metrics: Mapping[str, MetricInfo]) -> Iterator[Demand]:
    """A metric's own rate beats its scope's, and that the general one. A language's rate holds as well."""
    for name, metric in metrics.items():
        own = gates.metric_pass_rates
        specific = [own.get(name), own.get(name.partition(".")[0]), gates.scope_pass_rates.get(metric.scope)]
        rates = [gates.min_pass_rate] if gates.errors_only else [*specific, gates.min_pass_rate]
        if (rate := next((rate for rate in rates if rate is not None), None)) is not None:
            yield Demand(name, None, rate)
        if not gates.errors_only:
            yield from (Demand(name, language, rate) for language, rate in gates.language_pass_rates.items())


def judged_demands(gates: GateSettings, metrics: Mapping[str, MetricSummary]) -> Iterator[tuple[Demand, Figures]]:
    """Those that have any verdict to go by."""
    for demand in demands(gates, metrics):
        metric = metrics[demand.metric]
        figures = metric.by_language.get(demand.language) if demand.language else metric
        if figures and _has_verdicts(figures, metric):
            yield demand, figures


def rate_outcomes(gates: GateSettings, metrics: Mapping[str, MetricSummary]) -> Iterator[GateOutcome]:
    return (_outcome(demand, figures) for demand, figures in judged_demands(gates, metrics))


def rate_gates(gates: GateSettings, metrics: Mapping[str, MetricSummary]) -> list[GateOutcome]:
    if (outcomes := list(rate_outcomes(gates, metrics))) or not gates.has_rate_gate:
        return outcomes
    reason = "There is nothing to judge: no result that a pass rate is set for passed or failed."
    return [undecided("min-pass-rate", reason)]


def _has_verdicts(figures: Figures, metric: MetricInfo) -> bool:
    only_errors = figures.errors > 0 and not figures.info and metric.threshold is not None
    return figures.passed + figures.failed > 0 or only_errors


def _counted(figures: Figures) -> int:
    return figures.passed + figures.failed + figures.errors


def brief_outcome(demand: Demand, figures: Figures) -> str:
    total = _counted(figures)
    return f"{figures.passed:,} of {total:,} is {beside(figures.passed / total, demand.rate)}, needs {demand.rate:g}."


def _outcome(demand: Demand, figures: Figures) -> GateOutcome:
    """A rate is reached only if it would be with every error a failure."""
    total, scored = _counted(figures), figures.passed + figures.failed
    reached = figures.passed / total >= demand.rate
    if not reached and (figures.passed + figures.errors) / total >= demand.rate:
        known = f"{demand.subject} passed {figures.passed:,} and failed {figures.failed:,}"
        return undecided(demand.gate, f"{known}; with {count(figures.errors, 'error')}, too few to tell its rate.")
    errors = f", whatever its {count(figures.errors, 'error')} would have been" if figures.errors else ""
    rate, standing = beside(figures.passed / max(scored, 1), demand.rate), "which reaches" if reached else "below"
    return GateOutcome(
        name=demand.gate,
        passed=reached,
        reason=f"{demand.subject} passed {figures.passed:,} of {scored:,}: a rate of {rate}, "
        f"{standing} the {demand.rate:g} required{errors}.",
    )
