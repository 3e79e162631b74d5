"""Her assistants and other tutors, what the project still lacks, and the language switch."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path
from fastapi.responses import RedirectResponse, Response
from pydantic import Field

from pytest_lamb_eval.i18n import PageLanguage, for_translation, gettext
from pytest_lamb_eval.inputs.settings.options import as_words
from pytest_lamb_eval.metrics.language.words import folded
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.reports.advice import mends
from pytest_lamb_eval.reports.lookup import Lookup
from pytest_lamb_eval.store.entries import RESULTS, Entry, about_target, standing
from pytest_lamb_eval.web.bodies import Body
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.job_progress import Progress
from pytest_lamb_eval.web.jobs import Command
from pytest_lamb_eval.web.reader import LANGUAGE_COOKIE
from pytest_lamb_eval.web.readiness import EXAM_SUITE, JudgeState, LambState
from pytest_lamb_eval.web.routes.trying import try_address
from pytest_lamb_eval.web.search import matches
from pytest_lamb_eval.web.site import CurrentSite, PageNumber, Site, paged
from pytest_lamb_eval.web.tutors import DEMO, Tutor, answered, assistant_number, assistant_target, fine, stored_tutors

pages, api = APIRouter(), APIRouter(tags=["home"])
_YEAR_S = 365 * 24 * 3600


class LanguageChoice(Body):
    language: PageLanguage


class ExamRequest(Body):
    language: list[PageLanguage] = Field(default_factory=list)
    """Left out, as the config file says, or else all four."""


class TrendPoint(Model):
    run_id: str | None
    answers: int
    fine: int


class TutorSummary(Model):
    target: str
    assistant_id: int | None
    assistant_name: str | None
    last_verdict: Entry | None
    unsettled: Entry | None
    """Its newest run, where that gave no verdict."""
    trend: list[TrendPoint]


@pages.get("/")
def home_page(site: CurrentSite, search: str = "", page: PageNumber = 1, setup: bool = False) -> Response:
    everyone, lamb = _tutors(site)
    found = paged([tutor for tutor in everyone if matches(search, tutor.name)], page)
    return site.page(
        "home",
        found=found,
        search=search,
        shows_setup=setup,
        total=len(everyone),
        lamb=lamb,
        judge=site.readiness.judge,
        missing=list(_missing(everyone, lamb, site.readiness.judge)),
        folder=str(site.project.root),
        local_model=site.project.settings.evaluation.local_models.get("ollama", ""),
    )


@pages.get("/assistants/{assistant_id}")
def assistant_page(
    site: CurrentSite,
    assistant_id: Annotated[str, Path(pattern=r"^(lamb_assistant\.)?[0-9]{1,18}$")],
    page: PageNumber = 1,
) -> Response:
    number, (everyone, lamb) = int(assistant_id.rpartition(".")[2]), _tutors(site)
    unknown = Tutor(assistant_target(number, site.readiness.lamb_address()), number=number)
    tutor = next((tutor for tutor in everyone if tutor.number == number), unknown)
    return site.page("tutor", tutor=tutor, runs=paged(tutor.runs, page), lamb=lamb)


@pages.get("/tutors")
def tutor_page(site: CurrentSite, name: str, page: PageNumber = 1) -> Response:
    everyone, lamb = _tutors(site)
    if (tutor := next((tutor for tutor in everyone if tutor.target == name), None)) is None:
        raise RefusedError(404, gettext("This project has no such tutor."))
    if tutor.number is not None:
        return RedirectResponse(f"/assistants/{tutor.number}")
    return site.page("tutor", tutor=tutor, runs=paged(tutor.runs, page), lamb=lamb)


@pages.get("/runs/{run_id}/mends")
def mends_page(site: CurrentSite, run_id: str) -> Response:
    """A part of a tutor's page, which it fetches once it has painted, as this reads the whole run."""
    run = site.archive.run(site.archive.run_entry(run_id))
    return site.page("mends", run=run, mends=mends(run), lookup=Lookup(run), try_address=try_address(site, run))


