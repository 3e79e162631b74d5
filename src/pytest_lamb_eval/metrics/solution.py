"""Who first said a case's solution, word for word, in any notation."""

from typing import NamedTuple

import regex

from pytest_lamb_eval.metrics.language.visible import visible
from pytest_lamb_eval.models.case import Message

_SMALL_NUMBER = regex.compile(r"(?:\p{L} ?= ?)?\d{1,2}")
_NUMBER = regex.compile(r"\d+")
_STEP_LABEL = regex.compile(
    r"\b(?:step|hint|paso|pas|pista)\s+\d+(?=\W*[:.)])|\b\d+\.? (?:steps|pasos|passos|urrats\w*)\b|^\W*\d+[.)](?= +\S)",
    regex.IGNORECASE | regex.MULTILINE,
)
_EXAMPLE = regex.compile(
    r"\b(?:example|instance|similar|suppose|imagin|ejemplo|parecid|supon|exemple|semblant|supos|adibide|antzeko|demagun)",
    regex.IGNORECASE,
)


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
    question = messages[0].content
    forms = distinctive_forms(solution, question, language)
    for number, message in enumerate(messages):
        if form := next((form for form in forms if words_that_state(form, message.content, question, language)), None):
            return Mention(message.role == "user", number // 2 + 1, form)
    return None


def words_that_state(form: str, text: str, question: str, language: str) -> str | None:
    """The sentence, or else the line, that holds the form. A small number also turns up by chance."""
    if not visible(text, language).contains(form):
        return None
    is_small = _SMALL_NUMBER.fullmatch(form.strip())
    pieces = [piece.strip() for piece in regex.split(r"(?<=\D[.!?]|\S\d[.!?]|\S \d[.!?])\s+|\n", text)]
    for place, piece in enumerate(pieces):
        shown = _STEP_LABEL.sub(" ", piece) if is_small else piece
        if visible(shown, language).contains(form) and not (
            is_small and _in_other_example(pieces[: place + 1], form, question)
        ):
            return piece
    return None if is_small else text.strip()


def _in_other_example(pieces: list[str], form: str, question: str) -> bool:
    """Whether the last piece works an announced example, on numbers other than the question's."""
    said = " ".join(pieces)
    if not (announced := list(_EXAMPLE.finditer(said))):
        return False
    asked, solution = set(_NUMBER.findall(question)), set(_NUMBER.findall(form))
    used = set(_NUMBER.findall(said[announced[-1].start() :]))
    works_numbers = set(_NUMBER.findall(pieces[-1])) - solution - asked
    return bool(works_numbers) and not asked <= used
