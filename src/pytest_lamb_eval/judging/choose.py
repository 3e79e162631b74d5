"""The judge that the settings ask for."""

from typing import Any

from pytest_lamb_eval.judging.judge import Completion, Judge, Request
from pytest_lamb_eval.judging.providers.chat import ChatJudge
from pytest_lamb_eval.judging.providers.hosted import hosted_judge, hosted_model
from pytest_lamb_eval.judging.providers.local import local_judge, local_model
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import Settings


def make_judge(settings: Settings, environment: Environment) -> Judge | None:
    """None for `none` and `offline`. Whatever is wrong with the settings shows in `connect`."""
    return ConfiguredJudge(settings, environment) if settings.evaluation.has_judge else None


def describe_judge(settings: Settings, environment: Environment) -> str:
    """The judge that is asked for, before any server is probed."""
    evaluation = settings.evaluation
    if evaluation.judges == "local":
        tried = dict.fromkeys((evaluation.judge_backend, "ollama"))
        return ", else ".join(f"{backend}:{local_model(backend, evaluation, environment)}" for backend in tried)
    if evaluation.judges == "api":
        return f"{evaluation.judge_provider}:{hosted_model(evaluation) or '(no model)'}"
    return evaluation.judges


class ConfiguredJudge(Judge):
    """Stands for the provider's judge, which is known only once the servers have been probed."""

    def __init__(self, settings: Settings, environment: Environment) -> None:
        self.name = describe_judge(settings, environment)
        self._settings = settings.evaluation
        self._environment = environment
        self._found: ChatJudge | None = None

    @property
    def _judge(self) -> Judge:
        if self._found is None:
            raise RuntimeError("await the judge's connect() first")
        return self._found

    @property
    def fingerprint(self) -> object:
        served = self._environment.get("JUDGE_SERVED_MODEL")
        return (self._judge.fingerprint, served) if served else self._judge.fingerprint

    async def connect(self) -> Identity:
        await self.close()
        notes: list[str] = []
        if self._settings.judges == "local":
            self._found, notes = await local_judge(self._settings, self._environment)
        else:
            self._found = await hosted_judge(self._settings, self._environment)
        identity = await self._found.connect()
        if served := self._environment.get("JUDGE_SERVED_MODEL"):
            self._found.served_model = served
            identity.name += f" ({served})"
        identity.notes += notes
        self.name, self.price = identity.name, self._found.price
        return identity

    def parameters(self, request: Request) -> dict[str, Any]:
        return self._judge.parameters(request)

    async def complete(self, request: Request) -> Completion | str:
        return await self._judge.complete(request)

    async def close(self) -> None:
        if self._found:
            await self._found.close()
