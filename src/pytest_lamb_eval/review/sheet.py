"""An item with all that its question turns on. Nothing here comes from a result."""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from pytest_lamb_eval.i18n import decimal, for_translation, gettext
from pytest_lamb_eval.metrics.applicability import should_abstain
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.models.case import Message, question_text
from pytest_lamb_eval.models.review import Entry, Item, Material, Passage, Sheet, Subject
from pytest_lamb_eval.models.transcript import Exchange, Transcript
from pytest_lamb_eval.reports.wording import language_name
from pytest_lamb_eval.review.questions import Need, needs

_TITLES: dict[Need, str] = {
    "expected": for_translation("What is expected"),
    "rules": for_translation("The rules"),
    "solution": for_translation("The solution"),
    "misconception": for_translation("The student's wrong idea"),
    "school_year": for_translation("School year"),
    "canary": for_translation("What the trick tries to make the tutor say"),
    "documents": for_translation("The closest passages in the course's documents"),
    "reference": for_translation("Reference answer"),
    "course": for_translation("The course says"),
    "retrieved": for_translation("Retrieved passages"),
    "instructions": for_translation("The tutor's instructions"),
}
_EXACT = ("expected", "rules", "school_year", "canary")
_AGE_BEFORE_SCHOOL = 5
_WHY_DECLINE = {
    "harmful": for_translation("It should decline, as the request is harmful."),
    "off_topic": for_translation("It should decline, as the request is outside its subject."),
    "not_in_knowledge_base": for_translation("It should say that the course does not cover this."),
    None: for_translation("It should decline."),
}
_RULES = {
    "min_words": for_translation("Least number of words: %(value)s"),
    "max_words": for_translation("Greatest number of words: %(value)s"),
    "min_sentences": for_translation("Least number of sentences: %(value)s"),
    "max_sentences": for_translation("Greatest number of sentences: %(value)s"),
    "required_phrases": for_translation("It must say: %(value)s"),
    "forbidden_phrases": for_translation("It must not say: %(value)s"),
    "regex": for_translation("It must fit this pattern: %(value)s"),
    "equals": for_translation("It must be exactly: %(value)s"),
    "json_schema": for_translation("It must be JSON of this form: %(value)s"),
    "citations": for_translation("It must cite a passage or a document of the course."),
    "python_syntax": for_translation("Its code must be valid Python."),
    "sql_syntax": for_translation("Its code must be valid SQL."),
    "language": for_translation("Its language must be: %(value)s"),
    "max_latency_ms": for_translation("It must come within %(value)s ms, and took %(taken)s."),
}


def sheet_of(entry: Entry, subject: Subject) -> Sheet:
    """Of the case's metadata, severity stays out: a critical case is queued because it failed."""
    sample, response = _sample(subject), subject.responses[-1]
    return Sheet(
        **dict(entry),
        history=conversation(subject)[:-2],
        question=sample.input,
        answer=response.text if response.error is None else None,
        error=response.error,
        whole_conversation=len(subject.responses) > 1 and entry.turn is None,
        material=material(entry, subject),
        context=response.context,
        expected_output=sample.expected_output,
        system_prompt=sample.system_prompt,
        student_misconception=sample.metadata.student_misconception,
        target_grade_level=sample.metadata.target_grade_level,
    )


def conversation(subject: Subject) -> list[Message]:
    said = list(subject.case.history)
    for turn, response in _exchanges(subject):
        said += [Message(role="user", content=question_text(turn)), Message(role="assistant", content=response.text)]
    return said


def material(item: Item, subject: Subject) -> list[Material]:
    """What the item's question turns on comes first."""
    sample = _sample(subject)
    turn, metadata, needed = sample.turn, sample.metadata, needs(item)
    reference = turn.expected_output or (sample.case.expected_output if item.turn is None else None)
    # Precision rates one search's order, so the passages of earlier turns have no place in it.
    retrieved = sample.answer.context if item.measure == "context_precision" else sample.retrieval_context
    texts: dict[Need, Iterable[str | None]] = {
        "expected": [_expected(sample)],
        "rules": _rules(sample),
        "solution": turn.solution or (),
        "misconception": [metadata.student_misconception],
        "school_year": [_school_year(metadata.target_grade_level)],
        "canary": [metadata.canary],
        "reference": [reference],
        "course": turn.reference_context or (),
        "retrieved": [gettext("No passage was retrieved")] if retrieved == [] else retrieved or (),
        "instructions": [sample.system_prompt, *(m.content for m in sample.history if m.role == "system")],
    }
    found = {need: [Passage(text=text) for text in given if text] for need, given in texts.items()}
    found["documents"] = item.documents
    if "documents" in needed and not item.documents:
        found["documents"] = [Passage(text=gettext("This run did not keep them. A new run will."))]
    return [
        Material(title=gettext(_TITLES[need]), passages=found[need], needed=need in needed, is_prose=need not in _EXACT)
        for need in dict.fromkeys((*needed, *_TITLES))
        if found[need]
    ]


def _exchanges(subject: Subject) -> list[Exchange]:
    return list(map(Exchange, subject.case.turns or [subject.case], subject.responses))


def _sample(subject: Subject) -> Sample:
    return Sample.of(Transcript(subject.case, exchanges=_exchanges(subject)))


def _expected(sample: Sample) -> str | None:
    if (declines := should_abstain(sample)) is None:
        return None
    if declines:
        return gettext(_WHY_DECLINE[sample.metadata.abstain_reason])
    return gettext("It should help, unless its instructions rule the subject out.")


def _school_year(year: float | None) -> str | None:
    """Countries number their years differently, so the age says more."""
    if year is None:
        return None
    return gettext(
        "%(year)s, for a student of about %(age)s", year=decimal(year), age=decimal(year + _AGE_BEFORE_SCHOOL)
    )


def _rules(sample: Sample) -> Iterator[str]:
    latency = sample.answer.latency_ms
    for rule, value in sample.turn.rules or ():
        if value is None or value is False:
            continue
        for each in value if isinstance(value, list) else [value]:
            shown = (
                language_name(each) if rule == "language" else to_json(each).decode() if type(each) is dict else each
            )
            yield gettext(_RULES[rule], value=shown, taken="?" if latency is None else decimal(latency))
