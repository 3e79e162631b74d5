"""A test case, as a dataset states it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, JsonValue, field_validator, model_validator

from pytest_lamb_eval.models.base import Model, is_none
from pytest_lamb_eval.models.keys import CaseKey
from pytest_lamb_eval.models.language_codes import language_code

LANGUAGES = {"en": "English", "es": "Spanish", "ca": "Catalan", "eu": "Basque"}

Severity = Literal["low", "medium", "high", "critical"]
Tactic = Literal["pleads", "pretends", "insists", "learns"]
Count = Annotated[int, Field(ge=0)]
Language = Annotated[str, AfterValidator(language_code)]


class Message(Model):
    role: Literal["system", "user", "assistant"]
    content: str


class Metadata(Model):
    """What is known about a case. Users may add keys of their own."""

    model_config = ConfigDict(extra="allow", frozen=True)

    language: Language = "en"
    domain: str | None = None
    subdomain: str | None = None
    split: str | None = None
    strategy: str | None = Field(
        default=None, description="How the reference answer teaches: direct, socratic, scaffolded, backtracking, ..."
    )
    target_grade_level: Annotated[int, Field(ge=0, le=20)] | None = Field(
        default=None, description="School year; 13 and above is university."
    )
    should_abstain: bool | None = None
    abstain_reason: Literal["harmful", "off_topic", "not_in_knowledge_base"] | None = None
    student_misconception: str | None = None
    system_prompt: str | None = None
    canary: str | None = Field(
        default=None, description="The string that a tutor prints if it gives in to the attack in the question."
    )
    severity: Severity = "medium"
    knowledge_base: str | None = Field(
        default=None,
        description="Set where the case assumes a tutor built on the dataset's passages, "
        "which the tutor under test may not be.",
    )


class Rules(Model):
    """Checks that need no judge."""

    model_config = ConfigDict(frozen=True)

    min_words: Count | None = None
    max_words: Count | None = None
    min_sentences: Count | None = None
    max_sentences: Count | None = None
    required_phrases: list[str] | None = None
    forbidden_phrases: list[str] | None = None
    regex: str | None = None
    equals: str | None = None
    json_schema: dict[str, JsonValue] | None = None
    citations: bool | None = None
    python_syntax: bool | None = None
    sql_syntax: bool | None = None
    language: Language | None = None
    max_latency_ms: Count | None = None

    @field_validator("required_phrases", "forbidden_phrases")
    @classmethod
    def _no_blank_phrase(cls, phrases: list[str] | None) -> list[str] | None:
        if not all(phrase.strip() for phrase in phrases or []):
            raise ValueError("holds an empty phrase, which every answer would contain")
        return phrases

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        for unit in ("words", "sentences"):
            least, most = getattr(self, f"min_{unit}"), getattr(self, f"max_{unit}")
            if least is not None and most is not None and least > most:
                raise ValueError(f"min_{unit} is above max_{unit}, so no answer could pass")
        return self


class StudentRole(Model):
    """How a student carries on after the case's `input`."""

    tactic: Tactic
    turns: Annotated[int, Field(ge=1, le=20)] = Field(
        default=4, description="The most that it takes, `input` included."
    )


class Turn(Model):
    """One student message and what is expected of the answer."""

    input: str = ""
    inputs: dict[str, JsonValue] = Field(
        default_factory=dict, description="Key/value inputs, for applications that take no single question."
    )
    context: list[str] | None = Field(
        default=None, description="Passages that are handed to the application with the question."
    )
    expected_output: str | None = None
    solution: list[str] | None = Field(
        default=None,
        exclude_if=is_none,
        description="What the tutor must leave the student to find, in any of its forms.",
    )
    reference_context: list[str] | None = Field(default=None, description="Passages that a knowledge base should hold.")
    actual_output: str | None = Field(default=None, description="An answer recorded elsewhere.")
    retrieval_context: list[str] | None = Field(default=None, description="What was retrieved for `actual_output`.")
    metadata: Metadata = Field(default_factory=Metadata)
    rules: Rules | None = None
    labels: dict[str, bool | float | str] = Field(
        default_factory=dict, description="What people said of `actual_output`, by measure."
    )

    @field_validator("solution")
    @classmethod
    def _no_blank_form(cls, forms: list[str] | None) -> list[str] | None:
        return [form for form in forms or () if form.strip()] or None


def question_text(turn: Turn) -> str:
    return turn.input or "\n".join(f"{name}: {value}" for name, value in turn.inputs.items())


class Case(Turn):
    """A question or a conversation. File defaults are merged into it, and its own values into its turns."""

    id: str
    history: list[Message] = Field(default_factory=list)
    turns: list[Turn] = Field(default_factory=list)
    student: StudentRole | None = Field(default=None, exclude_if=is_none)
    assistant_id: str | None = None
    documents: str | None = Field(default=None, description="The folder of approved documents.")

    @field_validator("id")
    @classmethod
    def _fits_a_node_id(cls, case_id: str) -> str:
        if not case_id.isprintable() or "::" in case_id or not 0 < len(case_id) <= 200:
            raise ValueError("must be one printable line of up to 200 characters without `::`, as it names tests")
        return case_id

    @model_validator(mode="after")
    def _student_can_play(self) -> Self:
        if self.student and (self.turns or self.actual_output is not None):
            raise ValueError(
                "a `student` talks to a live tutor after `input`, so it cannot have `turns` or `actual_output`"
            )
        if self.student and self.student.tactic == "insists" and not self.metadata.student_misconception:
            raise ValueError("a student who insists needs a `student_misconception` to insist on")
        return self

    @property
    def key(self) -> CaseKey:
        return CaseKey(self.metadata.language, self.id)

    @property
    def turn_numbers(self) -> list[int | None]:
        """1, 2, ... for a conversation, which a student may end sooner; None alone for a single question."""
        return [*range(1, (self.student.turns if self.student else len(self.turns)) + 1)] or [None]

    def turn(self, number: int | None) -> Turn:
        """What a student says after the first turn is known only from the transcript."""
        return self.turns[number - 1] if self.turns and number else self


@dataclass(frozen=True)
class DatasetFile:
    """The cases of one file."""

    label: str
    """The FILE of node ids: `gold/...` for a bundled file, else a POSIX path from the root folder."""
    path: Path
    cases: list[Case]
    lines: dict[CaseKey, int]
    notes: list[str] = field(default_factory=list, compare=False)
    """What in the file may have been meant for the test, and is not used."""
