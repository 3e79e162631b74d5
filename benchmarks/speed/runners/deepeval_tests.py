"""DeepEval's pytest mode. `deepeval test run` is given a copy of this file."""

import job
import pytest
from deepeval import assert_test
from run_deepeval import as_test_case, metrics


@pytest.mark.parametrize("case", job.CASES, ids=lambda case: case["id"])
def test_case(case):
    asked = metrics()
    assert_test(as_test_case(case), asked)
    job.record((case["id"], metric.__name__, True) for metric in asked)
