import pytest

from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.review.queue import subject_id, subject_of

TURNS = [{"input": f"¿{n}?", "inputs": {"b": n, "a": [n]}, "expected_output": "x" * n} for n in range(4)]
CASE = Case(id="talk", history=[{"role": "user", "content": "Hi"}], turns=TURNS)


def subject_at(last, *errors):
    responses = [
        Response(case_id="talk", language="en", turn=turn, asked="", text=f'"{turn}"', context=["c"], error=error)
        for turn, error in enumerate(errors, 1)
    ]
    return subject_of(CASE, ResponseKey("en", "talk", last, 0), {response.key: response for response in responses})


@pytest.mark.parametrize(
    ("errors", "turn", "length"),
    [([None] * 4, 1, 1), ([None] * 4, 3, 3), ([None] * 4, None, 4), ([None, "down"], 4, 2), ([None, "down"], 1, 1)],
)
def test_a_subject_keeps_the_id_that_stored_reviews_know_it_by(errors, turn, length):
    subject = subject_at(turn, *errors)
    found, last = subject_id(subject), subject.responses[-1]
    asked = [(t.input, sorted(t.inputs.items()), t.context, t.expected_output) for t in subject.case.turns]
    answered = [(response.text, response.context, response.error is None) for response in subject.responses]
    assert (len(asked), len(answered), last.turn) == (length, length, length)
    assert found == digest(CASE.key, CASE.history, asked, answered)


def test_a_turn_after_a_missing_answer_has_no_subject():
    assert subject_at(3, None, None) is subject_at(None, None, None) is subject_at(1) is None
