"""Importing DeepEval, RAGAS, Opik and LiteLLM without their side effects."""

import asyncio
import importlib
import os
import sys
import threading
from types import ModuleType

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.garbage import without_the_collector

_SILENCE = {
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_DISABLE_DOTENV": "1",
    "DEEPEVAL_DISABLE_LEGACY_KEYFILE": "1",
    "RAGAS_DO_NOT_TRACK": "true",
    "OPIK_TRACK_DISABLE": "true",
    "OPIK_ANALYTICS_ENABLE": "false",
    "OPIK_SENTRY_ENABLE": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",
}
# Imports belong to the process, and so do these. Two frameworks imported at once can deadlock on what they share.
_importing = threading.Lock()
_imported: dict[str, ModuleType] = {}


def silence_frameworks() -> None:
    """Switch off their telemetry and their reading of `.env`. It imports nothing."""
    os.environ.update(_SILENCE)


async def import_framework(module_name: str) -> ModuleType:
    """A framework's module, or one of ours that imports it. It takes seconds, so it is done off the event loop."""
    return _imported.get(module_name) or await asyncio.to_thread(_import, module_name)


def _import(module_name: str) -> ModuleType:
    with _importing:
        if module_name not in _imported:
            silence_frameworks()
            # The frameworks are pytest plugins, so pytest would spend seconds on rewriting all their asserts.
            hooks = [finder for finder in sys.meta_path if type(finder).__name__ == "AssertionRewritingHook"]
            sys.meta_path = [finder for finder in sys.meta_path if finder not in hooks]
            try:
                with without_the_collector():
                    _imported[module_name] = importlib.import_module(module_name)
            except ImportError as error:
                raise SetupError(f"cannot import {module_name}: {error}. Reinstall pytest-lamb-eval.") from None
            finally:
                sys.meta_path = [*hooks, *sys.meta_path]
        return _imported[module_name]
