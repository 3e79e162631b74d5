"""Snapshots, their files, and what is in those."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import yaml
from fastapi import APIRouter, Query
from fastapi.responses import FileResponse, Response
from pydantic_core import from_json

from pytest_lamb_eval.errors import SetupError, WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.models.response import Response as TutorResponse
from pytest_lamb_eval.store.entries import Kind
from pytest_lamb_eval.store.files import stored_bytes
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.search import matches
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, paged

pages, api = APIRouter(), APIRouter(tags=["snapshots"])
_READABLE = (".json", ".jsonl", ".yaml")


@dataclass(frozen=True)
class StoredAnswer:
    question: str
    response: TutorResponse


@pages.get("/snapshots")
def snapshots_page(site: CurrentSite, page: PageNumber = 1, kind: Kind | None = None) -> Response:
    return site.page("snapshots", snapshots=snapshots(site, page, kind), kind=kind)


@pages.get("/snapshots/{kind}/{version}")
def snapshot_page(site: CurrentSite, kind: Kind, version: str, search: str = "", page: PageNumber = 1) -> Response:
    entry, found, fault = site.archive.snapshot(kind, version), paged([], 1), None
    listed = files(site, kind, version)
    try:
        found = answers(site, kind, version, search, page)
    except SetupError as error:  # its other files can still be read
        fault = site.project.redact(str(error))
    return site.page(
        "snapshot", entry=entry, answers=found, search=search, fault=fault, files=listed, readable=_READABLE
    )


@pages.get("/snapshots/{kind}/{version}/{name}")
def file_page(
    site: CurrentSite,
    kind: Kind,
    version: str,
    name: str,
    at: Annotated[list[str] | None, Query()] = None,
    page: PageNumber = 1,
) -> Response:
    entry = site.archive.snapshot(kind, version)
    path, steps = site.archive.file(entry, name), at or []
    if path.suffix not in _READABLE:
        raise RefusedError(404, gettext("This file cannot be shown here, but it can be downloaded."))
    members = paged(_members(_content(path), steps), page)
    return site.page("file", entry=entry, name=name, steps=steps, members=members)


@api.get("/snapshots")
def snapshots(site: CurrentSite, page: PageNumber = 1, kind: Kind | None = None) -> Paged:
    """The snapshots of results and of answers, newest first."""
    return paged(site.archive.entries(kind), page)


@api.get("/snapshots/{kind}/{version}")
def files(site: CurrentSite, kind: Kind, version: str) -> dict[str, int]:
    """A snapshot's files, with their sizes in bytes."""
    found = site.archive.files(site.archive.snapshot(kind, version))
    return {name: path.stat().st_size for name, path in found.items()}


@api.get("/snapshots/{kind}/{version}/answers")
def answers(site: CurrentSite, kind: Kind, version: str, search: str = "", page: PageNumber = 1) -> Paged:
    """A snapshot's answers, each with its question. The search looks in both, and in the case's id."""
    found = [
        StoredAnswer(question_text(turn), response)
        for transcript in site.archive.transcripts(site.archive.snapshot(kind, version))
        for turn, response in transcript.exchanges
        if matches(search, question_text(turn), response.text, response.case_id)
    ]
    return paged(found, page)


@api.get("/snapshots/{kind}/{version}/{name}")
def file(site: CurrentSite, kind: Kind, version: str, name: str) -> Response:
    """One of those files."""
    path = site.archive.file(site.archive.snapshot(kind, version), name)
    return FileResponse(path, filename=path.name, media_type="application/octet-stream")


def _content(path: Path) -> Any:
    data = stored_bytes(path)
    try:
        if path.suffix == ".yaml":
            return yaml.load(data, Loader=yaml.CSafeLoader)
        return [from_json(line) for line in data.splitlines()] if path.suffix == ".jsonl" else from_json(data)
    except (ValueError, yaml.YAMLError):
        raise WordedError(gettext("%(name)s is damaged. `lamb-eval verify` says more.", name=path.name)) from None


def _members(value: Any, steps: list[str]) -> list[tuple[Any, Any]]:
    try:
        for step in steps:
            value = value[int(step) if isinstance(value, list) else step]
        return list(enumerate(value) if isinstance(value, list) else value.items())
    except (LookupError, ValueError, TypeError, AttributeError):
        raise RefusedError(404, gettext("The file has no such part.")) from None
