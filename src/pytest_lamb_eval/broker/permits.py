"""A limit on requests at once that shrinks when the server is overloaded and grows back when it is not."""

import asyncio
import time
from collections import deque


class Permits:
    def __init__(self, most: int) -> None:
        self._most = most
        self._limit = float(most)
        self._held = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._paused_until = 0.0
        self._shrunk_at = 0.0

    async def acquire(self) -> float:
        """Wait for a turn, first come first served. Returns the time of the grant, for `release`."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._grant()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.give_back()
            raise
        return time.monotonic()

    def release(self, granted_at: float, *, overloaded: bool, retry_after: float | None) -> None:
        now = time.monotonic()
        if not overloaded:
            self._limit = min(self._most, self._limit + 1 / self._limit)
        elif granted_at >= self._shrunk_at:  # requests of one burst fail together, and count once
            self._limit = max(1.0, self._limit / 2)
            self._shrunk_at = now
        if retry_after:
            self._paused_until = max(self._paused_until, now + retry_after)
            asyncio.get_running_loop().call_later(retry_after + 0.001, self._grant)
        self.give_back()

    def give_back(self) -> None:
        """Return a permit that was not used."""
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
