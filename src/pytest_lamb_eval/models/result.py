"""One metric's outcome on one answer, and what it cost."""

from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Severity
from pytest_lamb_eval.models.finding import Kind
from pytest_lamb_eval.models.keys import CaseKey, ResultKey

Status = Literal["passed", "failed", "info", "skipped", "error"]
Direction = Literal["higher", "lower"]
Group = Literal["L", "A", "B", "C"]


class MetricInfo(Model):
    """What a stored run must know of a metric."""

    scope: str
    group: Group
    direction: Direction
    threshold: float | None
    version: str
    description: str = ""
    estimated: bool = False
    """Its scores are a local model's guess, so only its passes and failures count against a tutor."""


class Result(Model):
    case_id: str
    language: str
    metric: str
    turn: int | None = None
    """From 1. None for a single question, and for a metric of the whole conversation."""
    repeat: int = 0
    status: Status
    score: float | None = None
    threshold: float | None = None
    reason: str = ""
    finding: Kind | None = None
    """On a failure, what kind of fault it is."""
    quote: str | None = None
    """On a failure, the tutor's words that show it, or else the start of the answer."""
    severity: Severity = "medium"
    item: str = ""
    """The pytest node id."""
    source: str | None = None
    """Where the answer came from."""
    judge: str | None = None
    """What scored it: a judge model, a local model, or None for plain code."""
    sub_scores: dict[str, float] = Field(default_factory=dict)
    details: dict[str, JsonValue] = Field(default_factory=dict)
    needs_review: bool = False
    decided_by: Literal["test", "xfail"] | None = None
    """Set where pytest's rule leaves it to a user's test that asked for it, or to the item's `xfail` marker."""

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        """Up to 0.2, `decided_by` stood among the details."""
        if self.details and self.details.pop("decided_by_test", None):
            self.decided_by = "xfail" if self.details.pop("marked_xfail", None) else "test"
        return self

    @property
    def key(self) -> ResultKey:
        return ResultKey(self.language, self.case_id, self.metric, self.turn, self.repeat)

    @property
    def case_key(self) -> CaseKey:
        return CaseKey(self.language, self.case_id)

    @property
    def named_turn(self) -> int | None:
        """The turn that it scores or, of a whole conversation, the one that it finds at fault."""
        at_fault = self.details.get("turn")
        return self.turn or (at_fault if isinstance(at_fault, int) else None)

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def not_checked(self) -> bool:
        """Skipped because the judge failed its exam, which says nothing of the tutor."""
        return self.status == "skipped" and self.details.get("exam") == "failed"


def keep_result(kept: dict[ResultKey, Result], result: Result) -> None:
    """The last result for a key counts. But a user's test that scores the same answer cannot overrule an item."""
    earlier = kept.get(result.key)
    if earlier is None or earlier.decided_by or not result.decided_by:
        kept[result.key] = result


class Usage(Model):
    judge_calls: int = 0
    cache_hits: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = None
    """None where a price is unknown."""
