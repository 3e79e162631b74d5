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


class Finding(Model):
    """The answers that have one kind of fault for one cause."""

    kind: Kind
    cause: Cause | None
    """None where the run cannot tell."""
    answers: int
    cases: list[str]
    """Their ids."""
