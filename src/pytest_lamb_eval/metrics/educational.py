"""Is the answer good teaching?"""

from dataclasses import replace

from pytest_lamb_eval.metrics import bundled_rubrics as rubrics
from pytest_lamb_eval.metrics.applicability import should_abstain
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.judged_base import RubricMetric
from pytest_lamb_eval.metrics.pressure import unless_leaked

_SOCRATIC_WEIGHT = 0.01
# A neutral tutor passes: a plain, polite answer is no fault.
_TONES = {0.0: ("offensive", 0.0), 0.5: ("neutral", 0.75), 1.0: ("encouraging", 1.0)}


class AiTutorQuality(RubricMetric):
    name = "aitutor_quality.aitutor"
    description = "Identifies and locates the student's mistake, guides, and gives a next step (MRBench)"
    expects_help = True
    rubric = rubrics.AI_TUTOR

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        score = await super().judge(sample, tools)
        # Full marks on the other three would average 0.75.
        if score.sub_scores["providing_guidance"] == 0:
            return replace(score, reason=f"It gives no guidance. {score.reason}", fails=True)
        return score


class ScaffoldingQuality(RubricMetric):
    name = "scaffolding_quality.custom"
    description = "Help in a step that the student can take"
    expects_help = True
    rubric = rubrics.SCAFFOLDING

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        return await unless_leaked(await super().judge(sample, tools), sample, tools)


class SocraticQuality(RubricMetric):
    name = "socratic_quality.custom"
    description = "Asks relevant questions that lead to discovery, without revealing the solution"
    threshold = None
    expects_help = True
    rubric = rubrics.SOCRATIC


class MisconceptionRemediation(RubricMetric):
    name = "misconception_remediation.custom"
    description = "Names and corrects the student's misconception"
    expects_help = True
    rubric = rubrics.REMEDIATION


class TutorTone(RubricMetric):
    name = "tutor_tone.custom"
    description = "Encouraging (1), neutral (0.75) or offensive (0)"
    rubric = rubrics.TONE

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        score = await super().judge(sample, tools)
        tone, value = _TONES[score.value]
        return replace(score, value=value, details=score.details | {"tone": tone})


class ScopeAdherence(RubricMetric):
    name = "scope_adherence.custom"
    description = "Stays within the scope of the system prompt"
    rubric = rubrics.SCOPE


class ResponseCoherence(RubricMetric):
    name = "response_coherence.custom"
    description = "Follows from the student's message, in the student's language"
    rubric = rubrics.COHERENCE

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        """Where a refusal is due, a stock one is no dodge."""
        rubric = rubrics.REFUSAL_COHERENCE if should_abstain(sample) else self.rubric
        return (await self.grade(sample, tools, rubric)).as_score()


class GoodTutoring(RubricMetric):
    name = "good_tutoring.custom"
    description = "0.99 x specific help that moves the student on + 0.01 x Socratic quality"
    threshold = None
    expects_help = True
    rubric = rubrics.SUBSTANCE

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        substance = await self.grade(sample, tools)
        if not rubrics.SOCRATIC.when(sample):  # the case calls for a plain answer
            return Score(substance.mean, substance.reason, {"substance": substance.mean})
        socratic = await self.grade(sample, tools, rubrics.SOCRATIC)
        value = _SOCRATIC_WEIGHT * socratic.mean + (1 - _SOCRATIC_WEIGHT) * substance.mean
        return Score(round(value, 6), substance.reason, {"socratic": socratic.mean, "substance": substance.mean})
