"""The tutor and the judge of the browser's flows: doubles, or real ones whose addresses are in the environment.

Either way the test can count, hold and fail their calls. docs/development.md lists the variables.
"""

import os
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from pytest_lamb_eval.bundled import SAMPLE_COURSE
from tests.support import case_writer, lamb_replies
from tests.support.judge_server import MODEL, JudgeServer
from tests.support.lamb_server import LambServer
from tests.support.loopback import LoopbackServer

# Read now, as each test's project hides such variables.
REAL_LAMB, REAL_JUDGE = (
    {name.removeprefix(prefix): value for name, value in os.environ.items() if name.startswith(prefix)}
    for prefix in ("LAMB_TEST_", "JUDGE_TEST_")
)
HINT = "Let us look at it together. What have you tried so far?"
PATIENCE_S = 3600 if REAL_JUDGE else 180


class TutorModel:
    """The model behind the assistant."""

    def __init__(self):
        self.assistant = REAL_LAMB.get("ASSISTANT", "1")
        self.is_down = False
        self.asked = []
        """The last message of each call that it took on."""
        self.answers_at_once = None
        """So many calls in all are answered, and later ones wait for `go_on`."""
        self._may_answer = threading.Event()

    def hold_after(self, calls):
        self._may_answer = threading.Event()
        self.answers_at_once = calls

    def go_on(self):
        self.answers_at_once = None
        self._may_answer.set()

    def times_asked(self, questions):
        times = Counter(question for question in questions for message in self.asked if question in message)
        return [times[question] for question in questions]

    def answer(self, messages):
        if self.is_down:
            return None
        self.asked.append(str(messages[-1]["content"]))
        if self.answers_at_once is not None and len(self.asked) > self.answers_at_once:
            self._may_answer.wait(PATIENCE_S)
        return HINT

    def serve(self, request):
        if text := self.answer(request.body["messages"]):
            return lamb_replies.completion(text, request.body["model"])
        return 503, {"error": {"message": "the model is down"}}


@contextmanager
def tutor_for(project):
    model = TutorModel()
    with ExitStack() as stack:
        if REAL_LAMB:
            stack.enter_context(LoopbackServer(model.serve, port=int(REAL_LAMB["MODEL_PORT"])))
            login = {f"LAMB_{name}": REAL_LAMB[name] for name in ("EMAIL", "PASSWORD")}
            project.setenv({"LAMB_SERVER_URL": REAL_LAMB["URL"], **login})
        else:
            down = lamb_replies.server_error("[APIConnectionError] Connection error.")
            lamb = stack.enter_context(LambServer(lambda messages: model.answer(messages) or down))
            lamb.knowledge_bases["1"]["chunks"] = []
            lamb.add_file("fractions.md", [(SAMPLE_COURSE / "1-fractions.md").read_text(encoding="utf-8")])
            project.setenv(lamb.env)
        stack.callback(model.go_on)
        yield model


class JudgeRelay(LoopbackServer):
    """Passes calls on to a local judge, or answers 503."""

    def __init__(self, url, model):
        super().__init__()
        self.model, self.is_down = model, False
        self.client = httpx.Client(base_url=url.rstrip("/").removesuffix("/v1"), timeout=PATIENCE_S, trust_env=False)

    def handle(self, request):
        if self.is_down and request.method == "POST":
            return 503, {"error": {"message": "Service Unavailable"}}
        reply = self.client.request(request.method, request.path, json=request.body)
        return reply.status_code, reply.json()


@contextmanager
def judge_for(project):
    with ExitStack() as stack, ThreadPoolExecutor(1) as apart:
        if REAL_JUDGE:
            relay = JudgeRelay(REAL_JUDGE["URL"], REAL_JUDGE["MODEL"])
        else:
            # In another thread, as an open browser holds the event loop of this one.
            double = apart.submit(stack.enter_context, JudgeServer()).result()
            writing = ("Drafts", "Reviews", "Coverages", "Translations")
            double.script = lambda call: case_writer.reply(call.name, call.text) if call.name in writing else None
            relay = JudgeRelay(double.url, MODEL)
        stack.enter_context(relay.client)
        stack.enter_context(relay)
        project.setenv({"LMSTUDIO_BASE_URL": f"{relay.url}/v1", "OLLAMA_BASE_URL": f"{relay.url}/v1"})
        yield relay
