"""What tells one case, trial, answer or result from another. Translations share a case id."""

from typing import NamedTuple


class CaseKey(NamedTuple):
    language: str
    case_id: str


class TrialKey(NamedTuple):
    case: CaseKey
    repeat: int


class ResponseKey(NamedTuple):
    language: str
    case_id: str
    turn: int | None
    repeat: int

    @property
    def case(self) -> CaseKey:
        return CaseKey(self.language, self.case_id)


class ResultKey(NamedTuple):
    language: str
    case_id: str
    metric: str
    turn: int | None
    repeat: int

    @property
    def case(self) -> CaseKey:
        return CaseKey(self.language, self.case_id)

    def in_repeat(self, repeat: int) -> "ResultKey":
        """Repeat 0 stands for an item in all its repeats."""
        return self._replace(repeat=repeat)
