"""Any number of runs side by side, for the terminal and as a page. Each is set against the first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import unified_diff
from operator import attrgetter

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.analysis.choice import Choice, choose
from pytest_lamb_eval.analysis.comparison import compare, shared_cases
from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.i18n import worded_in
from pytest_lamb_eval.models.figures import Change, Comparison
from pytest_lamb_eval.models.keys import TrialKey
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.models.transcript import Transcript, stored_transcripts
from pytest_lamb_eval.reports import fault_names, recommendation, text, wording
from pytest_lamb_eval.reports.html.page import standalone
from pytest_lamb_eval.reports.lookup import Lookup

_MOST_IN_TEXT = 10
_MOST_ANSWERS_IN_HTML = 1000


@dataclass(frozen=True)
class Row:
    """What each tutor made of one trial of a case."""

    trial: TrialKey
    transcripts: list[Transcript]
    faults: list[list[Fault]]


@dataclass(frozen=True)
class Group:
    total: int
    rows: list[Row]
    """The first of them."""


class SideBySide:
    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self.choice = choose(runs)
        self.comparisons = [compare(runs[0], rival, rivals=len(runs) - 1) for rival in runs[1:]]

    def groups(self) -> tuple[Group, Group]:
        """The trials in which the findings differ, the gravest first, and the others."""
        sides, first = self.choice.sides, self.runs[0]
        shared = set.intersection(*(set(shared_cases(first, rival)) for rival in self.runs[1:]))
        played = [stored_transcripts(run.cases, run.responses) for run in self.runs]
        differing, others = [], []
        for trial, transcript in played[0].items():
            if trial.case in shared:
                unasked = Transcript(transcript.case, trial.repeat)
                row = Row(
                    trial, [each.get(trial, unasked) for each in played], [s.faults.get(trial, []) for s in sides]
                )
                burdens = {tuple(side.burden(trial)) for side in sides if trial not in side.unmeasured}
                if len(burdens) > 1:
                    differing.append((max(burdens), row))
                else:
                    others.append(row)
        differing.sort(key=lambda each: each[0], reverse=True)
        others.sort(key=lambda row: (not any(row.faults), _are_alike(row.transcripts)))
        most = _MOST_ANSWERS_IN_HTML // len(sides)
        return Group(len(differing), [row for _, row in differing[:most]]), Group(len(others), others[:most])


def _are_alike(transcripts: list[Transcript]) -> bool:
    return len({tuple(response.text for _, response in each.exchanges) for each in transcripts}) == 1


def choice_lines(choice: Choice) -> list[str]:
    lines = text.wrapped(recommendation.headline(choice))
    for paragraph in (*recommendation.reasons(choice), " ".join(recommendation.caveats(choice))):
        lines += ["", *text.wrapped(paragraph)] if paragraph else []
    letters = map(recommendation.letter, range(len(choice.sides)))
    lines += ["", *text.table([["", *letters], *recommendation.table(choice)]), ""]
    for place, run in enumerate(side.run for side in choice.sides):
        info = run.run
        about = f"run {info.id} ({info.verdict}), target {info.target.name}, judge {info.judge.name}"
        lines += text.wrapped(f"{about}. {' '.join(verdict.statement(run))}", f"{recommendation.letter(place)}: ")
    for number, step in enumerate(recommendation.steps(choice), 1):
        lines += ["", "To make the change:"] if number == 1 else []
        lines += text.wrapped(step, f"{number}. ")
    return lines


def comparison_text(side_by_side: SideBySide) -> str:
    lines, (first, *rivals) = choice_lines(side_by_side.choice), side_by_side.runs
    for place, (rival, comparison) in enumerate(zip(rivals, side_by_side.comparisons, strict=True), 1):
        lines += ["", f"From A to {recommendation.letter(place)}:", *text.comparison_lines(comparison, rival)]
        lines += _prompt_lines(comparison)
        for heading, changes in (("New failures", comparison.newly_failing), ("Fixes", comparison.fixes)):
            lines += _change_lines(heading, changes, (first, rival), max(1, _MOST_IN_TEXT // len(rivals)))
    return "\n".join(lines) + "\n"


def _prompt_lines(comparison: Comparison) -> Iterator[str]:
    for prompt in (each for each in comparison.differences if each.trait == "prompt"):
        yield from ("", "The prompt:")
        for line in [*unified_diff(prompt.before.splitlines(), prompt.after.splitlines(), n=0)][2:]:
            yield from text.wrapped(line[1:], f"  {line[0]} ") if line[0] in "+-" else ()


def _change_lines(heading: str, changes: list[Change], runs: tuple[Run, Run], most: int) -> Iterator[str]:
    if not changes:
        return
    urgent_first = sorted(changes, key=lambda change: (not change.lasting, change.severity != "critical"))
    answers = list(grouped(urgent_first, attrgetter("language", "case_id", "turn", "repeat")).values())
    lookups = list(map(Lookup, runs))
    yield from ("", f"{heading}, on {count(len(answers), 'answer')}:")
    for own in answers[:most]:
        old, new = (lookup.exchange(own[0]) for lookup in lookups)
        yield from ("", *text.wrapped(wording.place(own[0])))
        for change in own:
            yield from text.wrapped(f"{change.metric}: {wording.change_text(change)}", "  ")
        yield from text.wrapped(wording.one_line(new.question, 170), "  question: ")
        yield from text.wrapped(text.answer_line(old.response, 250), "  before:   ")
        yield from text.wrapped(text.answer_line(new.response, 250), "  after:    ")
    if len(answers) > most:
        yield from ("", f"... and {len(answers) - most:,} more; the HTML comparison shows more of them.")


def comparison_html(side_by_side: SideBySide) -> Iterator[bytes]:
    with worded_in(side_by_side.runs[0].report_language):
        yield from standalone("comparison.html", [], **comparison_values(side_by_side), in_app=False)


def comparison_values(side_by_side: SideBySide) -> dict[str, object]:
    """What `comparison_body.html` needs, but for `in_app`."""
    differing, others = side_by_side.groups()
    return {
        "choice": side_by_side.choice,
        "runs": side_by_side.runs,
        "comparisons": side_by_side.comparisons,
        "differing": differing,
        "others": others,
        "said": recommendation,
        "kind_name": fault_names.kind_name,
    }
