"""What the bridges share."""

from typing import Any, NamedTuple, NoReturn

from pytest_lamb_eval.judging.judge import Messages

_MOST_QUOTED = 3


class Finding(NamedTuple):
    """The judge's verdict on one claim, statement, opinion or passage."""

    text: str
    verdict: str
    reason: str | None


def guided(guidance: str, prompt: str) -> Messages:
    return [{"role": "system", "content": guidance}, {"role": "user", "content": prompt}]


def explained(summary: str, flaws: list[Finding]) -> str:
    """A reason made of the verdicts, which spares the call in which the framework would ask for one."""
    quotes = [f'"{flaw.text}" ({flaw.reason or flaw.verdict})' for flaw in flaws[:_MOST_QUOTED]]
    return f"{summary}. Against it: {'; '.join(quotes)}." if quotes else f"{summary}."


def as_details(findings: list[Finding]) -> dict[str, Any]:
    return {"findings": [finding._asdict() for finding in findings]}


def only_async(*args: object, **kwargs: object) -> NoReturn:
    raise NotImplementedError("the judge is reached only through async calls")
