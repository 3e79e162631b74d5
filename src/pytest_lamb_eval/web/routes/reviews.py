"""Reviewing and adjudicating. `Reviews` alone decides what a reviewer may see."""

from collections import Counter

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from pytest_lamb_eval.inputs.datasets.write import dataset_yaml
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.review import Sheet, State, Verdict
from pytest_lamb_eval.review.desk import Reviews, reviewer_name
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.web.launch import Body
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, Site, download, link, paged

pages, api = APIRouter(), APIRouter(tags=["reviews"])
_MOST_RUNS = 30


class QueueRequest(Body):
    run: str


class Queued(Model):
    added: int


class DecisionRequest(Body):
    reviewer: str
    label: Verdict
    note: str = ""


@pages.get("/review")
def queue_page(
    site: CurrentSite, reviewer: str = "", state: State | None = None, run: str = "", page: PageNumber = 1
) -> Response:
    name = reviewer_name(reviewer) if reviewer.strip() else ""
    everything, runs = _reviews(site).entries(name), site.archive.entries(RESULTS)
    return site.page(
        "reviews",
        reviewer=name,
        state=state,
        waiting=any(entry.is_waiting for entry in everything),
        counts=Counter(entry.state for entry in everything),
        entries=paged([entry for entry in everything if state in (None, entry.state)], page),
        runs=[entry for number, entry in enumerate(runs) if number < _MOST_RUNS or entry.run_id == run],
        run=run,
    )


@pages.get("/review/next")
def next_page(site: CurrentSite, reviewer: str, after: str = "", state: State | None = None) -> Response:
    """Skipped items come round again. Without a state, it is the next that this person has not decided."""
    reviews = _reviews(site)
    found = reviews.entries(reviewer, state) if state else reviews.waiting(reviewer)
    found = sorted((e for e in found if e.id != after), key=lambda e: (e.id < after, e.state != "PENDING"))
    return RedirectResponse(link(f"/review/{found[0].id}" if found else "/review", reviewer=reviewer, state=state), 303)


@pages.get("/review/{item_id}")
def sheet_page(site: CurrentSite, item_id: str, reviewer: str, state: State | None = None) -> Response:
    reviews = _reviews(site)
    found = reviews.sheet(item_id, reviewer_name(reviewer))
    return site.page("sheet", sheet=found, reviewer=reviewer, state=state, waiting=len(reviews.waiting(reviewer)))


@api.get("/reviews")
def entries(site: CurrentSite, reviewer: str = "", state: State | None = None, page: PageNumber = 1) -> Paged:
    """The review queue. An item shows verdicts only where this reviewer has decided it."""
    return paged(_reviews(site).entries(reviewer, state), page)


@api.post("/reviews/queue")
def queue(site: CurrentSite, request: QueueRequest) -> Queued:
    """Queue the results of a run that people should look at."""
    return Queued(added=_reviews(site).queue(site.archive.run(site.archive.run_entry(request.run))))


@api.get("/reviews/export")
def export(site: CurrentSite) -> Response:
    """The decided answers as a labelled dataset."""
    return download(dataset_yaml(_reviews(site).labelled_cases(), "reviewed").encode(), "reviewed.yaml")


@api.get("/reviews/{item_id}")
def sheet(site: CurrentSite, item_id: str, reviewer: str = "") -> Sheet:
    """An item, with all that is needed to decide it."""
    return _reviews(site).sheet(item_id, reviewer)


@api.post("/reviews/{item_id}/decision")
def decide(site: CurrentSite, item_id: str, request: DecisionRequest) -> Sheet:
    """Give one person's label."""
    return _reviews(site).decide(item_id, request.reviewer, request.label, request.note)


@api.post("/reviews/{item_id}/adjudication")
def adjudicate(site: CurrentSite, item_id: str, request: DecisionRequest) -> Sheet:
    """Give the final label."""
    return _reviews(site).adjudicate(item_id, request.reviewer, request.label, request.note)


def _reviews(site: Site) -> Reviews:
    reviews = Reviews(site.project.settings.output.snapshot_dir)
    site.project.inside(reviews.path)
    return reviews
