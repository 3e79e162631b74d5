"""Who reads a page: her language, her time zone, and where in the app she is."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import tzinfo
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from babel.dates import LOCALTZ
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from pytest_lamb_eval.i18n import PAGE_LANGUAGES, PageLanguage, timed_in, worded_in

LANGUAGE_COOKIE = "lamb_eval_language"
ZONE_COOKIE = "lamb_eval_zone"
"""`frame.js` sets it."""
_path = ContextVar("path", default="/")


class Reader:
    """Words all that a request leads to, in whichever thread its route runs."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        with reading(Request(scope)):
            await self._app(scope, receive, send)


@contextmanager
def reading(request: Request) -> Iterator[None]:
    before = _path.set(request.scope["path"])
    try:
        with worded_in(_language(request)), timed_in(_zone(request)):
            yield
    finally:
        _path.reset(before)


def current_path() -> str:
    return _path.get()


def wants_a_page(request: Request) -> bool:
    """A browser that follows a link into the API must not be left with raw JSON."""
    return not request.scope["path"].startswith("/api/") or "text/html" in request.headers.get("accept", "")


def _language(request: Request) -> PageLanguage:
    accepted = sorted(request.headers.get("accept-language", "").lower().split(","), key=_weight, reverse=True)
    tags = (each.partition(";")[0].partition("-")[0].strip() for each in accepted if _weight(each) > 0)
    wanted = (request.cookies.get(LANGUAGE_COOKIE), *tags)
    return next((language for tag in wanted for language in PAGE_LANGUAGES if language == tag), "en")


def _weight(accepted: str) -> float:
    try:
        return float(accepted.partition("q=")[2] or 1)
    except ValueError:
        return 0


def _zone(request: Request) -> tzinfo:
    """Until her browser has told its own, this machine's is the best guess."""
    try:
        return ZoneInfo(unquote(request.cookies.get(ZONE_COOKIE, "")))
    except (LookupError, ValueError, OSError):
        return LOCALTZ
