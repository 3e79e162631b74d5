"""An answer that waits for people's judgement, and what they decided."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Message
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Direction, Status

State = Literal["PENDING", "REVIEWED", "DISAGREEMENT", "ADJUDICATED"]
Verdict = Literal["pass", "fail"]
Reason = Literal["weak_evidence", "near_threshold", "repeats_disagree", "critical_failure", "target_failed", "random"]

TARGET_FAILURE = "target_failure"
"""Stands for the measure where there is no answer to measure."""


class Subject(Model):
    """A case with the answers that it got, up to the one under review."""

    case: Case
    """Its turns hold the answers as `actual_output`, and no labels."""
    responses: list[Response]


class Item(Model):
    """One measure of one subject. Every implementation of the measure, with any judge, shares it."""

    id: str
    subject_id: str
    case_id: str
    language: str
    turn: int | None = None
    """None for a single question, and for a measure of the whole conversation."""
    measure: str
    description: str = ""
    direction: Direction = "higher"


class Finding(Model):
    """What one run made of an item, and why that queued it."""

    run_id: str
    metric: str
    repeat: int = 0
    judge: str | None = None
    status: Status
    score: float | None = None
    threshold: float | None = None
    explanation: str = ""
    reasons: list[Reason] = Field(default_factory=list)


class Decision(Model):
    reviewer: str
    label: Verdict
    note: str = ""
    adjudication: bool = False
    at: datetime


class Outcome(Model):
    """All that could sway a reviewer."""

    label: Verdict | None
    """None while people disagree."""
    decisions: list[Decision]
    findings: list[Finding]


class Entry(Item):
    """An item as one person may see it."""

    state: State
    outcome: Outcome | None = None
    """None until that person's own decision is in."""

    @property
    def is_waiting(self) -> bool:
        return self.outcome is None and self.state != "ADJUDICATED"


class Sheet(Entry):
    """An entry with all that is needed to decide it."""

    history: list[Message]
    question: str
    answer: str | None
    error: str | None = None
    """Why there is no answer."""
    context: list[str] | None = None
    expected_output: str | None = None
    system_prompt: str | None = None
    student_misconception: str | None = None
    target_grade_level: int | None = None


def settle(decisions: list[Decision]) -> tuple[State, Verdict | None]:
    """The state and the label that follow from an item's decisions, oldest first."""
    if rulings := [decision for decision in decisions if decision.adjudication]:
        return "ADJUDICATED", rulings[-1].label
    labels = {decision.label for decision in decisions}
    if len(labels) == 1:
        return "REVIEWED", labels.pop()
    return "DISAGREEMENT" if labels else "PENDING", None
