"""Faults, worded for a page.

A `WordedError` is already in the page's language. Any other was written for the terminal, and one rule
fits it to a page: a sentence in the reader's language says what the error is `about`, and the English follows as
detail, without its advice on flags and commands. A field stands as “name”, which `common.js` turns into the label of
the page's control of that name.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pytest_lamb_eval.errors import Culprit, SetupError, WordedError
from pytest_lamb_eval.i18n import decimal, for_translation, gettext, page_language

_FLAG = re.compile(r"(?<![\w-])--(?:lamb-)?([a-z][a-z-]*)")
_COMMAND = re.compile(r"`lamb[ -]|\bpytest\b|\brun without it\b|\bwith -o\b")
_CLAUSE = re.compile(r"(?<=[.;?]) +")
_MOST_DETAIL = 4000
_LEADS: dict[Culprit, str] = {
    "change": for_translation("The questions, the tutor or the judge have changed since, so start a new run."),
    "limit": for_translation("It reached the limit on the judge's calls or cost."),
    "exam": for_translation("This judge failed its exam, so choose another."),
    "assistant": for_translation("Choose one of the assistants that LAMB lists."),
    "course": for_translation(
        "This assistant has no course to write questions from. Give it a knowledge base in LAMB, or upload documents."
    ),
    "file": for_translation("A file has a mistake, at the place named here."),
    "lamb": for_translation("LAMB could not be used. Check that it is running and that the login is right."),
    "judge": for_translation("The judge could not be used. Check that it is running and set up, then try again."),
    "tutor": for_translation("The tutor could not be asked. Check that it and its model are running, then try again."),
}
_WRONG_VALUES = {
    "missing": for_translation("%(field)s needs a value."),
    "greater_than_equal": for_translation("%(field)s must be at least %(limit)s."),
    "less_than_equal": for_translation("%(field)s must be at most %(limit)s."),
    "string_too_long": for_translation("%(field)s may have at most %(limit)s characters."),
    "extra_forbidden": for_translation("There is no choice called %(field)s."),
}


class Problem(NamedTuple):
    text: str
    """In the page's language."""
    detail: str = ""
    """In English."""

    def __str__(self) -> str:
        return "\n".join(filter(None, self))


class ProblemError(SetupError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))
        self.problem = problem


def problem_from(error: SetupError) -> Problem:
    if isinstance(error, ProblemError):
        return error.problem
    return Problem(str(error)) if isinstance(error, WordedError) else problem_in(str(error), error.about)


def problem_in(message: str, culprit: Culprit | None, otherwise: str | None = None) -> Problem:
    """`otherwise` leads where no culprit is known."""
    detail = without_terminal(message)[:_MOST_DETAIL]
    if culprit in _LEADS:
        return Problem(gettext(_LEADS[culprit]), detail)
    if otherwise is None and (flag := _FLAG.search(message.partition("\n")[0])) and _as_field(flag) in detail:
        return Problem(gettext("This cannot be done as chosen. Change %(field)s.", field=_as_field(flag)), detail)
    if otherwise is None and page_language() == "en":
        return Problem(detail)
    return Problem(otherwise or gettext("That did not work."), detail)


def wrong_values(errors: Sequence[Mapping[str, Any]]) -> Problem:
    """From pydantic's account of a request."""
    return Problem("\n".join(dict.fromkeys(map(_wrong_value, errors))))


def field(name: str) -> str:
    return f"“{name}”"


def without_terminal(message: str) -> str:
    """A line's first clause is its cause, and stays. A flag in it becomes a field."""
    kept = []
    for number, line in enumerate(message.strip().removeprefix("--lamb-resume: ").splitlines()):
        first, *rest = _CLAUSE.split(line)
        clauses = [] if number and _COMMAND.search(first) else [first]
        clauses += [clause for clause in rest if not (_FLAG.search(clause) or _COMMAND.search(clause))]
        kept.append(_FLAG.sub(_as_field, " ".join(clauses)).rstrip(";"))
    return "\n".join(filter(None, kept))


def _as_field(flag: re.Match[str]) -> str:
    return field(flag[1].replace("-", "_"))


def _wrong_value(error: Mapping[str, Any]) -> str:
    names = [name for name in error["loc"][1:] if isinstance(name, str)]
    if not names:
        return gettext("The request could not be read.")
    limit = next((decimal(value) for value in error.get("ctx", {}).values() if isinstance(value, int | float)), "")
    message = _WRONG_VALUES.get(error["type"], for_translation("%(field)s cannot take this value."))
    return gettext(message, field=field(names[-1][:60]), limit=limit)
