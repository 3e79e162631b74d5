"""What a target is asked, and what it answers."""

from typing import Self

from pydantic import Field, JsonValue

from pytest_lamb_eval.models.base import Model, digest, is_none
from pytest_lamb_eval.models.case import Message, Turn
from pytest_lamb_eval.models.keys import ResponseKey

MAX_ANSWER_BYTES = 1024**2
RECORDED = "dataset"
"""The source of an answer that the dataset records."""
CUT_OFF, FILTERED = "length", "content_filter"
"""The finish reasons of an answer that ran out of tokens, and of one that a provider's filter stopped."""


class Question(Model):
    """All that a target may see of a case: no reference answer, no label."""

    case_id: str
    language: str
    turn: int | None = None
    repeat: int = 0
    input: str
    inputs: dict[str, JsonValue] = Field(default_factory=dict)
    history: list[Message] = Field(default_factory=list)
    context: list[str] | None = None
    system_prompt: str | None = None
    assistant_id: str | None = None
    conversation_id: JsonValue = None
    """As the answer of the turn before gave it."""

    @property
    def key(self) -> ResponseKey:
        return ResponseKey(self.language, self.case_id, self.turn, self.repeat)

    @property
    def fingerprint(self) -> str:
        """Changes when what is asked changes."""
        history = [(message.role, message.content) for message in self.history]
        return digest(self.input, sorted(self.inputs.items()), history, self.context, self.system_prompt)


class Place(Model):
    """Where a passage that a question needs stands in the tutor's knowledge base."""

    held: bool
    rank: int | None = None
    """How many chunks the tutor's search must fetch to get it. None where that is unknown, or very many."""
    source: str | None = None
    """Its file."""


def passage_mark(passage: str) -> str:
    """Stands for a passage in what is stored about it."""
    return digest(passage.strip())[:10]


class Answer(Model):
    text: str
    context: list[str] | None = None
    """What was really retrieved; None where that is unknown."""
    context_approximate: bool = False
    system_prompt: str | None = None
    """The prompt that the tutor really had; None where that is unknown."""
    prompt_template: str | None = Field(default=None, exclude_if=is_none)
    """What the question and the context were put into, where the tutor has such a text."""
    places: dict[str, Place] | None = Field(default=None, exclude_if=is_none)
    """By `passage_mark`. A passage is left out where it is unsure whether the knowledge base holds it."""
    holds_reference_context: bool = False
    """Whether the tutor's knowledge base is the dataset's passages."""
    source: str = ""
    """Where the answer came from. Left empty, it becomes the target's name."""
    model: str | None = None
    finish_reason: str | None = None
    """Why the model stopped, where the target says so."""
    conversation_id: JsonValue = None
    """The id that the tutor's server made for this conversation."""
    latency_ms: float | None = None
    status: int | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None

    @staticmethod
    def recorded_in(turn: Turn) -> "Answer":
        context = turn.context if turn.retrieval_context is None else turn.retrieval_context
        return Answer(text=turn.actual_output or "", context=context, source=RECORDED)


class Response(Answer):
    """The answer to one turn of one case in one repeat, or why there is none."""

    case_id: str
    language: str
    turn: int | None = None
    repeat: int = 0
    asked: str
    """The question's fingerprint."""
    error: str | None = None
    student_said: str | None = Field(default=None, exclude_if=is_none)
    """The message that it answers, where a student made that up."""

    @classmethod
    def to(cls, question: Question, answer: Answer) -> Self:
        given = {name: getattr(answer, name) for name in Answer.model_fields}
        return cls(**given, **question.key._asdict(), asked=question.fingerprint)

    @property
    def key(self) -> ResponseKey:
        return ResponseKey(self.language, self.case_id, self.turn, self.repeat)

    def as_stored(self) -> str:
        """The value of its entry in the journal."""
        return self.model_dump_json(exclude_defaults=True)
