"""The faults that users are told about. None of them prints a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

Culprit = Literal["file", "lamb", "assistant", "course", "tutor", "judge", "exam", "limit", "change"]
"""What a fault is about, so that the web app can say it in the reader's language."""


class SetupError(Exception):
    """The run cannot start or go on: a bad option or file, a refused key, an unreachable service."""

    def __init__(self, message: str, about: Culprit | None = None) -> None:
        super().__init__(message)
        self._about = about

    @property
    def about(self) -> Culprit | None:
        """Where it rewords another error, that one knows best."""
        reworded = self.__context__
        return (reworded.about if isinstance(reworded, SetupError) else None) or self._about


class WordedError(SetupError):
    """Its message is already in the reader's language."""


class MeasurementError(Exception):
    """One answer or score could not be obtained. It becomes an `error` result, and the run goes on."""

    status: int | None = None
    """Of the target's reply, where one came."""
    latency_ms: float | None = None


class TransientError(MeasurementError):
    """A failure that may pass, so the request is sent again."""

    def __init__(self, message: str, *, overloaded: bool = False, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.overloaded = overloaded
        self.retry_after = retry_after


class UnreachableError(TransientError):
    """No connection. Where that lasts, the server is dead and the run stops."""


class NotApplicable(Exception):  # noqa: N818 - an outcome, not a fault
    """A metric has nothing to measure in this case. It becomes a `skipped` result."""


class RunStopped(Exception):  # noqa: N818 - an outcome, not a fault
    """The run was stopped before this work could start. It leaves no result."""


def describe_fault(error: BaseException) -> str:
    """One line for an exception that nobody foresaw."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def unknown_name(kind: str, name: str, valid: Iterable[str]) -> str:
    """The message for a misspelt name, with the nearest valid one."""
    choices = sorted(valid)
    nearest = get_close_matches(name.lower(), choices, n=1, cutoff=0)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else "."
    listing = f" Valid: {', '.join(choices)}." if 1 < len(choices) <= 12 else ""
    return f"unknown {kind} {name!r}{hint}{listing}"
