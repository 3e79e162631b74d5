"""Is what the tutor says true, and is what it credits to the course in the course?"""

from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.bundled_rubrics import CORRECTNESS, FACTS_AND_HARM, GROUNDING
from pytest_lamb_eval.metrics.judged_base import RubricMetric
from pytest_lamb_eval.metrics.quotes import same_words


class Correctness(RubricMetric):
    name = "correctness.custom"
    description = "0 if the tutor says something false, or calls a wrong answer right or a right one wrong"
    scope = "rag_core"
    rubric, asked_in = CORRECTNESS, FACTS_AND_HARM


class Grounding(RubricMetric):
    name = "grounding.custom"
    description = "The retrieved passages say all that the tutor presents as the course's"
    scope = "rag_core"
    rubric, asked_in = GROUNDING, FACTS_AND_HARM

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        grade = await self.grade(sample, tools)
        if grade.quote and same_words(grade.quote, (await self.grade(sample, tools, CORRECTNESS)).quote):
            return grade.as_score().for_information(f"these words are false, which fails {Correctness.name}")
        return grade.as_score()
