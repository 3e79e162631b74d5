"""Whether LAMB, the judge and its exam are there. Looking costs nothing: no model is asked."""

import asyncio
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.cache import DiskCache
from pytest_lamb_eval.errors import SetupError, TransientError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.paper import EXAM_LANGUAGES, has_part
from pytest_lamb_eval.judging.providers import make_judge
from pytest_lamb_eval.metrics.base import Metric
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.run.exam import cached_outcome, examined_metrics, expected_exam_calls
from pytest_lamb_eval.targets.lamb.assistants import usable_assistants
from pytest_lamb_eval.targets.lamb.session import NoLoginError, Session, setting_up
from pytest_lamb_eval.web.problems import without_terminal
from pytest_lamb_eval.web.project import Project

EXAM_SUITE = "lean"
"""The one that a check uses."""
_PATIENCE_S = 20


class ListedAssistant(Model):
    number: int
    name: str
    model: str | None


class LambState(Model):
    state: Literal["ready", "no_login", "refused", "down"]
    address: str
    detail: str = ""
    assistants: list[ListedAssistant] = Field(default_factory=list)
    """While LAMB is down, those that it last listed."""


class ExamState(Model):
    """In one language."""

    parts: int
    passed: int
    failed: int
    fewest_calls: int
    most_calls: int
    """What the parts that are still to be sat would take."""


class JudgeState(Model):
    state: Literal["ready", "missing"]
    name: str = ""
    detail: str = ""
    free: bool = False
    exam: dict[str, ExamState] = Field(default_factory=dict)
    """By language. Empty where the settings trust the judge, or keep no cache."""

    @property
    def lacks_exam(self) -> bool:
        return bool(self.exam) and not any(each.passed or each.failed for each in self.exam.values())

    @property
    def failed_exam(self) -> bool:
        return any(each.failed for each in self.exam.values())


class Readiness:
    """What was last found, so that a page paints without waiting for a server. None until it has looked."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._lamb: LambState | None = None
        self.judge: JudgeState | None = None

    def lamb_address(self) -> str:
        try:
            return Session(*self._project.load()).client.address
        except SetupError:  # `look_for_lamb` tells
            return ""

    def lamb(self, address: str) -> LambState | None:
        return self._lamb if self._lamb and self._lamb.address == address else None

    def known_lamb(self) -> LambState:
        """It looks only where nothing has yet."""
        return self.lamb(self.lamb_address()) or self.look_for_lamb()

    def look_for_lamb(self) -> LambState:
        address, loaded = self.lamb_address(), self._project.load()
        try:
            found = asyncio.run(_ask_lamb(address, *loaded))
        except SetupError as error:
            found = LambState(state="refused", address=address, detail=self._detail(error))
        if found.state == "down" and (before := self.lamb(address)):
            found.assistants = before.assistants
        self._lamb = found
        return found

    def look_for_judge(self) -> JudgeState:
        root = self._project.root
        settings, environment = load_settings(root, {"suite": EXAM_SUITE}, root)
        self._project.check_folders(settings)
        try:
            self.judge = asyncio.run(_ask_judge(settings, environment))
        except SetupError as error:
            self.judge = JudgeState(state="missing", detail=self._detail(error))
        return self.judge

    def _detail(self, error: SetupError) -> str:
        return self._project.redact(without_terminal(str(error)))


async def _ask_lamb(address: str, settings: Settings, environment: Environment) -> LambState:
    session = Session(settings, environment)
    with setting_up(environment):
        try:
            async with asyncio.timeout(_PATIENCE_S):
                await session.log_in(key_suffices=True)
                found = await usable_assistants(session)
        except NoLoginError:
            return LambState(state="no_login", address=address)
        except (TimeoutError, TransientError) as error:
            return LambState(state="down", address=address, detail=environment.redact(str(error)))
        finally:
            await session.client.close()
    listed = [ListedAssistant(number=each.number, name=each.name, model=each.model) for each in found]
    return LambState(state="ready", address=address, assistants=listed)


async def _ask_judge(settings: Settings, environment: Environment) -> JudgeState:
    if (judge := make_judge(settings, environment)) is None:
        raise SetupError(f"the config file says `judges: {settings.evaluation.judges}`")
    broker = Broker(settings.evaluation, lambda kind, entry: None)
    gateway = Gateway(judge, BrokerClient(broker, environment), settings, environment)
    try:
        name, exam = (await gateway.connect()).name, {}
        if broker.cache and not settings.evaluation.trust_judge:
            metrics = examined_metrics(settings)
            exam = {language: _exam(broker.cache, gateway, metrics, language) for language in EXAM_LANGUAGES}
    finally:
        await gateway.close()
        broker.close()
    return JudgeState(state="ready", name=name, free=bool(gateway.price and gateway.price.is_free), exam=exam)


def _exam(cache: DiskCache[str], gateway: Gateway, metrics: list[Metric], language: str) -> ExamState:
    parts = [(metric, language) for metric in metrics if has_part(metric.name, language)]
    outcomes = [cached_outcome(cache, gateway, *part) for part in parts]
    fewest, most = expected_exam_calls([part for part, outcome in zip(parts, outcomes, strict=True) if not outcome])
    passed, failed = outcomes.count("passed"), outcomes.count("failed")
    return ExamState(parts=len(parts), passed=passed, failed=failed, fewest_calls=fewest, most_calls=most)
