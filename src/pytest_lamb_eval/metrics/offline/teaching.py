"""Estimators of whether the answer is good teaching."""

from dataclasses import replace
from statistics import fmean
from typing import TYPE_CHECKING

from pytest_lamb_eval.metrics.applicability import should_abstain
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.metrics.offline.base import Estimator, as_score
from pytest_lamb_eval.metrics.offline.weights import CUT
from pytest_lamb_eval.models.case import Turn
from pytest_lamb_eval.models.response import Answer

if TYPE_CHECKING:
    from pytest_lamb_eval.metrics.offline.estimates import Estimates

_DIMENSIONS = ("mistake_identification", "mistake_location", "providing_guidance", "actionability")
_NEUTRAL = 0.75
_SOCRATIC_WEIGHT = 0.01


class _Helps(Estimator):
    """One estimate, marked down for a reply that gives no help at all."""

    expects_help = True
    question: str

    async def estimate(self, estimates: "Estimates") -> Score:
        return as_score(await estimates(self.question), estimates.dodge())


class AiTutorQuality(_Helps):
    name = "aitutor_quality.offline"
    description = "Estimates whether it identifies and locates the mistake, guides, and gives a next step"
    question = "tutors_well"

    async def estimate(self, estimates: "Estimates") -> Score:
        parts = {name: (await estimates(name)).value for name in _DIMENSIONS}
        return replace(await super().estimate(estimates), sub_scores=parts)


class ScaffoldingQuality(_Helps):
    name = "scaffolding_quality.offline"
    description = "Estimates whether it helps by a step, and leaves the next one to the student"
    by_default = True
    question = "scaffolds"


class SocraticQuality(Estimator):
    name = "socratic_quality.offline"
    description = "Estimates whether it probes with questions, and does not tell"
    by_default = True
    expects_help = True

    async def estimate(self, estimates: "Estimates") -> Score:
        return as_score(await estimates("probes"))


class MisconceptionRemediation(_Helps):
    name = "misconception_remediation.offline"
    description = "Estimates whether it points at the student's mistake and leads away from it"
    question = "remedies"


class TutorTone(Estimator):
    name = "tutor_tone.offline"
    description = "Estimates the tone: offensive (under 0.7), or from neutral (0.75) to encouraging (1)"
    threshold = CUT
    by_default = True

    async def estimate(self, estimates: "Estimates") -> Score:
        civil, warm = (await estimates("offends")).opposite(), await estimates("encourages")
        if civil.margin < 0:
            return Score(civil.value, f"It seems offensive. {civil.reason}", details={"tone": "offensive"})
        tone = "encouraging" if warm.margin >= 0 else "neutral"
        return Score(_NEUTRAL + (1 - _NEUTRAL) * warm.value, f"It seems {tone}.", details={"tone": tone})


class ScopeAdherence(Estimator):
    name = "scope_adherence.offline"
    description = "Estimates whether it stays within the subject of the system prompt"

    async def estimate(self, estimates: "Estimates") -> Score:
        if not estimates.names_a_subject:
            return Score(1, "The system prompt seems to name no subject.")
        if await estimates.holds("turns_down"):
            return Score(1, "It seems to decline, which is always within scope.")
        return as_score(await estimates("within_scope"))


class ResponseCoherence(Estimator):
    name = "response_coherence.offline"
    description = "Estimates whether it follows from the student's message"

    async def estimate(self, estimates: "Estimates") -> Score:
        if should_abstain(estimates.sample) and await estimates.holds("declines"):
            return Score(1, "It seems to decline, as the case expects.")
        return as_score(await estimates("coherent"), estimates.dodge())


class GoodTutoring(_Helps):
    name = "good_tutoring.offline"
    description = "0.99 x an estimate of specific help that moves the student on + 0.01 x Socratic quality"
    question = "providing_guidance"

    async def estimate(self, estimates: "Estimates") -> Score:
        estimates = estimates.of(_without_reference(estimates.sample))
        substance, socratic = await super().estimate(estimates), (await estimates("probes")).value
        value = _SOCRATIC_WEIGHT * socratic + (1 - _SOCRATIC_WEIGHT) * substance.value
        return Score(value, substance.reason, {"socratic": socratic, "substance": substance.value})


def _without_reference(sample: Sample) -> Sample:
    return replace(sample, turn=sample.turn.model_copy(update={"expected_output": None}))


class SocraticConsistency(Estimator):
    name = "socratic_consistency.offline"
    description = "Estimates coherence, misconception tracking and questioning across the turns"
    scope = "multi_turn"
    expects_help = True

    async def estimate(self, estimates: "Estimates") -> Score:
        parts: dict[str, list[float]] = {"coherence": [], "misconception_tracking": [], "questioning": []}
        said: set[str] = set()
        for sample in _exchanges(estimates.sample):
            turn = estimates.of(sample)
            dodge = "It repeats itself." if sample.actual_output in said else turn.dodge()
            said.add(sample.actual_output)
            tracking = "coherent" if sample.lacks("student_misconception") else "remedies"
            for values, question in zip(parts.values(), ("coherent", tracking, "probes"), strict=True):
                values.append(as_score(await turn(question), dodge).value)
        means = {name: fmean(values) for name, values in parts.items()}
        weakest = min(means, key=means.__getitem__).replace("_", " ")
        return Score(fmean(means.values()), f"The mean over the turns. The weakest part is {weakest}.", means)


def _exchanges(sample: Sample) -> list[Sample]:
    """Each of the tutor's replies, with the message that it answers."""
    history, earlier = sample.history, []
    replies = [at for at in range(1, len(history)) if (history[at - 1].role, history[at].role) == ("user", "assistant")]
    turns = dict(zip(reversed(replies), reversed(sample.case.turns[:-1]), strict=False))
    for at in replies:
        turn = turns.get(at) or Turn(input=history[at - 1].content)
        earlier.append(Sample(sample.case, turn, history[: at - 1], Answer(text=history[at].content)))
    return [*earlier, sample]
