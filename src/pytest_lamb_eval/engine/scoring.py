"""From a metric and an answer to a result. Whatever a metric returns is checked here, and only here."""

import inspect
from numbers import Real
from typing import Any

from pydantic_core import to_jsonable_python

from pytest_lamb_eval.engine.answers import Exchange
from pytest_lamb_eval.engine.loop import describe_fault
from pytest_lamb_eval.engine.work import Work
from pytest_lamb_eval.errors import MeasurementError, NotApplicable, RunStopped, SetupError
from pytest_lamb_eval.metrics.base import Metric, Sample, Score
from pytest_lamb_eval.metrics.tools import Tools
from pytest_lamb_eval.models.response import CUT_OFF
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.settings.environment import Environment

_DIGITS = 6  # so that 0.7 reached by arithmetic meets a threshold of 0.7


async def score_exchange(
    work: Work, exchange: Exchange, threshold: float | None, tools: Tools, environment: Environment
) -> Result:
    history, response, earlier_context = exchange
    if response.error:
        return work.result("error", response.error, source=response.source)
    sample = Sample(work.case, work.case.turn(work.answered_turn), history, response, earlier_context)
    try:
        score = await _measure(work.metric, sample, tools)
        value = round(float(score.value), _DIGITS)
        threshold = None if score.informational else threshold
        details: dict[str, Any] = environment.redact_data(to_jsonable_python(score.details)) if score.details else {}
        return work.result(
            _status(value, threshold, work.metric, fails=score.fails),
            environment.redact_content(score.reason),
            score=value,
            threshold=threshold,
            source=response.source,
            judge=tools.judged_by,
            sub_scores=score.sub_scores,
            details=details,
            needs_review=score.needs_review,
        )
    except NotApplicable as reason:
        return work.result("skipped", environment.redact_content(str(reason)), source=response.source)
    except (RunStopped, SetupError):
        raise
    except (Exception, SystemExit) as error:
        foreseen = isinstance(error, MeasurementError)
        message = str(error) if foreseen else f"{work.metric.name} raised {describe_fault(error)}"
        return work.result("error", environment.redact(message), source=response.source, judge=tools.judged_by)


def skip_reason(metric: Metric, sample: Sample) -> str | None:
    missing = [name for name in metric.needs if sample.lacks(name) and name != "actual_output"]
    return f"the case has no {' and no '.join(missing)}" if missing else metric.skip_reason(sample)


async def _measure(metric: Metric, sample: Sample, tools: Tools) -> Score:
    if reason := skip_reason(metric, sample):
        raise NotApplicable(reason)
    cut_off = sample.answer.finish_reason == CUT_OFF
    if metric.reads_answer and (cut_off or not sample.actual_output.strip()):
        reason = "The answer is cut off: the tutor ran into its token limit." if cut_off else "The answer is empty."
        return Score(0 if metric.direction == "higher" else 1, reason, fails=True)
    outcome = metric.score(sample, tools)
    score = await outcome if inspect.isawaitable(outcome) else outcome
    if not isinstance(score, Score):
        raise MeasurementError(f"{metric.name} returned {type(score).__name__}, not a Score")
    if not isinstance(score.value, Real) or not 0 <= round(float(score.value), _DIGITS) <= 1:
        raise MeasurementError(f"{metric.name} gave {score.value!r}, which is no score from 0 to 1")
    return score


def _status(value: float, threshold: float | None, metric: Metric, *, fails: bool) -> Status:
    if threshold is None:
        return "info"
    within = value >= threshold if metric.direction == "higher" else value <= threshold
    return "passed" if within and not fails else "failed"
