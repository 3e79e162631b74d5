"""What the bridges share."""

from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn

from pytest_lamb_eval.judging.judge import Messages

_MOST_QUOTED = 3


class Finding(NamedTuple):
    """The judge's verdict on one claim, statement, opinion or passage."""

    text: str
    verdict: str
    reason: str | None


class Guidance(NamedTuple):
    """What the judge is told about tutoring, as the frameworks' own prompts know nothing of it."""

    general: str
    steps: Mapping[str, str]
    """By the name of a step's reply. It follows the framework's prompt, whose own wording would otherwise win."""
    setting: str = ""
    """Quoted text that goes before each prompt."""

    def messages(self, prompt: str, step: str) -> Messages:
        parts = self.setting, prompt, f"For this task: {self.steps[step]}" if step in self.steps else ""
        text = "\n\n".join(filter(None, parts))
        return [{"role": "system", "content": self.general}, {"role": "user", "content": text}]


def explained(summary: str, flaws: list[Finding]) -> str:
    """A reason made of the verdicts, which spares the call in which the framework would ask for one."""
    quotes = [f'"{flaw.text}" ({flaw.reason or flaw.verdict})' for flaw in flaws[:_MOST_QUOTED]]
    return f"{summary}. Against it: {'; '.join(quotes)}." if quotes else f"{summary}."


def as_details(findings: list[Finding]) -> dict[str, Any]:
    return {"findings": [finding._asdict() for finding in findings]}


def only_async(*args: object, **kwargs: object) -> NoReturn:
    raise NotImplementedError("the judge is reached only through async calls")
