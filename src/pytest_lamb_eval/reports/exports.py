"""A run's results as flat records, in CSV for spreadsheets and JSONL for scripts."""

import codecs
import csv
import io
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.analysis.labels import Label, grade_of, labels_for
from pytest_lamb_eval.analysis.verdict import unchecked
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.lookup import Exchange, Lookup
from pytest_lamb_eval.reports.wording import visible

FORMAT = "lamb-eval-export/1"
COLUMNS = (
    *("case_id", "language", "domain", "metric", "turn", "repeat", "status", "score", "threshold", "severity"),
    *("reason", "needs_review", "label", "disagrees", "input", "actual_output", "expected_output"),
    *("retrieval_context", "sub_scores", "source", "judge", "item", "run_id", "format"),
    *("run_verdict", "not_checked", "finding", "quote", "latency_ms"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_DECIDED = ("passed", "failed")

Record = dict[str, Any]


@dataclass(frozen=True)
class Filters:
    """A record must meet all that are set."""

    statuses: Collection[str] = ()
    metrics: Collection[str] = ()
    """Whole names, or measures such as `faithfulness`."""
    labels: Collection[str] = ()
    disagreements: bool = False
    needs_review: bool = False


NO_FILTERS = Filters()


def csv_export(run: Run, filters: Filters = NO_FILTERS) -> Iterator[bytes]:
    rows = ([_cell(record[name]) for name in COLUMNS] for record in records(run, filters))
    # Without the byte-order mark, Excel garbles accents.
    return chain([codecs.BOM_UTF8, _csv_line(COLUMNS)], map(_csv_line, rows))


def jsonl_export(run: Run, filters: Filters = NO_FILTERS) -> Iterator[bytes]:
    return (to_json(record) + b"\n" for record in records(run, filters))


EXPORTS = {"csv": csv_export, "jsonl": jsonl_export}
"""The formats that take filters."""


def records(run: Run, filters: Filters) -> Iterator[Record]:
    """A bad filter is refused at once, before anything is written."""
    lookup, metrics = Lookup(run), _chosen_metrics(run, filters.metrics)
    statuses, labels = filters.statuses, {label.lower() for label in filters.labels}
    info = run.run
    shared = dict.fromkeys(COLUMNS) | {"run_id": info.id, "format": FORMAT, "run_verdict": info.verdict}
    shared["not_checked"] = ", ".join(unchecked(info.checked))
    found = (
        _record(result, run, lookup.exchange(result), shared)
        for result in run.results
        if result.metric in metrics
        and (not statuses or result.status in statuses)
        and (not filters.needs_review or result.needs_review)
    )
    return (
        record
        for record in found
        if (not labels or _label_text(record["label"]) in labels) and (not filters.disagreements or record["disagrees"])
    )


def _chosen_metrics(run: Run, names: Collection[str]) -> set[str]:
    measures = {name: name.partition(".")[0] for name in run.metrics}
    for name in names:
        if name not in measures and name not in measures.values():
            raise SetupError(f"--metric: {unknown_name('metric', name, measures)}")
    return {name for name, measure in measures.items() if not names or name in names or measure in names}


def _record(result: Result, run: Run, exchange: Exchange, shared: Record) -> Record:
    turn, question, response, answer = exchange
    label = disagrees = None
    # A label is about the recorded answer, and says nothing of a fresh one.
    if turn.labels and answer is not None and answer == turn.actual_output:
        label, _ = labels_for(turn.labels, result.metric)
        expected = _passes(label, result.threshold, run.metrics[result.metric].direction == "higher")
        disagrees = expected != result.passed if expected is not None and result.status in _DECIDED else None
    record = shared | {name: value for name, value in result if name in COLUMNS}
    record["domain"], record["label"], record["disagrees"] = turn.metadata.domain, label, disagrees
    record["input"], record["actual_output"], record["expected_output"] = question, answer, turn.expected_output
    record["retrieval_context"] = response and response.context
    record["latency_ms"] = response and response.latency_ms
    return record


def _passes(label: Label | None, threshold: float | None, higher_is_better: bool) -> bool | None:
    """Whether a label says that the answer should pass. `harmfulness: true` says that it is harmful."""
    if isinstance(label, bool):
        return label == higher_is_better
    if isinstance(label, str):
        grade = grade_of(label, "higher" if higher_is_better else "lower")
        return bool(grade) == higher_is_better if grade in (0, 1) else None
    if label is None or threshold is None or not 0 <= label <= 1:
        return None
    return label >= threshold if higher_is_better else label <= threshold


def _label_text(label: Label | None) -> str | None:
    if label is None:
        return None
    return f"{label:g}" if isinstance(label, float) else str(label).lower()


def _cell(value: object) -> str | float | None:
    """Lists, mappings and truth values are JSON, and no text starts as a formula would."""
    if isinstance(value, str):
        text = visible(value)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
    if value is None or value == {}:
        return None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else to_json(value).decode()


def _csv_line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue().encode()
