"""How far a metric agrees with labels. The positive class is the label `true`: a high score, be that good or bad."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.figures import Interval

DISPUTED = "disputed"
"""The label of an answer on which people differ."""
REVIEWED_CASE = "reviewed_case"
"""The metadata key for the id that a case had before its answers needed an id each."""
RANDOM_SAMPLE = "random_sample_of"
"""The metadata key for the measures for which an answer was drawn at random."""


class Estimate(Model):
    value: float
    interval: Interval | None = None


class Confusion(Model):
    true_positives: int
    false_negatives: int
    false_positives: int
    true_negatives: int


class People(Model):
    """How far those who labelled the same answers agree with each other."""

    answers: int
    agreement: Estimate
    """The share of pairs of people who gave the same label."""
    alpha: Estimate | None = None
    """Krippendorff's."""


class BestThreshold(Model):
    value: float
    balanced_accuracy: float
    """On cases that the threshold was not fitted to."""
    folds: int


class Agreement(Model):
    """One metric over some labelled results. A figure is None where these labels cannot give it."""

    labels: int
    cases: int
    """Repeats, turns and translations count once."""
    confusion: Confusion | None = None
    rarer_cases: int = 0
    """The cases behind the smaller row of the confusion matrix."""
    accuracy: Estimate | None = None
    balanced_accuracy: Estimate | None = None
    precision: Estimate | None = None
    recall: Estimate | None = None
    f1: Estimate | None = None
    kappa: Estimate | None = None
    spearman: Estimate | None = None
    people: People | None = None
    best_threshold: BestThreshold | None = None


class MetricAgreement(Agreement):
    threshold: float | None = None
    """The one that gave the verdicts."""
    by_language: dict[str, Agreement] = Field(default_factory=dict)
    random_sample: Agreement | None = None
    """Of reviewed answers, those that were drawn at random and not for being hard."""
    left_out: dict[str, int] = Field(default_factory=dict)
    """Labelled results that enter no figure, by cause."""


class Calibration(MetricAgreement):
    """What `lamb-eval calibrate` found for one metric. It holds for this scorer and this version alone."""

    format: Literal["lamb-eval-calibration/1"] = "lamb-eval-calibration/1"
    metric: str
    version: str
    judge: str
    fingerprint: str
    """Of all that the record is bound to."""
    run_id: str
    created_at: datetime
    datasets: dict[str, str]
    """The hash of each file's labelled cases."""
