"""Where reports arrive, serially or on xdist's controller: it records them and gives the verdict."""

from collections.abc import Generator
from functools import cached_property
from typing import Any

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.plugin.asking import RUNNER, given_flags
from pytest_lamb_eval.plugin.channels import ControllerEnd
from pytest_lamb_eval.plugin.gate_reports import report_gates
from pytest_lamb_eval.plugin.intake import Intake
from pytest_lamb_eval.plugin.mode import Mode
from pytest_lamb_eval.plugin.terminal import Terminal
from pytest_lamb_eval.run.host import INTERRUPTED, Ending, Host
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.settings.schema import GateSettings

_MAXFAIL = "pytest stopped at its limit of failures (-x, --maxfail)"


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
        self._intake.take(report)
        if self.host.early_stop and not self._decided:
            self._stop_early()
        if report.failed:
            self._failures += 1
            if self._failures == self._config.getoption("maxfail"):
                self._halt(_MAXFAIL)
        yield
        if report.skipped and hasattr(report, "wasxfail") and report.nodeid in self._plan.works:
            self._keep_for_last_failed(report)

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
        if (stopped := self.host.loop.call(lambda: self.host.hub.stopped)) and stopped.setup_fault:
            raise pytest.UsageError(stopped.reason)
        return True

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        options = self._config.option
        ended_before_start = exitstatus > pytest.ExitCode.TESTS_FAILED and not self.host.has_begun
        if options.collectonly or options.setuponly or ended_before_start:
            self.host.close()
            self.host.release(resumable=True)
            return
        # `-x` on the last item cuts nothing short, so for that stop the missing results alone decide.
        stopped, broken = self.host.hub.stopped, (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR)
        cut_short = self._halted != _MAXFAIL and (stopped is not None or exitstatus in broken)
        gate_flags = given_flags(self._config).keys() & GateSettings.model_fields.keys()
        ending = Ending(
            cut_short=cut_short,
            last_failures_only=self.mode.last_failures_only,
            # Other plugins fail a run by adding to pytest's count, and that must stand too.
            other_tests_failed=max(0, session.testsfailed - self._intake.explained_failures),
            expects_verdict=cut_short or (bool(gate_flags) and not self.mode.last_failures_only),
        )
        try:
            outcome = self.host.finish(ending)
        except (SetupError, OSError) as error:
            self._terminal.say(f"the reports could not be written: {error}. --lamb-resume keeps what was paid for.")
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
            return
        if outcome is None:
            return
        report_gates(self._config, outcome.run, decide=self._plan.settings.gates.replace_pytest_rule)
        self._terminal.show(outcome, at_once=exitstatus == pytest.ExitCode.USAGE_ERROR)
        if exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
            session.exitstatus = pytest.ExitCode.OK if outcome.run.run.passed else pytest.ExitCode.TESTS_FAILED

    def pytest_unconfigure(self) -> None:
        self.host.loop.close()

    def _select(self, items: list[str]) -> None:
        if not self._selected:
            self._selected = True
            self.host.select(items, may_stop_early=not self.mode.last_failures_only)

    def _stop_early(self) -> None:
        """The remaining items are skipped rather than the session ended, as the user's own tests must still run."""
        self._decided = True
        if RUNNER in self._config.stash:
            self._config.stash[RUNNER].decided = True
        for worker in list(self.workers.values()):
            worker.send([("decided", None, None)])

    def _keep_for_last_failed(self, report: pytest.TestReport) -> None:
        """pytest forgets expected failures, but these are real ones that a gate tolerates."""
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
