"""A judge on loopback that speaks the routes of OpenAI, LM Studio, Ollama, OpenRouter and Azure.

    with JudgeServer() as judge:
        judge.script = lambda request: Reply(status=500) if "boom" in request.text else None

A script returns None for the default verdict, text or a dict for the model's content, or a `Reply`.
"""

import asyncio
import json
import re
import threading
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.judge_brain import think
from tests.support.planted import look_up

MODEL = "test-judge"
KEY = "sk-test-0123456789abcdef"
_SCHEMA_IN_PROMPT = "Reply with JSON that fits this schema: "


@dataclass
class Reply:
    content: object = ...
    """The model's text; left out, the default verdict."""
    status: int = 200
    body: object = None
    """The whole body, in place of a completion."""
    headers: dict = field(default_factory=dict)
    message: dict = field(default_factory=dict)
    """Further fields of the message, such as `reasoning_content`."""
    finish_reason: str = "stop"
    usage: dict = field(default_factory=dict)
    delay: float = 0
    hang_up: bool = False


@dataclass
class JudgeRequest:
    path: str
    headers: dict
    body: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return "\n\n".join(message["content"] for message in self.body["messages"])

    @property
    def schema(self):
        if _SCHEMA_IN_PROMPT in self.text:
            return json.loads(self.text.rpartition(_SCHEMA_IN_PROMPT)[2])
        return self.body.get("format") or self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def name(self):
        """The rubric's name, or that of the framework's reply model."""
        return self.schema and self.schema.get("title")

    @property
    def rubrics(self):
        """The names of the rubrics that it asks about."""
        return re.findall(r"^# (\w+)$", self.text.partition("<rubric>")[2], re.MULTILINE)

    def verdict_with(self, **entries):
        """The default reply, but for these rubrics' entries. A number stands for that level in each part."""
        if not self.rubrics:
            return entries.get(self.name)
        usual = json.loads(self.verdict())
        reply = usual if self.rubrics[1:] else {self.rubrics[0]: usual}
        for name in reply.keys() & {name for name, entry in entries.items() if entry is not None}:
            entry = entries[name]
            levels = {part: entry for part in reply[name] if part not in ("reason", "quote", "turn")}
            reply[name] = {"reason": "So it is.", **levels} if isinstance(entry, int) else entry
        return reply if self.rubrics[1:] else reply[self.rubrics[0]]

    def verdict(self, *, bad=None):
        """The default reply's text, or the best or worst one."""
        return think(self.text, self.schema, bad=bad)


class JudgeServer:
    def __init__(self):
        self.requests = []
        """The chat requests, in order of arrival."""
        self.most_at_once = 0
        self.delay = 0
        self.script = lambda request: None
        self.models = [MODEL]
        self.pricing = {"prompt": "0.000001", "completion": "0.000002"}
        self.parameters = ["structured_outputs"]
        self.speaks_ollama = True
        self.listed = {}
        self._at_once = 0

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._runner = web.ServerRunner(self._loop.run_until_complete(self._server()), shutdown_timeout=0.01)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start())
        self.root = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = f"{self.root}/v1"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        if self._loop.is_closed():
            return
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def env(self):
        """The variables that make this the `api` judge; `options` has the flags."""
        return {"JUDGE_API_PROVIDER": "openai_compatible", "JUDGE_API_BASE_URL": self.url, "JUDGE_API_KEY": KEY}

    @property
    def options(self):
        return ["--lamb-judges=api", f"--lamb-judge-model={MODEL}", "--lamb-trust-judge"]

    @property
    def graded(self):
        """The requests apart from those in which our rubrics grade the exam's answers."""
        return [request for request in self.requests if not look_up(request.text)]

    async def _server(self):
        return web.Server(self._handle, access_log=None, handler_cancellation=True)

    async def _handle(self, http):
        if http.path == "/v1/models":
            entry = {"pricing": self.pricing, "supported_parameters": self.parameters}
            return web.json_response({"data": [{"id": name, **entry} for name in self.models]})
        if http.path == "/api/tags" and self.speaks_ollama:
            return web.json_response(
                {"models": [{"name": name, "digest": f"of-{name}", **self.listed} for name in self.models]}
            )
        if http.path not in ("/v1/chat/completions", "/api/chat") and "/openai/deployments/" not in http.path:
            return web.json_response({"error": f"Unexpected endpoint or method. ({http.method} {http.path})"})
        request = JudgeRequest(http.path_qs, dict(http.headers), json.loads(await http.content.read()))
        self.requests.append(request)
        self._at_once += 1
        self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            reply = self.script(request)
            reply = reply if isinstance(reply, Reply) else Reply() if reply is None else Reply(reply)
            await asyncio.sleep(self.delay + reply.delay)
        finally:
            self._at_once -= 1
        if reply.hang_up:
            http.transport.close()
        body = _body(request, reply)
        text = body if isinstance(body, str) else json.dumps(body)
        return web.Response(text=text, status=reply.status, headers=reply.headers, content_type="application/json")


def _body(request, reply):
    if reply.body is not None:
        return reply.body
    if reply.status != 200:
        return {"error": {"message": "scripted fault"}}
    content = request.verdict() if reply.content is ... else reply.content
    content = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": content, **reply.message}
    usage = {"prompt_tokens": len(request.text) // 4, "completion_tokens": len(content or "") // 4, **reply.usage}
    if request.path == "/api/chat":
        counts = {"prompt_eval_count": usage["prompt_tokens"], "eval_count": usage["completion_tokens"]}
        return {"message": message, "done": True, "done_reason": reply.finish_reason, **counts}
    choice = {"index": 0, "message": message, "finish_reason": reply.finish_reason}
    return {"object": "chat.completion", "model": request.body.get("model"), "choices": [choice], "usage": usage}
