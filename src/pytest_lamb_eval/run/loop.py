"""Running the engine beside pytest, on an event loop in a thread of its own."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.run.plan import Evaluation

T = TypeVar("T")


class BackgroundLoop:
    """One for each process of a run. The user's own loop and loop policy are never touched."""

    def __init__(self) -> None:
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="lamb-eval", daemon=True)
        self._thread.start()

    def start(self, coroutine: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return self.start(coroutine).result()

    def call(self, function: Callable[..., T], *args: Any) -> T:
        """Wait for a function to run on the loop, after all that was asked of the loop before."""

        async def called() -> T:
            return function(*args)

        return self.run(called())

    def soon(self, function: Callable[..., object], *args: Any) -> None:
        try:
            self._loop.call_soon_threadsafe(function, *args)
        except RuntimeError:
            if not self._loop.is_closed():  # a worker's channel may end after the run has
                raise

    def close(self) -> None:
        if not self._loop.is_closed():
            self.run(_cancel_other_tasks())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()


class LookAhead:
    """Keeps up to `window` evaluations under way, for pytest's thread, which takes their results one at a time."""

    def __init__(
        self, loop: BackgroundLoop, evaluate: Callable[[Evaluation], Coroutine[Any, Any, Result]], window: int
    ) -> None:
        self._loop = loop
        self._evaluate = evaluate
        self._window = window
        self._upcoming: deque[Evaluation] = deque()
        self._started: dict[str, Future[Result]] = {}
        self._over: set[str] = set()

    def expect(self, evaluations: Iterable[Evaluation]) -> None:
        self._upcoming.extend(evaluations)

    def result(self, evaluation: Evaluation) -> Result:
        """Raises `RunStopped` where the run ended before this evaluation did."""
        self._start(evaluation)
        while self._upcoming and len(self._started) < self._window:
            if (upcoming := self._upcoming.popleft()).item not in self._over:
                self._start(upcoming)
        return self._started[evaluation.item].result()

    def forget(self, item: str) -> None:
        """The item is over, whether or not it took its result."""
        self._started.pop(item, None)
        self._over.add(item)

    def finish(self, seconds: float) -> list[Result]:
        """Give what is under way so long, cancel the rest, and return the results that nobody took."""
        done, pending = wait(self._started.values(), seconds)
        for future in pending:
            future.cancel()
        return [future.result() for future in done if not future.exception()]

    def _start(self, evaluation: Evaluation) -> None:
        if evaluation.item not in self._started:
            self._started[evaluation.item] = self._loop.start(self._evaluate(evaluation))


async def _cancel_other_tasks() -> None:
    """Lets them clean up, but does not wait long for one that will not end."""
    if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=2)
