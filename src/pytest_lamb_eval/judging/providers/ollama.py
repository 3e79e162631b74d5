"""Ollama's own protocol. Its OpenAI route cannot set the context length, and cuts a long prompt silently."""

from typing import Any

from pytest_lamb_eval.errors import MeasurementError, TransientError
from pytest_lamb_eval.judging.judge import Completion, Request, RequestAdapted
from pytest_lamb_eval.judging.providers.chat import HttpChatJudge
from pytest_lamb_eval.judging.providers.faults import fault_in
from pytest_lamb_eval.judging.providers.http import Server
from pytest_lamb_eval.models.run import Identity

_SMALLEST_WINDOW = 8192
_LARGEST_WINDOW = 65536
_BYTES_PER_TOKEN = 3


class OllamaJudge(HttpChatJudge):
    def __init__(self, model: str, server: Server, weights: str | None) -> None:
        """`weights` is the model's digest: a tag can be pulled again and then name another model."""
        super().__init__("ollama", model, server)
        self._weights = weights
        # It only grows, as Ollama reloads the model whenever it changes.
        self._window = _SMALLEST_WINDOW

    @property
    def fingerprint(self) -> object:
        return super().fingerprint, self._weights

    async def connect(self) -> Identity:
        identity = await super().connect()
        identity.details["weights"] = self._weights
        return identity

    def parameters(self, request: Request) -> dict[str, Any]:
        needed = len(request.text.encode()) // _BYTES_PER_TOKEN + request.max_tokens
        while self._window < needed <= _LARGEST_WINDOW:
            self._window *= 2
        options = {"temperature": request.temperature, "num_predict": request.max_tokens, "num_ctx": self._window}
        return {"model": self.model, "stream": False, "truncate": False, "shift": False, "options": options}

    async def complete(self, request: Request) -> Completion:
        body: dict[str, Any] = self.parameters(request) | {"messages": request.messages}
        if request.schema:
            body["format"] = request.schema
        reply = await self.server.request(f"{self.server.path.removesuffix('/v1')}/api/chat", body)
        fault = fault_in(reply)
        if fault and fault.is_overflow:
            raise self._overflow(request, body["options"]["num_ctx"], fault.message)
        if fault:
            raise fault.as_error("the login of OLLAMA_BASE_URL", self.url_variable)
        try:
            self.check_model(reply.data.get("model"))
            return Completion(
                text=reply.data["message"].get("content") or "",
                reasoning=reply.data["message"].get("thinking") or "",
                cut_off=reply.data.get("done_reason") == "length",
                prompt_tokens=reply.data.get("prompt_eval_count", 0),
                completion_tokens=reply.data.get("eval_count", 0),
            )
        except (LookupError, TypeError, AttributeError):
            raise TransientError(f"the judge's reply is not a chat message; check {self.url_variable}") from None

    def _overflow(self, request: Request, window: int, message: str) -> Exception:
        size = len(request.text.encode())
        if window < min(_LARGEST_WINDOW, size) and size // _BYTES_PER_TOKEN < _LARGEST_WINDOW:
            self._window = max(self._window, window * 2)
            return RequestAdapted(f"the prompt did not fit {window} tokens")
        return MeasurementError(
            f"the prompt of {len(request.text)} characters does not fit the context of {self.model} ({message}). "
            "Retrieve fewer passages, or choose a judge with a longer context with --lamb-judge-model."
        )
