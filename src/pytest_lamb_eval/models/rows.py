"""Rows in the `eval-report/v1` format, which ordinary tests hand in through the `eval_rows` fixture."""

import json
import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field, JsonValue, ValidationError
from pydantic.alias_generators import to_camel
from pydantic_core import to_jsonable_python

from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.case import Case, Metadata
from pytest_lamb_eval.models.finding import KINDS, opening
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import MetricInfo, Result

ROWS_SCOPE = "rows"

_TEXT_FIELDS = frozenset(
    {"name", "input", "output", "expected", "category", "reason", "question", "datasetId", "scenarioId", "rubricId"}
    | {"rubricVariant", "judgeModel", "judgeCategory", "judgeReasoning", "promptVersion", "agentChannel"}
    | {"agentVersion", "agentReasoning", "groundTruthCategory", "groundTruthAnnotation"}
)
_Name = Annotated[str, Field(pattern=r"\S")]
_Duration = Annotated[float, Field(ge=0)]


class _Part(Model):
    """Checks a part of a row. The row itself stays plain data."""

    model_config = ConfigDict(extra="allow", strict=True, alias_generator=to_camel)


class _ToolCall(_Part):
    name: _Name
    args: dict[str, JsonValue] | None = None
    result: str | None = None
    result_is_error: bool | None = None
    duration_ms: _Duration | None = None


class _Turn(_Part):
    role: Literal["user", "assistant", "system", "tool"]
    content: str
    tool_call: _ToolCall | None = None
    tool_result: str | None = None
    timestamp: AwareDatetime | None = None
    duration_ms: _Duration | None = None


class _Provenance(_Part, extra="forbid"):
    source: Literal["synthetic", "labelled-synthetic", "production-review", "incident", "regression", "custom"]
    added_by: str | None = None
    reason: str | None = None
    source_ref: str | None = None


class _Lifecycle(_Part, extra="forbid"):
    status: Literal["proposed", "active", "deprecated", "quarantined", "custom"]
    since: str | None = None
    note: str | None = None


class _RowMetadata(_Part):
    provenance: _Provenance | None = None
    lifecycle: _Lifecycle | None = None


class _Row(_Part):
    id: _Name
    suite: _Name
    passed: bool
    kind: Literal["deterministic", "agent", "llm-judge", "human-review"] | None = None
    severity: Literal["none", "low", "medium", "high", "critical"] | None = None
    score: float | None = None
    duration_ms: _Duration | None = None
    judge_verdict: bool | None = None
    ground_truth_verdict: bool | None = None
    axis_scores: dict[str, float] = Field(default_factory=dict)
    ground_truth_axis_scores: dict[str, float] | None = None
    turns: list[_Turn] | None = None
    tool_calls: list[_ToolCall] | None = None
    metadata: _RowMetadata | None = None


def row_to_records(row: Mapping[str, Any], item: str) -> tuple[Result, Case, Response, MetricInfo]:
    """A row of the test `item` as the records of a run. Raises `ValueError` for a row that cannot be trusted."""
    try:
        data, checked = _normalised(row)
    except ValueError as error:
        raise ValueError(f"bad row in eval_rows of {item}: {error}") from None
    severity = "medium" if checked.severity in (None, "none") else checked.severity
    case = Case(
        id=as_case_id(f"{checked.suite}:{checked.id}"),
        input=data.get("input") or data.get("question", ""),
        expected_output=data.get("expected"),
        metadata=Metadata.model_validate({"severity": severity}),
    )
    language = case.metadata.language
    response = Response(
        case_id=case.id, language=language, text=data.get("output", ""), source="eval_rows", asked=digest(case.input)
    )
    # A run's scores go from 0 to 1. A row with no score on that scale counts as its verdict.
    score = checked.score if checked.score is not None and 0 <= checked.score <= 1 else float(checked.passed)
    result = Result(
        case_id=case.id,
        language=language,
        metric=f"{checked.suite}.{ROWS_SCOPE}",
        status="passed" if checked.passed else "failed",
        score=score,
        reason=data.get("reason") or data.get("judgeReasoning", ""),
        severity=case.metadata.severity,
        item=item,
        source=response.source,
        judge=data.get("judgeModel"),
        sub_scores=checked.axis_scores,
        details={"row": data},
    )
    if not checked.passed:
        result.finding = next((kind for kind in KINDS if kind == data.get("category")), "other")
        result.quote = opening(response.text)
    description = "Rows that your own tests recorded."
    info = MetricInfo(
        scope=ROWS_SCOPE, group="L", direction="higher", threshold=None, version="1", description=description
    )
    return result, case, response, info


def _normalised(row: object) -> tuple[dict[str, Any], _Row]:
    if not isinstance(row, Mapping):
        raise ValueError(f"a row must be a dict, not {type(row).__name__}")
    data: dict[str, Any] = {"suite": "default", **_present(_plain(row))}
    _accept_shorthands(data)
    try:
        checked = _Row.model_validate_json(json.dumps(data))
    except ValidationError as error:
        faults = (f"`{'.'.join(map(str, fault['loc']))}`: {fault['msg']}" for fault in error.errors())
        raise ValueError("; ".join(faults)) from None
    if ":" in checked.suite:
        raise ValueError("`suite`: must hold no colon, as a row's key is SUITE:ID")
    if checked.passed and checked.severity != "none":
        # eval-dashboards fails a run for a critical row even where the row passed.
        if checked.severity:
            data.setdefault("metadata", {})["declaredSeverity"] = checked.severity
        data["severity"] = "none"
    return data, checked


def _accept_shorthands(data: dict[str, Any]) -> None:
    for field in _TEXT_FIELDS & data.keys():
        if not isinstance(data[field], str):
            data[field] = json.dumps(data[field], ensure_ascii=False)
    if type(data.get("id")) is int:
        data["id"] = str(data["id"])
    for field in ("judgeVerdict", "groundTruthVerdict"):
        if data.get(field) in ("pass", "fail"):
            data[field] = data[field] == "pass"
    if isinstance(calls := data.get("toolCalls"), list):
        data["toolCalls"] = [{"name": call} if isinstance(call, str) else call for call in calls]
    if type(data.get("turns")) is int and isinstance(data.setdefault("metadata", {}), dict):
        data["metadata"]["turnCount"] = data.pop("turns")


def _plain(value: object) -> Any:
    """A copy made of JSON values, with None for a number that is not finite."""
    if hasattr(value, "tolist"):  # NumPy's numbers and booleans
        value = value.tolist()
    if isinstance(value, Mapping):
        return {_plain(str(key)): _plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(entry) for entry in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return to_jsonable_python(value, fallback=str, bytes_mode="base64", inf_nan_mode="null")


def _present(value: Any) -> Any:
    """Without null keys, which the format refuses. Texts and tool arguments are the user's data and keep theirs."""
    if isinstance(value, list):
        return [_present(entry) for entry in value]
    if isinstance(value, dict):
        entries = ((key, entry) for key, entry in value.items() if entry is not None)
        return {key: entry if key in _TEXT_FIELDS or key == "args" else _present(entry) for key, entry in entries}
    return value


def as_case_id(key: str) -> str:
    """Any text, such as a node id, as a valid id of a case. Different texts stay different."""
    readable = ":".join(filter(None, "".join(filter(str.isprintable, key)).split(":")))[:180]
    return key if readable == key else f"{readable}#{digest(key)[:12]}"
