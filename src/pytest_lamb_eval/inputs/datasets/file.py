"""One dataset file of any format, read into cases."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import BadCaseError, build_case
from pytest_lamb_eval.inputs.datasets.csv_file import csv_source
from pytest_lamb_eval.inputs.datasets.json_file import json_source
from pytest_lamb_eval.inputs.datasets.linguametrica import case_source, project_folder
from pytest_lamb_eval.inputs.datasets.source import Source, yaml_source
from pytest_lamb_eval.inputs.reading.limits import MAX_CASES, TOO_MANY_CASES
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.models.keys import CaseKey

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
        self._files: dict[CaseKey, DatasetFile] = {}
        self._repeats: dict[CaseKey, int] = {}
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
                faults += map(record.message, error.problems)
            if faults or case is None:
                reading.refused.append(faults)
            else:
                self._accept(case if record.fields.get("id") else self._numbered(case), record.line, reading)
        if not (reading.file.cases or reading.refused or source.includes or source.faults):
            source.faults.append(f"{label}:1: holds no cases")
        source.faults += _name_clashes(reading.file)
        return reading

    def _numbered(self, case: Case) -> Case:
        """A question that is asked again without an id gets the first one's, and a number."""
        key = case.key
        self._repeats[key] = repeat = self._repeats.get(key, 0) + 1
        if repeat > 1:
            case.id = f"{case.id}_{repeat}"
        return case

    def _accept(self, case: Case, line: int, reading: Reading) -> None:
        key, file = case.key, reading.file
        if first := self._files.get(key):
            cause = f"duplicate id {case.id!r} in language {key.language}, first at {first.label}:{first.lines[key]}"
            reading.refused.append([f"{file.label}:{line}: id: {cause}"])
            return
        self._files[key] = file
        file.cases.append(case)
        file.lines[key] = line


def _name_clashes(file: DatasetFile) -> list[str]:
    """`a` in two languages is named `a-en` and `a-es`, and another case may have that for its id."""
    names = node_names(file.lines)
    last_lines = {names[key]: line for key, line in sorted(file.lines.items(), key=itemgetter(1))}
    return [
        f"{file.label}:{last_lines[name]}: id: two cases would both be named {name!r} in tests; rename one"
        for name, count in Counter(names.values()).items()
        if count > 1
    ]


def node_names(keys: Iterable[CaseKey]) -> dict[CaseKey, str]:
    """The CASE of node ids. Pass a file's `lines`, which selection leaves whole, so filters change no name."""
    keys = list(keys)
    uses = Counter(case_id for _, case_id in keys)
    return {key: key.case_id if uses[key.case_id] == 1 else f"{key.case_id}-{key.language}" for key in keys}


def _open(path: Path, label: str) -> Source:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return case_source(path, label) if project_folder(path) else yaml_source(path, label)
    if suffix in (".csv", ".tsv", ".txt"):  # Excel saves its tab-separated text as .txt
        return csv_source(path, label)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return json_source(path, label)
    if suffix in (".xlsx", ".xlsm"):
        from pytest_lamb_eval.inputs.datasets.xlsx_file import xlsx_source

        return xlsx_source(path, label)
    raise SetupError(f"{label}: not a format of dataset; save it as one of {', '.join(SUFFIXES)}")
