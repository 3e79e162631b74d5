"""The report's list of answers: their order, and the compact data from which `case.js` draws a few at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from operator import attrgetter
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.i18n import decimal, gettext
from pytest_lamb_eval.models.case import Turn, question_text
from pytest_lamb_eval.models.finding import KINDS, opening
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.response import CUT_OFF, Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.models.transcript import turn_answered
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.fault_names import cause_name, kind_name
from pytest_lamb_eval.reports.html import checks, names
from pytest_lamb_eval.reports.html.render import inner_html
from pytest_lamb_eval.reports.lookup import Lookup
from pytest_lamb_eval.reports.overview import topic

_STATUSES = {"failed": 0, "error": 1, "passed": 2, "info": 3, "skipped": 4}
_NEW = {None: "new", True: "new lasting", False: "new noise"}
_SEVERITIES = {"critical": 0, "high": 1, "medium": 2, "low": 3}
_UNKNOWN_CAUSE = "unknown"
_trial = attrgetter("language", "case_id", "repeat")
Packed = dict[str, Any]
_Message = tuple[str, tuple[str, ...]]
"""A text and the quotes to mark in it. It is rendered as it is written out, so that no copy of every answer is held."""


class AnswerList:
    """Each entry is a trial: one answer, or one conversation. The gravest fault comes first, then those with errors."""

    def __init__(self, run: Run, lookup: Lookup, faults: list[Fault]) -> None:
        self._run, self._lookup = run, lookup
        self.faults = sorted(faults, key=_gravity)
        self._faults = grouped(self.faults, lambda fault: _trial(fault.answer))
        self._responses = grouped(run.responses, _trial)
        # Each text stands once in the data, as passages and reasons would swell the file.
        self._texts: dict[str | _Message | None, int] = defaultdict(count(1).__next__, {"": 0, None: 0})
        self._scores: dict[tuple[str, str, float | None, float | None], int] = {}
        self._reasons: dict[str, int] = {}
        self._metrics = {name: index for index, name in enumerate(run.metrics)}
        own = {name for name, metric in run.metrics.items() if metric.scope == ROWS_SCOPE}
        self._rows = {result.case_key for result in run.results if result.metric in own}
        self._flips = {flip.key for flip in run.flips}
        self._changes: dict[ResultKey, str] = {}
        if comparison := run.comparison:
            self._changes = {change.key: _NEW[change.lasting] for change in comparison.newly_failing}
            self._changes |= {change.key: "fixed" for change in comparison.fixes}

    def data(self) -> Iterator[str]:
        """JSON that is safe inside a script element, in pieces."""
        results = grouped(self._run.results, _trial)
        errors = (_trial(result) for result in self._run.results if result.status == "error")
        yield f'{{"statuses":{_json(list(_STATUSES))},"metrics":{_json(list(self._metrics))},"trials":['
        for number, trial in enumerate(dict.fromkeys((*self._faults, *errors, *results))):
            yield ("," if number else "") + _json(self._packed(results[trial]))
        translated = [at for reason, at in self._reasons.items() if self._run.translated(reason) != reason]
        yield f'],"translated":{_json(translated)},"texts":[""'
        for text in filter(None, self._texts):
            yield "," + _json(wording.visible(text if isinstance(text, str) else inner_html(*text)))
        yield "]}"

    def choices(self) -> dict[str, dict[str, str]]:
        """What each filter offers: names by value."""
        cases = (case for case in self._run.cases if case.key not in self._rows)
        titles = {name: names.title(name) for name in self._run.metrics}
        twins = grouped(titles, titles.__getitem__)
        return {
            "kind": {kind: kind_name(kind) for kind in dict.fromkeys(fault.kind for fault in self.faults)},
            "cause": {
                cause or _UNKNOWN_CAUSE: cause_name(cause) for cause in dict.fromkeys(f.cause for f in self.faults)
            },
            "topic": {name: names.topic_title(name) for name in sorted(set(map(topic, cases)))},
            "language": {code: names.language_title(code) for code in names.languages(self._run)},
            "metric": {name: f"{title} ({name})" if twins[title][1:] else title for name, title in titles.items()},
        }

    def _packed(self, results: list[Result]) -> Packed:
        first = results[0]
        case, faults = self._lookup.case(first), self._faults.get(_trial(first), [])
        results.sort(key=lambda result: _STATUSES[result.status])
        places = {id(result): at for at, result in enumerate(results)}
        responses = {response.turn: response for response in self._responses.get(_trial(first), ())}
        turns = []
        for number in (responses or [1]) if case.student else case.turn_numbers:
            response = responses.get(number)
            own = [fault for fault in faults if fault.answer.turn == number]
            turn = self._turn(turn_answered(case, response) if response else case.turn(number), response, own)
            turns.append(_given(**turn, number=number, faults=[self._fault(fault, response, places) for fault in own]))
        is_row = first.case_key in self._rows
        return _given(
            id=self._texts[case.id],
            language=self._texts[first.language],
            repeat=first.repeat,
            topic=not is_row and self._texts[topic(case)],
            history=[(message.role, self._message(message.content)) for message in case.history],
            turns=turns,
            results=list(map(self._result, results)),
            **(self._row(first) if is_row else {}),
        )

    def _turn(self, turn: Turn, response: Response | None, faults: list[Fault]) -> Packed:
        packed: Packed = {
            "question": self._message(question_text(turn)),
            "expected": self._message(turn.expected_output),
            "solution": self._all(turn.solution),
            "reference": self._all(turn.reference_context),
        }
        if response is None or response.error is not None:
            return packed | {"unanswered": True, "error": response and self._texts[response.error]}
        return packed | {
            "answer": self._message(response.text, tuple(filter(None, map(_quote, faults)))),
            "cutOff": response.finish_reason == CUT_OFF,
            "time": self._texts[_seconds(response.latency_ms)],
            "source": self._texts[response.source],
            "retrieved": self._all(response.context),
            "retrievedNothing": response.context == [],
            "approximate": response.context_approximate,
        }

    def _fault(self, fault: Fault, response: Response | None, places: dict[int, int]) -> Packed:
        quote = _quote(fault)
        return _given(
            kind=fault.kind,
            cause=fault.cause or _UNKNOWN_CAUSE,
            results=[places[id(result)] for result in fault.results],
            quote=response and quote != opening(response.text) and self._message(quote),
            passage=self._message(fault.passage),
            source=self._texts[fault.source],
        )

    def _result(self, result: Result) -> list[Any]:
        marks = []
        if self._changes and (change := self._changes.get(result.key)):
            marks.append(change)
        if self._flips and result.key.in_repeat(0) in self._flips:
            marks.append("flips")
        if result.needs_review:
            marks.append("review")
        if result.status == "failed" and result.severity == "critical":
            marks.append("critical")
        scored = result.metric, result.status, result.score, result.threshold
        if scored not in self._scores:
            self._scores[scored] = self._texts[checks.score_text(result, self._run.metrics[result.metric])]
        if result.reason not in self._reasons:
            self._reasons[result.reason] = self._texts[self._run.translated(result.reason)]
        packed: list[Any] = [self._metrics[result.metric], _STATUSES[result.status], result.turn or 0]
        packed += [
            self._scores[scored],
            self._reasons[result.reason],
            self._texts[" ".join(marks)],
            self._texts[result.judge],
        ]
        if result.details or result.sub_scores:
            claims, facts = checks.claims(result), checks.facts(result)
            packed += [list(map(self._all, claims)), list(map(self._all, facts))]
        return packed

    def _row(self, result: Result) -> Packed:
        """What a user's own test recorded besides its question and its answer."""
        row: Any = result.details.get("row", {})
        recorded = [
            (turn["role"], self._message(turn["content"]), self._call(turn.get("toolCall"), turn.get("toolResult")))
            for turn in row.get("turns", ())
        ]
        calls = list(map(self._call, row.get("toolCalls", ())))
        return {
            "isRow": True,
            "recorded": recorded,
            "calls": calls,
            "time": self._texts[_seconds(row.get("durationMs"))],
        }

    def _call(self, call: Packed | None, result: str | None = None) -> Packed | None:
        if call is None and result is None:
            return None
        call = call or {}
        return _given(
            name=self._texts[call.get("name")],
            arguments=self._texts[to_json(call["args"]).decode() if call.get("args") else None],
            result=self._texts[call.get("result", result)],
            failed=call.get("resultIsError"),
            time=self._texts[_seconds(call.get("durationMs"))],
        )

    def _message(self, text: str | None, marks: tuple[str, ...] = ()) -> int:
        return self._texts[text, marks] if text and not text.isspace() else 0

    def _all(self, texts: Iterable[str | None] | None) -> list[int]:
        return [self._texts[text] for text in texts] if texts else []


def _gravity(fault: Fault) -> tuple[bool, int, int, int]:
    """A critical case, then the kind of fault. How many metrics saw it only breaks a tie."""
    severity = _SEVERITIES[fault.results[0].severity]
    return severity > 0, KINDS.index(fault.kind), severity, -len(fault.results)


def _quote(fault: Fault) -> str | None:
    return fault.results[0].quote


def _seconds(milliseconds: float | None) -> str | None:
    if milliseconds is None:
        return None
    return gettext("%(seconds)s s", seconds=decimal(milliseconds / 1000, 1 if milliseconds >= 1000 else 2))


def _given(**values: Any) -> Packed:
    return {name: value for name, value in values.items() if value}


def _json(value: object) -> str:
    return to_json(value).replace(b"</", rb"<\/").replace(b"<!", rb"\u003c!").decode()
