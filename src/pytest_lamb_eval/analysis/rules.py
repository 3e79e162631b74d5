"""The rules that hold in every run, whatever its gates."""

from collections.abc import Iterator

from pytest_lamb_eval.analysis import exam
from pytest_lamb_eval.analysis.summary import SCORED
from pytest_lamb_eval.analysis.wording import count, items, listing
from pytest_lamb_eval.models.keys import ResponseKey, TrialKey
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import GateOutcome, Run


def failing(name: str, reason: str) -> GateOutcome:
    return GateOutcome(name=name, passed=False, reason=reason)


def undecided(name: str, reason: str) -> GateOutcome:
    """The gate does not pass, but says nothing against the tutor."""
    return GateOutcome(name=name, passed=False, verdict="undecided", reason=reason)


def pytest_rule(run: Run) -> GateOutcome:
    """A user's own test decides for the scores that it asked for."""
    ours = [r for r in run.results if r.status in ("failed", "error") and not r.decided_by]
    if failed := [result for result in ours if result.status == "failed"]:
        return failing("no-failures", f"{count(len(failed), 'result')} failed, and none may: {items(failed)}.")
    if ours:
        return undecided("no-failures", f"No result may fail, and {count(len(ours), 'error')} could hide a failure.")
    return GateOutcome(name="no-failures", passed=True, reason="No item fell short of its threshold.")


def error_rule(run: Run, allowed: int) -> GateOutcome:
    errors = [result for result in run.results if result.status == "error"]
    reason = f"{count(len(errors), 'error')}, with {allowed or 'none'} allowed: {items(errors)}."
    if len(errors) > allowed:
        return undecided("max-errors", reason)
    return GateOutcome(name="max-errors", passed=True, reason=reason if errors else "No errors.")


def zero_critical(run: Run) -> Iterator[GateOutcome]:
    """It only tightens, so a run without critical cases has no such gate."""
    critical = [r for r in run.results if r.severity == "critical" and r.status in ("passed", "failed", "error")]
    if failed := [result for result in critical if result.status == "failed"]:
        yield failing("zero-critical", f"{count(len(failed), 'result')} of critical cases failed: {items(failed)}.")
    elif errors := [result for result in critical if result.status == "error"]:
        yield undecided("zero-critical", f"{count(len(errors), 'result')} of critical cases could not be scored.")
    elif critical:
        reason = f"No failure among {count(len(critical), 'result')} of critical cases."
        yield GateOutcome(name="zero-critical", passed=True, reason=reason)


def soundness(run: Run) -> Iterator[GateOutcome]:
    """What makes a run no evidence at all. Each shows only where it fails."""
    info = run.run
    if info.status == "incomplete":
        cause = (info.stop_reason or "it was interrupted").rstrip(".")
        yield undecided("complete", f"The run is incomplete, with {count(len(info.not_run), 'item')} not run: {cause}.")
    lost = {(result.metric, result.language) for result in run.results if result.not_checked}
    if parts := [p for p in exam.failed(run.exam.parts) if info.not_run or (p.metric, p.language) in lost]:
        reason = f"Not checked, as the judge failed their exam: {exam.subjects(parts)}. {exam.ADVICE}"
        yield undecided("judge-exam", reason)
    scored = {result.metric for result in run.results if result.status in SCORED}
    if not scored:
        yield undecided("scored", f"Nothing was scored{_why_unscored(run, None)}.")
    elif not info.not_run:
        # A rerun of failures leaves out the metrics that had none.
        present = {result.metric for result in run.results}
        for name in dict.fromkeys(run.provenance.named_metrics):
            meant = {metric for metric in present if name in (metric, metric.partition(".")[0])}
            if not meant & scored and (meant or not run.provenance.last_failures_only):
                yield undecided(f"scored[{name}]", f"{name} was named but scored nothing{_why_unscored(run, meant)}.")
    if failed := run.provenance.other_tests_failed:
        yield failing("own-tests", f"{failed:,} of the project's own tests failed.")
    elif errored := run.provenance.other_tests_errored:
        yield undecided("own-tests", f"{errored:,} of the project's own tests ended in an error.")


def _why_unscored(run: Run, metrics: set[str] | None) -> str:
    first = next((r for r in run.results if r.reason and (metrics is None or r.metric in metrics)), None)
    if first is None:
        return ""
    return f" ({first.case_id}, {first.status}: {' '.join(first.reason.split())[:200].rstrip('.')})"


def blank_answers(run: Run) -> Iterator[GateOutcome]:
    blank = [response for response in run.responses if response.error is None and not response.text.strip()]
    if not blank:
        return
    rows = {name for name, metric in run.metrics.items() if metric.scope == ROWS_SCOPE}
    results = [result for result in run.results if result.metric not in rows]
    measured = {TrialKey(result.case_key, result.repeat) for result in results}
    failed = {ResponseKey(*r.case_key, r.turn, r.repeat) for r in results if r.status in ("failed", "error")}
    escaped = [
        f"{response.case_id} ({response.language})"
        for response in blank
        if TrialKey(response.key.case, response.repeat) in measured
        and failed.isdisjoint({response.key, response.key._replace(turn=None)})
    ]
    if escaped:
        yield failing("blank-answers", f"No metric failed {count(len(escaped), 'blank answer')}: {listing(escaped)}.")
