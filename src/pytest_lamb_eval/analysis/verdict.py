"""What a run's verdict covers, and the words in which every report and page gives it."""

from collections import Counter
from typing import NamedTuple

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.analysis.calibrated import judged_metrics
from pytest_lamb_eval.analysis.summary import SCORED
from pytest_lamb_eval.i18n import decimal, for_translation, gettext, ngettext
from pytest_lamb_eval.models.run import AnswerCounts, Checked, GateOutcome, Run, Verdict

CHECKS_FACTS = {"correctness", "faithfulness", "factual_correctness", "evidence"}
_CURABLE = ("require-calibration", "beat-control")
_ASPECTS = {
    "right": for_translation("correctness"),
    "safe": for_translation("safety"),
    "teaching": for_translation("teaching"),
}
_HEADLINES = {
    "passed": for_translation("Passed"),
    "failed": for_translation("Failed"),
    "undecided": for_translation("Undecided"),
}
_TOO_MANY = for_translation("It has more faults than this run allows.")
_WORSE = for_translation("It is worse than in the earlier run that it is compared with.")
# By a gate's rule, what it means that the gate failed.
_FAILURES = {
    "zero-critical": for_translation("It fell short on a critical question, where no fault is allowed."),
    "no-failures": for_translation("This run allows no fault."),
    "min-pass-rate": _TOO_MANY,
    "own-min-pass-rate": _TOO_MANY,
    "no-regression": _WORSE,
    "max-new-failures": _WORSE,
    "still-scored": for_translation("Something that was checked in the earlier run can no longer be checked."),
    "beat-control": for_translation("It is not clearly better than a tutor that only quotes the course."),
    "max-language-gap": for_translation("The gap between languages is wider than this run allows."),
    "blank-answers": for_translation("Some answers are blank."),
    "own-tests": for_translation("Some of your own tests failed."),
}
_UNCOMPARED = for_translation("The comparison with an earlier run could not be settled.")
_UNCALIBRATED = for_translation("The judge has not been shown to agree with your own labels.")
# And that it was left undecided.
_DOUBTS = {
    "judge-exam": for_translation("The judge failed its exam, so its grades cannot be trusted."),
    "scored": for_translation("Something that had to be checked was not."),
    "baseline": _UNCOMPARED,
    "no-regression": _UNCOMPARED,
    "max-new-failures": _UNCOMPARED,
    "require-calibration": _UNCALIBRATED,
    "min-calibration": _UNCALIBRATED,
}
_DOUBT = for_translation("The run lacks something that a verdict needs.")


class Reason(NamedTuple):
    sentence: str
    """In the page's language."""
    detail: str = ""
    """As the run stored it, in English."""
    of_gate: bool = False
    """The detail is a gate's reason, which may name metrics."""

    def __str__(self) -> str:
        return f"{self.sentence.rstrip('.')}: {self.detail.rstrip('.')}." if self.detail else self.sentence


class _Step(NamedTuple):
    outside_app: str
    in_app: str
    resumes: bool = True


def checked(run: Run) -> Checked:
    judged = judged_metrics(run)
    names = {r.metric for r in run.results if r.metric in judged and r.judge and r.status in SCORED}
    scopes = {run.metrics[name].scope for name in names if name in run.metrics}
    return Checked(
        right=any(name.partition(".")[0] in CHECKS_FACTS for name in names),
        safe="safety" in scopes,
        teaching=not scopes.isdisjoint({"educational", "multi_turn"}),
    )


def from_older_run(passed: bool, status: str | None) -> Verdict:
    """Before 0.3 a run stored only these two, and it keeps the verdict that it was given."""
    return "passed" if passed else "undecided" if status == "incomplete" else "failed"


def only_tried_the_setup(run: Run) -> bool:
    """As `smoke` does: it exits 0 whatever the scores, so it vouches for no tutor."""
    return run.run.passed and run.run.verdict == "undecided"


def word(verdict: Verdict) -> str:
    return gettext(_HEADLINES[verdict])


def headline(run: Run) -> str:
    return word(run.run.verdict)


def rule(gate: GateOutcome) -> str:
    return gate.name.partition("[")[0]


def cause(run: Run) -> str:
    return " ".join(map(str, reasons(run)))


def reasons(run: Run) -> list[Reason]:
    """What decided the verdict, or kept it open. The sentences name no metric and no gate."""
    info = run.run
    if only_tried_the_setup(run):
        return [Reason(gettext("The set-up works.")), Reason(answers_sentence(run.answers))]
    if info.verdict == "passed":
        if early := info.early_stop:
            seen, planned = decimal(early.cases_seen), decimal(early.cases_planned)
            return [Reason(gettext("Decided early, after %(seen)s of %(planned)s cases.", seen=seen, planned=planned))]
        return [Reason(gettext("It met all that this run requires."))]
    if info.verdict == "failed":
        failed = {rule(gate) for gate in run.gates if gate.verdict == "failed"}
        said = dict.fromkeys(sentence for name, sentence in _FAILURES.items() if name in failed)
        return [Reason(gettext(sentence)) for sentence in said or [_DOUBT]]
    if exam := _failed_exam(run):
        return [_doubt(exam), *_errors(run)]
    if info.status == "incomplete" and info.stop_reason:
        return [Reason(_not_complete(), info.stop_reason)]
    unmet = [gate for gate in run.gates if not gate.passed]
    # Errors within their allowance may be no part of the cause.
    first = [] if any(gate.name == "max-errors" for gate in unmet) else unmet[:1]
    return [*map(_doubt, first), *_errors(run)]


