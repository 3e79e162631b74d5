"""What a run's comparison and repeats show, in sentences that every format uses."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from typing import Literal

from pytest_lamb_eval.i18n import decimal, for_plural, for_translation, gettext, ngettext
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.figures import Comparison, Difference, Effect, Trait
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import one_line, place, signed, signed_range

Title = Callable[[str], str]
"""Gives a metric's name as the reader knows it."""
Edit = Literal["same", "removed", "added"]
EFFECT_COLUMNS = ["metric", "cases", "before", "after", "change", "95% interval", "detects", "finding"]
_MOST_FALLEN = 10
_MOST_WORDS_MATCHED = 3000
_EFFECTS = {
    "worse": for_translation("worse"),
    "better": for_translation("better"),
    "unclear": for_translation("unclear"),
    "same": for_translation("same"),
}
_MOVED = {
    (False, "worse"): for_translation("Clearly worse: %(names)s."),
    (True, "worse"): for_translation("Estimated worse, which decides nothing: %(names)s."),
    (False, "better"): for_translation("Clearly better: %(names)s."),
    (True, "better"): for_translation("Estimated better, which decides nothing: %(names)s."),
}
_LEFT_OUT = {
    "added": for_plural(
        "%(num)s case added, left out of the paired test: %(names)s.",
        "%(num)s cases added, left out of the paired test: %(names)s.",
    ),
    "removed": for_plural(
        "%(num)s case removed, left out of the paired test: %(names)s.",
        "%(num)s cases removed, left out of the paired test: %(names)s.",
    ),
    "edited": for_plural(
        "%(num)s case edited, left out of the paired test: %(names)s.",
        "%(num)s cases edited, left out of the paired test: %(names)s.",
    ),
}
_TRAITS: dict[Trait, str] = {
    "assistant": for_translation("Assistant"),
    "model": for_translation("Model"),
    "top_k": for_translation("Top-k"),
    "knowledge_bases": for_translation("Knowledge bases"),
    "retrieval": for_translation("Kind of search"),
    "template": for_translation("Prompt template"),
    "prompt": for_translation("Prompt"),
}


def comparisons(run: Run) -> dict[str, Comparison]:
    """By what the run was compared with."""
    accepted = GateSettings.model_validate(run.provenance.settings["gates"]).baseline_is("accepted")
    both = {
        "the accepted line" if accepted else "the baseline": run.comparison,
        "the control tutor": run.control_comparison,
    }
    return {other: comparison for other, comparison in both.items() if comparison}


def effect_word(effect: Effect) -> str:
    """The same in every language, for styles."""
    if effect.regressed or effect.improved:
        return "worse" if effect.regressed else "better"
    return "unclear" if effect.effect else "same"


def effect_name(effect: Effect) -> str:
    return gettext(_EFFECTS[effect_word(effect)])


def means(effect: Effect) -> tuple[float, float]:
    return effect.whole_runs or (effect.before, effect.after)


def effect_rows(comparison: Comparison) -> list[list[str]]:
    return [
        [
            name,
            f"{effect.cases:,}",
            *(f"{mean:.2f}" for mean in means(effect)),
            signed(effect.effect),
            signed_range(effect.interval),
            "-" if effect.detectable_drop is None else f"{effect.detectable_drop:.3f}",
            effect_word(effect),
        ]
        for name, effect in comparison.metrics.items()
    ]


def comparison_headline(comparison: Comparison, after: Run, title: Title = str) -> str:
    if not (comparison.metrics or comparison.newly_failing or comparison.fixes):
        return " ".join([gettext("The runs have no scores that can be compared."), *_unpaired(comparison, title)])
    changes = ngettext(
        "%(num)s new failure, %(fixed)s fixed.",
        "%(num)s new failures, %(fixed)s fixed.",
        len(comparison.newly_failing),
        fixed=decimal(len(comparison.fixes)),
    )
    moved = defaultdict(list)
    for name, effect in comparison.metrics.items():
        moved[after.metrics[name].estimated, effect_word(effect)].append(title(name))
    clear = [gettext(sentence, names=_some(moved[kind])) for kind, sentence in _MOVED.items() if kind in moved]
    none = gettext("No metric changed clearly.") if comparison.metrics else gettext("No metric could be compared.")
    return " ".join([changes, *_persistence(comparison), *(clear or [none]), *_unpaired(comparison, title)])


