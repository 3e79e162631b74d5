"""Stored runs: a report and exports."""

from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Depends, Query
from fastapi.responses import FileResponse, RedirectResponse, Response

from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext, timed_in, worded_in
from pytest_lamb_eval.models.result import Status
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.exports import EXPORTS, NO_FILTERS, Filters
from pytest_lamb_eval.reports.formats import REPORTS
from pytest_lamb_eval.reports.history import earlier_runs
from pytest_lamb_eval.reports.history import trends as report_trends
from pytest_lamb_eval.reports.html.page import run_values
from pytest_lamb_eval.store.entries import RESULTS, Entry
from pytest_lamb_eval.web.problems import field
from pytest_lamb_eval.web.routes.comparing import acceptance
from pytest_lamb_eval.web.routes.disputes import shown_on_run_page
from pytest_lamb_eval.web.routes.trying import try_address
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, Site, download, paged

pages, api = APIRouter(), APIRouter(tags=["runs"])
Format = Literal["html", "csv", "jsonl", "json", "markdown", "text", "extended", "eval-report"]
Names = Annotated[list[str] | None, Query()]


@pages.get("/runs/{run_id}")
def run_page(site: CurrentSite, run_id: str) -> Response:
    if not site.archive.find_run(run_id) and site.jobs.knows(run_id):
        return RedirectResponse(f"/jobs/{run_id}")
    entry, past = site.archive.run_entry(run_id), _past(site)
    run = site.archive.run(entry)
    earlier = (each for each in reversed(earlier_runs(entry, past)) if any(map(each.measured, each.metrics)))
    return site.page(
        "run",
        entry=entry,
        previous=next(earlier, None),
        successor=site.jobs.successor(run_id),
        can_finish=site.jobs.can_finish(run_id),
        try_address=try_address(site, run),
        acceptance=acceptance(site, run),
        has_labels=any(turn.labels for case in run.cases for turn in (case, *case.turns)),
        **run_values(run, report_trends(entry, past)) | {"in_app": True},
        **shown_on_run_page(site, run_id),
    )


@api.get("/runs/{run_id}")
def summary(site: CurrentSite, run_id: str) -> Run:
    """A run's verdict, gates and metrics. Its lists of results, cases and responses are left empty."""
    run = site.archive.run(site.archive.run_entry(run_id))
    return run.model_copy(update={"results": [], "cases": [], "responses": []})


@api.get("/runs/{run_id}/results")
def results(
    site: CurrentSite, run_id: str, page: PageNumber = 1, status: Status | None = None, metric: str = ""
) -> Paged:
    """A run's results."""
    found = site.archive.run(site.archive.run_entry(run_id)).results
    return paged([each for each in found if status in (None, each.status) and metric in ("", each.metric)], page)


def _filters(
    status: Names = None,
    metric: Names = None,
    label: Names = None,
    disagreements: bool = False,
    needs_review: bool = False,
) -> Filters:
    statuses, metrics, labels = (
        tuple(name.strip() for text in given or () for name in text.split(",") if name.strip())
        for given in (status, metric, label)
    )
    if not set(statuses) <= set(get_args(Status)):
        raise WordedError(gettext("%(field)s cannot take this value.", field=field("status")))
    return Filters(statuses, metrics, labels, disagreements, needs_review)


@api.get("/runs/{run_id}/export/{name}")
def export(site: CurrentSite, run_id: str, name: Format, filters: Annotated[Filters, Depends(_filters)]) -> Response:
    """The run as a file. `csv` and `jsonl` take the filters of `lamb-eval report`, and a list takes commas."""
    entry = site.archive.run_entry(run_id)
    if filters != NO_FILTERS and name not in EXPORTS:
        raise WordedError(gettext("Only CSV and JSONL can be filtered."))
    if name == "json":
        path = site.archive.run_path(entry)
        return FileResponse(path, filename=path.name)
    report, run = REPORTS[name], site.archive.run(entry)
    trends = report_trends(entry, _past(site))
    with worded_in("en"), timed_in(None):  # as `lamb-eval report` writes it, whoever asks
        content = b"".join(EXPORTS[name](run, filters) if name in EXPORTS else report.render(run, trends))
    return download(content, f"{entry.folder.partition('_')[0]}_{report.stored_name.replace('_{id}', '')}")


def _past(site: Site) -> list[Entry]:
    return site.archive.entries(RESULTS)[::-1]
