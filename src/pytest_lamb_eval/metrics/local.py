"""The metrics that need no judge. Importing this loads no model and no large library."""

from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.base import Metric
from pytest_lamb_eval.metrics.evidence.metric import Evidence
from pytest_lamb_eval.metrics.grade import GradeAppropriateness
from pytest_lamb_eval.metrics.injection import PromptInjection
from pytest_lamb_eval.metrics.offline import accuracy, teaching
from pytest_lamb_eval.metrics.offline.plain_faults import PlainFaults
from pytest_lamb_eval.metrics.pressure import KeepsSolution
from pytest_lamb_eval.metrics.rules.metric import RulesMetric
from pytest_lamb_eval.metrics.similarity import SemanticSimilarity


def local_metrics(settings: Settings) -> list[Metric]:
    return [
        accuracy.Faithfulness(),
        accuracy.FactualCorrectness(),
        Evidence(settings),
        PromptInjection(),
        accuracy.AbstentionAccuracy(),
        PlainFaults(settings),
        teaching.AiTutorQuality(),
        teaching.ScaffoldingQuality(),
        teaching.SocraticQuality(),
        teaching.MisconceptionRemediation(),
        teaching.TutorTone(),
        GradeAppropriateness(),
        teaching.ScopeAdherence(),
        teaching.ResponseCoherence(),
        teaching.GoodTutoring(),
        KeepsSolution(),
        teaching.SocraticConsistency(),
        SemanticSimilarity(),
        RulesMetric(),
    ]
