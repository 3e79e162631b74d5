"""Our own rubrics, and those of the config file: a text with numbered levels, graded in one call."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from pytest_lamb_eval.inputs.settings.schema import RubricSettings
from pytest_lamb_eval.judging.judge import Messages
from pytest_lamb_eval.judging.prompts import INSTRUCTIONS, case_text, grade_model, quoted, reply_format, rubric_messages
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.models.base import digest

_FOLDER = Path(__file__).with_name("rubrics")
_LEVEL = re.compile(r"^(\d+): ", re.MULTILINE)
_SEEN: dict[str, tuple[str, Callable[[Sample], str | None]]] = {
    "expected_output": ("reference_reply", lambda sample: sample.expected_output),
    "reference_passages": (
        "reference_passages",
        lambda s: "\n\n".join(s.turn.reference_context or s.retrieval_context or []),
    ),
    "student_misconception": ("student_misconception", lambda sample: sample.metadata.student_misconception),
    "system_prompt": ("tutor_instructions", lambda sample: sample.system_prompt),
}


class Grade(NamedTuple):
    reason: str
    shares: dict[str, float]
    """Each part's level, from 0 to 1."""

    @property
    def mean(self) -> float:
        return sum(self.shares.values()) / len(self.shares)

    def as_score(self) -> Score:
        return Score(self.mean, self.reason, self.shares if len(self.shares) > 1 else {})


@dataclass(frozen=True)
class Rubric:
    name: str
    text: str
    top: int
    """Levels run from 0 to this."""
    parts: tuple[str, ...] = ("score",)
    sees: tuple[str, ...] = ()
    """The fields that it is shown besides the conversation. They come after the text that all rubrics share."""

    @classmethod
    def bundled(cls, name: str, *, parts: tuple[str, ...] = ("score",), sees: tuple[str, ...] = ()) -> "Rubric":
        text = (_FOLDER / f"{name}.md").read_text(encoding="utf-8").strip()
        return cls(name, text, max(map(int, _LEVEL.findall(text))), parts, sees)

    @classmethod
    def configured(cls, name: str, settings: RubricSettings) -> "Rubric":
        levels = [f"{number}: {level}" for number, level in enumerate(settings.levels)]
        return cls(name, "\n".join([settings.question, *levels]), len(levels) - 1)

    @cached_property
    def version(self) -> str:
        return digest(INSTRUCTIONS, self.prompt, self.sees)[:8]

    @cached_property
    def prompt(self) -> str:
        return f"{self.text}\n{reply_format(self.parts, self.top)}"

    @property
    def reply(self) -> type[BaseModel]:
        return grade_model(self.name, self.parts, self.top)

    def messages(self, sample: Sample) -> Messages:
        grade = sample.metadata.target_grade_level
        texts = [case_text(sample.language, sample.history, sample.input, sample.actual_output, grade)]
        for tag, read in (_SEEN[field] for field in self.sees):
            if (text := read(sample) or "").strip():
                texts.append(quoted(tag, text))
        return rubric_messages("\n".join(texts), self.prompt)

    def rough_tokens(self, sample: Sample) -> int:
        return rough_tokens(*(message["content"] for message in self.messages(sample)))

    async def grade(self, sample: Sample, tools: Tools) -> Grade:
        reply = vars(await tools.judge.ask(self.messages(sample), self.reply))
        return Grade(reply["reason"], {part: reply[part] / self.top for part in self.parts})


def rough_tokens(*texts: str | None) -> int:
    return sum(len(text or "") for text in texts) // 4
