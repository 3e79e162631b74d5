"""One dataset file of any format, read into cases."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import BadCaseError, build_case
from pytest_lamb_eval.inputs.datasets.columns import Chosen, option_hint
from pytest_lamb_eval.inputs.datasets.csv_file import csv_source
from pytest_lamb_eval.inputs.datasets.everyday_names import looks_like
from pytest_lamb_eval.inputs.datasets.json_file import json_source
from pytest_lamb_eval.inputs.datasets.languages import set_languages, states_language
from pytest_lamb_eval.inputs.datasets.linguametrica import case_source, project_folder
from pytest_lamb_eval.inputs.datasets.moodle import aiken_source, gift_source, xml_source
from pytest_lamb_eval.inputs.datasets.names import plain_name
from pytest_lamb_eval.inputs.datasets.source import Source, yaml_source
from pytest_lamb_eval.inputs.reading.limits import MAX_CASES, TOO_MANY_CASES
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.models.case import Case, DatasetFile, question_text
from pytest_lamb_eval.models.keys import CaseKey

SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson", ".gift", ".aiken")
"""The endings of dataset files."""
ALL_SUFFIXES = (*SUFFIXES, ".txt", ".xml")
"""With those that other files have too, which are therefore read only when they are named."""
_ROW_NUMBER = re.compile(r"[^\W\d]?[-_ ]?\d+(?:[-_.]\d+)*\.?")
_MEANT = {"input": "a question", "expected_output": "an answer key", "history": "a conversation"}


class _Sound(NamedTuple):
    case: Case
    line: int
    sheet: str
    has_id: bool


@dataclass
class Reading:
    file: DatasetFile
    """The cases that were accepted."""
    source: Source
    refused: list[list[str]] = field(default_factory=list)
    """The faults of each case that was not."""
    languages_from_text: Counter[str] = field(default_factory=Counter)


class CaseReader:
    """Reads the files of one run, in which language and id together name one case."""

    def __init__(self, chosen: Chosen | None = None, language: str | None = None) -> None:
        """`language` is that of the cases which state none."""
        self._chosen, self._language = chosen or {}, language
        self._first: dict[CaseKey, tuple[Case, str]] = {}
        """Each case so far, with its file and line."""
        self._repeats: dict[CaseKey, int] = {}
        self.count = 0

    def read(self, path: Path, label: str) -> Reading:
        return self.read_source(_open(path, label, self._chosen), path, label)

    def read_source(self, source: Source, path: Path, label: str) -> Reading:
        if self._language:
            fields = source.shared.fields
            fields["metadata"] = {"language": self._language} | fields.get("metadata", {})
        reading = Reading(DatasetFile(label, path, [], {}, source.notes), source)
        sound = list(self._sound_cases(reading))
        reading.languages_from_text = self._set_languages([each.case for each in sound])
        for sheet, group in groupby(sound, attrgetter("sheet")):
            rows = list(group)
            self._tell_apart([row.case for row in rows if row.has_id], sheet or path.stem)
            for case, line, _, has_id in rows:
                self._accept(case if has_id else self._numbered(case), line, sheet, reading)
        if not (reading.file.cases or reading.refused or source.includes or source.faults):
            source.faults += [f"{label}:1: holds no cases", *source.notes]
        source.faults += _name_clashes(reading.file)
        source.notes += _set_aside(reading.file)
        return reading

    def _sound_cases(self, reading: Reading) -> Iterator[_Sound]:
        for record in reading.source.records:
            self.count += 1
            if self.count > MAX_CASES:
                raise SetupError(f"{reading.file.label}:{record.line}: {TOO_MANY_CASES}")
            faults = list(record.faults)
            try:
                case = None if faults and record.fields is None else build_case(record.fields, reading.source.shared)
            except BadCaseError as error:
                faults += map(record.message, error.problems)
            if faults or case is None:
                reading.refused.append(faults)
            else:
                yield _Sound(case, record.line, record.sheet, bool(record.fields.get("id")))

    def _set_languages(self, cases: list[Case]) -> Counter[str]:
        unstated = [case for case in cases if not states_language(case)]
        set_languages(unstated, taken={case.key for case in cases if states_language(case)} if unstated else ())
        return Counter(case.metadata.language for case in unstated)

    def _tell_apart(self, cases: list[Case], name: str) -> None:
        """A sheet or file that numbers its rows as an earlier one did has its name put before those numbers."""
        numbered = [case for case in cases if _ROW_NUMBER.fullmatch(case.id)]
        earlier = ((case, self._first[case.key][0]) for case in numbered if case.key in self._first)
        if any(_questions(case) != _questions(first) for case, first in earlier):
            for case in numbered:
                case.id = f"{plain_name(name)[:60]}_{case.id}"

    def _numbered(self, case: Case) -> Case:
        """A question that is asked again without an id gets the first one's, and a number."""
        key = case.key
        self._repeats[key] = repeat = self._repeats.get(key, 0) + 1
        if repeat > 1:
            case.id = f"{case.id}_{repeat}"
        return case

    def _accept(self, case: Case, line: int, sheet: str, reading: Reading) -> None:
        key, file = case.key, reading.file
        place = f"{file.label}[{sheet}]:{line}" if sheet else f"{file.label}:{line}"
        if first := self._first.get(key):
            cause = f"duplicate id {case.id!r} in language {key.language}, first at {first[1]}"
            reading.refused.append([f"{place}: id: {cause}"])
            return
        self._first[key] = case, place
        file.cases.append(case)
        file.lines[key] = line


def _questions(case: Case) -> list[str]:
    return [question_text(turn) for turn in case.turns or [case]]


def _set_aside(file: DatasetFile) -> Iterator[str]:
    """Metadata of the user's own that may have been meant for the test."""
    for name in dict.fromkeys(name for case in file.cases for name in case.metadata.model_extra or ()):
        # A generated exercise keeps its `worked_answer` for the teacher to read.
        if name != "worked_answer" and (meant := looks_like(name)):
            yield (
                f"{file.label}: {name!r} is not used, though it looks like {_MEANT[meant]}. "
                f"If it is, rename it to `{meant}`{option_hint(name, meant)}"
            )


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


def _open(path: Path, label: str, chosen: Chosen) -> Source:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return case_source(path, label) if project_folder(path) else yaml_source(path, label)
    if suffix in (".csv", ".tsv", ".txt"):  # Excel saves its tab-separated text as .txt
        return csv_source(path, label, chosen)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return json_source(path, label, chosen)
    if suffix in (".xlsx", ".xlsm"):
        from pytest_lamb_eval.inputs.datasets.xlsx_file import xlsx_source

        return xlsx_source(path, label, chosen)
    if suffix in (".gift", ".aiken"):
        return (gift_source if suffix == ".gift" else aiken_source)(read_text(path, label), path, label)
    if suffix == ".xml":
        return xml_source(path, label)
    raise SetupError(f"{label}: not a format of dataset; save it as one of {', '.join(ALL_SUFFIXES)}")
