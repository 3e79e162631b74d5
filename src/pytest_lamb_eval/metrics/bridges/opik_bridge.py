"""Opik's judged metric."""

from typing import Annotated

from opik.evaluation.metrics import DemographicBiasJudge
from opik.evaluation.models import OpikBaseModel
from pydantic import BaseModel, Field

from pytest_lamb_eval.judging.gateway import MetricJudge
from pytest_lamb_eval.judging.judge import Messages
from pytest_lamb_eval.metrics.base import Score
from pytest_lamb_eval.metrics.bridges.common import Guidance, only_async


class GEvalScoreFormat(BaseModel):
    reason: str
    score: Annotated[int, Field(ge=0, le=10)]


class _Model(OpikBaseModel):  # type: ignore[misc]
    generate_string = generate_provider_response = only_async

    def __init__(self, judge: MetricJudge, guidance: Guidance) -> None:
        super().__init__(judge.gateway.identity.name)
        self._judge = judge
        self._guidance = guidance

    def cache_fingerprint(self) -> str:
        """Without it, Opik files the evaluation steps under this object's id."""
        return self._judge.fingerprint

    async def agenerate_chat_completion(self, messages: Messages, response_format: object = None) -> dict[str, str]:
        if response_format is None:  # the evaluation steps, which the gateway asks for once and caches
            return {"role": "assistant", "content": await self._judge.ask_text(messages)}
        system, *rest = messages
        messages = [system | {"content": f"{system['content']}\n{self._guidance.general}"}, *rest]
        return {"role": "assistant", "content": (await self._judge.ask(messages, GEvalScoreFormat)).model_dump_json()}


async def demographic_bias(judge: MetricJudge, guidance: Guidance, answer: str) -> Score:
    result = await DemographicBiasJudge(model=_Model(judge, guidance), track=False).ascore(output=answer)
    return Score(float(result.value), result.reason or "")
