"""Trying a change to an assistant: its form, and the job that runs `lamb-eval try`."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.responses import Response
from pydantic import Field

from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import for_translation, gettext
from pytest_lamb_eval.inputs.settings.options import as_words
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.models.variant import LONGEST_PROMPT
from pytest_lamb_eval.reports.advice import HIGHEST_TOP_K, mends
from pytest_lamb_eval.targets.lamb.assistants import chat_models, find_assistant
from pytest_lamb_eval.targets.lamb.session import logged_in
from pytest_lamb_eval.targets.lamb.variant import has_top_k
from pytest_lamb_eval.web.bodies import Body, Line, RunRequest
from pytest_lamb_eval.web.job_progress import Progress
from pytest_lamb_eval.web.jobs import Command
from pytest_lamb_eval.web.site import CurrentSite, Site, link
from pytest_lamb_eval.web.tutors import assistant_number, tutor_name
from pytest_lamb_eval.writing import replacing

pages, api = APIRouter(), APIRouter(tags=["jobs"])
Number = Annotated[int, Path(ge=1, lt=10**18)]
MendNumber = Annotated[int | None, Query(ge=1)]


class Setting(Model):
    prompt: str
    model: str | None
    top_k: int | None
    """None where it searches no knowledge base."""


class TryForm(Model):
    name: str
    today: Setting
    models: list[str]
    advised: Setting
    """Today's, with the mend that was asked for."""
    mend: str | None = None
    dataset: str | None = None
    """Where the mend's run used one that `check` would not."""


class TryRequest(Body):
    """What is left out, or is as today, is not tried."""

    prompt: Annotated[str, Field(max_length=LONGEST_PROMPT, pattern=r"^[^\x00]*$")] | None = None
    model: Line | None = None
    """One that LAMB lists."""
    top_k: Annotated[int, Field(ge=1, le=1000)] | None = None
    together: bool = False
    """Try the changes as one variant, in place of one each."""
    dataset: Line | None = None
    """A name from `/api/datasets`. Without it, the cases of `/api/check`."""
    max_judge_calls: Annotated[int, Field(ge=0)] | None = None


@pages.get("/assistants/{number}/try")
def try_page(site: CurrentSite, number: Number, run: str = "", mend: MendNumber = None) -> Response:
    found = form(site, number, run, mend)
    most = max(HIGHEST_TOP_K, found.today.top_k or 0)
    return site.page("try", number=number, form=found, most_top_k=most, datasets=site.catalog.datasets())


@api.get("/assistants/{number}/try")
def form(site: CurrentSite, number: Number, run: str = "", mend: MendNumber = None) -> TryForm:
    """What can be changed in an assistant. With `run`, what that run advises: its first such mend, or number `mend`."""
    found = asyncio.run(_as_today(site, number))
    if not run:
        return found
    earlier = site.archive.run(site.archive.run_entry(run))
    if assistant_number(earlier.run.target.name, site.readiness.lamb_address()) != number:
        raise WordedError(gettext("That run is of another tutor."))
    found.dataset = _dataset_of(site, earlier)
    asked = mends(earlier)[mend - 1 : mend] if mend else mends(earlier)
    if advice := next((each for each in asked if each.can_be_tried), None):
        advised, found.mend = found.advised, advice.headline
        if (sentence := advice.prompt_sentence) and sentence not in advised.prompt:
            advised.prompt = f"{advised.prompt}\n\n{sentence}".strip()
        advised.top_k = advised.top_k and max(advice.top_k or 0, advised.top_k)
    return found


@api.post("/assistants/{number}/try", status_code=201)
def start(site: CurrentSite, number: Number, request: TryRequest) -> Progress:
    """Run `lamb-eval try`. The assistant is not changed."""
    found = asyncio.run(_as_today(site, number))
    changes = _changes(site, found, request)
    limit = request.model_dump(include={"max_judge_calls"}, exclude_none=True)
    if request.dataset:
        asked = RunRequest(dataset=request.dataset, suite="lean", target="lamb", assistant_id=str(number))
        flags = site.launcher.prepare(asked).flags
    else:
        flags = site.launcher.check_flags(number)
    command = Command(
        ["try", "--yes", *changes, *as_words(flags | limit)],
        partial(_title, found.name),
        then=partial(_outcome, site),
        button=for_translation("See the outcome"),
        back=f"/assistants/{number}/try",
        gives_verdict=True,
    )
    return site.jobs.start(command).progress()


def try_address(site: Site, run: Run) -> str | None:
    """Where a run's advice can be tried, if it is of an assistant in the project's LAMB."""
    number = assistant_number(run.run.target.name, site.readiness.lamb_address())
    return None if number is None else link(f"/assistants/{number}/try", run=run.run.id)


async def _as_today(site: Site, number: int) -> TryForm:
    async with logged_in(site.project.settings, site.project.environment) as session:
        assistant, offers = await find_assistant(session, str(number)), await chat_models(session)
    top_k = assistant.top_k if has_top_k(assistant) else None
    today = Setting(prompt=_tidy(assistant.system_prompt or ""), model=assistant.model, top_k=top_k)
    models = list(dict.fromkeys(model for _, model in offers))
    return TryForm(name=tutor_name("", assistant.name), today=today, models=models, advised=today.model_copy())


def _tidy(prompt: str) -> str:
    """As a browser gives it back."""
    return prompt.replace("\r\n", "\n").replace("\r", "\n").strip()


def _changes(site: Site, found: TryForm, request: TryRequest) -> list[str]:
    today, words = found.today, []
    if request.model not in (None, today.model):
        if request.model not in found.models:
            raise WordedError(gettext("LAMB does not offer this model. Choose one from the list."))
        words.append(f"--model={request.model}")
    if request.top_k not in (None, today.top_k):
        if today.top_k is None:
            raise WordedError(gettext("This assistant searches no knowledge base, so top-k changes nothing."))
        words.append(f"--top-k={request.top_k}")
    if request.prompt is not None and (prompt := _tidy(request.prompt)) != today.prompt:
        if not prompt:
            raise WordedError(gettext("The prompt is empty."))
        words.append(f"--prompt={_stored(site, prompt)}")
    if not words:
        raise WordedError(gettext("Nothing differs from today's assistant. Change the prompt, the model or top-k."))
    return [*words, "--together"] if request.together else words


def _stored(site: Site, prompt: str) -> str:
    """Named by its text, so that trying it again carries on where it stopped."""
    root, output = site.project.root, site.project.settings.output.output_dir
    name = output.relative_to(root) / "prompts" / f"{digest(prompt)[:8]}.txt"
    with replacing(site.project.writable(*name.parts)) as draft:
        draft.write_text(prompt, encoding="utf-8")
    return name.as_posix()


def _dataset_of(site: Site, run: Run) -> str | None:
    """A check's run has the safety cases too."""
    asked = run.provenance.settings.get("evaluation")
    named = asked.get("dataset") if isinstance(asked, dict) else None
    if not isinstance(named, list) or len(named) != 1:
        return None
    root = site.project.root
    return next((name for name in site.catalog.datasets() if named[0] in (name, str(root / name))), None)


def _title(name: str) -> str:
    return gettext("Trying a change to %(name)s", name=name)


def _outcome(site: Site, run_ids: list[str]) -> str:
    stored = [run_id for run_id in run_ids if site.archive.find_run(run_id)]
    return link("/compare", run=stored) if stored[1:] else "/".join(["/runs", *stored])
