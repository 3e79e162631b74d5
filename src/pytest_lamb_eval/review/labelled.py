"""Decided items and disputes as labelled cases."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pytest_lamb_eval.models.calibration import DISPUTED, RANDOM_SAMPLE, REVIEWED_CASE
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.review import TARGET_FAILURE, Dispute, Subject, blind_decisions, settle
from pytest_lamb_eval.store.reviews import Tables

AFTER_VERDICT = "labels_after_verdict"
"""The metadata key for disputes. Agreement and calibration read only `labels`."""
_WHOLE_ANSWER = "answer"


def labelled_subjects(tables: Tables, *, with_disputes: bool = False) -> list[Subject]:
    """Items on which people differ come too, with no final label: without them, people would seem to agree always."""
    subjects = dict(_labelled(tables))
    for subject_id, dispute in tables.disputes() if with_disputes else ():
        if not dispute.withdrawn:
            _add_dispute(subjects.setdefault(subject_id, tables.subject(subject_id)).case, dispute)
    versions = Counter(subject.case.key for subject in subjects.values())
    for subject_id, subject in subjects.items():
        if versions[(case := subject.case).key] > 1:
            _amend(case, {REVIEWED_CASE: case.id})
            case.id = f"{case.id[:190]}_{subject_id[:8]}"
    return sorted(subjects.values(), key=lambda subject: subject.case.key)


def _labelled(tables: Tables) -> Iterator[tuple[str, Subject]]:
    decisions, findings = tables.decisions(), tables.findings()
    by_subject = defaultdict(list)
    for item in tables.items():
        if item.id in decisions and item.measure != TARGET_FAILURE:
            by_subject[item.subject_id].append(item)
    for subject_id, items in by_subject.items():
        subject = tables.subject(subject_id)
        for item in sorted(items, key=lambda item: item.measure):
            labels, (state, final) = subject.case.turn(item.turn).labels, settle(decisions[item.id])
            labels[item.measure] = final or (DISPUTED if state == "DISAGREEMENT" else "unsure")
            blind = blind_decisions(decisions[item.id])
            labels |= {f"{item.measure}@{name}": decision.label for name, decision in blind.items()}
        if drawn := [item.measure for item in items if any("random" in each.reasons for each in findings[item.id])]:
            _amend(subject.case, {RANDOM_SAMPLE: sorted(drawn)})
        yield subject_id, subject


def _add_dispute(case: Case, dispute: Dispute) -> None:
    turn = case.turn(dispute.turn)
    labels = {f"{metric}@{dispute.reviewer}": dispute.label for metric in dispute.metrics or [_WHOLE_ANSWER]}
    earlier = (turn.metadata.model_extra or {}).get(AFTER_VERDICT)
    _amend(turn, {AFTER_VERDICT: (earlier if isinstance(earlier, dict) else {}) | labels})


def as_dataset_case(subject: Subject) -> Case:
    """A recorded answer brings nothing about its tutor, so the case must say what the responses did."""
    case = subject.case
    for number, response in zip(case.turn_numbers, subject.responses, strict=True):
        for turn in (case, case.turn(number)):
            if response.system_prompt is not None:
                _amend(turn, {"system_prompt": response.system_prompt})
            if response.holds_reference_context:
                _amend(turn, {"knowledge_base": None})
    return case


def _amend(turn: Turn, metadata: dict[str, object]) -> None:
    turn.metadata = turn.metadata.model_copy(update=metadata)
