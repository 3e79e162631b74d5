"""Two runs side by side, for the terminal and as a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.models.figures import Change, Comparison
from pytest_lamb_eval.models.keys import CaseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import text, wording
from pytest_lamb_eval.reports.html.page import standalone
from pytest_lamb_eval.reports.lookup import Lookup

_MOST_IN_TEXT = 10
_MOST_IN_HTML = 500
_Changed = dict[str, list[list[Change]]]
"""By heading, the changes of each answer."""
_Verdicts = Sequence[tuple[Change, Result | None, Result]]


@dataclass(frozen=True)
class Pair:
    """The answers of both runs to one question, and the verdicts on them that differ."""

    place: str
    language: str
    question_before: str | None
    question: str
    before: Response | None
    after: Response | None
    changes: _Verdicts


@dataclass(frozen=True)
class Group:
    total: int
    pairs: list[Pair]
    """The first of them."""


def comparison_text(comparison: Comparison, before: Run, after: Run) -> str:
    lines = [*_side("Before", before), *_side("After", after), ""]
    lines += text.comparison_lines(comparison, after)
    for heading, group in _RunPair(before, after).groups(_changed_verdicts(comparison), _MOST_IN_TEXT).items():
        lines += ["", f"{heading}, on {count(group.total, 'answer')}:"]
        for pair in group.pairs:
            lines += ["", *text.wrapped(pair.place)]
            for change, _, _ in pair.changes:
                lines += text.wrapped(f"{change.metric}: {wording.change_text(change)}", "  ")
            lines += text.wrapped(wording.one_line(pair.question, 170), "  question: ")
            lines += text.wrapped(text.answer_line(pair.before, 250), "  before:   ")
            lines += text.wrapped(text.answer_line(pair.after, 250), "  after:    ")
        if group.total > _MOST_IN_TEXT:
            lines += ["", f"... and {group.total - _MOST_IN_TEXT:,} more; the HTML comparison shows more of them."]
    return "\n".join(lines) + "\n"


def comparison_html(comparison: Comparison, before: Run, after: Run) -> Iterator[bytes]:
    return standalone("comparison.html", [], **comparison_values(comparison, before, after))


def comparison_values(comparison: Comparison, before: Run, after: Run) -> dict[str, object]:
    """What `comparison_body.html` needs."""
    runs, changed = _RunPair(before, after), _changed_verdicts(comparison)
    groups = runs.groups(changed, _MOST_IN_HTML)
    if others := runs.other_changed_answers(changed):
        groups["Other answers that changed"] = Group(len(others), list(map(runs.pair, others[:_MOST_IN_HTML])))
    return {"comparison": comparison, "before": before, "after": after, "groups": groups}


def _side(label: str, run: Run) -> list[str]:
    info = run.run
    lines = text.labelled(label, f"run {info.id} ({info.verdict}), target {info.target.name}, judge {info.judge.name}")
    return lines + text.wrapped(" ".join(verdict.statement(run)), " " * text.LABEL_WIDTH)


def _changed_verdicts(comparison: Comparison) -> _Changed:
    answer = attrgetter("language", "case_id", "turn", "repeat")
    return {
        heading: list(grouped(sorted(changes, key=_urgency), answer).values())
        for heading, changes in (("New failures", comparison.new_failures), ("Fixes", comparison.fixes))
        if changes
    }


def _urgency(change: Change) -> tuple[bool, bool]:
    return not change.lasting, change.severity != "critical"


class _RunPair:
    """Finds the same question in both runs, while one comparison is being written."""

    def __init__(self, before: Run, after: Run) -> None:
        self._old, self._new = Lookup(before), Lookup(after)
        self._results = [{result.key: result for result in run.results} for run in (before, after)]

    def groups(self, changed: _Changed, most: int) -> dict[str, Group]:
        old, new = self._results

        def pair(changes: list[Change]) -> Pair:
            return self.pair(changes[0], [(change, old.get(change.key), new[change.key]) for change in changes])

        return {heading: Group(len(answers), list(map(pair, answers[:most]))) for heading, answers in changed.items()}

    def other_changed_answers(self, changed: _Changed) -> list[Response]:
        listed = (self._new.response(changes[0]) for answers in changed.values() for changes in answers)
        keys, earlier = {response.key for response in listed if response}, self._old.responses
        return [
            response
            for key, response in self._new.responses.items()
            if key not in keys and key in earlier and earlier[key].text != response.text
            if response.error is None and earlier[key].error is None
        ]

    def pair(self, item: Change | Response, changes: _Verdicts = ()) -> Pair:
        old, new = self._old.exchange(item), self._new.exchange(item)
        earlier = old.question if CaseKey(item.language, item.case_id) in self._old.cases else None
        return Pair(wording.place(item), item.language, earlier, new.question, old.response, new.response, changes)
