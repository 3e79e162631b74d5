"""What each column of a file, or each key of its JSON records, is taken as."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.datasets import promptfoo
from pytest_lamb_eval.inputs.datasets.cells import Place, chat_messages
from pytest_lamb_eval.inputs.datasets.choices import named_letters
from pytest_lamb_eval.inputs.datasets.everyday_names import (
    EVERYDAY,
    VERDICT_OR_KEY,
    explains,
    folded_name,
    lists_options,
    option_column,
)
from pytest_lamb_eval.inputs.datasets.names import (
    ALIASES,
    ALSO_USERS_NAMES,
    CASE_FIELDS,
    METADATA_FIELDS,
    metadata_key_fault,
    near_miss,
    plain_name,
)
from pytest_lamb_eval.inputs.datasets.source import ColumnUse
from pytest_lamb_eval.models.case import Message, Metadata, Rules

Chosen = Mapping[str, Place]
"""The user's own word on what columns are, by their folded names."""

KEY: Place = ("expected_output",)
REPLY: Place = ("actual_output",)
# These are no fields. Each row's question, key and rules are put together from them.
OPTION, ASSERTION, EXPLANATION, IGNORED = "option", "assertion", "explanation", "ignore"
_DESCRIPTIONS = {
    OPTION: "options, in input",
    ASSERTION: "rules or expected_output, as each assertion says",
    EXPLANATION: "the end of expected_output",
    IGNORED: "not used",
}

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


class UnclearColumnsError(SetupError):
    """The file can be read once the user has said what these columns are."""

    def __init__(self, message: object, columns: Iterable[ColumnUse]) -> None:
        super().__init__(str(message))
        self.columns = list(columns)


def option_hint(name: str, *fields: str) -> str:
    """The end of a message, for the terminal."""
    return ". Or import the file with --column " + " or ".join(f'"{name}={field}"' for field in fields)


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


def chosen_columns(choices: Iterable[str]) -> Chosen:
    """From `Respuesta=expected_output`. Raises SetupError."""
    chosen = {}
    for choice in choices:
        name, _, field = (part.strip() for part in choice.rpartition("="))
        if not (name and field):
            raise SetupError(f"column {choice!r}: write its name and what it is, as in Respuesta=expected_output")
        if field == "metadata" and plain_name(name) != field:
            place: Place | None = ("metadata", f"own_{name}" if metadata_key_fault(name) else name)
        else:
            place = (IGNORED, name) if field == IGNORED else known_place(field)
        if place is None or place == _UNDECIDED:
            raise SetupError(f"column {name!r}: {unknown_name('field', field, [*_OWN_NAMES, IGNORED])}")
        chosen[folded_name(name)] = place
    return chosen


