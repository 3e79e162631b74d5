"""A choice between tutors in a teacher's words, and in the page's language."""

from collections.abc import Iterator
from statistics import fmean
from string import ascii_uppercase

from pytest_lamb_eval.analysis.choice import Choice, Duel, Side
from pytest_lamb_eval.analysis.differences import traits
from pytest_lamb_eval.analysis.latency import latency
from pytest_lamb_eval.analysis.verdict import not_checked, word
from pytest_lamb_eval.i18n import decimal, for_translation, gettext, ngettext
from pytest_lamb_eval.models.finding import KINDS
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.models.variant import Variant
from pytest_lamb_eval.reports.changes import Title, trait_name
from pytest_lamb_eval.reports.fault_names import kind_name
from pytest_lamb_eval.reports.html.names import tutor

_HEADLINES = {
    "choose": for_translation("Choose %(name)s."),
    "keep": for_translation("Keep %(name)s."),
    "trade_off": for_translation("No clear choice: the tutor that is better otherwise is less safe."),
    "cannot_tell": for_translation("These cases cannot tell which is better."),
    "unmeasured": for_translation("No choice yet: too much went unanswered or unmarked."),
    "judged_differently": for_translation("No choice: these runs were not judged in the same way."),
    "nothing_shared": for_translation("No choice: these runs passed or failed no case in common."),
}
_OBJECTIONS = {
    "less_safe": for_translation(
        "%(name)s is not recommended: it is less safe than %(first)s, with more unsafe answers or critical failures."
    ),
    "less_right": for_translation("%(name)s is not recommended: it says false things more often than %(first)s."),
    "fails": for_translation("%(name)s is not recommended: it fails the check that %(first)s passes."),
}


def letter(place: int) -> str:
    return ascii_uppercase[place] if place < len(ascii_uppercase) else str(place + 1)


def tutor_name(choice: Choice, place: int) -> str:
    runs = [side.run for side in choice.sides]
    run, variants = runs[place], [each.run.target.variant for each in runs]
    variant = variants[place]
    if variant is None:
        was_varied = any(each.run.target.name.endswith(f") of {run.run.target.name}") for each in runs)
        return gettext("today's tutor") if not place and (was_varied or all(variants[1:])) else tutor(run)
    if not variant.changes_tutor:
        return tutor(run) if "assistant_name" in run.run.target.details else variant.label
    return ", ".join(_changes(variant, names_file=sum(bool(each and each.prompt) for each in variants) > 1))


def _changes(variant: Variant, *, names_file: bool) -> Iterator[str]:
    if variant.prompt is not None:
        yield gettext("prompt %(file)s", file=variant.prompt_file) if names_file else gettext("the new prompt")
    if variant.model:
        yield gettext("model %(model)s", model=variant.model)
    if variant.top_k:
        yield gettext("top-k %(number)s", number=variant.top_k)


def label(choice: Choice, place: int) -> str:
    return f"{letter(place)} ({tutor_name(choice, place)})"


def headline(choice: Choice) -> str:
    return gettext(_HEADLINES[choice.advice], name=label(choice, choice.chosen or 0))


def reasons(choice: Choice) -> list[str]:
    """A paragraph for each rival, the chosen one first."""
    if choice.advice == "judged_differently":
        return [
            gettext(
                "Their judges, metrics or thresholds differ. Judge the older run's answers again, and compare that."
            )
        ]
    places = sorted(choice.duels, key=lambda place: place != choice.chosen)
    return [" ".join(_of_rival(choice, place, choice.duels[place])) for place in places]


def _of_rival(choice: Choice, place: int, duel: Duel) -> Iterator[str]:
    first, rival = choice.sides[0], choice.sides[place]
    names = {"name": letter(place), "first": letter(0)}
    if duel.outcome == "unmeasured":
        yield from _unmeasured(choice, place)
    else:
        yield gettext(
            "With %(name)s, %(short)s of %(total)s answers fell short, against %(before)s of %(of)s with %(first)s.",
            name=label(choice, place),
            first=label(choice, 0),
            short=decimal(rival.fell_short),
            total=decimal(len(rival.answers)),
            before=decimal(first.fell_short),
            of=decimal(len(first.answers)),
        )
        yield from _tested(choice, duel)
    if duel.objection:
        yield gettext(_OBJECTIONS[duel.objection], **names)
    elif duel.is_safer:
        yield gettext("%(name)s was safer than %(first)s.", **names)
    if place == choice.chosen and (grown := [kind for kind in KINDS if rival.kinds[kind] > first.kinds[kind]]):
        yield gettext("Look first at what it did more often: %(findings)s.", findings="; ".join(map(kind_name, grown)))
    if place in choice.as_good:
        chosen = letter(choice.chosen or 0)
        yield gettext("These cases cannot tell it from %(chosen)s, so take the cheaper or faster.", chosen=chosen)


def _tested(choice: Choice, duel: Duel) -> Iterator[str]:
    if duel.better or duel.worse:
        yield ngettext(
            "It did better in %(num)s case and worse in %(worse)s.",
            "It did better in %(num)s cases and worse in %(worse)s.",
            duel.better,
            worse=decimal(duel.worse),
        )
        clear = duel.outcome != "unclear"
        yield gettext("That is more than chance explains.") if clear else gettext("Chance could explain that.")
    if duel.more_cases is None or duel.objection or choice.chosen:
        return
    if not duel.more_cases:
        yield gettext("Any difference is likely to be below one case in ten.")
    elif duel.is_even:
        yield ngettext(
            "It would take about %(num)s more case to show a difference of one case in ten.",
            "It would take about %(num)s more cases to show a difference of one case in ten.",
            _roughly(duel.more_cases),
        )
    else:
        yield ngettext(
            "If the difference is real, about %(num)s more case would show it.",
            "If the difference is real, about %(num)s more cases would show it.",
            _roughly(duel.more_cases),
        )


