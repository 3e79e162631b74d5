"""Failures that were stored before results had a finding and a quote."""

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.metrics.kinds import kind_of, quote_of
from pytest_lamb_eval.models.finding import Kind
from pytest_lamb_eval.models.response import Answer
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run

_FACT_CHECK = "The answer says something false."
"""0.2.0 had no metric of correctness. A false statement failed others, with this in their reason."""


def with_findings(run: Run) -> list[Result]:
    """The run's results, in which every failure has both."""
    if not any(map(_lacks_finding, run.results)):
        return run.results
    answers = Answers(run)
    return [_described(result, answers) if _lacks_finding(result) else result for result in run.results]


def as_journalled(result: Result, journalled: Result) -> Result:
    """Without what `with_findings` added."""
    return result.model_copy(update={"finding": None, "quote": None}) if _lacks_finding(journalled) else result


def _lacks_finding(result: Result) -> bool:
    return result.status == "failed" and result.finding is None


def _described(result: Result, answers: Answers) -> Result:
    key = answers.at_fault(result)
    case, answer = answers.cases[key.case], answers.responses.get(key) or Answer(text="")
    score = Score(result.score or 0, sub_scores=result.sub_scores, details=result.details, quote=result.quote)
    kind: Kind = kind_of(result.metric, score, Sample(case, case.turn(key.turn), [], answer))
    if _FACT_CHECK in result.reason:
        kind = "false_statement"
    elif result.reason == "The answer is empty.":
        kind = "no_help"
    return result.model_copy(update={"finding": kind, "quote": quote_of(result.metric, score, answer.text)})
