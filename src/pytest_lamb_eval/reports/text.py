"""Plain text: the terminal's summary, a failed item's message, and the two text reports."""

import textwrap
from collections.abc import Iterator
from operator import attrgetter

from pytest_lamb_eval.analysis import exam, verdict
from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.analysis.latency import latency
from pytest_lamb_eval.analysis.rates import brief_outcome, judged_demands
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.case import Case, question_text
from pytest_lamb_eval.models.figures import Comparison
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import agreement, changes, languages, wording
from pytest_lamb_eval.reports.advice import mends
from pytest_lamb_eval.reports.fault_names import finding_sentence
from pytest_lamb_eval.reports.lookup import Lookup, scored_turn
from pytest_lamb_eval.reports.wording import one_line, visible

WIDTH = 100
LABEL_WIDTH = 10
_NEXT_LINE = "\n" + " " * (LABEL_WIDTH + 2)
_PARTS_ABREAST = 3
_MOST_MENDS = 3
_VERDICT = "Verdict: "
_GATE_LEADS = {"passed": "Gate ok   ", "undecided": "Undecided ", "failed": "Gate FAIL "}


def summary_lines(run: Run, faults: list[Fault] | None = None) -> list[str]:
    return [*finding_lines(run, faults), *figure_lines(run), *verdict_lines(run)]


def finding_lines(run: Run, faults: list[Fault] | None = None) -> list[str]:
    lines, advised = [], to_mend(run, faults)
    for label, sentences in [("Found", found(run)), *((f"Mend {n}", said) for n, said in enumerate(advised, 1))]:
        for number, sentence in enumerate(sentences):
            lines += wrapped(sentence, " " * LABEL_WIDTH) if number else labelled(label, sentence)
    return [*lines, ""] if lines else []


def found(run: Run) -> list[str]:
    """A sentence for each kind of fault, the gravest first."""
    given = run.answers.total - run.answers.unanswered
    by_kind = grouped(run.findings, attrgetter("kind"))
    return [f"{finding_sentence(kind, sum(f.answers for f in own), given)}." for kind, own in by_kind.items()]


def to_mend(run: Run, faults: list[Fault] | None = None) -> list[list[str]]:
    """The sentences of each of the first things to mend."""
    said = []
    for mend in mends(run, faults)[:_MOST_MENDS]:
        example = mend.example.results[0]
        prompt = [f'Add to the prompt: "{mend.prompt_sentence}"'] if mend.prompt_sentence else []
        words = f'"{one_line(example.quote, 200)}"' if example.quote else one_line(example.reason, 200)
        said.append([mend.headline, *mend.advice, *prompt, f"For example, {wording.place(example)}: {words}"])
    return said


def latency_text(run: Run) -> str | None:
    took = latency(run.responses)
    return took and f"median {took.median_ms:,.0f} ms, 95th percentile {took.p95_ms:,.0f} ms"


def verdict_lines(run: Run, *, with_step: bool = True) -> list[str]:
    cause, *rest = (said for said in verdict.statement(run) if with_step or said != verdict.next_step(run))
    lines = wrapped(f"{verdict.headline(run).upper()}. {cause}", _VERDICT)
    return lines + [line for sentence in rest for line in wrapped(sentence, " " * len(_VERDICT))]


def figure_lines(run: Run) -> list[str]:
    """What was tested, a row per metric, and each gate."""
    info = run.run
    lines = [*labelled("Target", info.target.name), *labelled("Judge", info.judge.name)]
    lines += labelled("Run", info.id + (f", suite {info.suite}" if info.suite else "") + f", {info.duration_s:,.1f} s")
    lines += ["", *_metric_table(run), ""] if run.metrics else [""]
    lines += [*_exam_table(run), *_calibration_table(run)]
    lines += [*labelled("Results", wording.totals_text(run)), *labelled("Usage", wording.run_usage_text(run))]
    if took := latency_text(run):
        lines += labelled("Answers", took)
    if sentences := languages.sentences(run):
        lines += labelled("Parity", " ".join(sentences))
    if run.flips:
        lines += labelled("Repeats", changes.flips_sentence(run))
    for note in wording.notes(run):
        lines += labelled("Note", note)
    for other, comparison in changes.comparisons(run).items():
        lines += ["", *wrapped(f"Against {other}, run {comparison.baseline_id}:"), *comparison_lines(comparison, run)]
    return [*lines, "", *_gate_lines(run), ""]


def failure_text(result: Result, case: Case, response: Response | None) -> str:
    """The message of a failed or errored item. Its first line stands alone."""
    outcome = "error, not scored" if result.status == "error" else wording.score_text(result)
    severity = ", critical case" if result.severity == "critical" and result.status == "failed" else ""
    reason = one_line(result.reason, 600)
    headline = one_line(f"{result.metric}: {outcome}{severity}" + (f": {reason}" if reason else ""), 160)
    said = response.student_said if response else None
    fields = {
        "question": one_line(said or question_text(scored_turn(case, result.named_turn)), 300),
        "answer": answer_line(response, 500),
        "score": "" if result.score is None else wording.score_text(result).removeprefix("score "),
        "error" if result.status == "error" else "reason": reason,
    }
    return "\n".join([headline, *(f"  {name + ':':<{LABEL_WIDTH}}{text}" for name, text in fields.items() if text)])


def normal_report(run: Run, faults: list[Fault] | None = None) -> str:
    return "\n".join(
        [
            f"LAMB evaluation of {run.run.started_at:%Y-%m-%d %H:%M %Z}",
            "",
            *summary_lines(run, faults),
            *agreement_lines(run),
            "",
        ]
    )


