from pytest_lamb_eval.analysis.latency import latency
from pytest_lamb_eval.models.response import Response


def response(milliseconds, error=None):
    return Response(case_id="a", language="en", asked="", text="", latency_ms=milliseconds, error=error)


def test_the_median_and_95th_percentile_are_of_answers_that_were_given_and_timed():
    others = [response(None), response(60_000, error="timed out")]
    assert latency([*map(response, range(20, 0, -1)), *others]) == (20, 10.5, 19)
    assert latency([response(7)]) == (1, 7, 7)
    assert latency(others) is None
