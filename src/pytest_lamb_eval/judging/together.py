"""Calls that do not depend on each other."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from pytest_lamb_eval.errors import MeasurementError, NotApplicable


async def together(*calls: Awaitable[Any]) -> list[Any]:
    """Their results. A fault is raised only when all have ended, so none runs on unseen, and a paid one is kept."""
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    if faults := [outcome for outcome in outcomes if isinstance(outcome, BaseException)]:
        # What ends the run comes before what ends one result.
        raise min(faults, key=lambda fault: isinstance(fault, MeasurementError | NotApplicable))
    return outcomes
