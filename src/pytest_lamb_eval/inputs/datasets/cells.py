"""What the text of a cell means in its column."""

import ast
import json
import re
import warnings
from contextlib import suppress
from typing import Any

from pytest_lamb_eval.inputs.datasets.fields import TEXTS
from pytest_lamb_eval.inputs.reading.json_reader import parse_json
from pytest_lamb_eval.inputs.reading.values import bare

Place = tuple[str, ...]
"""A field, or a field and a key in it."""

_LISTS = ("solution", "context", "reference_context", "retrieval_context", "required_phrases", "forbidden_phrases")
_STRUCTURES = ("history", "turns", "inputs", "metadata", "rules", "labels")
_QUOTED = re.compile(r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\"""")
_DECIMAL_COMMA = re.compile("[0-9]+,[0-9]{1,2}|0,[0-9]+")
_LIST_START = re.compile(r"""\[\s*(?:['"“‘]|\]$)""")
_MESSAGES_START = re.compile(r"""\[\s*\{\s*["'](?:role|content)["']\s*:""")
_ROLES = {"human": "user", "ai": "assistant", "developer": "system"}


def cell_value(place: Place, text: str) -> Any:
    """Raises ValueError with the cause."""
    if place == ("option",):
        return _list(text.strip())
    if place == ("input",) and _MESSAGES_START.match(text):
        with suppress(ValueError):
            return chat_messages(_structure(text)) or text
    if place[-1] in _LISTS and place[0] in ("rules", place[-1]):
        return _list(text.strip()) if _LIST_START.match(text.strip()) else [text]
    if place == ("student",) and text.startswith("{"):
        return _structure(text)
    if place == ("rules", "json_schema") or (len(place) == 1 and place[0] in _STRUCTURES):
        return _structure(text)
    if place[0] == "labels" and _DECIMAL_COMMA.fullmatch(text):
        return bare(text.replace(",", "."))
    return text if place[0] in TEXTS else bare(text)


def _list(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError:
        # pandas writes lists as Python does, and arrays the same but without commas.
        if re.fullmatch(r"\[[\s,]*\]", _QUOTED.sub("", text)):
            return [_literal(item) for item in _QUOTED.findall(text)]
    raise ValueError('starts like a list but is not one; write ["first", "second"] with straight quotes')


def _structure(text: str) -> Any:
    try:
        return parse_json(text)
    except ValueError as error:
        if not re.match(r"\[?\{'", text):
            raise ValueError(f"must be JSON: {error}") from None
    return _literal(text)


def _literal(text: str) -> Any:
    try:
        with warnings.catch_warnings(action="error"):
            return parse_json(json.dumps(ast.literal_eval(text)))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        raise ValueError("must be JSON, with double quotes and each backslash doubled") from None


def texts_in(value: Any) -> list[str]:
    """The items of a list, or of text that spells one. Raises ValueError."""
    if isinstance(value, str) and _LIST_START.match(value):
        value = _list(value)
    return [str(item).strip() for item in (value if isinstance(value, list) else [value])]


def chat_messages(value: Any) -> list[dict[str, Any]] | None:
    """Messages as OpenAI, Inspect and RAGAS write them. None for anything else."""
    if not (value and isinstance(value, list) and all(isinstance(each, dict) and "content" in each for each in value)):
        return None
    roles = (str(message.get("role", message.get("type"))) for message in value)
    return [
        {"role": _ROLES.get(role, role), "content": _content(message["content"])}
        for role, message in zip(roles, value, strict=True)
    ]


def _content(parts: Any) -> Any:
    if isinstance(parts, list) and all(isinstance(part, dict) and "text" in part for part in parts):
        return "\n".join(str(part["text"]) for part in parts)
    return parts
