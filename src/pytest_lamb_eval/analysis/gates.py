"""The gates that set a run against another run, or its languages against each other."""

from collections.abc import Iterator

from pytest_lamb_eval.analysis.comparison import overall_gains
from pytest_lamb_eval.analysis.intervals import mean
from pytest_lamb_eval.analysis.paired import ALPHA, two_sided_p
from pytest_lamb_eval.analysis.rules import failing, undecided
from pytest_lamb_eval.analysis.wording import beside, count, items, listing
from pytest_lamb_eval.models.figures import Comparison, Effect
from pytest_lamb_eval.models.run import GateOutcome, Run
from pytest_lamb_eval.settings.schema import GateSettings


def baseline_gates(run: Run, gates: GateSettings) -> Iterator[GateOutcome]:
    comparison = run.comparison
    asked = {"max-new-failures": gates.max_new_failures is not None, "no-regression": gates.no_regression}
    names = [name for name, wanted in asked.items() if wanted]
    if comparison is None:
        if (gates.baseline or "").lower() != "latest":
            yield from (undecided(name, "There is no baseline; name one with --lamb-baseline.") for name in names)
        elif not gates.has_rate_gate:
            reason = "`latest` found no baseline and no other gate is set; add --lamb-min-pass-rate to get a first one."
            yield from (undecided(name, reason) for name in names)
    elif comparison.not_comparable:
        yield from (undecided(name, _refusal(comparison)) for name in names)
    else:
        if gates.max_new_failures is not None:
            yield _new_failures(comparison, gates.max_new_failures)
        if gates.no_regression:
            yield _no_regression(comparison)
        # A skip is neither a failure nor a drop, so a tutor that lost its retrieval would pass both.
        lost = [name for name in comparison.no_longer_scored if run.metrics[name].threshold is not None]
        if names and lost:
            reason = f"Run {comparison.baseline_id} scored {listing(lost)}, which these same cases now skip."
            yield failing("still-scored", f"{reason} If that is meant, make a new baseline.")


def _refusal(comparison: Comparison) -> str:
    return f"Run {comparison.baseline_id} is not comparable: {listing(comparison.not_comparable.values())}."


def _new_failures(comparison: Comparison, allowed: int) -> GateOutcome:
    new = comparison.new_failures
    reason = f"{count(len(new), 'new failure')} since run {comparison.baseline_id}, with {allowed or 'none'} allowed"
    reason += f": {items(new)}." if new else "."
    if len(new) <= allowed < len(new) + comparison.new_errors:
        return undecided("max-new-failures", f"{reason} {count(comparison.new_errors, 'error')} could hide more.")
    return GateOutcome(name="max-new-failures", passed=len(new) <= allowed, reason=reason)


def _no_regression(comparison: Comparison) -> GateOutcome:
    name, baseline, effects = "no-regression", f"run {comparison.baseline_id}", comparison.metrics
    if not effects:
        return undecided(name, f"There is nothing to judge: no unchanged case was scored both here and in {baseline}.")
    if worse := [_described(metric, effect) for metric, effect in effects.items() if effect.regressed]:
        return failing(name, f"Significantly worse than {baseline}: {listing(worse)}.")
    drops = [effect.detectable_drop for effect in effects.values() if effect.detectable_drop is not None]
    if drops:
        span = " to ".join(dict.fromkeys(f"{drop:.3f}" for drop in (min(drops), max(drops))))
        untested = [metric for metric, effect in effects.items() if effect.detectable_drop is None]
        blind = f", but are too few to test {listing(untested)}" if untested else ""
        reason = f"No metric is significantly worse than in {baseline}; these cases could reveal a drop of {span}"
        return GateOutcome(name=name, passed=True, reason=f"{reason}{blind}.")
    # The test could not fail even if every case fell, so it must not wave failures through.
    new = comparison.new_failures
    reason = f"The cases are too few for the paired test, so any new failure since {baseline} fails: "
    return GateOutcome(name=name, passed=not new, reason=f"{reason}{items(new) or 'there is none'}.")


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
