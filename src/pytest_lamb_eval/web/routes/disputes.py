"""Disputing a verdict where it is read."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic import BeforeValidator

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.review import Dispute
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.fault_names import kind_name
from pytest_lamb_eval.review.disputes import Disputes, judged_answer
from pytest_lamb_eval.review.questions import ask
from pytest_lamb_eval.review.sheet import conversation, material
from pytest_lamb_eval.web.bodies import Body
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, Site, paged

pages, api = APIRouter(), APIRouter(tags=["reviews"])
_Number = Annotated[int, BeforeValidator(lambda given: given or 0)]
"""A link leaves `turn=` empty for a single question."""


class DisputeRequest(Body):
    case: str
    language: str = ""
    turn: int | None = None
    """Without it, the one that `metric` fails, or else the last."""
    repeat: int = 0
    metric: str = ""
    """Without it, the answer's verdict as a whole."""
    reviewer: str
    note: str = ""


@pages.get("/runs/{run_id}/dispute")
def dispute_page(
    site: CurrentSite,
    run_id: str,
    case: str,
    language: str = "",
    turn: _Number = 0,
    repeat: _Number = 0,
    metric: str = "",
) -> Response:
    answer = judged_answer(_run(site, run_id), case, language, turn, repeat, metric)
    faults = [check for check in answer.checks if check.fault]
    chosen = answer.named(metric) or next(iter(faults), None)
    about = chosen or next(iter(answer.checks), None)
    subject = about.subject if about else answer.subject
    return site.page(
        "dispute",
        run=answer.run,
        answer=answer,
        faults=faults,
        passes=[check for check in answer.checks if not check.fault],
        chosen=chosen,
        messages=conversation(subject),
        at=len(conversation(answer.subject)) - 1,
        material=material(about.item, subject) if about else [],
        disputes=[each for each in disputes_of(site).standing(run_id) if each.answer == answer.response.key],
        ask=ask,
        kind_name=kind_name,
    )


@api.get("/disputes")
def standing(site: CurrentSite, run: str = "", page: PageNumber = 1) -> Paged:
    """The disputes that have not been withdrawn, of one run or of all."""
    return paged(disputes_of(site).standing(run), page)


@api.post("/runs/{run_id}/disputes", status_code=201)
def dispute(site: CurrentSite, run_id: str, request: DisputeRequest) -> Dispute:
    """Say that a verdict is wrong. The run stays as it is, and the label is never a blind one."""
    run = _run(site, run_id)
    answer = judged_answer(run, request.case, request.language, request.turn, request.repeat, request.metric)
    return disputes_of(site).add(answer, request.metric, request.reviewer, request.note)


@api.post("/disputes/{dispute_id}/withdrawal")
def withdraw(site: CurrentSite, dispute_id: str) -> Dispute:
    """Take a dispute back."""
    return disputes_of(site).withdraw(dispute_id)


def shown_on_run_page(site: Site, run_id: str) -> dict[str, object]:
    """A run opens even where the reviews do not. The review's pages say what is wrong with them."""
    try:
        disputes = disputes_of(site).standing(run_id)
    except SetupError:
        disputes = []
    return {"dispute_url": f"/runs/{run_id}/dispute", "disputes": disputes}


def disputes_of(site: Site) -> Disputes:
    disputes = Disputes(site.project.settings.output.snapshot_dir)
    site.project.inside(disputes.path)
    return disputes


def _run(site: Site, run_id: str) -> Run:
    return site.archive.run(site.archive.run_entry(run_id))
