"""Plain values from libyaml's events, so that text stays text and the limits apply while reading."""

import re
from typing import Any, NoReturn

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.problems import Location
from pytest_lamb_eval.inputs.reading.values import bare

_NULLS = ("", "~", "null")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_HASH_IN_TEXT = re.compile(r"(?<=\S) #[^\s#]")
QUOTE_IT = "Put text in quotes if it holds `: ` or starts with a sign such as * & ! [ { @ or a quote"


def _hashes(text: str) -> dict[tuple[int, int], str]:
    """By line and column, each ` #x`. A comment is usually written `# x`, so these may be meant as text."""
    lines = enumerate(text.split("\n"))
    return {(number, found.start()): found[0] for number, line in lines for found in _HASH_IN_TEXT.finditer(line)}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class Builder:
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
            self._refuse(event, f"the YAML tag {event.tag} is not supported. {QUOTE_IT}.")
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
                self._refuse(event, f"a key must be plain text. {QUOTE_IT}.")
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
            self._refuse(event, f"*{event.anchor} names no earlier anchor. {QUOTE_IT}.")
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
