"""The `local` judges: finding a running server that has the model."""

import asyncio
from typing import Any

from pytest_lamb_eval.errors import SetupError, TransientError
from pytest_lamb_eval.judging.providers.chat import HttpChatJudge
from pytest_lamb_eval.judging.providers.http import Server
from pytest_lamb_eval.judging.providers.ollama import OllamaJudge
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import EvaluationSettings, Price

_TITLES = {"lmstudio": "LM Studio", "ollama": "Ollama"}
_DEFAULT_URLS = {"lmstudio": "http://localhost:1234/v1", "ollama": "http://localhost:11434/v1"}
_FETCH = {"lmstudio": "lms get", "ollama": "ollama pull"}
_PROBE_TIMEOUT_S = 5


class _UnavailableError(Exception):
    pass


def local_model(backend: str, settings: EvaluationSettings, environment: Environment) -> str:
    variable = f"{backend.upper()}_LOCAL_JUDGE_MODEL"
    return settings.judge_model or environment.get(variable) or settings.local_models.get(backend, "")


async def local_judge(settings: EvaluationSettings, environment: Environment) -> tuple[HttpChatJudge, list[str]]:
    """The judge, and a note if it is not the chosen one."""
    problems: list[str] = []
    for backend in dict.fromkeys([settings.judge_backend, "ollama"]):
        variable = f"{backend.upper()}_BASE_URL"
        server = Server(environment.get(variable) or _DEFAULT_URLS[backend], variable)
        try:
            judge = await _probe(backend, server, local_model(backend, settings, environment))
        except _UnavailableError as problem:
            await server.close()
            problems.append(f"{_TITLES[backend]} at {server.address} ({variable}) {problem}")
        else:
            # Ollama hands models with such a tag to its paid service.
            judge.price = None if judge.model.endswith("cloud") else Price(prompt=0, completion=0)
            return judge, [f"Fell back to Ollama ({judge.model}): {problem}." for problem in problems]
    raise SetupError(
        f"no local judge: {'; '.join(problems)}. Start a server with the model, name another with --lamb-judge-model, "
        "or use --lamb-judges=api, offline or none."
    )


async def _probe(backend: str, server: Server, model: str) -> HttpChatJudge:
    native = None
    if backend == "ollama":
        native = await _listing(server, f"{server.path.removesuffix('/v1')}/api/tags", "models", "name")
    # A proxy in front of Ollama may pass on only the OpenAI routes.
    models = native if native is not None else await _listing(server, f"{server.path}/models", "data", "id")
    if models is None:
        raise _UnavailableError("lists no models; its base URL should end in /v1")
    entry = models.get(model.lower()) or models.get(f"{model.lower()}:latest")
    if entry is None:
        others = f"it has {', '.join(sorted(models)[:8]) or 'none'}"
        raise _UnavailableError(f"does not have the model {model} ({others}; get it with `{_FETCH[backend]} {model}`)")
    return OllamaJudge(model, server, entry.get("digest")) if native else HttpChatJudge(backend, model, server)


async def _listing(server: Server, path: str, field: str, name: str) -> dict[str, dict[str, Any]] | None:
    try:
        async with asyncio.timeout(_PROBE_TIMEOUT_S):
            reply = await server.request(path)
    except (TransientError, TimeoutError):
        raise _UnavailableError("does not answer") from None
    if reply.status in (401, 403):
        raise _UnavailableError("wants a key, which --lamb-judges=api --lamb-judge-provider=openai_compatible can send")
    try:
        return {entry[name].lower(): entry for entry in reply.data[field] or []}
    except (LookupError, TypeError, AttributeError):
        return None
