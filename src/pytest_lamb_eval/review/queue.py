"""Which of a run's results people should look at, and why."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil

from pytest_lamb_eval.analysis.summary import SCORED
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.keys import TrialKey
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.review import TARGET_FAILURE, Finding, Item, Reason, Subject
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.review.subjects import Conversation

SAMPLE_SHARE = 0.05
_NEAR = 0.0500005
"""0.05, to the six decimals of a score."""
_EXACT_SCOPES = ("rules", ROWS_SCOPE)
"""Their results are facts, which need no second opinion."""
_NO_ANSWER = "The target gave no answer. Is that acceptable for this question?"


@dataclass(slots=True)
class Candidate:
    """Most are never queued, so the item and the finding are made only when asked for."""

    item_id: str
    subject_id: str
    measure: str
    turn: int | None
    result: Result
    conversation: Conversation
    reasons: list[Reason]

    def item(self, metric: MetricInfo) -> Item:
        answered = self.measure != TARGET_FAILURE
        return Item(
            id=self.item_id,
            subject_id=self.subject_id,
            case_id=self.result.case_id,
            language=self.result.language,
            turn=self.turn,
            measure=self.measure,
            description=metric.description if answered else _NO_ANSWER,
            direction=metric.direction if answered else "higher",
        )

    def subject(self) -> Subject:
        return self.conversation.subject(self.result.turn)

    def finding(self, run_id: str) -> Finding:
        said = {
            name: getattr(self.result, name) for name in ("metric", "repeat", "judge", "status", "score", "threshold")
        }
        return Finding(run_id=run_id, explanation=self.result.reason, reasons=self.reasons, **said)


def candidates(run: Run, share: float = SAMPLE_SHARE, seed: int = 0) -> list[Candidate]:
    """Every result that a person could review. Those to be queued have reasons."""
    found = list(_candidates(run))
    by_measure = defaultdict(set)
    for each in found:
        if each.measure != TARGET_FAILURE and run.metrics[each.result.metric].scope not in _EXACT_SCOPES:
            by_measure[each.measure].add(each.item_id)
    # Drawn from all items, whatever else queued them, and by hash, so that a later run draws the same ones.
    drawn = set()
    for ids in by_measure.values():
        drawn.update(heapq.nsmallest(ceil(round(share * len(ids), 6)), ids, key=partial(digest, seed)))
    for each in found:
        if each.item_id in drawn:
            each.reasons.append("random")
    return found


def _candidates(run: Run) -> Iterator[Candidate]:
    flipped = {flip.key for flip in run.flips}
    cases, responses = {case.key: case for case in run.cases}, {response.key: response for response in run.responses}
    measures = {name: (name.partition(".")[0], metric.scope in _EXACT_SCOPES) for name, metric in run.metrics.items()}
    conversations: dict[TrialKey, Conversation] = {}
    for result in run.results:
        key = TrialKey(result.case_key, result.repeat)
        if key not in conversations and (case := cases.get(key.case)):
            conversations[key] = Conversation(case, result.repeat, responses)
        if not (conversation := conversations.get(key)) or not (found := conversation.up_to(result.turn)):
            continue
        subject_id, last = found
        if last.error is not None:
            measure, turn, reasons = TARGET_FAILURE, last.turn, list[Reason](["target_failed"])
        elif result.status in SCORED:
            (measure, exact), turn = measures[result.metric], result.turn
            reasons = list(_reasons(result, bool(flipped) and result.key.in_repeat(0) in flipped, exact=exact))
        else:
            continue
        # The items of one answer sort together, and in no order that depends on their results.
        item_id = subject_id[:8] + digest(subject_id, measure, turn)[:8]
        yield Candidate(item_id, subject_id, measure, turn, result, conversation, reasons)


def _reasons(result: Result, flipped: bool, *, exact: bool) -> Iterator[Reason]:
    if result.needs_review:
        yield "weak_evidence"
    # A score at an end of the scale is as clear as a score can be, even where the threshold is there too.
    score, threshold = result.score, result.threshold
    if not exact and score and 0 < score < 1 and threshold is not None and abs(score - threshold) < _NEAR:
        yield "near_threshold"
    if flipped:
        yield "repeats_disagree"
    if result.severity == "critical" and result.status == "failed":
        yield "critical_failure"
