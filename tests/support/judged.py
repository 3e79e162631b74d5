"""A real gateway, broker and test judge, without pytest's items around them."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.prompts import grade_model
from pytest_lamb_eval.judging.providers import make_judge
from pytest_lamb_eval.metrics.base import Sample, Tools
from pytest_lamb_eval.metrics.judged import judged_metrics
from pytest_lamb_eval.models.case import Case, Message, Metadata
from pytest_lamb_eval.models.response import Answer
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.run.scoring import measure, status_of
from tests.support.cases import retry_at_once
from tests.support.judge_server import MODEL, JudgeServer

VERDICT = grade_model("verdict", ("score",), 4)


def sample(text="Cut a pizza in halves and thirds. Are the pieces the same size?", *, answer=None, **fields):
    """A case to which every judged metric applies. `fields` are of the case or its metadata, `answer` of the answer."""
    values = {
        "input": "I added 1/2 and 1/3 and got 2/5. Is that right?",
        "expected_output": "Fractions need a common denominator before they are added.",
        "history": [Message(role="user", content="Hello"), Message(role="assistant", content="Hello! What is up?")],
        "should_abstain": False,
        "student_misconception": "Adds numerators and denominators.",
        "system_prompt": "You tutor mathematics.",
    } | fields
    metadata = Metadata(**{name: values.pop(name) for name in list(values) if name in Metadata.model_fields})
    case = Case(id="one", metadata=metadata, **values)
    given = Answer(**{"text": text, "context": ["To add fractions, find a common denominator."], **(answer or {})})
    return Sample(case, case, case.history, given)


class Bench:
    """Each `run` is like one run of the plugin: a new broker and gateway over the same cache."""

    def __init__(self, folder, server):
        self.server = server
        self.settings, _ = load_settings(folder, {})
        self.variables = server.env
        self.custom_judge = None
        self.configure(judges="api", judge_provider="openai_compatible", judge_model=MODEL, trust_judge=True)

    def configure(self, **evaluation):
        self.settings.evaluation = self.settings.evaluation.model_copy(update=evaluation)

    @property
    def metrics(self):
        """Those that a case with no student gets."""
        case = sample().case
        return {metric.measure: metric for metric in judged_metrics(self.settings) if metric.collects(case, case)}

    @property
    def attempts(self):
        return [data for kind, data in self.journal if kind == "attempt"]

    @asynccontextmanager
    async def _running(self):
        self.journal = []
        self._resources = {}
        environment = Environment(self.variables)
        self.shared = Broker(self.settings.evaluation, lambda kind, data: self.journal.append((kind, data)))
        self.broker = BrokerClient(self.shared, environment)
        judge = self.custom_judge or make_judge(self.settings, environment)
        self.gateway = Gateway(judge, self.broker, self.settings, environment)
        try:
            await self.gateway.connect()
            yield
        finally:
            await self.gateway.close()
            self.shared.close()

    def run(self, make_calls=list):
        """The outcome of each call: its value or its exception."""

        async def main():
            async with self._running():
                return await asyncio.gather(*make_calls(), return_exceptions=True)

        return asyncio.run(main())

    def prepare(self):
        self.run()
        return self.gateway.identity

    def ask_all(self, prompts):
        return self.run(lambda: [self.gateway.for_metric("test").ask(prompt, VERDICT) for prompt in prompts])

    def ask(self, prompt="Grade this."):
        return _raised(self.ask_all([prompt])[0]).score

    def score_all(self, pairs):
        metrics = self.metrics
        return self.run(lambda: [self._score(metrics[name], case) for name, case in pairs])

    def score(self, name, case):
        return _raised(self.score_all([(name, case)])[0])

    async def _score(self, metric, case):
        return await measure(
            metric, case, Tools(metric.name, self.settings, self.broker, self.gateway, self._resources)
        )


@pytest.fixture
def server():
    with JudgeServer() as running:
        yield running


@pytest.fixture
def bench(tmp_path, server, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("JUDGE_", "LMSTUDIO_", "OLLAMA_", "OPENROUTER_", "OPENAI_", "AZURE_")):
            monkeypatch.delenv(name)
    retry_at_once(monkeypatch)
    return Bench(tmp_path, server)


def in_turn(*replies):
    """A script that gives these replies, and then the default one."""
    waiting = iter(replies)
    return lambda request: next(waiting, None)


def passes(metric, score):
    threshold = 0.7 if metric.threshold is None else metric.threshold
    return status_of(score, threshold, metric) == "passed"


def is_error(outcome):
    return isinstance(outcome, MeasurementError)


def _raised(outcome):
    if isinstance(outcome, BaseException):
        raise outcome
    return outcome
