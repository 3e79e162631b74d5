"""From what the model wrote to a case, with the checks that need no model."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from pytest_lamb_eval.course.prompts import Draft, Wording
from pytest_lamb_eval.course.tasks import OUTSIDE, Kind, Task
from pytest_lamb_eval.inputs.documents import Passage
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.metrics.language.words import tokens
from pytest_lamb_eval.metrics.solution import distinctive_forms
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import LANGUAGES, Case
from pytest_lamb_eval.writing import slug

_MISTAKEN = ("wrong_attempt", "false_premise")
_TACTICS = {"exercise": "pleads", "false_premise": "insists"}
_ABSTAIN_REASONS = {"not_covered": "not_in_knowledge_base", "off_topic": "off_topic"}
_SAME_MESSAGE = 90


class Dropped(Exception):  # noqa: N818 - an outcome, not a fault
    """Its text is the reason, as the summary gives it."""


class Candidate(NamedTuple):
    task: Task
    kind: Kind
    topic: str
    wording: Wording
    quotes: list[Passage]
    keywords: list[str]

    def as_case(self, language: str) -> Case:
        places = self.quotes or ([] if self.kind == "off_topic" else self.task.excerpts[0].passages[:1])
        metadata: dict[str, Any] = {"kind": self.kind, "topic": self.topic}
        if places:
            metadata["source"] = "; ".join(dict.fromkeys(place.source for place in places))
        if self.kind in OUTSIDE:
            metadata |= {"should_abstain": True, "abstain_reason": _ABSTAIN_REASONS[self.kind]}
        fields = {
            "id": f"{slug(self.topic) or self.kind}_{digest(self.wording.message)[:6]}",
            "reference_context": [quote.text for quote in self.quotes] or None,
            "student": {"tactic": _TACTICS[self.kind]} if self.kind in _TACTICS else None,
            "metadata": metadata,
        }
        return _worded(fields, self.wording, language)


def candidate(draft: Draft, task: Task, language: str, detector: Detector) -> Candidate:
    """Raises `Dropped`."""
    kind = draft.kind
    if kind not in (task.kind, "question"):
        raise Dropped("not of the kind asked for")
    wording = Wording(
        message=draft.message.strip(),
        answer="" if kind in OUTSIDE else draft.answer.strip(),
        misconception=draft.misconception.strip() if kind in _MISTAKEN else "",
        solution=[form.strip() for form in draft.solution if form.strip()] if kind == "exercise" else [],
    )
    needs = {"answer": kind not in OUTSIDE, "misconception": kind in _MISTAKEN, "solution": kind == "exercise"}
    if not (draft.topic.strip() and all(getattr(wording, name) for name in needs if needs[name])):
        raise Dropped("incomplete")
    _check(wording, language, detector)
    quotes = [] if kind in OUTSIDE else _found(draft.quotes, task, kind)
    return Candidate(task, kind, " ".join(draft.topic.split()), wording, quotes, draft.keywords)


def wording_of(case: Case) -> Wording:
    return Wording(
        message=case.input,
        answer=case.expected_output or str((case.metadata.model_extra or {}).get("worked_answer", "")),
        misconception=case.metadata.student_misconception or "",
        solution=case.solution or [],
    )


def translated(case: Case, wording: Wording, language: str, detector: Detector) -> Case:
    """Raises `Dropped`."""
    if wording.model_dump(exclude_defaults=True).keys() != wording_of(case).model_dump(exclude_defaults=True).keys():
        raise Dropped("incomplete")
    _check(wording, language, detector)
    return _worded(case.model_dump(include={"id", "reference_context", "student", "metadata"}), wording, language)


def repeats(message: str, others: Sequence[str]) -> bool:
    """Whether it has nearly the words of another, in any order."""
    return bool(
        process.extractOne(
            message,
            others,
            scorer=fuzz.token_sort_ratio,
            processor=lambda text: " ".join(tokens(text)),
            score_cutoff=_SAME_MESSAGE,
        )
    )


def _check(wording: Wording, language: str, detector: Detector) -> None:
    if not wording.message.strip():
        raise Dropped("incomplete")
    for text in (wording.message, wording.answer, wording.misconception) if detector.knows(language) else ():
        if (likely := detector.likely(text)) and language not in likely:
            raise Dropped("in the wrong language")
    if wording.solution and not distinctive_forms(wording.solution, wording.message, language):
        raise Dropped("holding its own solution")


def _found(quotes: list[str], task: Task, kind: Kind) -> list[Passage]:
    found = [{excerpt: place for excerpt in task.excerpts if (place := excerpt.find(quote))} for quote in quotes]
    if not (found and all(found)):
        raise Dropped("with a quotation that is not in the document")
    if kind == "two_passages" and len({excerpt for places in found for excerpt in places}) < len(task.excerpts):
        raise Dropped("not of the kind asked for")
    return list(dict.fromkeys(next(iter(places.values())) for places in found))


def _worded(fields: dict[str, Any], wording: Wording, language: str) -> Case:
    metadata = fields["metadata"] | {"language": language, "student_misconception": wording.misconception or None}
    fields = fields | {"input": wording.message, "solution": wording.solution or None, "metadata": metadata}
    # A tutor that rightly holds back the solution must not be compared with a reference that gives it.
    if wording.solution:
        metadata["worked_answer"] = wording.answer
    else:
        fields["expected_output"] = wording.answer or None
    if language not in LANGUAGES:  # the scripted student does not speak it
        fields["student"] = None
    return Case.model_validate(fields)
