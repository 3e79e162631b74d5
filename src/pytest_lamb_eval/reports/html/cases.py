"""A run's cases, worst first, and the compact data from which the page shows them a few at a time."""

import codecs
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.models.case import Case, CaseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, ResultKey
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.html import names
from pytest_lamb_eval.reports.html.heat_map import NO_DOMAIN
from pytest_lamb_eval.reports.lookup import Lookup

_STATUSES = ("failed", "error", "passed", "info", "skipped")
_PIECE = 2**20


@dataclass(frozen=True)
class RankedCase:
    results: list[Result]
    """The worst first."""
    faults: int
    """How many of them failed or are errors."""


def ranked_cases(run: Run) -> list[RankedCase]:
    """Critical cases that went wrong, then the others by how much went wrong."""
    by_case: dict[CaseKey, list[Result]] = defaultdict(list)
    for result in sorted(run.results, key=lambda result: (_STATUSES.index(result.status), -_shortfall(result))):
        by_case[result.case_key].append(result)
    cases = [RankedCase(results, sum(map(_is_fault, results))) for results in by_case.values()]
    return sorted(cases, key=_badness, reverse=True)


def case_data(run: Run, cases: list[RankedCase], lookup: Lookup) -> Iterator[str]:
    """JSON that is safe inside a script element, in pieces, as templates copy values. `case.js` unpacks it."""
    packer = _Packer(run, lookup)
    data = {
        "metrics": [[name, names.title(name), metric.direction] for name, metric in run.metrics.items()],
        "statuses": _STATUSES,
        "cases": [packer.case(case.results) for case in cases],
        "texts": [wording.visible(text) for text in packer.texts],
    }
    encoded = to_json(data).replace(b"<", b"\\u003c")
    return codecs.iterdecode((encoded[start : start + _PIECE] for start in range(0, len(encoded), _PIECE)), "utf-8")


def _is_fault(result: Result) -> bool:
    return result.status in ("failed", "error")


def _shortfall(result: Result) -> float:
    if result.status != "failed" or result.score is None or result.threshold is None:
        return 0
    return abs(result.score - result.threshold)


def _badness(case: RankedCase) -> tuple[bool, int, float]:
    critical = any(result.severity == "critical" and _is_fault(result) for result in case.results)
    return critical, case.faults, sum(map(_shortfall, case.results))


class _Packer:
    """Writes records as lists, and each text once: passages and reasons repeat a great deal."""

    def __init__(self, run: Run, lookup: Lookup) -> None:
        self.texts = {"": 0}
        self._run, self._lookup = run, lookup
        self._metrics = {name: index for index, name in enumerate(run.metrics)}
        self._flips = {(flip.language, flip.case_id, flip.metric, flip.turn) for flip in run.flips}
        self._changes: dict[ResultKey, str] = {}
        if comparison := run.comparison:
            self._changes = {change.key: "new" for change in comparison.new_failures}
            self._changes |= {change.key: "fixed" for change in comparison.fixes}
        self._responses: dict[CaseKey, list[Response]] = defaultdict(list)
        for response in sorted(run.responses, key=lambda response: (response.repeat, response.turn or 0)):
            self._responses[response.language, response.case_id].append(response)

    def case(self, results: list[Result]) -> list[Any]:
        case: Case = self._lookup.case(results[0])
        own_row = self._run.metrics[results[0].metric].scope == ROWS_SCOPE
        language, domain = results[0].language, case.metadata.domain or NO_DOMAIN
        place = (
            ["", "", "", ""] if own_row else [language, wording.language_name(language), domain, names.plain(domain)]
        )
        turns = [case.turn(number) for number in case.turn_numbers]
        return [
            self._all([case.id, *place]),
            [self._all([message.role, message.content]) for message in case.history],
            [self._all([wording.question_text(t), t.expected_output, *(t.reference_context or [])]) for t in turns],
            [self._answer(response) for response in self._responses[results[0].case_key]],
            [self._result(result) for result in results],
        ]

    def _answer(self, response: Response) -> list[Any]:
        texts = self._all([response.text, response.error, response.source])
        context = None if response.context is None else self._all(response.context)
        return [response.turn or 0, response.repeat, texts, context, response.context_approximate]

    def _result(self, result: Result) -> list[Any]:
        marks = [
            self._changes.get(result.key),
            result.key[:4] in self._flips and "flips",
            result.needs_review and "review",
            result.severity == "critical" and _is_fault(result) and "critical",
        ]
        # Findings are long, so only the results that someone will look into carry them.
        details = to_json(result.details).decode() if result.details and (_is_fault(result) or marks[2]) else None
        parts = ", ".join(f"{name} {score:.2f}" for name, score in result.sub_scores.items())
        texts = [wording.score_text(result), result.reason, " ".join(mark for mark in marks if mark), result.judge]
        place = [self._metrics[result.metric], _STATUSES.index(result.status), result.turn or 0, result.repeat]
        return [*place, *self._all([*texts, parts, details])]

    def _all(self, texts: "list[str | None] | list[str]") -> list[int]:
        return [self.texts.setdefault(text or "", len(self.texts)) for text in texts]
