"""A LAMB server on loopback, with LAMB's habits: failures with status 200, deleted assistants that still answer."""

import json
import re
import time
from typing import NamedTuple

from tests.support import lamb_replies as replies
from tests.support.lamb_store import LambStore
from tests.support.loopback import LoopbackServer

__all__ = ["Chat", "LambServer", "replies"]


class Chat(NamedTuple):
    """A paid call."""

    assistant: int
    messages: list
    """As the client sent them."""
    prompt: list
    """As the model got them."""

    @property
    def question(self):
        return self.messages[-1]["content"]


class LambServer(LambStore, LoopbackServer):
    """`with LambServer() as lamb:`. The creator owns one assistant, number 1, on knowledge base "1".

    `answer(messages)` gives the text, or a `(status, body)` pair such as those in `replies`. `fail` scripts faults.
    """

    token = "creator-token-0123456789"
    api_key = "api-key-9876543210"
    password = "correct horse"

    def __init__(self, answer=None, delay=0.0):
        LoopbackServer.__init__(self)
        LambStore.__init__(self)
        self.answer = answer or (lambda messages: "Find a common denominator first. What do you get?")
        self.delay = delay
        self.chats = []
        self.stored_chats = 0
        self.most_at_once = self._at_once = 0
        self._faults = []

    @property
    def env(self):
        return {"LAMB_SERVER_URL": self.url, "LAMB_TOKEN": self.token}

    def fail(self, reply, times=1, on="chat", when=""):
        """Give `reply` to the next calls of one kind (chat, bypass or query) whose question holds `when`."""
        self._faults.append({"reply": reply, "times": times, "on": on, "when": when})

    def handle(self, request):
        bearer, path = request.headers.get("Authorization"), request.path
        if path == "/status":
            return 200, {"status": True}
        if path == "/v1/models":
            return 200, self.model_list(published_only=True)
        if path == "/creator/login":
            return self._log_in(request.body)
        if path == "/v1/chat/completions":
            if bearer != f"Bearer {self.api_key}":
                return 401, {"detail": "Invalid Authorization header"}
            return self._open_chat(request.body)
        if not path.startswith(("/creator/", "/lamb/")):
            return 404, "Not Found"
        if bearer is None:
            return 403, {"detail": "Not authenticated"}
        if bearer != f"Bearer {self.token}":
            return 401, {"detail": "Invalid or expired authentication token"}
        return self._as_creator(request)

    def _as_creator(self, request):
        if found := re.fullmatch(r"/creator/assistant/(\d+)/chat/completions", request.path):
            return self._creator_chat(int(found[1]), request.body)
        if request.path.endswith("/query") and (fault := self._fault("query", request.body["query_text"])):
            return fault
        return self.route(request)

    def _log_in(self, form):
        if form != {"email": self.email, "password": self.password}:
            return 200, {"success": False, "error": "Invalid email or password"}
        return 200, {"success": True, "data": {"token": self.token, "email": self.email, "organization_role": None}}

    def _open_chat(self, body):
        number = body["model"].removeprefix("lamb_assistant.")
        if not number.isdecimal() or int(number) not in self.assistants:
            return 422, {"error": {"error": f"404: Assistant not found: {number}", "traceback": replies.TRACEBACK}}
        return self._chat(int(number), body["messages"])

    def _creator_chat(self, number, body):
        if number not in self.assistants:
            return 403, {"detail": "Access denied. You don't have permission to use this assistant."}
        messages = body["messages"]
        if body.get("debug_bypass"):
            shown = json.dumps(self.prompt(number, messages), indent=2)
            echo = replies.completion(f"Messages:\n{shown}\n\nBody:\n{json.dumps(body, indent=2)}", "debug-bypass")
            return self._fault("bypass", messages[-1]["content"]) or echo
        if unknown := set(body) - {"messages", "stream", "persist_chat", "temperature", "max_tokens"}:
            return replies.server_error(f"create() got an unexpected keyword argument {unknown.pop()!r}")
        self.stored_chats += body.get("persist_chat", True)
        return self._chat(number, messages)

    def _chat(self, number, messages):
        with self.lock:
            self.chats.append(Chat(number, messages, self.prompt(number, messages)))
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            time.sleep(self.delay)
            reply = self._fault("chat", messages[-1]["content"]) or self.answer(messages)
        finally:
            with self.lock:
                self._at_once -= 1
        model = json.loads(self.assistants[number]["metadata"])["llm"]
        return reply if isinstance(reply, tuple) else replies.completion(reply, model)

    def _fault(self, kind, question):
        with self.lock:
            for fault in self._faults:
                if fault["on"] == kind and fault["times"] > 0 and fault["when"] in question:
                    fault["times"] -= 1
                    return fault["reply"]
        return None
