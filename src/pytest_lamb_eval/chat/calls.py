"""What a paid call needs of its run: a permit, a record, and to be made only once."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from pytest_lamb_eval.errors import Culprit

Lane = Literal["judge", "target"]
Kind = Literal["response", "verdict"]
"""A response is kept for the run. A verdict is cached for later runs too."""


@dataclass
class Attempt:
    """The journal's record of one request. Whoever sends it fills in how it went."""

    id: str
    lane: Lane
    key: str
    """Shared by the retries of one call."""
    metric: str | None = None
    error: str | None = None
    reply: str | None = None
    parameters: dict[str, Any] | None = None
    """What was really sent, apart from the messages and the schema."""
    overloaded: bool = False
    """The server asked for less load, so the run's concurrency backs off."""
    retry_after: float | None = None
    """Seconds for which nobody may send to that server."""
    latency_ms: float | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = None

    def as_entry(self) -> dict[str, Any]:
        """Without what was left at its default. A cost of 0 is not an unknown one."""
        return {name: value for name, value in vars(self).items() if value != getattr(Attempt, name, None)}


class CallBroker(Protocol):
    """The run's broker, as the gateway and the metrics see it."""

    async def once(
        self, key: str, make: Callable[[], Awaitable[str]], *, kind: Kind = "verdict", metric: str | None = None
    ) -> str:
        """The value for `key`: one that is known, cached or being made elsewhere, or else what `make` returns.

        Nothing is kept when `make` raises, so it must check a reply before it returns it.
        """

    def attempt(
        self, lane: Lane, key: str, *, metric: str | None = None, most_usd: float = 0
    ) -> AbstractAsyncContextManager[Attempt]:
        """Hold a permit for one request, which may cost up to `most_usd`, and record how it went."""

    def stop(self, reason: str, *, setup_fault: bool = False, about: Culprit | None = None) -> None:
        """Let no further request start, in any process."""
