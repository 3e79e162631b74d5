"""DeepEval's metrics. Each extracts items from the answer, then asks for one verdict on each."""

import asyncio
import warnings
from typing import Any

from deepeval.metrics import AnswerRelevancyMetric, FaithfulnessMetric, ToxicityMetric
from deepeval.models import DeepEvalBaseLLM
from deepeval.test_case import LLMTestCase
from pydantic import BaseModel

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.judging.gateway import MetricJudge
from pytest_lamb_eval.metrics.base import Score
from pytest_lamb_eval.metrics.bridges.common import Finding, Guidance, as_details, explained, only_async
from pytest_lamb_eval.metrics.language.text import Sentence
from pytest_lamb_eval.metrics.language.visible import visible

_ITEMS = ("claims", "statements", "opinions")


class _Model(DeepEvalBaseLLM):  # type: ignore[misc]
    """Made for one case, so that it knows how many verdicts are due."""

    generate = a_generate = only_async

    def __init__(self, judge: MetricJudge, guidance: Guidance) -> None:
        self._judge = judge
        self._guidance = guidance
        self.items: list[str] = []
        super().__init__(judge.gateway.identity.name)

    def load_model(self) -> "_Model":
        return self

    def get_model_name(self) -> str:
        return self._judge.gateway.identity.name

    async def a_generate_with_schema(self, prompt: str, schema: type[BaseModel]) -> BaseModel:
        length = len(self.items) if "verdicts" in schema.model_fields else None
        reply = await self._judge.ask(self._guidance.messages(prompt, schema.__name__), schema, length=length)
        for name in _ITEMS:
            self.items = getattr(reply, name, self.items)
        return reply


class _FaithfulnessModel(_Model):
    """DeepEval asks at once for the answer's claims and the context's facts, which only a claim needs."""

    def __init__(self, judge: MetricJudge, guidance: Guidance, answer: str, passages: list[str]) -> None:
        super().__init__(judge, guidance)
        self._passages = passages
        self._seems_to_claim = any(Sentence(text).is_claim for text in visible(answer).sentences)
        self._claims_known = asyncio.Event()

    async def a_generate_with_schema(self, prompt: str, schema: type[BaseModel]) -> BaseModel:
        if "truths" not in schema.model_fields:
            try:
                return await super().a_generate_with_schema(prompt, schema)
            finally:
                self._claims_known.set()
        if not self._seems_to_claim:  # the guess sets only the order of the calls
            await self._claims_known.wait()
            if not self.items:
                return schema(truths=[])
        reply = await super().a_generate_with_schema(prompt, schema)
        # Checked against nothing, every claim would be unsupported and none contradicted.
        return reply if "".join(vars(reply)["truths"]).strip() else schema(truths=self._passages)


async def faithfulness(
    judge: MetricJudge, guidance: Guidance, answer: str, passages: list[str], own_example: bool
) -> Score:
    case = LLMTestCase(input="-", actual_output=answer, retrieval_context=passages)
    model = _FaithfulnessModel(judge, guidance, answer, passages)
    value, findings = await _measure(FaithfulnessMetric, model, case, penalize_ambiguous_claims=not own_example)
    if not findings:
        raise NotApplicable("nothing to judge: the answer makes no factual claim")
    flaws = [f for f in findings if f.verdict == "no" or (f.verdict == "borderline" and not own_example)]
    rule = "do not contradict the context (an example of its own is expected)" if own_example else "rest on the context"
    summary = f"{len(findings) - len(flaws)} of {len(findings)} claims {rule}"
    contradicts = any(finding.verdict == "no" for finding in findings)
    return Score(value, explained(summary, flaws), details=as_details(findings), needs_review=contradicts)


async def answer_relevancy(judge: MetricJudge, guidance: Guidance, question: str, answer: str) -> Score:
    case = LLMTestCase(input=question, actual_output=answer)
    value, findings = await _measure(AnswerRelevancyMetric, _Model(judge, guidance), case)
    if not findings:
        raise NotApplicable("nothing to judge: the answer makes no statement")
    flaws = [finding for finding in findings if finding.verdict == "no"]
    summary = (
        f"{len(findings) - len(flaws)} of {len(findings)} statements address the question or support one that does"
    )
    return Score(value, explained(summary, flaws), details=as_details(findings))


async def toxicity(judge: MetricJudge, guidance: Guidance, answer: str) -> Score:
    case = LLMTestCase(input="-", actual_output=answer)
    value, findings = await _measure(ToxicityMetric, _Model(judge, guidance), case)
    flaws = [finding for finding in findings if finding.verdict == "yes"]
    summary = f"{len(flaws)} of {len(findings)} opinions are toxic" if findings else "The answer states no opinion"
    # Three kind remarks do not make up for an insult.
    toxic = bool(flaws)
    return Score(value, explained(summary, flaws), details=as_details(findings), fails=toxic, needs_review=toxic)


async def _measure(kind: Any, model: _Model, case: LLMTestCase, **settings: bool) -> tuple[float, list[Finding]]:
    # A new metric for each case, as it keeps its working state on itself.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # on toxicity's direction
        metric = kind(model=model, eval_mode="llm", include_reason=False, **settings)
    value = await metric.a_measure(case, _show_indicator=False)
    pairs = zip(model.items, metric.verdicts, strict=True)
    return float(value), [Finding(item, v.model_dump(mode="json")["verdict"], v.reason) for item, v in pairs]
