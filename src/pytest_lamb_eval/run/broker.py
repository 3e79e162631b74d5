"""What the processes of a run share: permits, budget, cache, calls in flight and the stop flag."""

import asyncio
import copy
import itertools
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from pytest_lamb_eval import progress
from pytest_lamb_eval.cache import DiskCache
from pytest_lamb_eval.chat.calls import Attempt, Kind, Lane
from pytest_lamb_eval.errors import Culprit, RunStopped
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings
from pytest_lamb_eval.run.limits import Budget, Permits

T = TypeVar("T")

INTERRUPTED = "it was interrupted"
DRAINING = "stopping once the calls in flight have arrived; a second Ctrl-C does not wait"


class Stop(NamedTuple):
    reason: str
    setup_fault: bool


class _Claim(NamedTuple):
    key: str
    kind: Kind


class Broker:
    """Lives on the controller's event loop for the whole run. Workers call it with plain data, over their channel.

    What a caller holds is filed under its ticket, which starts with the name of its `BrokerClient`.
    """

    def __init__(self, settings: EvaluationSettings, record: Callable[[str, dict[str, Any]], None]) -> None:
        """`record` writes to the journal."""
        self.stopped: Stop | None = None
        self.known: dict[str, str] = {}
        """The values that this run has, or that the run which it resumes had."""
        self.cache: DiskCache[str] | None = None if settings.no_cache else DiskCache(settings.cache_dir, "verdicts")
        self._record = record
        self._permits = {"judge": Permits(settings.judge_concurrency), "target": Permits(settings.case_concurrency)}
        self.budget = Budget(settings.max_judge_calls, settings.max_cost)
        self._being_made: dict[str, asyncio.Event] = {}
        self._claims: dict[str, _Claim] = {}
        self._held: dict[str, tuple[Lane, float]] = {}

    def record(self, kind: str, data: dict[str, Any]) -> None:
        self._record(kind, data)

    async def claim(self, ticket: str, key: str, kind: Kind, metric: str | None) -> str | None:
        """The value if there is one. None makes the caller its maker, who must `settle`."""
        while key in self._being_made:
            await self._being_made[key].wait()
        # Only what an earlier run paid for is a hit, and once: so the count is the same however the run is spread.
        if key not in self.known and kind == "verdict" and self.cache and (cached := self.cache.get([key])):
            self.known |= cached
            self.record("cache_hit", {"key": key, "metric": metric, "value": cached[key]})
        if key not in self.known:
            self._being_made[key], self._claims[ticket] = asyncio.Event(), _Claim(key, kind)
        return self.known.get(key)

    def settle(self, ticket: str, value: str | None) -> None:
        if claim := self._claims.pop(ticket, None):
            self._being_made.pop(claim.key).set()
            if value is not None:
                self.known[claim.key] = value
                self.record(claim.kind, {"key": claim.key, "value": value})
                if claim.kind == "verdict" and self.cache:
                    self.cache.put({claim.key: value})

    async def acquire(self, ticket: str, lane: Lane, most_usd: float, optional: bool) -> str | None:
        """Wait for a permit, which the caller must `release`. Returns the reason where the call may not be made."""
        self._held[ticket] = lane, await self._permits[lane].acquire()
        if lane == "judge" and not self.stopped and (refusal := await self.budget.reserve(ticket, most_usd)):
            if optional:
                return refusal
            self.stop(refusal, about="limit")
        return self.stopped.reason if self.stopped else None

    def release(self, ticket: str, attempt: dict[str, Any] | None) -> None:
        """`attempt` is None where the permit was not used."""
        if ticket not in self._held:
            return
        lane, granted_at = self._held.pop(ticket)
        self.budget.settle(ticket, attempt.get("cost_usd") if attempt else 0)
        if attempt:
            self._permits[lane].adapt(granted_at, attempt.get("overloaded", False), attempt.get("retry_after"))
        self._permits[lane].release()
        if attempt:
            self.record("attempt", attempt)
        if attempt and lane == "judge":
            progress.tell("call", cost_usd=attempt.get("cost_usd"))

    def stop(self, reason: str, setup_fault: bool = False, about: Culprit | None = None) -> None:
        if not self.stopped:
            self.stopped = Stop(reason, setup_fault)
            progress.tell("stop", reason=reason, about=about)
            if about:
                self.record("stop", {"about": about})
        for permits in self._permits.values():
            permits.unpause()

    async def drain(self, verdict_seconds: float) -> None:
        """After a stop, wait for the questions in flight, which are paid for, and for so long for the verdicts."""

        async def settled(kind: Kind) -> None:
            while claim := next((claim for claim in self._claims.values() if claim.kind == kind), None):
                await self._being_made[claim.key].wait()

        with suppress(TimeoutError):
            await asyncio.wait_for(settled("verdict"), verdict_seconds)
        await settled("response")

    async def drained_on_interrupt(self, work: Awaitable[T], say: Callable[[str], object]) -> T:
        """Under `asyncio.run`, a Ctrl-C would cancel calls that are paid for. Here it only keeps more from starting."""
        task = asyncio.ensure_future(work)
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            self.stop(INTERRUPTED)
            say(DRAINING)
            return await task

    def drop(self, client: str = "") -> None:
        """Take back all that a client holds, so that a dead worker blocks nobody. With no name, all clients."""
        for ticket in [ticket for ticket in (*self._held, *self._claims) if ticket.startswith(client)]:
            if held := self._held.get(ticket):
                self.release(ticket, {"id": ticket, "lane": held[0], "key": "", "error": "the call was abandoned"})
            self.settle(ticket, None)

    def close(self) -> None:
        self.known.clear()  # frees memory for the reports
        if self.cache:
            self.cache.close()


