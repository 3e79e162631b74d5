"""Which answers a run's results are about. People count those, not results."""

from pytest_lamb_eval.models.keys import ResponseKey, ResultKey, TrialKey
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import AnswerCounts, Run
from pytest_lamb_eval.models.transcript import stored_transcripts


class Answers:
    """A result of a whole conversation stands for all its answers, and its failure for the turn that it names."""

    def __init__(self, run: Run) -> None:
        self.transcripts = stored_transcripts(run.cases, run.responses)
        self.cases = {case.key: case for case in run.cases}

    def scored_by(self, key: ResultKey) -> list[ResponseKey]:
        case, transcript = self.cases[key.case], self.transcripts.get(TrialKey(key.case, key.repeat))
        if case.student and transcript:
            return [response.key for _, response in transcript.exchanges]
        return [ResponseKey(*key.case, key.turn or len(case.turns) or None, key.repeat)]

    def at_fault(self, result: Result) -> ResponseKey:
        scored = self.scored_by(result.key)
        return next((key for key in scored if key.turn == result.named_turn), scored[-1])


def count_answers(run: Run) -> AnswerCounts:
    answers, keys = Answers(run), (*(result.key for result in run.results), *run.missing)
    wanted = {answer for key in keys for answer in answers.scored_by(key)}
    given = {response.key for response in run.responses if response.error is None}
    short = {answers.at_fault(result) for result in run.results if result.status == "failed"}
    return AnswerCounts(total=len(wanted), fell_short=len(short), unanswered=len(wanted - given))
