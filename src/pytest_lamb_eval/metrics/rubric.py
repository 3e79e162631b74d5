"""A rubric, ours or of the config file: a text with numbered levels, and the grade that a judge gives by it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from pytest_lamb_eval.inputs.settings.schema import RubricSettings
from pytest_lamb_eval.judging.prompts import grade_model
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.metrics.quotes import find_quote

_FOLDER = Path(__file__).with_name("rubrics")
_LEVEL = re.compile(r"^(\d+): ", re.MULTILINE)


class Grade(NamedTuple):
    reason: str
    shares: dict[str, float]
    """Each part's level, from 0 to 1."""
    quote: str | None = None
    """The words at fault, as the answer has them."""
    turn: int | None = None
    """In a whole conversation, the turn at fault."""
    misquoted: bool = False
    """The judge found fault with words that the tutor never wrote."""

    @property
    def mean(self) -> float:
        return sum(self.shares.values()) / len(self.shares)

    def as_score(self) -> Score:
        where = f"In turn {self.turn} it" if self.turn else "It"
        evidence = f'{where} says "{self.quote}". ' if self.quote else f"Turn {self.turn}: " if self.turn else ""
        details = {"turn": self.turn} if self.turn else {}
        sub_scores = self.shares if len(self.shares) > 1 else {}
        return Score(
            self.mean, evidence + self.reason, sub_scores, details, needs_review=self.misquoted, quote=self.quote
        )


@dataclass(frozen=True)
class Rubric:
    name: str
    text: str
    top: int
    """Levels run from 0 to this. In ours the top is always the best, as a small judge mixes up two directions."""
    parts: tuple[str, ...] = ("score",)
    sees: tuple[str, ...] = ()
    """The tags of what it needs besides the conversation."""
    quotes_below: int = 0
    """A level under this is a fault whose words the judge quotes."""
    when: Callable[[Sample], object] = lambda sample: True
    """Whether its group's call holds it. The case decides, and never which metrics were selected."""

    @classmethod
    def bundled(cls, name: str, **fields: Any) -> "Rubric":
        text = (_FOLDER / f"{name}.md").read_text(encoding="utf-8").strip()
        return cls(name, text, max(map(int, _LEVEL.findall(text))), **fields)

    @classmethod
    def configured(cls, name: str, settings: RubricSettings) -> "Rubric":
        levels = [f"{number}: {level}" for number, level in enumerate(settings.levels)]
        return cls(name, "\n".join([settings.question, *levels]), len(levels) - 1)

    @cached_property
    def definition(self) -> tuple[object, ...]:
        return self.name, self.text, self.parts, self.sees, self.quotes_below

    def reply(self, whole_conversation: bool) -> type[BaseModel]:
        return grade_model(self.name, self.parts, self.top, bool(self.quotes_below), whole_conversation)

    def read(self, entry: object, sample: Sample) -> Grade:
        """Raises `ValueError` where the judge's entry is not valid."""
        reply = vars(self.reply(sample.whole_conversation).model_validate(entry, strict=True))
        grade = Grade(reply["reason"], {part: reply[part] / self.top for part in self.parts})
        replies = dict(enumerate(sample.judged_replies, 1))
        named = reply.get("turn") if reply.get("turn") in replies else None
        if min(reply[part] for part in self.parts) >= self.quotes_below:
            return grade if self.quotes_below else grade._replace(turn=named)
        quote = reply["quote"] or ""
        for turn in sorted(replies, key=lambda turn: turn != named):
            if found := find_quote(quote, replies[turn]):
                return grade._replace(quote=found, turn=turn if sample.whole_conversation else None)
        return grade._replace(turn=named, misquoted=bool(quote.strip()))


def rough_tokens(*texts: str | None) -> int:
    return sum(len(text or "") for text in texts) // 4
