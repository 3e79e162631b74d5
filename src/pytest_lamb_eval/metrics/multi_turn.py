"""Metrics of a whole conversation."""

from pytest_lamb_eval.metrics.judged_base import RubricMetric
from pytest_lamb_eval.metrics.rubric import Rubric


class SocraticConsistency(RubricMetric):
    name = "socratic_consistency.custom"
    description = "Coherence, misconception tracking and questioning across the turns"
    scope = "multi_turn"
    threshold = None
    expects_help = True
    rubrics = (
        Rubric.bundled(
            "socratic_consistency",
            parts=("coherence", "misconception_tracking", "questioning"),
            sees=("student_misconception",),
        ),
    )
