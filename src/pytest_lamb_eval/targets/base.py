"""What every target is."""

from abc import ABC, abstractmethod

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.models.run import Identity


class TransientError(MeasurementError):
    """A failure that may pass, so the question is asked again."""

    def __init__(self, message: str, *, overloaded: bool = False, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.overloaded = overloaded
        self.retry_after = retry_after


class UnreachableError(TransientError):
    """No connection. Where that lasts for several cases in a row, the server is dead and the run stops."""


class Target(ABC):
    """The application under test. The engine owns concurrency, time-outs and retries.

    Building one does no I/O: `prepare` runs once, on the engine's loop, and only if something will be asked.
    """

    name: str
    timeout: float | None = None
    """Seconds for one answer, where it differs from the run's setting."""
    live: bool = True
    """False for stored answers, whose latency is not ours to measure."""

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        """Check at no cost that questions can be asked, or raise `SetupError`. The ids are those the cases name."""
        return Identity(name=self.name)

    @abstractmethod
    async def answer(self, question: Question) -> Answer:
        """Raise `MeasurementError` where this question fails, and `SetupError` where all further ones would."""

    async def close(self) -> None:  # noqa: B027 - most targets hold nothing
        """Release connections."""
