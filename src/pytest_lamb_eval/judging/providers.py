"""The judges that the settings can ask for: a local server, a hosted model, or any provider of LiteLLM's."""

import asyncio
import json
import re
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote, unquote, urlencode

from pytest_lamb_eval.chat.client import Client, Reply, trusted_authorities
from pytest_lamb_eval.chat.faults import RequestAdaptedError, fault_in
from pytest_lamb_eval.chat.replies import Completion
from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError
from pytest_lamb_eval.inputs.settings.environment import Environment, mask_urls_in_log
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings, Price, Settings
from pytest_lamb_eval.judging.chat_judge import ChatJudge
from pytest_lamb_eval.judging.frameworks import import_framework
from pytest_lamb_eval.judging.judge import Judge, Request
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient

DEFAULT_MODELS = {"openrouter": "mistralai/mistral-small-3.2-24b-instruct", "openai": "gpt-5.4-mini"}
_HOSTED = {  # the variable of the URL, its default, and the variable of the key
    "openrouter": ("OPENROUTER_BASE_URL", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
    "openai": ("OPENAI_BASE_URL", "https://api.openai.com/v1", "OPENAI_API_KEY"),
    "openai_compatible": ("JUDGE_API_BASE_URL", "", "JUDGE_API_KEY"),
    "azure": ("AZURE_OPENAI_ENDPOINT", "", "AZURE_OPENAI_API_KEY"),
}
_LOCAL = {  # the server's name, its default URL, and the command that fetches a model
    "lmstudio": ("LM Studio", "http://localhost:1234/v1", "lms get"),
    "ollama": ("Ollama", "http://localhost:11434/v1", "ollama pull"),
}
_LITELLM_ACCESS = {"API_KEY": "api_key", "BASE_URL": "api_base", "API_BASE": "api_base", "API_VERSION": "api_version"}
_AZURE_API_VERSION = "2024-10-21"
_LISTING_TIMEOUT_S = 10
_SMALLEST_WINDOW, _LARGEST_WINDOW = 8192, 65536
_BYTES_PER_TOKEN = 3

Listing = dict[str, dict[str, Any]]
"""What a server says of each of its models, by the name in lower case."""


def make_judge(settings: Settings, environment: Environment) -> Judge | None:
    """None for `none` and `offline`. Whatever is wrong with the settings shows in `connect`."""
    evaluation = settings.evaluation
    if not evaluation.has_judge:
        return None
    hosted = LiteLlmJudge if evaluation.judge_provider == "litellm" else HostedJudge
    judge = (LocalJudge if evaluation.judges == "local" else hosted)(evaluation, environment)
    judge.name = describe_judge(settings, environment)
    return judge


def describe_judge(settings: Settings, environment: Environment) -> str:
    """The judge that is asked for, before any server is probed."""
    evaluation = settings.evaluation
    if evaluation.judges == "local":
        return ", else ".join(map(":".join, _local_models(evaluation, environment).items()))
    if evaluation.judges == "api":
        return f"{evaluation.judge_provider}:{_hosted_model(evaluation, environment) or '(no model)'}"
    return evaluation.judges


class LocalJudge(ChatJudge):
    """The first running server that has its model.

    Ollama is asked in its own protocol: its OpenAI route cannot set the context length, and cuts a prompt silently.
    """

    _ollama: dict[str, Any] | None = None
    """The model's entry in Ollama's own list, where that protocol is reachable."""
    _window = _SMALLEST_WINDOW
    """It only grows, as Ollama reloads the model whenever it changes."""

    def recipients(self) -> list[Recipient]:
        if self._ollama and self._ollama.get("remote_host"):  # a cloud model's copy, under any name
            return [Recipient(f"the cloud model {self.model}")]
        models = _local_models(self.settings, self.environment).items()
        return [Recipient.server(self._client_of(provider).address, model) for provider, model in models]

    def _client_of(self, provider: str) -> Client:
        variable = f"{provider.upper()}_BASE_URL"
        return Client(self.environment.get(variable) or _LOCAL[provider][1], variable, self.environment)

    async def find_model(self) -> list[str]:
        problems: list[str] = []
        for self.provider, self.model in _local_models(self.settings, self.environment).items():  # noqa: B020
            title, self.client = _LOCAL[self.provider][0], self._client_of(self.provider)
            variable = self.url_variable = self.client.setting
            self.key_variable = f"the login in {variable}"
            try:
                await self._probe(self.client)
            except MeasurementError as problem:
                await self.client.close()
                problems.append(f"{title} at {self.client.address} ({variable}) {problem}")
            else:
                # Ollama hands models with such a tag to its paid service.
                self.price = None if self.model.endswith("cloud") else Price(prompt=0, completion=0)
                return [f"Fell back to Ollama ({self.model}): {problem}." for problem in problems]
        raise SetupError(
            f"no local judge: {'; '.join(problems)}. Start a server with the model, name another with "
            "--lamb-judge-model, or use --lamb-judges=api, offline or none."
        )

    async def _probe(self, client: Client) -> None:
        tags = f"{client.path.removesuffix('/v1')}/api/tags"
        native = await _listing(client, tags, "models", "name") if self.provider == "ollama" else None
        # A proxy in front of Ollama may pass on only the OpenAI routes.
        models = native if native is not None else await _listing(client, f"{client.path}/models", "data", "id")
        if models is None:
            raise MeasurementError("lists no models; its base URL should end in /v1")
        if not (entry := models.get(self.model.lower()) or models.get(f"{self.model.lower()}:latest")):
            others, fetch = ", ".join(sorted(models)[:8]) or "none", f"{_LOCAL[self.provider][2]} {self.model}"
            raise MeasurementError(f"does not have the model {self.model} (it has {others}; get it with `{fetch}`)")
        self._ollama = entry if native else None

    @property
    def fingerprint(self) -> object:
        # A tag can be pulled again, and then names other weights.
        return (super().fingerprint, self._ollama.get("digest")) if self._ollama else super().fingerprint

    async def connect(self) -> Identity:
        identity = await super().connect()
        identity.details |= {"weights": self._ollama.get("digest")} if self._ollama else {}
        return identity

    def parameters(self, request: Request) -> dict[str, Any]:
        if not self._ollama:
            return super().parameters(request)
        needed = len(request.text.encode()) // _BYTES_PER_TOKEN + request.max_tokens
        while self._window < needed <= _LARGEST_WINDOW:
            self._window *= 2
        options = {"temperature": request.temperature, "num_predict": request.max_tokens, "num_ctx": self._window}
        return {"model": self.model, "stream": False, "truncate": False, "shift": False, "options": options}

    async def complete(self, request: Request) -> Completion:
        if not (self._ollama and self.client):
            return await super().complete(request)
        body = self.parameters(request) | {"messages": request.messages, "format": request.schema}
        window, size = self._window, len(request.text.encode())
        reply = await self.client.request("POST", f"{self.client.path.removesuffix('/v1')}/api/chat", body)
        if not (fault := fault_in(reply)) or not fault.is_overflow:
            return self.read(reply)
        if window < min(_LARGEST_WINDOW, size) and size // _BYTES_PER_TOKEN < _LARGEST_WINDOW:
            self._window = max(self._window, window * 2)
            raise RequestAdaptedError(f"the prompt did not fit {window} tokens")
        raise MeasurementError(
            f"the prompt of {len(request.text)} characters does not fit the context of {self.model} ({fault.message}). "
            "Retrieve fewer passages, or choose a judge with a longer context with --lamb-judge-model."
        )


class HostedJudge(ChatJudge):
    def recipients(self) -> list[Recipient]:
        variable, default, _ = _HOSTED[self.settings.judge_provider]
        if not (url := self.environment.get(variable) or default):
            return []  # `connect` says what is missing
        return [Recipient.server(Client(url, variable, self.environment).address, self.settings.judge_model or "")]

    async def find_model(self) -> list[str]:
        provider = self.provider = self.settings.judge_provider
        self.url_variable, url, self.key_variable = _HOSTED[provider]
        url, key = self.environment.get(self.url_variable) or url, self.environment.secret(self.key_variable)
        self.model = _required_model(self.settings, self.environment)
        if not url or not (key or provider == "openai_compatible"):  # a server of one's own may need no key
            missing = self.key_variable if url else self.url_variable
            raise SetupError(f"the {provider} judge needs {missing}. Set it in the environment or in .env.")
        client = self.client = Client(
            self._azure_url(url) if provider == "azure" else url, self.url_variable, self.environment
        )
        self.is_deployment = provider == "azure" or "/openai/deployments/" in client.path
        if key:
            client.headers |= {"api-key": key} if provider == "azure" else {"Authorization": f"Bearer {key}"}
        if provider == "azure":
            self.refused.add("bounds")
        if provider == "openai":
            self.price = listed_price(f"openai/{self.model}")
        return await self._look_up_in_openrouter(client) if provider == "openrouter" else []

    def _azure_url(self, url: str) -> str:
        """From the resource's address, or any of the longer ones that Azure's portal shows."""
        address, _, query = url.partition("?")
        root, _, route = f"{address.rstrip('/')}/".partition("/openai/")
        if route.startswith("v1/"):
            return f"{root}/openai/v1?{query}"
        query = query or urlencode({"api-version": self.environment.get("OPENAI_API_VERSION") or _AZURE_API_VERSION})
        return f"{root.rstrip('/')}/openai/deployments/{quote(self.model, safe='')}?{query}"

    async def _look_up_in_openrouter(self, client: Client) -> list[str]:
        # By default OpenRouter ignores the schema where it suits, and drops the middle of a long prompt.
        self.extras["provider"] = {"require_parameters": True}
        self.extras["plugins"] = [{"id": "context-compression", "enabled": False}]
        try:
            entry = (await _listing(client, f"{client.path}/models", "data", "id") or {})[self.model.lower()]
            self.price = _per_million(entry["pricing"]["prompt"], entry["pricing"]["completion"])
            if "structured_outputs" in entry["supported_parameters"]:
                return []
        except (MeasurementError, LookupError, TypeError, ValueError):  # a router's price is -1
            return []
        self.refused.add("response_format")
        return [f"{self.model} takes no schema on OpenRouter, so the schema goes in the prompt."]


class LiteLlmJudge(ChatJudge):
    is_deployment = True  # its names hold routes, regions and deployments
    _folder: TemporaryDirectory[str] | None = None
    _litellm: Any
    _access: dict[str, str]

    @property
    def fingerprint(self) -> object:
        return self.name, self._access.get("api_base")

    async def find_model(self) -> list[str]:
        self.provider, self.model = "litellm", _required_model(self.settings, self.environment)
        self._litellm = await import_framework("litellm")
        self._folder = TemporaryDirectory()
        authorities = Path(self._folder.name, "authorities.pem")  # LiteLLM takes them only as one file
        await asyncio.to_thread(authorities.write_text, trusted_authorities(self.environment))
        self._litellm.suppress_debug_info, self._litellm.ssl_verify = True, str(authorities)
        mask_urls_in_log("httpx")
        try:
            prefix = self._litellm.get_llm_provider(self.model)[1].upper()
        except self._litellm.BadRequestError:
            raise SetupError(f"LiteLLM knows no provider for {self.model!r}. Write it as PROVIDER/MODEL.") from None
        self.key_variable, self.url_variable = f"{prefix}_API_KEY", f"{prefix}_API_BASE"
        # LiteLLM reads only the process's variables, so those of `.env` go as arguments.
        variables = ((argument, self.environment.get(f"{prefix}_{end}")) for end, argument in _LITELLM_ACCESS.items())
        self._access = {argument: value for argument, value in variables if value}
        found = self._litellm.validate_environment(self.model, **self._access)
        if not found["keys_in_environment"] and self.key_variable in found["missing_keys"]:
            raise SetupError(f"the judge {self.name} needs {self.key_variable}. Set it in the environment or in .env.")
        self.price = listed_price(self.model)
        return []

    async def close(self) -> None:
        if self._folder:
            self._folder.cleanup()

    async def post(self, body: dict[str, Any]) -> Reply:
        try:
            limits = {"max_retries": 0, "timeout": self.settings.judge_timeout}
            return Reply(
                200, {}, (await self._litellm.acompletion(**body, **self._access, **limits)).model_dump(warnings=False)
            )
        except self._litellm.Timeout:
            raise TimeoutError from None
        except Exception as error:
            if not isinstance(status := getattr(error, "status_code", None), int):
                raise
            return Reply(status, getattr(error, "litellm_response_headers", None) or {}, {"error": str(error)})


def _local_models(settings: EvaluationSettings, environment: Environment) -> dict[str, str]:
    """The model for each server that is tried, in order. A prefix such as `ollama/` chooses one server."""
    prefix, _, name = (settings.judge_model or "").partition("/")
    if prefix in _LOCAL and name:
        return {prefix: name}
    return {
        backend: settings.judge_model
        or environment.get(f"{backend.upper()}_LOCAL_JUDGE_MODEL")
        or settings.local_models.get(backend, "")
        for backend in (settings.judge_backend, "ollama")
    }


def _hosted_model(settings: EvaluationSettings, environment: Environment) -> str | None:
    endpoint = environment.get("AZURE_OPENAI_ENDPOINT") if settings.judge_provider == "azure" else None
    pasted = re.search(r"/deployments/([^/?]+)", endpoint or "")
    return settings.judge_model or (unquote(pasted[1]) if pasted else DEFAULT_MODELS.get(settings.judge_provider))


def _required_model(settings: EvaluationSettings, environment: Environment) -> str:
    if model := _hosted_model(settings, environment):
        return model
    what = "deployment" if settings.judge_provider == "azure" else "model"
    raise SetupError(f"the {settings.judge_provider} judge has no default {what}. Name one with --lamb-judge-model.")


async def _listing(client: Client, path: str, field: str, name: str) -> Listing | None:
    try:
        async with asyncio.timeout(_LISTING_TIMEOUT_S):
            reply = await client.request("GET", path)
    except (TransientError, TimeoutError):
        raise MeasurementError("does not answer") from None
    if reply.status in (401, 403):
        raise MeasurementError("wants a key, which --lamb-judges=api --lamb-judge-provider=openai_compatible can send")
    try:
        return {entry[name].lower(): entry for entry in reply.data[field] or []}
    except (LookupError, TypeError, AttributeError):
        return None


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


def _per_million(prompt: str | float, completion: str | float) -> Price:
    return Price(prompt=float(prompt) * 1e6, completion=float(completion) * 1e6)
