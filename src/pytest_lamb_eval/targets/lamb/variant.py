"""A variant of a LAMB assistant. The assistant is never changed: an unpublished copy answers in its place."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pytest_lamb_eval.errors import MeasurementError, SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.models.variant import Variant
from pytest_lamb_eval.targets.lamb.assistants import REWRITING, Assistant, chat_models
from pytest_lamb_eval.targets.lamb.copies import Copy
from pytest_lamb_eval.targets.lamb.session import HOW_TO_LOG_IN, Session, setting_up
from pytest_lamb_eval.targets.lamb.target import LambTarget
from pytest_lamb_eval.targets.variants import as_variant


def has_top_k(assistant: Assistant) -> bool:
    return assistant.retrieval in ("simple_rag", *REWRITING) and bool(assistant.collections)


class LambVariant(LambTarget):
    def __init__(self, settings: Settings, environment: Environment, cases: Sequence[Case], variant: Variant) -> None:
        super().__init__(settings, environment, cases)
        self._variant = variant
        self._copy: Copy | None = None
        self._stand_in: Assistant | None = None

    async def check(self, assistant_ids: set[str | None]) -> tuple[Identity, Assistant | None]:
        """All of `prepare` that leaves no trace in LAMB. Also gives the assistant as it is to be copied."""
        identity, variant = await super().prepare(assistant_ids), self._variant
        if not (variant.changes_tutor and self._session):
            return as_variant(identity, variant, self._environment), None
        if not self._session.email:
            raise SetupError(f"a change is tried on a copy, which the API key cannot make: {HOW_TO_LOG_IN}")
        first, *others = {assistant.number: assistant for assistant in self._assistants.values()}.values()
        if others:
            raise SetupError("the cases name several assistants; choose the one to change with --assistant-id")
        with setting_up(self._environment):
            wanted = await _changed(first, variant, self._session)
        identity.details |= wanted.details
        return as_variant(identity, variant, self._environment), wanted

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        """The identity holds nothing of the copy, so that a stopped run can carry on with another."""
        identity, wanted = await self.check(assistant_ids)
        if wanted and self._session:
            self._copy = Copy.planned(self._settings.root, self._session)
            with setting_up(self._environment):
                self._stand_in = await self._copy.make(self._session, wanted)
        return identity

    async def close(self) -> None:
        try:
            if self._copy and self._session:
                with suppress(MeasurementError, SetupError):  # its entry stays, for the command's end or the next one
                    await self._copy.delete(self._session)
        finally:
            if self._copy:
                self._copy.release()
            await super().close()

    async def _assistant(self, session: Session, named: str | None) -> Assistant:
        return self._stand_in or await super()._assistant(session, named)


async def _changed(assistant: Assistant, variant: Variant, session: Session) -> Assistant:
    if variant.prompt is not None:
        assistant = replace(assistant, system_prompt=variant.prompt)
    if variant.top_k:
        if not has_top_k(assistant):
            raise SetupError(f"--top-k: {assistant.label} searches no knowledge base, so top-k changes nothing")
        assistant = replace(assistant, top_k=variant.top_k)
    if variant.model:
        # LAMB would answer with its default model in place of one that it does not list.
        offers = await chat_models(session)
        if not (connectors := [connector for connector, model in offers if model == variant.model]):
            raise SetupError(f"--model: {unknown_name('model', variant.model, {model for _, model in offers})}")
        connector = next((each for each in connectors if each == assistant.metadata.get("connector")), connectors[0])
        assistant = replace(assistant, metadata=assistant.metadata | {"connector": connector, "llm": variant.model})
    return assistant
