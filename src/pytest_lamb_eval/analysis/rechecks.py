"""Telling a new failure from a tutor's wavering, by asking the case again.

All suspects are asked again in rounds, and one that stops failing drops out. The others are lasting once they have
failed so often, since the last case dropped out, that luck is no explanation. The later that was, the more the tutor
wavers, and the longer that streak must be. What the last round leaves open is not settled.

A case that only mostly fails may have passed in the baseline by luck, but then more like it would have failed there. So
where a metric has far more new failures than the baseline had failures, a pass only cancels two failed askings.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.result import Status

_STREAK = 20
"""Failed askings in a row, for each round up to the last in which a case dropped out."""
_WEIGHT_OF_A_PASS = 2
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 100


@dataclass
class Rechecks:
    lasting: dict[ResultKey, bool] = field(default_factory=dict)
    """For the suspects that are settled."""
    askings: dict[ResultKey, int] = field(default_factory=dict)
    due: list[ResultKey] = field(default_factory=list)
    """The results that the next round needs."""


def recheck(
    suspects: Iterable[ResultKey], statuses: Mapping[ResultKey, Status], failed_before: Counter[str]
) -> Rechecks:
    """Each suspect is the key of a failure in repeat 0. Round N reads repeat N, so a run's own repeats come first.

    `failed_before` counts the baseline's failures by metric.
    """
    doubt = dict.fromkeys(suspects, 1)  # failed askings, less what passes have cancelled
    new = Counter(item.metric for item in doubt)
    was_steady = {metric for metric, number in new.items() if number >= _WEIGHT_OF_A_PASS * (failed_before[metric] + 1)}
    found, streak, last_drop = Rechecks(askings=dict.fromkeys(doubt, 1)), 0, 0
    for number in range(1, _MOST_ROUNDS + 1):
        found.due = [key for item in doubt if (key := item.in_repeat(number)) not in statuses]
        if found.due or not doubt:
            break
        failed = {item: status == "failed" for item in doubt if (status := statuses[item.in_repeat(number)]) != "error"}
        found.askings |= dict.fromkeys(failed, number + 1)
        doubt = {
            item: doubt[item] + 1 if again else doubt[item] - _WEIGHT_OF_A_PASS
            for item, again in failed.items()
            if again or (item.metric in was_steady and doubt[item] > _WEIGHT_OF_A_PASS)
        }
        found.lasting |= dict.fromkeys(failed.keys() - doubt.keys(), False)
        cases = {item.case for item in doubt}  # one answer that fails three metrics is one piece of evidence
        if cases == {item.case for item in failed}:
            failing = {item.case for item in doubt if failed[item]}
            streak += len(failing) - _WEIGHT_OF_A_PASS * len(cases - failing)
        else:
            streak, last_drop = 0, number
        if number >= _FEWEST_ROUNDS and streak >= _STREAK * (last_drop + 1):
            found.lasting |= dict.fromkeys(doubt, True)
            break
    return found
