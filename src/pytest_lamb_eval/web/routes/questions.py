"""An assistant's questions, and generating questions from its course or from documents."""

import asyncio
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter
from fastapi import Path as InAddress
from fastapi.responses import Response
from pydantic import Field

from pytest_lamb_eval.course.assistant_cases import cases_path
from pytest_lamb_eval.course.case_file import RECORD_SUFFIX, Outcome, Record, read_record
from pytest_lamb_eval.course.generate import foresee
from pytest_lamb_eval.course.generation import DEFAULT_CASES
from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import for_translation, gettext
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.options import as_words
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, Language
from pytest_lamb_eval.web.bodies import AssistantId, Body, Line
from pytest_lamb_eval.web.catalog import generated_from
from pytest_lamb_eval.web.job_progress import Progress, money
from pytest_lamb_eval.web.jobs import Command
from pytest_lamb_eval.web.question_list import QuestionList, Sources
from pytest_lamb_eval.web.routes.datasets import Addition, Filter
from pytest_lamb_eval.web.site import CurrentSite, PageNumber, Site, link
from pytest_lamb_eval.web.tutors import assistant_target, tutor_name

pages, api = APIRouter(), APIRouter(tags=["questions"])
AssistantNumber = Annotated[int, InAddress(ge=1, lt=10**18)]
_MOST_CASES = 1000


class GenerateRequest(Body):
    assistant_id: AssistantId | None = None
    """Whose questions they are. Without `documents`, its knowledge bases are the course."""
    documents: Line | None = None
    """A name from `/api/documents`."""
    cases: Annotated[int, Field(ge=1, le=_MOST_CASES)] | None = None
    """In each language, those written before included."""
    language: list[Language] = Field(default_factory=list)
    """Without any, those of the last time, or the course's."""


class GenerateForecast(Model):
    dataset: str
    files: int
    passages: int
    unread: list[str]
    """The files and pages that give no text."""
    languages: list[str]
    model: str
    """Empty where no model is needed."""
    cases: int
    calls: int
    tokens: int
    cost_usd: float | None
    """Before the cache. Null where the model's price is not known."""


class AssistantQuestions(Model):
    dataset: str
    exists: bool
    last_generation: Outcome | None


@pages.get("/assistants/{assistant_id}/questions")
def questions_page(
    site: CurrentSite, assistant_id: AssistantNumber, wanted: Filter, page: PageNumber = 1, removed: str = ""
) -> Response:
    path = _assistants_file(site, assistant_id)
    wanted.dataset = shown(path, site.project.root)
    return site.page(
        "questions",
        assistant=assistant_id,
        name=_name(site, assistant_id),
        questions=QuestionList(site, wanted, page, exists=path.exists()),
        undo=site.editor.removed.find(removed),
        **_form(site, path),
    )


@pages.get("/documents/generate")
def generate_page(site: CurrentSite, collection: str) -> Response:
    site.catalog.collection(collection)
    path = _writable(site, Path(generated_from(collection)))
    return site.page("generate", collection=collection, **_form(site, path))


@pages.post("/questions/forecast")
def forecast_part(site: CurrentSite, request: GenerateRequest) -> dict[str, str]:
    return site.part("generate_forecast", found=forecast(site, request), money=money)


@api.get("/assistants/{assistant_id}/questions")
def questions(site: CurrentSite, assistant_id: AssistantNumber) -> AssistantQuestions:
    """The dataset that checks an assistant, and what its last generation left out."""
    path = _assistants_file(site, assistant_id)
    last = _record(path).last
    return AssistantQuestions(dataset=shown(path, site.project.root), exists=path.exists(), last_generation=last)


@api.post("/assistants/{assistant_id}/questions", status_code=201)
def add(site: CurrentSite, assistant_id: AssistantNumber, addition: Addition) -> Case:
    """Add a question to that dataset, which is made if there is none."""
    return site.editor.add_to_generated(_assistants_file(site, assistant_id), addition.fields, addition.language)


