"""Showing the gates where pytest's users look: in JUnit's test cases, and in the last line of counts."""

from typing import Literal

import pytest
from _pytest.junitxml import xml_key

from pytest_lamb_eval.models.run import GateOutcome, Run


def report_gates(config: pytest.Config, run: Run, *, decide: bool) -> None:
    """Under pytest's own rule, a gate shows only where no failed item explains the verdict."""
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    explained = terminal is not None and bool(terminal.stats.get("failed") or terminal.stats.get("error"))
    gates = run.gates if decide else [gate for gate in run.gates if not gate.passed and not explained]
    failed = [gate for gate in gates if not gate.passed]
    if terminal is not None and failed:
        category = "gate failed" if len(failed) == 1 else "gates failed"
        terminal._add_stats(category, [_report(gate, "call") for gate in failed])
    _add_to_junit(config, gates, "call")


def report_setup_fault(config: pytest.Config, reason: str) -> None:
    """A CI page that reads only JUnit must not show a run that could not start as green."""
    _add_to_junit(config, [GateOutcome(name="set-up", passed=False, reason=reason)], "setup")


def cause_of(report: pytest.TestReport) -> str:
    """Not `longreprtext`, which starts with the worker's name under xdist."""
    if isinstance(report.longrepr, tuple):
        return report.longrepr[2]
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message if crash else report.longrepr)


def tolerate(report: pytest.TestReport) -> None:
    """Show a failure that the gates decide on as an expected one."""
    report.wasxfail = cause_of(report).partition("\n")[0]
    report.outcome = "skipped"


def _add_to_junit(config: pytest.Config, gates: list[GateOutcome], when: Literal["setup", "call"]) -> None:
    if junit := config.stash.get(xml_key, None):
        for gate in gates:
            junit.pytest_runtest_logreport(_report(gate, when))
            junit.pytest_runtest_logreport(_report(gate, "teardown"))


def _report(gate: GateOutcome, when: Literal["setup", "call", "teardown"]) -> pytest.TestReport:
    failed = when != "teardown" and not gate.passed
    return pytest.TestReport(
        nodeid=f"lamb-gates::{gate.name}",
        location=("lamb-gates", None, gate.name),
        keywords={},
        outcome="failed" if failed else "passed",
        longrepr=gate.reason if failed else None,
        when=when,
        user_properties=[("reason", gate.reason)],
    )
