"""A metric of your own. Run `pytest` in this folder; `lamb-eval metrics` lists it too."""

from pytest_lamb_eval.api import Metric, Score


class EndsWithQuestion(Metric):
    name = "ends_with_question.mine"
    description = "The tutor hands the turn back to the student."

    def score(self, sample, tools):
        asks = sample.actual_output.rstrip().endswith("?")
        return Score(float(asks), "It ends with a question." if asks else "It ends without a question.")


def pytest_lamb_metrics():
    return [EndsWithQuestion()]