def _persistence(comparison: Comparison) -> Iterable[str]:
    lasting = [change.lasting for change in comparison.newly_failing]
    if number := lasting.count(True):
        yield ngettext("%(num)s failed when asked again.", "%(num)s failed when asked again.", number)
    if number := lasting.count(False):
        yield ngettext("%(num)s may be noise.", "%(num)s may be noise.", number)


def _unpaired(comparison: Comparison, title: Title) -> Iterable[str]:
    if number := len(comparison.new_failures) - len(comparison.newly_failing):
        yield ngettext(
            "%(num)s result failed where the earlier run has no score.",
            "%(num)s results failed where the earlier run has no score.",
            number,
        )
    if comparison.no_longer_scored:
        yield gettext("No longer scored: %(names)s.", names=_some(map(title, comparison.no_longer_scored)))
    if errors := comparison.new_errors:
        yield ngettext("%(num)s result could not be scored.", "%(num)s results could not be scored.", errors)


def comparison_caveats(comparison: Comparison, title: Title = str) -> list[str]:
    """What the table of effects does not show: the cases behind a fall, and what the paired test leaves out."""
    said = [
        gettext("%(metric)s fell in: %(names)s.", metric=title(name), names=_some(effect.fell, _MOST_FALLEN))
        for name, effect in comparison.metrics.items()
        if effect.fell and not effect.improved
    ]
    if any(abs(means(e)[1] - means(e)[0] - e.effect) > 0.005 for e in comparison.metrics.values()):
        said.append(
            gettext("Before and after are each run's own mean. The change is case by case, on what both scored.")
        )
    by_cause = defaultdict(list)
    for name, cause in comparison.not_comparable.items():
        by_cause[cause.rstrip(".")].append(title(name))
    for cause, names in by_cause.items():
        said.append(gettext("Not comparable: %(names)s: %(cause)s.", names=_some(names), cause=cause))
    for what, sentence in _LEFT_OUT.items():
        if keys := getattr(comparison, what):
            said.append(ngettext(*sentence, len(keys), names=_some(f"{k.case_id} ({k.language})" for k in keys)))
    return said


def trait_name(trait: Trait) -> str:
    return gettext(_TRAITS[trait])


def difference_sentence(difference: Difference) -> str:
    what = trait_name(difference.trait)
    if difference.trait in ("prompt", "template"):
        return gettext("%(what)s: changed.", what=what)
    before, after = (value or gettext("none") for value in (difference.before, difference.after))
    return gettext("%(what)s: from %(before)s to %(after)s.", what=what, before=before, after=after)


def edits(difference: Difference) -> list[tuple[Edit, str]]:
    """Word by word, or line by line where that would take too long."""
    long = max(len(text.split()) for text in (difference.before, difference.after)) > _MOST_WORDS_MATCHED
    piece = re.compile(r".+\n*|\n+" if long else r"\s*\S+|\s+")
    old, new = piece.findall(difference.before), piece.findall(difference.after)
    found: list[tuple[Edit, str]] = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        removed, added = "".join(old[start:end]), "".join(new[new_start:new_end])
        found += [("same", removed)] if tag == "equal" else [("removed", removed), ("added", added)]
    return [(edit, text) for edit, text in found if text]


def flips_sentence(run: Run) -> str:
    return ngettext(
        "%(num)s item passed in some repeats and failed in others: %(names)s.",
        "%(num)s items passed in some repeats and failed in others: %(names)s.",
        len(run.flips),
        names=_some(f"{one_line(place(flip))} {flip.metric}" for flip in run.flips),
    )


def _some(names: Iterable[str], most: int = 3) -> str:
    distinct = list(dict.fromkeys(names))
    first, rest = ", ".join(distinct[:most]), len(distinct) - most
    return (
        ngettext("%(names)s and %(num)s more", "%(names)s and %(num)s more", rest, names=first) if rest > 0 else first
    )
