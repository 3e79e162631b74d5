"""What every target is."""

from abc import ABC, abstractmethod

from pytest_lamb_eval.errors import TransientError, UnreachableError
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.models.run import Identity

__all__ = ["Target", "TransientError", "UnreachableError"]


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
