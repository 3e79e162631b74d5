"""Where reports arrive, serially or on xdist's controller: it records them and gives the verdict."""

from collections.abc import Generator
from functools import cached_property
from typing import Any

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.plugin.asking import RUNNER, given_flags
from pytest_lamb_eval.plugin.channels import ControllerEnd
from pytest_lamb_eval.plugin.entries import STOPPED
from pytest_lamb_eval.plugin.gate_reports import report_gates, report_setup_fault
from pytest_lamb_eval.plugin.intake import Intake
from pytest_lamb_eval.plugin.mode import Mode
from pytest_lamb_eval.plugin.terminal import Terminal
from pytest_lamb_eval.run.host import INTERRUPTED, Ending, Host
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.settings.schema import GateSettings

_MAXFAIL = "pytest stopped at its limit of failures (-x, --maxfail)"
_LISTINGS = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")


def remembered_failures(config: pytest.Config) -> list[str]:
    cache = getattr(config, "cache", None)
    return list(cache.get("cache/lastfailed", {})) if cache else []


class Controller:
    def __init__(self, config: pytest.Config, plan: Plan, mode: Mode) -> None:
        self.mode = mode
        self.workers: dict[Any, ControllerEnd] = {}
        self._config = config
        self._plan = plan
        self._terminal = Terminal(config, plan)
        self.host = Host(plan, self._terminal.say)
        config.pluginmanager.register(self._terminal, "lamb_eval_terminal")
        self._intake = Intake(self.host)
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
        if config.getoption("dist") != "load" or not self._plan.works:
            return None
        from pytest_lamb_eval.plugin.scheduler import CaseScheduling

        return CaseScheduling(config, log, self._plan.works, self._plan.window(), self._announce)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None, None, None]:
        if not self._selected:  # a fixture started the evaluation, after the collection
            self._selected, self._reruns_failures = True, self.mode.reruns_failures([report.nodeid])
        self._intake.take(report)
        self.host.reported.add(report.nodeid)
        if self.host.early_stop and not self._decided:
            self._stop_early()
        if report.failed:
            self._failures += 1
            if self._failures == self._config.getoption("maxfail"):
                self._halt(_MAXFAIL)
        yield
        if report.skipped:
            tolerated = hasattr(report, "wasxfail") and report.nodeid in self._plan.works
            if tolerated or (self._intake.was_not_run(report.nodeid) and report.nodeid in self._failed_before):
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
            if type(error) is KeyboardInterrupt or not self.host.hub.stopped:
                self._halt(INTERRUPTED)
                raise
            if self._halted:
                raise
        except session.Failed:
            if not self.host.hub.stopped or self._halted:
                raise
        if fault := self._new_setup_fault():
            raise pytest.UsageError(fault)
        return True

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        options = self._config.option
        if fault := self._new_setup_fault():  # a fixture started the evaluation, too late to wrap pytest's loop
            self._terminal.say(f"ERROR: {fault}")
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        ended_before_start = exitstatus > pytest.ExitCode.TESTS_FAILED and not self.host.has_begun
        if any(getattr(options, name, False) for name in _LISTINGS) or ended_before_start:
            self.host.close()
            self.host.release(resumable=True)
            return
        # `-x` on the last item cuts nothing short, so for that stop the missing results alone decide.
        stopped, broken = self.host.hub.stopped, (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR)
        cut_short = self._halted != _MAXFAIL and (stopped is not None or exitstatus in broken)
        gate_flags = given_flags(self._config).keys() & {*GateSettings.model_fields, "suite"}
        ending = Ending(
            cut_short=cut_short,
            last_failures_only=self._reruns_failures,
            # Other plugins fail a run by adding to pytest's count, and that must stand too.
            other_tests_failed=max(0, session.testsfailed - self._intake.explained_failures),
            other_tests_errored=self._intake.other_errors,
            expects_verdict=cut_short or (bool(gate_flags) and not self._reruns_failures),
        )
        try:
            outcome = self.host.finish(ending)
        except (SetupError, OSError) as error:
            self._terminal.say(f"the reports could not be written: {error}. --lamb-resume keeps what was paid for.")
            report_setup_fault(self._config, str(error))
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
            return
        if outcome is None:
            return
        report_gates(self._config, outcome.run, decide=self._gates_decide)
        self._terminal.show(outcome)
        if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            session.exitstatus = pytest.ExitCode.OK if outcome.run.run.passed else pytest.ExitCode.TESTS_FAILED

    def pytest_unconfigure(self) -> None:
        self.host.loop.close()

    def _select(self, items: list[str]) -> None:
        if not self._selected:
            self._selected = True
            self._reruns_failures = self.mode.reruns_failures(items)
            self._intake.errors_to_allow = self._plan.settings.gates.max_errors if self._gates_decide else 0
            self.host.select(items, may_stop_early=not self._reruns_failures)

    def _new_setup_fault(self) -> str | None:
        stopped = self.host.loop.call(lambda: self.host.hub.stopped)
        if self._fault_raised or not (stopped and stopped.setup_fault):
            return None
        self._fault_raised = True
        report_setup_fault(self._config, stopped.reason)
        return stopped.reason

    def _stop_early(self) -> None:
        """The remaining items are skipped rather than the session ended, as the user's own tests must still run."""
        self._decided = True
        if RUNNER in self._config.stash:
            self._config.stash[RUNNER].decided = True
        for worker in list(self.workers.values()):
            worker.send([("decided", None, None)])

    def _keep_for_last_failed(self, report: pytest.TestReport) -> None:
        """pytest forgets whatever is skipped: failures that a gate tolerates, and old ones that did not run."""
        if last_failed := self._config.pluginmanager.get_plugin("lfplugin"):
            failed = pytest.TestReport(report.nodeid, report.location, {}, "failed", None, "call")
            last_failed.pytest_runtest_logreport(failed)

    def _announce(self, node: Any, indices: list[int]) -> None:
        self.workers[node].send([("upcoming", None, indices)])

    def _halt(self, reason: str) -> None:
        if self._halted is None:
            self._halted = reason
            self.host.loop.call(self.host.hub.stop, reason)
            for worker in list(self.workers.values()):
                worker.send([("halt", None, reason)])
