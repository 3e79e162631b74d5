"""Tidying the fields of a case or a turn before the models check them."""

import json
import os
from collections.abc import Container
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.names import CASE_FIELDS, METADATA_FIELDS, metadata_key_fault
from pytest_lamb_eval.inputs.reading.paths import absolute
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.reading.values import typed
from pytest_lamb_eval.models.response import MAX_ANSWER_BYTES

Fields = dict[str, Any]

TEXTS = frozenset(("id", "input", "expected_output", "actual_output", "assistant_id"))
_LISTS_OF_TEXT = ("context", "reference_context", "retrieval_context", "solution")
_YES = ("true", "yes", "sí", "si", "bai", "verdadero", "cert", "egia")
_NO = ("false", "no", "ez", "falso", "fals", "faltsua")
_TRUTH = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)


def tidy_turn(
    typed_fields: Fields, at: Location, problems: list[Problem], known: Container[str] = CASE_FIELDS
) -> Fields:
    """The fields that have a value, each in the form that its model takes."""
    fields = dict(typed_fields)
    for name, value in typed_fields.items():
        if value is None and name in known:
            del fields[name]
        elif name in TEXTS:
            fields[name] = _text(value)
        elif name in _LISTS_OF_TEXT:
            fields[name] = _texts(value)
        elif name == "student" and isinstance(value, str | dict):
            fields[name] = _student(value)
        elif isinstance(value, dict) and name in _TIDIERS:
            fields[name] = _TIDIERS[name](value, (*at, name), problems)
    answer = fields.get("actual_output")
    if isinstance(answer, str) and len(answer.encode(errors="replace")) > MAX_ANSWER_BYTES:
        problems.append(Problem((*at, "actual_output"), "longer than the limit of 1 MB for an answer"))
    return fields


def tidy_metadata(typed_fields: Fields, at: Location, problems: list[Problem]) -> Fields:
    metadata = {}
    for key, value in typed_fields.items():
        if key not in METADATA_FIELDS:
            if fault := metadata_key_fault(key):
                problems.append(Problem((*at, key), fault))
            if value is not None:
                metadata[key] = _free_form(value, (*at, key), problems)
        elif key == "should_abstain":
            metadata[key] = _truth(value)
        elif key in ("severity", "abstain_reason") and isinstance(value, str):
            metadata[key] = value.strip().lower()
        elif value is not None or key not in ("language", "severity"):  # None takes back a file's default
            metadata[key] = value if key == "target_grade_level" else _text(value)
    return metadata


def tidy_rules(typed_fields: Fields, at: Location, problems: list[Problem]) -> Fields:
    rules = dict(typed_fields)
    for key, value in typed_fields.items():
        fault = None
        if key.endswith("_phrases") and value is not None:
            rules[key] = _texts(value)
        elif key in ("citations", "python_syntax", "sql_syntax"):
            rules[key] = _truth(value)
        elif key == "json_schema" and isinstance(value, dict):
            rules[key] = _free_form(value, (*at, key), problems, keep_spelling=False)
            fault = _schema_fault(rules[key] or {})
        elif key in ("regex", "equals"):
            rules[key] = text = _text(value)
            fault = _regex_fault(text) if key == "regex" and isinstance(text, str) else None
        if fault:
            problems.append(Problem((*at, key), fault))
    return rules


def tidy_documents(fields: Fields, folder: Path, problems: list[Problem]) -> None:
    if isinstance(fields["documents"], str):
        try:
            path = absolute(fields["documents"], folder)
        except SetupError as error:
            problems.append(Problem(("documents",), str(error)))
            return
        fields["documents"] = str(path)
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a passage typed here by mistake
            problems.append(Problem(("documents",), f"there is no folder {str(path)[:300]}"))


def _student(value: str | Fields) -> Fields:
    """A tactic alone will do."""
    role = {"tactic": value} if isinstance(value, str) else dict(value)
    if isinstance(tactic := role.get("tactic"), str):
        role["tactic"] = tactic.strip().lower()
    return {key: each for key, each in role.items() if each is not None}


def _tidy_inputs(inputs: Fields, at: Location, problems: list[Problem]) -> Fields:
    return {key: _free_form(value, (*at, key), problems) for key, value in inputs.items()}


def _tidy_labels(typed_labels: Fields, at: Location, problems: list[Problem]) -> Fields:
    labels = {}
    for measure, value in typed_labels.items():
        # A list holds several people's labels, which are kept as `MEASURE@1`, `MEASURE@2` and so on.
        several = isinstance(value, list)
        for number, label in enumerate(value if several else [value], 1):
            if isinstance(label, dict | list):
                problems.append(Problem((*at, measure), "must be true, false, a number or a word, or a list of them"))
            elif label is not None:
                labels[f"{measure}@{number}" if several else measure] = _TRUTH.get(str(label).lower(), typed(label))
    return labels


_TIDIERS = {"metadata": tidy_metadata, "rules": tidy_rules, "inputs": _tidy_inputs, "labels": _tidy_labels}


def _free_form(value: Any, at: Location, problems: list[Problem], keep_spelling: bool = True) -> Any:
    try:
        return typed(value, keep_spelling=keep_spelling)
    except ValueError as error:
        problems.append(Problem(at, str(error)))
        return None


def _text(value: Any) -> Any:
    return json.dumps(value) if isinstance(value, bool | int | float) else value


def _texts(value: Any) -> Any:
    if isinstance(value, list):
        return [_text(item) for item in value]
    return [] if value == "" else [_text(value)]


def _truth(value: Any) -> Any:
    return _TRUTH.get(value.strip().lower(), value) if isinstance(value, str) else value


def _regex_fault(pattern: str) -> str | None:
    import regex

    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        return f"not a valid regular expression: {error}"
    return None


def _schema_fault(schema: Fields) -> str | None:
    from jsonschema import Draft202012Validator, SchemaError, validators

    named = isinstance(schema.get("$schema"), str)
    try:
        (validators.validator_for(schema, Draft202012Validator) if named else Draft202012Validator).check_schema(schema)
    except SchemaError as error:
        return f"not a valid JSON Schema at {error.json_path}: {error.message}"
    return None
