"""Sparing the garbage collector for the length of a pytest run."""

import gc
import sys
from contextlib import ExitStack

import pytest

from pytest_lamb_eval.garbage import sparing_the_collector


class SparingCollector:
    """Only for a process that is this one pytest run, and runs none of the user's tests."""

    def __init__(self) -> None:
        self._sparing = ExitStack()
        self._sparing.enter_context(sparing_the_collector())

    @staticmethod
    def suits(config: pytest.Config) -> bool:
        return hasattr(config, "workerinput") or list(config.invocation_params.args) == sys.argv[1:]

    def pytest_collection_finish(self) -> None:
        gc.freeze()

    def pytest_unconfigure(self) -> None:
        self._sparing.close()
