"""Telling a new failure from a tutor's wavering, by asking the case again.

All suspects are asked again in rounds, and one that stops failing drops out. The others are lasting once they have
failed so often, since the last case dropped out, that luck is no explanation. The later that was, the more the tutor
wavers, and the longer that streak must be.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from pytest_lamb_eval.models.result import ResultKey, Status

ItemKey = tuple[str, str, str, int | None]
"""Language, case id, metric and turn: a result's key without its repeat."""

_STREAK = 20
"""Failed askings in a row, for each round up to the last in which a case dropped out."""
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 100


@dataclass
class Rechecks:
    lasting: dict[ItemKey, bool] = field(default_factory=dict)
    """For the suspects that are settled."""
    askings: dict[ItemKey, int] = field(default_factory=dict)
    due: list[ResultKey] = field(default_factory=list)
    """The results that the next round needs."""


def recheck(suspects: Iterable[ItemKey], statuses: Mapping[ResultKey, Status]) -> Rechecks:
    """Each suspect failed in repeat 0. Round N reads repeat N, so a run's own repeats come first."""
    failing = list(suspects)
    found, streak, last_drop = Rechecks(askings=dict.fromkeys(failing, 1)), 0, 0
    for number in count(1):
        found.due = [(*item, number) for item in failing if (*item, number) not in statuses]
        if found.due or not failing:
            break
        outcomes = {item: statuses[*item, number] for item in failing if statuses[*item, number] != "error"}
        found.askings |= dict.fromkeys(outcomes, number + 1)
        found.lasting |= {item: False for item, status in outcomes.items() if status != "failed"}
        failing = [item for item, status in outcomes.items() if status == "failed"]
        cases = {item[:2] for item in failing}  # one answer that fails three metrics is one piece of evidence
        if cases == {item[:2] for item in outcomes}:
            streak += len(cases)
        else:
            streak, last_drop = 0, number
        if number == _MOST_ROUNDS or (number >= _FEWEST_ROUNDS and streak >= _STREAK * (last_drop + 1)):
            found.lasting |= dict.fromkeys(failing, True)
            break
    return found
