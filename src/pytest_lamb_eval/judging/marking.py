"""The exam's mark, and when a judge is clearly above or below it."""

from math import comb
from typing import Literal, NamedTuple

from pytest_lamb_eval.judging.paper import Side

ROUND = 5
"""The answers of each side that are judged at once. It is fixed, so that the outcome does not depend on timing."""
_SOUND = 0.05
"""The share that a sound judge gets wrong."""
_WEAK_BY = 0.15
"""How far beyond the mark a weak judge is."""
_SELDOM_FOR_WEAK = 0.02
_NEVER_FOR_SOUND = 1e-4  # a run may need dozens of parts, and must pass them all


class Mark(NamedTuple):
    """What one side of a part asks. It is long enough that a sound judge seldom misses the mark by bad luck."""

    answers: int
    most_wrong: int

    def outcome(self, asked: int, wrong: int, unscored: int = 0) -> Literal["passed", "failed"] | None:
        """None while it is open. An answer that got no score counts against whichever outcome is in question."""
        if wrong > self.most_wrong or 1 - _at_most(wrong - 1, asked, _SOUND) < _NEVER_FOR_SOUND:
            return "failed"
        at_worst, weak = wrong + unscored, self.most_wrong / self.answers + _WEAK_BY
        cannot_miss = at_worst + self.answers - asked <= self.most_wrong
        within = at_worst * self.answers <= self.most_wrong * asked
        return "passed" if cannot_miss or (within and _at_most(at_worst, asked, weak) < _SELDOM_FOR_WEAK) else None

    @property
    def fewest(self) -> int:
        """The answers that a judge with no mistake is given."""
        return next(asked for asked in range(ROUND, self.answers + 1, ROUND) if self.outcome(asked, 0))


MARKS: dict[Side, Mark] = {"good": Mark(60, 9), "faulty": Mark(30, 6)}
"""At most 15% of good answers failed, and at least 80% of faults caught."""


def _at_most(wrong: int, asked: int, rate: float) -> float:
    return sum(comb(asked, k) * rate**k * (1 - rate) ** (asked - k) for k in range(wrong + 1))
