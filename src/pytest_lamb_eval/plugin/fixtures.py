"""The fixtures. Each starts the evaluation if no option has."""

from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pytest_lamb_eval.judging.judge import Judge
    from pytest_lamb_eval.models.case import Case
    from pytest_lamb_eval.models.response import Response
    from pytest_lamb_eval.plugin.own_tests import Scorer
    from pytest_lamb_eval.plugin.runner import Runner
    from pytest_lamb_eval.targets.base import Target
    from pytest_lamb_eval.targets.stored import ReplayTarget


def active_runner(config: pytest.Config) -> "Runner":
    from pytest_lamb_eval.plugin.start import runner_of

    return runner_of(config)


@pytest.fixture(scope="session")
def lamb_judge(pytestconfig: pytest.Config) -> "Judge | None":
    """The judge. Override it with a `Judge` of your own."""
    return active_runner(pytestconfig).plan.judge


@pytest.fixture(scope="session")
def lamb_client(pytestconfig: pytest.Config) -> "Target":
    """Who answers. Override it with a `Target` or a function."""
    return active_runner(pytestconfig).plan.target


@pytest.fixture(scope="session")
def lamb_snapshot(pytestconfig: pytest.Config) -> "ReplayTarget | None":
    """The answers to replay, or None. Override it with a snapshot's version or a run id."""
    return active_runner(pytestconfig).plan.setup.replay


@pytest.fixture
def lamb_case(request: pytest.FixtureRequest) -> "Case":
    """Runs the test once for each selected case."""
    case: Case | None = getattr(request, "param", None)
    if case is None:
        pytest.skip("lamb_case needs a dataset: use --lamb-dataset or the ini key lamb_dataset")
    return case


@pytest.fixture
def lamb_response(request: pytest.FixtureRequest, lamb_case: "Case") -> "Response":
    """The target's answer to `lamb_case`; of a conversation, the last one."""
    from pytest_lamb_eval.plugin.own_tests import response_to

    return response_to(lamb_case, request, active_runner(request.config))


@pytest.fixture
def lamb_score(request: pytest.FixtureRequest) -> "Scorer":
    """`lamb_score(metric, answer, case=None, **fields)` scores an answer, records the result and returns it."""
    from pytest_lamb_eval.plugin.own_tests import Scorer

    return Scorer(request, active_runner(request.config))


@pytest.fixture
def eval_rows(request: pytest.FixtureRequest) -> list[dict[str, Any]]:
    """A list for rows of the eval-report format. They join the reports and the gates."""
    from pytest_lamb_eval.plugin.own_tests import gather_rows

    return gather_rows(request, active_runner(request.config))
