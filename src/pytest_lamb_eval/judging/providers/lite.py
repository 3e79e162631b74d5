"""Any other provider, through LiteLLM."""

from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.judging.frameworks import import_framework
from pytest_lamb_eval.judging.providers.chat import ChatJudge
from pytest_lamb_eval.judging.providers.http import HttpReply
from pytest_lamb_eval.judging.providers.prices import listed_price
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.settings.environment import Environment, mask_urls_in_log

_ARGUMENTS = {"API_KEY": "api_key", "BASE_URL": "api_base", "API_BASE": "api_base", "API_VERSION": "api_version"}


class LiteLlmJudge(ChatJudge):
    def __init__(self, model: str, environment: Environment, timeout: float) -> None:
        super().__init__("litellm", model)
        self.served_model = None  # LiteLLM's names hold routes, regions and deployments
        self._environment = environment
        self._timeout = timeout
        self._access: dict[str, str] = {}

    @property
    def fingerprint(self) -> object:
        return self.name, self._access.get("api_base")

    async def connect(self) -> Identity:
        litellm: Any = await import_framework("litellm")
        litellm.suppress_debug_info = True
        mask_urls_in_log("httpx")
        try:
            prefix = litellm.get_llm_provider(self.model)[1].upper()
        except litellm.BadRequestError:
            raise SetupError(f"LiteLLM knows no provider for {self.model!r}. Write it as PROVIDER/MODEL.") from None
        self.key_variable, self.url_variable = f"{prefix}_API_KEY", f"{prefix}_API_BASE"
        # LiteLLM reads only the process's variables, so those of `.env` go as arguments.
        for suffix, argument in _ARGUMENTS.items():
            if value := self._environment.get(f"{prefix}_{suffix}"):
                self._access[argument] = value
        found = litellm.validate_environment(self.model, **self._access)
        if not found["keys_in_environment"] and self.key_variable in found["missing_keys"]:
            raise SetupError(f"the judge {self.name} needs {self.key_variable}. Set it in the environment or in .env.")
        self.price = listed_price(self.model)
        return Identity(name=self.name, details={"provider": "litellm", "model": self.model})

    async def post(self, body: dict[str, Any]) -> HttpReply:
        litellm: Any = await import_framework("litellm")
        try:
            reply = await litellm.acompletion(**body, **self._access, max_retries=0, timeout=self._timeout)
        except litellm.Timeout:
            raise TimeoutError from None
        except Exception as error:
            if not isinstance(status := getattr(error, "status_code", None), int):
                raise
            headers = getattr(error, "litellm_response_headers", None) or {}
            return HttpReply(status, headers, {"error": str(error)})
        return HttpReply(200, {}, reply.model_dump(warnings=False))
