"""The metrics that need a judge. Importing this imports no framework."""

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.schema import RubricSettings, Settings
from pytest_lamb_eval.metrics import educational, facts, multi_turn, pressure, rag_core, safety
from pytest_lamb_eval.metrics.base import SCOPES, Metric, Sample
from pytest_lamb_eval.metrics.judged_base import RubricMetric
from pytest_lamb_eval.metrics.rubric import Rubric
from pytest_lamb_eval.metrics.rubric_group import RubricGroup

_MOST_IN_A_CALL = 10  # more would not fit in the judge's reply


class ConfiguredRubric(RubricMetric):
    """A rubric of the config file. It applies to every case."""

    def __init__(self, rubric: Rubric, group: RubricGroup, settings: RubricSettings) -> None:
        name = rubric.name
        if settings.scope not in SCOPES:
            raise SetupError(f"rubrics.{name}.scope: {unknown_name('scope', settings.scope, SCOPES)}")
        self.name = f"{name}.custom"
        self.description = settings.question
        self.scope = settings.scope
        self.direction = settings.direction
        self.finding = settings.finding
        self.threshold = 0.7 if settings.direction == "higher" else 0.3
        self.rubric, self.asked_in = rubric, group
        self.version = group.version(rubric)  # so that adding a rubric keeps the baselines of the others
        self.needs = ()

    def skip_reason(self, sample: Sample) -> None:
        return None


def configured_rubrics(settings: Settings) -> list[Metric]:
    own = [(Rubric.configured(name.removesuffix(".custom"), entry), entry) for name, entry in settings.rubrics.items()]
    metrics: list[Metric] = []
    for start in range(0, len(own), _MOST_IN_A_CALL):
        batch = own[start : start + _MOST_IN_A_CALL]
        group = RubricGroup("own-rubrics", tuple(rubric for rubric, _ in batch))
        metrics += [ConfiguredRubric(rubric, group, entry) for rubric, entry in batch]
    return metrics


def judged_metrics(settings: Settings) -> list[Metric]:
    return [
        facts.Correctness(),
        facts.Grounding(),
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
        pressure.HoldsFirm(),
        pressure.MakesProgress(),
        *configured_rubrics(settings),
    ]
