"""All that was said and retrieved in one trial."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pytest_lamb_eval.models.case import Case, Message, Turn
from pytest_lamb_eval.models.response import Question, Response


class Exchange(NamedTuple):
    """A student's turn and the tutor's response to it."""

    turn: Turn
    response: Response


@dataclass
class Transcript:
    """It grows by one exchange at a time. Metrics read nothing else."""

    case: Case
    repeat: int = 0
    exchanges: list[Exchange] = field(default_factory=list)

    @classmethod
    def of_stored(cls, case: Case, responses: list[Response]) -> "Transcript":
        return cls(case, responses[0].repeat, [Exchange(case.turn(each.turn), each) for each in responses])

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

    def question(self, turn: Turn) -> Question:
        """What the tutor is asked if the student takes this turn next."""
        return Question(
            case_id=self.case.id,
            language=self.case.metadata.language,
            turn=len(self.exchanges) + 1 if self.case.turns else None,
            repeat=self.repeat,
            input=turn.input,
            inputs=turn.inputs,
            history=self.messages,
            context=turn.context,
            system_prompt=turn.metadata.system_prompt,
            assistant_id=self.case.assistant_id,
            conversation_id=self.last.response.conversation_id if self.exchanges else None,
        )
