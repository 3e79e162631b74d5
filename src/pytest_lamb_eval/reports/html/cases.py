"""A run's cases, worst first, and the compact data from which the page shows them a few at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic_core import to_json

from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.models.keys import CaseKey, ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.html import names
from pytest_lamb_eval.reports.html.charts import NO_DOMAIN
from pytest_lamb_eval.reports.lookup import Lookup

_STATUSES = {"failed": 0, "error": 1, "passed": 2, "info": 3, "skipped": 4}
_NEW = {None: "new", True: "new lasting", False: "new noise"}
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
    """JSON that is safe inside a script element, in pieces. `case.js` unpacks it."""
    encoder = _CaseEncoder(run, lookup)
    metrics = [[name, names.title(name), metric.direction] for name, metric in run.metrics.items()]
    yield f'{{"metrics":{_json(metrics)},"statuses":{_json(list(_STATUSES))},"cases":['
    for number, case in enumerate(cases):
        yield ("," if number else "") + _json(encoder.case(case.results))
    yield '],"texts":[""'
    for text in filter(None, encoder.texts):
        yield "," + _json(wording.visible(text))
    yield "]}"


def _json(value: object) -> str:
    return to_json(value).replace(b"<", b"\\u003c").decode()


def _ranked(results: list[Result]) -> RankedCase:
    failed = [result for result in results if result.status == "failed"]
    critical = any(result.severity == "critical" for result in failed)
    return RankedCase(results, critical, len(failed), sum(map(_shortfall, failed)))


def _shortfall(result: Result) -> float:
    score, threshold = result.score, result.threshold
    return 0 if score is None or threshold is None or result.status != "failed" else abs(score - threshold)


class _CaseEncoder:
    """Encodes the cases of one page as lists, with each text once: passages and reasons would swell the file."""

    def __init__(self, run: Run, lookup: Lookup) -> None:
        self.texts: dict[str | None, int] = defaultdict(count(1).__next__, {"": 0, None: 0})
        self._run, self._lookup = run, lookup
        self._metrics = {name: index for index, name in enumerate(run.metrics)}
        self._flips = {flip.key for flip in run.flips}
        self._changes: dict[ResultKey, str] = {}
        if comparison := run.comparison:
            self._changes = {change.key: _NEW[change.lasting] for change in comparison.new_failures}
            self._changes |= {change.key: "fixed" for change in comparison.fixes}
        self._responses: dict[CaseKey, list[Response]] = defaultdict(list)
        for response in sorted(run.responses, key=lambda response: (response.repeat, response.turn or 0)):
            self._responses[response.key.case].append(response)

    def case(self, results: list[Result]) -> list[Any]:
        first, texts = results[0], self.texts
        case = self._lookup.case(first)
        own_row = self._run.metrics[first.metric].scope == ROWS_SCOPE
        language, domain = ("", "") if own_row else (first.language, case.metadata.domain or NO_DOMAIN)
        return [
            self._all((case.id, language, wording.language_name(language), domain, names.plain(domain))),
            [[texts[message.role], texts[message.content]] for message in case.history],
            [
                [
                    texts[question_text(turn)],
                    texts[turn.expected_output],
                    *self._all(turn.reference_context or ()),
                ]
                for turn in case.turns or [case]
            ],
            list(map(self._answer, self._responses[first.case_key])),
            list(map(self._result, results)),
        ]

    def _answer(self, response: Response) -> list[Any]:
        texts = self._all((response.text, response.error, response.source, response.student_said))
        context = None if response.context is None else self._all(response.context)
        return [response.turn or 0, response.repeat, texts, context, response.context_approximate]

    def _result(self, result: Result) -> list[int]:
        texts, is_fault, marks = self.texts, result.status in _FAULTS, []
        if change := self._changes.get(result.key):
            marks.append(change)
        if result.key.in_repeat(0) in self._flips:
            marks.append("flips")
        if result.needs_review:
            marks.append("review")
        if result.status == "failed" and result.severity == "critical":
            marks.append("critical")
        parts = result.sub_scores and ", ".join(f"{name} {score:.2f}" for name, score in result.sub_scores.items())
        # Findings are long, so only the results that someone will look into carry them.
        details = (is_fault or result.needs_review) and result.details and to_json(result.details).decode()
        return [
            self._metrics[result.metric],
            _STATUSES[result.status],
            result.turn or 0,
            result.repeat,
            texts[wording.score_text(result)],
            texts[result.reason],
            texts[" ".join(marks)],
            texts[result.judge],
            texts[parts] if parts else 0,
            texts[details] if details else 0,
        ]

    def _all(self, texts: Iterable[str | None]) -> list[int]:
        return [self.texts[text] for text in texts]
