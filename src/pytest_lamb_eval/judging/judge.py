"""What every judge is: a way to send one prompt to a model. The gateway does the rest."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from pytest_lamb_eval.chat.replies import Completion
from pytest_lamb_eval.inputs.settings.schema import Price
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient

__all__ = ["Completion", "Judge", "Messages", "Request"]

Messages = list[dict[str, str]]


@dataclass(frozen=True, slots=True)
class Request:
    messages: Messages
    """Each has a `role` and a `content`."""
    schema: dict[str, Any] | None
    """The JSON Schema of the reply, or None for plain text. Its `title` names it."""
    temperature: float
    max_tokens: int

    @property
    def text(self) -> str:
        return "\n\n".join(message["content"] for message in self.messages)


class Judge(ABC):
    """A subclass needs a `name` and `complete`. The gateway adds limits, retries, checking and the cache.

    Building one does no I/O. All methods run on the engine's event loop.
    """

    name: str
    price: Price | None = None

    @property
    def fingerprint(self) -> object:
        """All about this judge that can change a verdict, as JSON values. It is part of every cache key."""
        return self.name

    def recipients(self) -> list[Recipient]:
        """Where a prompt may go, found with no call. Unless this says, the judge gets no student's chat."""
        return [Recipient.unknown(self.name)]

    async def connect(self) -> Identity:
        """Check at no cost that the judge can be used, or raise `SetupError`."""
        return Identity(name=self.name)

    def parameters(self, request: Request) -> dict[str, Any]:
        """What `complete` sends besides the messages and the schema, for the record."""
        return {"temperature": request.temperature, "max_tokens": request.max_tokens}

    @abstractmethod
    async def complete(self, request: Request) -> Completion | str:
        """Make one request, with no retry.

        Raise `SetupError` where all further ones would fail, and `MeasurementError` where this one always will.
        After any other exception the gateway tries again.
        """

    async def close(self) -> None:  # noqa: B027 - a judge may hold nothing
        """Release connections."""
