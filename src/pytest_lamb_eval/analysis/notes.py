"""What a reader should know of a run beyond its gates."""

from collections import defaultdict
from collections.abc import Iterator

from pytest_lamb_eval.analysis.rates import demands
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.run import Run


def notes(run: Run, gates: GateSettings) -> Iterator[str]:
    if run.provenance.last_failures_only:
        if gates.replace_pytest_rule:
            yield "A run of last failures decides no gate: any failed item fails it."
    else:
        yield from _on_baseline(run, gates)
        yield from _on_ungated(run, gates)
    if (stop := run.run.early_stop) and run.run.not_run:
        yield (
            f"Stopped early, after {stop.cases_seen:,} of {count(stop.cases_planned, 'case')}: "
            f"{count(len(run.run.not_run), 'item')} did not run. The full run's pass rates would give the same "
            f"verdict with at least {stop.confidence:.0%} confidence. The figures describe only what ran."
        )
    yield from _on_declined_domains(run)


def _on_baseline(run: Run, gates: GateSettings) -> Iterator[str]:
    if run.comparison is None:
        if gates.baseline_is("latest"):
            yield "`latest` found no baseline: no passing run of this tutor has these cases. Nothing was compared."
        return
    known = run.comparison.metrics.keys() | run.comparison.not_comparable.keys()
    if unpaired := [name for name, metric in run.metrics.items() if metric.cases and name not in known]:
        yield f"Not compared, as run {run.comparison.baseline_id} has no scores to pair them with: {listing(unpaired)}."


def _on_ungated(run: Run, gates: GateSettings) -> Iterator[str]:
    if gates.has_rate_gate and not (gates.no_regression or gates.max_new_failures is not None):
        covered = {demand.metric for demand in demands(gates, run.metrics)}
        if free := [name for name, metric in run.metrics.items() if metric.failed and name not in covered]:
            yield f"No gate covers the failures of {listing(free)}; --lamb-min-pass-rate sets a rate for every metric."


def _on_declined_domains(run: Run) -> Iterator[str]:
    declined = {result.case_key for result in run.results if result.details.get("declined_out_of_scope")}
    if not declined:
        return
    domains = defaultdict(list)
    for case in run.cases:
        if case.metadata.domain and not case.metadata.should_abstain and not (case.turns or case.student):
            domains[case.metadata.domain].append(case.key in declined)
    # Most, not all: a judge misses a refusal now and then.
    if whole := sorted(domain for domain, cases in domains.items() if sum(cases) >= 0.8 * len(cases)):
        taught = ",".join(sorted(domains.keys() - set(whole)))
        advice = f"--lamb-domain={taught}" if taught else "--lamb-domain, or a dataset of your own,"
        yield f"The tutor declines {listing(whole, 10)} as outside its subject; {advice} tests only what it teaches."