class Columns:
    """The meaning of a file's column names. Any name that we do not know is metadata of the user's own."""

    def __init__(self, names: Iterable[str], chosen: Chosen, values: Callable[[str, Place], list[Any]]) -> None:
        """`values` gives a column's filled cells as they would be read in a place, or raises ValueError."""
        self._values = values
        self.places: dict[str, Place] = {}
        self.faults: dict[str, str] = {}
        """By column name."""
        self._unknown: list[str] = []
        self._why_not: dict[str, str] = {}
        for name in names:
            place = chosen.get(folded_name(name))
            place = place or ((ASSERTION, name) if promptfoo.COLUMN.fullmatch(name) else known_place(name))
            if place is None and _PLACES.get(misspelling(name) or "") == _UNDECIDED and not option_column(name):
                place = _UNDECIDED
            if place is None:
                self._unknown.append(name)
            self.places[name] = place or ("metadata", name.strip())
        self._take_everyday_names()
        self._take_options()
        self._settle_answers()
        if "evolution_type" in self.places and not self.named(REPLY):  # a RAGAS test set, in which nothing was asked
            self.places |= dict.fromkeys(self.named(("retrieval_context",)), ("reference_context",))
        for name in self._unknown:
            if folded_name(name) not in EVERYDAY and (meant := misspelling(name)):
                guess = "" if self.named(_PLACES[meant]) else f"did you mean {meant!r}? "
                self.faults[name] = (
                    f"unknown name; {guess}A name of your own must be less like {meant!r}"
                    + option_hint(name, "metadata")
                )

    def named(self, place: Place) -> list[str]:
        return [name for name, taken in self.places.items() if taken[: len(place)] == place]

    def uses(self, sheet: str, rows: Sequence[Mapping[str, object]], unclear: Container[str] = ()) -> list[ColumnUse]:
        """`rows` are the first few, for an example of each."""
        found = []
        for name, place in self.places.items():
            field = ".".join(place).removeprefix("metadata." if place[-1] in METADATA_FIELDS else "")
            if place[0] in _DESCRIPTIONS or (field.startswith("metadata.") and field != "metadata.topic"):
                field = place[0]
            example = next((str(row[name])[:200] for row in rows if row.get(name) not in (None, "")), "")
            found.append(ColumnUse(sheet, name, self._taken_as(name), "" if name in unclear else field, example))
        return found

    def _taken_as(self, name: str) -> str:
        place = self.places[name]
        if place[0] == "metadata" and place[1:] and place[1] not in (*METADATA_FIELDS, "topic"):
            return f"not used; kept as metadata{self._why_not.get(name, '')}"
        return _DESCRIPTIONS.get(place[0]) or ".".join(place).removeprefix("metadata.")

    def clashes(self, names: Iterable[str]) -> dict[str, str]:
        """The names that mean the same as an earlier one."""
        first: dict[Place, str] = {}
        faults = {}
        for name in names:
            place = self.places[name]
            if place in first and name not in self.faults and place[0] != IGNORED:
                faults[name] = f"means `{place[-1]}`, and so does {first[place]!r}; remove or rename one"
            first.setdefault(place, name)
        return faults

    def _take(self, name: str, place: Place) -> None:
        self.places[name] = place
        self._unknown.remove(name)

    def _take_everyday_names(self) -> None:
        """Such a name counts where no other column has its meaning, and its cells bear that out."""
        everyday = [name for name in self._unknown if folded_name(name) in EVERYDAY]
        for name in sorted(everyday, key=lambda name: [*EVERYDAY].index(folded_name(name))):
            place = EVERYDAY[folded_name(name)]
            if folded_name(name) == "messages" and self.named(place):
                place = ("history",)
            rivals = [n for n, taken in self.places.items() if asks(taken)] if asks(place) else self.named(place)
            if rivals:
                self._why_not[name] = f", as {rivals[0]!r} is the {place[-1]}"
            elif self._fits(name, place):
                self._take(name, place)
            else:
                self._why_not[name] = f", as not every cell would do for {place[-1]}"

    def _fits(self, name: str, place: Place) -> bool:
        if folded_name(name) in VERDICT_OR_KEY and (self.named(REPLY) or self.named(_UNDECIDED)):
            return False
        if place == ("metadata", "language"):  # a slip there is a fault of its row
            return True
        try:
            values = self._values(name, place)
            if place[0] == "metadata":
                for value in set(map(str, values)):
                    Metadata.model_validate({place[1]: value})
                return all(isinstance(value, str) for value in values)
            if place == ("history",):
                for message in (message for value in values for message in chat_messages(value) or value):
                    Message.model_validate(message)
                return True
        except (ValueError, TypeError):
            return False
        if asks(place):
            return not all(str(value).isdecimal() for value in values)
        items = (item for value in values for item in (value if isinstance(value, list) else [value]))
        return all(isinstance(item, str) for item in items)

    def _take_options(self) -> None:
        keys = [str(key) for name in self.named(KEY) or self.named(_UNDECIDED) for key in self._values(name, KEY)]
        keys_are_letters = bool(keys) and all(map(named_letters, keys))
        found = {name: option for name in self._unknown if (option := option_column(name))}
        options = {name: option.place for name, option in found.items() if option.is_sure or keys_are_letters}
        if len(options) > 1 and sorted(options.values()) == [*range(len(options))]:
            for name, place in options.items():
                self._take(name, (OPTION, str(place)))
        elif name := next(filter(lists_options, self._unknown), ""):
            if not self._fits(name, (OPTION,)):
                return
            self._take(name, (OPTION,))
        if self.named((OPTION,)) and keys and (name := next(filter(explains, self._unknown), "")):
            self._take(name, (EXPLANATION,))

    def _settle_answers(self) -> None:
        for name in self.named(_UNDECIDED):
            if self.named(KEY) or self.named((ASSERTION,)):
                self.places[name] = REPLY
            elif self.named((OPTION,)) and plain_name(name) != "output":
                self.places[name] = KEY
            else:
                self.faults[name] = (
                    "this could be the teacher's key or the tutor's reply; rename it to `expected_output` "
                    "if it is the key, or to `actual_output` if it is a reply to be scored"
                    + option_hint(name, "expected_output", "actual_output")
                )
