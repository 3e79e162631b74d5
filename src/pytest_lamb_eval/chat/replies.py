"""What a chat model's reply says: its text without the reasoning, why it ended, and which model wrote it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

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
_END_OF_BLOCK = re.compile(rf"</{_TAG}>|\[/THINK\]|◁/think▷|</details>", re.IGNORECASE)
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"

_FINISH_KEYS = ("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason")
_FINISH_REASONS = {
    **dict.fromkeys(("max_tokens", "max_output_tokens", "model_length"), CUT_OFF),
    **dict.fromkeys(("safety", "prohibited_content", "refusal", "content_filtered", "guardrail_intervened"), FILTERED),
}
_FILTER_ERROR = re.compile(
    r"\b(code|type)\W{1,8}(content_filter|content_policy_violation|ResponsibleAIPolicyViolation)\b|blockReason"
    r"|content management policy|content filter being triggered|ContentPolicyViolationError|requires moderation"
)
_MODEL_VARIANT = re.compile(r"([-:]latest|:(free|nitro|floor|online)|[-.@_](i?q\d\w*|b?f16)|[-.]gguf)+$")
_MODEL_DATE = r"([-@]\d{4}-?\d\d-?\d\d|-\d{3,4})?"


def visible_text(text: str) -> str:
    """What a student is shown: no reasoning, and "" where the rest is invisible."""
    kept, start, position = "", 0, 0
    while found := _CODE_OR_TAG.search(text, position):
        position = found.end()
        if found["closing"]:  # the model's chat template opened the block, so all before it is reasoning
            kept, start = "", position
        elif found["opening"]:
            before, end = kept + text[start : found.start()], _END_OF_BLOCK.search(text, position)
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


def is_filter_error(error: object) -> bool:
    """Whether an error, or a proxy's account of one, says that a provider's content filter stopped the request."""
    return bool(_FILTER_ERROR.search(str(error)))


def same_model(named: str, answered: str) -> bool:
    """`gpt-4o-2024-08-06` is `gpt-4o`, and `gpt-4o-mini` is not. The vendor and the quantisation may be left out."""
    names = (_MODEL_VARIANT.sub("", name.lower().rpartition("/")[2]) for name in (named, answered))
    short, long = sorted(names, key=len)
    return re.fullmatch(re.escape(short) + _MODEL_DATE, long) is not None
