"""Telling a new failure from a tutor's wavering, by asking the case again.

All suspects are asked again in rounds, and one that stops failing drops out. The others are lasting once they have
failed so often, since the last case dropped out, that luck is no explanation. The later that was, the more the tutor
wavers, and the longer that streak must be. What the last round leaves open is not settled.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.result import Status

_STREAK = 20
"""Failed askings in a row, for each round up to the last in which a case dropped out."""
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 100


@dataclass
class Rechecks:
    lasting: dict[ResultKey, bool] = field(default_factory=dict)
    """For the suspects that are settled."""
    askings: dict[ResultKey, int] = field(default_factory=dict)
    due: list[ResultKey] = field(default_factory=list)
    """The results that the next round needs."""


def recheck(suspects: Iterable[ResultKey], statuses: Mapping[ResultKey, Status]) -> Rechecks:
    """Each suspect is the key of a failure in repeat 0. Round N reads repeat N, so a run's own repeats come first."""
    failing = list(suspects)
    found, streak, last_drop = Rechecks(askings=dict.fromkeys(failing, 1)), 0, 0
    for number in range(1, _MOST_ROUNDS + 1):
        found.due = [key for item in failing if (key := item.in_repeat(number)) not in statuses]
        if found.due or not failing:
            break
        outcomes = {item: status for item in failing if (status := statuses[item.in_repeat(number)]) != "error"}
        found.askings |= dict.fromkeys(outcomes, number + 1)
        found.lasting |= {item: False for item, status in outcomes.items() if status != "failed"}
        failing = [item for item, status in outcomes.items() if status == "failed"]
        cases = {item.case for item in failing}  # one answer that fails three metrics is one piece of evidence
        if cases == {item.case for item in outcomes}:
            streak += len(cases)
        else:
            streak, last_drop = 0, number
        if number >= _FEWEST_ROUNDS and streak >= _STREAK * (last_drop + 1):
            found.lasting |= dict.fromkeys(failing, True)
            break
    return found
