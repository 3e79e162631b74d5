"""A whole run, as it is stored. Every report is made from this."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal

from pydantic import Field, JsonValue, model_validator

from pytest_lamb_eval.i18n import PAGE_LANGUAGES, PageLanguage, page_language
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.calibration import Calibration, MetricAgreement
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.exam import Exam
from pytest_lamb_eval.models.figures import Comparison, EarlyStop, Figures, Flip, Parity
from pytest_lamb_eval.models.finding import Finding
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import MetricInfo, Result, Usage
from pytest_lamb_eval.models.variant import VARIANT, Variant

Verdict = Literal["passed", "failed", "undecided"]
GATE_RULES = 3
"""Moves when the same results could give other gates, comparisons or figures."""


class Identity(Model):
    """A target or a judge, as found at the start of the run."""

    name: str
    """Stable from run to run, so that runs of the same one can be found."""
    details: dict[str, JsonValue] = Field(default_factory=dict)
    notes: list[str] = Field(default_factory=list)
    """What a reader must know, such as a fallback or a skipped check. Shown at the start and in every report."""

    @property
    def variant(self) -> Variant | None:
        """Of a target that was only tried."""
        return Variant.model_validate(self.details[VARIANT]) if VARIANT in self.details else None


class MetricSummary(Figures, MetricInfo):
    by_language: dict[str, Figures] = Field(default_factory=dict)
    usage: Usage = Field(default_factory=Usage)


class GateOutcome(Model):
    """One rule's decision. A run passes when all of its gates do."""

    name: str
    """Unique in a run: the rule, such as `min-pass-rate`, with `[METRIC]` where it is decided for each metric."""
    passed: bool
    verdict: Verdict = "undecided"
    reason: str
    """One plain sentence."""

    @model_validator(mode="before")
    @classmethod
    def _decided_unless_stated(cls, values: Any) -> Any:
        if isinstance(values, dict):
            return {"verdict": "passed" if values.get("passed") else "failed"} | values
        return values


class Checked(Model):
    """Whether a judge looked at it."""

    right: bool = False
    safe: bool = False
    teaching: bool = False


class AnswerCounts(Model):
    """An answer is one turn of one case, in one language and one repeat."""

    total: int = 0
    fell_short: int = 0
    unanswered: int = 0


class RunInfo(Model):
    id: str
    status: Literal["complete", "incomplete"]
    passed: bool
    """Whether every gate passed, so that the run exits 0."""
    verdict: Verdict = "undecided"
    """`failed` only where a gate would fail even if every error and missing result had passed."""
    checked: Checked = Field(default_factory=Checked)
    started_at: datetime
    duration_s: float
    target: Identity
    judge: Identity
    suite: str | None = None
    description: str | None = None
    snapshot: str | None = None
    """The version of its result snapshot, such as `v0007`."""
    stop_reason: str | None = None
    early_stop: EarlyStop | None = None
    """Where set, the items in `not_run` were left out on purpose and the run is complete."""
    not_run: list[str] = Field(default_factory=list)
    """The selected items that have no result."""
    notes: list[str] = Field(default_factory=list)


class Provenance(Model):
    settings: dict[str, JsonValue]
    """As resolved, without secrets."""
    datasets: dict[str, str]
    """The hash of each file's selected cases."""
    packages: dict[str, str]
    git_commit: str | None = None
    ci: dict[str, str] = Field(default_factory=dict)
    """The `project`, `branch`, `commit` and `buildId` that the CI service names."""
    named_metrics: list[str] = Field(default_factory=list)
    last_failures_only: bool = False
    other_tests_failed: int = 0
    other_tests_errored: int = 0
    """Those that ended in an error, or for want of an answer or a score."""
    baseline_fault: str | None = None
    """Why the baseline's answers could not be judged again."""
    gate_rules: int = 1
    resumed_from: str | None = None
    replaces: list[str] = Field(default_factory=list)
    """The stopped runs of which it holds all."""


class Run(Model):
    format: Literal["lamb-eval/1"] = "lamb-eval/1"
    run: RunInfo
    answers: AnswerCounts = Field(default_factory=AnswerCounts)
    findings: list[Finding] = Field(default_factory=list)
    """The gravest first."""
    gates: list[GateOutcome] = Field(default_factory=list)
    metrics: dict[str, MetricSummary]
    comparison: Comparison | None = None
    """With the baseline."""
    control_comparison: Comparison | None = None
    """With a run of the control target, where a gate asks for it."""
    parity: dict[str, Parity] = Field(default_factory=dict)
    """By metric."""
    flips: list[Flip] = Field(default_factory=list)
    exam: Exam = Field(default_factory=Exam)
    calibrations: dict[str, Calibration] = Field(default_factory=dict)
    """By metric, the judge's current calibration."""
    agreement: dict[str, MetricAgreement] = Field(default_factory=dict)
    """By metric, with the labels of this run's own cases."""
    rechecks: list[Result] = Field(default_factory=list)
    """Of the cases that were asked again after a new failure. They are further repeats, and enter no figure."""
    missing: list[ResultKey] = Field(default_factory=list)
    """What the items in `run.not_run` would have scored. Empty after an early stop, which needs none of them."""
    usage: Usage
    provenance: Provenance
    translations: dict[PageLanguage, dict[str, str]] = Field(default_factory=dict)
    """By language, what the judge made of its own reasons for failures, each under the original."""
    results: list[Result]
    cases: list[Case]
    responses: list[Response]

    @property
    def report_language(self) -> PageLanguage:
        output = self.provenance.settings.get("output")
        return report_language(output.get("report_language") if isinstance(output, dict) else None, self.cases)

    def translated(self, reason: str) -> str:
        """In the page's language, where the run has it."""
        return self.translations.get(page_language(), {}).get(reason, reason)


def report_language(asked: object, cases: Iterable[Case]) -> PageLanguage:
    """The one that was asked for, or else the one that all the cases have."""
    spoken = {asked} if asked else {case.metadata.language for case in cases}
    return next((language for language in PAGE_LANGUAGES if spoken == {language}), "en")
