"""What a hosted model costs, where that can be found out."""

import asyncio
import json
from importlib.util import find_spec
from pathlib import Path

from pytest_lamb_eval.errors import TransientError
from pytest_lamb_eval.judging.providers.http import Server
from pytest_lamb_eval.settings.schema import Price

_LISTING_TIMEOUT_S = 10


def listed_price(model: str) -> Price | None:
    """From the table that comes with LiteLLM, read as a file because importing LiteLLM takes seconds."""
    spec = find_spec("litellm")
    try:
        path = Path((spec and spec.origin) or "").with_name("model_prices_and_context_window_backup.json")
        table = json.loads(path.read_bytes())
        provider, _, bare_name = model.partition("/")
        entry = table.get(model) or table[bare_name]
        if model not in table and entry["litellm_provider"] != provider:
            return None
        return _per_million(entry["input_cost_per_token"], entry["output_cost_per_token"])
    except (OSError, KeyError, ValueError):
        return None


async def openrouter_price(server: Server, model: str) -> Price | None:
    try:
        async with asyncio.timeout(_LISTING_TIMEOUT_S):
            listing = await server.request(f"{server.path}/models")
        pricing = {entry["id"]: entry for entry in listing.data["data"]}[model]["pricing"]
        return _per_million(pricing["prompt"], pricing["completion"])
    except (TransientError, TimeoutError, LookupError, TypeError, ValueError):  # a router's price is -1
        return None


def _per_million(prompt: str | float, completion: str | float) -> Price:
    return Price(prompt=float(prompt) * 1e6, completion=float(completion) * 1e6)
