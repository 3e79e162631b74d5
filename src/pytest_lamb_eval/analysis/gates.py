"""The gates that set a run against another run, or its languages against each other."""

from collections.abc import Iterator

from pytest_lamb_eval.analysis.comparison import overall_gains, stored_answers
from pytest_lamb_eval.analysis.intervals import mean
from pytest_lamb_eval.analysis.paired import ALPHA, two_sided_p
from pytest_lamb_eval.analysis.rules import failing, pytest_rule, undecided
from pytest_lamb_eval.analysis.wording import beside, count, items, listing
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.figures import Change, Comparison, Effect
from pytest_lamb_eval.models.run import GateOutcome, Run


def baseline_gates(run: Run, gates: GateSettings) -> Iterator[GateOutcome]:
    comparison = run.comparison
    asked = {"max-new-failures": gates.max_new_failures is not None, "no-regression": gates.no_regression}
    names = [name for name, wanted in asked.items() if wanted]
    if comparison is None:
        if not gates.baseline:
            yield from (undecided(name, "There is no baseline; name one with --lamb-baseline.") for name in names)
        elif names and not gates.has_rate_gate and gates.baseline_is("accepted"):
            yield pytest_rule(run)  # something must decide whether this run sets the line
        elif not gates.has_rate_gate:
            reason = "`latest` found no baseline and no other gate is set; add --lamb-min-pass-rate to get a first one."
            yield from (undecided(name, reason) for name in names)
        return
    # A skip is neither a failure nor a drop, so a tutor that lost its retrieval would pass the other gates.
    lost = [name for name in comparison.no_longer_scored if run.metrics[name].threshold is not None]
    if names and lost:
        reason = f"Run {comparison.baseline_id} scored {listing(lost)} on cases that now skip it."
        yield failing("still-scored", f"{reason} If that is meant, `lamb-eval accept` this run.")
    if gates.max_new_failures is not None:
        yield _unless_incomparable(_new_failures(comparison, gates.max_new_failures), comparison, run)
    if gates.no_regression:
        yield _unless_incomparable(_no_regression(run, comparison), comparison, run)
    if not names:
        compared = GateOutcome(name="baseline", passed=True, reason=f"Compared with run {comparison.baseline_id}.")
        yield _unless_incomparable(compared, comparison, run)


def _unless_incomparable(outcome: GateOutcome, comparison: Comparison, run: Run) -> GateOutcome:
    if outcome.verdict == "failed":
        return outcome
    if fault := run.provenance.baseline_fault:
        reason = f"The baseline's answers could not be judged again: {fault.rstrip('.')}"
        return undecided(outcome.name, f"{reason}. Mend that, then repeat the command with --lamb-resume.")
    if comparison.not_comparable:
        return undecided(outcome.name, _refusal(comparison))
    shared = len(run.cases) - len(comparison.added) - len(comparison.edited)
    in_baseline = shared + len(comparison.edited) + len(comparison.removed)
    if not outcome.passed or (comparison.metrics and 2 * shared >= min(len(run.cases), in_baseline)):
        return outcome
    if comparison.new_errors:
        return undecided(outcome.name, f"Errors leave too little to compare with run {comparison.baseline_id}.")
    found = (
        f"only {shared:,} of {count(len(run.cases), 'case')} are as"
        if comparison.metrics
        else "nothing was scored both here and"
    )
    reason = f"There is nothing to judge: {found} in run {comparison.baseline_id}"
    return undecided(outcome.name, f"{reason}. To go on from here, `lamb-eval accept` this run.")


def _refusal(comparison: Comparison) -> str:
    return f"Run {comparison.baseline_id} is not comparable: {listing(comparison.not_comparable.values())}."


def _new_failures(comparison: Comparison, allowed: int) -> GateOutcome:
    new = comparison.new_failures
    reason = f"{count(len(new), 'new failure')} since run {comparison.baseline_id}, with {allowed or 'none'} allowed"
    reason += f": {items(new)}." if new else "."
    if unpaired := len(new) - len(comparison.newly_failing):
        reason += f" That counts {unpaired:,} with no score in that run, as in a new or edited case."
    if len(new) <= allowed < len(new) + comparison.new_errors:
        return undecided("max-new-failures", f"{reason} {count(comparison.new_errors, 'error')} could hide more.")
    return GateOutcome(name="max-new-failures", passed=len(new) <= allowed, reason=reason)


