"""Where items run, serially or on a worker: it starts the engine and turns results into pytest's outcomes."""

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from pytest_lamb_eval.broker.client import Broker, Link
from pytest_lamb_eval.engine.engine import Engine
from pytest_lamb_eval.engine.lookahead import LookAhead
from pytest_lamb_eval.engine.loop import BackgroundLoop
from pytest_lamb_eval.engine.work import Work
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.plugin.channels import WorkerEnd
from pytest_lamb_eval.plugin.collection import Collection
from pytest_lamb_eval.plugin.entries import NOT_RUN, STOPPED, attach_entries, carry, plain
from pytest_lamb_eval.plugin.gate_reports import tolerate
from pytest_lamb_eval.plugin.items import CaseItem
from pytest_lamb_eval.plugin.mode import Mode
from pytest_lamb_eval.reports.text import failure_text
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.setup import load_replay
from pytest_lamb_eval.targets.stored import ReplayTarget

_PROPERTIES = ("case_id", "language", "metric", "status", "score", "threshold", "severity")


class Runner:
    def __init__(self, config: pytest.Config, plan: Plan, mode: Mode, loop: BackgroundLoop, link: Link) -> None:
        self.plan = plan
        self.loop = loop
        self.collection = Collection(config, plan, mode)
        self.decided = False
        self._config = config
        self._broker = Broker(link, plan.setup.environment)
        self._worker = link if isinstance(link, WorkerEnd) else None
        self._engines: dict[tuple[int, ...], Engine] = {}
        self._ahead: tuple[Engine, LookAhead] | None = None
        self._stopped = False
        self._last_item = ""

    @property
    def _gates_decide(self) -> bool:
        return self.plan.gates_decide(reruns_failures=self.collection.reruns_failures)

    def engine_for(self, request: pytest.FixtureRequest, cases: Sequence[Case], works: Sequence[Work]) -> Engine:
        """The engine of the fixtures that this test sees, ready for this work."""
        judge, client, snapshot = _parts(request)
        key = id(judge), id(client), id(snapshot)
        try:
            if key not in self._engines:
                self._engines[key] = self.plan.engine(self._broker, judge, client, self._replay_of(snapshot))
            self.loop.run(self._engines[key].prepare(cases, works))
        except SetupError as error:
            self.loop.call(partial(self._broker.stop, str(error), setup_fault=True))
            self.end_run(request.node)
        except RunStopped:
            self.end_run(request.node)
        return self._engines[key]

    def has_result(self, item: CaseItem) -> bool:
        return self._ahead is not None and self._ahead[1].has_result(item.work)

    def run_item(self, item: CaseItem, request: pytest.FixtureRequest) -> str | None:
        """Wait for the item's result. Errors and skips are raised; the text of a failure is returned."""
        if self.decided or (self._worker and self._worker.decided):
            _leave_out(item, "the gates were already decided")
        engine, ahead = self._ahead = self._ahead or self._start(item.session, request)
        while self._worker and self._worker.upcoming:
            ahead.expect(_works_to_start(item.session.items[index] for index in self._worker.upcoming.popleft()))
        try:
            result = ahead.result(item.work)
        except RunStopped:
            self.end_run(item)
        if item.get_closest_marker("xfail") and evaluate_xfail_marks(item):
            result.details |= {"decided_by_test": True, "marked_xfail": True}
        carry(item, "result", plain(result))
        # An item that a plugin reruns still has the properties of its last try.
        item.user_properties[:] = [pair for pair in item.user_properties if pair[0] not in _PROPERTIES]
        item.user_properties += [(name, value) for name in _PROPERTIES if (value := getattr(result, name)) is not None]
        if result.status == "skipped":
            raise pytest.skip.Exception(result.reason, _use_item_location=True)
        if result.status not in ("failed", "error"):
            return None
        work = item.work
        text = failure_text(result, work.case, engine.answerer.known(work.case, work.answered_turn, work.repeat))
        if result.status == "error":
            pytest.fail(text, pytrace=False)
        return text

    def fail(self, text: str) -> NoReturn:
        if self._gates_decide:
            raise pytest.xfail.Exception(text.partition("\n")[0], pytrace=False)
        pytest.fail(text, pytrace=False)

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
        if report.sections and self._ahead and isinstance(item, CaseItem):
            report.sections = [(_of_any_case(title), text) for title, text in report.sections]
        if (
            report.failed
            and isinstance(item, CaseItem)
            and call.excinfo
            and call.excinfo.type is pytest.xfail.Exception
        ):
            tolerate(report)  # `--runxfail` is about markers, and must not show a failure in a run that passes
        if call.when == "teardown":
            if self._ahead:
                self._ahead[1].forget(item.nodeid)
            if self._worker and self._worker.halted:
                item.session.shouldfail = item.session.shouldfail or self._worker.halted
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        interrupted = exitstatus == pytest.ExitCode.INTERRUPTED
        if self._ahead:
            # Calls in flight are paid for, so they may finish, unless it was the user who stopped the run.
            finished = self._ahead[1].finish(self.plan.settings.evaluation.judge_timeout if self._stopped else 0)
            if interrupted or self._stopped:
                for result in finished:
                    self.loop.soon(self._broker.record, "result", plain(result))
        self._ahead = None
        for engine in self._engines.values():
            self.loop.run(engine.close())
        if self._worker:
            self.loop.call(self._worker.flush)
            self.loop.close()

    def _follow_up(self, engine: Engine) -> None:
        if self._ahead and not self.collection.reruns_failures:
            self.loop.run(engine.follow_up(self.plan.works, self._last_item))

    def _replay_of(self, snapshot: object) -> ReplayTarget | None:
        if snapshot is None or isinstance(snapshot, ReplayTarget):
            return snapshot
        if not isinstance(snapshot, str | Path):
            raise SetupError(f"lamb_snapshot must return a version such as 'v1', a run id or a path, not {snapshot!r}")
        return load_replay(str(snapshot), self.plan.settings)[0]

    def _start(self, session: pytest.Session, request: pytest.FixtureRequest) -> tuple[Engine, LookAhead]:
        _parts(request)  # where a fixture is broken, every item comes here, and must fail at once
        works = _works_to_start(session.items)
        engine = self.engine_for(request, list({work.case.key: work.case for work in works}.values()), works)
        stops = self._config.getoption("maxfail") or self._config.getoption("stepwise", False)
        stops_on_failure = bool(stops) and not self._gates_decide
        ahead = LookAhead(self.loop, engine.evaluate, self.plan.window(stops_on_failure=stops_on_failure))
        if self._worker is None:
            ahead.expect(works)
        if self.plan.settings.gates.baseline:  # it runs before the fixtures that the engine uses are torn down
            session.addfinalizer(partial(self._follow_up, engine))
        return engine, ahead


def _parts(request: pytest.FixtureRequest) -> list[Any]:
    return [request.getfixturevalue(name) for name in ("lamb_judge", "lamb_client", "lamb_snapshot")]


def _of_any_case(title: str) -> str:
    """Work runs ahead of its item, so what a target or metric prints during a set-up may be about another case."""
    return f"{title} (of any case then under way)" if title.endswith(" setup") else title


def _leave_out(item: pytest.Item, reason: str) -> NoReturn:
    carry(item, NOT_RUN, {})
    raise pytest.skip.Exception(f"not run: {reason}", _use_item_location=True)


def _works_to_start(items: Iterable[pytest.Item]) -> list[Work]:
    return [item.work for item in items if isinstance(item, CaseItem) and not _ruled_out(item)]


def _ruled_out(item: CaseItem) -> bool:
    if not any(mark.name in ("skip", "skipif", "xfail") for node in item.listchain() for mark in node.own_markers):
        return False
    try:
        expected_failure = evaluate_xfail_marks(item)
        return bool(evaluate_skip_marks(item) or (expected_failure and not expected_failure.run))
    except (Exception, pytest.fail.Exception):
        return True  # pytest reports the broken marker when the item's turn comes
