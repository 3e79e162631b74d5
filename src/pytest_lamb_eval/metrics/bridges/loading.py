"""Gets a bridge, and with it its framework, when a score must really be computed."""

import asyncio
from types import ModuleType

from pytest_lamb_eval.judging.frameworks import import_framework
from pytest_lamb_eval.metrics.base import Tools


async def load_bridge(name: str, tools: Tools) -> ModuleType:
    # Hundreds may wait for one import. In a queue they hold one thread between them, and go on one by one, so the
    # first call is sent before the last prompt is written.
    async with tools.shared(_queue_for, name):
        return await import_framework(f"{__package__}.{name}")


def _queue_for(name: str) -> asyncio.Lock:
    return asyncio.Lock()
