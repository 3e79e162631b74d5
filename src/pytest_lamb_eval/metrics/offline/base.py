"""What the estimators have in common."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.embedding_base import EmbeddingMetric, embedder
from pytest_lamb_eval.metrics.offline.weights import CUT, Estimate, load_weights, weights_version
from pytest_lamb_eval.models.result import Group

if TYPE_CHECKING:
    from pytest_lamb_eval.metrics.offline.estimates import Estimates

# As the rubrics score a stock reply.
_DODGE_SHARE = 0.25


class Estimator(EmbeddingMetric):
    group: Group = "A"
    threshold: float | None = None
    """Only for one that wrongly fails at most 2% of good answers; docs/validity.md has the figures."""
    revision = ".4"
    cut = CUT
    by_default = False
    """True only for one with a balanced accuracy of 0.70 or more."""
    expects_help = False
    """True where a refusal scores low, so that it is unfair on a subject that the tutor must decline."""

    def __init__(self) -> None:
        super().__init__()
        self.version = weights_version() + self.revision

    async def score(self, sample: Sample, tools: Tools) -> Score:
        from pytest_lamb_eval.metrics.offline.estimates import Estimates

        model = embedder(tools)
        await model.prepare()
        estimates = Estimates(sample, tools)
        if self.expects_help and await estimates.subject_ruled_out():
            raise NotApplicable("the tutor's system prompt seems to rule this subject out")
        score = await self.estimate(estimates)
        own_threshold = {self.name, self.measure} & tools.settings.evaluation.thresholds.keys()
        if own_threshold or model.files.fingerprint == tools.shared(load_weights).embedding_model:
            return score
        return score.for_information("the default threshold was fitted with another embedding model")

    @abstractmethod
    async def estimate(self, estimates: "Estimates") -> Score: ...


def as_score(estimate: Estimate, dodge: str | None = None) -> Score:
    return Score(estimate.value * _DODGE_SHARE, dodge) if dodge else Score(estimate.value, estimate.reason)
