"""The JSON Schema of dataset files, for editors. `python -m pytest_lamb_eval.inputs.datasets.json_schema` prints it."""

import json
import sys
from typing import Any, get_args

from pytest_lamb_eval.inputs.datasets.header import Dataset
from pytest_lamb_eval.models.case import Tactic

# An editor takes `expected_output: 4` for a number, where we keep the text.
_TEXT = {"type": ["string", "number", "boolean"]}


def dataset_schema() -> dict[str, Any]:
    schema: dict[str, Any] = _loosened(Dataset.model_json_schema())
    case, turn = schema["$defs"]["Case"], schema["$defs"]["Turn"]
    del case["required"]  # an id is made for a case that has none
    case["anyOf"] = [{"required": [name]} for name in ("input", "inputs", "turns")]
    turn["anyOf"] = case["anyOf"][:2]
    for labels in (case["properties"]["labels"], turn["properties"]["labels"]):  # or a list, of several people's
        labels["additionalProperties"] = _TEXT | {"type": [*_TEXT["type"], "array"], "items": _TEXT}
    case["properties"]["student"]["anyOf"].append({"enum": list(get_args(Tactic))})
    schema["oneOf"] = [{"required": ["cases"]}, {"required": ["include"]}]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _loosened(node: Any) -> Any:
    """Text may be typed as a number, and a list of texts as one text."""
    if isinstance(node, list):
        return [_loosened(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _loosened(value) for key, value in node.items() if key != "title"}
    if node.get("type") == "string" and "enum" not in node:
        return node | _TEXT
    if node.get("items") == _TEXT:
        return node | {"type": ["array", "string"]}
    return node


if __name__ == "__main__":
    sys.stdout.write(json.dumps(dataset_schema(), indent=2) + "\n")
