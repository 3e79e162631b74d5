"""Faults in users' input, told as `file:line: field: cause`, all at once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pytest_lamb_eval.errors import Culprit, SetupError, unknown_name

Location = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_unknown = lru_cache(maxsize=256)(unknown_name)  # a slip is often repeated in every case
_MAX_SHOWN = 200
_MAPPING = "must be a mapping of `key: value` lines"
_WHOLE_NUMBER = "must be a whole number"
_CAUSES = {
    "missing": "is required",
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "list_type": "must be a list",
    "int_parsing": _WHOLE_NUMBER,
    "int_from_float": _WHOLE_NUMBER,
    "float_parsing": "must be a number with a decimal point, such as 0.8",
    "bool_parsing": "must be true or false",
    "string_type": "must be text; put it in quotes if it is `null`, starts with [ or {, or holds `: `",
}


class Problem(NamedTuple):
    location: Location
    cause: str

    def at(self, source: str) -> str:
        """The message, after a file and line, a flag or a variable."""
        field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.location)
        return ": ".join(part for part in (source, field.removeprefix("."), self.cause) if part)


def refusal(messages: Iterable[str], about: Culprit | None = None) -> SetupError:
    """One error for all the messages."""
    lines = list(dict.fromkeys(messages))
    if len(lines) == 1:
        return SetupError(lines[0], about)
    more = [f"... and {len(lines) - _MAX_SHOWN:,} more"] if len(lines) > _MAX_SHOWN else []
    return SetupError("\n  ".join([f"{len(lines):,} problems:", *lines[:_MAX_SHOWN], *more]), about)


def explain(error: ValidationError, model: type[BaseModel]) -> list[Problem]:
    """What pydantic found wrong with the input to `model`, in plain words."""
    return [Problem(detail["loc"], _cause(detail, model)) for detail in error.errors(include_url=False)]


def _cause(detail: ErrorDetails, model: type[BaseModel]) -> str:
    kind, location = detail["type"], detail["loc"]
    if kind == "extra_forbidden":
        return _unknown("key", str(location[-1]), _keys_at(model, location[:-1]))
    if kind == "literal_error":
        expected = detail["ctx"]["expected"].replace(" or ", ", ").split(", ")
        return _unknown("value", str(detail["input"])[:60], tuple(choice.strip("'") for choice in expected))
    return _CAUSES.get(kind) or detail["msg"].removeprefix("Value error, ").replace("Input should", "must")


def _keys_at(model: type[BaseModel], location: Location) -> tuple[str, ...]:
    for step in location:
        if isinstance(step, str) and step in model.model_fields:
            model = next(_models_in(model.model_fields[step].annotation), model)
    return tuple(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
