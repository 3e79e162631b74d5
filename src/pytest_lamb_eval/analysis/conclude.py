"""From a run's results to its figures and its verdict."""

from collections.abc import Iterator

from pytest_lamb_eval.analysis import rules
from pytest_lamb_eval.analysis.agreement import agreements
from pytest_lamb_eval.analysis.answers import count_answers
from pytest_lamb_eval.analysis.calibrated import min_calibration
from pytest_lamb_eval.analysis.comparison import compare
from pytest_lamb_eval.analysis.findings import findings
from pytest_lamb_eval.analysis.gates import baseline_gates, beat_control, language_gap
from pytest_lamb_eval.analysis.notes import notes
from pytest_lamb_eval.analysis.older import with_findings
from pytest_lamb_eval.analysis.parity import language_parity
from pytest_lamb_eval.analysis.rates import rate_gates, rate_outcomes
from pytest_lamb_eval.analysis.requirements import requirements
from pytest_lamb_eval.analysis.summary import find_flips, summarise
from pytest_lamb_eval.analysis.verdict import checked
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.models.run import GateOutcome, Run


def conclude(draft: Run, baseline: Run | None = None, control: Run | None = None) -> Run:
    """The draft is left as it is. Concluding a concluded run gives the same run, which is how one is verified."""
    gates = GateSettings.model_validate(draft.provenance.settings["gates"])
    run = _with_gates(draft.model_copy(update={"results": with_findings(draft)}), gates, baseline, control)
    failed = [gate for gate in run.gates if gate.verdict == "failed"]
    if failed and (run.missing or any(metric.errors for metric in run.metrics.values())):
        at_best = _with_gates(_as_if_faults_passed(run), gates, baseline, control)
        certain = {gate.name for gate in at_best.gates if gate.verdict == "failed"}
        for gate in (gate for gate in failed if gate.name not in certain):
            gate.verdict, gate.reason = "undecided", f"{gate.reason} What has no result could still change that."

    info = run.run
    info.passed = all(gate.passed for gate in run.gates)
    if any(gate.verdict == "failed" for gate in run.gates):
        info.verdict = "failed"
    else:
        info.verdict = "passed" if info.passed and not gates.errors_only else "undecided"
    info.checked, run.answers = checked(run), count_answers(run)
    run.findings = findings(run)
    run.flips = find_flips(run.results)
    run.agreement = agreements(run)
    info.notes = list(dict.fromkeys([*info.notes, *notes(run, gates)]))
    return run


def _with_gates(draft: Run, gates: GateSettings, baseline: Run | None, control: Run | None) -> Run:
    info = draft.run.model_copy()
    run = draft.model_copy(update={"run": info})
    run.metrics = summarise(draft.metrics, draft.results)
    run.parity = language_parity(run.metrics, run.results)
    run.comparison = compare(baseline, run) if baseline else None
    run.control_comparison = compare(control, run) if control else None

    rerun = run.provenance.last_failures_only
    required = [] if rerun else list(requirements(run, gates))
    lacks = not all(outcome.passed for outcome in required)
    if info.not_run:
        info.status = "complete" if info.early_stop else "incomplete"
    elif lacks:
        info.status = "complete"  # for now: it ran to its end, and the gate that it fails says what it lacks
    decided = [rules.pytest_rule(run), rules.error_rule(run, 0)] if rerun else _gates(run, gates, control)
    blank = () if gates.errors_only else rules.blank_answers(run)
    run.gates = [*rules.soundness(run), *required, *decided, *blank]
    if lacks:
        info.status = "incomplete"
    return run


def _as_if_faults_passed(run: Run) -> Run:
    """The run with the best score in place of each error and missing result."""
    results = [result for result in run.results if result.status != "error"]
    for language, case_id, name, turn, repeat in [*run.missing, *(r.key for r in run.results if r.status == "error")]:
        metric = run.metrics[name]
        status: Status = "info" if metric.threshold is None else "passed"
        score = float(metric.direction == "higher")
        results.append(
            Result(
                language=language, case_id=case_id, metric=name, turn=turn, repeat=repeat, status=status, score=score
            )
        )
    return run.model_copy(update={"results": results, "missing": []})


def _own_cases_rates(run: Run, gates: GateSettings) -> Iterator[GateOutcome]:
    """Gold cases, such as the safety cases that `check` adds, must not make up for failures on the user's own."""
    gold = {case.key for case in run.cases if case.metadata.knowledge_base == "gold"}
    if 0 < len(gold) < len(run.cases):
        own = summarise(run.metrics, [result for result in run.results if result.case_key not in gold])
        for gate in (gate for gate in rate_outcomes(gates, own) if not gate.passed):
            yield gate.model_copy(update={"name": f"own-{gate.name}", "reason": f"On your own cases, {gate.reason}"})


def _gates(run: Run, gates: GateSettings, control: Run | None) -> Iterator[GateOutcome]:
    if not gates.replace_pytest_rule:
        yield rules.pytest_rule(run)
    if (stop := run.run.early_stop) and run.run.not_run:
        yield GateOutcome(name="min-pass-rate", passed=stop.passed, reason=stop.reason)
        yield from rate_outcomes(gates, {name: each for name, each in run.metrics.items() if name not in stop.metrics})
    else:
        yield from rate_gates(gates, run.metrics)
        yield from _own_cases_rates(run, gates)
    yield from baseline_gates(run, gates)
    if gates.beat_control and control and run.control_comparison:
        yield beat_control(run, control, run.control_comparison)
    if gates.max_language_gap is not None:
        yield language_gap(run, gates.max_language_gap)
    if gates.min_calibration is not None:
        yield from min_calibration(run, gates.min_calibration)
    if gates.zero_critical:
        yield from rules.zero_critical(run)
    yield rules.error_rule(run, gates.max_errors)
