"""The names of fields: ours, other tools' names for them, and near misses."""

import re
import unicodedata
from collections.abc import Iterable

from pytest_lamb_eval.models.case import Case, Metadata

_ALIASES = {
    "id": "case_id test_id question_id",
    "input": "question questions prompt user_input query pregunta galdera",
    "actual_output": "response actual_answer actual model_answer model_output",
    "expected_output": "ground_truth ground_truths reference expected expected_answer expected_response "
    "reference_answer correct_answer ideal_answer respuesta_esperada respuesta_correcta resposta_esperada "
    "resposta_correcta",
    "retrieval_context": "contexts retrieved_contexts retrieved_context retrieval_contexts",
    "reference_context": "reference_contexts",
    "metadata": "additional_metadata",
    "language": "lang idioma llengua hizkuntza",
    "target_grade_level": "grade_level",
    "student_misconception": "misconception",
}
ALIASES = {alias: name for name, aliases in _ALIASES.items() for alias in aliases.split()}
CASE_FIELDS = tuple(Case.model_fields)
METADATA_FIELDS = tuple(Metadata.model_fields)
ALSO_USERS_NAMES = ("student", "tactic", "solution")
"""Everyday words, which a file may hold in a sense of its own: the name of the student who asked, say."""


def plain_name(name: str) -> str:
    """`expected_output` for `Expected Output`, `expected-output` or `expectedOutput`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", name))
    return "_".join(re.findall(r"[^\W_]+", spaced.lower()))


def near_miss(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is a slip of the keys away from."""
    from rapidfuzz.distance import OSA

    plain = plain_name(name)
    for distance, candidate in sorted((OSA.distance(plain, candidate), candidate) for candidate in known):
        if distance <= (2 if len(candidate) >= 10 else 1 if len(candidate) >= 5 else 0):
            return candidate
    return None


def metadata_key_fault(key: str) -> str | None:
    """Why a key of the user's own cannot be meant as one."""
    if key in CASE_FIELDS and key not in ALSO_USERS_NAMES:
        return f"`{key}` is a field of the case; move it out, to the level of `input`"
    meant = ALIASES.get(plain_name(key))
    if meant not in METADATA_FIELDS:
        meant = near_miss(key, METADATA_FIELDS)
    return meant and f"unknown key {key!r}; did you mean {meant!r}? A key of your own needs a less similar name."


def case_key_hint(key: str) -> str | None:
    """What to do with a key that is no field of a case, where the nearest name would mislead."""
    name = ALIASES.get(key, key)
    if name in METADATA_FIELDS:
        return f"this belongs under `metadata:`, as `{name}`"
    return f"unknown key {key!r}; did you mean {name!r}?" if name != key else None
