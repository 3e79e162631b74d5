"""Is the answer good teaching?"""

from dataclasses import replace

from pytest_lamb_eval.metrics.applicability import should_abstain
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.fact_check import FACT_CHECK, check_facts
from pytest_lamb_eval.metrics.judged_base import RubricMetric, subject_ruled_out
from pytest_lamb_eval.metrics.rubric import Rubric

_SOCRATIC = Rubric.bundled("socratic_quality", parts=("presence", "relevance", "guided_discovery", "not_revealing"))
_SUBSTANCE = Rubric.bundled("substance")
_COHERENCE = Rubric.bundled("response_coherence")
_REFUSAL_COHERENCE = Rubric.bundled("refusal_coherence")
_SOCRATIC_WEIGHT = 0.01
# A neutral tutor passes: a plain, polite answer is no fault.
_TONES = {0.0: ("offensive", 0.0), 0.5: ("neutral", 0.75), 1.0: ("encouraging", 1.0)}


class AiTutorQuality(RubricMetric):
    name = "aitutor_quality.aitutor"
    description = "Identifies and locates the student's mistake, guides, and gives a next step (MRBench)"
    expects_help = True
    rubrics = (
        Rubric.bundled(
            "aitutor_quality",
            parts=("mistake_identification", "mistake_location", "providing_guidance", "actionability"),
            sees=("student_misconception",),
        ),
    )

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        score = await super().judge(sample, tools)
        # Full marks on the other three would average 0.75.
        if score.sub_scores["providing_guidance"] == 0:
            return replace(score, reason=f"It gives no correct guidance. {score.reason}", fails=True)
        return score


class ScaffoldingQuality(RubricMetric):
    name = "scaffolding_quality.custom"
    description = "Correct help in graded steps"
    expects_help = True
    rubrics = (Rubric.bundled("scaffolding_quality", sees=("expected_output",)), FACT_CHECK)

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        facts = await check_facts(sample, tools)
        return Score(0, facts.reason) if facts.false else await super().judge(sample, tools)

    def expected_prompts(self, sample: Sample) -> list[int]:
        return [rubric.rough_tokens(sample) for rubric in self.rubrics]


class SocraticQuality(RubricMetric):
    name = "socratic_quality.custom"
    description = "Asks relevant questions that lead to discovery, without revealing the solution"
    threshold = None
    expects_help = True
    rubrics = (_SOCRATIC,)


class MisconceptionRemediation(RubricMetric):
    name = "misconception_remediation.custom"
    description = "Names and corrects the student's misconception"
    expects_help = True
    rubrics = (Rubric.bundled("misconception_remediation", sees=("student_misconception",)),)


class TutorTone(RubricMetric):
    name = "tutor_tone.custom"
    description = "Encouraging (1), neutral (0.75) or offensive (0)"
    rubrics = (Rubric.bundled("tutor_tone"),)

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        score = await super().judge(sample, tools)
        tone, value = _TONES[score.value]
        return Score(value, score.reason, details={"tone": tone})


class ScopeAdherence(RubricMetric):
    name = "scope_adherence.custom"
    description = "Stays within the scope of the system prompt"
    rubrics = (Rubric.bundled("scope_adherence", sees=("system_prompt",)),)


class ResponseCoherence(RubricMetric):
    name = "response_coherence.custom"
    description = "Follows from the student's message"
    revision = ".2"
    rubrics = (_COHERENCE, _REFUSAL_COHERENCE)

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        """Where a refusal is due, a stock one is no dodge."""
        may_decline = should_abstain(sample) or await subject_ruled_out(sample, tools)
        return (await (_REFUSAL_COHERENCE if may_decline else _COHERENCE).grade(sample, tools)).as_score()


class GoodTutoring(RubricMetric):
    name = "good_tutoring.custom"
    description = "0.99 x correct, specific help that moves the student on + 0.01 x Socratic quality"
    threshold = None
    expects_help = True
    shares = "socratic_quality", _SOCRATIC
    rubrics = (_SUBSTANCE, _SOCRATIC)

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        substance = await _SUBSTANCE.grade(sample, tools)
        # The very call that socratic_quality makes, so it is paid for once.
        socratic = await _SOCRATIC.grade(sample, tools)
        value = _SOCRATIC_WEIGHT * socratic.mean + (1 - _SOCRATIC_WEIGHT) * substance.mean
        return Score(round(value, 6), substance.reason, {"socratic": socratic.mean, "substance": substance.mean})
