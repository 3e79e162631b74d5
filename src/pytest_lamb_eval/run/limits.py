"""The limits on paid calls: how many at once, how many in all, and at what cost."""

import asyncio
import time
from collections import deque


class Permits:
    """A limit on requests at once that shrinks when the server is overloaded and grows back when it is not."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
        self._held = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._paused_until = 0.0
        self._shrunk_at = 0.0

    async def acquire(self) -> float:
        """Wait for a turn, first come first served. Returns the time of the grant, for `adapt`."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._grant()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise
        return time.monotonic()

    def adapt(self, granted_at: float, overloaded: bool, retry_after: float | None) -> None:
        now = time.monotonic()
        if not overloaded:
            self._limit = min(self._most, self._limit + 1 / self._limit)
        elif granted_at >= self._shrunk_at:  # requests of one burst fail together, and count once
            self._limit = max(1.0, self._limit / 2)
            self._shrunk_at = now
        if retry_after:
            self._paused_until = max(self._paused_until, now + retry_after)
            asyncio.get_running_loop().call_later(retry_after + 0.001, self._grant)

    def release(self) -> None:
        self._held -= 1
        self._grant()

    def unpause(self) -> None:
        self._paused_until = 0.0
        self._grant()

    def _grant(self) -> None:
        while self._waiting and self._held < int(self._limit) and time.monotonic() >= self._paused_until:
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._held += 1
                turn.set_result(None)


class Budget:
    """The caps on judge calls and cost."""

    def __init__(self, max_calls: int | None, max_cost: float | None) -> None:
        self._max_calls = max_calls
        self._max_cost = max_cost
        self.calls = 0
        self.spent = 0.0
        self._reserved: dict[str, float] = {}
        self._settled = asyncio.Event()

    async def reserve(self, call_id: str, most_usd: float) -> str | None:
        """Set aside the most that a call can cost. Returns the reason where it does not fit."""
        while self._max_cost is not None and self.spent + sum(self._reserved.values()) + most_usd > self._max_cost:
            if not self._reserved:
                return f"max-cost of ${self._max_cost:g} reached"
            # Calls in flight usually cost less than was set aside for them.
            self._settled.clear()
            await self._settled.wait()
        if self._max_calls is not None and self.calls >= self._max_calls:
            return f"max-judge-calls of {self._max_calls} reached"
        self.calls += 1
        self._reserved[call_id] = most_usd
        return None

    def settle(self, call_id: str, cost_usd: float | None) -> None:
        """A call whose cost is not known is taken to have cost the most."""
        most_usd = self._reserved.pop(call_id, 0.0)
        self.spent += most_usd if cost_usd is None else cost_usd
        self._settled.set()
