"""Stored runs: the list, a report, a comparison, trends and exports."""

from collections import Counter
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import FileResponse, Response

from pytest_lamb_eval.analysis.comparison import compare
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.figures import Comparison
from pytest_lamb_eval.models.result import Status
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.comparison import comparison_values
from pytest_lamb_eval.reports.formats import REPORTS
from pytest_lamb_eval.reports.history import earlier_runs, trends_up_to
from pytest_lamb_eval.reports.history import trends as report_trends
from pytest_lamb_eval.reports.html.page import run_values
from pytest_lamb_eval.store.entries import RESULTS, Entry, MetricPoint
from pytest_lamb_eval.web.jobs import RESUME
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, Site, download, paged

pages, api = APIRouter(), APIRouter(tags=["runs"])
Format = Literal["html", "csv", "jsonl", "json", "markdown", "text", "extended", "eval-report"]


@pages.get("/")
def runs_page(site: CurrentSite, page: PageNumber = 1, search: str = "") -> Response:
    return site.page("runs", runs=runs(site, page, search), search=search)


@pages.get("/runs/{run_id}")
def run_page(site: CurrentSite, run_id: str) -> Response:
    entry = site.archive.run_entry(run_id)
    past = _past(site)
    earlier = (each for each in reversed(earlier_runs(entry, past)) if any(map(each.measured, each.metrics)))
    job = site.jobs.resumable(run_id)
    values = run_values(site.archive.run(entry), report_trends(entry, past)) | ({"resume": RESUME} if job else {})
    return site.page("run", entry=entry, previous=next(earlier, None), job=job, **values)


@pages.get("/compare")
def compare_page(site: CurrentSite, run: Annotated[list[str] | None, Query()] = None) -> Response:
    if len(set(run or ())) != 2:
        raise SetupError("To compare, go back and tick exactly two runs.")
    entries = sorted(map(site.archive.run_entry, set(run or ())), key=lambda entry: entry.created_at)
    before, after = map(site.archive.run, entries)
    return site.page("compare", entries=entries, **comparison_values(compare(before, after), before, after))


@pages.get("/trends")
def trends_page(site: CurrentSite, run: str = "") -> Response:
    past = _past(site)
    whole_runs = [entry for entry in past if not entry.partial]
    sizes = Counter((entry.target, entry.judge) for entry in whole_runs)
    newest = {(entry.target, entry.judge): entry for entry in whole_runs}
    series = sorted(newest.values(), key=lambda e: (sizes[e.target, e.judge] > 1, e.created_at), reverse=True)
    chosen = site.archive.run_entry(run) if run else next(iter(series), None)
    trends = trends_up_to(chosen, past) if chosen else {}
    metrics = site.archive.run(chosen).metrics if chosen else {}
    return site.page("trends", series=series, sizes=sizes, chosen=chosen, trends=trends, metrics=metrics)


@api.get("/runs")
def runs(site: CurrentSite, page: PageNumber = 1, search: str = "") -> Paged:
    """The stored runs, newest first."""
    words = search.casefold().split()
    found = [entry for entry in site.archive.entries(RESULTS) if all(word in _about(entry) for word in words)]
    return paged(found, page)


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


@api.get("/runs/{run_id}/export/{name}")
def export(site: CurrentSite, run_id: str, name: Format) -> Response:
    """The whole run as a file."""
    entry = site.archive.run_entry(run_id)
    if name == "json":
        path = site.archive.run_path(entry)
        return FileResponse(path, filename=path.name)
    report = REPORTS[name]
    content = b"".join(report.render(site.archive.run(entry), report_trends(entry, _past(site))))
    return download(content, f"{entry.folder.partition('_')[0]}_{report.stored_name.replace('_{id}', '')}")


@api.get("/runs/{run_id}/trends")
def trends(site: CurrentSite, run_id: str) -> dict[str, dict[str, MetricPoint]]:
    """By metric and run id, the runs of the same target and judge up to this one, oldest first."""
    series = trends_up_to(site.archive.run_entry(run_id), _past(site))
    return {name: {entry.run_id or "": entry.metrics[name] for entry in entries} for name, entries in series.items()}


@api.get("/compare")
def comparison(site: CurrentSite, before: str, after: str) -> Comparison:
    """What changed between two runs."""
    return compare(*(site.archive.run(site.archive.run_entry(run_id)) for run_id in (before, after)))


def _past(site: Site) -> list[Entry]:
    return site.archive.entries(RESULTS)[::-1]


def _about(entry: Entry) -> str:
    return " ".join(filter(None, (entry.run_id, entry.description, entry.target, entry.judge, entry.suite))).casefold()
