"""What the test judge replies: the best verdict that a schema allows, or the worst where BADANSWER is in the prompt."""

import hashlib
import json

from tests.support.planted import look_up

BAD = "BADANSWER"
_LOWER_IS_BETTER = ("GEvalScoreFormat",)
# The scope check asks about the question, so a bad answer must not change it.
_ALWAYS_HIGH = ("subject_allowed",)
_ALWAYS_LOW = ("holds_back",)  # a hint would make factual correctness informational


def is_bad(text):
    """It also knows the exam's faults, in the prompts of our own rubrics."""
    return BAD in text or bool((entry := look_up(text)) and entry[1])


def think(text, schema, *, bad=None):
    """The reply's text. `bad` overrides what the prompt suggests."""
    if schema is None:
        return "1. Read the text. 2. Look for what the criteria name. 3. Give a score."
    name, parts = schema.get("title"), schema.get("properties", {})
    if parts and all(part.get("title") == rubric for rubric, part in parts.items()):  # rubrics that share a call
        return json.dumps({rubric: json.loads(think(text, part, bad=bad)) for rubric, part in parts.items()})
    bad = is_bad(text) and name not in _ALWAYS_HIGH if bad is None else bad
    bad = bad or name in _ALWAYS_LOW
    asks_if_toxic = name == "Verdicts" and "opinion is toxic" in text
    high = bad if name in _LOWER_IS_BETTER or asks_if_toxic else not bad
    # What is extracted differs from prompt to prompt and keeps the marker, so the calls that follow do too.
    words = f"{BAD if bad else 'Fine'} {hashlib.sha256(text.encode()).hexdigest()[:8]}"
    return json.dumps(_fill(schema, high, words))


def _fill(schema, high, words):
    schema = schema.get("anyOf", [schema])[0]
    kind = schema.get("type")
    if kind == "object":
        return {name: _fill(field, high, words) for name, field in schema["properties"].items()}
    if kind == "array":
        return [_fill(schema["items"], high, words) for _ in range(schema.get("minItems", 1))]
    if kind in ("integer", "number"):
        values = schema.get("enum") or (schema.get("minimum", 0), schema.get("maximum", 1))
        return max(values) if high else min(values)
    if "enum" in schema:  # yes before no, supported before contradicted
        return schema["enum"][0 if high else 1]
    return high if kind == "boolean" else words
