"""A user's own metrics and targets, from the hooks."""

import importlib
import sys
from typing import Any

import pluggy

from pytest_lamb_eval import hookspecs
from pytest_lamb_eval.errors import SetupError, describe_fault
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.registry import Registry


class _PlainHooks(pluggy.PluginManager):
    """Takes our hooks without a decorator, as pytest does."""

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        if not name.startswith("pytest_lamb_"):
            return None
        return super().parse_hookimpl_opts(plugin, name) or pluggy.HookimplOpts(
            wrapper=False, hookwrapper=False, optionalhook=False, tryfirst=False, trylast=False, specname=None
        )


class Extensions:
    def __init__(self, settings: Settings, manager: pluggy.PluginManager | None = None) -> None:
        """`manager` is pytest's, where there is one. The config file's `plugins` join it."""
        if manager is None:
            manager = _PlainHooks("pytest")
            manager.add_hookspecs(hookspecs)
        if settings.plugins and str(settings.root) not in sys.path:
            sys.path.insert(0, str(settings.root))
        for name in settings.plugins:
            try:
                module = importlib.import_module(name)
                if not manager.is_registered(module):
                    manager.register(module)
            except Exception as error:
                raise SetupError(f"plugins: cannot load {name!r}: {describe_fault(error)}") from None
        self._settings = settings
        self._manager = manager

    def registry(self) -> Registry:
        given = self._collect("pytest_lamb_metrics")
        return Registry(self._settings, [m for part in given for m in (part if hasattr(part, "__iter__") else [part])])

    def targets(self) -> dict[str, Any]:
        given = self._collect("pytest_lamb_targets")
        if not all(hasattr(part, "items") for part in given):
            raise SetupError("pytest_lamb_targets must return a dict of targets by name")
        return {name: target for part in given for name, target in part.items()}

    def _collect(self, hook: str) -> list[Any]:
        try:
            return list(reversed(getattr(self._manager.hook, hook)()))
        except Exception as error:
            raise SetupError(f"{hook} raised {describe_fault(error)}") from None
