"""What a run is likely to ask of the judge, for the header."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pytest_lamb_eval.inputs.settings.schema import Price, Settings
from pytest_lamb_eval.metrics.base import Metric, Sample
from pytest_lamb_eval.metrics.framework_base import FrameworkMetric
from pytest_lamb_eval.metrics.judged_base import JudgedMetric
from pytest_lamb_eval.metrics.rubric_group import RubricGroup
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
    """One line on calls, tokens, cost and time. Call it after the exam. None where no call is expected."""
    calls, prompt_tokens = expected_calls(items, model_student=settings.evaluation.student == "model")
    if not calls:
        return None
    completion_tokens = calls * _USUAL_COMPLETION_TOKENS
    usd = expected_usd(calls, prompt_tokens, gateway.price)
    cost = "an unknown cost" if usd is None else f"${usd:,.2f}"
    line = f"about {calls:,} judge calls, {round(prompt_tokens + completion_tokens, -2):,.0f} tokens, {cost}"
    if gateway.seconds_per_call is None:
        return f"{line}, less what is cached"
    seconds = calls * gateway.seconds_per_call / settings.evaluation.judge_concurrency
    line = f"{line} and {_duration(seconds)} or more, less what is cached"
    if seconds < _HOUR_S:
        return line
    if any(isinstance(metric, FrameworkMetric) for _, _, metric in items):
        return f"{line}; --lamb-suite=lean gives a verdict in two calls an answer"
    return f"{line}; --lamb-suite=lean with --lamb-max-cases is a shorter run"


def expected_usd(calls: int, prompt_tokens: float, price: Price | None) -> float | None:
    return price.usd(prompt_tokens, calls * _USUAL_COMPLETION_TOKENS) if price else None


def expected_calls(items: Sequence[Item], *, model_student: bool = False) -> tuple[int, float]:
    """The judge calls and their prompt tokens, from a sample of the answers. It needs no judge."""
    by_answer: dict[object, list[Item]] = defaultdict(list)
    for case, number, metric in items:
        if metric.takes_judge:
            last = number or len(case.turns) or None
            by_answer[case.key, last].append((case, last, metric))
    answers = list(by_answer.values())
    looked_at = random.Random(0).sample(answers, min(len(answers), _MOST_LOOKED_AT))  # noqa: S311 - sampling
    prompts = [tokens for answer in looked_at for tokens in _prompts(answer)]
    scale = len(answers) / max(1, len(looked_at))
    replies = _student_replies(items) if model_student else 0
    return round(len(prompts) * scale) + replies, sum(prompts) * scale + replies * _USUAL_PROMPT_TOKENS


def _student_replies(items: Sequence[Item]) -> int:
    """At most one for each turn but the first. A metric has one item for each repeat of a conversation."""
    turns = {case.key: case.student.turns for case, _, _ in items if case.student}
    repeats = {key: count for (key, _), count in Counter((case.key, metric.name) for case, _, metric in items).items()}
    return sum((most - 1) * repeats[key] for key, most in turns.items())


def _prompts(items: list[Item]) -> list[int]:
    """Those of one answer, over all its repeats. A recorded answer is the same each time, and is judged once."""
    case, number, first = items[0]
    sample = _likely_sample(case, number)
    prompts: list[int] = []
    groups: set[RubricGroup] = set()
    for metric in {metric.name: metric for _, _, metric in items}.values():
        if metric.why_skipped(sample):
            continue
        turns = 1 if metric.reads_conversation else len(sample.judged_replies)
        if isinstance(metric, FrameworkMetric):
            prompts += metric.expected_prompts(sample) * turns
        if isinstance(metric, JudgedMetric):
            groups |= metric.expected_groups(sample)
        else:
            prompts += [_USUAL_PROMPT_TOKENS] * turns
    repeats = 1 if sample.turn.actual_output is not None else sum(metric is first for _, _, metric in items)
    return [*prompts, *(group.rough_tokens(sample) for group in groups)] * repeats


def _likely_sample(case: Case, number: int | None) -> Sample:
    turn = case.turn(number)
    history = list(case.history)
    for earlier in [turn] * (case.student.turns - 1) if case.student else case.turns[: (number or 1) - 1]:
        history += [Message(role="user", content=earlier.input), Message(role="assistant", content=_text(earlier))]
    passages = turn.retrieval_context if turn.actual_output is not None else _USUAL_PASSAGES
    answer = Answer(text=_text(turn), context=passages, holds_reference_context=True)
    return Sample(case, turn, history, answer, whole_conversation=bool(case.student))


def _text(turn: Turn) -> str:
    return turn.actual_output or _USUAL_ANSWER


def _duration(seconds: float) -> str:
    if seconds >= _HOUR_S:
        return f"{seconds / _HOUR_S:.1f} h"
    return f"{seconds / 60:.0f} min" if seconds >= 60 else f"{max(1, round(seconds))} s"
