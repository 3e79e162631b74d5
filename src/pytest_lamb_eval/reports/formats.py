"""Every output format, and what its files are called."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import text
from pytest_lamb_eval.reports.eval_report import eval_report
from pytest_lamb_eval.reports.exports import csv_export, jsonl_export
from pytest_lamb_eval.reports.history import Trends
from pytest_lamb_eval.reports.html.page import run_html
from pytest_lamb_eval.reports.markdown import markdown_report


@dataclass(frozen=True)
class Report:
    output_format: str
    """The entry of `output_formats` that asks for it."""
    write: Callable[[Run, Trends, list[Fault] | None], Iterable[bytes]]
    stored_name: str
    """In a result snapshot. `{id}` is the run's."""
    published_names: tuple[str, ...] = ()
    """In the output folder."""

    def render(self, run: Run, trends: Trends, faults: list[Fault] | None = None) -> Iterable[bytes]:
        """In pieces, so that no report is held whole. Several reports share the `faults`, which are slow to find."""
        return self.write(run, trends, faults)


REPORTS = {
    "html": Report("html", run_html, "report.html", ("latest.html",)),
    "text": Report(
        "text",
        lambda run, _, faults: [text.normal_report(run, faults).encode()],
        "results_{id}_normal.txt",
        ("results_{id}_normal.txt", "results_latest_normal.txt"),
    ),
    "extended": Report(
        "text",
        lambda run, _, faults: map(str.encode, text.extended_report(run, faults)),
        "results_{id}_extended.txt",
        ("results_{id}_extended.txt", "results_latest_extended.txt"),
    ),
    "markdown": Report(
        "markdown", lambda run, _, faults: [markdown_report(run, faults).encode()], "summary.md", ("latest.md",)
    ),
    "csv": Report("csv", lambda run, *_: csv_export(run), "results.csv", ("latest.csv",)),
    "jsonl": Report("jsonl", lambda run, *_: jsonl_export(run), "results.jsonl", ("latest.jsonl",)),
    "eval-report": Report("eval-report", lambda run, *_: eval_report(run), "eval-report.json"),
}
