"""Importing DeepEval, RAGAS, Opik and LiteLLM without their side effects."""

import asyncio
import importlib
import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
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
# One thread for the process, as two frameworks imported at once can deadlock on what they share.
_IMPORTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="lamb-eval-import")


def silence_frameworks() -> None:
    """Switch off their telemetry and their reading of `.env`. It imports nothing."""
    os.environ.update(_SILENCE)


async def import_framework(module_name: str) -> ModuleType:
    """A framework's module, or one of ours that imports it. It takes seconds, so it is done off the event loop."""
    return await asyncio.wrap_future(_IMPORTER.submit(_import, module_name))


@cache
def _import(module_name: str) -> ModuleType:
    silence_frameworks()
    try:
        return importlib.import_module(module_name)
    except ImportError as error:
        raise SetupError(f"cannot import {module_name}: {error}. Reinstall pytest-lamb-eval.") from None
