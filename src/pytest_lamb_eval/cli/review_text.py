"""Review items as the terminal shows them."""

from collections.abc import Iterator

from pytest_lamb_eval.cli.columns import columns
from pytest_lamb_eval.models.review import Dispute, Entry, Finding, Sheet, blind_decisions
from pytest_lamb_eval.reports.wording import one_line, visible

_LABEL = 15
_SPEAKERS = {"user": "student", "assistant": "tutor"}


def entry_table(entries: list[Entry]) -> str:
    rows = [(entry.id, entry.state, one_line(entry.measure), _place(entry)) for entry in entries]
    return columns([("id", "state", "measure", "case"), *rows])


def dispute_table(disputes: list[Dispute]) -> str:
    rows = [
        (each.id, each.run_id, _place(each), ", ".join(each.metrics) or "-", each.label, each.reviewer, each.note)
        for each in disputes
    ]
    heads = ("id", "run", "case", "verdict of", "should", "by", "note")
    return columns([heads, *(tuple(map(one_line, row)) for row in rows)])


def sheet_lines(sheet: Sheet) -> list[str]:
    """What the question turns on stands just above it."""
    lines = [_block("item", f"{sheet.id}, {_place(sheet)}"), *_material_lines(sheet, needed=False)]
    lines += [_block(_SPEAKERS[message.role], message.content) for message in sheet.history if message.role != "system"]
    answer = f"(none: {sheet.error})" if sheet.answer is None else sheet.answer or "(empty)"
    lines += [_block("student", sheet.question), _block("tutor", answer), *_material_lines(sheet, needed=True)]
    about = "(Of the whole conversation.)" if sheet.whole_conversation else ""
    levels = (f"{number}: {level.text} ({level.label})" for number, level in enumerate(sheet.levels, 1))
    return [*lines, _block("question", "\n".join(filter(None, (sheet.ask.text, about, sheet.ask.detail, *levels))))]


def replies(sheet: Sheet) -> str:
    if sheet.levels:
        return f"a level from 1 to {len(sheet.levels)}"
    yes, no = sheet.ask.choices
    return f"(y)es = {yes.label} or (n)o = {no.label}"


def _material_lines(sheet: Sheet, *, needed: bool) -> Iterator[str]:
    for material in sheet.material:
        if material.needed == needed:
            yield f"{material.title}:"
            for passage in material.passages:
                yield _block("  -", f"{passage.text} ({passage.source})" if passage.source else passage.text)


def outcome_lines(entry: Entry) -> list[str]:
    if entry.outcome is None:
        return [_block("state", f"{entry.state}. The rest is shown once you have said yes or no.")]
    lines = [_block("state", entry.state + (f": {entry.outcome.label}" if entry.outcome.label else ""))]
    standing = blind_decisions(entry.outcome.decisions)
    for decision in entry.outcome.decisions:
        kind = "decision" if standing.get(decision.reviewer) is decision else "corrected"
        said = f"{decision.label}, by {decision.reviewer} on {decision.at:%Y-%m-%d}. {decision.note}"
        lines.append(_block("adjudication" if decision.adjudication else kind, said.strip()))
    return lines + [_block("metric", _finding_text(finding)) for finding in entry.outcome.findings]


def _finding_text(finding: Finding) -> str:
    score = "" if finding.score is None else f" with {finding.score:g}"
    threshold = "" if finding.threshold is None else f" (threshold {finding.threshold:g})"
    queued = f"; queued for {', '.join(finding.reasons).replace('_', ' ')}" if finding.reasons else ""
    return (
        f"{finding.metric} in run {finding.run_id}: {finding.status}{score}{threshold}{queued}. {finding.explanation}"
    )


def _place(entry: Entry | Dispute) -> str:
    return one_line(f"{entry.case_id} ({entry.language}{f', turn {entry.turn}' if entry.turn else ''})")


def _block(label: str, text: str) -> str:
    """Indented on every line, so that no answer can pass for a line of ours."""
    label += ":" * label.isalpha()
    return f"{label:<{_LABEL}} " + visible(text).replace("\n", "\n" + " " * (_LABEL + 1))
