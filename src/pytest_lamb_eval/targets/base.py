"""What every target is, and the forms in which it passes a question on."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from pytest_lamb_eval.errors import MeasurementError, TransientError, UnreachableError
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient

__all__ = ["Target", "TransientError", "UnreachableError"]

Messages = list[dict[str, str]]


class Search(NamedTuple):
    """A tutor's knowledge base, and what it gives for one question."""

    files: dict[str, str]
    """Each one's text, by name."""
    is_whole: bool
    """False where the tutor has text that could not be read."""
    rankings: list[list[str]]
    """For each collection that the tutor takes its first chunks from, more of them than it takes."""


class Target(ABC):
    """The application under test. The engine owns concurrency, time-outs and retries.

    Building one does no I/O: `prepare` runs once, on the engine's loop, and only if something will be asked.
    """

    name: str
    timeout: float | None = None
    """Seconds for one answer, where it differs from the run's setting."""
    live: bool = True
    """False for stored answers, whose latency is not ours to measure."""
    takes_prompt: bool = False
    """Whether it follows a question's `system_prompt`, so that another can be tried. It is read after `prepare`."""

    def recipients(self) -> list[Recipient]:
        """Where a question may go, found with no call. Unless this says, the target gets no student's chat."""
        return [Recipient.unknown(self.name)]

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        """Check at no cost that questions can be asked, or raise `SetupError`. The ids are those the cases name."""
        return Identity(name=self.name)

    @abstractmethod
    async def answer(self, question: Question) -> Answer:
        """Raise `MeasurementError` where this question fails, and `SetupError` where all further ones would."""

    async def search(self, question: Question) -> Search | None:
        """None where the tutor does not show its knowledge base."""
        return None

    async def close(self) -> None:  # noqa: B027 - most targets hold nothing
        """Release connections."""


def question_fields(question: Question) -> dict[str, Any]:
    """What an application can ask for by name."""
    history = [{"role": message.role, "content": message.content} for message in question.history]
    return {
        "input": question.input,
        "history": history,
        "messages": [*history, {"role": "user", "content": question.input}],
        "context": question.context or [],
        "system_prompt": question.system_prompt,
        "language": question.language,
        "inputs": question.inputs,
    }


def conversation(question: Question) -> Messages:
    """The history, then the question."""
    if not question.input and question.inputs:
        raise MeasurementError("the case has only key/value `inputs`, and this target takes a question: add `input`")
    messages: Messages = question_fields(question)["messages"]
    return messages
