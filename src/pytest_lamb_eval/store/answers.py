"""Answers kept for replay: a response snapshot's `responses.yaml`, or those inside a run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml
from pydantic import ValidationError

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.models.keys import CaseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.store.files import stored_bytes, unreadable

ANSWERS = "responses.yaml"
_ODD_LINE_ENDS = frozenset("\r\x85\u2028\u2029")


class Answers(NamedTuple):
    files: list[DatasetFile]
    responses: list[Response]
    target: Identity


class _Stored(Model):
    format: Literal["lamb-eval-responses/1"] = "lamb-eval-responses/1"
    target: Identity
    responses: list[Response]
    datasets: dict[str, list[Case]]


class _Dumper(yaml.CSafeDumper):
    def represent_text(self, text: str) -> Any:
        # Only double quotes keep the line ends that YAML would otherwise fold into one kind.
        style = '"' if not _ODD_LINE_ENDS.isdisjoint(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


def write_answers(path: Path, files: Sequence[DatasetFile], responses: Sequence[Response], target: Identity) -> None:
    stored = _Stored(target=target, responses=list(responses), datasets={file.label: file.cases for file in files})
    values = {"format": stored.format} | stored.model_dump(mode="json", exclude_defaults=True)
    path.write_bytes(yaml.dump(values, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120).encode())


def read_answers(path: Path) -> Answers:
    try:
        stored = _Stored.model_validate(yaml.load(stored_bytes(path), Loader=yaml.CSafeLoader))
    except yaml.YAMLError as error:
        raise SetupError(f"{path}: is damaged: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        raise unreadable(path, _Stored, error) from None
    return Answers(_files(stored.datasets), stored.responses, stored.target)


def answers_of(run: Run) -> Answers:
    """Without rows and answers that only a user's own test scored: they belong to no dataset."""
    rows = {name for name, metric in run.metrics.items() if metric.scope == ROWS_SCOPE}
    labels: dict[CaseKey, str] = {}
    for result in run.results:
        if result.metric not in rows and result.decided_by != "test":
            labels.setdefault(result.case_key, result.item.partition("::")[0])
    if not run.run.early_stop:
        labels = _labels_of_cases_not_run(run) | labels
    datasets: dict[str, list[Case]] = {}
    for case in run.cases:
        if case.key in labels:
            datasets.setdefault(labels[case.key], []).append(case)
    if not datasets:
        raise SetupError(f"--lamb-snapshot: run {run.run.id} scored no case of a dataset, so it has nothing to replay")
    responses = [response for response in run.responses if response.key.case in labels]
    return Answers(_files(datasets), responses, run.run.target)


def _labels_of_cases_not_run(run: Run) -> dict[CaseKey, str]:
    """They stay in a replay, where a missing answer is an error. Left out, half a run could pass for a whole one."""
    files: dict[str, str] = {}
    for item in run.run.not_run:
        label, _, name = item.partition("::")
        files.setdefault(name.rpartition("[")[0], label)
    labels = {case.key: files.get(f"{case.id}-{case.key.language}") or files.get(case.id) for case in run.cases}
    with_results = {result.case_key for result in run.results}
    return {key: label for key, label in labels.items() if label and key not in with_results}


def _files(datasets: dict[str, list[Case]]) -> list[DatasetFile]:
    return [
        DatasetFile(label, Path(label), cases, {case.key: 1 for case in cases}) for label, cases in datasets.items()
    ]
