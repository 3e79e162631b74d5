"""Two runs side by side, for the terminal and as a page."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pytest_lamb_eval.models.figures import Change, Comparison
from pytest_lamb_eval.models.response import Response, ResponseKey
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import text, wording
from pytest_lamb_eval.reports.html.page import standalone
from pytest_lamb_eval.reports.lookup import Lookup

_MOST_IN_TEXT = 10
_MOST_IN_HTML = 500


@dataclass(frozen=True)
class Pair:
    """The answers of both runs to one question, and the verdicts on them that differ."""

    place: str
    language: str
    question_before: str | None
    question: str
    before: Response | None
    after: Response | None
    changes: list[tuple[Change, Result | None, Result]] = field(default_factory=list)


def comparison_text(comparison: Comparison, before: Run, after: Run) -> str:
    lines = [*text.labelled("Before", _identity(before)), *text.labelled("After", _identity(after)), ""]
    lines += text.comparison_lines(comparison)
    for heading, pairs in _changed_verdicts(comparison, before, after).items():
        lines += ["", f"{heading}, on {wording.count(len(pairs), 'answer')}:"] if pairs else []
        for pair in pairs[:_MOST_IN_TEXT]:
            lines += ["", *text.wrapped(pair.place)]
            for change, _, _ in pair.changes:
                lines += text.wrapped(f"{change.metric}: {wording.change_text(change)}", "  ")
            lines += text.wrapped(wording.one_line(pair.question, 170), "  question: ")
            lines += text.wrapped(text.answer_line(pair.before, 250), "  before:   ")
            lines += text.wrapped(text.answer_line(pair.after, 250), "  after:    ")
        if len(pairs) > _MOST_IN_TEXT:
            lines += ["", f"... and {len(pairs) - _MOST_IN_TEXT:,} more; the HTML comparison shows more of them."]
    return "\n".join(lines) + "\n"


def comparison_html(comparison: Comparison, before: Run, after: Run) -> Iterator[bytes]:
    return standalone("comparison.html", [], **comparison_values(comparison, before, after))


def comparison_values(comparison: Comparison, before: Run, after: Run) -> dict[str, object]:
    """What `comparison_body.html` needs."""
    groups = _changed_verdicts(comparison, before, after)
    shown = {pair.after.key for pairs in groups.values() for pair in pairs if pair.after}
    groups["Other answers that changed"] = _other_changed_answers(shown, Lookup(before), Lookup(after))
    return {"comparison": comparison, "before": before, "after": after, "groups": groups, "most": _MOST_IN_HTML}


def _identity(run: Run) -> str:
    info = run.run
    return f"run {info.id} ({wording.verdict(run)}), target {info.target.name}, judge {info.judge.name}"


def _changed_verdicts(comparison: Comparison, before: Run, after: Run) -> dict[str, list[Pair]]:
    old, new = Lookup(before), Lookup(after)
    old_results, new_results = ({result.key: result for result in run.results} for run in (before, after))
    groups = {}
    for heading, changes in (("New failures", comparison.new_failures), ("Fixes", comparison.fixes)):
        pairs: dict[ResponseKey, Pair] = {}
        for change in sorted(changes, key=lambda change: change.severity != "critical"):
            key = change.language, change.case_id, change.turn, change.repeat
            pair = pairs.get(key) or pairs.setdefault(key, _pair(change, old, new))
            pair.changes.append((change, old_results.get(change.key), new_results[change.key]))
        groups[heading] = list(pairs.values())
    return groups


def _other_changed_answers(shown: set[ResponseKey], old: Lookup, new: Lookup) -> list[Pair]:
    return [
        _pair(response, old, new)
        for key, response in new.responses.items()
        if key not in shown and key in old.responses and old.responses[key].text != response.text
    ]


def _pair(item: Change | Response, old: Lookup, new: Lookup) -> Pair:
    earlier = wording.question_text(old.turn(item)) if (item.language, item.case_id) in old.cases else None
    question = wording.question_text(new.turn(item))
    return Pair(wording.place(item), item.language, earlier, question, old.response(item), new.response(item))
