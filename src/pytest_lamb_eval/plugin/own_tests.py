"""What the fixtures do for a user's own tests."""

from typing import Any

import pytest

from pytest_lamb_eval.chat.replies import visible_text
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError
from pytest_lamb_eval.inputs.datasets.load import parse_case
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import Answer, Response
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.rows import as_case_id, row_to_records
from pytest_lamb_eval.models.transcript import Transcript
from pytest_lamb_eval.plugin.results import carry, plain
from pytest_lamb_eval.plugin.runner import Runner
from pytest_lamb_eval.reports.text import failure_text
from pytest_lamb_eval.run.plan import Evaluation


def response_to(case: Case, request: pytest.FixtureRequest, runner: Runner) -> Response:
    engine = runner.engine_for(request, [case], [])
    try:
        response = runner.loop.run(engine.trial(case, 0).play()).last.response
    except RunStopped:
        runner.end_run(request.node)
    except MeasurementError as error:
        pytest.fail(str(error), pytrace=False)
    if response.error:
        pytest.fail(f"no answer to {case.id}: {response.error}", pytrace=False)
    return response


class Scorer:
    """The `lamb_score` of one test."""

    def __init__(self, request: pytest.FixtureRequest, runner: Runner) -> None:
        self._request = request
        self._item: pytest.Item = request.node
        self._runner = runner
        self._own_cases: dict[str, Case] = {}

    def __call__(self, metric: str, answer: str | Response, case: Case | None = None, **fields: Any) -> Result:
        """`fields` are those of a dataset's case. The test asserts on the result; an error fails it at once."""
        __tracebackhide__ = True
        runner, request = self._runner, self._request
        if case is None and "input" not in fields and "inputs" not in fields and "lamb_case" in request.fixturenames:
            case = request.getfixturevalue("lamb_case")
        try:
            found = runner.plan.registry.find(metric)
            asked = isinstance(answer, Response) and case is not None and answer.key.case == case.key and not fields
            case, transcript = (case, None) if asked and case else self._own_case(answer, case, fields)
        except SetupError as error:
            raise pytest.fail.Exception(f"lamb_score: {error}", pytrace=False) from None
        turn = None if found.scope == "multi_turn" or case.student else case.turn_numbers[-1]
        each = Evaluation(self._item.nodeid, case, found, turn)
        engine = runner.engine_for(request, [] if transcript else [case], [each])
        try:
            result = runner.loop.run(engine.evaluate(each, transcript))
        except RunStopped:
            runner.end_run(self._item)
        result.decided_by = "test"
        _carry_result(self._item, result, runner.plan.registry.info(found))
        if result.not_checked:
            pytest.skip(result.reason)
        if result.status == "error":
            pytest.fail(failure_text(result, case, transcript.last.response if transcript else None), pytrace=False)
        return result

    def _own_case(self, answer: str | Response, case: Case | None, fields: dict[str, Any]) -> tuple[Case, Transcript]:
        """An answer that no target of ours gave gets a case of its own, named after the test."""
        if case is not None and (case.turns or case.student):
            raise SetupError("a conversation is scored with its `lamb_response`; for other text, pass `history`")
        if isinstance(answer, Response):
            fields = {"retrieval_context": answer.context} | fields
        elif not isinstance(answer, str):
            raise SetupError(f"the answer must be text or `lamb_response`, not {type(answer).__name__}")
        fields |= {"id": "own", "actual_output": answer if isinstance(answer, str) else answer.text}
        inherited = plain(case.model_copy(update={"retrieval_context": None, "labels": {}})) if case else {}
        own = parse_case(inherited | self._runner.plan.setup.environment.redact_data(fields))
        name = as_case_id(f"{self._item.nodeid}#{len(self._own_cases) + 1}")
        own = self._own_cases.setdefault(own.model_dump_json(), own.model_copy(update={"id": name}))
        ending = None if isinstance(answer, str) else answer.finish_reason
        shown = {"source": "test", "text": visible_text(own.actual_output or ""), "finish_reason": ending}
        response = Response.to(Transcript(own).question(own), Answer.recorded_in(own).model_copy(update=shown))
        _carry_answer(self._item, own, response)
        return own, Transcript.of_stored(own, [response])


def gather_rows(request: pytest.FixtureRequest, runner: Runner) -> list[dict[str, Any]]:
    """The rows are read when the test has ended, even in failure."""
    redact = runner.plan.setup.environment.redact_data
    rows: list[dict[str, Any]] = []
    request.addfinalizer(lambda: _carry_rows(request.node, redact(rows)))
    return rows


def _carry_rows(item: pytest.Item, rows: list[dict[str, Any]]) -> None:
    faults = []
    for number, row in enumerate(rows, 1):
        try:
            result, case, response, info = row_to_records(row, item.nodeid)
        except ValueError as error:
            faults.append(f"eval_rows, row {number}: {error}")
            continue
        _carry_answer(item, case, response)
        _carry_result(item, result, info)
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def _carry_answer(item: pytest.Item, case: Case, response: Response) -> None:
    carry(item, "case", plain(case))
    carry(item, "response", {"key": f"test:{case.id}", "value": response.as_stored()})


def _carry_result(item: pytest.Item, result: Result, info: MetricInfo) -> None:
    carry(item, "metric", {"name": result.metric, **info.model_dump(mode="json")})
    carry(item, "result", plain(result))
