"""Keeps the engine a bounded distance ahead of whoever takes its results one at a time."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from typing import Any

from pytest_lamb_eval.engine.loop import BackgroundLoop, cancel_tasks
from pytest_lamb_eval.engine.work import Work
from pytest_lamb_eval.models.result import Result


class LookAhead:
    """Its methods are for one thread, which is not the loop's."""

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

    def expect(self, works: Iterable[Work]) -> None:
        self._upcoming.extend(works)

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
        return self._started[work.item].result()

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
            task.add_done_callback(self._tasks.discard)

    async def _deliver(self, work: Work, future: Future[Result]) -> None:
        try:
            future.set_result(await self._evaluate(work))
        except BaseException as error:  # even `pytest.skip` in a user's metric must not leave an item waiting
            future.set_exception(error)

    async def _finish(self, grace_s: float) -> None:
        if self._tasks and grace_s:
            await asyncio.wait(self._tasks, timeout=grace_s)
        await cancel_tasks(set(self._tasks))
