"""How the engine and the gateway use the broker, in a serial run and on a worker alike."""

import itertools
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, Literal, Protocol

from pytest_lamb_eval.broker.attempt import Attempt
from pytest_lamb_eval.errors import RunStopped
from pytest_lamb_eval.settings.environment import Environment

Kind = Literal["response", "verdict"]
"""A response is kept for the run. A verdict is cached for later runs too."""


class Link(Protocol):
    """Carries calls of a `Seat`'s methods. Arguments and results are plain data."""

    async def ask(self, method: str, *args: Any, undo: tuple[Any, ...]) -> Any:
        """Wait for the result. `undo` is the call that gives back what was granted to a caller who has left."""

    def tell(self, method: str, *args: Any) -> None: ...


class Broker:
    def __init__(self, link: Link, environment: Environment) -> None:
        self._link = link
        self._environment = environment
        self._own_name, self._numbers = secrets.token_hex(8), itertools.count()

    async def once(
        self, key: str, make: Callable[[], Awaitable[str]], *, kind: Kind = "verdict", metric: str | None = None
    ) -> str:
        """The value for `key`: one that is known, cached or being made elsewhere, or else what `make` returns.

        Nothing is kept when `make` raises, so it must check a reply before it returns it.
        """
        known: str | None = await self._link.ask("claim", key, kind, metric, undo=("settle", key, kind, None))
        if known is not None:
            return known
        value = None
        try:
            value = await make()
            return value
        finally:
            self._link.tell("settle", key, kind, value)

    @asynccontextmanager
    async def attempt(
        self, lane: Literal["judge", "target"], key: str, *, metric: str | None = None, most_usd: float = 0
    ) -> AsyncIterator[Attempt]:
        """Hold a permit for one request, which may cost up to `most_usd`, and record how it went."""
        attempt = Attempt(id=f"{self._own_name}-{next(self._numbers)}", lane=lane, key=key, metric=metric)
        refusal = await self._link.ask("acquire", attempt.id, lane, most_usd, undo=("release", attempt.id, None))
        if refusal:
            raise RunStopped(refusal)
        started = time.perf_counter()
        try:
            yield attempt
        except BaseException as error:
            attempt.error = attempt.error or str(error) or type(error).__name__
            raise
        finally:
            attempt.latency_ms = round((time.perf_counter() - started) * 1000, 1)
            attempt.error = attempt.error and self._environment.redact(attempt.error)
            attempt.reply = attempt.reply and self._environment.redact(attempt.reply)
            self._link.tell("release", attempt.id, attempt.as_entry())

    def record(self, kind: str, data: dict[str, Any]) -> None:
        """Add a fact about the run to its journal."""
        self._link.tell("record", kind, data)

    async def check_setup(self) -> None:
        """Raises `RunStopped` where the host has refused the run, which work that needs no permit would not notice."""
        if fault := await self._link.ask("setup_fault", undo=()):
            raise RunStopped(fault)

    async def extra_work(self, last_item: str, results: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Hand in the results of one batch and get the next."""
        batch: list[dict[str, Any]] = await self._link.ask("extra_work", last_item, results, undo=())
        return batch

    def stop(self, reason: str, *, setup_fault: bool = False) -> None:
        """Let no further request start, in any process."""
        self._link.tell("stop", self._environment.redact(reason), setup_fault)
