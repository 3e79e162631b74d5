"""The YAML reader. It builds values from libyaml's events, so text stays text and limits apply as it reads."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.reading import limits
from pytest_lamb_eval.reading.problems import Location, Problem
from pytest_lamb_eval.reading.text import read_text
from pytest_lamb_eval.reading.values import LOOKS_TYPED, Bare

_NULLS = ("", "~", "null")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_ENTRY_DEPTH = 2  # the lines of `cases[N]` are always needed; deeper ones only for a message
_QUOTE_IT = "Put text in quotes if it holds `: ` or starts with a sign such as * & ! [ { @ or a quote"


@dataclass
class Document:
    """Dicts, lists, text and None, with the line of each."""

    label: str
    text: str
    value: Any
    entry_lines: dict[Location, int]
    repeated_keys: list[tuple[Location, int, str]]
    """Location, line and cause. They are left to the caller, who reports them with its other findings."""

    def line(self, location: Location) -> int:
        """The line of a value or, where it is absent, of the nearest that would hold it."""
        lines = self.entry_lines if len(location) <= _ENTRY_DEPTH else self._all_lines
        while location and location not in lines:
            location = location[:-1]
        return lines.get(location, 1)

    def message(self, problem: Problem) -> str:
        return problem.at(f"{self.label}:{self.line(problem.location)}")

    @property
    def faults(self) -> list[str]:
        return [Problem(location, cause).at(f"{self.label}:{line}") for location, line, cause in self.repeated_keys]

    @cached_property
    def _all_lines(self) -> dict[Location, int]:
        return parse_yaml(self.text, self.label, lines_to_depth=6).entry_lines


def read_yaml(path: Path, label: str) -> Document:
    return parse_yaml(read_text(path, label), label)


def parse_yaml(text: str, label: str, lines_to_depth: int = _ENTRY_DEPTH) -> Document:
    builder = _Builder(text, label, lines_to_depth)
    try:
        return Document(label, text, builder.document(), builder.lines, builder.repeated_keys)
    except yaml.MarkedYAMLError as error:
        raise SetupError(_syntax_message(error, text, label)) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SetupError(f"{label}:{line}: holds the control character U+{error.character:04X}; remove it") from None


def _syntax_message(error: yaml.MarkedYAMLError, text: str, label: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    began = error.context_mark.line if error.context_mark else line
    context = f" ({error.context}, from line {began + 1})" if began != line else ""
    typed_line = "".join(text.split("\n", line + 1)[line : line + 1])
    if re.match(r" *[\t\xa0]", typed_line):
        advice = "Indent with ordinary spaces, not with tabs or no-break spaces"
    elif "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
        advice = "Put text that holds a backslash in single quotes"
    else:
        advice = f"Check the indentation. {_QUOTE_IT}"
    return f"{label}:{line + 1}: not valid YAML: {error.problem}{context}. {advice}."


class _Builder:
    def __init__(self, text: str, label: str, lines_to_depth: int) -> None:
        self.lines: dict[Location, int] = {}
        self.repeated_keys: list[tuple[Location, int, str]] = []
        self._next: Any = yaml.CBaseLoader(text).get_event
        self._label = label
        self._lines_to_depth = lines_to_depth
        self._path: list[str | int] = []
        self._anchors: dict[str, Any] = {}
        self._extents: dict[int, tuple[int, int, int]] = {}
        self._values = 0
        self._aliased_values = 0
        self._size = len(text)

    def document(self) -> Any:
        value = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                found = self._value(self._next())
                if found is not None and value is not None:
                    self._refuse(event, "a second YAML document starts here; remove the `---` or split the file")
                value = value if found is None else found
        return value

    def _value(self, event: Any) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event)
        if event.tag is not None and event.tag not in _TAGS:
            self._refuse(event, f"the YAML tag {event.tag} is not supported. {_QUOTE_IT}.")
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value
            if not event.style and len(value) < 32 and event.tag != "tag:yaml.org,2002:str":
                value = None if value in _NULLS else Bare(value) if LOOKS_TYPED.fullmatch(value) else value
        else:
            value = self._collection(event)
        if event.anchor is not None:
            self._anchors[event.anchor] = value
        return value

    def _collection(self, start: Any) -> Any:
        depth = len(self._path)
        if depth >= limits.MAX_FILE_NESTING:
            self._refuse(start, limits.TOO_DEEP)
        self._path.append(0)
        read = self._mapping if type(start) is yaml.MappingStartEvent else self._sequence
        value = read(depth < self._lines_to_depth)
        self._path.pop()
        self._values += len(value) + 1
        if self._values > limits.MAX_VALUES:
            self._refuse(start, limits.TOO_MANY_VALUES)
        return value

    def _sequence(self, keep_lines: bool) -> list[Any]:
        items: list[Any] = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            if len(items) >= limits.MAX_CASES:
                self._refuse(event, limits.TOO_MANY_CASES)
            self._path[-1] = len(items)
            if keep_lines:
                self.lines[tuple(self._path)] = event.start_mark.line + 1
            items.append(self._value(event))
        return items

    def _mapping(self, keep_lines: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        path, next_event, merges = self._path, self._next, False
        while type(event := next_event()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                self._refuse(event, f"a key must be plain text. {_QUOTE_IT}.")
            if len(mapping) > limits.MAX_CASES:
                self._refuse(event, limits.TOO_MANY_CASES)
            key = path[-1] = event.value
            merges = merges or (key == "<<" and not event.style)
            if key in mapping:
                cause = "duplicate key; keep one, or start a new entry with `- `"
                self.repeated_keys.append((tuple(path), event.start_mark.line + 1, cause))
            if keep_lines:
                self.lines[tuple(path)] = event.start_mark.line + 1
            mapping[key] = self._value(next_event())
        return self._merged(mapping, event) if merges else mapping

    def _merged(self, mapping: dict[str, Any], event: Any) -> dict[str, Any]:
        shared = mapping.pop("<<")
        for source in shared if isinstance(shared, list) else [shared]:
            if not isinstance(source, dict):
                self._refuse(event, "`<<` must name a mapping, as in `<<: *common`")
            mapping = source | mapping
        return mapping

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            self._refuse(event, f"*{event.anchor} names no earlier anchor. {_QUOTE_IT}.")
        value = self._anchors[event.anchor]
        values, size, depth = self._extent(value)
        self._aliased_values += values
        self._size += size
        if self._aliased_values > limits.MAX_ALIASED_VALUES:
            self._refuse(event, f"YAML aliases expand past the limit of {limits.MAX_ALIASED_VALUES:,} values")
        if self._size > limits.MAX_FILE_BYTES:
            self._refuse(event, f"with its YAML aliases expanded, it is {limits.TOO_LARGE}")
        if len(self._path) + depth > limits.MAX_FILE_NESTING:
            self._refuse(event, f"with its YAML aliases expanded, it is {limits.TOO_DEEP}")
        return value

    def _extent(self, value: Any) -> tuple[int, int, int]:
        """The number of values, characters and levels that an alias of `value` stands for."""
        if not isinstance(value, dict | list):
            return 1, len(value or ""), 0
        if id(value) not in self._extents:
            self._anchors[f" {id(value)}"] = value  # kept alive, so that its id is never reused
            parts = [self._extent(part) for part in ([*value, *value.values()] if isinstance(value, dict) else value)]
            counts, sizes, depths = zip((1, 0, 0), *parts, strict=True)
            self._extents[id(value)] = sum(counts), sum(sizes), max(depths) + 1
        return self._extents[id(value)]

    def _refuse(self, event: Any, cause: str) -> NoReturn:
        raise SetupError(f"{self._label}:{event.start_mark.line + 1}: {cause}")
