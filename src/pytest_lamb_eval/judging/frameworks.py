"""Importing DeepEval, RAGAS, Opik and LiteLLM without their side effects."""

import asyncio
import importlib
import os
import threading
from types import ModuleType

from pytest_lamb_eval.errors import SetupError

_SILENCE = {
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "DEEPEVAL_DISABLE_DOTENV": "1",
    "DEEPEVAL_DISABLE_LEGACY_KEYFILE": "1",
    "RAGAS_DO_NOT_TRACK": "true",
    "OPIK_TRACK_DISABLE": "true",
    "OPIK_ANALYTICS_ENABLE": "false",
    "OPIK_SENTRY_ENABLE": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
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
            try:
                _imported[module_name] = importlib.import_module(module_name)
            except ImportError as error:
                raise SetupError(f"cannot import {module_name}: {error}. Reinstall pytest-lamb-eval.") from None
        return _imported[module_name]
