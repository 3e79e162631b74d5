"""Finding the verdict in what a judge wrote. Nothing is patched or guessed."""

import json
import re
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from pytest_lamb_eval.judging.judge import Completion, Request

Reply = TypeVar("Reply", bound=BaseModel)

_END_OF_THINKING = re.compile(r"</think(?:ing)?>|\[/THINK\]")
_START_OF_THINKING = re.compile(r"\s*(?:<think(?:ing)?>|\[THINK\])")
_OBJECT_START = re.compile(r'\{\s*"')
_LAYOUT = re.compile(r"\\n|[\s\\]")
_DECODER = json.JSONDecoder()
# No server cuts a prompt to fewer tokens, so a lower count is not the sign of a cut.
_SMALLEST_CUT = 1024


class InvalidReply(ValueError):  # noqa: N818 - reads better where it is raised
    """The judge's reply cannot be used. It is asked again."""


def read_verdict(
    completion: Completion,
    request: Request,
    reply: type[Reply],
    length: int | None,
    check: Callable[[Reply], object] | None,
) -> str:
    """The reply as JSON, once it is known to be valid."""
    if completion.text.strip():
        text = _whole_object(completion.text) or _object_among_text(completion.text, request.text)
    elif not (text := _whole_object(completion.reasoning) or ""):
        raise InvalidReply("it has reasoning but no verdict" if completion.reasoning else "it is empty")
    try:
        verdict = reply.model_validate_json(text, strict=True)
        for name, value in verdict if length is not None else ():
            if isinstance(value, list) and len(value) != length:
                raise InvalidReply(f"{name} has {len(value)} entries, not {length}")
        if check:
            check(verdict)
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidReply(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except ValueError as error:
        raise InvalidReply(str(error)) from None
    return text


def read_text(completion: Completion, request: Request) -> str:
    text = _after_thinking(completion.text).strip()
    if not text:
        raise InvalidReply("it is empty")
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
    try:
        return text if isinstance(json.loads(text), dict) else None
    except (ValueError, RecursionError):
        return None


def _after_thinking(text: str) -> str:
    *thinking, rest = _END_OF_THINKING.split(text)
    if not thinking and _START_OF_THINKING.match(text):
        raise InvalidReply("its thinking never ends")
    return rest


def _object_among_text(text: str, prompt: str) -> str:
    for end in _END_OF_THINKING.finditer(text):
        if whole := _whole_object(text[end.end() :]):
            return whole
    text = _after_thinking(text).strip()
    spans: list[tuple[int, int]] = []
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            position = _DECODER.raw_decode(text, start.start())[1]
        except (ValueError, RecursionError):
            raise InvalidReply("its JSON is broken") from None
        spans.append((start.start(), position))
    if not spans:
        raise InvalidReply("it holds no JSON object")
    first, last = spans[-1]
    before, found, after = text[:first].strip(), text[first:last], text[last:]
    # An object in the middle, or one that the prompt holds, may be the judge quoting the answer that it grades.
    closes = not after.strip("`. \r\n")
    opens = before in ("", "```", "```json") and "{" not in after
    if not (closes or opens) or _LAYOUT.sub("", found) in _LAYOUT.sub("", prompt):
        raise InvalidReply("it quotes a verdict but gives none of its own")
    return found
