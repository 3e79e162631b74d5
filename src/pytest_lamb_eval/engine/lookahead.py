"""Keeps the engine a bounded distance ahead of whoever takes its results one at a time."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from functools import partial
from typing import Any

from pytest_lamb_eval.engine.loop import BackgroundLoop, cancel_tasks
from pytest_lamb_eval.engine.work import Work
from pytest_lamb_eval.models.result import Result

_GATHERING_S = 0.001
_LONGEST_TURN_S = 0.02


class LookAhead:
    """Its methods are for one thread, the taker, which is not the loop's.

    The two take turns. Run at once on two cores, they would pass the interpreter's lock at every system call.
    """

    def __init__(
        self, loop: BackgroundLoop, evaluate: Callable[[Work], Coroutine[Any, Any, Result]], window: int
    ) -> None:
        self._loop = loop
        self._evaluate = evaluate
        self._window = window
        self._upcoming: deque[Work] = deque()
        self._started: dict[str, Future[Result]] = {}
        self._over: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._ready: list[Callable[[], None]] = []
        self._awaited: Future[Result] = Future()
        self._taker_waits = threading.Event()

    def expect(self, works: Iterable[Work]) -> None:
        self._upcoming.extend(works)

    def has_result(self, work: Work) -> bool:
        return work.item in self._started and self._started[work.item].done()

    def result(self, work: Work) -> Result:
        """Raises `RunStopped` where the run ended before this work was done."""
        batch = [] if work.item in self._started else [self._future_for(work)]
        # Waking the loop costs more than a result does, so the window is refilled in batches.
        if len(self._started) <= self._window * 7 // 8:
            while self._upcoming and len(self._started) < self._window:
                upcoming = self._upcoming.popleft()
                if upcoming.item not in self._started and upcoming.item not in self._over:
                    batch.append(self._future_for(upcoming))
        if batch:
            self._loop.soon(self._start, batch)
        self._awaited = self._started[work.item]
        if not self._awaited.done():
            self._taker_waits.set()
        return self._awaited.result()

    def forget(self, item: str) -> None:
        """The item is over, whether or not it took its result."""
        self._started.pop(item, None)
        self._over.add(item)

    def finish(self, grace_s: float) -> list[Result]:
        """Give work under way some time, cancel the rest, and return the results that nobody took."""
        self._loop.run(self._finish(grace_s))
        return [done.result() for done in self._started.values() if done.done() and not done.exception()]

    def _future_for(self, work: Work) -> tuple[Work, Future[Result]]:
        return work, self._started.setdefault(work.item, Future())

    def _start(self, batch: list[tuple[Work, Future[Result]]]) -> None:
        for work, future in batch:
            task = asyncio.create_task(self._deliver(work, future))
            self._tasks.add(task)
            task.add_done_callback(self._end)

    async def _deliver(self, work: Work, future: Future[Result]) -> None:
        try:
            outcome = partial(future.set_result, await self._evaluate(work))
        except BaseException as error:  # even `pytest.skip` in a user's metric must not leave an item waiting
            outcome = partial(future.set_exception, error)
        if not self._ready:  # meanwhile the next calls go out, so that the judge works through the taker's turn
            asyncio.get_running_loop().call_later(_GATHERING_S, self._hand_over)
        self._ready.append(outcome)

    def _end(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not self._tasks:
            self._hand_over()

    def _hand_over(self) -> None:
        """Where this ends the taker's wait, the loop rests until the taker waits again."""
        ready, self._ready = self._ready, []
        was_waiting = not self._awaited.done()
        self._taker_waits.clear()
        for outcome in ready:
            outcome()
        if was_waiting and self._awaited.done() and self._tasks:
            self._taker_waits.wait(_LONGEST_TURN_S)

    async def _finish(self, grace_s: float) -> None:
        if self._tasks and grace_s:
            await asyncio.wait(self._tasks, timeout=grace_s)
        await cancel_tasks(set(self._tasks))
        self._hand_over()
