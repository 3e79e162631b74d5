"""Which plugins take part in a dataset's collection, and in the set-up, call and teardown of its items."""

from pathlib import Path
from typing import Any

import pytest
from _pytest.main import FSHookProxy

_WATCHERS_OF_CODE = ("capturemanager", "logging-plugin", "unittest", "unraisableexception", "threadexception")


def dataset_hooks(config: pytest.Config) -> Any:
    """The hooks of the root's conftest apply to a dataset, wherever its file is."""
    return FSHookProxy(config.pluginmanager, _other_conftests(config))


def idle_hooks(config: pytest.Config) -> Any:
    """For an item that only tells a result that is there already, so that pytest has no code to watch."""
    manager = config.pluginmanager
    return FSHookProxy(manager, {*_other_conftests(config), *map(manager.get_plugin, _WATCHERS_OF_CODE)})


def _other_conftests(config: pytest.Config) -> set[object]:
    named = config.pluginmanager.list_name_plugin()
    conftests = {Path(name): plugin for name, plugin in named if name.endswith("conftest.py")}
    return {plugin for path, plugin in conftests.items() if not config.rootpath.is_relative_to(path.parent)}
