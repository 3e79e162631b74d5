"""From named columns, or the keys of a JSON record, to the fields of a case."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from pytest_lamb_eval.inputs.datasets.fields import Fields
from pytest_lamb_eval.inputs.datasets.names import (
    ALIASES,
    ALSO_USERS_NAMES,
    CASE_FIELDS,
    METADATA_FIELDS,
    near_miss,
    plain_name,
)
from pytest_lamb_eval.inputs.datasets.source import Record
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.models.case import Rules, Tactic

Place = tuple[str, ...]
"""A field, or a field and a key in it."""

_GROUPS = ("metadata", "rules", "labels", "inputs", "student")
_UNDECIDED: Place = ("answer",)
_OWN_NAMES: dict[str, Place] = (
    {name: ("rules", name) for name in Rules.model_fields}
    | {name: ("metadata", name) for name in METADATA_FIELDS}
    | {name: (name,) for name in CASE_FIELDS}
)
_PLACES = (
    _OWN_NAMES
    | {alias: _OWN_NAMES[name] for alias, name in ALIASES.items()}
    | {"tactic": ("student", "tactic"), "student_tactic": ("student", "tactic"), "student_turns": ("student", "turns")}
    | dict.fromkeys(("answer", "answers", "output", "respuesta", "resposta", "erantzuna"), _UNDECIDED)
)


def known_place(name: str) -> Place | None:
    """Where a column of one of the names that we know goes."""
    group, dot, key = name.partition(".")
    if dot and key.strip() and (group := plain_name(group)) in _GROUPS:
        return group, key.strip()
    return _PLACES.get(plain_name(name))


def asks(place: Place | None) -> bool:
    return place is not None and place[0] in ("input", "inputs", "turns")


def misspelling(name: str) -> str | None:
    return None if known_place(name) else near_miss(name, _PLACES.keys() - ALSO_USERS_NAMES)


class Columns:
    """The meaning of a file's column names. Any name that we do not know is metadata of the user's own."""

    def __init__(self, names: Iterable[str]) -> None:
        self.places = {name: known_place(name) or ("metadata", name.strip()) for name in names}
        self.faults: dict[str, str] = {}
        """By column name."""
        has_reference = ("expected_output",) in self.places.values()
        for name, place in self.places.items():
            if place == _UNDECIDED:
                self.places[name] = ("actual_output",)
                if not has_reference:
                    self.faults[name] = (
                        "this could be the teacher's key or the tutor's reply; rename it to `expected_output` "
                        "if it is the key, or to `actual_output` if it is a reply to be scored"
                    )
            elif meant := misspelling(name):
                self.faults[name] = f"unknown name; did you mean {meant!r}? One of your own must be less similar."

    def clashes(self, names: Iterable[str]) -> dict[str, str]:
        """The names that mean the same as an earlier one."""
        first: dict[Place, str] = {}
        faults = {}
        for name in names:
            place = self.places[name]
            if place in first and name not in self.faults:
                faults[name] = f"means `{place[-1]}`, and so does {first[place]!r}; remove or rename one"
            first.setdefault(place, name)
        return faults

    def record(self, values: Mapping[str, Any], problems: list[Problem], label: str, line: int) -> Record:
        """One row, from its values by column name and what is already known to be wrong with it."""
        source = f"{label}:{line}"
        fields = self._fields(values, problems)
        faults = [problem.at(source) for problem in problems]
        return Record(line, fields, faults, lambda problem: self._as_typed(problem).at(source))

    def _fields(self, values: Mapping[str, Any], problems: list[Problem]) -> Fields:
        """A column such as `language` is added to the mapping that a `metadata` column holds."""
        fields: Fields = {}
        keys = []
        for name, value in values.items():
            place = self._place_of(name, value, values)
            if len(place) > 1:
                keys.append((name, place, value))
            elif isinstance(value, list) and len(value) == 1 and place[0] == "expected_output":
                fields[place[0]] = value[0]
            else:
                fields[place[0]] = value
        for name, (field, key), value in keys:
            if isinstance(group := fields.setdefault(field, {}), dict):
                if group.get(key, value) != value:
                    problems.append(Problem((name,), f"differs from `{key}` in `{field}`; keep one"))
                group[key] = value
        return fields

    def _place_of(self, name: str, value: Any, row: Mapping[str, Any]) -> Place:
        """`student` and `tactic` are the user's own unless they hold a tactic. Beside one, `turns` is the student's."""
        place = self.places[name]
        if place == ("student",) and isinstance(value, dict) and "tactic" in value:
            return place
        if place[0] == "student" and plain_name(name) in ALSO_USERS_NAMES:
            is_tactic = isinstance(value, str) and near_miss(value, get_args(Tactic))
            return ("student", "tactic") if is_tactic else ("metadata", name.strip())
        if place == ("turns",) and not isinstance(value, list) and any(self.places[n][0] == "student" for n in row):
            return "student", "turns"
        return place

    def _as_typed(self, problem: Problem) -> Problem:
        """The problem under the name that the file uses."""
        for name, place in self.places.items():
            if problem.location[: len(place)] == place:
                location: Location = (name, *problem.location[len(place) :])
                return Problem(location, problem.cause)
        return problem
