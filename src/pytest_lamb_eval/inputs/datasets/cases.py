"""From the fields of one case, as typed, to a checked `Case`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from pytest_lamb_eval.inputs.datasets.fields import Fields, tidy_documents, tidy_turn
from pytest_lamb_eval.inputs.datasets.languages import set_languages, states_language
from pytest_lamb_eval.inputs.datasets.names import case_key_hint
from pytest_lamb_eval.inputs.reading.problems import Problem, explain, refusal
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case

_WORD = re.compile("[a-z0-9]+")


class BadCaseError(Exception):
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems


@dataclass(frozen=True)
class Shared:
    """What a file gives to each of its cases."""

    folder: Path
    fields: Fields = field(default_factory=dict)
    type: str | None = None


def parse_case(fields: Mapping[str, Any]) -> Case:
    """A case from Python values, with the checks that a dataset gets. Raises SetupError."""
    try:
        case = build_case(to_jsonable_python(dict(fields), serialize_unknown=True), Shared(Path.cwd()))
    except BadCaseError as error:
        raise refusal(problem.at("case") for problem in error.problems) from None
    if not states_language(case):
        set_languages([case])
    return case


def build_case(typed_fields: Any, shared: Shared) -> Case:
    if not isinstance(typed_fields, dict):
        raise BadCaseError([Problem((), "a case must be a mapping, as in `- input: ...`")])
    problems: list[Problem] = []
    own = tidy_turn(typed_fields, (), problems)
    if "documents" in own:
        tidy_documents(own, shared.folder, problems)
    fields = _inherit(own, shared.fields)
    problems += _shape_problems(fields, shared.type)
    if isinstance(turns := fields.get("turns"), list):
        fields["turns"] = [_turn(turn, index, fields, problems) for index, turn in enumerate(turns)]
    given_id = fields.get("id")
    given_id = given_id.strip() if isinstance(given_id, str) else given_id
    fields["id"] = given_id or "-"
    try:
        case = Case.model_validate(fields)
    except ValidationError as error:
        problems += _without_echoes([_with_hint(problem) for problem in explain(error, Case)])
    if problems:
        raise BadCaseError(problems)
    if not given_id:
        case.id = _id_from_question(case)
    return case


def _inherit(own: Fields, inherited: Fields) -> Fields:
    fields = inherited | own
    for name in ("metadata", "rules"):
        if name in inherited and isinstance(own.get(name), dict) and isinstance(inherited[name], dict):
            fields[name] = inherited[name] | own[name]
    return fields


def _turn(typed_fields: Any, index: int, case: Fields, problems: list[Problem]) -> Any:
    if not isinstance(typed_fields, dict):
        return typed_fields
    own = tidy_turn(typed_fields, ("turns", index), problems)
    if not _asks(own):
        problems.append(Problem(("turns", index, "input"), "is required: the student's message"))
    inherited: Fields = {
        name: case[name] for name in ("metadata", "rules", "reference_context", "context", "solution") if name in case
    }
    return _inherit(own, inherited)


def _asks(fields: Fields) -> bool:
    question = fields.get("input", "")
    return bool(not isinstance(question, str) or question.strip() or fields.get("inputs"))


def _shape_problems(fields: Fields, file_type: str | None) -> list[Problem]:
    if fields.get("turns"):
        if file_type == "single_turn":
            return [Problem(("turns",), "the file's type is single_turn; make it multi_turn or leave `type` out")]
        misplaced = (name for name in ("input", "inputs", "actual_output", "retrieval_context") if fields.get(name))
        return [Problem((name,), "in a conversation this belongs to one of the `turns`") for name in misplaced]
    if file_type == "multi_turn":
        return [Problem(("turns",), "is required, as the file's type is multi_turn")]
    return [] if _asks(fields) else [Problem(("input",), "is required: the question (or `inputs`, or `turns`)")]


def _with_hint(problem: Problem) -> Problem:
    location = problem.location
    on_a_turn = len(location) == 1 or (len(location) == 3 and location[0] == "turns")
    hint = on_a_turn and problem.cause.startswith("unknown key") and case_key_hint(str(location[-1]))
    return Problem(location, hint) if hint else problem


def _without_echoes(problems: list[Problem]) -> list[Problem]:
    """A fault in what the turns inherit is told once, for the conversation."""
    told = set(problems)
    return [p for p in problems if p.location[:1] != ("turns",) or Problem(p.location[2:], p.cause) not in told]


def _id_from_question(case: Case) -> str:
    """An id that depends on what is asked alone, so it survives moving the case and editing its answers."""
    turns = case.turns or [case]
    asked = [(unicodedata.normalize("NFC", turn.input).split(), turn.inputs) for turn in turns]
    start = unicodedata.normalize("NFKD", turns[0].input[:60]).encode("ascii", "ignore").decode()
    words = _WORD.findall(start.lower())[:4] or ["case"]
    return "_".join([*words, digest(asked, case.history)[:8]])
