"""Results travel on test reports, as plain data, from the item that has them to the controller's journal."""

from typing import Any

import pytest

from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.run.session import RunSession

NOT_RUN = "not_run"
"""The kind of entry that says that the run stopped before this item had a result."""
STOPPED = "lamb-eval stopped the run"

_WAITING = pytest.StashKey[list[tuple[str, dict[str, Any]]]]()
_ATTRIBUTE = "lamb_entries"


def plain(model: Model) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_defaults=True)


def carry(item: pytest.Item, kind: str, data: dict[str, Any]) -> None:
    """Put a journal entry on the item's next report."""
    item.stash.setdefault(_WAITING, []).append((kind, data))


def attach_entries(item: pytest.Item, report: pytest.TestReport) -> None:
    if _WAITING in item.stash:
        setattr(report, _ATTRIBUTE, item.stash[_WAITING])
        del item.stash[_WAITING]


def tolerate(report: pytest.TestReport) -> None:
    """Show a failure that the gates decide on as an expected one."""
    report.wasxfail = _cause_of(report).partition("\n")[0]
    report.outcome = "skipped"


class ResultRecorder:
    """On the controller. It gives every selected item that pytest reports on exactly one result in the journal."""

    def __init__(self, session: RunSession) -> None:
        self.errors_to_allow = 0
        """How many more `error` results the gates allow."""
        self.explained_failures = 0
        """The failed reports that stand for a failed result or for an error, on which the gates decide."""
        self.other_errors = 0
        """Of those, the errors of the project's own tests and fixtures."""
        self._session = session
        self._statuses: dict[str, str] = {}
        self._marked_xfail: set[str] = set()
        self._row_owners: dict[tuple[str, str], str] = {}

    def take(self, report: pytest.TestReport) -> None:
        self._record_entries(report)
        if not report.passed and report.nodeid in self._session.plan.evaluations and report.when != "teardown":
            self._account_for(report)
        elif report.failed and (report.when != "call" or self._statuses.get(report.nodeid) == "error"):
            self.explained_failures += 1
            self.other_errors += 1
        self._session.reported.add(report.nodeid)

    def was_not_run(self, item: str) -> bool:
        return self._statuses.get(item) == NOT_RUN

    def _record_entries(self, report: pytest.TestReport) -> None:
        rows: set[tuple[str, str]] = set()
        for kind, data in vars(report).pop(_ATTRIBUTE, []):  # taken off, as pytest keeps every report to the end
            if kind == NOT_RUN:
                self._statuses[report.nodeid] = NOT_RUN
            elif kind == "result":
                self._statuses[report.nodeid] = data["status"]
                if data["status"] == "failed" and data.get("decided_by") == "xfail":
                    self._marked_xfail.add(report.nodeid)
                if data["metric"].endswith(".rows"):
                    self._refuse_repeated_row(data["metric"], data["case_id"], report, rows)
                self._session.add_result(data)
            else:
                self._session.record(kind, data)

    def _account_for(self, report: pytest.TestReport) -> None:
        if not (report.failed or report.skipped):  # a plugin will run it again
            self._statuses.pop(report.nodeid, None)
            return
        worker_died = report.when not in ("setup", "call")
        if worker_died or report.nodeid not in self._statuses:  # or a marker skipped it, or a fixture failed
            plan = self._session.plan
            reason = plan.setup.environment.redact(_cause_of(report))
            result = plan.evaluations[report.nodeid].result("error" if report.failed else "skipped", reason)
            self._statuses[report.nodeid] = result.status
            self._session.add_result(plain(result))
        # The gates leave an item that is marked xfail to pytest, so where pytest fails it, that must stand.
        if not report.failed or report.nodeid in self._marked_xfail:
            return
        if self._statuses[report.nodeid] == "error" and self.errors_to_allow:
            self.errors_to_allow -= 1
            tolerate(report)
        elif self._statuses[report.nodeid] in ("failed", "error"):
            self.explained_failures += 1

    def _refuse_repeated_row(self, suite: str, row: str, report: pytest.TestReport, seen: set[tuple[str, str]]) -> None:
        """A test that is rerun may give its rows again."""
        owner = self._row_owners.setdefault((suite, row), report.nodeid)
        if (suite, row) in seen or owner != report.nodeid:
            report.outcome = "failed"
            report.longrepr = f"eval_rows: the id {row!r} was used before in {owner}"
        seen.add((suite, row))


def _cause_of(report: pytest.TestReport) -> str:
    """Not `longreprtext`, which starts with the worker's name under xdist."""
    if isinstance(report.longrepr, tuple):
        return report.longrepr[2]
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message if crash else report.longrepr)
