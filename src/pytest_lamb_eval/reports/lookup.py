"""Finds the case and the answer that a result is about."""

from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.figures import Change
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run

Placed = Result | Change | Response


def scored_turn(case: Case, number: int | None) -> Turn:
    """A result of a whole conversation is shown with its last turn."""
    # The other run of a comparison may have a shorter version of the case.
    return case.turn(number if number and number <= len(case.turns) else case.turn_numbers[-1])


class Lookup:
    def __init__(self, run: Run) -> None:
        self.cases = {case.key: case for case in run.cases}
        self.responses = {response.key: response for response in run.responses}

    def case(self, item: Placed) -> Case:
        return self.cases.get((item.language, item.case_id)) or Case.model_construct(id=item.case_id)

    def turn(self, item: Placed) -> Turn:
        return scored_turn(self.case(item), item.turn)

    def response(self, item: Placed) -> Response | None:
        turn = item.turn or self.case(item).turn_numbers[-1]
        return self.responses.get((item.language, item.case_id, turn, item.repeat))

    def answer(self, item: Placed) -> str | None:
        response = self.response(item)
        return response.text if response and response.error is None else None
