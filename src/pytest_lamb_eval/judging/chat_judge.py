"""What the built-in judges share: OpenAI's chat protocol, and learning from a server's errors what it takes."""

import json
import re
from abc import abstractmethod
from typing import Any

from pytest_lamb_eval.chat.client import Client, Reply
from pytest_lamb_eval.chat.faults import Fault, InvalidReplyError, RequestAdaptedError, fault_in, is_filter_error
from pytest_lamb_eval.chat.replies import Completion, read_completion, same_model
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings
from pytest_lamb_eval.judging.judge import Judge, Request
from pytest_lamb_eval.judging.verdicts import without_bounds
from pytest_lamb_eval.models.run import Identity

_OUT_OF_ROOM = re.compile(r"model output limit was reached|max completion tokens reached")
_ABOUT_FORMAT = re.compile(r"response.format|schema|structured.output|grammar", re.IGNORECASE)
_ABOUT_SIZE = re.compile(r"too large|at most|less than", re.IGNORECASE)


class ChatJudge(Judge):
    """A subclass finds the server and the model when the run connects."""

    provider: str
    model: str
    key_variable = "JUDGE_API_KEY"
    url_variable = "JUDGE_API_BASE_URL"
    client: Client | None = None
    is_deployment = False
    """Whether `model` is a name that the server gives to some model, which only the first reply tells."""

    def __init__(self, settings: EvaluationSettings, environment: Environment) -> None:
        self.settings = settings
        self.environment = environment
        self.extras: dict[str, Any] = {}
        """Parameters of this provider's own."""
        self.refused: set[str] = set()
        """A model's name does not tell what it takes, so this is learnt from its errors and kept for the run."""
        self._declared_model = self._served_model = environment.get("JUDGE_SERVED_MODEL")

    @abstractmethod
    async def find_model(self) -> list[str]:
        """Set the provider, the model, the client and the price, or raise `SetupError`. Returns notes for the user."""

    @property
    def fingerprint(self) -> object:
        return self.name, self.client and self.client.address

    async def connect(self) -> Identity:
        await self.close()
        notes = await self.find_model()
        self.name = f"{self.provider}:{self.model}" + (f" ({self._declared_model})" if self._declared_model else "")
        details = {"provider": self.provider, "model": self.model} | (
            {"url": self.client.address} if self.client else {}
        )
        return Identity(name=self.name, details={**details}, notes=notes)

    async def close(self) -> None:
        if self.client:
            await self.client.close()

    def parameters(self, request: Request) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        wanted = {"model": self.model, "temperature": request.temperature, limit: request.max_tokens, **self.extras}
        if request.schema:
            wanted["response_format"] = "json_schema"
        return {name: value for name, value in wanted.items() if name not in self.refused}

    async def complete(self, request: Request) -> Completion:
        body = self.parameters(request) | {"messages": request.messages}
        bounded = "bounds" not in self.refused
        if request.schema and "response_format" in body:
            schema = request.schema if bounded else without_bounds(request.schema)
            named = {"name": re.sub(r"[^A-Za-z0-9_-]", "_", schema["title"])[:64], "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        elif request.schema:
            *earlier, last = request.messages
            content = f"{last['content']}\n\nReply with JSON that fits this schema: {json.dumps(request.schema)}"
            body["messages"] = [*earlier, last | {"content": content}]
        reply = await self.post(body)
        if fault := fault_in(reply):
            if _OUT_OF_ROOM.search(str(reply.data)):
                return Completion("", cut_off=True)
            if "json_validate_failed" in fault.message:
                raise InvalidReplyError(f"the judge wrote no valid JSON: {fault.message}")
            if refused := _refused_part(fault, body, bounded):
                self.refused.add(refused)
                raise RequestAdaptedError(f"the judge refused {refused}: {fault.message}")
        return self.read(reply)

    async def post(self, body: dict[str, Any]) -> Reply:
        if self.client is None:
            raise RuntimeError("await the judge's connect() first")
        return await self.client.chat(body)

    def read(self, reply: Reply) -> Completion:
        if fault := fault_in(reply):
            if fault.status == 403 and not is_filter_error(reply.data):
                raise SetupError(f"the judge answered HTTP 403: {fault.message}. Check {self.key_variable}.")
            route = f"--lamb-judge-model and the base URL in {self.url_variable} (mostly .../v1)"
            raise fault.as_error("the judge", self.key_variable, route)
        completion = read_completion(reply, "the judge")
        answered = completion.model
        expected = self._served_model = self._served_model or (answered if self.is_deployment else self.model)
        if answered and expected and not same_model(expected, answered):
            raise SetupError(
                f"{answered} answered in place of the judge's model, {expected}. Load that model, or name the other "
                f"with --lamb-judge-model. If the name is the server's alias, set JUDGE_SERVED_MODEL={answered}."
            )
        return completion


def _refused_part(fault: Fault, body: dict[str, Any], bounded: bool) -> str | None:
    """Judged against what this request held, as others in flight may have taught us the same already."""
    if "provider" in body and "requested parameters" in fault.message:
        return "provider"  # OpenRouter has no endpoint that takes them all
    if fault.status not in (200, 400, 422) or fault.is_overflow:
        return None
    for name in ("temperature", "max_tokens"):
        if name in body and name in fault.message and not _ABOUT_SIZE.search(fault.message):
            return name
    if "response_format" in body and _ABOUT_FORMAT.search(fault.message):
        return "bounds" if bounded else "response_format"
    return None
