"""Finds the case and the answer that a result is about."""

from typing import NamedTuple

from pytest_lamb_eval.models.case import Case, Turn, question_text
from pytest_lamb_eval.models.figures import Change
from pytest_lamb_eval.models.keys import CaseKey, ResponseKey, TrialKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.models.transcript import Transcript, stored_transcripts, student_turn

Placed = Result | Change | Response


class Exchange(NamedTuple):
    turn: Turn
    question: str
    response: Response | None
    answer: str | None
    """None where the target gave none."""


def scored_turn(case: Case, number: int | None) -> Turn:
    """A result of a whole conversation that names no turn is shown with its last."""
    # The other run of a comparison may have a shorter version of the case.
    return case.turn(number if number and number <= len(case.turns) else len(case.turns) or None)


class Lookup:
    """A run's cases and answers by key, for as long as one report is being written."""

    def __init__(self, run: Run) -> None:
        self.cases = {case.key: case for case in run.cases}
        self.responses = {response.key: response for response in run.responses}
        self._with_student = stored_transcripts((case for case in run.cases if case.student), run.responses)

    def case(self, item: Placed) -> Case:
        return self.cases.get(CaseKey(item.language, item.case_id)) or Case.model_construct(id=item.case_id)

    def conversation(self, item: Placed) -> Transcript | None:
        """Where a student took part."""
        return self._with_student.get(TrialKey(CaseKey(item.language, item.case_id), item.repeat))

    def turn(self, item: Placed) -> Turn:
        response = self.response(item)
        if response and response.student_said is not None:
            return student_turn(self.case(item), response.student_said)
        return scored_turn(self.case(item), self._number(item))

    def response(self, item: Placed) -> Response | None:
        return self.responses.get(ResponseKey(item.language, item.case_id, self._number(item), item.repeat))

    def exchange(self, item: Placed) -> Exchange:
        turn, response = self.turn(item), self.response(item)
        answer = response.text if response and response.error is None else None
        return Exchange(turn, question_text(turn), response, answer)

    def _number(self, item: Placed) -> int | None:
        conversation = self.conversation(item)
        last = len(conversation.exchanges if conversation else self.case(item).turns)
        named = item.named_turn if isinstance(item, Result) else None
        return item.turn or (named if named in range(1, last) else last) or None
