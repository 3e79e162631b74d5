"""What a calibration is bound to, and the gate that asks for a good one."""

from collections.abc import Iterator

from pytest_lamb_eval.analysis.rules import undecided
from pytest_lamb_eval.analysis.wording import beside, count, listing
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.calibration import Calibration
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import GateOutcome, Run

_GATE = "min-calibration"
_FEWEST_CASES = 5
"""Of each kind of label. Fewer could reach any figure by luck."""


def fingerprints(run: Run) -> dict[str, str]:
    """By metric, a hash of all that decides its scores. A metric that asked no judge does not depend on one."""
    judge, evaluation = run.run.judge, run.provenance.settings.get("evaluation")
    # The same model at another address is the same judge.
    by_judge = judge.name, sorted((key, value) for key, value in judge.details.items() if key != "url")
    by_code = evaluation.get("embedding_model") if isinstance(evaluation, dict) else None
    judged, packages = judged_metrics(run), run.provenance.packages
    return {
        name: digest(name, of.version, packages.get(name.partition(".")[2]), by_judge if name in judged else by_code)
        for name, of in run.metrics.items()
    }


def judged_metrics(run: Run) -> set[str]:
    always = {name for name, metric in run.metrics.items() if metric.group != "L" and not name.endswith(".offline")}
    return always | {result.metric for result in run.results if result.judge == run.run.judge.name}


def records_of(run: Run) -> list[Calibration]:
    """Of a calibration run, for each metric that has a figure."""
    bound, judged = fingerprints(run), judged_metrics(run)
    return [
        Calibration(
            **dict(found),
            metric=name,
            version=run.metrics[name].version,
            judge=run.run.judge.name if name in judged else "none",
            fingerprint=bound[name],
            run_id=run.run.id,
            created_at=run.run.started_at,
            datasets=run.provenance.datasets,
        )
        for name, found in run.agreement.items()
        if found.balanced_accuracy or found.spearman
    ]


def deciding_metrics(run: Run) -> list[str]:
    """Those with verdicts that rest on a judge or on an estimator in its place."""
    metrics = run.metrics.items()
    return [name for name, of in metrics if of.group != "L" and of.scope != ROWS_SCOPE and of.pass_rate is not None]


def unchecked_languages(run: Run, name: str) -> list[str]:
    """Those in which the run scored the metric and its calibration has no label."""
    checked = {language for language, found in run.calibrations[name].by_language.items() if found.labels}
    scored = run.metrics[name].by_language.items()
    return [language for language, figures in scored if figures.cases and language not in checked]


def min_calibration(run: Run, least: float) -> Iterator[GateOutcome]:
    names = deciding_metrics(run)
    if not names:
        yield undecided(_GATE, "No judge or estimator decided any result, so there is no calibration to hold to it.")
    for name in names:
        passed, reason = _held_to(run, name, least)
        gate, reason = f"{_GATE}[{name}]", f"{name} {reason}."
        yield GateOutcome(name=gate, passed=True, reason=reason) if passed else undecided(gate, reason)


def _held_to(run: Run, name: str, least: float) -> tuple[bool, str]:
    record = run.calibrations.get(name)
    if record is None:
        return False, f"has no calibration for {run.run.judge.name} and this version; run lamb-eval calibrate"
    if record.threshold != run.metrics[name].threshold:
        return False, "was calibrated with another threshold; run lamb-eval calibrate with this one"
    if record.balanced_accuracy is None or record.rarer_cases < _FEWEST_CASES:
        return False, f"needs a calibration with at least {_FEWEST_CASES} cases labelled pass and as many labelled fail"
    if unchecked := unchecked_languages(run, name):
        return False, f"was calibrated with no label in {listing(unchecked)}; add some and run lamb-eval calibrate"
    enough = {"": record} | {
        f" in {key}": of for key, of in record.by_language.items() if of.rarer_cases >= _FEWEST_CASES
    }
    counted = {"", *(f" in {language}" for language in run.metrics[name].by_language)}
    figures = [
        (of.balanced_accuracy.value, where, of.cases)
        for where, of in enough.items()
        if of.balanced_accuracy and where in counted
    ]
    value, where, cases = min(figures)
    verb = "reaches" if value >= least else "is under"
    found = f"agreed with the labels of {count(cases, 'case')}{where} at a balanced accuracy of {beside(value, least)}"
    return value >= least, f"{found}, which {verb} the {least:g} required"
