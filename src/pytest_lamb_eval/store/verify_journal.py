"""Whether a run says what its journal recorded while it happened."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, ResultKey, Usage, keep_result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.journal import Entry, read_journal, tally_usage, total_usage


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
        entries = list(read_journal(path))
        by_kind: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            by_kind[entry.get("kind", "")].append(entry)
        yield from _selection_faults(run, by_kind["selection"])
        yield from _result_faults(run, by_kind["result"])
        yield from _answer_faults(run, by_kind["response"])
        yield from _request_faults(by_kind)
        if digest(run.calibrations) != next((entry["hash"] for entry in by_kind["calibrations"]), digest({})):
            yield "the calibrations are not those that the journal recorded"
        yield from _usage_faults(run, tally_usage(entries))
    except (KeyError, TypeError, AttributeError, ValidationError):
        yield f"{path.name} has an entry that is not well formed"


def _selection_faults(run: Run, selections: list[Entry]) -> Iterator[str]:
    selected = dict.fromkeys(item for entry in selections[-1:] for item in entry["items"])
    accounted = Counter([*(result.item for result in run.results), *run.run.not_run])
    if lost := [item for item in selected if not accounted[item]]:
        yield f"selected, but with no result and not declared as not run: {listing(lost)}"
    if doubled := [item for item in selected if accounted[item] > 1]:
        yield f"selected once, but accounted for more than once: {listing(doubled)}"


def _result_faults(run: Run, entries: list[Entry]) -> Iterator[str]:
    recorded: dict[ResultKey, Result] = {}
    for entry in entries:
        keep_result(recorded, Result.model_validate({name: entry[name] for name in entry if name != "kind"}))
    if unknown := [result.item for result in run.results if result.key not in recorded]:
        yield f"results that the journal never recorded: {listing(unknown)}"
    edited = [
        f"{result.item} ({differences(result, original)})"
        for result in run.results
        if (original := recorded.get(result.key, result)) != result
    ]
    if edited:
        yield f"edited results, which differ from the journal's: {listing(edited)}"
    kept = {result.key for result in run.results}
    if dropped := [result.item for key, result in recorded.items() if key not in kept]:
        yield f"results that the journal recorded are missing: {listing(dropped)}"


def _answer_faults(run: Run, entries: list[Entry]) -> Iterator[str]:
    recorded = defaultdict(list)
    for entry in entries:
        response = Response.model_validate_json(entry["value"])
        recorded[response.key].append(response)
    if edited := [answer.case_id for answer in run.responses if answer not in recorded.get(answer.key, [])]:
        yield f"edited answers, which differ from the journal's: {listing(edited)}"
    cases, kept = {case.key for case in run.cases}, {answer.key for answer in run.responses}
    if dropped := [key[1] for key in recorded if key[:2] in cases and key not in kept]:
        yield f"missing answers, which the journal recorded: {listing(dropped)}"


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
