"""One progress bar, with the time left and the spend, in place of pytest's dots."""

import shutil
import time
from collections.abc import Generator
from typing import cast

import pytest

from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.plugin.internals import is_configured
from pytest_lamb_eval.run.limits import Budget

_TERMINAL_EVERY_S, _LOG_EVERY_S = 0.1, 30
_BAR_WIDTH = 20


def wants_progress_bar(config: pytest.Config) -> bool:
    """Not where the user has chosen how items are shown, by an option or with another plugin."""
    return (
        type(config.pluginmanager.get_plugin("terminalreporter")) is pytest.TerminalReporter
        and config.get_verbosity(pytest.Config.VERBOSITY_TEST_CASES) == 0
        and config.getoption("capture", "no") != "no"
        and not config.getoption("setupshow", False)
        and not is_configured(config, "console_output_style")
    )


class ProgressBar:
    """The controller's plugin for it. A terminal gets one line that is redrawn, and a log a line now and then."""

    def __init__(self, config: pytest.Config, budget: Budget) -> None:
        self._reporter = cast(pytest.TerminalReporter, config.pluginmanager.get_plugin("terminalreporter"))
        self._redraws = bool(self._reporter.isatty)  # not yet callable in pytest 8.4.0
        self._budget = budget
        self._session: pytest.Session | None = None
        """Set while items run."""
        self._done: set[str] = set()
        self._first_at = self._shown_at = time.monotonic()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        self._session, self._reporter.showfspath = session, False
        try:
            return (yield)
        finally:
            if self._done:
                self._show(session.testscollected, "\n")
            self._session = None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_report_teststatus(self) -> Generator[None, tuple[str, str, object], tuple[str, str, object]]:
        status = yield
        return (status[0], "", "") if self._session else status

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        now = time.monotonic()
        if not self._done:  # the start-up and the exam say nothing of the pace
            self._first_at = now
        self._done.add(nodeid)
        if self._session and now - self._shown_at >= (_TERMINAL_EVERY_S if self._redraws else _LOG_EVERY_S):
            self._shown_at = now
            self._show(self._session.testscollected, "\r" if self._redraws else "\n")

    def _show(self, total: int, end: str) -> None:
        done = len(self._done)
        filled = _BAR_WIDTH * done // max(total, done)
        parts = [f"[{'#' * filled:.<{_BAR_WIDTH}}] {done:,} of {total:,}"]
        if 1 < done < total:
            parts.append(f"{_duration((time.monotonic() - self._first_at) / (done - 1) * (total - done))} left")
        if calls := self._budget.calls:
            parts.append(count(calls, "judge call"))
        if spent := self._budget.spent:
            parts.append(f"${spent:,.{2 if spent >= 1 else 4}f}")
        line, width = ", ".join(parts), shutil.get_terminal_size().columns - 1
        # Padded, so that it covers the one before.
        self._reporter.write((f"{line:{width}.{width}}" if self._redraws else line) + end, flush=True)


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
