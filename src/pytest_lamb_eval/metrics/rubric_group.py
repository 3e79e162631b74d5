"""Rubrics that are asked in one call. Its prompt depends on the case and the answer alone."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import RootModel
from pydantic_core import from_json

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.judging.judge import Messages
from pytest_lamb_eval.judging.prompts import (
    INSTRUCTIONS,
    MAY_WITHHOLD,
    QUOTING,
    TURNS_LEFT_OUT,
    WHOLE_CONVERSATION,
    case_text,
    quoted,
    reply_shape,
    rubric_messages,
)
from pytest_lamb_eval.judging.verdicts import read_verdict, strict_schema
from pytest_lamb_eval.metrics.applicability import must_withhold
from pytest_lamb_eval.metrics.base import Sample, Tools
from pytest_lamb_eval.metrics.earlier_turns import shown_history, shown_passages
from pytest_lamb_eval.metrics.rubric import Grade, Rubric, rough_tokens
from pytest_lamb_eval.models.base import digest

Grades = dict[str, Grade]


def _retrieved(sample: Sample) -> str | None:
    if sample.retrieval_context is None:
        return None
    return "\n".join(f"[{number}] {text}" for number, text in enumerate(shown_passages(sample), 1)) or "(none)"


def _not_retrieved(sample: Sample) -> str | None:
    """Beside a reference reply and retrieved passages, these would say the same a third time."""
    retrieved = shown_passages(sample)
    if retrieved and sample.expected_output:
        return None
    return "\n".join(text for text in sample.turn.reference_context or [] if text not in retrieved)


_SEEN: dict[str, Callable[[Sample], str | None]] = {
    "tutor_instructions": lambda sample: sample.system_prompt,
    "reference_reply": lambda sample: sample.expected_output,
    "reference_solution": lambda sample: "\nor: ".join(sample.turn.solution or []),
    "reference_passages": _not_retrieved,
    "retrieved_passages": _retrieved,
    "student_misconception": lambda sample: sample.metadata.student_misconception,
}


class _Entries(RootModel[dict[str, Any]]):
    """Each entry is checked on its own, so that a bad one does not cost the others."""


@dataclass
class GroupCalls:
    """What the groups of one process share: `tools.shared(GroupCalls)`."""

    one_rubric_a_call: bool = False
    """For the benchmark, which compares the two ways of asking."""
    in_flight: dict[object, asyncio.Future[Grades | MeasurementError | None]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class RubricGroup:
    name: str
    """Its calls are counted under this, as the metric that asks first is a matter of timing."""
    rubrics: tuple[Rubric, ...]
    preamble: str = ""
    grades_help: bool = False
    """Whether its rubrics mark a refusal down, so that the judge must know where one is right."""

    def version(self, *rubrics: Rubric) -> str:
        return digest(INSTRUCTIONS, self.preamble, [rubric.definition for rubric in rubrics or self.rubrics])[:8]

    def asked(self, sample: Sample) -> list[Rubric]:
        return [rubric for rubric in self.rubrics if rubric.when(sample)]

    def rough_tokens(self, sample: Sample) -> int:
        return rough_tokens(*(message["content"] for message in self.messages(self.asked(sample), sample)))

    async def grade(self, rubric: Rubric, sample: Sample, tools: Tools) -> Grade:
        tools.judge  # noqa: B018 - names the judge in the result, even where another metric makes the call
        calls = tools.shared(GroupCalls)
        grades = {} if calls.one_rubric_a_call or not rubric.when(sample) else await self._shared(sample, tools, calls)
        return grades.get(rubric.name) or (await self._ask([rubric], sample, tools))[rubric.name]

    async def _shared(self, sample: Sample, tools: Tools, calls: GroupCalls) -> Grades:
        """The metrics of an answer wait for one call, and share its fault too, or each would retry it in turn."""
        key = self, id(sample.case), id(sample.answer), len(sample.history), sample.whole_conversation
        outcome: Grades | MeasurementError | None = None
        while outcome is None and key in calls.in_flight:
            outcome = await asyncio.shield(calls.in_flight[key])
        if outcome is None:
            calls.in_flight[key] = asyncio.get_running_loop().create_future()
            try:
                outcome = await self._ask(self.asked(sample), sample, tools)
            except MeasurementError as error:
                outcome = error
            finally:
                calls.in_flight.pop(key).set_result(outcome)
        if isinstance(outcome, MeasurementError):
            raise MeasurementError(str(outcome))
        return outcome

    async def _ask(self, rubrics: list[Rubric], sample: Sample, tools: Tools) -> Grades:
        """The grades that are valid. A reply with none is a fault, and is asked for again."""
        parts = {rubric.name: strict_schema(rubric.reply(sample.whole_conversation)) for rubric in rubrics}
        schema = {"title": self.name, "type": "object", "properties": parts}
        schema |= {"required": list(parts), "additionalProperties": False}  # type: ignore[dict-item]

        def grades(entries: dict[str, Any]) -> Grades:
            valid, faults = {}, []
            for rubric in rubrics:
                try:
                    valid[rubric.name] = rubric.read(entries.get(rubric.name) if rubrics[1:] else entries, sample)
                except ValueError as fault:
                    faults.append(fault)
            if not valid:
                raise faults[0]
            return valid

        read = partial(read_verdict, reply=_Entries, length=None, check=lambda entries: grades(entries.root))
        wanted = schema if rubrics[1:] else parts[rubrics[0].name]
        return grades(
            from_json(await tools.judge.gateway.send(self.messages(rubrics, sample), wanted, read, self.name))
        )

    def messages(self, rubrics: list[Rubric], sample: Sample) -> Messages:
        history, whole = shown_history(sample), sample.whole_conversation
        grade, turns = sample.metadata.target_grade_level, len(sample.judged_replies) if whole else 0
        texts = [case_text(sample.language, history, sample.input, sample.actual_output, grade, turns)]
        for tag, read in _SEEN.items():
            if any(tag in rubric.sees for rubric in rubrics) and (text := read(sample) or "").strip():
                texts.append(quoted(tag, text))
        notes = (
            self.preamble,
            QUOTING * any(rubric.quotes_below for rubric in rubrics),
            WHOLE_CONVERSATION * whole,
            MAY_WITHHOLD * (self.grades_help and must_withhold(sample)),
            TURNS_LEFT_OUT * (len(history) < len(sample.history)),
        )
        shapes = [reply_shape(rubric.reply(whole)) for rubric in rubrics]
        entries = ", ".join(f'"{rubric.name}": {shape}' for rubric, shape in zip(rubrics, shapes, strict=True))
        paragraphs = (
            " ".join(filter(None, notes)),
            *(f"# {rubric.name}\n{rubric.text}" for rubric in rubrics),
            f"Reply: {{{entries}}}" if rubrics[1:] else f"Reply: {shapes[0]}",
        )
        return rubric_messages("\n".join(texts), "\n\n".join(filter(None, paragraphs)))
