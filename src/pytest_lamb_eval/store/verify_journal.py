"""Whether a run says what its journal recorded while it happened."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.keys import ResponseKey, ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, Usage, keep_result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.entries import result_keys
from pytest_lamb_eval.store.journal import Entry, read_journal, tally_usage, total_usage

_Record = TypeVar("_Record", Result, Response)


def differences(kept: Model, expected: Model) -> str:
    """The fields that differ, with both values where they are short. Empty where none does."""
    return listing(
        f"{name} is {value!r}, not {other!r}" if len(f"{value!r}{other!r}") < 80 else f"{name} differs"
        for name, value in kept
        if value != (other := getattr(expected, name))
    )


def journal_faults(run: Run, path: Path) -> Iterator[str]:
    if not path.is_file():
        yield f"without {path.name}, results and requests cannot be checked"
        return
    try:
        recorded = _Recorded(run, read_journal(path))
        by_kind = recorded.others
        if run.provenance.gate_rules != by_kind[""][0].get("gate_rules", 1):
            yield "the version of the gates' rules is not the one that the journal recorded"
        yield from _selection_faults(run, by_kind["selection"])
        yield from recorded.result_faults()
        yield from recorded.answer_faults()
        if run.rechecks != recorded.rechecks:
            yield "the results of asking again are not the journal's"
        yield from _request_faults(by_kind)
        if digest(run.calibrations) != next((entry["hash"] for entry in by_kind["calibrations"]), digest({})):
            yield "the calibrations are not those that the journal recorded"
        yield from _usage_faults(run, tally_usage([*by_kind["attempt"], *by_kind["cache_hit"]]))
    except (KeyError, TypeError, AttributeError, IndexError, ValidationError):
        yield f"{path.name} has an entry that is not well formed"


class _Recorded:
    """Reads a journal against its run, and keeps no second copy of what the two have alike."""

    def __init__(self, run: Run, entries: Iterable[Entry]) -> None:
        self.others: dict[str, list[Entry]] = defaultdict(list)
        self.rechecks: list[Result] = []
        self._run, self._keys = run, result_keys(run)
        self._results: dict[ResultKey, Result] = {}
        self._answers: dict[ResponseKey, list[Response]] = defaultdict(list)
        results = dict(zip(self._keys, run.results, strict=True))
        answers = {answer.key: answer for answer in run.responses}
        for entry in entries:
            match entry.pop("kind", ""):
                case "result":
                    result = Result.model_validate(entry)
                    keep_result(self._results, _shared(result, results.get(result.key)))
                case "recheck":
                    self.rechecks.append(Result.model_validate(entry))
                case "response":
                    answer = Response.model_validate_json(entry["value"])
                    self._answers[answer.key].append(_shared(answer, answers.get(answer.key)))
                case kind:
                    self.others[kind].append(entry | {"kind": kind, "reply": None, "value": None})

    def result_faults(self) -> Iterator[str]:
        pairs = zip(self._run.results, map(self._results.get, self._keys), strict=True)
        odd = [(result, original) for result, original in pairs if original is not result]
        if unknown := [result.item for result, original in odd if original is None]:
            yield f"results that the journal never recorded: {listing(unknown)}"
        if edited := [f"{result.item} ({differences(result, was)})" for result, was in odd if was and was != result]:
            yield f"edited results, which differ from the journal's: {listing(edited)}"
        kept = set(self._keys)
        if dropped := [result.item for key, result in self._results.items() if key not in kept]:
            yield f"results that the journal recorded are missing: {listing(dropped)}"

    def answer_faults(self) -> Iterator[str]:
        run, recorded = self._run, self._answers
        if edited := [answer.case_id for answer in run.responses if answer not in recorded.get(answer.key, [])]:
            yield f"edited answers, which differ from the journal's: {listing(edited)}"
        cases, kept = {case.key for case in run.cases}, {answer.key for answer in run.responses}
        if dropped := [key.case_id for key in recorded if key.case in cases and key not in kept]:
            yield f"missing answers, which the journal recorded: {listing(dropped)}"


def _shared(recorded: _Record, kept: _Record | None) -> _Record:
    return kept if kept is not None and vars(kept) == vars(recorded) else recorded


def _selection_faults(run: Run, selections: list[Entry]) -> Iterator[str]:
    selected = dict.fromkeys(item for entry in selections[-1:] for item in entry["items"])
    accounted = Counter([*(result.item for result in run.results), *run.run.not_run])
    if lost := [item for item in selected if not accounted[item]]:
        yield f"selected, but with no result and not declared as not run: {listing(lost)}"
    if doubled := [item for item in selected if accounted[item] > 1]:
        yield f"selected once, but accounted for more than once: {listing(doubled)}"


def _request_faults(by_kind: dict[str, list[Entry]]) -> Iterator[str]:
    ids = Counter(attempt["id"] for attempt in by_kind["attempt"])
    if repeated := [request for request, times in ids.items() if times > 1]:
        yield f"request ids that are not unique: {listing(repeated)}"


def _usage_faults(run: Run, by_metric: dict[str, Usage]) -> Iterator[str]:
    if changed := differences(run.usage, total_usage(by_metric)):
        yield f"the declared calls and cache hits are not the journal's: {changed}"
    for name, metric in run.metrics.items():
        if changed := differences(metric.usage, by_metric.get(name, Usage())):
            yield f"the usage of {name} is not the journal's: {changed}"
