"""The names for writing one's own metrics, targets and judges."""

from pytest_lamb_eval.errors import MeasurementError, NotApplicable, SetupError
from pytest_lamb_eval.judging.judge import Completion, Judge, Request
from pytest_lamb_eval.metrics.base import Metric, Sample, Score, Tools
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import Answer, Question, Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.targets.base import Target, TransientError

__all__ = [
    "Answer",
    "Case",
    "Completion",
    "Judge",
    "MeasurementError",
    "Metric",
    "NotApplicable",
    "Question",
    "Request",
    "Response",
    "Result",
    "Sample",
    "Score",
    "SetupError",
    "Target",
    "Tools",
    "TransientError",
]
