"""Who speaks to the tutor in a trial."""

from typing import Protocol

from pytest_lamb_eval.models.case import Turn
from pytest_lamb_eval.models.transcript import Transcript


class Student(Protocol):
    async def next_turn(self, transcript: Transcript) -> Turn | None:
        """None ends the trial."""


class FixedTurns:
    """Says what the case holds, whatever the tutor replies."""

    async def next_turn(self, transcript: Transcript) -> Turn | None:
        turns: list[Turn] = transcript.case.turns or [transcript.case]
        return next(iter(turns[len(transcript.exchanges) :]), None)
