"""Where reports arrive, serially or on xdist's controller: it records them and gives the verdict."""

from collections.abc import Generator
from functools import cached_property
from typing import Any

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.plugin.collection import CollectionMode
from pytest_lamb_eval.plugin.gate_reports import report_gates, report_setup_fault
from pytest_lamb_eval.plugin.options import given_flags
from pytest_lamb_eval.plugin.progress import ProgressBar, wants_progress_bar
from pytest_lamb_eval.plugin.results import STOPPED, ResultRecorder
from pytest_lamb_eval.plugin.terminal import Terminal
from pytest_lamb_eval.plugin.workers import Orders, WorkerConnection
from pytest_lamb_eval.run.broker import INTERRUPTED
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.session import ExitState, RunSession
from pytest_lamb_eval.store.unfinished import Invocation

_MAXFAIL = "pytest stopped at its limit of failures (-x, --maxfail)"
_LISTINGS = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")


def remembered_failures(config: pytest.Config) -> list[str]:
    cache = getattr(config, "cache", None)
    return list(cache.get("cache/lastfailed", {})) if cache else []


class Controller:
    """The plugin of the process that owns the run. Serially, that process runs the items too."""

    def __init__(self, config: pytest.Config, plan: Plan, mode: CollectionMode, invocation: Invocation | None) -> None:
        self.mode = mode
        self.runners: dict[Any, WorkerConnection | Orders] = {}
        """How to tell each process that runs items, by its xdist node."""
        self._config = config
        self._plan = plan
        self._flags = invocation.flags if invocation else given_flags(config)
        self._terminal = Terminal(config, plan)
        self.run = RunSession(plan, self._terminal.say, invocation)
        config.pluginmanager.register(self._terminal, "lamb_eval_terminal")
        if mode.asked and plan.evaluations and wants_progress_bar(config):
            config.pluginmanager.register(ProgressBar(config, self.run.broker.budget), "lamb_eval_progress")
        self._recorder = ResultRecorder(self.run)
        self._failures = 0
        self._halted: str | None = None
        self._selected = False
        self._decided = False
        self._reruns_failures = False
        self._fault_raised = False

    @cached_property
    def _failed_before(self) -> set[str]:
        return set(remembered_failures(self._config))

    @property
    def _gates_decide(self) -> bool:
        return self._plan.gates_decide(reruns_failures=self._reruns_failures)

    @cached_property
    def setup_json(self) -> bytes:
        return self._plan.setup.to_json()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._select([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._select(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        if config.getoption("dist") != "load" or not self._plan.evaluations:
            return None
        from pytest_lamb_eval.plugin.scheduler import CaseScheduling

        return CaseScheduling(config, log, self._plan, lambda node, places: self.runners[node].tell("upcoming", places))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None, None, None]:
        if not self._selected:  # a fixture started the evaluation, after the collection
            self._selected, self._reruns_failures = True, self.mode.reruns_failures([report.nodeid])
        self._recorder.take(report)
        if self.run.early_stop and not self._decided:
            # The remaining items are skipped rather than the session ended, as the user's own tests must still run.
            self._decided = True
            self._tell_all("decided", True)
        if report.failed:
            self._failures += 1
            if self._failures == self._config.getoption("maxfail"):
                self._halt(_MAXFAIL)
        yield
        if report.skipped:
            tolerated = hasattr(report, "wasxfail") and report.nodeid in self._plan.evaluations
            if tolerated or (self._recorder.was_not_run(report.nodeid) and report.nodeid in self._failed_before):
                self._keep_for_last_failed(report)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport | pytest.CollectReport) -> tuple[str, str, str] | None:
        """The item at which the run stopped is no more a skip than those after it."""
        stopped = isinstance(report.longrepr, tuple) and report.longrepr[2].endswith(STOPPED)
        return ("", "", "") if stopped else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            yield
        except KeyboardInterrupt as error:
            # xdist raises a subclass when a worker ends early, also when we told it to.
            if type(error) is KeyboardInterrupt or not self.run.broker.stopped:
                self._halt(INTERRUPTED)
                self.run.interrupt()
                if self._config.getoption("lamb_only"):  # pytest would show the line of our code that was waiting
                    raise session.Interrupted("Ctrl-C") from None
                raise
            if self._halted:
                raise
        except session.Failed:
            if not self.run.broker.stopped or self._halted:
                raise
        if fault := self._new_setup_fault():
            raise pytest.UsageError(fault)
        return True

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        options = self._config.option
        if fault := self._new_setup_fault():  # a fixture started the evaluation, too late to wrap pytest's loop
            self._terminal.say(f"ERROR: {fault}")
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        ended_before_start = exitstatus > pytest.ExitCode.TESTS_FAILED and not self.run.has_begun
        if any(getattr(options, name, False) for name in _LISTINGS) or ended_before_start:
            self.run.close()
            self.run.release(resumable=True)
            return
        # `-x` on the last item cuts nothing short, so for that stop the missing results alone decide.
        stopped, broken = self.run.broker.stopped, (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR)
        cut_short = self._halted != _MAXFAIL and (stopped is not None or exitstatus in broken)
        gate_flags = self._flags.keys() & {*GateSettings.model_fields, "suite"}
        state = ExitState(
            cut_short=cut_short,
            last_failures_only=self._reruns_failures,
            # Other plugins fail a run by adding to pytest's count, and that must stand too.
            other_tests_failed=max(0, session.testsfailed - self._recorder.explained_failures),
            other_tests_errored=self._recorder.other_errors,
            expects_verdict=cut_short or (bool(gate_flags) and not self._reruns_failures),
        )
        try:
            published = self.run.finish(state)
        except (SetupError, OSError) as error:
            self._terminal.say(f"the reports could not be written: {error}. --lamb-resume keeps what was paid for.")
            report_setup_fault(self._config, str(error))
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
            return
        if published is None:
            return
        report_gates(self._config, published.run, decide=self._gates_decide)
        self._terminal.show(published)
        if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            session.exitstatus = pytest.ExitCode.OK if published.run.run.passed else pytest.ExitCode.TESTS_FAILED

    def pytest_unconfigure(self) -> None:
        self.run.loop.close()

    def _select(self, items: list[str]) -> None:
        if not self._selected:
            self._selected = True
            self._reruns_failures = self.mode.reruns_failures(items)
            self._recorder.errors_to_allow = self._plan.settings.gates.max_errors if self._gates_decide else 0
            self.run.select(items, may_stop_early=not self._reruns_failures)

    def _new_setup_fault(self) -> str | None:
        stopped = self.run.loop.call(lambda: self.run.broker.stopped)
        if self._fault_raised or not (stopped and stopped.setup_fault):
            return None
        self._fault_raised = True
        report_setup_fault(self._config, stopped.reason)
        return stopped.reason

    def _keep_for_last_failed(self, report: pytest.TestReport) -> None:
        """pytest forgets whatever is skipped: failures that a gate tolerates, and old ones that did not run."""
        if last_failed := self._config.pluginmanager.get_plugin("lfplugin"):
            failed = pytest.TestReport(report.nodeid, report.location, {}, "failed", None, "call")
            last_failed.pytest_runtest_logreport(failed)

    def _halt(self, reason: str) -> None:
        if self._halted is None:
            self._halted = reason
            self.run.loop.call(self.run.broker.stop, reason)
            self._tell_all("halted", reason)

    def _tell_all(self, order: str, value: object) -> None:
        for runner in list(self.runners.values()):
            runner.tell(order, value)
