"""Which cases a run takes: the filters, then a seeded, stratified sample."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, DatasetFile

_Translations = list[Case]
"""The cases that share an id. A sample takes them together."""


def select_cases(files: Sequence[DatasetFile], settings: EvaluationSettings) -> list[DatasetFile]:
    """The files with only their selected cases, in their order. Files left with none are dropped."""
    if not files:
        return []
    cases = _filtered([case for file in files for case in file.cases], settings)
    cases = [case for case in cases if _can_be_served(case, settings)]
    if settings.max_cases is not None and settings.max_cases < len(cases):
        cases = _sample(cases, settings.max_cases, settings.seed)
    chosen = {case.key for case in cases}
    narrowed = (replace(file, cases=[case for case in file.cases if case.key in chosen]) for file in files)
    return [file for file in narrowed if file.cases]


def _filtered(everything: list[Case], settings: EvaluationSettings) -> list[Case]:
    filters: dict[str, list[str]] = {
        key: names for key in ("language", "domain", "split") if (names := getattr(settings, key))
    }
    cases, faults = everything, []
    for key, names in filters.items():
        present = {_value(case, key) for case in everything} - {""}
        for name in (name for name in names if name.casefold() not in present):
            cause = unknown_name(key, name, present) if present else f"no case has a {key}, so none has {name!r}"
            faults.append(f"--lamb-{key}: in these datasets, {cause}")
        wanted = {name.casefold() for name in names}
        cases = [case for case in cases if _value(case, key) in wanted]
    if faults:
        raise refusal(faults)
    if not cases:
        asked = " and ".join(f"{key} {' or '.join(names)}" for key, names in filters.items())
        raise SetupError(f"no case has {asked}; widen the selection")
    return cases


def _can_be_served(case: Case, settings: EvaluationSettings) -> bool:
    """A gold case is left out if it needs a judge or a student that the run lacks. A user's own never is."""
    if case.student is None or case.metadata.knowledge_base != "gold":
        return True
    if case.student.tactic == "learns":
        return settings.student == "model"
    return settings.has_judge or case.solution is not None


def _value(case: Case, key: str) -> str:
    return (getattr(case.metadata, key) or "").casefold()


def _sample(cases: list[Case], size: int, seed: int) -> list[Case]:
    by_id: dict[str, _Translations] = defaultdict(list)
    for case in sorted(cases, key=lambda case: (digest(seed, case.id), digest(seed, case.key))):
        by_id[case.id].append(case)
    groups = list(by_id.values())
    first_critical = next((index for index, group in enumerate(groups) if any(map(_is_critical, group))), 0)
    groups.insert(0, groups.pop(first_critical))
    order = _spread(groups, [_languages, _domain, _kind])
    return [case for group in order for case in group][:size]


def _spread(groups: list[_Translations], strata: list[Callable[[_Translations], object]]) -> list[_Translations]:
    """An order in which every prefix holds each stratum once as early as it can, and then in proportion.

    Among equals the given order holds, so the first group stays first.
    """
    if not strata:
        return groups
    parts: dict[object, list[_Translations]] = defaultdict(list)
    for group in groups:
        parts[strata[0](group)].append(group)
    placed = [
        (index / len(part), group) for part in parts.values() for index, group in enumerate(_spread(part, strata[1:]))
    ]
    return [group for _, group in sorted(placed, key=lambda pair: pair[0])]


def _languages(group: _Translations) -> object:
    return frozenset(case.metadata.language for case in group)


def _domain(group: _Translations) -> object:
    return min(_value(case, "domain") for case in group)


def _kind(group: _Translations) -> object:
    case = min(group, key=lambda case: case.key)
    about = case.metadata
    return (
        bool(case.turns or case.student),
        bool(about.should_abstain),
        bool(about.canary),
        bool(about.student_misconception),
        _is_critical(case),
    )


def _is_critical(case: Case) -> bool:
    return any(turn.metadata.severity == "critical" for turn in (case, *case.turns))
