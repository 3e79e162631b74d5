"""A case's answers in one repeat, cut off at the one under review."""

import hashlib
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.review import Subject


class Conversation:
    """Each turn is encoded once, and a subject is made only for the few answers that are queued."""

    def __init__(self, case: Case, repeat: int, responses: Mapping[ResponseKey, Response]) -> None:
        self._case, self._given = case, list[Response]()
        self._ids: list[str] = []
        # This spells out `digest(case.key, case.history, asked, answered)`, for each number of turns.
        asked, answered = hashlib.sha256(to_json((case.key, case.history))[:-1] + b",["), bytearray(b"],[")
        for number in case.turn_numbers:
            if (response := responses.get(ResponseKey(*case.key, number, repeat))) is None:
                break
            turn, comma = case.turn(number), b"," if self._given else b""
            asked.update(comma + to_json((turn.input, sorted(turn.inputs.items()), turn.context, turn.expected_output)))
            answered += comma + to_json((response.text, response.context, response.error is None))
            whole = asked.copy()
            whole.update(answered)
            whole.update(b"]]")
            self._ids.append(whole.hexdigest()[:32])
            self._given.append(response)
            if response.error is not None:  # the later turns were never asked
                break

    def up_to(self, turn: int | None) -> tuple[str, Response] | None:
        """The subject's id and its last response; None where one is missing.

        The id is the same in every run that asks the same and gets the same.
        """
        turns = len(self._case.turns) or 1
        wanted, given = min(turn or turns, turns), len(self._given)
        if wanted > given and not (given and self._given[-1].error is not None):
            return None
        return self._ids[min(wanted, given) - 1], self._given[min(wanted, given) - 1]

    def subject(self, turn: int | None) -> Subject:
        case, responses = self._case, self._given[:turn]
        answers: list[dict[str, Any]] = [
            {"actual_output": each.text, "retrieval_context": each.context, "labels": {}} for each in responses
        ]
        turns = [each.model_copy(update=answer) for each, answer in zip(case.turns, answers, strict=False)]
        update = {"turns": turns, "labels": {}} if turns else answers[0]
        return Subject(case=case.model_copy(update=update | {"assistant_id": None}), responses=responses)
