"""Which of a run's results people should look at, and why."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

from pytest_lamb_eval.analysis.summary import SCORED
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.review import TARGET_FAILURE, Finding, Item, Reason, Subject
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run

SAMPLE_SHARE = 0.05
_NEAR = 0.05
_EXACT_SCOPES = ("rules", ROWS_SCOPE)
"""Their results are facts, which need no second opinion."""


@dataclass
class Candidate:
    """Most are never queued, so the item and the finding are made only when asked for."""

    result: Result
    subject: Subject
    run_id: str
    about: dict[str, Any]
    """The item's fields, other than its place."""
    reasons: list[Reason]

    @property
    def item_id(self) -> str:
        return str(self.about["id"])

    @property
    def item(self) -> Item:
        return Item(case_id=self.result.case_id, language=self.result.language, **self.about)

    @property
    def finding(self) -> Finding:
        said = self.result.model_dump(include={"metric", "repeat", "judge", "status", "score", "threshold"})
        return Finding(run_id=self.run_id, explanation=self.result.reason, reasons=self.reasons, **said)


def candidates(run: Run, share: float = SAMPLE_SHARE, seed: int = 0) -> list[Candidate]:
    """Every result that a person could review. Those to be queued have reasons."""
    found = list(_candidates(run))
    by_measure = defaultdict(set)
    for each in found:
        if each.about["measure"] != TARGET_FAILURE and run.metrics[each.result.metric].scope not in _EXACT_SCOPES:
            by_measure[each.about["measure"]].add(each.item_id)
    # Drawn from all items, whatever else queued them, and by hash, so that a later run draws the same ones.
    drawn = set()
    for ids in by_measure.values():
        drawn.update(sorted(ids, key=lambda item_id: digest(seed, item_id))[: ceil(round(share * len(ids), 6))])
    for each in found:
        if each.item_id in drawn:
            each.reasons.append("random")
    return found


def _candidates(run: Run) -> Iterator[Candidate]:
    flipped = {(flip.language, flip.case_id, flip.metric, flip.turn) for flip in run.flips}
    for result, subject, subject_id in _with_subjects(run):
        metric = run.metrics[result.metric]
        about: dict[str, Any]
        if subject.responses[-1].error is not None:
            about = {"measure": TARGET_FAILURE, "turn": subject.responses[-1].turn}
            about["description"] = "The target gave no answer. Is that acceptable for this question?"
            reasons: list[Reason] = ["target_failed"]
        elif result.status in SCORED:
            about = {"measure": result.metric.partition(".")[0], "turn": result.turn}
            about |= {"description": metric.description, "direction": metric.direction}
            reasons = list(_reasons(result, result.key[:4] in flipped, exact=metric.scope in _EXACT_SCOPES))
        else:
            continue
        # The items of one answer sort together, and in no order that depends on their results.
        item_id = subject_id[:8] + digest(subject_id, about["measure"], about["turn"])[:8]
        yield Candidate(result, subject, run.run.id, about | {"id": item_id, "subject_id": subject_id}, reasons)


def _reasons(result: Result, flipped: bool, *, exact: bool) -> Iterator[Reason]:
    if result.needs_review:
        yield "weak_evidence"
    # A score at an end of the scale is as clear as a score can be, even where the threshold is there too.
    graded = not exact and result.score is not None and 0 < result.score < 1
    if graded and result.threshold is not None and round(abs((result.score or 0) - result.threshold), 6) <= _NEAR:
        yield "near_threshold"
    if flipped:
        yield "repeats_disagree"
    if result.severity == "critical" and result.status == "failed":
        yield "critical_failure"


def _with_subjects(run: Run) -> Iterator[tuple[Result, Subject, str]]:
    cases, responses = {case.key: case for case in run.cases}, {response.key: response for response in run.responses}
    known: dict[object, tuple[Subject, str] | None] = {}
    for result in run.results:
        key = result.case_key, result.turn, result.repeat
        if key not in known and (case := cases.get(result.case_key)):
            given = [responses.get((*case.key, number, result.repeat)) for number in case.turn_numbers[: result.turn]]
            subject = _subject(case, given)
            known[key] = (subject, subject.id) if subject else None
        if found := known.get(key):
            yield result, *found


def _subject(case: Case, given: list[Response | None]) -> Subject | None:
    responses = []
    for response in given:
        if response is None:
            return None
        responses.append(response)
        if response.error is not None:  # the later turns were never asked
            break
    answers: list[dict[str, Any]] = [
        {"actual_output": each.text, "retrieval_context": each.context, "labels": {}} for each in responses
    ]
    turns = [turn.model_copy(update=answer) for turn, answer in zip(case.turns, answers, strict=False)]
    update = {"turns": turns, "labels": {}} if turns else answers[0]
    return Subject(case=case.model_copy(update=update | {"assistant_id": None}), responses=responses)
