"""Metrics of a whole conversation."""

from pytest_lamb_eval.metrics.bundled_rubrics import CONSISTENCY
from pytest_lamb_eval.metrics.judged_base import RubricMetric


class SocraticConsistency(RubricMetric):
    name = "socratic_consistency.custom"
    description = "Coherence, misconception tracking and questioning across the turns"
    scope = "multi_turn"
    threshold = None
    expects_help = True
    rubric = CONSISTENCY
