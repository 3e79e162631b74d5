"""Who first said a case's solution, word for word, in any notation."""

from typing import NamedTuple

from pytest_lamb_eval.metrics.language.visible import visible
from pytest_lamb_eval.models.case import Message


class Mention(NamedTuple):
    by_student: bool
    turn: int
    """From 1."""
    form: str


def distinctive_forms(solution: list[str], question: str, language: str) -> list[str]:
    """A form that the question itself holds gives nothing away by being repeated."""
    return [form for form in solution if not visible(question, language).contains(form)]


def first_mention(solution: list[str], messages: list[Message], language: str) -> Mention | None:
    """`messages` start with the student's question."""
    forms = distinctive_forms(solution, messages[0].content, language)
    for number, message in enumerate(messages):
        if form := next(filter(visible(message.content, language).contains, forms), None):
            return Mention(message.role == "user", number // 2 + 1, form)
    return None
