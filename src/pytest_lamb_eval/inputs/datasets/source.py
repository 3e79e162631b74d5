"""What a reader hands over: the cases of one file as they were typed, and where each one is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.header import check_version, read_header
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.reading.yaml_reader import parse_yaml, read_yaml


class Record(NamedTuple):
    line: int
    fields: Any
    faults: list[str]
    """What the reader found wrong with it."""
    message: Callable[[Problem], str]
    """Words a problem in it, with its file and line."""
    sheet: str = ""


class ColumnUse(NamedTuple):
    sheet: str
    name: str
    taken_as: str
    field: str | None = None
    """As `--column` names it. Empty where the user must say, and None where the format decides."""
    example: str = ""


@dataclass
class Source:
    shared: Shared
    records: Iterable[Record]
    includes: list[tuple[str, str]] = field(default_factory=list)
    """Each pattern of an index, and the file and line that it stands on."""
    faults: list[str] = field(default_factory=list)
    """What is wrong with the file as a whole."""
    columns: list[ColumnUse] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What may have been meant for the test and is not used. Whole only once the records have been read."""


def yaml_source(path: Path, label: str, text: str | None = None) -> Source:
    """`text` is what the file is about to hold."""
    document = read_yaml(path, label) if text is None else parse_yaml(text, label)
    top = document.value
    at: Location = () if isinstance(top, list) else ("cases",)
    header = {"cases": top} if isinstance(top, list) else top
    if not isinstance(header, dict):
        raise SetupError(f"{label}:1: holds no cases; a dataset starts with `cases:` and then `- input: ...`")
    check_version(header, document.message)
    problems: list[Problem] = []
    shared, patterns = read_header(header, path.parent, problems)
    cases = header.get("cases") or []
    if not isinstance(cases, list):
        problems.append(Problem(at, "must be a list; start each case with `- `"))
        cases = []

    faults: dict[Location, list[str]] = {}
    for (location, _, _), fault in zip(document.slips, document.faults, strict=True):
        in_a_case = location[: len(at)] == at and len(location) > len(at) + 1
        faults.setdefault(location[: len(at) + 1] if in_a_case else (), []).append(fault)

    def message(index: int, problem: Problem) -> str:
        return problem.at(f"{label}:{document.line((*at, index, *problem.location))}")

    records = (
        Record(document.line((*at, index)), case, faults.get((*at, index), []), partial(message, index))
        for index, case in enumerate(cases)
    )
    includes = [(pattern, f"{label}:{document.line(('include', index))}") for index, pattern in enumerate(patterns)]
    return Source(shared, records, includes, [*faults.get((), []), *map(document.message, problems)])
