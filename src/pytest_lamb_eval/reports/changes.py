"""What a run's comparison and repeats show, in sentences that every format uses."""

from collections import Counter, defaultdict
from collections.abc import Callable

from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.figures import Comparison, Effect
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import one_line, persistence, place, signed, signed_range

EFFECT_COLUMNS = ["metric", "cases", "before", "after", "change", "95% interval", "detects", "finding"]


def comparisons(run: Run) -> dict[str, Comparison]:
    """By what the run was compared with."""
    accepted = GateSettings.model_validate(run.provenance.settings["gates"]).baseline_is("accepted")
    both = {
        "the accepted line" if accepted else "the baseline": run.comparison,
        "the control tutor": run.control_comparison,
    }
    return {other: comparison for other, comparison in both.items() if comparison}


def effect_word(effect: Effect) -> str:
    if effect.regressed or effect.improved:
        return "worse" if effect.regressed else "better"
    return "unclear" if effect.effect else "same"


def effect_rows(comparison: Comparison) -> list[list[str]]:
    return [
        [
            name,
            f"{effect.cases:,}",
            f"{effect.before:.2f}",
            f"{effect.after:.2f}",
            signed(effect.effect),
            signed_range(effect.interval),
            "-" if effect.detectable_drop is None else f"{effect.detectable_drop:.3f}",
            effect_word(effect),
        ]
        for name, effect in comparison.metrics.items()
    ]


def comparison_headline(comparison: Comparison, after: Run, title: Callable[[str], str] = str) -> str:
    lost = listing(map(title, comparison.no_longer_scored))
    gone = [f"No longer scored: {lost}."] if lost else []
    if errors := comparison.new_errors:
        gone.append(f"{count(errors, 'result')} could not be scored.")
    if not (comparison.metrics or comparison.new_failures or comparison.fixes):
        return " ".join(["The runs have no scores that can be compared.", *gone])
    changes = f"{count(len(comparison.new_failures), 'new failure')}, {len(comparison.fixes):,} fixed."
    moved = defaultdict(list)
    for name, effect in comparison.metrics.items():
        if effect.regressed or effect.improved:
            word = effect_word(effect)
            kind = f"Estimated {word}, which decides nothing" if after.metrics[name].estimated else f"Clearly {word}"
            moved[kind].append(title(name))
    clear = [f"{kind}: {listing(names)}." for kind, names in sorted(moved.items(), key=lambda k: "better" in k[0])]
    otherwise = "No metric changed clearly." if comparison.metrics else "No metric could be compared."
    return " ".join([changes, *_kinds_of_new_failures(comparison), *(clear or [otherwise]), *gone])


def _kinds_of_new_failures(comparison: Comparison) -> list[str]:
    kinds = Counter(filter(None, map(persistence, comparison.new_failures)))
    return [f"Of the new ones: {'; '.join(f'{times:,} {kind}' for kind, times in kinds.items())}."] if kinds else []


def comparison_caveats(comparison: Comparison) -> list[str]:
    """What the paired test leaves out."""
    by_cause = defaultdict(list)
    for name, cause in comparison.not_comparable.items():
        by_cause[cause.rstrip(".")].append(name)
    caveats = [f"Not comparable: {listing(names)}: {cause}." for cause, names in by_cause.items()]
    for what, keys in (("added", comparison.added), ("removed", comparison.removed), ("edited", comparison.edited)):
        if keys:
            names = listing(f"{key.case_id} ({key.language})" for key in keys)
            caveats.append(f"{count(len(keys), 'case')} {what}, left out of the paired test: {names}.")
    return caveats


def flips_sentence(run: Run) -> str:
    names = listing(f"{one_line(place(flip))} {flip.metric}" for flip in run.flips)
    return f"{count(len(run.flips), 'item')} passed in some repeats and failed in others: {names}."
