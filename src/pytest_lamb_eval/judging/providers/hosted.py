"""The `api` judges."""

from urllib.parse import quote, urlencode

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.judging.providers.chat import ChatJudge, HttpChatJudge
from pytest_lamb_eval.judging.providers.http import Server
from pytest_lamb_eval.judging.providers.lite import LiteLlmJudge
from pytest_lamb_eval.judging.providers.prices import listed_price, openrouter_price
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import EvaluationSettings

_DEFAULT_MODELS = {"openrouter": "mistralai/mistral-small-3.1-24b-instruct", "openai": "gpt-4.1-mini"}
_DEFAULT_URLS = {"openrouter": "https://openrouter.ai/api/v1", "openai": "https://api.openai.com/v1"}
_VARIABLES = {
    "openrouter": ("OPENROUTER_BASE_URL", "OPENROUTER_API_KEY"),
    "openai": ("OPENAI_BASE_URL", "OPENAI_API_KEY"),
    "openai_compatible": ("JUDGE_API_BASE_URL", "JUDGE_API_KEY"),
    "azure": ("AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY"),
}
_AZURE_API_VERSION = "2024-10-21"


def hosted_model(settings: EvaluationSettings) -> str | None:
    return settings.judge_model or _DEFAULT_MODELS.get(settings.judge_provider)


async def hosted_judge(settings: EvaluationSettings, environment: Environment) -> ChatJudge:
    provider, model = settings.judge_provider, hosted_model(settings)
    if model is None:
        what = "deployment" if provider == "azure" else "model"
        raise SetupError(f"the {provider} judge has no default {what}. Name one with --lamb-judge-model.")
    if provider == "litellm":
        return LiteLlmJudge(model, environment, settings.judge_timeout)
    judge = HttpChatJudge(provider, model, _server(provider, model, environment))
    judge.key_variable = _VARIABLES[provider][1]
    if provider == "azure" or "/openai/deployments/" in judge.server.path:
        judge.served_model = None
    if provider == "openrouter":
        # By default OpenRouter ignores the schema where it suits, and drops the middle of a long prompt.
        judge.extras = {
            "provider": {"require_parameters": True},
            "plugins": [{"id": "context-compression", "enabled": False}],
        }
        judge.price = settings.judge_price or await openrouter_price(judge.server, model)
    elif provider == "openai":
        judge.price = listed_price(f"openai/{model}")
    elif provider == "azure":
        judge.refused.add("bounds")
    return judge


def _server(provider: str, model: str, environment: Environment) -> Server:
    url_variable, key_variable = _VARIABLES[provider]
    url, key = environment.get(url_variable) or _DEFAULT_URLS.get(provider), environment.get(key_variable)
    # A server of one's own may need no key.
    if url is None or (key is None and provider != "openai_compatible"):
        missing = key_variable if url else url_variable
        raise SetupError(f"the {provider} judge needs {missing}. Set it in the environment or in .env.")
    if key and not (key.isascii() and key.isprintable()):
        raise SetupError(f"{key_variable} holds a character that no key has. Copy the key again.")
    if provider != "azure":
        return Server(url, url_variable, {"Authorization": f"Bearer {key}"} if key else {})
    if not url.rstrip("/").endswith("/openai/v1"):
        version = urlencode({"api-version": environment.get("OPENAI_API_VERSION") or _AZURE_API_VERSION})
        url = f"{url.rstrip('/')}/openai/deployments/{quote(model, safe='')}?{version}"
    return Server(url, url_variable, {"api-key": key or ""})
