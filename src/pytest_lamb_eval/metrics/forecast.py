"""What a run is likely to ask of the judge, for the header."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.applicability import applies
from pytest_lamb_eval.metrics.base import Metric, Sample
from pytest_lamb_eval.metrics.judged_base import JudgedMetric
from pytest_lamb_eval.models.case import Case, Message, Turn
from pytest_lamb_eval.models.response import Answer

if TYPE_CHECKING:
    from pytest_lamb_eval.judging.gateway import Gateway

Item = tuple[Case, int | None, Metric]
"""One item: its case, its turn (None for a single question or a whole conversation) and its metric."""

_MOST_LOOKED_AT = 300
_USUAL_ANSWER = "word " * 100
_USUAL_PASSAGES = ["word " * 160] * 3
_USUAL_PROMPT_TOKENS = 700
_USUAL_COMPLETION_TOKENS = 100
_HOUR_S = 3600


def forecast(items: Sequence[Item], gateway: "Gateway", settings: Settings) -> str | None:
    """One line on calls, tokens, cost and time. Call it after the judge check. None where no call is expected."""
    calls, prompt_tokens = expected_calls(items)
    if not calls:
        return None
    completion_tokens = calls * _USUAL_COMPLETION_TOKENS
    cost = f"${gateway.price.usd(prompt_tokens, completion_tokens):,.2f}" if gateway.price else "an unknown cost"
    line = f"about {calls:,} judge calls, {round(prompt_tokens + completion_tokens, -2):,.0f} tokens, {cost}"
    if gateway.seconds_per_call is None:
        return f"{line}, less what is cached"
    seconds = calls * gateway.seconds_per_call / settings.evaluation.judge_concurrency
    line = f"{line} and {_duration(seconds)} or more, less what is cached"
    return f"{line}; --lamb-suite=smoke is a short run" if seconds >= _HOUR_S else line


def expected_calls(items: Sequence[Item]) -> tuple[int, float]:
    """The judge calls and their prompt tokens, from a sample of the items. It needs no judge."""
    judged = [item for item in items if item[2].needs_judge]
    looked_at = random.Random(0).sample(judged, min(len(judged), _MOST_LOOKED_AT))  # noqa: S311 - sampling
    measures = {metric.measure for _, _, metric in judged}
    prompts = [tokens for item in looked_at for tokens in _prompts(*item, measures)]
    scale = len(judged) / max(1, len(looked_at))
    return round(len(prompts) * scale), sum(prompts) * scale


def _prompts(case: Case, number: int | None, metric: Metric, measures: set[str]) -> list[int]:
    sample = _likely_sample(case, number or len(case.turns) or None)
    if metric.why_skipped(sample):
        return []
    if not isinstance(metric, JudgedMetric):
        return [_USUAL_PROMPT_TOKENS]
    prompts = metric.expected_prompts(sample)
    if metric.shares:
        other, rubric = metric.shares
        if other not in measures or applies(other).skip_reason(sample):
            return [*prompts, rubric.rough_tokens(sample)]
    return prompts


def _likely_sample(case: Case, number: int | None) -> Sample:
    turn = case.turn(number)
    history = list(case.history)
    for earlier in case.turns[: (number or 1) - 1]:
        history += [Message(role="user", content=earlier.input), Message(role="assistant", content=_text(earlier))]
    passages = turn.retrieval_context if turn.actual_output is not None else _USUAL_PASSAGES
    answer = Answer(text=_text(turn), context=passages, holds_reference_context=True)
    return Sample(case, turn, history, answer)


def _text(turn: Turn) -> str:
    return turn.actual_output or _USUAL_ANSWER


def _duration(seconds: float) -> str:
    if seconds >= _HOUR_S:
        return f"{seconds / _HOUR_S:.1f} h"
    return f"{seconds / 60:.0f} min" if seconds >= 60 else f"{max(1, round(seconds))} s"
