"""Labels from people who have read a verdict and disagree. They change no run, and enter no queue or calibration."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.analysis.findings import Fault, faults
from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.review import Dispute, Item, Subject
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.reports.lookup import Lookup
from pytest_lamb_eval.review.queue import item_of, subject_at, subject_id
from pytest_lamb_eval.review.signed import note_text, reviewer_name
from pytest_lamb_eval.store.reviews import DATABASE, transaction


class Check(NamedTuple):
    """One verdict on an answer: a fault, however many metrics saw it, or one metric's pass."""

    results: list[Result]
    fault: Fault | None
    item: Item
    subject: Subject

    @property
    def metrics(self) -> list[str]:
        return sorted({result.metric for result in self.results})


class JudgedAnswer(NamedTuple):
    run: Run
    response: Response
    subject: Subject
    checks: list[Check]
    """Faults first, the gravest leading."""

    def named(self, metric: str) -> Check | None:
        return next((check for check in self.checks if _names(metric, check.results)), None)


def judged_answer(
    run: Run, case_id: str, language: str | None, turn: int | None, repeat: int, metric: str = ""
) -> JudgedAnswer:
    """Without a turn, it is the one that `metric` fails, or else the last. Only a translated case needs a language."""
    given = [each for each in run.responses if (each.case_id, each.repeat) == (case_id, repeat) and each.error is None]
    given = [each for each in given if (language or each.language, turn or each.turn) == (each.language, each.turn)]
    if len(languages := sorted({each.language for each in given})) > 1:
        codes = " ".join(languages)
        raise WordedError(gettext("This case is in several languages, so name one: %(codes)s", codes=codes))
    lookup, answers, found = Lookup(run), Answers(run), faults(run)
    at_fault = {fault.answer for fault in found if _names(metric, fault.results)}
    response = max(given, key=lambda each: (each.key in at_fault, each.turn or 0), default=None)
    if response is None or (subject := subject_at(lookup, response)) is None:
        raise WordedError(gettext("This run has no such answer, so there is no verdict to dispute."))
    key = response.key
    passes = (r for r in run.results if r.passed and r.case_key == key.case and key in answers.scored_by(r.key))
    verdicts: list[tuple[list[Result], Fault | None]] = [(f.results, f) for f in found if f.answer == key]
    checks = []
    for results, fault in (*verdicts, *(([result], None) for result in passes)):
        scored = subject_at(lookup, results[0]) or subject
        checks.append(Check(results, fault, item_of(run, scored, results[0]), scored))
    return JudgedAnswer(run, response, subject, checks)


def _names(metric: str, results: list[Result]) -> bool:
    """By a metric's full name or its measure."""
    return any(metric in (result.metric, result.metric.partition(".")[0]) for result in results)


class Disputes:
    """The disputes of one snapshot folder. Like `Reviews`, it holds nothing open, and refuses with `SetupError`."""

    def __init__(self, snapshot_dir: Path) -> None:
        self.path = snapshot_dir / DATABASE

    def standing(self, run_id: str | None = None) -> list[Dispute]:
        with transaction(self.path) as tables:
            return [dispute for _, dispute in tables.disputes(run_id) if not dispute.withdrawn]

    def add(self, answer: JudgedAnswer, metric: str, reviewer: str, note: str = "") -> Dispute:
        """Without a metric, it is against all the answer's faults or, where it has none, says that it has one.

        It takes the place of the same person's earlier dispute of the same verdict.
        """
        checks = [check for check in answer.checks if check.fault]
        if metric:
            if (named := answer.named(metric)) is None:
                raise WordedError(
                    gettext("%(metric)s neither passed nor failed this answer.", metric=repr(metric)[:60])
                )
            checks = [named]
        run_id, key, name = answer.run.run.id, answer.response.key, reviewer_name(reviewer)
        metrics = sorted({each for check in checks for each in check.metrics})
        dispute = Dispute(
            id=digest(run_id, key, metrics, name)[:12],
            run_id=run_id,
            **key._asdict(),
            metrics=metrics,
            label="pass" if checks and checks[0].fault else "fail",
            reviewer=name,
            note=note_text(note),
            at=datetime.now(UTC),
        )
        subject = checks[0].subject if checks else answer.subject
        keep_from_git([subject.case], self.path)
        with transaction(self.path, writes=True) as tables:
            tables.put_subject(subject_id(subject), subject, replace=False)
            tables.put_dispute(subject_id(subject), dispute)
            for seen in {subject_id(answer.subject), *(check.item.subject_id for check in answer.checks)}:
                tables.add_verdicts_seen(name, seen)
        return dispute

    def withdraw(self, dispute_id: str) -> Dispute:
        with transaction(self.path, writes=self.path.exists()) as tables:
            for own_id, dispute in tables.disputes():
                if dispute.id == dispute_id:
                    dispute.withdrawn = True
                    tables.put_dispute(own_id, dispute)
                    return dispute
        raise WordedError(gettext("There is no such dispute."))
