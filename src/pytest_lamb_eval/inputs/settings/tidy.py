"""From a setting as it was typed to the value that the schema takes."""

from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pytest_lamb_eval.inputs.reading.paths import absolute, bundled_dataset
from pytest_lamb_eval.inputs.reading.problems import Location
from pytest_lamb_eval.inputs.reading.values import typed
from pytest_lamb_eval.inputs.settings.layers import SECTIONS
from pytest_lamb_eval.models.language_codes import language_code


def tidy(place: Location, value: Any, base: Path) -> Any:
    """Raises ValueError for a value that cannot be meant."""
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
    if not (value := value.strip()):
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
