"""OpenAI's chat protocol, and learning from a server's errors which parameters it takes."""

import json
import re
from abc import abstractmethod
from typing import Any

from pytest_lamb_eval.chat.replies import same_model
from pytest_lamb_eval.errors import SetupError, TransientError
from pytest_lamb_eval.judging.judge import Completion, Judge, Request, RequestAdapted
from pytest_lamb_eval.judging.providers.faults import Fault, fault_in
from pytest_lamb_eval.judging.providers.http import HttpReply, Server
from pytest_lamb_eval.judging.schemas import without_bounds
from pytest_lamb_eval.models.run import Identity

_ABOUT_FORMAT = re.compile(r"response.format|schema|structured.output|grammar", re.IGNORECASE)
_ABOUT_SIZE = re.compile(r"too large|at most|less than", re.IGNORECASE)


class ChatJudge(Judge):
    key_variable = "JUDGE_API_KEY"
    url_variable = "JUDGE_API_BASE_URL"

    def __init__(self, provider: str, model: str) -> None:
        self.name = f"{provider}:{model}"
        self.provider = provider
        self.model = model
        self.served_model: str | None = model
        """The model that replies must name. None for a deployment, whose first reply tells."""
        self.extras: dict[str, Any] = {}
        """Parameters of this provider's own."""
        self.refused: set[str] = set()
        """A model's name does not tell what it takes, so this is learnt from its errors and kept for the run."""

    @abstractmethod
    async def post(self, body: dict[str, Any]) -> HttpReply: ...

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
            name = re.sub(r"[^A-Za-z0-9_-]", "_", schema["title"])[:64]
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": name, "strict": True, "schema": schema},
            }
        elif request.schema:
            *earlier, last = request.messages
            content = f"{last['content']}\n\nReply with JSON that fits this schema: {json.dumps(request.schema)}"
            body["messages"] = [*earlier, last | {"content": content}]
        reply = await self.post(body)
        fault = fault_in(reply)
        if fault is None:
            return self._completion(reply)
        if refused := _refused_part(fault, body, bounded):
            self.refused.add(refused)
            raise RequestAdapted(f"the judge refused {refused}: {fault.message}")
        raise fault.as_error(self.key_variable, self.url_variable)

    def check_model(self, answered: object) -> None:
        if not answered or not isinstance(answered, str):
            return
        self.served_model = self.served_model or answered
        if not same_model(self.served_model, answered):
            raise SetupError(
                f"{answered} answered in place of the judge's model, {self.served_model}. Load that model, or name "
                f"the other with --lamb-judge-model. If the name is an alias, set JUDGE_SERVED_MODEL={answered}."
            )

    def _completion(self, reply: HttpReply) -> Completion:
        try:
            choice = reply.data["choices"][0]
            message, finish = choice.get("message") or {}, choice.get("finish_reason")
            if choice.get("error") or finish == "error":
                fault = fault_in(reply._replace(data={"error": choice.get("error") or "the generation failed"}))
                raise fault.as_error(self.key_variable, self.url_variable) if fault else KeyError
            self.check_model(reply.data.get("model"))
            usage = reply.data.get("usage") or {}
            prompt_tokens = int(usage.get("prompt_tokens") or 0)
            # Gemini bills its thinking, which only the total counts.
            written = max(int(usage.get("completion_tokens") or 0), int(usage.get("total_tokens") or 0) - prompt_tokens)
            return Completion(
                text=_text(message.get("content")),
                reasoning=_text(message.get("reasoning_content") or message.get("reasoning")),
                cut_off=finish == "length",
                refusal=message.get("refusal") or ("its content filter" if finish == "content_filter" else None),
                prompt_tokens=prompt_tokens,
                completion_tokens=written,
                cost_usd=float(usage["cost"]) if isinstance(usage.get("cost"), int | float) else None,
            )
        except (LookupError, TypeError, AttributeError, ValueError):
            raise TransientError(f"the judge's reply is not a chat completion; check {self.url_variable}") from None


class HttpChatJudge(ChatJudge):
    def __init__(self, provider: str, model: str, server: Server) -> None:
        super().__init__(provider, model)
        self.server = server
        self.url_variable = server.variable

    @property
    def fingerprint(self) -> object:
        return self.name, self.server.address

    async def connect(self) -> Identity:
        details = {"provider": self.provider, "model": self.model, "url": self.server.address}
        return Identity(name=self.name, details={**details})

    async def post(self, body: dict[str, Any]) -> HttpReply:
        return await self.server.request(f"{self.server.path}/chat/completions", body)

    async def close(self) -> None:
        await self.server.close()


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


def _text(content: object) -> str:
    """Content may also be null, or a list of parts."""
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content if isinstance(content, str) else ""