def extended_report(run: Run, faults: list[Fault] | None = None) -> Iterator[str]:
    """The normal report, then every case in full."""
    lookup, rule = Lookup(run), "\n" + "=" * WIDTH
    yield normal_report(run, faults)
    for key, results in grouped(run.results, attrgetter("case_key")).items():
        yield "\n".join([rule, one_line(f"{key.case_id} ({key.language})"), *_case_lines(results, lookup), ""])
    if run.run.not_run:
        yield "\n".join([rule, "Not run", *(f"  {one_line(item)}" for item in run.run.not_run), ""])


def comparison_lines(comparison: Comparison, after: Run) -> list[str]:
    lines = wrapped(changes.comparison_headline(comparison, after))
    lines += [line for each in comparison.differences for line in wrapped(changes.difference_sentence(each))]
    if comparison.metrics:
        lines += table([changes.EFFECT_COLUMNS, *changes.effect_rows(comparison)])
        lines.append('"detects" is the smallest drop that this many cases would reveal 9 times in 10.')
    return lines + [line for caveat in changes.comparison_caveats(comparison) for line in wrapped(caveat)]


def wrapped(text: str, lead: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(WIDTH, lead, " " * len(lead), break_on_hyphens=False)
    return wrapper.wrap(one_line(text)) or [lead.rstrip()]


def labelled(label: str, text: str) -> list[str]:
    return wrapped(text, f"{label}:".ljust(LABEL_WIDTH))


def table(rows: list[list[str]], name_width: int = 34) -> list[str]:
    """The last column wraps, and a long name gets a line of its own."""
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    widths[0] = min(widths[0], name_width)
    lines = []
    for name, *cells, last in rows:
        if len(name) > name_width:
            lines += wrapped(name)
        first = name if len(name) <= name_width else ""
        lines += wrapped(
            last, "".join(f"{cell:<{size}}  " for cell, size in zip([first, *cells], widths, strict=False))
        )
    return lines


def _metric_table(run: Run) -> list[str]:
    rows = [["metric", "needs", "pass rate (95%)", "mean (95%)"]]
    for name, metric in run.metrics.items():
        spread = wording.score_range(metric.mean_interval)
        # "over 8 of 37" already tells of skips, and naming them would wrap the row.
        mean = wording.mean_text(metric, name_skips=not spread) + (f" ({spread})" if spread else "")
        rows.append([name, wording.threshold_text(metric), wording.pass_rate_text(metric), mean])
    return table(rows)


def _exam_table(run: Run) -> list[str]:
    rows = [[name, text] for name in run.metrics if (text := exam.beside_metric(run.exam, name))]
    return [*table([["metric", "the judge's exam"], *rows]), ""] if rows else []


def _calibration_table(run: Run) -> list[str]:
    rows = [[name, text] for name in run.metrics if (text := agreement.beside_metric(run, name))]
    if all(text == agreement.NOT_CALIBRATED for _, text in rows):
        said = f"{count(len(rows), 'metric')} not calibrated; `lamb-eval calibrate` checks scores against labels."
        return labelled("Labels", said) if rows else []
    return [*table([["metric", "against labels (95%)"], *rows]), ""]


def _gate_lines(run: Run) -> Iterator[str]:
    """Failures come last. A pass rate that was reached needs only its figures."""
    gates = GateSettings.model_validate(run.provenance.settings["gates"])
    brief = {demand.gate: brief_outcome(demand, figures) for demand, figures in judged_demands(gates, run.metrics)}
    for gate in sorted(run.gates, key=lambda gate: list(_GATE_LEADS).index(gate.verdict)):
        reason = brief.get(gate.name, gate.reason) if gate.passed else gate.reason
        yield from wrapped(f"{gate.name}: {reason}", _GATE_LEADS[gate.verdict])


def agreement_lines(run: Run) -> list[str]:
    """Every figure on the run's own labelled cases."""
    lines = []
    for name, found in run.agreement.items():
        lines += ["", one_line(f"{name} against the labels")]
        rows = agreement.figure_table(found)
        for start in range(1, len(rows[0]), _PARTS_ABREAST):
            lines += table([[row[0], *row[start : start + _PARTS_ABREAST]] for row in rows])
        lines += [line for remark in agreement.remarks(found, run.metrics[name].direction) for line in wrapped(remark)]
    return lines


def answer_line(response: Response | None, limit: int) -> str:
    if response is None or response.error is not None:
        return "(none)"
    return one_line(response.text, limit) or "(empty)"


def _case_lines(results: list[Result], lookup: Lookup) -> Iterator[str]:
    by_answer = grouped(results, attrgetter("repeat", "turn"))
    for (repeat, number), group in by_answer.items():
        if len(by_answer) > 1:
            whole = "whole conversation" if lookup.case(group[0]).turn_numbers[0] else "single question"
            yield f"-- {f'turn {number}' if number else whole}, repeat {repeat}"
        conversation = lookup.conversation(group[0])
        for item in [response for _, response in conversation.exchanges] if conversation else [group[0]]:
            turn, question, _, answer = lookup.exchange(item)
            yield _block("question:", question)
            yield _block("answer:", "(none)" if answer is None else answer or "(empty)")
        if turn.expected_output:
            yield _block("expected:", turn.expected_output)
        for result in group:
            yield f"  {result.status.ljust(LABEL_WIDTH)}{one_line(result.metric)}: {wording.score_text(result)}"
            if result.reason:
                yield _block("", result.reason)


def _block(label: str, text: str) -> str:
    """Indented on every line, so that no text can pass for a line of the report."""
    return "  " + label.ljust(LABEL_WIDTH) + visible(text).replace("\n", _NEXT_LINE)
