"""Importing students' chats, from LAMB or from an export. No chat is written with its personal data."""

from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse, Response
from pydantic import Field

from pytest_lamb_eval.course.chats import ChatSample, SeveralAssistantsError
from pytest_lamb_eval.errors import SetupError, WordedError
from pytest_lamb_eval.i18n import for_translation, gettext, local
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.reading.text import decoded
from pytest_lamb_eval.models.case import Language
from pytest_lamb_eval.web.bodies import AssistantId, Body
from pytest_lamb_eval.web.job_progress import Progress
from pytest_lamb_eval.web.jobs import Command
from pytest_lamb_eval.web.problems import without_terminal
from pytest_lamb_eval.web.routes.uploads import Content
from pytest_lamb_eval.web.site import CurrentSite, Site, link

pages, api = APIRouter(), APIRouter(tags=["chats"])
Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2099, 12, 31))]
_USUAL_SIZE, _MOST = 100, 10_000


class ChatChoices(Body):
    since: Day | None = None
    """Only the chats begun on that day or later."""
    max_cases: Annotated[int, Field(ge=1, le=_MOST)] = _USUAL_SIZE
    language: Language | None = None
    """Without it, each student's own."""


class ChatsRequest(ChatChoices):
    assistant_id: AssistantId


class ExportChoices(ChatChoices):
    assistant: str | None = None
    """One of those that a refusal lists, where the file has several."""


class ImportedChats(Body):
    dataset: str | None
    """Null where no chat was left."""
    chats: int
    left_out: dict[str, int]
    """Chats, by the cause."""
    removed: dict[str, int]
    """Personal data, by its kind."""


@pages.get("/datasets/chats")
def chats_page(site: CurrentSite, assistant: str = "", job: str = "") -> Response:
    found = None
    with suppress(SetupError):  # the app has been restarted since
        found = imported(site, job) if job else None
    return site.page(
        "chats",
        assistant=assistant,
        listed=site.readiness.known_lamb().assistants,
        found=found,
        usual=_USUAL_SIZE,
        most=_MOST,
    )


@pages.post("/datasets/chats/outcome")
def outcome_part(site: CurrentSite, found: ImportedChats) -> dict[str, str]:
    return site.part("chats_outcome", found=found)


@api.post("/chats", status_code=201)
def from_lamb(site: CurrentSite, request: ChatsRequest) -> Progress:
    """Start a job that imports an assistant's chats to a new dataset, which git ignores."""
    number = int(request.assistant_id.removeprefix("lamb_assistant."))
    path = site.editor.new_dataset(_stem(f"assistant-{number}"))
    options = {
        "assistant-id": number,
        "since": request.since and _start_of(request.since).isoformat(),
        "max-cases": request.max_cases,
        "language": request.language,
        "output": shown(path, site.project.root),
    }
    command = Command(
        words=["import", "--chats", *(f"--{name}={value}" for name, value in options.items() if value is not None)],
        title=lambda: gettext("Importing students' chats"),
        then=lambda _: link("/datasets/chats", assistant=number, job=job.id),
        button=for_translation("See what was imported"),
        back=link("/datasets/chats", assistant=number),
        gives_verdict=True,  # with no chat to import it exits with 1, and the page says why there was none
    )
    job = site.jobs.start(command)
    return job.progress()


@api.get("/chats/{job_id}")
def imported(site: CurrentSite, job_id: str) -> ImportedChats | None:
    """What that job imported and left out. Null until it has ended."""
    outcome = site.jobs.find(job_id).sight().events.outcome
    return ImportedChats.model_validate(outcome) if outcome else None


@api.post("/uploads/chats", response_model=ImportedChats)
def from_export(
    site: CurrentSite, content: Content, choices: Annotated[ExportChoices, Query()]
) -> ImportedChats | Response:
    """Import the chats of an Open WebUI export, sent as the body. The export itself is never stored."""
    sample = ChatSample(choices.max_cases, site.project.settings.evaluation.seed, choices.language)
    try:
        since = _start_of(choices.since) if choices.since else None
        sample.take_export(decoded(content, "the file"), "the file", choices.assistant, since)
    except SeveralAssistantsError as error:
        message = gettext("This file has chats with several assistants. Choose one, and import again.")
        return JSONResponse({"error": message, "assistants": error.assistants}, 400)
    except SetupError as error:
        lead = gettext("This file cannot be used. In Open WebUI, export the chats as JSON.")
        raise WordedError(f"{lead}\n{without_terminal(str(error))}") from None
    return ImportedChats.model_validate(sample.outcome(_save(site, sample) if sample.cases else None))


def _save(site: Site, sample: ChatSample) -> str:
    path = site.editor.new_dataset(_stem("export"))
    with site.editor.replacing("dataset", path, may_replace=False):
        write_dataset(sample.cases, path)
    return shown(path, site.project.root)


def _stem(origin: str) -> str:
    return f"chats-{origin}-{local(datetime.now(UTC)):%Y-%m-%d}"


def _start_of(day: date) -> datetime:
    """In the reader's time zone."""
    return datetime.combine(day, time(), local(datetime.now(UTC)).tzinfo).astimezone(UTC)
