"""One result, worded for the list of answers: its score, the claims that it weighed, and what else it recorded."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pytest_lamb_eval.analysis.wording import beside
from pytest_lamb_eval.i18n import decimal, gettext
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.reports.html.names import plain

# The list shows these in places of their own.
_SHOWN_ELSEWHERE = {"read", "turn", "quote", "exam"}
_ROW_SHOWN_ELSEWHERE = {"id", "suite", "passed", "score", "input", "question", "output", "expected", "reason", "turns"}
_ROW_SHOWN_ELSEWHERE |= {"toolCalls", "durationMs", "judgeModel", "axisScores", "severity"}
_CLAIMS = {"claims": "claim", "findings": "text"}


class Claim(NamedTuple):
    verdict: str
    text: str
    reason: str
    source: str


def score_text(result: Result, metric: MetricInfo) -> str:
    """It says which way the scale runs, and names no threshold that did not decide."""
    score, threshold, rises = result.score, result.threshold, metric.direction == "higher"
    if score is None:
        return ""
    if threshold is None:
        if rises:
            return gettext("Score %(score)s", score=decimal(score, 2))
        return gettext("Score %(score)s; lower is better", score=decimal(score, 2))
    if result.status == "failed" and (score >= threshold if rises else score <= threshold):
        return gettext("This fault fails the answer, whatever its score")
    digits = max(len(beside(score, threshold)), len(f"{threshold:g}")) - len("0.")
    values = {"score": decimal(score, digits), "threshold": decimal(threshold, digits)}
    if rises:
        return gettext("Score %(score)s; %(threshold)s or more passes", **values)
    return gettext("Score %(score)s; %(threshold)s or less passes", **values)


def claims(result: Result) -> list[Claim]:
    """Those of the frameworks are long, so only the results that someone will look into carry them."""
    return [
        Claim(*(str(claim.get(part) or "") for part in ("verdict", _CLAIMS[name], "reason", "source")))
        for name, listed in _claim_lists(result).items()
        if name == "claims" or _is_looked_into(result)
        for claim in listed
    ]


def facts(result: Result) -> list[tuple[str, str]]:
    """Names and values, as they were stored."""
    found = [(plain(name), decimal(score, 2)) for name, score in result.sub_scores.items()]
    if isinstance(row := result.details.get("row"), dict):
        details, shown = row, _ROW_SHOWN_ELSEWHERE
    else:
        details, shown = result.details if _is_looked_into(result) else {}, _SHOWN_ELSEWHERE | set(_claim_lists(result))
    return found + [fact for name, value in details.items() if name not in shown for fact in _flat(plain(name), value)]


def _is_looked_into(result: Result) -> bool:
    return result.needs_review or result.status in ("failed", "error")


def _claim_lists(result: Result) -> dict[str, Any]:
    """A user's metric may give these names to something else."""
    return {
        name: listed
        for name, text in _CLAIMS.items()
        if isinstance(listed := result.details.get(name), list)
        and all(isinstance(claim, dict) and text in claim and "verdict" in claim for claim in listed)
    }


def _flat(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flat(f"{name} / {key}", inner)
    elif isinstance(value, list):
        for number, inner in enumerate(value, 1):
            yield from _flat(f"{name} {number}", inner)
    elif value is not None:
        yield name, str(value)
