"""What the terminal shows: the header, the notes at the start, a few failures and the summary."""

from collections.abc import Generator
from contextlib import nullcontext
from pathlib import Path

import pytest

from pytest_lamb_eval.analysis.verdict import needs_new_run
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.settings.options import FRAMEWORK_PLUGINS, WITHOUT_FRAMEWORK_PLUGINS
from pytest_lamb_eval.reports.text import figure_lines, finding_lines, verdict_lines
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.session import PublishedRun

_MOST_SHOWN = 20
_COLOURS = {"passed": "green", "failed": "red", "undecided": "yellow"}
_LOADED = pytest.StashKey[list[str]]()


def quieten_framework_plugins(config: pytest.Config) -> None:
    """Their import is already paid for, but their hooks need not print, write files or send usage events."""
    manager = config.pluginmanager
    config.stash[_LOADED] = [name for name in FRAMEWORK_PLUGINS if manager.has_plugin(name)]
    for name in config.stash[_LOADED]:
        manager.unregister(name=name)


class Terminal:
    """The plugin that writes to pytest's terminal, in every process."""

    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._config = config
        self._plan = plan
        self._published: PublishedRun | None = None

    def pytest_report_header(self) -> list[str]:
        plan, evaluation = self._plan, self._plan.settings.evaluation
        suite = f", suite {evaluation.suite}" if evaluation.suite else ""
        counts = f"lamb-eval: {count(len(plan.setup.cases), 'case')}, {count(len(plan.used_metrics), 'metric')}{suite}"
        lines = (
            [counts, f"target: {plan.describe_answers()}", f"judge: {plan.describe_judge()}"] if plan.by_file else []
        )
        if self._config.stash.get(_LOADED, None):
            hint = "hint: other packages' pytest plugins slow every start"
            lines.append(f"{hint}; add to addopts: {WITHOUT_FRAMEWORK_PLUGINS}")
        return lines

    def say(self, line: str) -> None:
        reporter = self._config.pluginmanager.get_plugin("terminalreporter")
        capture = self._config.pluginmanager.get_plugin("capturemanager")
        if reporter is not None:
            with capture.global_and_fixture_disabled() if capture else nullcontext():
                file = reporter.currentfspath
                reporter.write_line(f"lamb-eval: {line}")
                if isinstance(file, Path):  # or the dot of the item under way would stand alone
                    reporter.write_fspath_result(str(file), "")
                reporter.flush()

    def show(self, published: PublishedRun) -> None:
        self._published = published

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None, None, None]:
        """pytest's time for the failures grows with their square, and nobody reads thousands."""
        stats = terminalreporter.stats
        whole: dict[str, list[pytest.TestReport]] = {
            category: stats[category] for category in ("failed", "error") if category in stats
        }
        for category, reports in whole.items():
            hidden = {id(r) for r in [r for r in reports if r.nodeid in self._plan.evaluations][_MOST_SHOWN:]}
            stats[category] = [report for report in reports if id(report) not in hidden]
        left_out = sum(len(reports) - len(stats[category]) for category, reports in whole.items())
        try:
            yield
        finally:
            stats.update(whole)
        if left_out:
            terminalreporter.write_line(f"... and {left_out:,} more; the reports hold them all")
        if not self._config.option.no_summary:
            self._summarise(terminalreporter)

    def _summarise(self, reporter: pytest.TerminalReporter) -> None:
        if self._published is None or self._config.getoption("lamb_calibrate"):  # that command has its own summary
            return
        run, cwd = self._published.run, self._config.invocation_params.dir
        reporter.ensure_newline()
        reporter.write_sep("=", "lamb-eval")
        for line in (*finding_lines(run, self._published.faults), *figure_lines(run)):
            reporter.write_line(line)
        offers_resume = self._published.resumable and not needs_new_run(run)
        for line in verdict_lines(run, with_step=not offers_resume):
            reporter.write_line(line, bold=True, **{_COLOURS[run.run.verdict]: True})
        written = [shown(path, cwd) for path in self._published.files]
        reporter.write_line(f"Reports: {', '.join([name for name in written if '.txt' not in name] or written)}")
        if self._published.response_snapshot:
            reporter.write_line(f"Answers: replay them with --lamb-snapshot={self._published.response_snapshot}")
        if offers_resume:
            command = "lamb-eval run --resume" if self._config.getoption("lamb_only") else "pytest --lamb-resume"
            reporter.write_line(f"To finish this run: {command}={run.run.id}")
