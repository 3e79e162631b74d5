"""The hooks that add a user's own metrics and targets, from a conftest or a module named under `plugins`."""

from collections.abc import Iterable, Mapping
from typing import Any

import pluggy

hookspec = pluggy.HookspecMarker("pytest")


@hookspec
def pytest_lamb_metrics() -> Iterable[Any] | None:
    """Return `Metric` instances. Each runs like a built-in one."""


@hookspec
def pytest_lamb_targets() -> Mapping[str, Any] | None:
    """Return targets by the name that `--lamb-target` selects: `Target` instances or plain functions."""
