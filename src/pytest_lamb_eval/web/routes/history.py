"""The list of runs, and their trends."""

from collections import Counter

from fastapi import APIRouter
from fastapi.responses import Response

from pytest_lamb_eval.reports.history import trends_up_to
from pytest_lamb_eval.store.entries import RESULTS, Entry, MetricPoint
from pytest_lamb_eval.web.search import matches
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, paged

pages, api = APIRouter(), APIRouter(tags=["runs"])


@pages.get("/")
@pages.get("/runs")
def runs_page(site: CurrentSite, page: PageNumber = 1, search: str = "") -> Response:
    return site.page("runs", runs=runs(site, page, search), search=search)


@pages.get("/trends")
def trends_page(site: CurrentSite, run: str = "") -> Response:
    past = site.archive.entries(RESULTS)[::-1]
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
    return paged([entry for entry in site.archive.entries(RESULTS) if matches(search, *_about(entry))], page)


@api.get("/runs/{run_id}/trends")
def trends(site: CurrentSite, run_id: str) -> dict[str, dict[str, MetricPoint]]:
    """By metric and run id, the runs of the same target and judge up to this one, oldest first."""
    series = trends_up_to(site.archive.run_entry(run_id), site.archive.entries(RESULTS)[::-1])
    return {name: {entry.run_id or "": entry.metrics[name] for entry in entries} for name, entries in series.items()}


def _about(entry: Entry) -> tuple[str | None, ...]:
    return entry.run_id, entry.description, entry.target, entry.judge, entry.suite
