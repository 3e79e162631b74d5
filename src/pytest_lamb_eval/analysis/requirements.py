"""What a suite may require of a run. A run that lacks any of it is incomplete."""

from collections.abc import Iterator

from pytest_lamb_eval.analysis.calibrated import deciding_metrics
from pytest_lamb_eval.analysis.rules import undecided
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.run import GateOutcome, Run


def requirements(run: Run, gates: GateSettings) -> Iterator[GateOutcome]:
    if gates.require_fresh:
        yield _fresh(run)
    if gates.min_repeats > 1:
        yield _repeated(run, gates.min_repeats)
    if gates.require_calibration:
        yield _calibrated(run)
    if gates.beat_control and run.control_comparison is None:
        reason = "No stored run of the control has this judge and these cases; run once with --lamb-target=control."
        yield undecided("beat-control", reason)


def _evaluation(run: Run, key: str) -> object:
    section = run.provenance.settings.get("evaluation")
    return section.get(key) if isinstance(section, dict) else None


def _fresh(run: Run) -> GateOutcome:
    name = "require-fresh"
    if snapshot := _evaluation(run, "snapshot"):
        return undecided(name, f"The answers were replayed from {snapshot}; leave out --lamb-snapshot.")
    if snapshot := run.run.target.details.get("replayed_from"):
        return undecided(name, f"The answers were replayed from {snapshot}; do not override the lamb_snapshot fixture.")
    if recorded := sum(response.source == RECORDED for response in run.responses):
        return undecided(name, f"{count(recorded, 'answer')} came from the dataset; name a target to ask afresh.")
    if not _evaluation(run, "no_cache") and run.usage.cache_hits:
        return undecided(name, f"{count(run.usage.cache_hits, 'verdict')} came from the cache; add --lamb-no-cache.")
    return GateOutcome(name=name, passed=True, reason="Every answer and verdict was obtained for this run.")


def _repeated(run: Run, least: int) -> GateOutcome:
    name, repeats = "min-repeats", len({result.repeat for result in run.results})
    reason = f"Each case was asked {count(repeats, 'time')}, with {least} required"
    if repeats < least:
        return undecided(name, f"{reason}; run with --lamb-repeats={least}.")
    return GateOutcome(name=name, passed=True, reason=f"{reason}.")


def _calibrated(run: Run) -> GateOutcome:
    name = "require-calibration"
    judged = deciding_metrics(run)
    if not judged:
        return undecided(name, "No judge decided any result, so there is no calibrated judge.")
    if lacking := [metric for metric in judged if metric not in run.calibrations]:
        reason = f"{run.run.judge.name} has no current calibration for {listing(lacking)}; run lamb-eval calibrate."
        return undecided(name, reason)
    return GateOutcome(name=name, passed=True, reason=f"{run.run.judge.name} is calibrated for every judged metric.")
