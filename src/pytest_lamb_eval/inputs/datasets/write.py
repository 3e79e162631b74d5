"""Cases as a YAML dataset that loads back as the same cases."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.fields import Fields
from pytest_lamb_eval.inputs.datasets.header import VERSION
from pytest_lamb_eval.inputs.reading.values import LOOKS_TYPED, Bare, typed
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.writing import replacing

_FIRST = ("id", "history")
_FLOAT, _TEXT = "tag:yaml.org,2002:float", "tag:yaml.org,2002:str"
# Line ends that a block would change, and a last empty line, after which libyaml would end the document.
_NEEDS_ESCAPES = re.compile(r"[\r\x85\u2028\u2029]|(^|\n)\n\Z")


class _Dumper(yaml.CSafeDumper):
    """Writes text of several lines as a block, and numbers as our reader takes them."""


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar(_TEXT, text, '"' if _NEEDS_ESCAPES.search(text) else "|" if "\n" in text else None)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(Bare, lambda dumper, text: dumper.represent_data(typed(text, keep_spelling=True)))
_Dumper.add_representer(float, lambda dumper, number: dumper.represent_scalar(_FLOAT, repr(number)))
_Dumper.add_implicit_resolver(_FLOAT, re.compile(rf"(?:{LOOKS_TYPED.pattern})\Z"), None)  # such as 1e3


def write_dataset(cases: Sequence[Case], path: Path, name: str | None = None) -> None:
    """The file appears whole or not at all."""
    keep_from_git(cases, path)
    try:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(_pieces(cases, name or path.stem, path.absolute().parent))
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None


def dataset_yaml(cases: Sequence[Case], name: str, description: str = "") -> str:
    return "".join(_pieces(cases, name, None, description))


def entries_yaml(cases: Sequence[Case | Fields]) -> str:
    return _dump([_case(case, None) if isinstance(case, Case) else case for case in cases])


def inline_yaml(value: object) -> str:
    """On one line, in a form that may also stand between brackets."""
    listed: str = yaml.dump(
        [value], Dumper=_Dumper, allow_unicode=True, width=-1, sort_keys=False, default_flow_style=True
    )
    return listed.strip()[1:-1]


def _pieces(cases: Sequence[Case], name: str, folder: Path | None, description: str = "") -> Iterator[str]:
    """Case by case, which bounds memory. With `folder`, where the file will be, paths in it are relative."""
    yield _dump({"version": VERSION, "name": name} | ({"description": description} if description else {}))
    yield "cases:\n" if cases else "cases: []\n"
    for case in cases:
        yield _dump([_case(case, folder)])


def _dump(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, width=120, sort_keys=False)


def _case(case: Case, folder: Path | None) -> Fields:
    fields = case.model_dump(mode="json", exclude_defaults=True, exclude={"turns"})
    # Even English is written down, or it would be taken from the text again.
    fields["metadata"] = {"language": case.metadata.language} | fields.get("metadata", {})
    if case.turns:
        fields["turns"] = [_turn(turn, case) for turn in case.turns]
    if case.documents and folder and Path(case.documents).anchor == folder.anchor:
        fields["documents"] = Path(os.path.relpath(case.documents, folder)).as_posix()
    return {name: fields[name] for name in _FIRST if name in fields} | fields


def _turn(turn: Turn, case: Case) -> Fields:
    """Without what it will inherit from its conversation."""
    inherited = {
        name for name in ("context", "reference_context", "solution") if getattr(turn, name) == getattr(case, name)
    }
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
