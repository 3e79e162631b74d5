"""Setting up a run, starting it, watching it and cancelling it."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from pytest_lamb_eval.inputs.settings.load import load_settings, suite_names
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.providers import describe_judge
from pytest_lamb_eval.metrics.base import SCOPES
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS
from pytest_lamb_eval.targets.lamb.assistants import usable_assistants
from pytest_lamb_eval.targets.lamb.session import logged_in
from pytest_lamb_eval.web.jobs import Progress
from pytest_lamb_eval.web.launch import Forecast, RunRequest
from pytest_lamb_eval.web.site import CurrentSite, Site

pages, api = APIRouter(), APIRouter(tags=["jobs"])
_MOST_CHOICES = 30


class AssistantChoice(Model):
    id: str
    name: str
    model: str | None


@pages.get("/runs/new")
def new_run_page(site: CurrentSite, dataset: str = "", snapshot: str = "", suite: str = "") -> Response:
    root, archive = site.project.root, site.archive
    settings = load_settings(root, {"suite": suite or None}, root)[0]
    stored = [*archive.entries(RESPONSES)[:_MOST_CHOICES], *archive.entries(RESULTS)[:_MOST_CHOICES]]
    stored += [entry for entry in archive.entries() if entry.run_id == snapshot and entry not in stored]
    return site.page(
        "new_run",
        settings=settings,
        usual_suite=site.project.settings.evaluation.suite,
        dataset=dataset,
        snapshot=snapshot,
        datasets=site.catalog.datasets(),
        documents=site.catalog.documents(),
        suites=suite_names(root),
        targets=site.launcher.targets(),
        stored=stored,
        scopes=SCOPES,
        judges={mode: _judge_name(site, settings, mode) for mode in ("local", "api")},
    )


@pages.get("/jobs/{job_id}")
def job_page(site: CurrentSite, job_id: str) -> Response:
    if all(job.id != job_id for job in site.jobs.latest) and site.archive.find_run(job_id):
        return RedirectResponse(f"/runs/{job_id}")
    job = site.jobs.find(job_id)
    return site.page("job", job=job, progress=job.progress())


@api.get("/assistants")
async def assistants(site: CurrentSite) -> list[AssistantChoice]:
    """The LAMB assistants that a run can ask."""
    async with logged_in(site.project.settings, site.project.environment, key_suffices=True) as session:
        return [AssistantChoice(id=a.id, name=a.name, model=a.model) for a in await usable_assistants(session)]


@api.post("/forecast")
def forecast(site: CurrentSite, request: RunRequest) -> Forecast:
    """What a run would do. It calls neither the target nor the judge."""
    return site.launcher.prepare(request).forecast()


@api.post("/jobs", status_code=201)
def start(site: CurrentSite, request: RunRequest) -> Progress:
    """Start a run."""
    return site.jobs.start(site.launcher.prepare(request)).progress()


@api.get("/jobs/{job_id}")
def progress(site: CurrentSite, job_id: str, after: int = 0) -> Progress:
    """How far a run is. Pass the last reply's `done` as `after`."""
    return site.jobs.find(job_id).progress(after)


@api.post("/jobs/{job_id}/cancel")
def cancel(site: CurrentSite, job_id: str) -> Progress:
    """Stop a run. What it has is stored as an incomplete run."""
    job = site.jobs.find(job_id)
    job.cancel()
    return job.progress()


@api.post("/jobs/{job_id}/resume", status_code=201)
def resume(site: CurrentSite, job_id: str) -> Progress:
    """Finish a stopped run, or retry its errors, without paying again for what it has."""
    return start(site, site.jobs.find(job_id).request.model_copy(update={"resume": job_id}))


def _judge_name(site: Site, settings: Settings, mode: str) -> str:
    chosen = settings.model_copy(update={"evaluation": settings.evaluation.model_copy(update={"judges": mode})})
    return site.project.redact(describe_judge(chosen, site.project.environment))
