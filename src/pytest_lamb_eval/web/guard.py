"""Who may talk to the app. Every request passes here first."""

import ipaddress
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pytest_lamb_eval.errors import SetupError, WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.reading.limits import MAX_FILE_BYTES
from pytest_lamb_eval.privacy import is_loopback

TOKEN_VARIABLE = "LAMB_EVAL_TOKEN"  # noqa: S105 - a variable's name
UPLOADS = "/api/uploads/"
_SHORTEST_TOKEN = 16
_MOST_JSON_BYTES = 1024**2
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RefusedError(WordedError):
    """A refusal with an HTTP status of its own."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Access:
    token: str = field(repr=False)
    names: frozenset[str]
    _tickets: set[str] = field(default_factory=set, repr=False)

    @classmethod
    def for_address(cls, address: str, token: str | None = None, other_names: Iterable[str] = ()) -> Self:
        """Loopback needs a token too, as every account on the machine can reach it."""
        if token and not (len(token) >= _SHORTEST_TOKEN and token.isascii() and token.isprintable()):
            raise SetupError(f"{TOKEN_VARIABLE} must be at least {_SHORTEST_TOKEN} ASCII characters; or leave it unset")
        names = frozenset(name.lower() for name in ("localhost", address, *other_names))
        return cls(token or secrets.token_urlsafe(24), names)

    def knows(self, host: str) -> bool:
        """A name could be one that an attacker points at this machine. A bare address cannot."""
        try:
            parts = urlsplit(f"//{host}")
        except ValueError:
            return False
        name = parts.hostname if parts.netloc == host and "@" not in host else None
        return bool(name and (name in self.names or is_loopback(name) or _address(name)))

    def opens_with(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self.token.encode())

    def new_ticket(self) -> str:
        """Lets one browser in, once: other accounts can read the address that a browser was started with."""
        self._tickets.add(ticket := secrets.token_urlsafe(24))
        return ticket

    def admits(self, given: str) -> bool:
        """The token, or a ticket, which is then spent."""
        if given in self._tickets:
            self._tickets.remove(given)
            return True
        return self.opens_with(given)


class Guard:
    def __init__(self, app: ASGIApp, access: Access, refuse: Callable[[Request, RefusedError], Response]) -> None:
        self._app, self._access, self._refuse = app, access, refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = Request(scope)
        try:
            self._check_source(request)
            answer = self._check_token(request) or self._app
            _check_size(request)
        except RefusedError as error:
            answer = self._refuse(request, error)
        await answer(scope, receive, send_with_headers)

    def _check_source(self, request: Request) -> None:
        headers = request.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._access.knows(host):
            raise RefusedError(
                403, gettext("The app does not answer to this name. Use localhost, or add --allow-host.")
            )
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        is_a_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if origin not in (None, f"http://{host}", f"https://{host}") or (from_elsewhere and not is_a_link):
            raise RefusedError(403, gettext("This request came from another site, so it was refused."))

    def _check_token(self, request: Request) -> Response | None:
        """A token in the address moves to a cookie, so that it does not stay on the screen."""
        access, path = self._access, request.scope["path"]
        # A browser shares cookies between ports, so two apps would lock each other out.
        cookie = f"lamb_eval_token_{request.scope['server'][1]}"
        if path == "/static/app.css":
            return None
        if path == "/" and access.admits(request.query_params.get("token", "").strip()):
            entered = RedirectResponse("/", 303)
            entered.set_cookie(cookie, access.token, httponly=True, samesite="lax")
            return entered
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if access.opens_with(bearer) or access.opens_with(request.cookies.get(cookie)):
            return None
        raise RefusedError(401, gettext("The app needs its token. Open the address that `lamb-eval serve` printed."))


def _check_size(request: Request) -> None:
    limit = MAX_FILE_BYTES if request.scope["path"].startswith(UPLOADS) else _MOST_JSON_BYTES
    if "transfer-encoding" in request.headers:
        raise RefusedError(411, gettext("The request must state its Content-Length."))
    if int(request.headers.get("content-length", 0)) > limit:
        raise RefusedError(413, gettext("That is larger than the limit of %(size)s MB.", size=limit // 1024**2))


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
