"""A lean JSON client for one server."""

import base64
import ipaddress
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit

from pydantic_core import to_json

from pytest_lamb_eval.errors import SetupError, TransientError, UnreachableError

if TYPE_CHECKING:
    import aiohttp

_CONNECT_TIMEOUT_S = 10


class HttpReply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    data: Any
    """The body as JSON, or else as text."""


class Server:
    def __init__(self, url: str, variable: str, headers: dict[str, str] | None = None) -> None:
        """`variable` is where the user sets the URL."""
        self.variable = variable
        if (parts := http_url(url)) is None:
            raise SetupError(f"{variable} is not a valid URL. It should look like http://HOST:PORT/v1.")
        self._parts = parts._replace(netloc=parts.netloc.rpartition("@")[2], path=parts.path.rstrip("/"), fragment="")
        self._headers = {"Content-Type": "application/json", **(headers or {})}
        if parts.username:
            login = unquote(f"{parts.username}:{parts.password or ''}").encode()
            self._headers.setdefault("Authorization", f"Basic {base64.b64encode(login).decode()}")
        self._session: aiohttp.ClientSession | None = None
        self.address = self._parts._replace(query="").geturl()
        """Without login or query, which may hold a secret."""

    @property
    def path(self) -> str:
        return self._parts.path

    async def request(self, path: str, body: object = None) -> HttpReply:
        """GET, or POST where there is a body. A redirect is not followed: it would take the key elsewhere."""
        import aiohttp

        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers=self._headers,
                proxy=_proxy(self._parts),
                timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_TIMEOUT_S),
            )
        url = self._parts._replace(path=path).geturl()
        method, data = ("GET", None) if body is None else ("POST", to_json(body))
        try:
            async with self._session.request(method, url, data=data, allow_redirects=False) as response:
                text = (await response.read()).decode(errors="replace")
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise UnreachableError(f"cannot reach the judge at {self.address} ({self.variable}): {cause}") from None
        except aiohttp.ClientError as error:
            raise TransientError(f"the connection to {self.address} broke ({type(error).__name__})") from None
        try:
            return HttpReply(response.status, response.headers, json.loads(text))
        except ValueError:
            return HttpReply(response.status, response.headers, text)

    async def close(self) -> None:
        if self._session:
            await self._session.close()


def http_url(url: str) -> SplitResult | None:
    """None where it does not name a host to speak HTTP to."""
    try:
        parts = urlsplit(url)
        return parts if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 else None
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _proxy(url: SplitResult) -> str | None:
    """Looked up once: aiohttp's own `trust_env` reads the environment and `.netrc` for every request."""
    from urllib.request import getproxies, proxy_bypass

    proxy = None if is_loopback(url.hostname or "") or proxy_bypass(url.netloc) else getproxies().get(url.scheme)
    return proxy if proxy is None or "://" in proxy else f"http://{proxy}"
