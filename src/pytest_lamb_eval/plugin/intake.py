"""From test reports to the journal. Every selected item that pytest reports on gets exactly one result."""

import pytest

from pytest_lamb_eval.plugin.entries import NOT_RUN, plain, take_entries
from pytest_lamb_eval.plugin.gate_reports import cause_of, tolerate
from pytest_lamb_eval.run.host import Host


class Intake:
    def __init__(self, host: Host) -> None:
        self.errors_to_allow = 0
        """How many more `error` results the gates allow."""
        self.explained_failures = 0
        """The failed reports that stand for a failed result or for an error, on which the gates decide."""
        self.other_errors = 0
        """Of those, the errors of the project's own tests."""
        self._host = host
        self._statuses: dict[str, str] = {}
        self._marked_xfail: set[str] = set()
        self._row_owners: dict[tuple[str, str], str] = {}

    def take(self, report: pytest.TestReport) -> None:
        self._record_entries(report)
        if not report.passed and report.nodeid in self._host.plan.works and report.when != "teardown":
            self._account_for(report)
        elif report.failed and (report.when != "call" or self._statuses.get(report.nodeid) == "error"):
            self.explained_failures += 1
            self.other_errors += 1

    def was_not_run(self, item: str) -> bool:
        return self._statuses.get(item) == NOT_RUN

    def _record_entries(self, report: pytest.TestReport) -> None:
        rows: set[tuple[str, str]] = set()
        for kind, data in take_entries(report):
            if kind == NOT_RUN:
                self._statuses[report.nodeid] = NOT_RUN
                continue
            if kind == "result":
                self._statuses[report.nodeid] = data["status"]
                if data["status"] == "failed" and "marked_xfail" in data.get("details", ()):
                    self._marked_xfail.add(report.nodeid)
                if data["metric"].endswith(".rows"):
                    self._refuse_repeated_row((data["metric"], data["case_id"]), report, rows)
            self._host.record(kind, data)

    def _account_for(self, report: pytest.TestReport) -> None:
        if not (report.failed or report.skipped):  # a plugin will run it again
            self._statuses.pop(report.nodeid, None)
            return
        if report.nodeid not in self._statuses or report.when not in ("setup", "call", "teardown"):  # a dead worker
            self._record_without_result(report)
        # The gates leave an item that is marked xfail to pytest, so where pytest fails it, that must stand.
        if not report.failed or report.nodeid in self._marked_xfail:
            return
        status = self._statuses[report.nodeid]
        if status == "error" and self.errors_to_allow:
            self.errors_to_allow -= 1
            tolerate(report)
        elif status in ("failed", "error"):
            self.explained_failures += 1

    def _refuse_repeated_row(self, key: tuple[str, str], report: pytest.TestReport, rows: set[tuple[str, str]]) -> None:
        """A test that is rerun may give its rows again."""
        owner = self._row_owners.setdefault(key, report.nodeid)
        if key in rows or owner != report.nodeid:
            report.outcome = "failed"
            report.longrepr = f"eval_rows: the id {key[1]!r} was used before in {owner}"
        rows.add(key)

    def _record_without_result(self, report: pytest.TestReport) -> None:
        """A marker skipped the item, a fixture failed, or its worker died."""
        plan = self._host.plan
        reason = plan.setup.environment.redact(cause_of(report))
        result = plan.works[report.nodeid].result("error" if report.failed else "skipped", reason)
        self._statuses[report.nodeid] = result.status
        self._host.record("result", plain(result))
