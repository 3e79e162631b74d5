"""Starting a run or a check, and watching, cancelling and finishing any job."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.settings.load import load_settings, suite_names
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.providers import describe_judge
from pytest_lamb_eval.metrics.base import SCOPES
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, standing
from pytest_lamb_eval.targets.lamb.assistants import usable_assistants
from pytest_lamb_eval.targets.lamb.session import logged_in
from pytest_lamb_eval.web.bodies import CheckRequest, FinishRequest, RunRequest
from pytest_lamb_eval.web.forecasts import CheckForecast, Forecast
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.job_progress import Progress, money, time_left
from pytest_lamb_eval.web.jobs import Job
from pytest_lamb_eval.web.site import CurrentSite, Site
from pytest_lamb_eval.web.tutors import tutor_name

pages, api = APIRouter(), APIRouter(tags=["jobs"])
_MOST_CHOICES = 30


class AssistantChoice(Model):
    id: str
    name: str
    title: str
    """The name as pages show it."""
    model: str | None


@pages.get("/runs/new")
def new_run_page(site: CurrentSite, snapshot: str = "", suite: str | None = None) -> Response:
    root, archive = site.project.root, site.archive
    usual_suite = site.project.settings.evaluation.suite
    settings = load_settings(root, {"suite": (usual_suite or "lean") if suite is None else suite or None}, root)[0]
    whole_runs = [entry for entry in standing(archive.entries(RESULTS)) if not entry.was_cut_short]
    stored = [*archive.entries(RESPONSES)[:_MOST_CHOICES], *whole_runs[:_MOST_CHOICES]]
    stored += [entry for entry in archive.entries() if entry.run_id == snapshot and entry not in stored]
    return site.page(
        "new_run",
        settings=settings,
        usual_suite=usual_suite,
        datasets=site.catalog.datasets(),
        documents=site.catalog.documents(),
        suites=suite_names(root),
        targets=site.launcher.targets(),
        stored=stored,
        scopes=SCOPES,
        judges={mode: _judge_name(site, settings, mode) for mode in ("local", "api")},
    )


@pages.get("/assistants/{assistant_id}/check")
async def check_page(site: CurrentSite, assistant_id: str) -> Response:
    assistant = await site.launcher.assistant(assistant_id)
    return site.page("check", assistant=assistant, name=tutor_name(assistant.id, assistant.name))


@pages.get("/jobs/{job_id}")
def job_page(site: CurrentSite, job_id: str) -> Response:
    if successor := site.jobs.successor(job_id):
        return RedirectResponse(f"/jobs/{successor}")
    job = site.jobs.find(job_id)
    if not (job.command or job.unfinished):
        return RedirectResponse(f"/runs/{job_id}")
    return _job_page(site, "job", job)


@pages.get("/jobs/{job_id}/state")
def job_state(site: CurrentSite, job_id: str) -> Response:
    return _job_page(site, "job_state", site.jobs.find(job_id))


@api.get("/assistants")
async def assistants(site: CurrentSite) -> list[AssistantChoice]:
    """The LAMB assistants that a run can ask."""
    async with logged_in(site.project.settings, site.project.environment, key_suffices=True) as session:
        return [
            AssistantChoice(id=a.id, name=a.name, title=tutor_name("", a.name) or a.id, model=a.model)
            for a in await usable_assistants(session)
        ]


@api.post("/forecast")
def forecast(site: CurrentSite, request: RunRequest) -> Forecast:
    """What a run would do. It calls neither the target nor the judge."""
    return Forecast.of(site.launcher.prepare(request).plan)


@api.post("/jobs", status_code=201)
def start(site: CurrentSite, request: RunRequest) -> Progress:
    """Start a run."""
    return site.jobs.start(site.launcher.prepare(request).command()).progress()


@api.post("/check/forecast")
def check_forecast(site: CurrentSite, request: CheckRequest) -> CheckForecast:
    """What a check would take. It asks neither the tutor nor the judge anything that costs."""
    return CheckForecast.of(site.jobs.ask(site.launcher.check(request, "--dry-run")).forecasts)


@api.post("/check", status_code=201)
def check(site: CurrentSite, request: CheckRequest) -> Progress:
    """Run `lamb-eval check`: write the assistant's questions if it has none, ask them and mark the answers."""
    return site.jobs.start(site.launcher.check(request)).progress()


@api.get("/jobs/{job_id}")
def progress(site: CurrentSite, job_id: str, after: int = 0) -> Progress:
    """How far a job is, or any run. Pass the last reply's `done` as `after`."""
    return site.jobs.find(job_id).progress(after)


@api.post("/jobs/{job_id}/cancel")
def cancel(site: CurrentSite, job_id: str) -> Progress:
    """Stop a job. What its run has is stored as an incomplete run."""
    job = site.jobs.find(job_id)
    job.cancel()
    return job.progress()


@api.post("/jobs/{job_id}/resume", status_code=201)
def resume(site: CurrentSite, job_id: str, request: FinishRequest | None = None) -> Progress:
    """Finish a stopped run, or retry its errors, without paying again for what it has. Other work starts again."""
    job = site.jobs.find(site.jobs.successor(job_id) or job_id)
    if not (job.active or job.sight().resumable):
        raise RefusedError(409, gettext("There is nothing left to finish."))
    if job.command and (job.command.then or not job.unfinished):
        return site.jobs.start(job.command).progress()
    return site.jobs.start(site.launcher.finish(job.runs[-1], request or FinishRequest(), job.command)).progress()


@api.post("/jobs/{job_id}/set-aside")
def set_aside(site: CurrentSite, job_id: str) -> Progress:
    """Stop listing a run as unfinished. It can still be finished."""
    job = site.jobs.find(job_id)
    if (run := job.unfinished) and not run.is_running:
        site.project.inside(run.journal.with_suffix(".aside"))
        run.set_aside()
    return job.progress()


def _job_page(site: Site, template: str, job: Job) -> Response:
    return site.page(template, job=job, sight=job.sight(), money=money, time_left=time_left)


def _judge_name(site: Site, settings: Settings, mode: str) -> str:
    chosen = settings.model_copy(update={"evaluation": settings.evaluation.model_copy(update={"judges": mode})})
    return site.project.redact(describe_judge(chosen, site.project.environment))
