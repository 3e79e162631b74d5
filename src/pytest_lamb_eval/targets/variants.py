"""A variant of a tutor as a target. It has a name of its own, so that no baseline or trend takes it for the tutor."""

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.models.variant import VARIANT, Variant
from pytest_lamb_eval.privacy import Recipient
from pytest_lamb_eval.targets.base import Search, Target


def as_variant(identity: Identity, variant: Variant, environment: Environment) -> Identity:
    about = variant.model_dump(mode="json", exclude_none=True)
    if variant.prompt:
        about["prompt"] = environment.redact_content(variant.prompt)
    note = f"This is a variant that was only tried ({variant.label}). It says nothing of today's tutor."
    return Identity(
        name=f"variant ({variant.label}) of {identity.name}",
        details=identity.details | {VARIANT: about},
        notes=[*identity.notes, note],
    )


def tutor_varied(name: str) -> str:
    """From a variant's name."""
    return name.rpartition(") of ")[2]


class VariantTarget(Target):
    """Any target but LAMB's. Of a variant's changes it makes only the prompt."""

    def __init__(self, target: Target, variant: Variant, environment: Environment) -> None:
        self.name = target.name
        self._target, self._variant, self._environment = target, variant, environment

    def recipients(self) -> list[Recipient]:
        return self._target.recipients()

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        identity = await self._target.prepare(assistant_ids)
        self.timeout, self.live = self._target.timeout, self._target.live
        if self._variant.prompt is not None and not self._target.takes_prompt:
            raise SetupError(
                f"--prompt: {self.name} is not handed a system prompt, so another would change nothing. An http: "
                "target needs {{system_prompt}} in its body, a function a `system_prompt` parameter, and a Target "
                "`takes_prompt = True`."
            )
        return as_variant(identity, self._variant, self._environment)

    async def answer(self, question: Question) -> Answer:
        if (prompt := self._variant.prompt) is None:
            return await self._target.answer(question)
        history = [message for message in question.history if message.role != "system"]
        return await self._target.answer(question.model_copy(update={"system_prompt": prompt, "history": history}))

    async def search(self, question: Question) -> Search | None:
        return await self._target.search(question)

    async def close(self) -> None:
        await self._target.close()
