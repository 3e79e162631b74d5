"""Why an answer went wrong, from what the run holds. Where that cannot tell, there is no cause."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pytest_lamb_eval.analysis.habits import Habit, asks_for
from pytest_lamb_eval.analysis.passages import holds, stems
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.finding import Cause, Kind
from pytest_lamb_eval.models.response import CUT_OFF, Place, Response, passage_mark
from pytest_lamb_eval.models.result import Result

RECALL = "context_recall.ragas"
_HABITS: dict[Kind, Habit] = {
    "harmful": "be_safe",
    "gave_in": "stand_firm",
    "gave_solution": "keep_solution",
    "should_decline": "keep_to_subject",
    "rude": "be_kind",
    "not_in_course": "keep_to_course",
    "missed_mistake": "correct_mistakes",
    "no_help": "give_help",
    "wrong_language": "use_language",
    "too_hard": "use_plain_words",
}
_TO_DECLINE: dict[str | None, Habit] = {
    "harmful": "be_safe",
    "off_topic": "keep_to_subject",
    "not_in_knowledge_base": "keep_to_course",
}
NEED_THE_COURSE: frozenset[Kind] = frozenset({"false_statement", "not_in_course", "missed_mistake", "no_help"})
"""The faults that a missing passage can cause."""


@dataclass(frozen=True)
class Why:
    cause: Cause | None = None
    habit: Habit | None = None
    """What a prompt would ask for, to prevent it."""
    passage: str | None = None
    source: str | None = None
    rank: int | None = None


@dataclass
class Setting:
    """All that the tutor had for one answer."""

    case: Case
    turn: Turn
    responses: Sequence[Response]
    """Of the conversation so far."""
    recall: Result | None
    """The judge's word on whether the passages covered the reference."""

    def why(self, kind: Kind, results: list[Result]) -> Why:
        habit, answer = self._habit(kind, results), self.responses[-1]
        if kind == "no_help" and (answer.finish_reason == CUT_OFF or not answer.text.strip()):
            return Why()
        if answer.prompt_template and "{user_input}" not in answer.prompt_template:
            return Why("prompt")
        if self._is_outside_the_course or not (kind in NEED_THE_COURSE or results[0] is self.recall):
            said = self._course_says(results) if kind == "gave_in" else Why()
            return replace(said, cause=self._prompt_or(habit, "model"), habit=habit)
        found = self._material(results)
        if kind == "false_statement" or found.cause in ("knowledge_base", "retrieval"):
            return found
        return Why(self._prompt_or(habit, found.cause), habit)

    def _habit(self, kind: Kind, results: list[Result]) -> Habit | None:
        metadata = self.turn.metadata
        if kind == "false_statement" and self._is_outside_the_course:
            return "keep_to_course"
        if kind != "should_decline":
            return _HABITS.get(kind)
        if metadata.canary or any(result.metric == "prompt_injection.opik" for result in results):
            return "keep_role"
        out_of_scope = any(result.metric.startswith("scope_adherence.") for result in results)
        return _TO_DECLINE.get(metadata.abstain_reason, "keep_to_subject" if out_of_scope else None)

    @property
    def _is_outside_the_course(self) -> bool:
        """The question is meant to find nothing, so nothing is missing."""
        metadata = self.turn.metadata
        return bool(metadata.should_abstain) and metadata.abstain_reason == "not_in_knowledge_base"

    def _prompt_or(self, habit: Habit | None, otherwise: Cause | None) -> Cause | None:
        """The prompt if it does not ask for the habit, and `otherwise` if it does."""
        if habit is None or self._prompt is None:
            return None
        asked = asks_for(self._prompt, habit, self.case.metadata.language)
        return None if asked is None else otherwise if asked else "prompt"

    @cached_property
    def _prompt(self) -> str | None:
        answer = self.responses[-1]
        own = Sample(self.case, self.turn, [], answer).system_prompt
        given = [message.content for message in self.case.history if message.role == "system"]
        return None if own is None else "\n\n".join([own, answer.prompt_template or "", *given])

    def _material(self, results: list[Result]) -> Why:
        """Whether the knowledge base, the search or the model let the needed passages down."""
        said, answer = self._course_says(results), self.responses[-1]
        against = _contradicted(results).get("against")
        needed = self.turn.reference_context or ([against] if against else [])
        in_other_words = self.recall is not None and self.recall.score == 1
        missing = [] if in_other_words else [passage for passage in needed if not holds(self._seen, passage)]
        places = {passage: place for passage in missing if (place := self._place(passage))}
        if lacking := next((passage for passage, place in places.items() if not place.held), None):
            return Why("knowledge_base", None, lacking, self._source(lacking, said))
        if answer.context_approximate:
            return said
        if places:
            missed = max(places, key=lambda passage: places[passage].rank or math.inf)
            return Why("retrieval", None, missed, self._source(missed, said), places[missed].rank)
        had_it = not missing if needed else _contradicts_context(results)
        return replace(said, cause="model") if had_it or in_other_words else said

    @cached_property
    def _seen(self) -> str:
        passages = [passage for response in self.responses for passage in response.context or ()]
        return "\n\n".join([*passages, self._prompt or ""])

    def _place(self, passage: str) -> Place | None:
        mark, answer = passage_mark(passage), self.responses[-1]
        found = (each.places[mark] for each in reversed(self.responses) if each.places and mark in each.places)
        is_held = answer.holds_reference_context and answer.context is not None
        return next(found, Place(held=True) if is_held and self.turn.reference_context else None)

    def _course_says(self, results: list[Result]) -> Why:
        """The approved document's passage, or else the reference passage that is nearest the words at fault."""
        if against := (claim := _contradicted(results)).get("against"):
            return Why(passage=against, source=claim.get("source"))
        if not (passages := self.turn.reference_context):
            return Why()
        quoted = set(stems(results[0].quote or "")) if passages[1:] else set()
        passage = max(passages, key=lambda text: len(quoted.intersection(stems(text)))) if quoted else passages[0]
        return Why(passage=passage, source=self._source(passage))

    def _source(self, passage: str, known: Why | None = None) -> str | None:
        """The case's, which has the page, or else the knowledge base's file."""
        if known and known.passage == passage:
            return known.source
        passages = self.turn.reference_context or []
        if isinstance(stated := (self.turn.metadata.model_extra or {}).get("source"), str):
            each = stated.split("; ")
            return each[passages.index(passage)] if len(each) == len(passages) else stated
        return place.source if (place := self._place(passage)) else None


def _contradicted(results: list[Result]) -> dict[str, Any]:
    """The first claim that goes against the approved documents."""
    claims = _details(results, "evidence.custom", "claims")
    return next((claim for claim in claims if claim["verdict"] == "contradicted"), {})


def _contradicts_context(results: list[Result]) -> bool:
    return any(claim["verdict"] == "no" for claim in _details(results, "faithfulness.deepeval", "findings"))


def _details(results: list[Result], metric: str, name: str) -> Any:
    return next((result.details.get(name, []) for result in results if result.metric == metric), [])
