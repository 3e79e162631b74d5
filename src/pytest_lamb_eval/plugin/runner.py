"""Where items run, serially or on a worker: it starts the engine and turns results into pytest's outcomes."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import pytest

from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.plugin.collection import CaseItem, Collection, CollectionMode
from pytest_lamb_eval.plugin.internals import is_marked_xfail, skip_item, will_not_run
from pytest_lamb_eval.plugin.results import NOT_RUN, STOPPED, attach_entries, carry, plain, tolerate
from pytest_lamb_eval.plugin.workers import ControllerConnection, Orders
from pytest_lamb_eval.reports.text import failure_text
from pytest_lamb_eval.run.broker import INTERRUPTED, Broker, BrokerClient
from pytest_lamb_eval.run.engine import Engine
from pytest_lamb_eval.run.loop import BackgroundLoop, LookAhead
from pytest_lamb_eval.run.plan import Evaluation, Plan
from pytest_lamb_eval.run.session import VERDICT_GRACE_S, RunSession
from pytest_lamb_eval.run.setup import load_replay
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.choose import as_target
from pytest_lamb_eval.targets.stored import ReplayTarget

_PROPERTIES = ("case_id", "language", "metric", "status", "score", "threshold", "severity")


class Runner:
    """The plugin of each process that runs items. In a serial run, the controller is in the same process."""

    def __init__(
        self, config: pytest.Config, plan: Plan, mode: CollectionMode, controller: RunSession | ControllerConnection
    ) -> None:
        self.plan = plan
        self.loop: BackgroundLoop = controller.loop
        self.collection = Collection(config, plan, mode, self._await_result)
        self._config = config
        self._is_worker = isinstance(controller, ControllerConnection)
        if isinstance(controller, ControllerConnection):
            self._session, self._broker = controller.proxy(RunSession), controller.proxy(Broker)
            self.orders, name = controller.orders, controller.name
        else:
            self._session, self._broker, self.orders, name = controller, controller.broker, Orders(), None
        self._client = BrokerClient(self._broker, plan.setup.environment, name)
        self._engines: dict[tuple[int, ...], Engine] = {}
        self._ahead: tuple[Engine, LookAhead] | None = None
        self._stopped = False
        self._last_item = ""

    @property
    def _gates_decide(self) -> bool:
        return self.plan.gates_decide(reruns_failures=self.collection.reruns_failures)

    def engine_for(
        self, request: pytest.FixtureRequest, cases: Sequence[Case], evaluations: Sequence[Evaluation]
    ) -> Engine:
        """The engine of the fixtures that this test sees, ready for this work."""
        judge, client, snapshot = _fixtures(request)
        key = id(judge), id(client), id(snapshot)
        try:
            if self.collection.second_tutor:
                raise SetupError(self.collection.second_tutor)
            if key not in self._engines:
                self._engines[key] = Engine(
                    self.plan, self._session, self._client, self._target(client, snapshot), judge
                )
            self.loop.run(self._engines[key].prepare(cases, evaluations))
        except SetupError as error:
            self.loop.call(partial(self._client.stop, str(error), setup_fault=True, about=error.about))
            self.end_run(request.node)
        except RunStopped:
            self.end_run(request.node)
        return self._engines[key]

    def end_run(self, item: pytest.Item) -> NoReturn:
        """The broker has stopped the run. The controller says why, once."""
        self._stopped = True
        item.session.shouldfail = STOPPED
        _leave_out(item, STOPPED)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        attach_entries(item, report)
        self._last_item = item.nodeid
        if isinstance(item, CaseItem):
            if self._ahead:
                report.sections = [(_of_any_case(title), text) for title, text in report.sections]
            if report.failed and call.excinfo and call.excinfo.type is pytest.xfail.Exception:
                tolerate(report)  # `--runxfail` is about markers, and must not show a failure in a run that passes
        if call.when == "teardown":
            if self._ahead:
                self._ahead[1].forget(item.nodeid)
            if self._is_worker and self.orders.halted:
                item.session.shouldfail = item.session.shouldfail or self.orders.halted
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, exitstatus: int) -> None:
        interrupted = exitstatus == pytest.ExitCode.INTERRUPTED or self.orders.halted == INTERRUPTED
        ahead, self._ahead = self._ahead, None
        with suppress(KeyboardInterrupt, RunStopped):  # a second Ctrl-C does not wait
            if interrupted or self._stopped or self.orders.halted:
                self._drain(INTERRUPTED if interrupted else self.orders.halted or STOPPED)
            patience = self.plan.settings.evaluation.judge_timeout if self._stopped and not interrupted else 0
            finished = ahead[1].finish(patience) if ahead else []
            for result in finished if interrupted or self._stopped else ():
                self.loop.call(self._session.add_result, plain(result))
        for engine in self._engines.values():
            self.loop.run(engine.close())
        if self._is_worker:
            self.loop.close()

    def _await_result(self, item: CaseItem, request: pytest.FixtureRequest) -> BaseException | None:
        if self.orders.decided:
            _leave_out(item, "the gates were already decided")
        engine, ahead = self._ahead = self._ahead or self._start(item.session, request)
        while self.orders.upcoming:
            ahead.expect(_to_start([item.session.items[self.orders.upcoming.popleft()]]))
        evaluation = item.evaluation
        try:
            result = ahead.result(evaluation)
        except RunStopped:
            self.end_run(item)
        if is_marked_xfail(item):
            result.decided_by = "xfail"
        carry(item, "result", plain(result))
        # An item that a plugin reruns still has the properties of its last try.
        item.user_properties[:] = [pair for pair in item.user_properties if pair[0] not in _PROPERTIES]
        item.user_properties += [(name, value) for name in _PROPERTIES if (value := getattr(result, name)) is not None]
        if result.status == "skipped":
            skip_item(result.reason)
        if result.status not in ("failed", "error"):
            return None
        transcript = engine.trial(evaluation.case, evaluation.repeat).transcript.until(result.named_turn)
        text = failure_text(result, evaluation.case, transcript.last.response)
        if result.status == "error":
            pytest.fail(text, pytrace=False)
        if self._gates_decide:
            return pytest.xfail.Exception(text.partition("\n")[0], pytrace=False)
        return pytest.fail.Exception(text, pytrace=False)

    def _start(self, session: pytest.Session, request: pytest.FixtureRequest) -> tuple[Engine, LookAhead]:
        _fixtures(request)  # where one is broken, every item comes here, and must fail at once
        evaluations = _to_start(session.items)
        cases = list({each.case.key: each.case for each in evaluations}.values())
        engine = self.engine_for(request, cases, evaluations)
        stops = self._config.getoption("maxfail") or self._config.getoption("stepwise", False)
        window = self.plan.window(stops_on_failure=bool(stops) and not self._gates_decide)
        ahead = LookAhead(self.loop, engine.evaluate, window)
        if not self._is_worker:
            ahead.expect(evaluations)
        session.addfinalizer(partial(self._before_fixtures_close, session, engine))
        return engine, ahead

    def _before_fixtures_close(self, session: pytest.Session, engine: Engine) -> None:
        """The target and the judge may live in session fixtures, and are still needed."""
        if self._ahead is None:
            return
        with suppress(RunStopped):
            if reason := self.orders.halted or session.shouldfail or session.shouldstop:
                self._drain(str(reason))
                return
            if self.plan.settings.gates.baseline and not self.collection.reruns_failures:
                self.loop.run(engine.follow_up(self._last_item))
            self.loop.run(engine.translate_reasons(self._last_item))

    def _drain(self, reason: str) -> None:
        """Stop the run, and wait for the calls in flight, which are paid for."""
        self.loop.call(self._broker.stop, reason)
        timeout = self.plan.settings.evaluation.judge_timeout
        self.loop.run(self._broker.drain(VERDICT_GRACE_S if reason == INTERRUPTED else timeout))

    def _target(self, client: object, snapshot: object) -> Target:
        if isinstance(snapshot, str | Path):
            snapshot = load_replay(str(snapshot), self.plan.settings)[0]
        if isinstance(snapshot, ReplayTarget):
            return snapshot
        if snapshot is not None:
            raise SetupError(f"lamb_snapshot must return a version such as 'v1', a run id or a path, not {snapshot!r}")
        return client if isinstance(client, Target) else as_target(client, "lamb_client")


def _fixtures(request: pytest.FixtureRequest) -> list[Any]:
    return [request.getfixturevalue(name) for name in ("lamb_judge", "lamb_client", "lamb_snapshot")]


def _of_any_case(title: str) -> str:
    """The engine runs ahead, so what a target or metric prints during a set-up may be about another case."""
    return f"{title} (of any case then under way)" if title.endswith(" setup") else title


def _leave_out(item: pytest.Item, reason: str) -> NoReturn:
    carry(item, NOT_RUN, {})
    skip_item(f"not run: {reason}")


def _to_start(items: Iterable[pytest.Item]) -> list[Evaluation]:
    return [item.evaluation for item in items if isinstance(item, CaseItem) and not will_not_run(item)]
