"""An event loop in a thread of its own, so that the user's loop and loop policy are never touched."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


class BackgroundLoop:
    def __init__(self) -> None:
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="lamb-eval", daemon=True)
        self._thread.start()

    def run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        """Wait for a coroutine, from another thread."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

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
            self.run(cancel_tasks(asyncio.all_tasks(self._loop)))
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()


async def cancel_tasks(tasks: set["asyncio.Task[Any]"]) -> None:
    """Cancel them and let them clean up, but do not wait long for one that will not end."""
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=2)


def describe_fault(error: BaseException) -> str:
    """One line for an exception that nobody foresaw."""
    return f"{type(error).__name__}: {error}".removesuffix(": ")