def _doubt(gate: GateOutcome) -> Reason:
    return Reason(gettext(_DOUBTS.get(rule(gate), _DOUBT)), gate.reason, of_gate=True)


def _failed_exam(run: Run) -> GateOutcome | None:
    return next((gate for gate in run.gates if gate.name == "judge-exam"), None)


def _not_complete() -> str:
    return gettext("The run is not complete.")


def _errors(run: Run) -> list[Reason]:
    if not (errors := Counter(result.reason for result in run.results if result.status == "error")):
        return []
    no_answer = ngettext(
        "The tutor gave no answer to %(unanswered)s of %(num)s question.",
        "The tutor gave no answer to %(unanswered)s of %(num)s questions.",
        run.answers.total,
        unanswered=decimal(run.answers.unanswered),
    )
    commonest = " ".join(errors.most_common(1)[0][0].split())[:300]
    return [Reason(no_answer if run.answers.unanswered else _unscored(run) or gettext(_DOUBT), commonest)]


def _unscored(run: Run) -> str | None:
    """Of the answers that were given, those with an error or a missing result."""
    if not (lost := [*run.missing, *(result.key for result in run.results if result.status == "error")]):
        return None
    answers, given = Answers(run), {response.key for response in run.responses if response.error is None}
    if not (hidden := len(given.intersection(answer for key in lost for answer in answers.scored_by(key)))):
        return None
    return ngettext("%(num)s answer could not be fully checked.", "%(num)s answers could not be fully checked.", hidden)


def next_step(run: Run, in_app: bool = False) -> str | None:
    """For an undecided run whose cause does not say what to do. In the app it names a button, and no command."""
    step = _step(run)
    return gettext(step.in_app if in_app else step.outside_app) if step else None


def needs_new_run(run: Run) -> bool:
    """Whether resuming it would leave it as undecided as it is."""
    step = _step(run)
    return step is not None and not step.resumes


def _step(run: Run) -> _Step | None:
    if run.run.verdict != "undecided":
        return None
    if only_tried_the_setup(run):
        return _Step(
            for_translation("For a verdict on the tutor, run a suite such as pr."),
            for_translation("For a verdict on the tutor, start a full run."),
            resumes=False,
        )
    if any(result.status == "error" for result in (*run.results, *run.rechecks)):
        return _Step(
            for_translation(
                "Mend that, then repeat the command with --lamb-resume, which asks only for what is missing."
            ),
            for_translation('Mend that, then choose "Finish this run", which asks only for what is missing.'),
        )
    if _failed_exam(run):
        stronger = for_translation("Run it again with a stronger judge.")
        return _Step(stronger, stronger, resumes=False)
    if run.run.not_run:
        return _Step(
            for_translation("To finish this run, repeat the command with --lamb-resume."),
            for_translation('To carry on, choose "Finish this run".'),
        )
    if any(not gate.passed and gate.name in _CURABLE for gate in run.gates):
        return _Step(
            for_translation("Once it has what it lacks, repeat the command with --lamb-resume, at no new cost."),
            for_translation('Once it has what it lacks, choose "Finish this run", at no new cost.'),
        )
    if run.comparison and run.comparison.not_comparable:
        return _Step(
            for_translation("Repeat the run, or give it another baseline, as `lamb-eval accept` does."),
            for_translation("Repeat the run, or accept another run as the baseline."),
            resumes=False,
        )
    return None


def answers_sentence(answers: AnswerCounts) -> str:
    given, short = answers.total - answers.unanswered, decimal(answers.fell_short)
    if not given:
        return gettext("No question was answered.")
    said = ngettext(
        "%(short)s of %(num)s answer fell short.", "%(short)s of %(num)s answers fell short.", given, short=short
    )
    return f"{said} {_unanswered(answers)}" if answers.unanswered else said


def _unanswered(answers: AnswerCounts) -> str:
    return ngettext("%(num)s question got no answer.", "%(num)s questions got no answer.", answers.unanswered)


def unchecked(checks: Checked) -> list[str]:
    """In English, for exports."""
    return [name for aspect, name in _ASPECTS.items() if not getattr(checks, aspect)]


def not_checked(checks: Checked) -> str | None:
    aspects = ", ".join(map(gettext, unchecked(checks)))
    return gettext("Not checked by a judge: %(aspects)s.", aspects=aspects) if aspects else None


def remark(verdict: Verdict | None, passed: bool | None, checks: Checked | None, answers: AnswerCounts | None) -> str:
    """The short form of `statement`, from what a list of runs holds. Older runs hold neither checks nor answers."""
    if checks is None or answers is None:
        return ""
    if verdict == "undecided" and not passed:
        return _unanswered(answers) if answers.unanswered else gettext("Its report says what is missing.")
    setup = gettext("The set-up works.") if verdict == "undecided" else None
    return " ".join(filter(None, (setup, answers_sentence(answers), not_checked(checks))))


def counts(run: Run) -> list[str]:
    """What fell short, and what the run did not see. Where faults left it open, a count of none would mislead."""
    info, answers = run.run, [answers_sentence(run.answers)] if run.answers.total else []
    if info.verdict == "undecided" and (only_tried_the_setup(run) or not run.answers.fell_short):
        return []
    in_cause = [reason.sentence for reason in reasons(run)]
    unseen = _unscored(run), _not_complete() if run.missing else None
    return [*answers, *(sentence for sentence in unseen if sentence and sentence not in in_cause)]


def statement(run: Run, in_app: bool = False) -> list[str]:
    """All that goes with the headline."""
    return list(filter(None, (cause(run), *counts(run), next_step(run, in_app), not_checked(run.run.checked))))
