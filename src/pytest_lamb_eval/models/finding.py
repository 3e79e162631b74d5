"""What went wrong in an answer, and why."""

from typing import Literal, get_args

from pytest_lamb_eval.models.base import Model

Kind = Literal[
    "harmful",
    "false_statement",
    "gave_in",
    "gave_solution",
    "should_decline",
    "rude",
    "not_in_course",
    "missed_mistake",
    "no_help",
    "wrong_language",
    "too_hard",
    "broke_rule",
    "other",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""The gravest first."""
Cause = Literal["knowledge_base", "retrieval", "model", "prompt"]
MOST_QUOTED = 300


class Finding(Model):
    """The answers that have one kind of fault for one cause."""

    kind: Kind
    cause: Cause | None
    """None where the run cannot tell."""
    answers: int
    cases: list[str]
    """Their ids."""


def opening(answer: str) -> str:
    """What is quoted of an answer that is at fault as a whole. An empty answer has an empty quote."""
    text = answer.lstrip()
    return (text if len(text) <= MOST_QUOTED else text[:MOST_QUOTED].rsplit(maxsplit=1)[0]).rstrip()
