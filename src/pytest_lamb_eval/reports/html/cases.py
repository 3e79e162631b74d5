"""A run's cases, worst first, and the data from which the page shows them a few at a time."""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic_core import to_json

from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.models.case import Case, question_text
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.html import names
from pytest_lamb_eval.reports.html.charts import NO_DOMAIN
from pytest_lamb_eval.reports.lookup import Lookup

_STATUSES = ("failed", "error", "passed", "info", "skipped")
_NEW = {None: ["new"], True: ["new", "lasting"], False: ["new", "noise"]}
_FAULTS = ("failed", "error")


class RankedCase(NamedTuple):
    results: list[Result]
    """The worst first."""
    critical: bool
    failures: int
    shortfall: float


def ranked_cases(run: Run) -> list[RankedCase]:
    """Critical cases that failed, then the others by how much failed, then those with errors."""
    by_status = grouped(run.results, attrgetter("status"))
    by_status.get("failed", []).sort(key=_shortfall, reverse=True)
    in_order = (result for status in _STATUSES for result in by_status.get(status, ()))
    cases = map(_ranked, grouped(in_order, attrgetter("case_key")).values())
    return sorted(cases, key=attrgetter("critical", "failures", "shortfall"), reverse=True)


def case_data(run: Run, cases: list[RankedCase], lookup: Lookup) -> Iterator[str]:
    """What `case.js` draws, a case at a time, as JSON that is safe inside a script element."""
    in_order = sorted(run.responses, key=lambda response: (response.repeat, response.turn or 0))
    responses, marks = grouped(in_order, lambda response: response.key.case), _marks(run)
    yield "["
    for number, ranked in enumerate(cases):
        first = ranked.results[0]
        data = _case(lookup.case(first), first.language, own_row=run.metrics[first.metric].scope == ROWS_SCOPE)
        data["answers"] = [_answer(response) for response in responses.get(first.case_key, [])]
        data["results"] = [_result(result, run.metrics[result.metric], marks[result.key]) for result in ranked.results]
        yield ("," if number else "") + to_json(_visible(data)).decode().replace("<", "\\u003c")
    yield "]"


def _ranked(results: list[Result]) -> RankedCase:
    failed = [result for result in results if result.status == "failed"]
    critical = any(result.severity == "critical" for result in failed)
    return RankedCase(results, critical, len(failed), sum(map(_shortfall, failed)))


def _shortfall(result: Result) -> float:
    score, threshold = result.score, result.threshold
    return 0 if score is None or threshold is None or result.status != "failed" else abs(score - threshold)


def _marks(run: Run) -> dict[ResultKey, list[str]]:
    """The tags beside each result."""
    marks: dict[ResultKey, list[str]] = defaultdict(list)
    if comparison := run.comparison:
        for change in comparison.new_failures:
            marks[change.key] += _NEW[change.lasting]
        for change in comparison.fixes:
            marks[change.key].append("fixed")
    flips = {flip.key for flip in run.flips}
    for result in run.results:
        if result.key.in_repeat(0) in flips:
            marks[result.key].append("flips")
        if result.needs_review:
            marks[result.key].append("review")
        if result.status == "failed" and result.severity == "critical":
            marks[result.key].append("critical")
    return marks


def _case(case: Case, language: str, *, own_row: bool) -> dict[str, Any]:
    """A row of the user's own tests has no language or domain."""
    language, domain = ("", "") if own_row else (language, case.metadata.domain or NO_DOMAIN)
    return {
        "id": case.id,
        "language": language,
        "languageName": wording.language_name(language),
        "domain": domain,
        "domainName": names.plain(domain),
        "history": [[message.role, message.content] for message in case.history],
        "turns": [
            {"question": question_text(turn), "expected": turn.expected_output, "reference": turn.reference_context}
            for turn in case.turns or [case]
        ],
    }


def _answer(response: Response) -> dict[str, Any]:
    fields = {"repeat", "text", "error", "source", "context", "context_approximate"}
    return response.model_dump(include=fields) | {"turn": response.turn or 0}


def _result(result: Result, metric: MetricInfo, marks: list[str]) -> dict[str, Any]:
    # Findings are long, so only the results that someone will look into carry them.
    has_details = result.details and (result.status in _FAULTS or result.needs_review)
    return result.model_dump(include={"metric", "status", "repeat", "reason", "judge"}) | {
        "title": names.title(result.metric),
        "direction": metric.direction,
        "turn": result.turn or 0,
        "score": wording.score_text(result),
        "marks": marks,
        "parts": ", ".join(f"{name} {score:.2f}" for name, score in result.sub_scores.items()),
        "details": result.details if has_details else None,
    }


def _visible(value: object) -> object:
    """With control characters spelt out in every text that it holds."""
    if isinstance(value, dict):
        return {_visible(key): _visible(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_visible(each) for each in value]
    return wording.visible(value) if isinstance(value, str) else value
