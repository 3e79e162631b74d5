"""Sparing the garbage collector, which takes a fifth of a large run's time and finds next to nothing."""

import gc
import sys

import pytest

_ALLOCATIONS_BETWEEN_PASSES = 100_000


class SparingCollector:
    """Only for a process that is this one pytest run, and runs none of the user's tests."""

    def __init__(self) -> None:
        self._before = gc.get_threshold()
        gc.set_threshold(_ALLOCATIONS_BETWEEN_PASSES, *self._before[1:])

    @staticmethod
    def suits(config: pytest.Config) -> bool:
        return hasattr(config, "workerinput") or list(config.invocation_params.args) == sys.argv[1:]

    def pytest_collection_finish(self) -> None:
        gc.freeze()

    def pytest_unconfigure(self) -> None:
        gc.freeze()  # pytest and the interpreter each go over all objects at the end
        gc.set_threshold(*self._before)
