"""One module for each framework, which it imports. Load one only when a score must really be computed."""

from types import ModuleType

from pytest_lamb_eval.judging.frameworks import import_framework


async def load_bridge(name: str) -> ModuleType:
    return await import_framework(f"{__name__}.{name}")
