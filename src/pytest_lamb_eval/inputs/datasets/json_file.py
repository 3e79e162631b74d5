"""JSON and JSON Lines: a list of records, our dataset layout, or columns as pandas and RAGAS keep them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.cells import chat_messages
from pytest_lamb_eval.inputs.datasets.columns import REPLY, Chosen, Columns, UnclearColumnsError, asks, known_place
from pytest_lamb_eval.inputs.datasets.everyday_names import EVERYDAY, folded_name
from pytest_lamb_eval.inputs.datasets.header import check_version, read_header
from pytest_lamb_eval.inputs.datasets.rows import RowReader
from pytest_lamb_eval.inputs.datasets.source import Record, Source
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.json_reader import JsonScanner, parse_json
from pytest_lamb_eval.inputs.reading.problems import Problem, refusal
from pytest_lamb_eval.inputs.reading.text import read_text

_Entries = list[tuple[int, Any]]
"""Each line and value; a ValueError stands for a line that could not be read."""

_LIST_KEYS = ("cases", "test_cases", "testCases", "goldens", "samples", "data", "rows", "items")
_MAX_NAMES = 1000
_EXAMPLES_WITHIN = 30


def json_source(path: Path, label: str, chosen: Chosen) -> Source:
    text = read_text(path, label)
    if text.count(",") > limits.MAX_VALUES:
        raise SetupError(f"{label}: {limits.TOO_MANY_VALUES}")
    source = Source(Shared(path.parent), [])
    if path.suffix.lower() != ".json" and _is_one_a_line(text):
        entries = _lines(text, label)
    else:
        scanner = JsonScanner(text)
        try:
            entries = _document(scanner, source, label)
        except ValueError as error:
            raise SetupError(f"{label}:{getattr(error, 'lineno', scanner.line)}: {_cause(error)}") from None
    source.records = _records(entries, source, label, chosen)
    return source


def _is_one_a_line(text: str) -> bool:
    """Not so for a file that was pretty-printed, or that holds one list."""
    start = text[:1000].lstrip()
    return not start.startswith("[") and start.partition("\n")[0].strip() != "{"


def _cause(error: ValueError) -> str:
    return (
        f"not valid JSON: {error.msg} (column {error.colno})" if isinstance(error, json.JSONDecodeError) else str(error)
    )


def _lines(text: str, label: str) -> _Entries:
    entries: _Entries = []
    number, position = 1, 0
    for found in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", position, found.start())
        line, position = found[0], found.end()
        if len(entries) >= limits.MAX_CASES:
            raise SetupError(f"{label}:{number}: {limits.TOO_MANY_CASES}")
        try:
            entries.append((number, parse_json(line.rstrip().removesuffix(","))))
        except ValueError as error:
            entries.append((number, ValueError(_cause(error))))
    return entries


def _document(scanner: JsonScanner, source: Source, label: str) -> _Entries:
    line = scanner.line
    if scanner.take("["):
        entries = scanner.entries()
    elif scanner.take("{"):
        top, lines = scanner.members()
        inside = _unwrapped(top, lines, source, label) if scanner.at_end else None
        entries = [(line, top)] if inside is None else inside
    else:
        entries = [] if scanner.at_end else [(line, scanner.value())]
    while not scanner.at_end:  # JSON Lines is often saved as .json
        if len(entries) >= limits.MAX_CASES:
            raise ValueError(limits.TOO_MANY_CASES)
        entries.append((scanner.line, scanner.value()))
    return entries


def _unwrapped(top: dict[str, Any], lines: dict[str, list[int]], source: Source, label: str) -> _Entries | None:
    """The entries that a mapping holds, or None if it is one case itself."""
    questions = [key for key in top if asks(known_place(key))]
    if not questions and (key := next((key for key in (*_LIST_KEYS, "include") if key in top), None)):

        def message(problem: Problem) -> str:
            return problem.at(f"{label}:{lines.get(str(problem.location[0]), [1])[0]}")

        check_version(top, message)
        problems: list[Problem] = []
        source.shared, patterns = read_header(
            {name: top[name] for name in top if name != key or key == "include"}, source.shared.folder, problems
        )
        source.includes = [(pattern, f"{label}:{lines['include'][0]}") for pattern in patterns]
        source.faults += map(message, problems)
        return list(zip(lines[key][1:], top[key], strict=True)) if key != "include" and lines[key][1:] else []
    questions = questions or [key for key in top if key != "messages" and asks(EVERYDAY.get(folded_name(key)))]
    if not questions or known_place(questions[0]) not in (("input",), None) or chat_messages(top[questions[0]]):
        return None
    return _transposed(top, lines, questions[0])


def _transposed(top: dict[str, Any], lines: dict[str, list[int]], question: str) -> _Entries | None:
    if not all(isinstance(column, list | dict) for column in top.values()):
        return None
    columns = {name: column if isinstance(column, dict) else dict(enumerate(column)) for name, column in top.items()}
    if any(column.keys() != columns[question].keys() for column in columns.values()):
        raise ValueError("the columns differ in length; each must have one entry for each question")
    starts = lines[question][1:] or lines[question] * len(columns[question])
    rows = ({name: column[row] for name, column in columns.items()} for row in columns[question])
    return list(zip(starts, rows, strict=True))


def _records(entries: _Entries, source: Source, label: str, chosen: Chosen) -> Iterator[Record]:
    first_lines: dict[str, int] = {}
    for line, entry in entries:
        if isinstance(entry, dict):
            for name in entry:
                first_lines.setdefault(name, line)
    if len(first_lines) > _MAX_NAMES:
        raise SetupError(f"{label}: its records have more different keys than the limit of {_MAX_NAMES:,}")
    objects = [entry for _, entry in entries if isinstance(entry, dict)]
    columns = Columns(first_lines, chosen, lambda name, _: [o[name] for o in objects if o.get(name) not in (None, "")])
    source.columns += columns.uses("", objects[:_EXAMPLES_WITHIN], columns.faults)
    if columns.faults:
        causes = (f"{label}:{first_lines[name]}: {name}: {cause}" for name, cause in columns.faults.items())
        raise UnclearColumnsError(refusal(causes), source.columns)

    # Exports write "" for an empty cell. An empty answer, though, is an answer, and is scored.
    answers = columns.named(REPLY)

    def filled(entry: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in entry.items() if value is not None and (value != "" or name in answers)}

    reader = RowReader(columns, map(filled, objects), source, label)
    for line, entry in entries:
        if not isinstance(entry, dict):
            cause = entry if isinstance(entry, ValueError) else 'a case must be an object, as in {"input": "..."}'
            yield Record(line, None, [f"{label}:{line}: {cause}"], str)
            continue
        values = filled(entry)
        problems = [Problem((name,), cause) for name, cause in columns.clashes(values).items()]
        yield reader.record(values, problems, line)
