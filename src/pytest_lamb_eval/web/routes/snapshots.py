"""Snapshots, their files, and what is in those."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import FileResponse, Response

from pytest_lamb_eval.store.entries import Kind
from pytest_lamb_eval.web.archive import READABLE
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.site import Here, Paged, PageNumber, paged

pages, api = APIRouter(), APIRouter(tags=["snapshots"])
_BYTES_AT_ONCE = {".json": 5_000_000, ".jsonl": 5_000_000, ".yaml": 300_000}


@pages.get("/snapshots")
def snapshots_page(site: Here, page: PageNumber = 1, kind: Kind | None = None) -> Response:
    return site.page("snapshots", snapshots=snapshots(site, page, kind), kind=kind)


@pages.get("/snapshots/{kind}/{version}")
def snapshot_page(site: Here, kind: Kind, version: str) -> Response:
    entry = site.archive.snapshot(kind, version)
    return site.page("snapshot", entry=entry, files=files(site, kind, version), readable=READABLE)


@pages.get("/snapshots/{kind}/{version}/{name}")
def file_page(
    site: Here,
    kind: Kind,
    version: str,
    name: str,
    at: Annotated[list[str] | None, Query()] = None,
    page: PageNumber = 1,
    whole: bool = False,
) -> Response:
    entry = site.archive.snapshot(kind, version)
    path, steps = site.archive.file(entry, name), at or []
    if path.suffix not in READABLE:
        raise RefusedError(404, "This file cannot be shown here, but it can be downloaded.")
    whole = whole or path.stat().st_size <= _BYTES_AT_ONCE[path.suffix]
    members = paged(_members(site.archive.value(path), steps) if whole else [], page)
    return site.page("file", entry=entry, name=name, steps=steps, members=members, page=page, whole=whole)


@api.get("/snapshots")
def snapshots(site: Here, page: PageNumber = 1, kind: Kind | None = None) -> Paged:
    """The snapshots of results and of answers, newest first."""
    return paged(site.archive.entries(kind), page)


@api.get("/snapshots/{kind}/{version}")
def files(site: Here, kind: Kind, version: str) -> dict[str, int]:
    """A snapshot's files, with their sizes in bytes."""
    found = site.archive.files(site.archive.snapshot(kind, version))
    return {name: path.stat().st_size for name, path in found.items()}


@api.get("/snapshots/{kind}/{version}/{name}")
def file(site: Here, kind: Kind, version: str, name: str) -> Response:
    """One of those files."""
    path = site.archive.file(site.archive.snapshot(kind, version), name)
    return FileResponse(path, filename=path.name, media_type="application/octet-stream")


def _members(value: Any, steps: list[str]) -> list[tuple[Any, Any]]:
    try:
        for step in steps:
            value = value[int(step) if isinstance(value, list) else step]
        return list(enumerate(value) if isinstance(value, list) else value.items())
    except (LookupError, ValueError, TypeError, AttributeError):
        raise RefusedError(404, "The file has no such part.") from None
