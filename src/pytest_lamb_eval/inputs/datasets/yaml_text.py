"""Changes to a YAML text that leave every other character where it is: comments, order, quotes and indentation."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from typing import Any

import yaml

from pytest_lamb_eval.inputs.datasets.write import inline_yaml
from pytest_lamb_eval.inputs.reading.problems import Location
from pytest_lamb_eval.inputs.reading.yaml_reader import parse_yaml

_DASH = re.compile(r"^( *)-\s", re.MULTILINE)


@dataclass
class _Span:
    """Where a value stands. A mapping's parts are its keys and values in turn."""

    start: int
    end: int
    text: str | None = None
    is_mapping: bool = False
    in_brackets: bool = False
    parts: list["_Span"] = field(default_factory=list)

    def pair(self, key: str | int) -> tuple["_Span", "_Span"] | None:
        pairs = zip(self.parts[::2], self.parts[1::2], strict=True) if self.is_mapping else ()
        return next((pair for pair in pairs if pair[0].text == key), None)

    def part(self, step: str | int) -> "_Span | None":
        if isinstance(step, int):
            return self.parts[step] if self.parts and not self.is_mapping else None
        return pair[1] if (pair := self.pair(step)) else None


class YamlText:
    """Read `value` afterwards to see what a change did: an alias can carry it to other places."""

    def __init__(self, text: str, label: str) -> None:
        self.text, self._label = text if text.endswith("\n") else f"{text}\n", label

    @property
    def value(self) -> Any:
        return parse_yaml(self.text, self._label).value

    def set(self, location: Location, value: object) -> None:
        """None takes the key away."""
        at, key = location[:-1], location[-1]
        mapping = self._span(at)
        if mapping is None or not mapping.is_mapping:  # it is missing, or an alias stands for it
            holder = reduce(getitem, at[:-1], self.value)
            present = holder[int(at[-1])] if isinstance(holder, list) else holder.get(at[-1])
            if present or value is not None:
                self.set(at, (present or {}) | {key: value})
        elif pair := mapping.pair(key):
            name, old = pair
            line = self._line_start(name.start)
            if value is None and not (
                mapping.in_brackets or len(mapping.parts) == 2 or self.text[line : name.start].strip()
            ):
                self._replace(line, self._line_end(old.end), "")
            else:
                self._replace(name.end, old.end, f": {inline_yaml(value)}")
        elif value is not None:
            self._add(mapping, f"{key}: {inline_yaml(value)}")

    def take(self, location: Location, index: int) -> str:
        """Removes an entry of a list and returns it, as `insert` takes it. Comments above it stay."""
        entries = self._span(location)
        if entries is None or not entries.parts:
            return ""
        entry, others = entries.parts[index], entries.parts[:index][-1:] or entries.parts[1:2]
        if entries.in_brackets:
            taken = f"- {self.text[entry.start : entry.end]}\n"
            edges = (others[0].end, entry.end) if index else (entry.start, others[0].start if others else entry.end)
            self._replace(*edges, "")
            return taken
        dash, end = self._dash(entries, index), self._line_end(entry.end)
        taken = re.sub(rf"(?m)^{dash[1]}", "", self.text[dash.start() : end])
        self._replace(dash.start(), end, "")
        return taken

    def insert(self, location: Location, index: int, entries: str) -> None:
        """`entries` is a block list. It goes before the entry `index`, or at the end."""
        if (present := self._span(location)) is None or not present.parts:
            self.set(location, [])
            if (holder := self._span(location[:-1])) and not holder.in_brackets and (pair := holder.pair(location[-1])):
                end = self._line_end(pair[1].end)
                indent = " " * (pair[0].start - self._line_start(pair[0].start))
                self._replace(end, end, textwrap.indent(entries, indent))
                self._replace(pair[0].end, pair[1].end, ":")
            elif empty := self._span(location):
                self._replace(empty.start, empty.end, f"[{_in_brackets(entries)}]")
        elif present.in_brackets and index < len(present.parts):
            self._replace(present.parts[index].start, present.parts[index].start, f"{_in_brackets(entries)}, ")
        elif present.in_brackets:
            self._add(present, _in_brackets(entries))
        else:
            dash = self._dash(present, min(index, len(present.parts) - 1))
            at = dash.start() if index < len(present.parts) else self._line_end(present.end)
            self._replace(at, at, re.sub(r"(?m)^(?=.)", dash[1], entries))

    def _add(self, holder: _Span, part: str) -> None:
        if not holder.in_brackets:
            first, at = holder.parts[0].start, self._line_end(holder.end)
            self._replace(at, at, f"{' ' * (first - self._line_start(first))}{part}\n")
        elif holder.parts:
            self._replace(holder.parts[-1].end, holder.parts[-1].end, f", {part}")
        else:
            self._replace(holder.end - 1, holder.end - 1, part)

    def _dash(self, entries: _Span, index: int) -> re.Match[str]:
        start = entries.parts[index - 1].end if index else self._line_start(entries.start)
        return [*_DASH.finditer(self.text, start, entries.parts[index].start)][-1]

    def _span(self, location: Location) -> _Span | None:
        events = (each for each in yaml.parse(self.text, yaml.CBaseLoader) if not _frames(each))
        span: _Span | None = self._read(first, events) if (first := next(events, None)) else None
        for step in location:
            span = span and span.part(step)
        return span

    def _read(self, event: Any, events: Iterator[Any]) -> _Span:
        start = event.start_mark.index
        if not isinstance(event, yaml.CollectionStartEvent):
            # A block of text ends where the next thing starts.
            return _Span(
                start, start + len(self.text[start : event.end_mark.index].rstrip("\n")), getattr(event, "value", None)
            )
        span = _Span(start, start, None, isinstance(event, yaml.MappingStartEvent), bool(event.flow_style))
        while not isinstance(part := next(events), yaml.CollectionEndEvent):
            span.parts.append(self._read(part, events))
        closing: Any = part
        span.end = closing.end_mark.index if span.in_brackets else span.parts[-1].end
        return span

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at) + 1

    def _replace(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + new + self.text[end:]


def _frames(event: object) -> bool:
    return isinstance(event, yaml.StreamStartEvent | yaml.DocumentStartEvent | yaml.StreamEndEvent)


def _in_brackets(entries: str) -> str:
    return inline_yaml(parse_yaml(entries, "").value)[1:-1]
