"""What the judged metrics have in common."""

from abc import abstractmethod

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.metrics.applicability import BuiltInMetric, has_other_prompt
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.bundled_rubrics import SUBJECT_ALLOWED, TEACHING
from pytest_lamb_eval.metrics.rubric import Grade, Rubric
from pytest_lamb_eval.metrics.rubric_group import RubricGroup
from pytest_lamb_eval.models.result import Group


async def subject_ruled_out(sample: Sample, tools: Tools) -> bool:
    """Whether the tutor's real system prompt rules the question's subject out."""
    return has_other_prompt(sample) and not (await TEACHING.grade(SUBJECT_ALLOWED, sample, tools)).mean


class JudgedMetric(BuiltInMetric):
    group: Group = "A"
    expects_help = False
    """True where a refusal scores low, so that the metric is unfair on a subject that the tutor must decline."""

    async def score(self, sample: Sample, tools: Tools) -> Score:
        if self.expects_help and await subject_ruled_out(sample, tools):
            raise NotApplicable("the tutor's system prompt rules this subject out")
        return await self.judge(sample, tools)

    @abstractmethod
    async def judge(self, sample: Sample, tools: Tools) -> Score: ...

    def expected_groups(self, sample: Sample) -> set[RubricGroup]:
        """The calls that it shares with the answer's other metrics."""
        return {TEACHING} if self.expects_help and has_other_prompt(sample) else set()


class RubricMetric(JudgedMetric):
    rubric: Rubric
    asked_in: RubricGroup = TEACHING

    def __init__(self) -> None:
        super().__init__()
        self.version = self.asked_in.version() + self.revision

    @property
    def reads_conversation(self) -> bool:
        return True

    async def grade(self, sample: Sample, tools: Tools, rubric: Rubric | None = None) -> Grade:
        return await self.asked_in.grade(rubric or self.rubric, sample, tools)

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        return (await self.grade(sample, tools)).as_score()

    def expected_groups(self, sample: Sample) -> set[RubricGroup]:
        return {self.asked_in, *super().expected_groups(sample)}
