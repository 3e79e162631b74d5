"""OpenAI-style chat, which LAMB speaks too."""

from typing import Any

from pytest_lamb_eval.chat.replies import finish_reason, is_blank
from pytest_lamb_eval.errors import MeasurementError, TransientError
from pytest_lamb_eval.judging.providers.http import HttpReply
from pytest_lamb_eval.models.response import FILTERED, Answer, Question

Messages = list[dict[str, str]]


def history_of(question: Question) -> Messages:
    return [{"role": message.role, "content": message.content} for message in question.history]


def conversation(question: Question) -> Messages:
    """The history, then the question."""
    if not question.input and question.inputs:
        raise MeasurementError("the case has only key/value `inputs`, and this target takes a question: add `input`")
    return [*history_of(question), {"role": "user", "content": question.input}]


def read_completion(reply: HttpReply, who: str) -> Answer:
    try:
        choice = reply.data["choices"][0]
        message, ending = choice.get("message") or {}, finish_reason(choice)
        content = message.get("content") or message.get("refusal") or message.get("content")
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
    except (LookupError, TypeError, AttributeError):
        raise MeasurementError(f"{who} answered HTTP {reply.status}, but not with a chat completion") from None
    if ending == "error":
        raise TransientError(f"{who} broke off its answer with an error")
    text = content if isinstance(content, str) else ""
    if is_blank(text) and ending != FILTERED:
        if message.get("reasoning_content") or message.get("reasoning"):
            raise MeasurementError(f"{who} gave reasoning but no answer (finish_reason: {ending})")
        if content is None or ending not in ("stop", None):
            raise MeasurementError(f"{who} gave no answer (finish_reason: {ending})")
    model, usage = reply.data.get("model"), reply.data.get("usage")
    return Answer(
        text=text,
        finish_reason=ending,
        model=model if isinstance(model, str) else None,
        prompt_tokens=_tokens(usage, "prompt_tokens"),
        completion_tokens=_tokens(usage, "completion_tokens"),
    )


def _tokens(usage: Any, name: str) -> int | None:
    """LAMB reports -1 where it does not know."""
    count = usage.get(name) if isinstance(usage, dict) else None
    return count if isinstance(count, int) and count >= 0 else None
