"""The YAML reader: a document's values, the line of each, and advice on bad syntax."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.reading.yaml_builder import QUOTE_IT, Builder

_ENTRY_DEPTH = 2  # the lines of `cases[N]` are always needed; deeper ones only for a message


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
    builder = Builder(text, label, lines_to_depth)
    try:
        return Document(label, text, builder.document(), builder.lines, builder.slips)
    except yaml.MarkedYAMLError as error:
        raise SetupError(_syntax_message(error, text, label)) from None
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
        advice = f"Check the indentation. {QUOTE_IT}"
    return f"{label}:{line + 1}: not valid YAML: {error.problem}{context}. {advice}."
