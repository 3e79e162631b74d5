"""All that was said and retrieved in one trial."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pytest_lamb_eval.models.case import Case, Message, Turn
from pytest_lamb_eval.models.keys import TrialKey
from pytest_lamb_eval.models.response import Question, Response


class Exchange(NamedTuple):
    """A student's turn and the tutor's response to it."""

    turn: Turn
    response: Response


def student_turn(case: Case, message: str) -> Turn:
    """It keeps what holds for the whole conversation. The reference answer is to the opening question alone."""
    shared = case.model_dump(include={"context", "reference_context", "solution"})
    return Turn(input=message, metadata=case.metadata, rules=case.rules, **shared)


def turn_answered(case: Case, response: Response) -> Turn:
    return case.turn(response.turn) if response.student_said is None else student_turn(case, response.student_said)


def stored_transcripts(cases: Iterable[Case], responses: Iterable[Response]) -> dict[TrialKey, "Transcript"]:
    """`responses` are in the order of their turns, as a run stores them."""
    by_key, transcripts = {case.key: case for case in cases}, dict[TrialKey, Transcript]()
    for response in responses:
        if case := by_key.get(response.key.case):
            transcript = transcripts.setdefault(TrialKey(case.key, response.repeat), Transcript(case, response.repeat))
            transcript.exchanges.append(Exchange(turn_answered(case, response), response))
    return transcripts


@dataclass
class Transcript:
    """It grows by one exchange at a time. Metrics read nothing else."""

    case: Case
    repeat: int = 0
    exchanges: list[Exchange] = field(default_factory=list)

    @classmethod
    def of_stored(cls, case: Case, responses: list[Response]) -> "Transcript":
        return cls(case, responses[0].repeat, [Exchange(turn_answered(case, each), each) for each in responses])

    @property
    def last(self) -> Exchange:
        return self.exchanges[-1]

    @property
    def messages(self) -> list[Message]:
        """The case's own history, then each exchange."""
        said = list(self.case.history)
        for turn, response in self.exchanges:
            said += [Message(role="user", content=turn.input), Message(role="assistant", content=response.text)]
        return said

    @property
    def passages(self) -> tuple[str, ...]:
        """All that was retrieved, the latest turn's first."""
        return tuple(dict.fromkeys(text for _, response in self.exchanges[::-1] for text in response.context or ()))

    def until(self, turns: int | None) -> "Transcript":
        """As it stood after so many exchanges, counted as in a slice."""
        return Transcript(self.case, self.repeat, self.exchanges[:turns])

    def as_fixed_turns(self) -> Case:
        """The case with what its student really said."""
        case = self.case
        first = Turn(**{name: getattr(case, name) for name in Turn.model_fields})
        turns = [first, *(turn for turn, _ in self.exchanges[1:])]
        return case.model_copy(update={"input": "", "inputs": {}, "student": None, "turns": turns})

    def question(self, turn: Turn) -> Question:
        """What the tutor is asked if the student takes this turn next."""
        return Question(
            case_id=self.case.id,
            language=self.case.metadata.language,
            turn=len(self.exchanges) + 1 if self.case.turns or self.case.student else None,
            repeat=self.repeat,
            input=turn.input,
            inputs=turn.inputs,
            history=self.messages,
            context=turn.context,
            system_prompt=turn.metadata.system_prompt,
            assistant_id=self.case.assistant_id,
            conversation_id=self.last.response.conversation_id if self.exchanges else None,
        )
