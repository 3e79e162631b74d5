"""Reviewing and adjudicating. `Reviews` alone decides what a reviewer may see."""

from collections import Counter
from typing import Literal

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from pytest_lamb_eval.inputs.datasets.write import dataset_yaml
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.review import Label, Sheet, State, blind_decisions
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.review.signed import reviewer_name
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.web.bodies import Body
from pytest_lamb_eval.web.routes.disputes import disputes_of
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, Site, download, link, paged

pages, api = APIRouter(), APIRouter(tags=["reviews"])
_MOST_RUNS = 30


class QueueRequest(Body):
    run: str


class Queued(Model):
    added: int


class DecisionRequest(Body):
    reviewer: str
    label: Literal[Label, "yes", "no"]
    """`yes` and `no` reply to the item's `ask`, whose choices say which of them passes."""
    note: str = ""


@pages.get("/review")
@pages.get("/reviews")
def queue_page(
    site: CurrentSite,
    reviewer: str = "",
    state: State | Literal["DISPUTED"] | None = None,
    run: str = "",
    after: str = "",
    page: PageNumber = 1,
) -> Response:
    """Its script queues the chosen run, or else the newest, as a link must change nothing."""
    reviews, runs, name = _reviews(site), site.archive.entries(RESULTS), _name(reviewer)
    chosen = site.archive.run_entry(run) if run else next(iter(runs), None)
    everything, disputes = reviews.entries(name, run_id=run), disputes_of(site).standing(run)
    listed = disputes[::-1] if state == "DISPUTED" else [each for each in everything if state in (None, each.state)]
    shown = paged(listed, page)
    return site.page(
        "reviews",
        view={"reviewer": name, "run": run, "state": state},
        to_queue=chosen.run_id if chosen and not reviews.has_queued(chosen.run_id or "") else None,
        waiting=sum(entry.is_waiting for entry in everything),
        counts=Counter(entry.state for entry in everything),
        disputes=len(disputes),
        listed=shown,
        openings={} if state == "DISPUTED" else reviews.openings(shown.items),
        has_labels=reviews.has_labels(),
        runs=[entry for number, entry in enumerate(runs) if number < _MOST_RUNS or entry.run_id == run],
        before=next((entry for entry in everything if entry.id == after), None),
    )


@pages.get("/review/next")
def next_page(site: CurrentSite, reviewer: str, after: str = "", state: State | None = None, run: str = "") -> Response:
    """Skipped items come round again. Among disagreements it is the next; else the next that waits for her."""
    reviews = _reviews(site)
    found = reviews.entries(reviewer, state, run) if state == "DISAGREEMENT" else reviews.waiting(reviewer, run)
    found = sorted((e for e in found if e.id != after), key=lambda e: (e.id < after, e.state != "PENDING"))
    path = f"/review/{found[0].id}" if found else "/review"
    return RedirectResponse(link(path, reviewer=reviewer, run=run, state=state, after=after), 303)


@pages.get("/review/{item_id}")
def sheet_page(
    site: CurrentSite, item_id: str, reviewer: str = "", state: State | None = None, run: str = "", after: str = ""
) -> Response:
    reviews, name = _reviews(site), _name(reviewer)
    everything = reviews.entries(name, run_id=run) if name else []
    found = reviews.sheet(item_id, name)
    return site.page(
        "sheet",
        sheet=found,
        view={"reviewer": name, "run": run, "state": state},
        standing=list(blind_decisions(found.outcome.decisions).values()) if found.outcome else [],
        waiting=sum(entry.is_waiting for entry in everything),
        before=next((entry for entry in everything if entry.id == after), None),
    )


@api.get("/reviews")
def entries(
    site: CurrentSite, reviewer: str = "", state: State | None = None, run: str = "", page: PageNumber = 1
) -> Paged:
    """The review queue, or one run's part of it. An item shows verdicts only where this reviewer has decided it."""
    return paged(_reviews(site).entries(reviewer, state, run), page)


@api.post("/reviews/queue")
def queue(site: CurrentSite, request: QueueRequest) -> Queued:
    """Queue the results of a run that people should look at."""
    return Queued(added=_reviews(site).queue(site.archive.run(site.archive.run_entry(request.run))))


@api.get("/reviews/export")
def export(site: CurrentSite) -> Response:
    """The decided answers as a labelled dataset, with the disputes apart."""
    return download(dataset_yaml(_reviews(site).labelled_cases(), "reviewed").encode(), "reviewed.yaml")


@api.get("/reviews/{item_id}")
def sheet(site: CurrentSite, item_id: str, reviewer: str = "") -> Sheet:
    """An item, with all that is needed to decide it."""
    return _reviews(site).sheet(item_id, reviewer)


@api.post("/reviews/{item_id}/decision")
def decide(site: CurrentSite, item_id: str, request: DecisionRequest) -> Sheet:
    """Give one person's blind label. An item's only reviewer may correct hers."""
    return _reviews(site).decide(item_id, request.reviewer, request.label, request.note)


@api.post("/reviews/{item_id}/adjudication")
def adjudicate(site: CurrentSite, item_id: str, request: DecisionRequest) -> Sheet:
    """Give the final label."""
    return _reviews(site).adjudicate(item_id, request.reviewer, request.label, request.note)


def _name(typed: str) -> str:
    return reviewer_name(typed) if typed.strip() else ""


def _reviews(site: Site) -> Reviews:
    reviews = Reviews(site.project.settings.output.snapshot_dir)
    site.project.inside(reviews.path)
    return reviews
