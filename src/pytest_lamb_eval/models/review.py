"""An answer that waits for people's judgement, and what they decided."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Message
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Direction, Status

State = Literal["PENDING", "REVIEWED", "DISAGREEMENT", "ADJUDICATED"]
Verdict = Literal["pass", "fail"]
Label = Literal["pass", "fail", "unsure"]
Reason = Literal["weak_evidence", "near_threshold", "repeats_disagree", "critical_failure", "target_failed", "random"]

TARGET_FAILURE = "target_failure"
"""Stands for the measure where there is no answer to measure."""


class Subject(Model):
    """A case with the answers that it got, up to the one under review."""

    case: Case
    """Its turns hold the answers as `actual_output`, and no labels."""
    responses: list[Response]


class Passage(Model):
    text: str
    source: str | None = None


class Choice(Model):
    """A reply to a question."""

    text: str
    passes: bool

    @property
    def label(self) -> Verdict:
        return "pass" if self.passes else "fail"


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
    levels: list[Choice] = Field(default_factory=list)
    """Of a rubric in the config file."""
    documents: list[Passage] = Field(default_factory=list)
    """What the answer was held to, for evidence."""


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
    translations: dict[str, str] = Field(default_factory=dict, exclude_if=lambda found: not found)
    """Of the explanation, by language."""
    reasons: list[Reason] = Field(default_factory=list)


class Decision(Model):
    reviewer: str
    label: Label
    note: str = ""
    adjudication: bool = False
    at: datetime


class Dispute(Model):
    """A label from someone who had read the verdict, so that it is never a blind one."""

    id: str
    run_id: str
    language: str
    case_id: str
    turn: int | None
    repeat: int
    metrics: list[str]
    """Those whose verdict is disputed. Empty for a fault that none of them looks for."""
    label: Verdict
    reviewer: str
    note: str = ""
    at: datetime
    withdrawn: bool = False

    @property
    def answer(self) -> ResponseKey:
        return ResponseKey(self.language, self.case_id, self.turn, self.repeat)


class Outcome(Model):
    """All that could sway a reviewer."""

    label: Verdict | None
    """None while people disagree."""
    decisions: list[Decision]
    """Corrected ones too, oldest first."""
    findings: list[Finding]


class Ask(Model):
    """What a reviewer is asked, in the page's language."""

    text: str
    detail: str = ""
    choices: list[Choice]


class Material(Model):
    """Something besides the conversation that a reviewer may read."""

    title: str
    passages: list[Passage]
    needed: bool
    """Whether the question turns on it."""
    is_prose: bool = True
    """False where each character counts, as in a rule, so that it must not be read as Markdown."""


class Entry(Item):
    """An item as one person may see it."""

    state: State
    ask: Ask
    own: Decision | None = None
    """That person's blind decision, as last corrected."""
    may_decide: bool = True
    """False where a decision of theirs would not be blind: they disputed this answer, or have read others' labels."""
    outcome: Outcome | None = None
    """None until that person has said pass or fail."""

    @property
    def is_waiting(self) -> bool:
        return self.may_decide and self.own is None and self.state != "ADJUDICATED"


class Sheet(Entry):
    """An entry with all that is needed to decide it."""

    history: list[Message]
    question: str
    answer: str | None
    error: str | None = None
    """Why there is no answer."""
    whole_conversation: bool = False
    """Whether the question is about every answer in it, and not only the last."""
    material: list[Material]
    context: list[str] | None = None
    expected_output: str | None = None
    system_prompt: str | None = None
    student_misconception: str | None = None
    target_grade_level: int | None = None


def blind_decisions(decisions: list[Decision]) -> dict[str, Decision]:
    """Each person's last, which corrects any earlier one."""
    return {decision.reviewer: decision for decision in decisions if not decision.adjudication}


def labellers(decisions: list[Decision]) -> set[str]:
    """Those who have said pass or fail, and so may read what the judge and the others said."""
    return {decision.reviewer for decision in decisions if decision.label != "unsure"}


def settle(decisions: list[Decision]) -> tuple[State, Verdict | None]:
    """The state and the label that follow from an item's decisions, oldest first."""
    rulings = [decision for decision in decisions if decision.adjudication]
    counted = rulings[-1:] or blind_decisions(decisions).values()
    labels = {decision.label for decision in counted if decision.label != "unsure"}
    if len(labels) == 1:
        return "ADJUDICATED" if rulings else "REVIEWED", labels.pop()
    return "DISAGREEMENT" if labels else "PENDING", None
