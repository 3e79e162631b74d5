"""Cases as a YAML dataset that loads back as the same cases."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from pytest_lamb_eval.datasets.fields import Fields
from pytest_lamb_eval.datasets.header import VERSION
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.reading.values import LOOKS_TYPED
from pytest_lamb_eval.writing import replacing

_FIRST = ("id", "history")
_ODD_LINE_END = re.compile("[\r\x85\u2028\u2029]")


def write_dataset(cases: Sequence[Case], path: Path, name: str | None = None) -> None:
    """The file appears whole or not at all."""
    text = dataset_yaml(cases, name or path.stem, path.absolute().parent)
    try:
        with replacing(path) as draft:
            draft.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None


def dataset_yaml(cases: Sequence[Case], name: str, folder: Path | None = None) -> str:
    """With `folder`, where the file will be, paths in it are relative."""
    dataset = {"version": VERSION, "name": name, "cases": [_case(case, folder) for case in cases]}
    return yaml.dump(dataset, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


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


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    quoted = _ODD_LINE_END.search(text) or LOOKS_TYPED.fullmatch(text)
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, style='"' if quoted else "|" if "\n" in text else None
    )


def _number(dumper: Any, number: float) -> Any:
    """As Python spells it, which is the spelling that the reader takes for a number everywhere."""
    return dumper.represent_scalar(dumper.resolve(yaml.ScalarNode, repr(number), (True, False)), repr(number))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(float, _number)
