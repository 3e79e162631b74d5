"""Sparing the garbage collector, which takes a fifth or more of the time for a large run and finds next to nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS_BETWEEN_PASSES = 100_000


@contextmanager
def sparing_the_collector() -> Iterator[None]:
    """Only for a process that is ours: what is alive at the end of the block is never collected."""
    before = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_PASSES, *before[1:])
    try:
        yield
    finally:
        gc.freeze()  # pytest and the interpreter each go over all objects at the end
        gc.set_threshold(*before)


@contextmanager
def pausing_the_collector() -> Iterator[None]:
    """For work that makes many objects and few cycles, such as reading a dataset or a run."""
    if not gc.isenabled():  # another thread may be about to switch it back on, and must have the last word
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def without_the_collector() -> Iterator[None]:
    """Spares the pass after the pause too. Only for work that is done once: garbage from before its end may stay."""
    with pausing_the_collector():
        yield
        gc.freeze()
        gc.unfreeze()  # which files all objects as old ones
