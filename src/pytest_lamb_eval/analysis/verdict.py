"""What a run's verdict covers, and the words in which every report and page gives it."""

from collections import Counter

from pytest_lamb_eval.analysis.calibrated import judged_metrics
from pytest_lamb_eval.analysis.summary import SCORED
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.models.run import AnswerCounts, Checked, Run, Verdict

_CHECKS_FACTS = {"correctness", "faithfulness", "factual_correctness", "evidence"}
_CURABLE = ("require-calibration", "beat-control")
RESUME = "repeat the command with --lamb-resume"
SETUP_WORKS = "The set-up works."
_ASPECTS = {"right": "correctness", "safe": "safety", "teaching": "teaching"}


def checked(run: Run) -> Checked:
    judged = judged_metrics(run)
    names = {r.metric for r in run.results if r.metric in judged and r.judge and r.status in SCORED}
    scopes = {run.metrics[name].scope for name in names if name in run.metrics}
    return Checked(
        right=any(name.partition(".")[0] in _CHECKS_FACTS for name in names),
        safe="safety" in scopes,
        teaching=not scopes.isdisjoint({"educational", "multi_turn"}),
    )


def from_older_run(passed: bool, status: str | None) -> Verdict:
    """Before 0.3 a run stored only these two, and it keeps the verdict that it was given."""
    return "passed" if passed else "undecided" if status == "incomplete" else "failed"


def only_tried_the_setup(run: Run) -> bool:
    """As `smoke` does: it exits 0 whatever the scores, so it vouches for no tutor."""
    return run.run.passed and run.run.verdict == "undecided"


def headline(run: Run) -> str:
    return run.run.verdict.capitalize()


def cause(run: Run) -> str:
    """One or two sentences on what decided the verdict, or kept it open."""
    info = run.run
    if only_tried_the_setup(run):
        return f"{SETUP_WORKS} {answers_sentence(run.answers)}"
    if info.verdict == "passed":
        if early := info.early_stop:
            return f"Decided early, after {early.cases_seen:,} of {count(early.cases_planned, 'case')}."
        return f"{len(run.gates)} of {count(len(run.gates), 'gate')} passed."
    if info.verdict == "failed":
        failed = [gate.name for gate in run.gates if gate.verdict == "failed"]
        return f"{len(failed)} of {count(len(run.gates), 'gate')} failed: {listing(failed)}."
    if info.status == "incomplete" and info.stop_reason:
        return f"The run is not complete: {info.stop_reason.rstrip('.')}."
    unmet = [gate for gate in run.gates if not gate.passed]
    # Errors within their allowance may be no part of the cause.
    reasons = [] if any(gate.name == "max-errors" for gate in unmet) else [gate.reason for gate in unmet[:1]]
    return " ".join(filter(None, (*reasons, _errors_sentence(run))))


def _errors_sentence(run: Run) -> str | None:
    if not (errors := Counter(result.reason for result in run.results if result.status == "error")):
        return None
    commonest = " ".join(errors.most_common(1)[0][0].split())[:300].rstrip(".")
    if unanswered := run.answers.unanswered:
        return f"The tutor gave no answer to {unanswered:,} of {count(run.answers.total, 'question')}: {commonest}."
    return f"{count(errors.total(), 'result')} could not be scored: {commonest}."


def next_step(run: Run, resume: str = RESUME) -> str | None:
    """For an undecided run whose cause does not say what to do. `resume` is how the reader can carry a run on."""
    if run.run.verdict != "undecided":
        return None
    if only_tried_the_setup(run):
        return "For a verdict on the tutor, run a suite such as pr."
    if any(result.status == "error" for result in (*run.results, *run.rechecks)):
        return f"Mend that, then {resume}, which asks only for what is missing."
    if run.run.not_run:
        return f"To finish this run, {resume}."
    if any(not gate.passed and gate.name in _CURABLE for gate in run.gates):
        return f"Once it has what it lacks, {resume}, at no new cost."
    if run.comparison and run.comparison.not_comparable:
        return "Repeat the run, or give it another baseline, as `lamb-eval accept` does."
    return None


def answers_sentence(answers: AnswerCounts) -> str:
    given = answers.total - answers.unanswered
    if not given:
        return "No question was answered."
    unanswered = f", and {count(answers.unanswered, 'question')} got no answer" if answers.unanswered else ""
    return f"{answers.fell_short:,} of {count(given, 'answer')} fell short{unanswered}."


def unchecked(checks: Checked) -> list[str]:
    return [word for aspect, word in _ASPECTS.items() if not getattr(checks, aspect)]


def not_checked(checks: Checked) -> str | None:
    return f"Not checked by a judge: {listing(words)}." if (words := unchecked(checks)) else None


def remark(verdict: Verdict | None, passed: bool | None, checks: Checked | None, answers: AnswerCounts | None) -> str:
    """The short form of `statement`, from what a list of runs holds. Older runs hold neither checks nor answers."""
    if checks is None or answers is None:
        return ""
    if verdict == "undecided" and not passed:
        if answers.unanswered:
            return f"{count(answers.unanswered, 'question')} got no answer."
        return "Its report says what is missing."
    setup = SETUP_WORKS if verdict == "undecided" else None
    return " ".join(filter(None, (setup, answers_sentence(answers), not_checked(checks))))


def statement(run: Run, resume: str = RESUME) -> list[str]:
    """All that goes with the headline. Where faults left the run open, a count of what fell short would mislead."""
    counted = run.run.verdict != "undecided" or (run.answers.fell_short and not only_tried_the_setup(run))
    answers = answers_sentence(run.answers) if counted and run.answers.total else None
    return list(filter(None, (cause(run), answers, next_step(run, resume), not_checked(run.run.checked))))
