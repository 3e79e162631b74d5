"""One source of settings (a file, a suite, the environment or the flags), tidied and laid over the others."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pytest_lamb_eval.errors import unknown_name
from pytest_lamb_eval.inputs.reading.paths import absolute, bundled_dataset
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.reading.values import typed
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings, GateSettings, LambSettings, OutputSettings
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.language_codes import language_code

SECTIONS: dict[str, type[Model]] = {
    "lamb": LambSettings,
    "evaluation": EvaluationSettings,
    "gates": GateSettings,
    "output": OutputSettings,
}
SECTION_OF = {key: section for section, model in SECTIONS.items() for key in model.model_fields}


@dataclass(frozen=True)
class Entry:
    """One setting as it was given."""

    value: Any
    base: Path
    """The folder that a relative path in it starts from."""
    message: Callable[[Problem], str]
    """Words a problem inside the value, naming the flag, the variable, or the file and line."""
    from_file: bool = False


@dataclass
class Layer:
    entries: dict[Location, Entry] = field(default_factory=dict)
    """By place in `Settings`. Each key of a mapping, such as one threshold, is an entry of its own."""

    def over(self, lower: "Layer") -> "Layer":
        kept = {place: entry for place, entry in lower.entries.items() if not self._overrules(place)}
        return Layer(kept | self.entries)

    def _overrules(self, place: Location) -> bool:
        if place[:-1] in self.entries:
            return True
        # A value for a whole measure also beats a lower layer's value for one implementation of it.
        return len(place) == 3 and (*place[:2], str(place[2]).partition(".")[0]) in self.entries


def plain_key(key: str) -> str:
    """A key as the schema spells it, whether it was typed so or like the option."""
    key = key.strip().lower().replace("-", "_")
    return "thresholds" if key == "threshold" else key


def unknown_key(key: str, valid: list[str]) -> str:
    if (section := SECTION_OF.get(plain_key(key))) is not None:
        return f"this key belongs under `{section}:`"
    return unknown_name("key", key, valid)


def tidy(place: Location, value: Any, base: Path) -> Any:
    """A setting as it was typed, in the form that the schema takes. Raises ValueError if it cannot be meant."""
    if place[0] == "targets":
        return value | {"body": typed(value["body"])} if "body" in value else value
    if place == ("plugins",):
        return _names(value)
    if place[0] not in SECTIONS:
        return value
    if len(place) == 3:
        informational = place[1] == "thresholds" and str(value).lower() in ("none", "null")
        return None if informational else value
    key = str(place[1])
    annotation = SECTIONS[str(place[0])].model_fields[key].annotation
    return _list(key, value, base) if get_origin(annotation) is list else _single(key, value, annotation, base)


def _single(key: str, value: Any, annotation: Any, base: Path) -> Any:
    if not isinstance(value, str):
        return value
    if not (value := value.strip()) or (key in ("max_cost", "max_judge_calls") and value.lower() == "none"):
        return None
    if Path in (annotation, *get_args(annotation)):
        return absolute(value, base)
    if key == "baseline" and (value.lower().endswith(".json") or absolute(value, base).is_file()):
        return str(absolute(value, base))
    return value.lower() if get_origin(annotation) is Literal else value


def _list(key: str, value: Any, base: Path) -> list[str]:
    if key == "dataset":
        return [_dataset(name, base) for name in _texts(value) if name]
    names = _names(value)
    if key == "language":
        names = [language_code(name) for name in names]
    elif key == "output_formats":
        names = [name.lower() for name in names]
    return list(dict.fromkeys(names))


def _texts(value: Any) -> list[str]:
    items = value if isinstance(value, list | tuple) else [] if value is None else [value]
    if not all(isinstance(item, str | Path) for item in items):
        raise ValueError("must be a list of names")
    return [str(item) for item in items]


def _names(value: Any) -> list[str]:
    return [name.strip() for text in _texts(value) for name in text.split(",") if name.strip()]


def _dataset(name: str, base: Path) -> str:
    path = absolute(name, base)
    return name if not path.exists() and bundled_dataset(name) else str(path)
