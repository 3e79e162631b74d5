"""A run's results as flat records, in CSV for spreadsheets and JSONL for scripts."""

import csv
import io
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.analysis.labels import Label, grade_of, labels_for
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.lookup import Lookup
from pytest_lamb_eval.reports.wording import question_text, visible

FORMAT = "lamb-eval-export/1"
COLUMNS = (
    *("case_id", "language", "domain", "metric", "turn", "repeat", "status", "score", "threshold", "severity"),
    *("reason", "needs_review", "label", "disagrees", "input", "actual_output", "expected_output"),
    *("retrieval_context", "sub_scores", "source", "judge", "item", "run_id", "format"),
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


def csv_export(run: Run, filters: Filters = NO_FILTERS) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(record[column]) for column in COLUMNS] for record in records(run, filters))
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def jsonl_export(run: Run, filters: Filters = NO_FILTERS) -> bytes:
    return b"".join(to_json(record) + b"\n" for record in records(run, filters))


def records(run: Run, filters: Filters) -> Iterator[Record]:
    lookup, metrics = Lookup(run), _chosen_metrics(run, filters.metrics)
    labels = {label.lower() for label in filters.labels}
    for result in run.results:
        if result.metric not in metrics or (filters.statuses and result.status not in filters.statuses):
            continue
        record = _record(result, run, lookup)
        if labels and _label_text(record["label"]) not in labels:
            continue
        if (record["disagrees"] or not filters.disagreements) and (result.needs_review or not filters.needs_review):
            yield record


def _chosen_metrics(run: Run, names: Collection[str]) -> set[str]:
    measures = {name: name.partition(".")[0] for name in run.metrics}
    for name in names:
        if name not in measures and name not in measures.values():
            raise SetupError(f"--metric: {unknown_name('metric', name, measures)}")
    return {name for name, measure in measures.items() if not names or name in names or measure in names}


def _record(result: Result, run: Run, lookup: Lookup) -> Record:
    turn, response, answer = lookup.turn(result), lookup.response(result), lookup.answer(result)
    # A label is about the recorded answer, and says nothing of a fresh one.
    labels = turn.labels if answer is not None and answer == turn.actual_output else {}
    label, _ = labels_for(labels, result.metric)
    expected = _passes(label, result.threshold, run.metrics[result.metric].direction == "higher")
    around = {
        "domain": turn.metadata.domain,
        "label": label,
        "disagrees": expected != result.passed if expected is not None and result.status in _DECIDED else None,
        "input": question_text(turn),
        "actual_output": answer,
        "expected_output": turn.expected_output,
        "retrieval_context": response and response.context,
        "run_id": run.run.id,
        "format": FORMAT,
    }
    return {column: around[column] if column in around else getattr(result, column) for column in COLUMNS}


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


def _cell(value: object) -> object:
    if isinstance(value, list | dict | bool):
        return to_json(value).decode() if value != {} else ""
    if not isinstance(value, str):
        return value
    text = visible(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
