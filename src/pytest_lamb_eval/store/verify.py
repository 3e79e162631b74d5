"""Whether a result snapshot agrees with itself and with its journal. It needs nothing but its folder."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from pytest_lamb_eval.analysis.conclude import conclude
from pytest_lamb_eval.analysis.older import as_journalled
from pytest_lamb_eval.analysis.summary import grouped, summarise
from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.figures import Comparison
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, Usage, keep_result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import GATE_RULES, Run
from pytest_lamb_eval.store import files as stored
from pytest_lamb_eval.store.entries import Entry, result_keys, run_entry
from pytest_lamb_eval.store.files import Coverage, Manifest, read_json
from pytest_lamb_eval.store.journal import Entry as JournalEntry
from pytest_lamb_eval.store.journal import read_journal, tally_usage, total_usage
from pytest_lamb_eval.store.run_json import read_run
from pytest_lamb_eval.store.snapshots import run_file


def verify(folder: Path, manifest_hash: str | None = None) -> list[str]:
    """Each fault found, as a sentence. `manifest_hash` is what the index recorded, where there is one."""
    faults: list[str] = []
    for check in (_file_faults(folder, manifest_hash), _content_faults(folder)):
        try:
            for fault in check:
                faults.append(fault)
        except SetupError as error:
            faults.append(str(error))
    return faults


def has_current_rules(run: Run) -> bool:
    """The gates and comparisons of any other run cannot be worked out again."""
    return run.provenance.gate_rules == GATE_RULES


def _file_faults(folder: Path, manifest_hash: str | None) -> Iterator[str]:
    if not (folder / stored.MANIFEST).is_file():
        yield f"missing file: {stored.MANIFEST}"
        return
    listed, found = read_json(folder / stored.MANIFEST, Manifest).files, stored.file_hashes(folder)
    yield from (f"missing file: {name}" for name in listed if name not in found)
    yield from (f"extra file: {name} is not in the manifest" for name in found if name not in listed)
    for name, expected in listed.items():
        if found.get(name, expected) != expected:
            yield f"edited file: the hash of {name} is not the manifest's"
    if manifest_hash and manifest_hash != stored.file_hash(folder / stored.MANIFEST):
        yield f"edited file: the hash of {stored.MANIFEST} is not the one that index.json recorded"


def _content_faults(folder: Path) -> Iterator[str]:
    run = read_run(run_file(folder))
    if len(runs := sorted(path.name for path in folder.glob(stored.RUN_PATTERN))) > 1:
        yield f"extra file: a snapshot holds one run, and this one has {listing(runs)}"
    keys = result_keys(run)
    yield from _result_faults(run, keys)
    yield from _journal_faults(run, folder / stored.JOURNAL)
    yield from _summary_faults(run)
    if has_current_rules(run):
        yield from _conclusion_faults(run, folder)
    metadata = read_json(folder / stored.METADATA, Entry)
    expected = run_entry(run, metadata.folder)
    # What a later version added to the metadata is not missing from it.
    metadata = expected.model_copy(update={name: getattr(metadata, name) for name in metadata.model_fields_set})
    if metadata.case_hash != expected.case_hash:
        yield f"edited cases: their hash is not the one in {stored.METADATA}"
    elif changed := _differences(metadata, expected):
        yield f"{stored.METADATA} does not describe the run: {changed}"
    if read_json(folder / stored.COVERAGE, Coverage).items != keys:
        yield f"{stored.COVERAGE} does not list the run's results"


def _result_faults(run: Run, keys: list[ResultKey]) -> Iterator[str]:
    if len(times := Counter(keys)) < len(keys):
        repeated = (result.item or result.case_id for result in run.results if times[result.key] > 1)
        yield f"more than one result for {listing(repeated)}"
    if unfounded := [result.item or result.case_id for result in run.results if not _follows(result, run)]:
        yield f"the status does not follow from the score and the threshold for {listing(unfounded)}"


def _follows(result: Result, run: Run) -> bool:
    metric = run.metrics.get(result.metric)
    if metric is None:
        return False
    if result.status in ("skipped", "error"):
        return result.score is None
    if metric.scope == ROWS_SCOPE or result.status != "passed":  # a metric may fail an answer whatever its score
        return True
    if result.score is None or result.threshold is None:
        return False
    return result.score >= result.threshold if metric.direction == "higher" else result.score <= result.threshold


def _summary_faults(run: Run) -> Iterator[str]:
    for name, recomputed in summarise(run.metrics, run.results).items():
        if changed := _differences(run.metrics[name], recomputed):
            yield f"the summary of {name} does not follow from the results: {changed}"
    if run.run.passed != all(gate.passed for gate in run.gates):
        yield "the verdict does not follow from the gates"


def _conclusion_faults(run: Run, folder: Path) -> Iterator[str]:
    def other(name: str, comparison: Comparison | None) -> Run | None:
        return read_run(folder / name) if comparison or (folder / name).exists() else None

    try:
        again = conclude(run, other(stored.BASELINE, run.comparison), other(stored.CONTROL, run.control_comparison))
    except (KeyError, ValidationError):
        yield "the gates cannot be recomputed: the run's settings hold no valid `gates`"
        return
    # Sentences are left out, so that a version which words them otherwise still verifies the run.
    if changed := _differences(run.run, again.run.model_copy(update={"notes": run.run.notes})):
        yield f"the verdict does not follow from the results: {changed}"
    kept_gates, due_gates = ({(gate.name, gate.passed, gate.verdict) for gate in one.gates} for one in (run, again))
    if wrong := sorted(kept_gates ^ due_gates):
        yield f"the gates do not follow from the results: {listing(name for name, *_ in wrong)}"
    for name in ("answers", "findings", "comparison", "control_comparison", "parity", "flips", "agreement"):
        if getattr(run, name) != getattr(again, name):
            yield f"`{name}` does not follow from the results"


def _differences(kept: Model, expected: Model) -> str:
    """The fields that differ, with both values where they are short. Empty where none does."""
    return listing(
        f"{name} is {value!r}, not {other!r}" if len(f"{value!r}{other!r}") < 80 else f"{name} differs"
        for name, value in kept
        if value != (other := getattr(expected, name))
    )


def _journal_faults(run: Run, path: Path) -> Iterator[str]:
    if not path.is_file():
        yield f"without {path.name}, results and requests cannot be checked"
        return
    try:
        by_kind: dict[str, list[JournalEntry]] = defaultdict(list)
        for entry in read_journal(path):
            by_kind[entry.get("kind", "")].append(entry)
        if run.provenance.gate_rules != by_kind[""][0].get("gate_rules", 1):
            yield "the version of the gates' rules is not the one that the journal recorded"
        yield from _selection_faults(run, by_kind["selection"])
        yield from _recorded_result_faults(run, _results(by_kind["result"]))
        yield from _recorded_answer_faults(run, by_kind["response"])
        if run.rechecks != _results(by_kind["recheck"]):
            yield "the results of asking again are not the journal's"
        yield from _request_faults(by_kind)
        if digest(run.calibrations) != next((entry["hash"] for entry in by_kind["calibrations"]), digest({})):
            yield "the calibrations are not those that the journal recorded"
        yield from _usage_faults(run, tally_usage([*by_kind["attempt"], *by_kind["cache_hit"]]))
    except (KeyError, TypeError, AttributeError, IndexError, ValidationError):
        yield f"{path.name} has an entry that is not well formed"


def _results(entries: list[JournalEntry]) -> list[Result]:
    return [Result.model_validate({key: value for key, value in entry.items() if key != "kind"}) for entry in entries]


def _recorded_result_faults(run: Run, results: list[Result]) -> Iterator[str]:
    recorded: dict[ResultKey, Result] = {}
    for result in results:
        keep_result(recorded, result)
    pairs = [(result, recorded.get(result.key)) for result in run.results]
    if unknown := [result.item for result, was in pairs if was is None]:
        yield f"results that the journal never recorded: {listing(unknown)}"
    known = [(as_journalled(result, was), was) for result, was in pairs if was]
    if edited := [f"{result.item} ({_differences(result, was)})" for result, was in known if was != result]:
        yield f"edited results, which differ from the journal's: {listing(edited)}"
    kept = set(result_keys(run))
    if dropped := [result.item for key, result in recorded.items() if key not in kept]:
        yield f"results that the journal recorded are missing: {listing(dropped)}"


def _recorded_answer_faults(run: Run, entries: list[JournalEntry]) -> Iterator[str]:
    recorded = grouped((Response.model_validate_json(entry["value"]) for entry in entries), lambda answer: answer.key)
    if edited := [answer.case_id for answer in run.responses if answer not in recorded.get(answer.key, [])]:
        yield f"edited answers, which differ from the journal's: {listing(edited)}"
    cases, kept = {case.key for case in run.cases}, {answer.key for answer in run.responses}
    if dropped := [key.case_id for key in recorded if key.case in cases and key not in kept]:
        yield f"missing answers, which the journal recorded: {listing(dropped)}"


def _selection_faults(run: Run, selections: list[JournalEntry]) -> Iterator[str]:
    selected = dict.fromkeys(item for entry in selections[-1:] for item in entry["items"])
    accounted = Counter([*(result.item for result in run.results), *run.run.not_run])
    if lost := [item for item in selected if not accounted[item]]:
        yield f"selected, but with no result and not declared as not run: {listing(lost)}"
    if doubled := [item for item in selected if accounted[item] > 1]:
        yield f"selected once, but accounted for more than once: {listing(doubled)}"


def _request_faults(by_kind: dict[str, list[JournalEntry]]) -> Iterator[str]:
    ids = Counter(attempt["id"] for attempt in by_kind["attempt"])
    if repeated := [request for request, times in ids.items() if times > 1]:
        yield f"request ids that are not unique: {listing(repeated)}"


def _usage_faults(run: Run, by_metric: dict[str, Usage]) -> Iterator[str]:
    if changed := _differences(run.usage, total_usage(by_metric)):
        yield f"the declared calls and cache hits are not the journal's: {changed}"
    for name, metric in run.metrics.items():
        if changed := _differences(metric.usage, by_metric.get(name, Usage())):
            yield f"the usage of {name} is not the journal's: {changed}"
