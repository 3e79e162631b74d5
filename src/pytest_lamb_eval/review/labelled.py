"""Decided items as labelled cases."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pytest_lamb_eval.models.calibration import DISPUTED, RANDOM_SAMPLE, REVIEWED_CASE
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.review import TARGET_FAILURE, Subject, settle
from pytest_lamb_eval.store.reviews import Tables


def labelled_subjects(tables: Tables) -> list[Subject]:
    """Disputed items come too, with no final label: without them, people would seem to agree always."""
    subjects = dict(_labelled(tables))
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
            labels = subject.case.turn(item.turn).labels
            labels[item.measure] = settle(decisions[item.id])[1] or DISPUTED
            blind = (decision for decision in decisions[item.id] if not decision.adjudication)
            labels |= {f"{item.measure}@{decision.reviewer}": decision.label for decision in blind}
        if drawn := [item.measure for item in items if any("random" in each.reasons for each in findings[item.id])]:
            _amend(subject.case, {RANDOM_SAMPLE: sorted(drawn)})
        yield subject_id, subject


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
