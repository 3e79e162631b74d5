"""Review items as the terminal shows them."""

from pytest_lamb_eval.cli.columns import columns
from pytest_lamb_eval.models.review import Entry, Finding, Sheet
from pytest_lamb_eval.reports.wording import one_line, visible

_LABEL = 15


def entry_table(entries: list[Entry]) -> str:
    rows = [(entry.id, entry.state, one_line(entry.measure), _place(entry)) for entry in entries]
    return columns([("id", "state", "measure", "case"), *rows])


def sheet_lines(sheet: Sheet) -> list[str]:
    fields = [
        ("item", f"{sheet.id}, {_place(sheet)}"),
        ("tutor's prompt", sheet.system_prompt),
        *(("retrieved", passage) for passage in sheet.context or ()),
        *(({"user": "student", "assistant": "tutor"}.get(m.role, m.role), m.content) for m in sheet.history),
        ("question", sheet.question),
        ("answer", f"(none: {sheet.error})" if sheet.answer is None else sheet.answer or "(empty)"),
        ("reference", sheet.expected_output),
        ("misconception", sheet.student_misconception),
        ("school year", None if sheet.target_grade_level is None else str(sheet.target_grade_level)),
        ("to judge", f"{sheet.measure}. {sheet.description}".strip()),
    ]
    return [
        *(_block(label, text) for label, text in fields if text),
        "Pass means that the answer is good enough in this.",
    ]


def outcome_lines(entry: Entry) -> list[str]:
    if entry.outcome is None:
        return [_block("state", f"{entry.state}. The rest is shown once you have decided.")]
    lines = [_block("state", entry.state + (f": {entry.outcome.label}" if entry.outcome.label else ""))]
    for decision in entry.outcome.decisions:
        said = f"{decision.label}, by {decision.reviewer} on {decision.at:%Y-%m-%d}. {decision.note}"
        lines.append(_block("adjudication" if decision.adjudication else "decision", said.strip()))
    return lines + [_block("metric", _finding_text(finding)) for finding in entry.outcome.findings]


def _finding_text(finding: Finding) -> str:
    score = "" if finding.score is None else f" with {finding.score:g}"
    threshold = "" if finding.threshold is None else f" (threshold {finding.threshold:g})"
    queued = f"; queued for {', '.join(finding.reasons).replace('_', ' ')}" if finding.reasons else ""
    return (
        f"{finding.metric} in run {finding.run_id}: {finding.status}{score}{threshold}{queued}. {finding.explanation}"
    )


def _place(entry: Entry) -> str:
    return one_line(f"{entry.case_id} ({entry.language}{f', turn {entry.turn}' if entry.turn else ''})")


def _block(label: str, text: str) -> str:
    """Indented on every line, so that no answer can pass for a line of ours."""
    return f"{label + ':':<{_LABEL}} " + visible(text).replace("\n", "\n" + " " * (_LABEL + 1))
