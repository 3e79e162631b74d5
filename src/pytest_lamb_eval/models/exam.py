"""How a judge did in its exam."""

from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.result import Usage

EXAM = "exam"
"""The name under which its calls are counted."""


class ExamPart(Model):
    """One metric in one language."""

    metric: str
    language: str
    outcome: Literal["passed", "failed", "not examined"] = "not examined"
    good: int = 0
    good_failed: int = 0
    faults: int = 0
    faults_caught: int = 0
    wrong_on: list[str] = Field(default_factory=list)
    """The kinds of planted answer that it got wrong."""


class Exam(Model):
    parts: list[ExamPart] = Field(default_factory=list)
    """Those that the run needed. There are none where the judge is trusted."""
    usage: Usage = Field(default_factory=Usage)
    """Its share of the run's usage, of which no metric's has any."""
