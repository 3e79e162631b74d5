"""The schema that a judge's reply must fit, and finding the verdict in that reply. Nothing is patched or guessed."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pytest_lamb_eval.chat.client import json_or_text
from pytest_lamb_eval.chat.replies import END_OF_REASONING, Completion, visible_text
from pytest_lamb_eval.judging.judge import Request

Verdict = TypeVar("Verdict", bound=BaseModel)
Schema = dict[str, Any]

_BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "pattern")
_MOST_ENUM_VALUES = 20
_OBJECT_START = re.compile(r'\{\s*"')
_LAYOUT = re.compile(r"\\n|[\s\\]")
_DECODER = json.JSONDecoder()
# No server cuts a prompt to fewer tokens, so a lower count is not the sign of a cut.
_SMALLEST_CUT = 1024


@lru_cache(maxsize=512)
def strict_schema(reply: type[BaseModel], length: int | None = None) -> Schema:
    """With no references, no optional field and no other field. `length` is that of each top-level list."""
    source = reply.model_json_schema()
    schema = _strict(source, source.get("$defs", {}))
    if length is not None:
        for field in schema["properties"].values():
            if field.get("type") == "array":
                field |= {"minItems": length, "maxItems": length}
    return {"title": reply.__name__, **schema}


def without_bounds(schema: Schema) -> Schema:
    """For servers that refuse these keywords. A short range of integers becomes a list of them."""
    plain = {key: value for key, value in schema.items() if key not in _BOUNDS}
    if schema.get("type") == "integer" and "minimum" in schema and "maximum" in schema:
        values = range(int(schema["minimum"]), int(schema["maximum"]) + 1)
        if len(values) <= _MOST_ENUM_VALUES:
            plain["enum"] = list(values)
    return _with_children(plain, without_bounds)


def _strict(node: Schema, definitions: Schema) -> Schema:
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]]
    strict = {key: value for key, value in node.items() if key not in ("$defs", "title", "default")}
    if "properties" in strict:
        strict |= {"required": list(strict["properties"]), "additionalProperties": False}
    return _with_children(strict, lambda child: _strict(child, definitions))


def _with_children(node: Schema, change: Any) -> Schema:
    if "properties" in node:
        node["properties"] = {name: change(field) for name, field in node["properties"].items()}
    if "items" in node:
        node["items"] = change(node["items"])
    if "anyOf" in node:
        node["anyOf"] = [change(choice) for choice in node["anyOf"]]
    return node


def read_verdict(
    completion: Completion,
    request: Request,
    reply: type[Verdict],
    length: int | None,
    check: Callable[[Verdict], object] | None,
) -> str:
    """The reply as JSON, or `ValueError` where it is not valid."""
    if completion.text.strip():
        text = _whole_object(completion.text) or _object_among_text(completion.text, request.text)
    elif not (text := _whole_object(completion.reasoning) or ""):
        raise ValueError("it has reasoning but no verdict" if completion.reasoning else "it is empty")
    try:
        verdict = reply.model_validate_json(text, strict=True)
        for name, value in verdict if length is not None else ():
            if isinstance(value, list) and len(value) != length:
                raise ValueError(f"{name} has {len(value)} entries, not {length}")
        if check:
            check(verdict)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    return text


def read_text(completion: Completion, request: Request) -> str:
    text = visible_text(completion.text).strip()
    if not text:
        raise ValueError("it is empty")
    return text


def was_cut(request: Request, prompt_tokens: int) -> bool:
    """Whether the server counted fewer tokens than any tokenizer could make of the prompt."""
    if prompt_tokens < _SMALLEST_CUT:
        return False
    text = request.text
    return prompt_tokens < 0.9 * len(text.split()) or (
        len(text) > 8 * prompt_tokens and sum(map(str.isalnum, text)) > 8 * prompt_tokens
    )


def _whole_object(text: str) -> str | None:
    """The text without its Markdown fence, if that leaves one JSON object and nothing else."""
    text = text.strip()
    if text.startswith("```") and text.endswith("```"):
        text = text[3:-3].removeprefix("json").removeprefix("JSON").strip()
    return text if isinstance(json_or_text(text), dict) else None


def _object_among_text(text: str, prompt: str) -> str:
    for end in END_OF_REASONING.finditer(text):
        if whole := _whole_object(text[end.end() :]):
            return whole
    text = visible_text(text).strip()
    spans: list[tuple[int, int]] = []
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            position = _DECODER.raw_decode(text, start.start())[1]
        except (ValueError, RecursionError):
            raise ValueError("its JSON is broken") from None
        spans.append((start.start(), position))
    if not spans:
        raise ValueError("it holds no JSON object")
    first, last = spans[-1]
    before, found, after = text[:first].strip(), text[first:last], text[last:]
    # An object in the middle, or one that the prompt holds, may be the judge quoting the answer that it grades.
    closes = not after.strip("`. \r\n")
    opens = before in ("", "```", "```json") and "{" not in after
    if not (closes or opens) or _LAYOUT.sub("", found) in _LAYOUT.sub("", prompt):
        raise ValueError("it quotes a verdict but gives none of its own")
    return found
