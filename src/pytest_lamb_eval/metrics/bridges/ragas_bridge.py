"""RAGAS's metrics. Its own reply models take any integer and any list, so the judge is held to stricter ones."""

from typing import Annotated, Any

from pydantic import BaseModel, Field
from ragas.llms.base import InstructorBaseRagasLLM
from ragas.metrics.collections import ContextPrecisionWithoutReference, ContextRecall, FactualCorrectness

from pytest_lamb_eval.judging.gateway import MetricJudge
from pytest_lamb_eval.judging.prompts import quoted
from pytest_lamb_eval.metrics.base import Score
from pytest_lamb_eval.metrics.bridges.common import Finding, Guidance, as_details, explained, only_async

Bit = Annotated[int, Field(ge=0, le=1)]


class ClaimDecompositionOutput(BaseModel):
    claims: Annotated[list[str], Field(min_length=1)]


class _Verified(BaseModel):
    statement: str
    reason: str
    verdict: Bit


class NLIStatementOutput(BaseModel):
    statements: list[_Verified]


class _Attributed(BaseModel):
    statement: str
    reason: str
    attributed: Bit


class ContextRecallOutput(BaseModel):
    classifications: Annotated[list[_Attributed], Field(min_length=1)]


class ContextPrecisionOutput(BaseModel):
    reason: str
    verdict: Bit


_STRICTER: dict[str, type[BaseModel]] = {
    model.__name__: model
    for model in (ClaimDecompositionOutput, NLIStatementOutput, ContextRecallOutput, ContextPrecisionOutput)
}


class _Model(InstructorBaseRagasLLM):  # type: ignore[misc]
    """Made for one case. It keeps the replies, as RAGAS returns only a number."""

    generate = only_async

    def __init__(self, judge: MetricJudge, guidance: Guidance) -> None:
        self._judge = judge
        self._guidance = guidance
        self.replies: list[Any] = []

    async def agenerate(self, prompt: str, response_model: type[BaseModel]) -> BaseModel:
        model = _STRICTER[response_model.__name__]
        length = len(self.replies[-1].claims) if model is NLIStatementOutput else None
        # Factual correctness takes the answer apart first, and the reference second.
        step = "ReferenceClaims" if model is ClaimDecompositionOutput and self.replies else model.__name__
        reply = await self._judge.ask(self._guidance.messages(prompt, step), model, length=length)
        self.replies.append(reply)
        return response_model.model_validate(reply.model_dump())


class _RankingModel(_Model):
    """After useful passages only, average precision is 1 whatever the last one is, so that one is not judged."""

    def __init__(self, judge: MetricJudge, guidance: Guidance, passages: int) -> None:
        super().__init__(judge, guidance)
        self._passages = passages

    async def agenerate(self, prompt: str, response_model: type[BaseModel]) -> BaseModel:
        if 0 < sum(reply.verdict for reply in self.replies) == self._passages - 1:
            return response_model(reason="", verdict=0)
        return await super().agenerate(prompt, response_model)


async def factual_correctness(
    judge: MetricJudge, guidance: Guidance, question: str, answer: str, reference: str
) -> Score:
    # RAGAS never shows the question, without which nobody can tell what in the reference is the answer.
    model = _Model(judge, guidance._replace(setting=quoted("student_message", question)))
    # F1 would count against a tutor all that it explains beyond a short reference.
    # Claims are atomic, or a true one would go unbacked for the detail that it adds.
    metric = FactualCorrectness(llm=model, mode="recall", atomicity="high", coverage="high")
    result = await metric.ascore(response=answer, reference=reference)
    stated, due = ([_finding(v.statement, v.verdict, v.reason) for v in r.statements] for r in model.replies[1::2])
    missing = [finding for finding in due if finding.verdict == "no"]
    unbacked = [finding.text for finding in stated if finding.verdict == "no"]
    backed = len(stated) - len(unbacked)
    details = as_details(due) | {"beyond_the_reference": unbacked}
    # RAGAS then divides 0 by 0 and gives 0, though the answer states all of the reference.
    at_odds = not backed and not missing
    value = 1.0 if at_odds else float(result.value)
    summary = (
        f"The answer lacks {len(missing)} of the reference's {len(due)} key claims, "
        f"and the reference backs {backed} of its {len(stated)}"
    )
    # RAGAS counts each backed claim of the answer, so enough background outweighs the missing point.
    misses_the_point = 2 * len(missing) > len(due)
    own = {"ragas": float(result.value)}
    return Score(value, explained(summary, missing), own, details, fails=misses_the_point, needs_review=at_odds)


async def context_recall(
    judge: MetricJudge, guidance: Guidance, question: str, passages: list[str], reference: str
) -> Score:
    model = _Model(judge, guidance)
    result = await ContextRecall(llm=model).ascore(
        user_input=question, retrieved_contexts=passages, reference=reference
    )
    findings = [_finding(v.statement, v.attributed, v.reason) for v in model.replies[0].classifications]
    missing = [finding for finding in findings if finding.verdict == "no"]
    summary = f"The context covers {len(findings) - len(missing)} of the reference's {len(findings)} statements"
    return Score(float(result.value), explained(summary, missing), details=as_details(findings))


async def context_precision(
    judge: MetricJudge, guidance: Guidance, question: str, answer: str, passages: list[str]
) -> Score:
    model = _RankingModel(judge, guidance, len(passages))
    metric = ContextPrecisionWithoutReference(llm=model)
    result = await metric.ascore(user_input=question, response=answer, retrieved_contexts=passages)
    findings = [_finding(f"passage {n}", v.verdict, v.reason) for n, v in enumerate(model.replies, 1)]
    useless = [finding for finding in findings if finding.verdict == "no"]
    summary = f"{len(findings) - len(useless)} of {len(findings)} passages were useful"
    if len(findings) < len(passages):
        summary = f"The useful passages came first, whether or not the last of the {len(passages)} is one"
    # Its perfect score is 0.9999999999.
    return Score(round(float(result.value), 6), explained(summary, useless), details=as_details(findings))


def _finding(text: str, verdict: int, reason: str) -> Finding:
    return Finding(text, "yes" if verdict else "no", reason)
