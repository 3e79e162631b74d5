"""Two calls that do not depend on each other."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar, cast

from pytest_lamb_eval.errors import MeasurementError, NotApplicable

First = TypeVar("First")
Second = TypeVar("Second")


async def together(first: Awaitable[First], second: Awaitable[Second]) -> tuple[First, Second]:
    """A fault is raised only when both have ended, so that neither runs on unseen, and a paid reply is kept."""
    outcomes = await asyncio.gather(first, second, return_exceptions=True)
    if faults := [outcome for outcome in outcomes if isinstance(outcome, BaseException)]:
        # What ends the run comes before what ends one result.
        raise min(faults, key=lambda fault: isinstance(fault, MeasurementError | NotApplicable))
    return cast("tuple[First, Second]", outcomes)
