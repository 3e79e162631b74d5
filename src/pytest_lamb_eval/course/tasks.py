"""Which kind of case is written on which part of the course."""

import math
from collections.abc import Sequence
from itertools import cycle
from typing import Literal, NamedTuple, TypeVar

from pytest_lamb_eval.course.material import Excerpt, Search

T = TypeVar("T")
Kind = Literal["question", "wrong_attempt", "exercise", "false_premise", "two_passages", "not_covered", "off_topic"]
OUTSIDE: tuple[Kind, ...] = ("not_covered", "off_topic")
"""The kinds that the course must not answer."""

# Each kind comes early, so that a small set has them all.
_MIX: tuple[Kind, ...] = (
    *("question", "wrong_attempt", "exercise", "false_premise", "two_passages", "not_covered", "off_topic"),
    *("question", "exercise", "wrong_attempt", "question", "false_premise", "two_passages", "not_covered"),
    *("question", "exercise", "wrong_attempt", "question", "false_premise"),
)
_CASES_FOR_A_SPARE = 5
_CHARACTERS_FOR_A_CASE = 150
_SHORTEST_EXCERPT = 40
_TASKS_IN_A_CALL = 8


class Task(NamedTuple):
    kind: Kind
    excerpts: tuple[Excerpt, ...]
    is_spare: bool
    """Its case is kept only in place of one that was dropped."""


def plan_tasks(excerpts: Sequence[Excerpt], cases: int, kinds_from: int = 0) -> list[Task]:
    """In the course's order. Short material gives fewer than `cases`, as more would repeat each other."""
    excerpts = [excerpt for excerpt in excerpts if len(excerpt.text) >= _SHORTEST_EXCERPT]
    most = math.ceil(sum(len(excerpt.text) for excerpt in excerpts) / _CHARACTERS_FOR_A_CASE)
    cases = min(cases, most)
    total = cases + math.ceil(cases / _CASES_FOR_A_SPARE)
    search, start = Search(excerpts), kinds_from % len(_MIX)
    kinds, spare_kinds = cycle((*_MIX[start:], *_MIX[:start])), cycle(_MIX[:4])
    tasks = []
    places = _spread(excerpts, total)
    # A file's first task is no spare, or that file might get no case.
    repeats = [at for at in range(1, total) if places[at].passages[0].file == places[at - 1].passages[0].file]
    spares = set(_evenly(repeats if len(repeats) >= total - cases else range(total), total - cases))
    for at, excerpt in enumerate(places):
        kind = next(spare_kinds if at in spares else kinds)
        related = [e for e in search.ranked(excerpt.text)[:2] if e != excerpt][:1] if kind == "two_passages" else []
        kind = "question" if kind == "two_passages" and not related else kind
        tasks.append(Task(kind, (excerpt, *related), at in spares))
    return tasks


def batches(tasks: Sequence[T]) -> list[Sequence[T]]:
    """Of about one size. Neighbours go together, so a passage is sent once and its cases differ."""
    number = math.ceil(len(tasks) / _TASKS_IN_A_CALL)
    return [tasks[at * len(tasks) // number : (at + 1) * len(tasks) // number] for at in range(number)]


def _spread(excerpts: Sequence[Excerpt], number: int) -> list[Excerpt]:
    """Each file gets one before any gets two, and the rest go by length."""
    files: dict[str, list[Excerpt]] = {}
    for excerpt in excerpts:
        files.setdefault(excerpt.passages[0].file, []).append(excerpt)
    names = list(files)
    if number <= len(names):
        return [_evenly(files[name], 1)[0] for name in _evenly(names, number)]
    sizes = {name: sum(len(excerpt.text) for excerpt in own) for name, own in files.items()}
    shares = dict.fromkeys(names, 1)
    for _ in range(number - len(names)):
        shares[max(names, key=lambda name: sizes[name] / (shares[name] + 1))] += 1
    return [excerpt for name in names for excerpt in _evenly(files[name], shares[name])]


def _evenly(items: Sequence[T], number: int) -> list[T]:
    return [items[(2 * at + 1) * len(items) // (2 * number)] for at in range(number)]
