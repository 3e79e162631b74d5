"""One dataset file of any format, read into cases."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pytest_lamb_eval.datasets.cases import BadCaseError, build_case
from pytest_lamb_eval.datasets.csv_file import csv_source
from pytest_lamb_eval.datasets.json_file import json_source
from pytest_lamb_eval.datasets.linguametrica import case_source, project_folder
from pytest_lamb_eval.datasets.source import Source, yaml_source
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.case import Case, CaseKey, DatasetFile
from pytest_lamb_eval.reading.limits import MAX_CASES, TOO_MANY_CASES

SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson")
"""The endings of dataset files."""


@dataclass
class Reading:
    file: DatasetFile
    """The cases that were accepted."""
    source: Source
    refused: list[list[str]] = field(default_factory=list)
    """The faults of each case that was not."""


class CaseReader:
    """Reads the files of one run, in which language and id together name one case."""

    def __init__(self) -> None:
        self._places: dict[CaseKey, str] = {}
        self._repeats: Counter[CaseKey] = Counter()
        self.count = 0

    def read(self, path: Path, label: str) -> Reading:
        source = _open(path, label)
        reading = Reading(DatasetFile(label, path, [], {}), source)
        for record in source.records:
            self.count += 1
            if self.count > MAX_CASES:
                raise SetupError(f"{label}:{record.line}: {TOO_MANY_CASES}")
            faults = list(record.faults)
            try:
                case = None if faults and record.fields is None else build_case(record.fields, source.shared)
            except BadCaseError as error:
                faults += (record.message(record.line, problem) for problem in error.problems)
            if faults or case is None:
                reading.refused.append(faults)
            else:
                self._accept(case if record.fields.get("id") else self._numbered(case), record.line, reading)
        if not (reading.file.cases or reading.refused or source.includes or source.faults):
            source.faults.append(f"{label}:1: holds no cases")
        names = node_names(reading.file.lines)
        for name in (name for name, count in Counter(names.values()).items() if count > 1):
            line = max(reading.file.lines[key] for key in names if names[key] == name)
            source.faults.append(f"{label}:{line}: id: two cases would both be named {name!r} in tests; rename one")
        return reading

    def _numbered(self, case: Case) -> Case:
        """A question that is asked again without an id gets the first one's, and a number."""
        self._repeats[case.key] += 1
        repeat = self._repeats[case.key]
        return case if repeat == 1 else case.model_copy(update={"id": f"{case.id}_{repeat}"})

    def _accept(self, case: Case, line: int, reading: Reading) -> None:
        key, place = case.key, f"{reading.file.label}:{line}"
        if first := self._places.get(key):
            reading.refused.append([f"{place}: id: duplicate id {case.id!r} in language {key[0]}, first at {first}"])
            return
        self._places[key] = place
        reading.file.cases.append(case)
        reading.file.lines[key] = line


def node_names(keys: Iterable[CaseKey]) -> dict[CaseKey, str]:
    """The CASE of node ids. Pass a file's `lines`, which selection leaves whole, so filters change no name."""
    keys = list(keys)
    uses = Counter(case_id for _, case_id in keys)
    return {(language, name): name if uses[name] == 1 else f"{name}-{language}" for language, name in keys}


def _open(path: Path, label: str) -> Source:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return case_source(path, label) if project_folder(path) else yaml_source(path, label)
    if suffix in (".csv", ".tsv", ".txt"):  # Excel saves its tab-separated text as .txt
        return csv_source(path, label)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return json_source(path, label)
    if suffix in (".xlsx", ".xlsm"):
        from pytest_lamb_eval.datasets.xlsx_file import xlsx_source

        return xlsx_source(path, label)
    raise SetupError(f"{label}: not a format of dataset; save it as one of {', '.join(SUFFIXES)}")
