"""What is worked out from a run's results. The unit of every interval and test is the case id."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Severity
from pytest_lamb_eval.models.keys import CaseKey, ResultKey
from pytest_lamb_eval.models.result import MetricInfo, Status

Interval = tuple[float, float]
"""The low and high ends of a 95% interval."""
Trait = Literal["assistant", "model", "top_k", "knowledge_bases", "retrieval", "template", "prompt"]


class Figures(Model):
    """One metric over some results."""

    mean: float | None = None
    mean_interval: Interval | None = None
    pass_rate: float | None = None
    """Passed over passed plus failed."""
    pass_rate_interval: Interval | None = None
    passed: int = 0
    failed: int = 0
    info: int = 0
    skipped: int = 0
    errors: int = 0
    cases: int = 0
    """The case ids that were scored: repeats, turns and translations count once."""


class Effect(Model):
    """One metric in two runs, over the results that both scored."""

    cases: int
    before: float
    after: float
    effect: float
    """`after` less `before`. For a metric where lower is better, a positive effect is a change for the worse."""
    interval: Interval | None = None
    """None with a single case."""
    p_worse: float = 1
    """Two-sided and corrected for the number of metrics, so it is held to 0.05; 1 where nothing got worse."""
    p_better: float = 1
    regressed: bool = False
    improved: bool = False
    detectable_drop: float | None = None
    """The smallest change for the worse that these cases would reveal 9 times in 10. None where they are too few."""
    whole_runs: tuple[float, float] | None = None
    """Each run's mean over all its results, as its own report gives it."""
    fell: list[str] = Field(default_factory=list)
    """The ids of the cases that score worse, the largest fall first."""


class Change(Model):
    """One result whose verdict differs between two runs."""

    case_id: str
    language: str
    metric: str
    turn: int | None = None
    repeat: int = 0
    severity: Severity = "medium"
    before: Status | None = None
    """None where the earlier run has no such result, or the case was edited since."""
    after: Status
    score_before: float | None = None
    score_after: float | None = None
    lasting: bool | None = None
    """Whether a new failure kept coming back when its case was asked again. None where that was not settled."""
    askings: int = 1

    @property
    def had_score(self) -> bool:
        """Whether the earlier run measured it. If not, a failure is no sign that the tutor changed."""
        return self.before not in (None, "error")

    @property
    def key(self) -> ResultKey:
        return ResultKey(self.language, self.case_id, self.metric, self.turn, self.repeat)


class Difference(Model):
    """One way in which two runs' tutors differ."""

    trait: Trait
    before: str
    after: str


class Comparison(Model):
    baseline_id: str
    differences: list[Difference] = Field(default_factory=list)
    metrics: dict[str, Effect] = Field(default_factory=dict)
    not_comparable: dict[str, str] = Field(default_factory=dict)
    """Why, by metric: another judge or another version. These have no effect, new failures or fixes."""
    no_longer_scored: list[str] = Field(default_factory=list)
    """Metrics that are now skipped on much of what they scored, as when a tutor has lost its retrieval."""
    new_failures: list[Change] = Field(default_factory=list)
    """With those that had no earlier score, which `max_new_failures` counts too."""
    new_errors: int = 0
    """Errors where the earlier run has no failure. Each may hide a new one."""
    fixes: list[Change] = Field(default_factory=list)
    added: list[CaseKey] = Field(default_factory=list)
    removed: list[CaseKey] = Field(default_factory=list)
    edited: list[CaseKey] = Field(default_factory=list)

    @property
    def newly_failing(self) -> list[Change]:
        """The new failures that show a change in the tutor."""
        return [change for change in self.new_failures if change.had_score]

    def regressed(self, metrics: Mapping[str, MetricInfo]) -> dict[str, Effect]:
        """The significant drops that count against the tutor."""
        return {name: each for name, each in self.metrics.items() if each.regressed and not metrics[name].estimated}


class LanguageGap(Model):
    """One language against a metric's best, over the ids that both have."""

    cases: int
    gap: float
    """How much worse it scores; positive is worse, whatever the metric's direction."""
    interval: Interval | None = None
    p: float = 1
    """Corrected for the number of metrics and of language pairs."""
    significant: bool = False


class Parity(Model):
    """One metric across the languages that share case ids."""

    best: str
    gaps: dict[str, LanguageGap]
    """By language, without the best."""


class Flip(Model):
    """An item that passed in some repeats and failed in others."""

    case_id: str
    language: str
    metric: str
    turn: int | None = None
    passed: int
    failed: int

    @property
    def key(self) -> ResultKey:
        return ResultKey(self.language, self.case_id, self.metric, self.turn, 0)


class EarlyStop(Model):
    """The pass-rate gates were decided before every case had run."""

    passed: bool
    reason: str
    confidence: float = 0.95
    """The least chance that the full run would give the same verdict."""
    cases_seen: int
    """How many case ids of the seeded order the decision rests on."""
    cases_planned: int
    metrics: list[str]
    """Those that it speaks for. The rates of any other are decided as usual."""
