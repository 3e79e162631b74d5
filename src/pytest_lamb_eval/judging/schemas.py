"""The JSON Schema of a reply, in the form that strict structured output takes."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]
_BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "pattern")
_MOST_ENUM_VALUES = 20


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
