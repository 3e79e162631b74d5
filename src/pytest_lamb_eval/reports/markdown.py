"""A Markdown summary for a pull request. Its size does not grow with the number of results."""

import heapq
import re
from collections import Counter

from pytest_lamb_eval.analysis import exam, verdict
from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.models.figures import Comparison
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import agreement, changes, languages, wording
from pytest_lamb_eval.reports.text import found, latency_text, to_mend

_MOST_FAILURES = 10
_MOST_CAUSES = 3
_SEVERITIES = ("critical", "high", "medium", "low")
_MARKUP = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])")
# GitHub links these even when they are escaped, and a mention sends mail.
_AUTOLINK = re.compile(r"@(?=\w)|#(?=\d)|:(?=//)|(?<=www)(?=\.)", re.IGNORECASE)


def markdown_report(run: Run, faults: list[Fault] | None = None) -> str:
    info = run.run
    blocks = [
        f"## LAMB evaluation: {verdict.headline(run).upper()}",
        *map(_text, verdict.statement(run)),
        "\n".join(f"- {_text(sentence)}" for sentence in found(run)),
        *_mends(to_mend(run, faults)),
        "### Figures",
        "\n".join(f"- **{_text(gate.name)}**: {_text(gate.reason)}" for gate in run.gates if gate.verdict == "failed"),
        _text(f"Target: {info.target.name}. Judge: {info.judge.name}. Run {info.id}."),
        _text(f"Results: {wording.totals_text(run)}. Usage: {wording.run_usage_text(run)}."),
        f"Time to answer: {took}." if (took := latency_text(run)) else "",
        *(f"> Note: {_text(note)}" for note in wording.notes(run)),
        _metrics(run),
    ]
    if sentences := languages.sentences(run):
        blocks += ["### Language parity", _text(" ".join(sentences))]
    for other, comparison in changes.comparisons(run).items():
        blocks += [f"### Against {other}, run {_text(comparison.baseline_id)}", *_comparison(comparison, run)]
    if run.flips:
        blocks += ["### Repeats", _text(changes.flips_sentence(run))]
    blocks += [*_failures(run), *_errors(run)]
    for word in ("undecided", "passed"):
        if gates := [[gate.name, gate.reason] for gate in run.gates if gate.verdict == word]:
            summary = f"<details><summary>{count(len(gates), 'gate')} {word}</summary>"
            blocks += [summary, _table(["Gate", "Why"], gates), "</details>"]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _mends(advised: list[list[str]]) -> list[str]:
    items = [
        f"{number}. **{_text(headline)}**" + "".join(f"\n   - {_text(sentence)}" for sentence in rest)
        for number, (headline, *rest) in enumerate(advised, 1)
    ]
    return ["### What to mend", "\n".join(items)] if items else []


def _metrics(run: Run) -> str:
    rows = [
        [
            name,
            wording.mean_text(metric),
            wording.score_range(metric.mean_interval),
            wording.threshold_text(metric),
            wording.pass_rate_text(metric),
        ]
        for name, metric in run.metrics.items()
    ]
    header = ["Metric", "Mean", "95% interval", "Needs", "Pass rate (95%)"]
    beside = {
        "The judge's exam": [exam.beside_metric(run.exam, name) for name in run.metrics],
        "Against labels": [agreement.beside_metric(run, name) for name in run.metrics],
    }
    for title, cells in beside.items():
        if any(cells):
            header, rows = [*header, title], [[*row, cell] for row, cell in zip(rows, cells, strict=True)]
    return _table(header, rows)


def _comparison(comparison: Comparison, run: Run) -> list[str]:
    return [
        _text(changes.comparison_headline(comparison, run)),
        *(_text(changes.difference_sentence(each)) for each in comparison.differences),
        _table([column.capitalize() for column in changes.EFFECT_COLUMNS], changes.effect_rows(comparison)),
        *map(_text, changes.comparison_caveats(comparison)),
    ]


def _failures(run: Run) -> list[str]:
    new = {change.key: change for change in run.comparison.newly_failing} if run.comparison else {}

    def urgency(result: Result) -> tuple[bool, bool, int]:
        change = new.get(result.key)
        return not change, not (change and change.lasting), _SEVERITIES.index(result.severity)

    def outcome(result: Result) -> str:
        change = new.get(result.key)
        known = f" ({said})" if change and (said := wording.persistence(change)) else ""
        return f"{'new: ' if change else ''}{result.status}, {wording.score_text(result)}{known}"

    failures = [result for result in run.results if result.status == "failed"]
    rows = [
        [
            wording.place(result),
            result.metric,
            outcome(result),
            wording.one_line(result.reason, 200),
        ]
        for result in heapq.nsmallest(_MOST_FAILURES, failures, key=urgency)
    ]
    heading = f"### Failures ({len(rows)} of {len(failures):,})"
    return [heading, _table(["Case", "Metric", "Outcome", "Reason"], rows)] if rows else []


def _errors(run: Run) -> list[str]:
    causes = Counter(wording.one_line(result.reason, 200) for result in run.results if result.status == "error")
    rows = [[cause, f"{times:,}"] for cause, times in causes.most_common(_MOST_CAUSES)]
    return (
        [f"### Errors, which were not scored ({causes.total():,})", _table(["Cause", "Results"], rows)] if rows else []
    )


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows] if rows else []
    return "\n".join(f"| {' | '.join(map(_text, line))} |" for line in lines)


def _text(text: str) -> str:
    """Text that renders as itself."""
    return _AUTOLINK.sub("\\g<0>&#8203;", _MARKUP.sub(r"\\\g<0>", wording.one_line(text, 2000)))
