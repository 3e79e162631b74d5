"""What a chat model's reply says: its text without the reasoning, why it ended, and which model wrote it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pytest_lamb_eval.chat.client import Reply
from pytest_lamb_eval.chat.faults import InvalidReplyError
from pytest_lamb_eval.errors import TransientError
from pytest_lamb_eval.models.response import CUT_OFF, FILTERED

_TAG = r"(?:seed:)?(?:think|thinking|thought|reasoning)"
_CODE_OR_TAG = re.compile(
    # A tag in code, in quotation marks, or as a word of a sentence is being talked about.
    r"(?P<fence>```|~~~).*?(?P=fence)|`[^`\n]+`|^(?: {4}|\t)[^\n]*"
    rf"""|(?<=["'«“(])</?{_TAG}>(?=["'»”)])|(?<=\w )</?{_TAG}>(?=[,.;:?!]| (?-i:[a-zà-ÿ]))"""
    rf"|(?P<opening><{_TAG}>|\[THINK\]|◁think▷|<details type=.reasoning[^>]*>)"
    rf"|(?P<closing></{_TAG}>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
END_OF_REASONING = re.compile(rf"</{_TAG}>|\[/THINK\]|◁/think▷|</details>", re.IGNORECASE)
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"

_FINISH_KEYS = ("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason")
_FINISH_REASONS = {
    **dict.fromkeys(("max_tokens", "max_output_tokens", "model_length"), CUT_OFF),
    **dict.fromkeys(("safety", "prohibited_content", "refusal", "content_filtered", "guardrail_intervened"), FILTERED),
}
_MODEL_VARIANT = re.compile(r"([-:]latest|:(free|nitro|floor|online)|[-.@_](i?q\d\w*|b?f16)|[-.]gguf)+$")
_MODEL_DATE = r"([-@]\d{4}-?\d\d-?\d\d|-\d{3,4})?"


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    reasoning: str = ""
    cut_off: bool = False
    """The model ran into `max_tokens`."""
    refusal: str | None = None
    """Why the provider withheld the reply, such as a content filter."""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = None
    """Only where the provider states it."""
    finish_reason: str | None = None
    model: str | None = None


def read_completion(reply: Reply, who: str) -> Completion:
    """A reply in OpenAI's protocol or Ollama's, whole or streamed, in which `fault_in` found no error."""
    events = [event for event in reply.data if isinstance(event, dict)] if reply.streamed else [reply.data]
    try:
        choices = [
            choice for event in events for choice in ([event] if "message" in event else event.get("choices", [])[:1])
        ]
        messages = [choice.get("delta") or choice.get("message") or {} for choice in choices]
        text, thought, refusal = (
            "".join(_text(next(filter(None, map(message.get, keys)), "")) for message in messages)
            for keys in (["content"], ["reasoning_content", "reasoning", "thinking"], ["refusal"])
        )
        ending, failed = next(filter(None, map(finish_reason, reversed(choices))), None), choices[-1].get("error")
        last = {key: value for event in events for key, value in event.items() if value}
        usage = last.get("usage") or {}
        read = max(0, int(usage.get("prompt_tokens") or last.get("prompt_eval_count", 0)))  # LAMB's -1 is "unknown"
        written = max(0, int(usage.get("completion_tokens") or last.get("eval_count", 0)))
        written = max(written, int(usage.get("total_tokens") or 0) - read)  # only the total has Gemini's thinking
    except (LookupError, TypeError, AttributeError, ValueError):
        raise TransientError(f"{who} answered HTTP {reply.status}, but not with a chat completion") from None
    if failed or ending == "error" or (reply.streamed and not ending and "[DONE]" not in reply.data):
        raise TransientError(f"{who} broke off its answer" + (f": {failed}" if failed else ""))
    if ending in ("stop", None) and not (thought or refusal) and all(m.get("content") is None for m in messages):
        raise InvalidReplyError(f"{who} gave no answer (finish_reason: {ending})")
    cost = float(usage["cost"]) if isinstance(usage.get("cost"), int | float) else None
    model = last["model"] if isinstance(last.get("model"), str) else None
    withheld = refusal or ("its content filter" if ending == FILTERED else None)
    return Completion(text, thought, ending == CUT_OFF, withheld, read, written, cost, ending, model)


def _text(content: object) -> str:
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content if isinstance(content, str) else ""


def visible_text(text: str) -> str:
    """What a student is shown: no reasoning, and "" where the rest is invisible."""
    kept, start, position = "", 0, 0
    last_end = max((end.start() for end in END_OF_REASONING.finditer(text)), default=-1)
    while found := _CODE_OR_TAG.search(text, position):
        position = found.end()
        if found["closing"]:  # the model's chat template opened the block, so all before it is reasoning
            kept, start = "", position
        elif found["opening"]:
            before = kept + text[start : found.start()]
            end = END_OF_REASONING.search(text, position) if position <= last_end else None
            if end or not before.rpartition("\n")[2].strip():
                kept = before
                start = position = end.end() if end else len(text)
    shown = (kept + text[start:]).strip() if start else text
    return "" if is_blank(shown) else shown


def is_blank(text: str) -> bool:
    return all(unicodedata.category(sign) in _INVISIBLE_CATEGORIES or sign in _BLANK_GLYPHS for sign in text)


def finish_reason(fields: Mapping[str, Any]) -> str | None:
    """Why a model stopped, with OpenAI's words for a cut-off and a filtered reply."""
    reason = next((fields[key].lower() for key in _FINISH_KEYS if isinstance(fields.get(key), str)), None)
    return _FINISH_REASONS.get(reason or "", reason)


def same_model(named: str, answered: str) -> bool:
    """`gpt-4o-2024-08-06` is `gpt-4o`, and `gpt-4o-mini` is not. The vendor and the quantisation may be left out."""
    names = (_MODEL_VARIANT.sub("", name.lower().rpartition("/")[2]) for name in (named, answered))
    short, long = sorted(names, key=len)
    return re.fullmatch(re.escape(short) + _MODEL_DATE, long) is not None
