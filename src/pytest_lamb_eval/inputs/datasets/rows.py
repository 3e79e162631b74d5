"""From the values of one row, by column name, to the fields of a case."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from pytest_lamb_eval.inputs.datasets import choices, promptfoo
from pytest_lamb_eval.inputs.datasets.cells import Place, chat_messages, texts_in
from pytest_lamb_eval.inputs.datasets.columns import ASSERTION, EXPLANATION, IGNORED, KEY, OPTION, REPLY, Columns
from pytest_lamb_eval.inputs.datasets.fields import Fields
from pytest_lamb_eval.inputs.datasets.names import ALSO_USERS_NAMES, near_miss, plain_name
from pytest_lamb_eval.inputs.datasets.source import Record, Source
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.models.case import Tactic

Values = Mapping[str, Any]


class RowReader:
    """Reads the rows under one header, and notes in `source` what may surprise."""

    def __init__(self, columns: Columns, rows: Iterable[Values], source: Source, label: str, sheet: str = "") -> None:
        """`rows` are read only where the file has options."""
        self._columns, self._notes, self._label, self._sheet = columns, source.notes, label, sheet
        self._options, self._keys = columns.named((OPTION,)), columns.named(KEY)
        self._assertions, self._explanations = columns.named((ASSERTION,)), columns.named((EXPLANATION,))
        self._lists_keys = any(plain_name(name) == "ground_truths" for name in self._keys)
        self._counts_from = None
        if self._options:
            keyed = [(str(row[name]), self._offered(row)) for row in rows for name in self._keys if name in row]
            self._counts_from = choices.first_number(keyed, numbered=self._options[0].endswith("1"))
        for name in columns.named(REPLY):
            if plain_name(name) == "model_answer" and not self._keys:
                source.notes.append(
                    f"{label}: {name!r} is scored as the tutor's reply; if it is the key, call it `expected_output`"
                )

    def record(self, values: Values, problems: list[Problem], line: int) -> Record:
        """One row, from its values and what is already known to be wrong with it."""
        source = f"{self._label}:{line}"
        fields = self._fields(values, problems)
        problems += map(self._as_typed, _split_chat(fields))
        self._add_options(values, fields, source)
        for name in self._assertions:
            if name in values and not promptfoo.apply_assertion(str(values[name]), fields):
                self._notes.append(f"{source}: {name}: not used, as there is no such check: {values[name]!r:.80}")
                if isinstance(metadata := fields.setdefault("metadata", {}), dict):
                    metadata[name.replace("__expected", "assertion")] = values[name]
        faults = [problem.at(source) for problem in problems]
        return Record(line, fields, faults, lambda problem: self._as_typed(problem).at(source), self._sheet)

    def _fields(self, values: Values, problems: list[Problem]) -> Fields:
        """A column such as `language` is added to the mapping that a `metadata` column holds."""
        fields: Fields = {}
        keys = []
        for name, value in values.items():
            place = self._place_of(name, value, values)
            if place[0] in (OPTION, ASSERTION, EXPLANATION, IGNORED):
                continue
            if len(place) > 1:
                keys.append((name, place, value))
            elif place == ("metadata",) and isinstance(value, list):  # RAGAS lists that of each passage
                fields["metadata"] = {"sources": value}
            elif place == KEY and (self._lists_keys or _is_list_of_text(value)):
                try:
                    fields[place[0]] = "\n".join(texts_in(value)) or None
                except ValueError as error:
                    problems.append(Problem((name,), str(error)))
            else:
                fields[place[0]] = value
        for name, (field, key), value in keys:
            if isinstance(group := fields.setdefault(field, {}), dict):
                if group.get(key, value) != value:
                    problems.append(Problem((name,), f"differs from `{key}` in `{field}`; keep one"))
                group[key] = value
        return fields

    def _offered(self, values: Values) -> choices.Options:
        if len(self._options) == 1:
            return choices.lettered(texts_in(values.get(self._options[0], [])))
        in_order = sorted(self._options, key=self._columns.places.__getitem__)
        return choices.lettered(str(values.get(name, "")) for name in in_order)

    def _add_options(self, values: Values, fields: Fields, source: str) -> None:
        options = self._offered(values) if self._options else {}
        if options and isinstance(fields.get("input"), str):
            fields["input"] = f"{fields['input']}\n{choices.listed(options)}"
            if isinstance(key := fields.get("expected_output"), str):
                try:
                    fields["expected_output"] = choices.key_in_words(key, options, self._counts_from)
                except ValueError as error:
                    self._notes.append(f"{source}: the key is not used: {error}")
                    del fields["expected_output"]
        for name in self._explanations:
            if name in values:
                fields["expected_output"] = f"{fields.get('expected_output', '')}\n{values[name]}".strip()

    def _place_of(self, name: str, value: Any, row: Values) -> Place:
        """`student` and `tactic` are the user's own unless they hold a tactic. Beside one, `turns` is the student's."""
        place = self._columns.places[name]
        if place == ("student",) and isinstance(value, dict) and "tactic" in value:
            return place
        if place[0] == "student" and plain_name(name) in ALSO_USERS_NAMES:
            is_tactic = isinstance(value, str) and near_miss(value, get_args(Tactic))
            return ("student", "tactic") if is_tactic else ("metadata", name.strip())
        if (
            place == ("turns",)
            and not isinstance(value, list)
            and any(self._columns.places[n][0] == "student" for n in row)
        ):
            return "student", "turns"
        return place

    def _as_typed(self, problem: Problem) -> Problem:
        """The problem under the name that the file uses."""
        for name, place in self._columns.places.items():
            if problem.location[: len(place)] == place:
                location: Location = (name, *problem.location[len(place) :])
                return Problem(location, problem.cause)
        return problem


def _is_list_of_text(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _split_chat(fields: Fields) -> list[Problem]:
    """Where the input is a list of messages, the last one is the question."""
    problems = []
    if history := chat_messages(fields.get("history")):
        fields["history"] = history
    if messages := chat_messages(fields.get("input")):
        *earlier, last = messages
        if last["role"] != "user":
            cause = "must end with the student's message; move the last one to `expected_output` or `actual_output`"
            problems.append(Problem(("input",), cause))
        if earlier and fields.setdefault("history", earlier) != earlier:
            problems.append(Problem(("history",), "the input holds earlier messages too; keep one"))
        fields["input"] = last["content"]
    return problems
