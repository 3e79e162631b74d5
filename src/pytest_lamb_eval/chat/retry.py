"""When a call to a tutor or a judge is made again. Each try is logged."""

import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential, wait_random

from pytest_lamb_eval.chat.faults import InvalidReplyError, RequestAdaptedError
from pytest_lamb_eval.errors import TransientError

T = TypeVar("T")

_BACK_OFF = wait_exponential(0.25, max=30) + wait_random(0, 0.25)
_BACK_OFF_WHEN_OVERLOADED = wait_exponential(1, max=30) + wait_random(0, 0.5)
_MOST_FREE_TRIES = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RetryPolicy:
    """Tries again after a `TransientError`, and raises the last one when the retries are used up."""

    retries: int
    redact: Callable[[str], str]
    shared_pause: bool = False
    """True where the caller passes a server's `retry_after` on to a pause that holds all its calls."""

    async def run(
        self, name: str, call: Callable[[], Awaitable[T]], is_free: Callable[[TransientError], bool] = lambda _: False
    ) -> T:
        """`name` is for the log. `is_free` picks further faults that use up no retry."""
        faults: Counter[str] = Counter()

        def used_up(state: RetryCallState) -> bool:
            fault = _fault(state)
            free = is_free(fault) or isinstance(fault, RequestAdaptedError)
            faults["free" if free and faults["free"] < _MOST_FREE_TRIES else "counted"] += 1
            return faults["counted"] > self.retries

        async def logged() -> T:
            started, outcome = time.perf_counter(), "done"
            try:
                return await call()
            except BaseException as error:
                outcome = self.redact(f"{type(error).__name__}: {error}")
                raise
            finally:
                log.info("%s, try %d, %.2f s: %s", name, faults.total() + 1, time.perf_counter() - started, outcome)

        transient = retry_if_exception_type(TransientError)
        return await AsyncRetrying(retry=transient, stop=used_up, wait=self._wait, reraise=True)(logged)

    def _wait(self, state: RetryCallState) -> float:
        fault = _fault(state)
        if isinstance(fault, InvalidReplyError | RequestAdaptedError):
            return 0
        if fault.retry_after:
            return 0 if self.shared_pause else fault.retry_after
        return (_BACK_OFF_WHEN_OVERLOADED if fault.overloaded else _BACK_OFF)(state)


def _fault(state: RetryCallState) -> TransientError:
    fault = state.outcome and state.outcome.exception()
    assert isinstance(fault, TransientError)  # noqa: S101 - nothing else is retried
    return fault
