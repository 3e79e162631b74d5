"""The answer and the passages in whatever an application returned."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from pydantic import BaseModel

from pytest_lamb_eval.chat.faults import is_filter_error
from pytest_lamb_eval.chat.replies import finish_reason
from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.models.response import FILTERED, Answer, Question

_ANSWER_KEYS = ("answer", "output", "response", "result", "text", "content")
_CONTEXT_KEYS = ("context", "contexts", "retrieval_context", "retrieved_contexts", "source_documents")
_PASSAGE_KEYS = ("page_content", "text", "content")


def as_answer(value: Any) -> Answer:
    if isinstance(value, Answer):
        return value
    if isinstance(value, tuple) and len(value) == 2:
        return as_answer(value[0]).model_copy(update={"context": passages(value[1])})
    if hasattr(value, "usage_metadata"):
        return _from_message(value)
    if isinstance(value, BaseModel):
        value = dict(value)
    if isinstance(value, Mapping):
        return _from_mapping(value)
    if isinstance(value, str | int | float):
        return Answer(text=str(value))
    kind = "None" if value is None else f"a {type(value).__name__}"
    raise MeasurementError(f"the application returned {kind}; return text, or a dict with `answer` and `context`")


def with_handed(answer: Answer, question: Question, sent: Collection[str]) -> Answer:
    """The case's context and system prompt count as the tutor's where they were sent and it names no others."""
    handed = (name for name in ("context", "system_prompt") if name in sent and getattr(answer, name) is None)
    return answer.model_copy(update={name: getattr(question, name) for name in handed})


def passages(value: Any) -> list[str] | None:
    """Text, a list of texts, or a list of documents. None stays unknown."""
    if value is None:
        return None
    texts = [_passage(item) for item in (value if isinstance(value, list | tuple) else [value])]
    return [text for text in texts if text.strip()]


def _passage(item: Any) -> str:
    fields = (item.get(key) if isinstance(item, Mapping) else getattr(item, key, None) for key in _PASSAGE_KEYS)
    text = item if isinstance(item, str) else next((field for field in fields if isinstance(field, str)), None)
    if text is None:
        raise MeasurementError(f"a passage of the context is neither text nor has {' or '.join(_PASSAGE_KEYS)}")
    return text


def _from_mapping(fields: Mapping[str, Any]) -> Answer:
    if is_filter_error(fields.get("error")):
        return Answer(text="", finish_reason=FILTERED)
    if fields.get("error"):
        raise MeasurementError(f"the application returned an error: {fields['error']}")
    key = next((key for key in _ANSWER_KEYS if key in fields), None)
    if key is None:
        raise MeasurementError(f"the application returned no `answer`, only {json.dumps([*map(str, fields)])}")
    context = next((passages(fields[name]) for name in _CONTEXT_KEYS if name in fields), None)
    known = {"context": context, "finish_reason": finish_reason(fields)}
    return as_answer(fields[key]).model_copy(update={name: item for name, item in known.items() if item is not None})


def _from_message(message: Any) -> Answer:
    """A LangChain chat model's reply."""
    parts = [message.content] if isinstance(message.content, str) else message.content
    texts = (part if isinstance(part, str) else part["text"] if part.get("type") == "text" else "" for part in parts)
    usage = message.usage_metadata or {}
    return Answer(
        text="".join(texts),
        model=message.response_metadata.get("model_name"),
        finish_reason=finish_reason(message.response_metadata),
        prompt_tokens=usage.get("input_tokens"),
        completion_tokens=usage.get("output_tokens"),
    )
