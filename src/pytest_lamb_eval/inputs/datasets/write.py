"""Cases as a YAML dataset that loads back as the same cases."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import Any, TextIO

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.fields import Fields
from pytest_lamb_eval.inputs.datasets.header import VERSION
from pytest_lamb_eval.inputs.reading.values import LOOKS_TYPED
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.writing import replacing

_FIRST = ("id", "history")
_MAPPING_START, _MAPPING_END = yaml.MappingStartEvent(None, None, True), yaml.MappingEndEvent()
_LIST_START, _LIST_END = yaml.SequenceStartEvent(None, None, True), yaml.SequenceEndEvent()
_RESOLVER: Any = yaml.resolver.Resolver()


def write_dataset(cases: Sequence[Case], path: Path, name: str | None = None) -> None:
    """The file appears whole or not at all."""
    try:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
            _emit(cases, name or path.stem, path.absolute().parent, file)
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None


def dataset_yaml(cases: Sequence[Case], name: str, folder: Path | None = None) -> str:
    """With `folder`, where the file will be, paths in it are relative."""
    text = StringIO()
    _emit(cases, name, folder, text)
    return text.getvalue()


def _emit(cases: Sequence[Case], name: str, folder: Path | None, file: TextIO) -> None:
    """Case by case and straight to libyaml: `yaml.dump` would first build a node for each value of the file."""
    emit = yaml.CSafeDumper(file, allow_unicode=True, width=120).emit
    emit(yaml.StreamStartEvent())
    emit(yaml.DocumentStartEvent())
    _emit_value({"version": VERSION, "name": name, "cases": (_case(case, folder) for case in cases)}, emit)
    emit(yaml.DocumentEndEvent())
    emit(yaml.StreamEndEvent())


def _case(case: Case, folder: Path | None) -> Fields:
    fields = case.model_dump(mode="json", exclude_defaults=True, exclude={"turns"})
    if case.turns:
        fields["turns"] = [_turn(turn, case) for turn in case.turns]
    if case.documents and folder and Path(case.documents).anchor == folder.anchor:
        fields["documents"] = Path(os.path.relpath(case.documents, folder)).as_posix()
    return {name: fields[name] for name in _FIRST if name in fields} | fields


def _turn(turn: Turn, case: Case) -> Fields:
    """Without what it will inherit from its conversation."""
    inherited = {name for name in ("context", "reference_context") if getattr(turn, name) == getattr(case, name)}
    fields = turn.model_dump(mode="json", exclude_defaults=True, exclude={"metadata", "rules", *inherited})
    for name in ("metadata", "rules"):
        if own := _difference(getattr(turn, name), getattr(case, name)):
            fields[name] = own
    return fields


def _difference(own: Model | None, inherited: Model | None) -> Fields:
    if own is None:
        return {}
    base = inherited.model_dump(mode="json") if inherited else {}
    return {key: value for key, value in own.model_dump(mode="json").items() if value != base.get(key)}


def _emit_value(value: Any, emit: Callable[[yaml.Event], None]) -> None:
    if isinstance(value, str):
        emit(_text(value))
    elif isinstance(value, dict):
        emit(_MAPPING_START)
        for key, item in value.items():
            emit(_key(key))
            _emit_value(item, emit)
        emit(_MAPPING_END)
    elif isinstance(value, list | Iterator):
        emit(_LIST_START)
        for item in value:
            _emit_value(item, emit)
        emit(_LIST_END)
    else:  # a number as Python spells it, which is the spelling that the reader takes for a number everywhere
        emit(yaml.ScalarEvent(None, None, (True, False), json.dumps(value)))


def _text(text: str) -> yaml.Event:
    odd_line_end = "\r" in text or "\x85" in text or "\u2028" in text or "\u2029" in text
    style = '"' if odd_line_end or LOOKS_TYPED.fullmatch(text) else "|" if "\n" in text else None
    # Other programs would take an unquoted `no` or `2024-01-05` for something else.
    may_be_plain = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)) == _RESOLVER.DEFAULT_SCALAR_TAG
    return yaml.ScalarEvent(None, None, (may_be_plain, True), text, style=style)


_key = lru_cache(maxsize=256)(_text)