@api.get("/generate/outcome")
def outcome(site: CurrentSite, dataset: str) -> Outcome | None:
    """What the last generation of a dataset made and left out."""
    file = site.catalog.single_file(dataset)
    return Sources(site).outcome(file) if file else None


@api.post("/generate/forecast")
def forecast(site: CurrentSite, request: GenerateRequest) -> GenerateForecast:
    """What generating would read and cost. Nothing is paid for."""
    flags, path = _flags(site, request)
    settings, environment = load_settings(site.project.root, flags, site.project.root)
    if not request.documents:
        settings.evaluation.documents = None  # the config file's
    course, languages, model, cost = asyncio.run(foresee(settings, environment, path, request.cases))
    return GenerateForecast(
        dataset=shown(path, site.project.root),
        files=len({passage.file for passage in course.passages}),
        passages=len(course.passages),
        unread=course.unread,
        languages=languages,
        model=model,
        cases=cost.cases,
        calls=cost.calls,
        tokens=cost.tokens,
        cost_usd=cost.usd,
    )


@api.post("/generate", status_code=201)
def generate(site: CurrentSite, request: GenerateRequest) -> Progress:
    """Start a job that writes questions, or brings them up to date. Edits and drops stay."""
    flags, path = _flags(site, request)
    dataset, number = shown(path, site.project.root), (request.assistant_id or "").removeprefix("lamb_assistant.")
    # With --resume, what a stopped job had paid for is not asked again.
    words = ["generate", *as_words(flags), f"--output={dataset}", "--resume"]
    back = f"/assistants/{number}/questions" if number else link("/documents/generate", collection=request.documents)
    command = Command(
        words=words + ([f"--cases={request.cases}"] if request.cases else []),
        title=lambda: gettext("Writing questions"),
        then=lambda _: back if number else link("/datasets", dataset=dataset),
        button=for_translation("Read the questions"),
        back=back,
    )
    return site.jobs.start(command).progress()


def _flags(site: Site, request: GenerateRequest) -> tuple[dict[str, object], Path]:
    """The command's options, and the dataset that it writes."""
    flags = request.model_dump(include={"language"}, exclude_defaults=True)
    if request.documents:
        flags["documents"] = shown(site.catalog.collection(request.documents), site.project.root)
    elif request.assistant_id:
        flags["assistant_id"] = request.assistant_id
    else:
        raise WordedError(gettext("Choose an assistant, or documents."))
    if request.assistant_id:
        path = _assistants_file(site, int(request.assistant_id.removeprefix("lamb_assistant.")))
    else:
        path = _writable(site, Path(generated_from(request.documents or "")))
    if path.exists() and not path.with_suffix(RECORD_SUFFIX).exists():
        raise WordedError(
            gettext("%(name)s was not written by this app. To write new questions, remove it first.", name=path.name)
        )
    if not site.project.settings.evaluation.has_judge:
        raise WordedError(gettext("Writing questions needs a judge. The home page says how to set one up."))
    return flags, path


def _assistants_file(site: Site, number: int) -> Path:
    return _writable(site, asyncio.run(cases_path(site.project.settings, site.project.environment, str(number))))


def _writable(site: Site, path: Path) -> Path:
    site.project.writable(str(path.with_suffix(RECORD_SUFFIX)))
    return site.project.writable(str(path))


def _record(path: Path) -> Record:
    return (read_record(path) if path.exists() else None) or Record()


def _form(site: Site, path: Path) -> dict[str, object]:
    collections = site.catalog.documents()
    return {"record": _record(path), "usual": DEFAULT_CASES, "most": _MOST_CASES, "collections": collections}


def _name(site: Site, number: int) -> str:
    """Its questions can be read and edited while LAMB is away."""
    lamb = site.readiness.known_lamb()
    name = next((each.name for each in lamb.assistants if each.number == number), None)
    return tutor_name(assistant_target(number, lamb.address), name)
