"""The run's shared state, and one process's seat at it. Every method runs on the hub's event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from pytest_lamb_eval.broker.budget import Budget
from pytest_lamb_eval.broker.cache import VerdictCache
from pytest_lamb_eval.broker.permits import Permits
from pytest_lamb_eval.settings.schema import EvaluationSettings

Recorder = Callable[[str, dict[str, Any]], None]


class Stop(NamedTuple):
    reason: str
    setup_fault: bool


class Hub:
    def __init__(self, settings: EvaluationSettings, record: Recorder, known: dict[str, str] | None = None) -> None:
        """`record` writes to the journal. `known` is what an interrupted run had already paid for."""
        self.record = record
        # As bytes: one curly quote doubles the size of a string, and writing it to the journal adds a copy.
        self.known = {key: value.encode() for key, value in (known or {}).items()}
        self.in_flight: dict[str, asyncio.Event] = {}
        self.permits = {"judge": Permits(settings.judge_concurrency), "target": Permits(settings.case_concurrency)}
        self.budget = Budget(settings.max_judge_calls, settings.max_cost)
        self.cache = None if settings.no_cache else VerdictCache(settings.cache_dir)
        self.stopped: Stop | None = None
        self.extra_work: Callable[[str, list[dict[str, Any]]], Awaitable[list[dict[str, Any]]]]
        self.on_stop: list[Callable[[Stop], None]] = []

    def stop(self, reason: str, setup_fault: bool = False) -> None:
        if self.stopped:
            return
        self.stopped = Stop(reason, setup_fault)
        for permits in self.permits.values():
            permits.unpause()
        for listener in self.on_stop:
            listener(self.stopped)

    def close(self) -> None:
        self.known.clear()  # the reports need the room
        if self.cache:
            self.cache.close()


class Seat:
    """Knows what one process holds, so that a dead worker blocks nobody. It is its own `Link` in a serial run."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._claims: dict[str, str] = {}
        self._permits: dict[str, tuple[str, float]] = {}

    async def ask(self, method: str, *args: Any, undo: tuple[Any, ...] = ()) -> Any:
        return await getattr(self, method)(*args)

    def tell(self, method: str, *args: Any) -> None:
        getattr(self, method)(*args)

    async def claim(self, key: str, kind: str, metric: str | None) -> str | None:
        """The value if there is one. None makes the caller its maker, who must `settle`."""
        hub = self._hub
        while key in hub.in_flight:
            await hub.in_flight[key].wait()
        value = hub.known[key].decode() if key in hub.known else None
        # Only what an earlier run paid for is a hit, and once: so the count is the same however the run is spread.
        if value is None and kind == "verdict" and hub.cache and (value := hub.cache.get(key)) is not None:
            hub.known[key] = value.encode()
            hub.record("cache_hit", {"key": key, "metric": metric, "value": value})
        if value is None:
            hub.in_flight[key] = asyncio.Event()
            self._claims[key] = kind
        return value

    def settle(self, key: str, kind: str, value: str | None) -> None:
        hub = self._hub
        if self._claims.pop(key, None) is None:
            return
        hub.in_flight.pop(key).set()
        if value is not None:
            hub.known[key] = value.encode()
            hub.record(kind, {"key": key, "value": value})
            if kind == "verdict" and hub.cache:
                hub.cache.put(key, value)

    async def acquire(self, attempt_id: str, lane: str, most_usd: float) -> str | None:
        """Wait for a permit. Returns the reason where the run has stopped."""
        hub = self._hub
        granted_at = await hub.permits[lane].acquire()
        try:
            if lane == "judge" and not hub.stopped and (refusal := await hub.budget.reserve(attempt_id, most_usd)):
                hub.stop(refusal)
        except asyncio.CancelledError:
            hub.permits[lane].give_back()
            raise
        self._permits[attempt_id] = lane, granted_at
        if hub.stopped:
            self.release(attempt_id, None)
            return hub.stopped.reason
        return None

    def release(self, attempt_id: str, attempt: dict[str, Any] | None) -> None:
        """`attempt` is None where the permit was not used."""
        hub = self._hub
        if attempt_id not in self._permits:
            return
        lane, granted_at = self._permits.pop(attempt_id)
        if attempt is None:
            hub.budget.settle(attempt_id, 0)
            hub.permits[lane].give_back()
            return
        hub.record("attempt", attempt)
        hub.budget.settle(attempt_id, attempt.get("cost_usd"))
        overloaded, retry_after = attempt.get("overloaded", False), attempt.get("retry_after")
        hub.permits[lane].release(granted_at, overloaded=overloaded, retry_after=retry_after)

    def record(self, kind: str, data: dict[str, Any]) -> None:
        self._hub.record(kind, data)

    def stop(self, reason: str, setup_fault: bool) -> None:
        self._hub.stop(reason, setup_fault)

    async def setup_fault(self) -> str | None:
        stopped = self._hub.stopped
        return stopped.reason if stopped and stopped.setup_fault else None

    async def extra_work(self, last_item: str, results: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return await self._hub.extra_work(last_item, results)

    def leave(self) -> None:
        for attempt_id, (lane, _) in list(self._permits.items()):
            self.release(attempt_id, {"id": attempt_id, "lane": lane, "key": "", "error": "the worker ended"})
        for key, kind in list(self._claims.items()):
            self.settle(key, kind, None)