@api.get("/tutors")
def tutors(site: CurrentSite) -> list[TutorSummary]:
    """Each tutor's last verdict and trend. LAMB is not asked: its assistants are as `/api/setup/lamb` last saw."""
    return [
        TutorSummary(
            target=tutor.target,
            assistant_id=tutor.number,
            assistant_name=tutor.assistant_name,
            last_verdict=tutor.last_verdict,
            unsettled=tutor.unsettled,
            trend=[TrendPoint(run_id=each.run_id, answers=answered(each), fine=fine(each)) for each in tutor.trend()],
        )
        for tutor in _tutors(site)[0]
    ]


@api.get("/setup/lamb")
def lamb_state(site: CurrentSite) -> LambState:
    """Whether LAMB takes the project's login, and the assistants that it lists."""
    return site.readiness.look_for_lamb()


@api.get("/setup/judge")
def judge_state(site: CurrentSite) -> JudgeState:
    """Whether there is a judge, and how it did in its exam. No model is asked."""
    return site.readiness.look_for_judge()


@api.post("/exam", status_code=201)
def exam(site: CurrentSite, request: ExamRequest) -> Progress:
    """Run `lamb-eval exam` on the metrics of a check."""
    site.project.load()  # which refuses a cache outside the project
    words = ["exam", *as_words({"suite": EXAM_SUITE, "language": request.language or None})]
    title = partial(gettext, for_translation("The judge's exam"))
    return site.jobs.start(Command(words, title, then=lambda _: "/?setup=1", gives_verdict=True)).progress()


@api.post("/language")
def choose_language(choice: LanguageChoice, response: Response) -> LanguageChoice:
    """Remember, in a cookie, the language of pages and of messages."""
    response.set_cookie(LANGUAGE_COOKIE, choice.language, max_age=_YEAR_S, httponly=True)
    return choice


def _missing(everyone: list[Tutor], lamb: LambState | None, judge: JudgeState | None) -> Iterator[str]:
    """LAMB is not missing for a project that tests other tutors, or where it is only down for now."""
    has_assistants = any(tutor.number is not None for tutor in everyone)
    needs_lamb = has_assistants or not any(tutor.offered_as for tutor in everyone)
    if lamb and needs_lamb and lamb.state != "ready" and not (lamb.state == "down" and has_assistants):
        yield "lamb"
    if judge and judge.state != "ready":
        yield "judge"
    if judge and (judge.state != "ready" or judge.lacks_exam):
        yield "exam"


def _tutors(site: Site) -> tuple[list[Tutor], LambState | None]:
    """Her assistants come first, and the demo last. Within those, the one last run comes first."""
    address = site.readiness.lamb_address()
    lamb, found = site.readiness.lamb(address), stored_tutors(standing(site.archive.entries(RESULTS)), address)
    for run in site.jobs.unfinished():
        if run.target and not run.target.variant:
            target, name = run.target.name, about_target(run.target)["assistant_name"]
            found.setdefault(target, Tutor(target, name, assistant_number(target, address))).unfinished.append(run)
    for listed in sorted(lamb.assistants if lamb else [], key=lambda each: folded(each.name)):
        target = assistant_target(listed.number, address)
        tutor = found.setdefault(target, Tutor(target, number=listed.number))
        tutor.assistant_name, tutor.model, tutor.offered_as = listed.name or tutor.assistant_name, listed.model, "lamb"
    for offered in (name for name in site.launcher.targets() if name not in ("lamb", DEMO)):
        stored = (tutor for target, tutor in found.items() if target.partition(" at ")[0] == offered)
        (next(stored, None) or found.setdefault(offered, Tutor(offered))).offered_as = offered
    return sorted(found.values(), key=lambda tutor: (tutor.number is None, tutor.target == DEMO)), lamb
