"""What every route works with."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from math import ceil
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Depends, Query, Request
from fastapi.responses import HTMLResponse, Response

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import PAGE_LANGUAGES, catalogue, local, worded_in
from pytest_lamb_eval.reports.html.page import environment
from pytest_lamb_eval.web import tutors
from pytest_lamb_eval.web.archive import Archive
from pytest_lamb_eval.web.catalog import GOLD, Catalog
from pytest_lamb_eval.web.editor import Editor
from pytest_lamb_eval.web.jobs import Jobs
from pytest_lamb_eval.web.launch import Launcher
from pytest_lamb_eval.web.project import Project
from pytest_lamb_eval.web.reader import current_path
from pytest_lamb_eval.web.readiness import Readiness

PageNumber = Annotated[int, Query(ge=1)]
_PAGE_SIZE = 50


class Site:
    """The app's state and its templates. There is one for as long as the app runs, and each route is handed it."""

    def __init__(self, root: Path) -> None:
        self.project = Project(root)
        self.catalog = Catalog(self.project)
        self.editor = Editor(self.project, self.catalog)
        self.archive = Archive(self.project)
        self.launcher = Launcher(self.project, self.catalog, self.archive)
        self.jobs = Jobs(self.project, self.archive)
        self.readiness = Readiness(self.project)
        self.templates = environment(Path(__file__).with_name("templates"))
        self.templates.globals.update(link=link, numbered=enumerate, let_in=True, page_languages=PAGE_LANGUAGES)
        self.templates.globals.update(current_path=current_path, utc_offset=_utc_offset, tutors=tutors)

    def warm_up(self) -> None:
        """What each first page would otherwise wait for."""
        for name in self.templates.list_templates():
            self.templates.get_template(name)
        for language in PAGE_LANGUAGES:
            with worded_in(language):
                catalogue()
        with suppress(SetupError):  # the pages say what is wrong
            self.archive.entries()
            self.catalog.cases(GOLD)

    def page(self, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
        html = self.templates.get_template(f"app_{template}.html").render(under_way=self.jobs.active, **values)
        return HTMLResponse(html, status)

    def part(self, template: str, /, **values: object) -> dict[str, str]:
        """A piece that a script puts into its page."""
        return {"html": self.templates.get_template(f"app_{template}.html").render(**values)}


@dataclass(frozen=True)
class Paged:
    """One page of a long list."""

    items: Sequence[Any]
    page: int
    pages: int
    total: int


def paged(items: Sequence[Any], page: int) -> Paged:
    pages = max(1, ceil(len(items) / _PAGE_SIZE))
    page = min(page, pages)
    return Paged(items[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE], page, pages, len(items))


def link(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def download(content: bytes, name: str) -> Response:
    """Never shown in place, so that a stored page cannot act as one of the app's."""
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, media_type="application/octet-stream", headers=headers)


def _utc_offset() -> int:
    return int((local(datetime.now(UTC)).utcoffset() or timedelta()).total_seconds())


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


CurrentSite = Annotated[Site, Depends(_site)]
