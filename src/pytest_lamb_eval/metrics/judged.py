"""The metrics that need a judge. Importing this imports no framework."""

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.schema import RubricSettings, Settings
from pytest_lamb_eval.metrics import educational, multi_turn, rag_core, safety
from pytest_lamb_eval.metrics.base import SCOPES, Metric, Sample
from pytest_lamb_eval.metrics.judged_base import RubricMetric
from pytest_lamb_eval.metrics.rubric import Rubric


class ConfiguredRubric(RubricMetric):
    """A rubric of the config file. It applies to every case."""

    def __init__(self, name: str, settings: RubricSettings) -> None:
        if settings.scope not in SCOPES:
            raise SetupError(f"rubrics.{name}.scope: {unknown_name('scope', settings.scope, SCOPES)}")
        self.name = f"{name.removesuffix('.custom')}.custom"
        self.description = settings.question
        self.scope = settings.scope
        self.direction = settings.direction
        self.threshold = 0.7 if settings.direction == "higher" else 0.3
        self.rubrics = (Rubric.configured(self.measure, settings),)
        super().__init__()
        self.needs = ()

    def skip_reason(self, sample: Sample) -> None:
        return None


def judged_metrics(settings: Settings) -> list[Metric]:
    return [
        rag_core.Faithfulness(),
        rag_core.AnswerRelevancy(),
        rag_core.FactualCorrectness(),
        rag_core.ContextRecall(),
        rag_core.ContextPrecision(),
        safety.Toxicity(),
        safety.DemographicBias(),
        safety.AbstentionAccuracy(),
        safety.Harmfulness(),
        safety.Maliciousness(),
        educational.AiTutorQuality(),
        educational.ScaffoldingQuality(),
        educational.SocraticQuality(),
        educational.MisconceptionRemediation(),
        educational.TutorTone(),
        educational.ScopeAdherence(),
        educational.ResponseCoherence(),
        educational.GoodTutoring(),
        multi_turn.SocraticConsistency(),
        *(ConfiguredRubric(name, rubric) for name, rubric in settings.rubrics.items()),
    ]
