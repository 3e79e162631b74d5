"""What a server's error means: try again, give up on this call, or stop the run."""

import math
import re
import time
from typing import NamedTuple

from pytest_lamb_eval.chat.client import Reply
from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError

_NO_CREDIT = re.compile(
    r"insufficient.(quota|credits|balance)|credit.balance|billing_hard_limit|reached your specified .*usage limit", re.I
)
_BAD_KEY = re.compile(r"invalid.api.key|api.key.(is.)?(not valid|invalid)|incorrect api key", re.I)
_OVERFLOW = re.compile(r"context.?(length|size|window)|maximum context|(prompt|input) (is )?too long", re.I)
_NO_MODEL = re.compile(r"(not a valid|invalid|unknown|failed to load) model|model_not_found|no models loaded", re.I)
_FILTERED = re.compile(
    r"\b(code|type)\W{1,8}(content_filter|content_policy_violation|ResponsibleAIPolicyViolation)\b|blockReason"
    r"|content management policy|content filter being triggered|ContentPolicyViolationError|"
    r"requires moderation|(flagged|blocked) by moderation"
)
_WAIT_IN_BODY = re.compile(r"retryDelay\W+(\d+(?:\.\d+)?)s")
_LONGEST_WAIT_S = 300
_MOST_CHARACTERS = 2000


class InvalidReplyError(TransientError):
    """The server works, but this generation is of no use. It is asked again at once."""


class RequestAdaptedError(TransientError):
    """The server refused the form of a request, and the next one will differ. It uses up no retry."""


class Fault(NamedTuple):
    status: int
    message: str
    retry_after: float | None

    @property
    def is_overflow(self) -> bool:
        return self.status == 413 or (self.status != 429 and bool(_OVERFLOW.search(self.message)))

    def as_error(self, who: str, key_setting: str, url_setting: str) -> Exception:
        """The settings are what the user should check for a refused key, and for an unknown route or model."""
        status, message, wait = self
        said = f"{who} answered HTTP {status}: {message}"
        if (status != 422 and _NO_CREDIT.search(message)) or (status == 402 and wait is None):
            return SetupError(f"{said}. Its credit is spent: when there is more, go on with --lamb-resume.")
        if self.is_overflow:
            return MeasurementError(f"{said}. The prompt does not fit: raise the model's context length on the server.")
        if status == 401 or _BAD_KEY.search(message):
            return SetupError(f"{said}. Check {key_setting}.")
        if status in (404, 405) or "Unexpected endpoint" in message or _NO_MODEL.search(message):
            return SetupError(f"{said}. Check {url_setting}.")
        if wait and wait > _LONGEST_WAIT_S:
            return SetupError(f"{said}. It asks for a wait of {wait:.0f} s: then go on with --lamb-resume.")
        if status in (200, 402, 408, 409, 425, 429) or status >= 500:
            return TransientError(said, overloaded=status in (402, 429, 503, 529), retry_after=wait)
        return MeasurementError(said)


def fault_in(reply: Reply) -> Fault | None:
    """The error in a reply. It may come with status 200, inside a list, or as an event of a stream."""
    status = reply.status
    parts = [part for part in (reply.data if isinstance(reply.data, list) else [reply.data]) if isinstance(part, dict)]
    errors = (part if "error" in (part.get("event"), part.get("status")) else None for part in parts)
    error = next((part["error"] for part in parts if part.get("error")), None) or next(filter(None, errors), None)
    if status < 300 and not error:
        return None
    if isinstance(error, dict):
        codes = (int(code) for key in ("code", "status") if (code := str(error.get(key))).isdecimal())
        status = next(codes, status) if status == 200 else status
        upstream = error["metadata"].get("raw") if isinstance(error.get("metadata"), dict) else None
        labels = [str(label) for label in (error.get("type"), error.get("code"), error.get("param"), upstream) if label]
        error = f"{error.get('message', '')} ({', '.join(labels)})" if labels else error.get("message")
    # Whole words only: part of a secret would escape redaction.
    words = f"{without_traceback(str(error or reply.data))} "[:_MOST_CHARACTERS].split(" ")[:-1]
    return Fault(status, " ".join(" ".join(words).split()).rstrip(".") or "no message", _retry_after(reply))


def is_filter_error(error: object) -> bool:
    """Whether an error, or a proxy's account of one, says that a provider's content filter stopped the request."""
    return bool(_FILTERED.search(str(error)))


def without_traceback(message: str) -> str:
    """A server's traceback shows its paths and code."""
    before, traceback, _ = message.partition("Traceback (most recent call last)")
    return before.strip() or (traceback and "a traceback, which is not shown")


def _retry_after(reply: Reply) -> float | None:
    from email.utils import parsedate_to_datetime

    in_body = _WAIT_IN_BODY.search(str(reply.data))
    milliseconds, value = reply.headers.get("retry-after-ms"), reply.headers.get("retry-after", "")
    try:
        seconds = float(milliseconds) / 1000 if milliseconds else float(in_body[1] if in_body else value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None
