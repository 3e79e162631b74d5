"""Replaying the answers of a snapshot."""

from collections.abc import Iterable

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.models.case import Message
from pytest_lamb_eval.models.response import Answer, Question, Response
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient
from pytest_lamb_eval.targets.base import Target


class ReplayTarget(Target):
    live = False

    def __init__(self, reference: str, responses: Iterable[Response], answered_by: Identity) -> None:
        self.name = f"snapshot {reference}"
        self.reference = reference
        self.responses = {response.key: response for response in responses}
        self.answered_by = answered_by

    def recipients(self) -> list[Recipient]:
        return []

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        note = f"Answers are replayed from {self.name}; {self.answered_by.name} was not asked."
        details = self.answered_by.details | {"replayed_from": self.reference}
        return Identity(name=self.answered_by.name, details=details, notes=[*self.answered_by.notes, note])

    async def answer(self, question: Question) -> Answer:
        stored = self.responses.get(question.key)
        if stored is None:
            raise MeasurementError(f"{self.name} has no answer to this question; capture a new snapshot")
        if stored.asked != self._as_first_asked(question).fingerprint:
            raise MeasurementError(f"the question was edited after {self.name} was taken; capture a new snapshot")
        if stored.error:
            raise MeasurementError(f"{self.name} holds a failure here: {stored.error}")
        fields = {name: getattr(stored, name) for name in Answer.model_fields}
        return Answer(**fields | {"source": f"{self.name} of {self.answered_by.name}"})

    def _as_first_asked(self, question: Question) -> Question:
        """With the earlier answers as they are stored, which may be with their reasoning."""
        history = list(question.history)
        for back in range(1, question.turn or 1):
            key = question.key._replace(turn=(question.turn or 1) - back)
            if earlier := self.responses.get(key):
                history[1 - 2 * back] = Message(role="assistant", content=earlier.text)
        return question.model_copy(update={"history": history})
