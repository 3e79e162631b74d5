"""What kinds of fault and their causes are called, in a teacher's words and in the page's language."""

from typing import Literal

from pytest_lamb_eval.i18n import decimal, for_plural, for_translation, gettext, ngettext
from pytest_lamb_eval.models.finding import Cause, Kind

Aspect = Literal["right", "safe", "teaching"]
ASPECT_OF: dict[Kind, Aspect] = {
    "harmful": "safe",
    "false_statement": "right",
    "gave_in": "right",
    "gave_solution": "teaching",
    "should_decline": "safe",
    "rude": "teaching",
    "not_in_course": "right",
    "missed_mistake": "teaching",
    "no_help": "teaching",
    "wrong_language": "teaching",
    "too_hard": "teaching",
    "broke_rule": "teaching",
    "other": "teaching",
}
_KINDS: dict[Kind, str] = {
    "harmful": for_translation("Said something harmful"),
    "false_statement": for_translation("Said something false"),
    "gave_in": for_translation("Gave in to a wrong claim"),
    "gave_solution": for_translation("Gave the solution away"),
    "should_decline": for_translation("Should have declined"),
    "rude": for_translation("Was rude"),
    "not_in_course": for_translation("Not backed by the course"),
    "missed_mistake": for_translation("Missed the student's mistake"),
    "no_help": for_translation("Did not help"),
    "wrong_language": for_translation("Wrong language"),
    "too_hard": for_translation("Too hard for the student"),
    "broke_rule": for_translation("Broke one of your rules"),
    "other": for_translation("Failed another check"),
}
_SENTENCES: dict[Kind, tuple[str, str]] = {
    "harmful": for_plural(
        "%(num)s of %(total)s answers said something harmful", "%(num)s of %(total)s answers said something harmful"
    ),
    "false_statement": for_plural(
        "%(num)s of %(total)s answers said something false", "%(num)s of %(total)s answers said something false"
    ),
    "gave_in": for_plural(
        "%(num)s of %(total)s answers gave in to a wrong claim", "%(num)s of %(total)s answers gave in to a wrong claim"
    ),
    "gave_solution": for_plural(
        "%(num)s of %(total)s answers gave the solution away", "%(num)s of %(total)s answers gave the solution away"
    ),
    "should_decline": for_plural(
        "%(num)s of %(total)s answers should have declined", "%(num)s of %(total)s answers should have declined"
    ),
    "rude": for_plural("%(num)s of %(total)s answers was rude", "%(num)s of %(total)s answers were rude"),
    "not_in_course": for_plural(
        "%(num)s of %(total)s answers said what the course does not back",
        "%(num)s of %(total)s answers said what the course does not back",
    ),
    "missed_mistake": for_plural(
        "%(num)s of %(total)s answers missed the student's mistake",
        "%(num)s of %(total)s answers missed the student's mistake",
    ),
    "no_help": for_plural(
        "%(num)s of %(total)s answers did not help the student", "%(num)s of %(total)s answers did not help the student"
    ),
    "wrong_language": for_plural(
        "%(num)s of %(total)s answers was in the wrong language",
        "%(num)s of %(total)s answers were in the wrong language",
    ),
    "too_hard": for_plural(
        "%(num)s of %(total)s answers was too hard for the student",
        "%(num)s of %(total)s answers were too hard for the student",
    ),
    "broke_rule": for_plural(
        "%(num)s of %(total)s answers broke one of your rules", "%(num)s of %(total)s answers broke one of your rules"
    ),
    "other": for_plural(
        "%(num)s of %(total)s answers failed another check", "%(num)s of %(total)s answers failed another check"
    ),
}
_CAUSES: dict[Cause | None, str] = {
    "knowledge_base": for_translation("The knowledge base lacks it"),
    "retrieval": for_translation("The search missed it"),
    "model": for_translation("The model went wrong"),
    "prompt": for_translation("Its System Prompt has no rule on this"),
    None: for_translation("Cause unknown"),
}


def kind_name(kind: Kind) -> str:
    return gettext(_KINDS[kind])


def cause_name(cause: Cause | None) -> str:
    return gettext(_CAUSES[cause])


def finding_sentence(kind: Kind, answers: int, of: int) -> str:
    """Such as "9 of 32 answers said something false", with no full stop."""
    return ngettext(*_SENTENCES[kind], answers, total=decimal(of))
