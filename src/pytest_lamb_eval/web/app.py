"""The app: its routes behind the guard, its styles and scripts, and its errors."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.reports.html import page as report
from pytest_lamb_eval.web.guard import Access, Guard, RefusedError
from pytest_lamb_eval.web.problems import Problem, problem_from, wrong_values
from pytest_lamb_eval.web.reader import Reader, reading, wants_a_page
from pytest_lamb_eval.web.routes import (
    chats,
    comparing,
    datasets,
    disputes,
    documents,
    history,
    home,
    jobs,
    questions,
    reviews,
    runs,
    snapshots,
    trying,
    uploads,
)
from pytest_lamb_eval.web.site import Site

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}


def create_app(root: Path, access: Access) -> FastAPI:
    site, assets = Site(root), _assets()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await asyncio.to_thread(site.jobs.close)

    def refuse(request: Request, error: Exception) -> Response:
        with reading(request):  # a fault of our own is answered outside all middleware
            status, problem = _explained(error)
            problem = Problem(*map(site.project.redact, problem))
            message = str(problem)
            if not wants_a_page(request):
                return JSONResponse({"error": message} | ({"detail": problem.detail} if problem.detail else {}), status)
            return site.page("error", status, status=status, problem=problem, let_in=status not in (401, 403))

    def asset(name: str) -> Response:
        if name not in assets:
            raise HTTPException(404)
        return Response(assets[name], media_type=_MEDIA_TYPES[Path(name).suffix])

    # FastAPI's own pages of documentation load their scripts from the internet.
    app = FastAPI(
        title="lamb-eval",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.site = site
    app.add_middleware(Guard, access=access, refuse=refuse)
    app.add_middleware(Reader)
    for kind in (SetupError, OSError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, refuse)
    app.add_api_route("/static/{name}", asset, include_in_schema=False)
    app.add_api_route("/api/health", health, tags=["home"])
    of_questions = (datasets, documents, uploads, questions, chats)
    for routes in (home, history, jobs, runs, snapshots, *of_questions, reviews, disputes, comparing, trying):
        app.include_router(routes.pages, include_in_schema=False)
        app.include_router(routes.api, prefix="/api", dependencies=[Depends(_refuse_unknown_parameters)])
    return app


def health() -> dict[str, str]:
    """That the app answers. It asks no other server."""
    return {"status": "ok", "version": version("pytest-lamb-eval")}


async def _refuse_unknown_parameters(request: Request) -> None:
    """A misspelt filter would otherwise give everything, with no complaint."""
    if request.query_params:
        path = "/api" + request.scope["route"].path_format.removeprefix("/api")
        described = request.app.openapi()["paths"][path][request.method.lower()].get("parameters", ())
        if unknown := set(request.query_params) - {each["name"] for each in described if each["in"] == "query"}:
            raise RequestValidationError(
                [{"type": "extra_forbidden", "loc": ("query", name)} for name in sorted(unknown)]
            )


def _assets() -> dict[str, str]:
    def joined(*paths: Path) -> str:
        return "".join(path.read_text(encoding="utf-8") for path in paths)

    scripts = {path.name: joined(path) for path in _STATIC.glob("*.js")}
    styles = sorted(_STATIC.glob("*.css"), key=lambda path: (path.name != "app.css", path.name))
    return scripts | {
        "app.css": joined(*(report.STATIC / name for name in report.STYLES), *styles),
        "report.js": joined(*(report.STATIC / name for name in report.RUN_SCRIPTS)),
    }


def _explained(error: Exception) -> tuple[int, Problem]:
    match error:
        case SetupError():
            return error.status if isinstance(error, RefusedError) else 400, problem_from(error)
        case RequestValidationError():
            return 400, wrong_values(error.errors())
        case HTTPException(status_code=404 | 405):
            return error.status_code, Problem(gettext("There is nothing at this address."))
        case HTTPException():
            return error.status_code, Problem(gettext("The request could not be read."), error.detail)
        case OSError():
            detail = f"{error.filename or 'The system'}: {error.strerror}"
            return 500, Problem(gettext("A file could not be read or written."), detail)
    return 500, Problem(gettext("The app met a fault of its own. The window in which it was started has the details."))