def _no_regression(run: Run, comparison: Comparison) -> GateOutcome:
    name, baseline = "no-regression", f"run {comparison.baseline_id}"
    if worse := [_described(metric, effect) for metric, effect in comparison.regressed(run.metrics).items()]:
        return failing(name, f"Significantly worse than {baseline}: {listing(worse)}.")
    shared = comparison.newly_failing
    if lasting := [change for change in shared if change.lasting]:
        askings = count(lasting[0].askings, "asking")
        return failing(name, f"Newly failing since {baseline}, and still after {askings}: {items(lasting)}.")
    if unsettled := [change for change in shared if change.lasting is None]:
        return _unsettled(run, comparison, unsettled)
    cases = count(max((effect.cases for effect in comparison.metrics.values()), default=0), "shared case")
    wavering = f", and {count(len(shared), 'new failure')} did not last" if shared else ""
    reason = f"On {cases}, nothing is clearly worse than in {baseline}{wavering}."
    if unguarded := len(comparison.added) + len(comparison.edited):
        reason += f" It does not cover {count(unguarded, 'new or changed case')}; `lamb-eval accept` would add them."
    return GateOutcome(name=name, passed=True, reason=reason)


def _unsettled(run: Run, comparison: Comparison, changes: list[Change]) -> GateOutcome:
    """Stored answers cannot be asked for again. If they only got worse, nothing suggests that they waver."""
    name, found = "no-regression", f"Newly failing since run {comparison.baseline_id}: {items(changes)}."
    stored = stored_answers(run)
    if "replayed_from" not in run.run.target.details and not any(
        change.key.in_repeat(0) in stored for change in changes
    ):
        error = next((result.reason.rstrip(".") for result in run.rechecks if result.status == "error"), None)
        return undecided(
            name, f"{found} Asking again did not settle whether that lasts{f': {error}' if error else ''}."
        )
    if not comparison.fixes:
        return failing(name, found)
    return undecided(
        name,
        f"{found} As {len(comparison.fixes):,} got better, that may be noise, and stored answers cannot be asked for "
        "again. Ask the tutor itself, or `lamb-eval accept` this run.",
    )


def _described(metric: str, effect: Effect) -> str:
    low, high = effect.interval or (effect.effect, effect.effect)
    return f"{metric} {effect.effect:+.3f} (95% interval {low:+.3f} to {high:+.3f}; {_p(effect.p_worse)})"


def _p(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"


def beat_control(run: Run, control: Run, comparison: Comparison) -> GateOutcome:
    """One test over all metrics: a control that only quotes passages is hard to beat on faithfulness alone."""
    name = "beat-control"
    if comparison.not_comparable:
        return undecided(name, _refusal(comparison))
    gains = overall_gains(control, run, comparison)
    if not gains:
        return undecided(name, f"There is nothing to judge: control run {control.run.id} scored none of these cases.")
    gain, p = mean(gains), two_sided_p(gains)
    better = gain > 0 and p <= ALPHA
    reason = (
        f"{'Better' if better else 'Not significantly better'} than control run {control.run.id}: "
        f"{gain:+.3f} on average over the metrics, in {count(len(gains), 'case')} ({_p(p)})."
    )
    return GateOutcome(name=name, passed=better, reason=reason)


def language_gap(run: Run, limit: float) -> GateOutcome:
    name = "max-language-gap"
    gaps = [
        (gap.gap, f"{language} is {beside(gap.gap, limit)} behind {parity.best} in {metric}")
        for metric, parity in run.parity.items()
        if run.metrics[metric].pass_rate is not None
        for language, gap in parity.gaps.items()
    ]
    if not gaps:
        return undecided(name, "There is nothing to judge: no case id passed or failed in two languages.")
    gaps.sort(key=lambda gap: -gap[0])
    if wide := [text for gap, text in gaps if gap > limit]:
        return failing(name, f"The gap between languages is above {limit:g}: {listing(wide)}.")
    return GateOutcome(name=name, passed=True, reason=f"No gap is above {limit:g}; at the widest, {gaps[0][1]}.")
