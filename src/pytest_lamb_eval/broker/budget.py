"""The caps on judge calls and cost."""

import asyncio


class Budget:
    def __init__(self, max_calls: int | None, max_cost: float | None) -> None:
        self._max_calls = max_calls
        self._max_cost = max_cost
        self._calls = 0
        self._spent = 0.0
        self._reserved: dict[str, float] = {}
        self._settled = asyncio.Event()

    async def reserve(self, call_id: str, most_usd: float) -> str | None:
        """Set aside the most that a call can cost. Returns the reason where it does not fit."""
        while self._max_cost is not None and self._spent + sum(self._reserved.values()) + most_usd > self._max_cost:
            if not self._reserved:
                return f"max-cost of ${self._max_cost:g} reached"
            # Calls in flight usually cost less than was set aside for them.
            self._settled.clear()
            await self._settled.wait()
        if self._max_calls is not None and self._calls >= self._max_calls:
            return f"max-judge-calls of {self._max_calls} reached"
        self._calls += 1
        self._reserved[call_id] = most_usd
        return None

    def settle(self, call_id: str, cost_usd: float | None) -> None:
        """A call whose cost is not known is taken to have cost the most."""
        most_usd = self._reserved.pop(call_id, 0.0)
        self._spent += most_usd if cost_usd is None else cost_usd
        self._settled.set()
