"""JSON against a JSON Schema. jsonschema's own pattern matching has no time limit, so all of it is done here."""

import re
from collections.abc import Iterator
from typing import Any, Self

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match
from pydantic_core import from_json
from referencing import Registry
from referencing.exceptions import Unresolvable

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.metrics.rules.wording import bounded_search

_HOLD_DATA = ("const", "enum", "default", "examples")
_HOLD_NAMES = ("properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions")


def json_fault(code: str, schema: dict[str, Any]) -> str | None:
    try:
        data = from_json(code.encode(errors="replace"), allow_inf_nan=False)
    except ValueError as error:
        return f"not JSON: {error}"
    draft = validators.validator_for(schema, Draft202012Validator)
    bounded = validators.extend(draft, {"pattern": _pattern})  # type: ignore[no-untyped-call]
    schema = _for_keys(schema, sorted(set(_keys(data))), schema.get("$schema"))
    try:  # An empty registry fetches nothing.
        fault = best_match(bounded(schema, registry=Registry(), format_checker=draft.FORMAT_CHECKER).iter_errors(data))
    except Unresolvable as error:
        raise MeasurementError(f"json_schema refers to {error.ref}, which is not in it; nothing is fetched") from None
    return f"at {fault.json_path}: {fault.message}" if fault else None


def _pattern(validator: Any, expected: str, value: Any, _: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not bounded_search(expected, value):
        yield ValidationError(f"{value!r} does not match {expected!r}")


def _keys(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from data
        data = list(data.values())
    if isinstance(data, list):
        for value in data:
            yield from _keys(value)


def _for_keys(schema: Any, keys: list[str], dialect: Any) -> Any:
    """A copy with its `patternProperties` already matched, since three keywords read them."""
    if isinstance(schema, list):
        return [_for_keys(part, keys, dialect) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {}
    for keyword, value in schema.items():
        if keyword in _HOLD_NAMES and isinstance(value, dict):
            named = {name: _for_keys(part, keys, dialect) for name, part in value.items()}
            copy[keyword] = _MatchedProperties(named, keys) if keyword == "patternProperties" else named
        elif (keyword, value) != ("$schema", dialect):  # it would switch back to jsonschema's own validator
            copy[keyword] = value if keyword in _HOLD_DATA else _for_keys(value, keys, dialect)
    return copy


class _Matches(str):
    """A pattern that lists the keys which the user's pattern matches. Messages show the user's."""

    written: str

    def __new__(cls, written: str, keys: list[str], number: int) -> Self:
        listed = "|".join(["(?!)", *(re.escape(key) for key in keys if bounded_search(written, key))])
        # The number keeps apart two patterns that match the same keys.
        matches = super().__new__(cls, rf"(?#{number})\A(?:{listed})\Z")
        matches.written = written
        return matches

    def __repr__(self) -> str:
        return repr(self.written)


class _MatchedProperties(dict[str, Any]):
    def __init__(self, written: dict[str, Any], keys: list[str]) -> None:
        super().__init__({_Matches(pattern, keys, at): written[pattern] for at, pattern in enumerate(written)})
        self._written = written

    def __missing__(self, pattern: str) -> Any:
        """A `$ref` names the pattern as it was written."""
        return self._written[pattern]
