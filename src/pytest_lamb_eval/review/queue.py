"""Which of a run's results people should look at, and why."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from pytest_lamb_eval.analysis.summary import SCORED, grouped
from pytest_lamb_eval.inputs.settings.schema import RubricSettings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.review import TARGET_FAILURE, Choice, Finding, Item, Passage, Reason, Subject
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.lookup import Lookup
from pytest_lamb_eval.review.questions import can_be_asked

SAMPLE_SHARE = 0.05
_NEAR = 0.0500005
"""0.05, to the six decimals of a score."""
_EXACT_SCOPE = "rules"
"""Its results are facts, which need no second opinion."""


class Candidate(NamedTuple):
    """A result that a person could review, as the database would hold it. It lives while a run is being queued."""

    subject: Subject
    item: Item
    finding: Finding


def candidates(run: Run, share: float = SAMPLE_SHARE, seed: int = 0) -> list[Candidate]:
    """The findings of those to be queued have reasons."""
    found = list(_candidates(run))
    by_measure = defaultdict(set)
    for _, item, finding in found:
        if item.measure != TARGET_FAILURE and run.metrics[finding.metric].scope != _EXACT_SCOPE:
            by_measure[item.measure].add(item.id)
    # Drawn from all items, whatever else queued them, and by hash, so that a later run draws the same ones.
    drawn = set()
    for ids in by_measure.values():
        drawn.update(heapq.nsmallest(ceil(round(share * len(ids), 6)), ids, key=partial(digest, seed)))
    for _, item, finding in found:
        if item.id in drawn:
            finding.reasons.append("random")
    return found


def subject_of(case: Case, key: ResponseKey, responses: Mapping[ResponseKey, Response]) -> Subject | None:
    """The case with its answers, cut off at the one under review. None where one of them is missing."""
    given = []
    for number in case.turn_numbers[: key.turn]:
        if (response := responses.get(key._replace(turn=number))) is None:
            return None
        given.append(response)
        if response.error is not None:  # the later turns were never asked
            break
    answers: list[dict[str, Any]] = [
        {"actual_output": each.text, "retrieval_context": each.context, "labels": {}} for each in given
    ]
    turns = [each.model_copy(update=answer) for each, answer in zip(case.turns, answers, strict=False)]
    update = {"turns": turns, "labels": {}} if turns else answers[0]
    return Subject(case=case.model_copy(update=update | {"assistant_id": None}), responses=given)


def subject_id(subject: Subject) -> str:
    """The same in every run that asks the same and gets the same."""
    case = subject.case
    asked = [(t.input, sorted(t.inputs.items()), t.context, t.expected_output) for t in case.turns or [case]]
    answered = [(response.text, response.context, response.error is None) for response in subject.responses]
    return digest(case.key, case.history, asked, answered)


def subject_at(lookup: Lookup, at: Result | Response) -> Subject | None:
    """What this result is about, or what led up to this answer."""
    conversation, key = lookup.conversation(at), ResponseKey(at.language, at.case_id, at.turn, at.repeat)
    case = conversation.as_fixed_turns() if conversation else lookup.cases.get(key.case)
    return subject_of(case, key, lookup.responses) if case else None


def item_of(run: Run, subject: Subject, result: Result) -> Item:
    own_id, last, metric = subject_id(subject), subject.responses[-1], run.metrics[result.metric]
    answered = last.error is None
    measure, turn = (result.metric.partition(".")[0], result.turn) if answered else (TARGET_FAILURE, last.turn)
    item = Item(
        # The items of one answer sort together, and in no order that depends on their results.
        id=own_id[:8] + digest(own_id, measure, turn)[:8],
        subject_id=own_id,
        case_id=result.case_id,
        language=result.language,
        turn=turn,
        measure=measure,
    )
    if answered:
        item.description, item.direction = metric.description, metric.direction
        item.levels = _levels(run, result.metric, metric)
        if measure == "evidence" and isinstance(read := result.details.get("read"), list):
            item.documents = [Passage.model_validate(passage) for passage in read]
    return item


def _candidates(run: Run) -> Iterator[Candidate]:
    flipped, lookup = {flip.key for flip in run.flips}, Lookup(run)
    of_metrics = (result for result in run.results if run.metrics[result.metric].scope != ROWS_SCOPE)
    for results in grouped(of_metrics, lambda r: (r.case_key, r.turn, r.repeat)).values():
        if (subject := subject_at(lookup, results[0])) is None:
            continue
        for result in results:
            if subject.responses[-1].error is not None:
                reasons: list[Reason] = ["target_failed"]
            elif result.status in SCORED:
                exact = run.metrics[result.metric].scope == _EXACT_SCOPE
                reasons = list(_reasons(result, result.key.in_repeat(0) in flipped, exact=exact))
            else:
                continue
            if can_be_asked(item := item_of(run, subject, result)):
                said = result.model_dump(include={"metric", "repeat", "judge", "status", "score", "threshold"})
                finding = Finding(run_id=run.run.id, explanation=result.reason, reasons=reasons, **said)
                finding.translations = {
                    code: known[result.reason] for code, known in run.translations.items() if result.reason in known
                }
                yield Candidate(subject, item, finding)


def _levels(run: Run, name: str, metric: MetricInfo) -> list[Choice]:
    """A rubric's "yes" may be either end of its scale, so its reviewer picks a level, as the judge did."""
    rubrics = run.provenance.settings.get("rubrics")
    given = isinstance(rubrics, dict) and (rubrics.get(name) or rubrics.get(name.removesuffix(".custom")))
    if not given:
        return []
    texts, sign = RubricSettings.model_validate(given).levels, 1 if metric.direction == "higher" else -1
    threshold = 0.5 + sign * 0.2 if metric.threshold is None else metric.threshold
    margins = (round(sign * (level / (len(texts) - 1) - threshold), 6) for level in range(len(texts)))
    return [Choice(text=text, passes=margin >= 0) for text, margin in zip(texts, margins, strict=True)]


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
