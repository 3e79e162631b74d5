"""The YAML reader: a document's values, the line of each, and advice on bad syntax."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.reading.values import bare

_ENTRY_DEPTH = 2  # to bound memory, lines below `cases[N]` are found only when a message needs one
_NULLS = ("", "~", "null")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_HASH_IN_TEXT = re.compile(r"(?<=\S) #[^\s#]")
_QUOTE_IT = "Put text in quotes if it holds `: ` or starts with a sign such as * & ! [ { @ or a quote"


@dataclass
class Document:
    """Dicts, lists, text and None, with the line of each."""

    label: str
    text: str
    value: Any
    entry_lines: dict[Location, int]
    slips: list[tuple[Location, int, str]]
    """Location, line and cause of what YAML would drop silently. The caller reports them with its own findings."""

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
        return [Problem(location, cause).at(f"{self.label}:{line}") for location, line, cause in self.slips]

    @cached_property
    def _all_lines(self) -> dict[Location, int]:
        return parse_yaml(self.text, self.label, lines_to_depth=6).entry_lines


def read_yaml(path: Path, label: str) -> Document:
    return parse_yaml(read_text(path, label), label)


def parse_yaml(text: str, label: str, lines_to_depth: int = _ENTRY_DEPTH) -> Document:
    builder = _Builder(text, label, lines_to_depth)
    try:
        return Document(label, text, builder.document(), builder.lines, builder.slips)
    except yaml.MarkedYAMLError as error:
        raise SetupError(_syntax_message(error, text, label), "file") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise SetupError(f"{label}:{line}: holds the control character U+{error.character:04X}; remove it") from None


def _syntax_message(error: yaml.MarkedYAMLError, text: str, label: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may get there first
        return f"{label}:{line + 1}: {limits.TOO_DEEP}"
    began = error.context_mark.line if error.context_mark else line
    context = f" ({error.context}, from line {began + 1})" if began != line else ""
    typed_line = "".join(text.split("\n", line + 1)[line : line + 1])
    if re.match(r" *[\t\xa0]", typed_line):
        advice = "Indent with ordinary spaces, not with tabs or no-break spaces"
    elif ":\xa0" in text:
        advice = "The file has a no-break space after a colon, as pasted text may; type an ordinary space"
    elif "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
        advice = "Put text that holds a backslash in single quotes"
    else:
        advice = f"Check the indentation. {_QUOTE_IT}"
    return f"{label}:{line + 1}: not valid YAML: {error.problem}{context}. {advice}."


def _hashes(text: str) -> dict[tuple[int, int], str]:
    """By line and column, each ` #x`. A comment is usually written `# x`, so these may be meant as text."""
    lines = enumerate(text.split("\n"))
    return {(number, found.start()): found[0] for number, line in lines for found in _HASH_IN_TEXT.finditer(line)}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    """Makes plain values from libyaml's events, so that text stays text and the limits apply while reading."""

    def __init__(self, text: str, label: str, lines_to_depth: int) -> None:
        self.lines: dict[Location, int] = {}
        self.slips: list[tuple[Location, int, str]] = []
        self._next: Any = yaml.CBaseLoader(text).get_event
        self._label = label
        self._lines_to_depth = lines_to_depth
        self._path: list[str | int] = []
        self._anchors: dict[str, Any] = {}
        self._extents: dict[int, tuple[int, int, int]] = {}
        self._values = 0
        self._aliased_values = 0
        self._size = len(text)
        self._hashes = _hashes(text)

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
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag is not None and event.tag not in _TAGS:
            self._refuse(event, f"the YAML tag {event.tag} is not supported. {_QUOTE_IT}.")
        value = self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._collection(event)
        if event.anchor is not None:
            self._anchors[event.anchor] = value
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style:
            return text
        after = self._hashes.get((event.end_mark.line, event.end_mark.column))
        if after and text and (" " in text or after[-1].isdigit()):
            self._slip(event, "YAML drops all from ` #` on; put the text in quotes, or start a comment with `# `")
        if event.tag == "tag:yaml.org,2002:str":
            return text
        return None if text in _NULLS else bare(text)

    def _collection(self, start: Any) -> Any:
        if len(self._path) >= limits.MAX_FILE_NESTING:
            self._refuse(start, limits.TOO_DEEP)
        self._path.append(0)
        value = self._mapping(bool(start.flow_style)) if isinstance(start, yaml.MappingStartEvent) else self._sequence()
        self._path.pop()
        self._values += len(value) + 1
        if self._values > limits.MAX_VALUES:
            self._refuse(start, limits.TOO_MANY_VALUES)
        return value

    def _sequence(self) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            if len(items) >= limits.MAX_CASES:
                self._refuse(event, limits.TOO_MANY_CASES)
            self._step_to(len(items), event)
            items.append(self._value(event))
        return items

    def _mapping(self, in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merges = False
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self._refuse(event, f"a key must be plain text. {_QUOTE_IT}.")
            if len(mapping) > limits.MAX_CASES:
                self._refuse(event, limits.TOO_MANY_CASES)
            key = event.value
            self._step_to(key, event)
            merges = merges or (key == "<<" and not event.style)
            if key in mapping:
                self._slip(event, "duplicate key; keep one, or start a new entry with `- `")
            value = mapping[key] = self._value(content := self._next())
            if in_braces and value is None and getattr(content, "value", None) == "":
                self._slip(event, "has no value; between { and }, put text that holds a comma in quotes")
        return self._merged(mapping, event) if merges else mapping

    def _step_to(self, step: str | int, event: Any) -> None:
        self._path[-1] = step
        if len(self._path) <= self._lines_to_depth:
            self.lines[tuple(self._path)] = _line(event)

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

    def _slip(self, event: Any, cause: str) -> None:
        self.slips.append((tuple(self._path), _line(event), cause))

    def _refuse(self, event: Any, cause: str) -> NoReturn:
        raise SetupError(f"{self._label}:{_line(event)}: {cause}")
