"""Which answers a run's results are about. People count those, not results."""

from functools import cached_property

from pytest_lamb_eval.models.keys import ResponseKey, ResultKey, TrialKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import AnswerCounts, Run
from pytest_lamb_eval.models.transcript import Transcript, stored_transcripts


class Answers:
    """A result of a whole conversation stands for all its answers, and its failure for the turn that it names."""

    def __init__(self, run: Run) -> None:
        self.cases = {case.key: case for case in run.cases}
        self.responses = {response.key: response for response in run.responses}

    @cached_property
    def transcripts(self) -> dict[TrialKey, Transcript]:
        return stored_transcripts(self.cases.values(), self.responses.values())

    def scored_by(self, key: ResultKey) -> list[ResponseKey]:
        language, case_id, _, turn, repeat = key
        case = self.cases[key.case]
        if case.student:
            turns = (ResponseKey(language, case_id, number, repeat) for number in case.turn_numbers)
            if played := [answer for answer in turns if answer in self.responses]:
                return played
        numbers = case.turn_numbers if case.turns and not turn else [turn]
        return [ResponseKey(language, case_id, number, repeat) for number in numbers]

    def at_fault(self, result: Result) -> ResponseKey:
        *earlier, last = self.scored_by(result.key)
        return next((key for key in earlier if key.turn == result.named_turn), last) if earlier else last

    def up_to(self, answer: ResponseKey) -> list[Response]:
        """Those of its conversation so far, with its own last."""
        keys = [*(answer._replace(turn=turn) for turn in range(1, answer.turn or 1)), answer]
        return [self.responses[key] for key in keys if key in self.responses]


def count_answers(run: Run) -> AnswerCounts:
    answers, keys = Answers(run), (*(result.key for result in run.results), *run.missing)
    wanted = {answer for key in keys for answer in answers.scored_by(key)}
    given = {response.key for response in run.responses if response.error is None}
    short = {answers.at_fault(result) for result in run.results if result.status == "failed"}
    return AnswerCounts(total=len(wanted), fell_short=len(short), unanswered=len(wanted - given))