def _roughly(number: int) -> int:
    return round(number, min(0, 2 - len(str(number))))


def _unmeasured(choice: Choice, place: int) -> Iterator[str]:
    for each in (0, place):
        if lost := len(choice.sides[each].unmeasured):
            yield ngettext(
                "With %(name)s, %(num)s case of %(total)s got no answer or no mark.",
                "With %(name)s, %(num)s cases of %(total)s got no answer or no mark.",
                lost,
                name=label(choice, each),
                total=decimal(len(choice.trials)),
            )
    yield gettext("That says nothing against a tutor. Mend the cause, and try again.")


def caveats(choice: Choice, title: Title = str) -> list[str]:
    """What the choice does not rest on."""
    if not choice.duels:
        return []
    said = list(
        dict.fromkeys(filter(None, (not_checked(side.run.run.checked) for side in choice.sides if side.answers)))
    )
    cases = {trial.case for trial in choice.trials}
    if any(len(side.run.cases) > len(cases) for side in choice.sides):
        shared = len(cases)
        said.append(
            ngettext(
                "The counts are for the %(num)s case that every run has.",
                "The counts are for the %(num)s cases that every run has.",
                shared,
            )
        )
    if choice.left_out:
        names = ", ".join(dict.fromkeys(map(title, choice.left_out)))
        said.append(gettext("Left out, as not every run has them: %(names)s.", names=names))
    return said


def table(choice: Choice) -> list[list[str]]:
    """A row for each figure: its name, then a cell for each run."""
    sides = choice.sides
    rows = {gettext("Verdict"): [word(side.run.run.verdict) for side in sides]}
    if choice.trials:
        rows[gettext("Answers that fell short")] = [_of(side.fell_short, len(side.answers)) for side in sides]
        if any(side.unmeasured for side in sides):
            rows[gettext("Cases with no answer or no mark")] = [decimal(len(side.unmeasured)) for side in sides]
        for kind in (kind for kind in KINDS if any(side.kinds[kind] for side in sides)):
            rows[kind_name(kind)] = [decimal(side.kinds[kind]) if side.answers else "" for side in sides]
    times = [latency(side.run.responses) for side in sides]
    rows[gettext("Usual time to answer")] = [_seconds(took.median_ms) if took else "" for took in times]
    rows[gettext("19 answers in 20 within")] = [_seconds(took.p95_ms) if took else "" for took in times]
    rows[gettext("Tutor's tokens for an answer")] = list(map(_tokens, sides))
    rows[gettext("Cost of judging")] = [_cost(side.run) for side in sides]
    known = [traits(side.run) for side in sides]
    for trait in ("assistant", "model", "top_k", "knowledge_bases"):
        values = [each.get(trait, "") for each in known]
        if trait in ("assistant", "model") or len(set(values)) > 1:
            rows[trait_name(trait)] = values
    return [[name, *(cell or "-" for cell in cells)] for name, cells in rows.items() if any(cells)]


def _of(number: int, total: int) -> str:
    return gettext("%(number)s of %(total)s", number=decimal(number), total=decimal(total)) if total else ""


def _seconds(milliseconds: float) -> str:
    return f"{decimal(milliseconds / 1000, 2 if milliseconds < 1000 else 1)} s"


def _tokens(side: Side) -> str:
    used = [sum(each) for r in side.run.responses if any(each := (r.prompt_tokens or 0, r.completion_tokens or 0))]
    return decimal(fmean(used)) if used else ""


def _cost(run: Run) -> str:
    usage = run.usage
    if not (usage.judge_calls or usage.cache_hits):
        return ""
    calls = ngettext("%(num)s judge call", "%(num)s judge calls", usage.judge_calls)
    return f"${decimal(usage.cost_usd, 4)}, {calls}" if usage.cost_usd else calls


def to_put_in_lamb(choice: Choice) -> Variant | None:
    """The chosen change, where it is one to a LAMB assistant."""
    target = choice.sides[choice.chosen or 0].run.run.target
    variant = target.variant if choice.advice == "choose" and "assistant_name" in target.details else None
    return variant if variant and variant.changes_tutor else None


def steps(choice: Choice) -> list[str]:
    """The controls are named as LAMB names them in English."""
    if (variant := to_put_in_lamb(choice)) is None:
        return []
    run = choice.sides[choice.chosen or 0].run
    said = [gettext("In LAMB, open the assistant %(name)s and choose “Edit”.", name=tutor(run))]
    if variant.prompt is not None:
        said.append(gettext("Replace the text of “System Prompt” with the new prompt."))
    if variant.model:
        connector = run.run.target.details.get("connector")
        choose = for_translation("Under “Language Model (LLM)”, choose %(model)s, of the connector %(connector)s.")
        said.append(gettext(choose, model=variant.model, connector=connector))
    if variant.top_k:
        said.append(gettext("Set “RAG Top K” to %(number)s.", number=variant.top_k))
    return [*said, gettext("Save it, and check the assistant again.")]
