"""The list of runs, and their trends."""

from collections import Counter

from fastapi import APIRouter
from fastapi.responses import Response

from pytest_lamb_eval.reports.history import trends_up_to
from pytest_lamb_eval.store.entries import RESULTS, Entry, MetricPoint, standing
from pytest_lamb_eval.store.run_json import read_field
from pytest_lamb_eval.web.search import matches
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, paged
from pytest_lamb_eval.web.tutors import Tutor, asked_the_tutor, tutor_name

pages, api = APIRouter(), APIRouter(tags=["runs"])


@pages.get("/runs")
def runs_page(site: CurrentSite, page: PageNumber = 1, search: str = "") -> Response:
    unfinished = [run for run in site.jobs.unfinished() if page == 1 and matches(search, run.id, run.name)]
    return site.page("runs", runs=runs(site, page, search), search=search, unfinished=unfinished)


@pages.get("/trends")
def trends_page(site: CurrentSite, run: str = "") -> Response:
    entries = standing(site.archive.entries(RESULTS))
    own = [entry for entry in entries[::-1] if asked_the_tutor(entry) and not entry.partial]
    sizes = Counter((entry.target, entry.judge) for entry in own)
    newest = {(entry.target, entry.judge): entry for entry in own}
    series = sorted(newest.values(), key=lambda e: (sizes[e.target, e.judge] > 1, e.created_at), reverse=True)
    if (chosen := site.archive.run_entry(run) if run else next(iter(series), None)) is None:
        return site.page("trends", series=series, chosen=None, trends={}, points=[])
    return site.page(
        "trends",
        series=series,
        sizes=sizes,
        chosen=chosen,
        points=Tutor(chosen.target, runs=[entry for entry in entries if entry.target == chosen.target]).trend(chosen),
        trends=trends_up_to(chosen, own),
        metrics=read_field(site.archive.run_path(chosen), "metrics"),
    )


@api.get("/runs")
def runs(site: CurrentSite, page: PageNumber = 1, search: str = "") -> Paged:
    """The stored runs, newest first, without the stopped ones that were finished later."""
    return paged([entry for entry in standing(site.archive.entries(RESULTS)) if matches(search, *_about(entry))], page)


@api.get("/runs/{run_id}/trends")
def trends(site: CurrentSite, run_id: str) -> dict[str, dict[str, MetricPoint]]:
    """By metric and run id, the runs of the same target and judge up to this one, oldest first."""
    series = trends_up_to(site.archive.run_entry(run_id), site.archive.entries(RESULTS)[::-1])
    return {name: {entry.run_id or "": entry.metrics[name] for entry in entries} for name, entries in series.items()}


def _about(entry: Entry) -> tuple[str | None, ...]:
    name = tutor_name(entry.target, entry.assistant_name)
    return entry.run_id, entry.description, name, entry.target, entry.judge, entry.suite
