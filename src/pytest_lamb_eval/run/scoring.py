"""From a metric and a transcript to a result. Whatever a metric returns is checked here, and only here."""

import asyncio
import inspect
from dataclasses import replace
from numbers import Real

from pydantic_core import to_jsonable_python

from pytest_lamb_eval.analysis.exam import why_not_checked
from pytest_lamb_eval.errors import (
    MeasurementError,
    NotApplicable,
    RunStopped,
    SetupError,
    describe_fault,
    unknown_name,
)
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.metrics.base import Metric, Sample, Score, Tools
from pytest_lamb_eval.metrics.kinds import kind_of, quote_of
from pytest_lamb_eval.metrics.offline.plain_faults import plain_finding
from pytest_lamb_eval.metrics.quotes import find_quote, split_at_sentences
from pytest_lamb_eval.models.exam import ExamPart
from pytest_lamb_eval.models.finding import KINDS, Kind
from pytest_lamb_eval.models.response import CUT_OFF
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.models.transcript import Transcript
from pytest_lamb_eval.run.plan import Evaluation

_DIGITS = 6  # so that 0.7 reached by arithmetic meets a threshold of 0.7


async def score_transcript(
    evaluation: Evaluation, transcript: Transcript, threshold: float | None, tools: Tools, environment: Environment
) -> Result:
    metric, response = evaluation.metric, transcript.last.response
    if response.error:
        return evaluation.result("error", response.error, source=response.source)
    try:
        score = await measure_transcript(metric, transcript, tools)
        threshold = None if score.informational else threshold
        status = status_of(score, threshold, metric)
        finding, quote = None, None
        if status == "failed":
            turn = None if evaluation.turn else _turn_at_fault(score, transcript)
            score = replace(score, details=score.details | {"turn": turn}) if turn else score
            finding, quote = _fault(metric, score, Sample.of(transcript.until(turn)), tools)
        return evaluation.result(
            status,
            environment.redact_content(score.reason),
            finding=finding,
            quote=quote,
            score=score.value,
            threshold=threshold,
            source=response.source,
            judge=tools.judged_by,
            sub_scores=score.sub_scores,
            details=environment.redact_data(to_jsonable_python(score.details)) if score.details else {},
            needs_review=score.needs_review,
        )
    except NotApplicable as reason:
        return evaluation.result("skipped", environment.redact_content(str(reason)), source=response.source)
    except (RunStopped, SetupError):
        raise
    except (Exception, SystemExit) as error:
        message = str(error) if isinstance(error, MeasurementError) else f"{metric.name} raised {describe_fault(error)}"
        return evaluation.result("error", environment.redact(message), source=response.source, judge=tools.judged_by)


def _turn_at_fault(score: Score, transcript: Transcript) -> int | None:
    """In a whole conversation: the one that the score names, or else the last that has the words that it quotes."""
    replies = {response.turn: response.text for _, response in transcript.exchanges}
    if isinstance(named := score.details.get("turn"), int) and named in replies:
        return named
    return next((turn for turn in reversed(replies) if score.quote and find_quote(score.quote, replies[turn])), None)


def _fault(metric: Metric, score: Score, sample: Sample, tools: Tools) -> tuple[Kind, str]:
    kind = score.finding or metric.finding
    if kind is None:
        kind = kind_of(metric.name, score, sample)
        # A rubric's level does not tell a refusal or another language from poor teaching.
        if kind in ("missed_mistake", "no_help"):
            kind = plain_finding(sample, tools) or kind
    return kind, quote_of(metric.name, score, sample.actual_output)


def not_checked(evaluation: Evaluation, transcript: Transcript, part: ExamPart) -> Result:
    """In place of a score from a judge that failed this part of its exam."""
    response = transcript.last.response
    if response.error:
        return evaluation.result("error", response.error, source=response.source)
    if reason := evaluation.metric.why_skipped(Sample.of(transcript)):
        return evaluation.result("skipped", reason, source=response.source)
    return evaluation.result("skipped", why_not_checked(part), source=response.source, details={"exam": "failed"})


async def measure_transcript(metric: Metric, transcript: Transcript, tools: Tools) -> Score:
    """With a student, a metric of single answers scores each turn, and the worst counts."""
    if transcript.case.student is None or metric.reads_conversation:
        return await measure(metric, Sample.of(transcript, whole_conversation=bool(transcript.case.student)), tools)
    turns, scores, skip = range(1, len(transcript.exchanges) + 1), {}, NotApplicable()
    outcomes = (measure(metric, Sample.of(transcript.until(turn)), tools) for turn in turns)
    for turn, outcome in zip(turns, await asyncio.gather(*outcomes, return_exceptions=True), strict=True):
        if isinstance(outcome, NotApplicable):
            skip = outcome
        elif isinstance(outcome, BaseException):
            raise outcome
        else:
            scores[turn] = outcome
    if not scores:
        raise skip
    sign = 1 if metric.direction == "higher" else -1
    turn, worst = min(scores.items(), key=lambda pair: (pair[1].informational, not pair[1].fails, sign * pair[1].value))
    return replace(worst, reason=f"Turn {turn}: {worst.reason}", details=worst.details | {"turn": turn})


async def measure(metric: Metric, sample: Sample, tools: Tools) -> Score:
    if reason := metric.why_skipped(sample):
        raise NotApplicable(reason)
    cut_off = sample.answer.finish_reason == CUT_OFF
    if metric.reads_answer and (cut_off or not sample.actual_output.strip()):
        reason = "The answer is cut off: the tutor ran into its token limit." if cut_off else "The answer is empty."
        ending = split_at_sentences(sample.actual_output.strip())[-1]
        return Score(0 if metric.direction == "higher" else 1, reason, fails=True, finding="no_help", quote=ending)
    outcome = metric.score(sample, tools)
    score = await outcome if inspect.isawaitable(outcome) else outcome
    if not isinstance(score, Score):
        raise MeasurementError(f"{metric.name} returned {type(score).__name__}, not a Score")
    if not isinstance(score.value, Real) or not 0 <= round(float(score.value), _DIGITS) <= 1:
        raise MeasurementError(f"{metric.name} gave {score.value!r}, which is no score from 0 to 1")
    if score.finding is not None and score.finding not in KINDS:
        raise MeasurementError(f"{metric.name} gave an {unknown_name('finding', str(score.finding), KINDS)}")
    return replace(score, value=round(float(score.value), _DIGITS))


def status_of(score: Score, threshold: float | None, metric: Metric) -> Status:
    if threshold is None:
        return "info"
    within = score.value >= threshold if metric.direction == "higher" else score.value <= threshold
    return "passed" if within and not score.fails else "failed"
