"""What a provider's error means: try again, give up on this call, or stop the run."""

import math
import re
import time
from collections.abc import Mapping
from typing import NamedTuple

from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError
from pytest_lamb_eval.judging.providers.http import HttpReply

_NO_CREDIT = re.compile(r"insufficient_quota|credit.balance|insufficient (credits|balance)|billing_hard_limit", re.I)
_BAD_KEY = re.compile(r"invalid.api.key|api.key.(is.)?(not valid|invalid)|incorrect api key", re.I)
_OVERFLOW = re.compile(r"context.?(length|size|window)|maximum context|(prompt|input) (is )?too long", re.I)
_FILTERED = re.compile(r"content.?(filter|policy|management)|moderation|flagged", re.I)
_NO_MODEL = re.compile(
    r"not a valid model|model_not_found|(invalid|unknown) model|no models loaded|failed to load model", re.I
)
_LONGEST_RETRY_AFTER_S = 300
_MOST_CHARACTERS = 2000


class Fault(NamedTuple):
    status: int
    message: str
    retry_after: float | None

    @property
    def is_overflow(self) -> bool:
        return self.status == 413 or (self.status != 429 and bool(_OVERFLOW.search(self.message)))

    @property
    def waits_too_long(self) -> bool:
        return (self.retry_after or 0) > _LONGEST_RETRY_AFTER_S

    def for_one_call(self, said: str, also_passing: tuple[int, ...] = ()) -> MeasurementError:
        """For a fault that need not stop the run: try again, or give up on this call."""
        if self.status in (408, 425, 429, *also_passing) or self.status >= 500:
            return TransientError(said, overloaded=self.status in (402, 429, 503, 529), retry_after=self.retry_after)
        return MeasurementError(said)

    def as_error(self, key_variable: str, url_variable: str) -> Exception:
        status, message = self.status, self.message
        said = f"the judge answered HTTP {status}: {message}"
        if _NO_CREDIT.search(message) or (status == 402 and self.retry_after is None):
            return SetupError(f"{said}. Its credit is spent: add some, then go on with --lamb-resume.")
        if self.is_overflow:
            return MeasurementError(f"{said}. The prompt does not fit: raise the model's context length on the server.")
        if status in (400, 403) and _FILTERED.search(message):
            return MeasurementError(said)
        if status in (401, 403) or _BAD_KEY.search(message):
            return SetupError(f"{said}. Check the key in {key_variable}.")
        if status in (404, 405) or 300 <= status < 400 or "Unexpected endpoint" in message or _NO_MODEL.search(message):
            return SetupError(f"{said}. Check --lamb-judge-model and the base URL in {url_variable} (mostly .../v1).")
        if self.waits_too_long:
            return SetupError(f"{said}. It asks for a wait of {self.retry_after:.0f} s: then go on with --lamb-resume.")
        return self.for_one_call(said, also_passing=(200, 402, 409))


def fault_in(reply: HttpReply) -> Fault | None:
    """The error in a reply, which may have come with status 200."""
    status, headers, data = reply
    error = data.get("error") if isinstance(data, dict) else None
    if status == 200 and not error:
        return None
    if isinstance(error, dict):
        if status == 200 and str(error.get("code")).isdecimal():
            status = int(error["code"])
        upstream = error["metadata"].get("raw") if isinstance(error.get("metadata"), dict) else None
        labels = [str(label) for label in (error.get("type"), error.get("code"), error.get("param"), upstream) if label]
        error = f"{error.get('message', '')} ({', '.join(labels)})" if labels else error.get("message")
    # Whole words only: part of a secret would escape redaction.
    words = f"{error or data} "[:_MOST_CHARACTERS].split(" ")[:-1]
    return Fault(status, " ".join(" ".join(words).split()).rstrip(".") or "no message", _retry_after(headers))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    from email.utils import parsedate_to_datetime

    milliseconds, value = headers.get("retry-after-ms"), headers.get("retry-after", "")
    try:
        seconds = float(milliseconds) / 1000 if milliseconds else float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None
