"""Showing the gates where pytest's users look: in JUnit's test cases, and in the last line of counts."""

import pytest

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.analysis.rules import undecided
from pytest_lamb_eval.models.run import GateOutcome, Run
from pytest_lamb_eval.plugin.internals import add_to_counts, junit_writer


def report_gates(config: pytest.Config, run: Run, *, decide: bool) -> None:
    """Under pytest's own rule, a gate shows only where no failed item explains the verdict."""
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    explained = terminal is not None and bool(terminal.stats.get("failed") or terminal.stats.get("error"))
    gates = run.gates if decide else [gate for gate in run.gates if not gate.passed and not explained]
    _add_to_junit(config, gates)
    _add_verdict_to_junit(config, run)
    if terminal is None:
        return
    for word in ("failed", "undecided"):
        if alike := [_report(gate) for gate in gates if gate.verdict == word]:
            add_to_counts(terminal, f"{'gate' if len(alike) == 1 else 'gates'} {word}", alike)
    if verdict.only_tried_the_setup(run):  # or pytest's last line would be green
        add_to_counts(terminal, "run undecided", [_report(undecided("verdict", verdict.cause(run)))])


def report_setup_fault(config: pytest.Config, reason: str) -> None:
    """A CI page that reads only JUnit must not show a run that could not start as green."""
    _add_to_junit(config, [undecided("set-up", reason)])


def _add_to_junit(config: pytest.Config, gates: list[GateOutcome]) -> None:
    if junit := junit_writer(config):
        for gate in gates:
            junit.pytest_runtest_logreport(_report(gate))
            junit.pytest_runtest_logreport(_report(gate, teardown=True))


def _add_verdict_to_junit(config: pytest.Config, run: Run) -> None:
    if junit := junit_writer(config):
        junit.add_global_property("lamb_verdict", run.run.verdict)
        junit.add_global_property("lamb_reason", " ".join(verdict.statement(run)))


def _report(gate: GateOutcome, *, teardown: bool = False) -> pytest.TestReport:
    """To pytest, what goes wrong in a set-up is an error, and in a call a failure."""
    failed = not (teardown or gate.passed)
    return pytest.TestReport(
        nodeid=f"lamb-gates::{gate.name}",
        location=("lamb-gates", None, gate.name),
        keywords={},
        outcome="failed" if failed else "passed",
        longrepr=gate.reason if failed else None,
        when="teardown" if teardown else "setup" if gate.verdict == "undecided" else "call",
        user_properties=[("reason", gate.reason)],
    )