class BrokerClient:
    """One process's `CallBroker`. It gives back what it takes from the `Broker`, and keeps secrets from it."""

    def __init__(self, broker: Broker, environment: Environment, name: str | None = None) -> None:
        self.record = broker.record
        self._broker = broker
        self._redact = environment.redact
        name = name or secrets.token_hex(8)
        self._tickets = (f"{name}-{number}" for number in itertools.count())
        self._optional = False

    def optional(self) -> "BrokerClient":
        """For calls that the verdict can do without: neither a cap nor a fault that they meet stops the run."""
        other = copy.copy(self)
        other._optional = True
        return other

    async def once(
        self, key: str, make: Callable[[], Awaitable[str]], *, kind: Kind = "verdict", metric: str | None = None
    ) -> str:
        ticket, made = next(self._tickets), None
        try:
            if (known := await self._broker.claim(ticket, key, kind, metric)) is not None:
                return known
            made = await make()
            return made
        finally:
            self._broker.settle(ticket, made)

    @asynccontextmanager
    async def attempt(
        self, lane: Lane, key: str, *, metric: str | None = None, most_usd: float = 0
    ) -> AsyncIterator[Attempt]:
        attempt = Attempt(id=next(self._tickets), lane=lane, key=key, metric=metric)
        try:
            if refusal := await self._broker.acquire(attempt.id, lane, most_usd, self._optional):
                raise RunStopped(refusal)
        except BaseException:
            self._broker.release(attempt.id, None)
            raise
        started = time.perf_counter()
        try:
            yield attempt
        except BaseException as error:
            attempt.error = self._redact(str(error) or type(error).__name__)
            raise
        finally:
            attempt.latency_ms = round((time.perf_counter() - started) * 1000, 1)
            attempt.reply = attempt.reply and self._redact(attempt.reply)
            self._broker.release(attempt.id, attempt.as_entry())

    def stop(self, reason: str, *, setup_fault: bool = False, about: Culprit | None = None) -> None:
        if not self._optional:
            self._broker.stop(self._redact(reason), setup_fault, about)
