"""The HTTP client for every tutor and judge. aiohttp is imported at the first request."""

import base64
import json
import logging
import re
import ssl
import time
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from pydantic_core import to_json

from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError, UnreachableError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.privacy import is_loopback

if TYPE_CHECKING:
    import aiohttp

CHAT_ROUTE = "/chat/completions"
_CONNECT_TIMEOUT_S = 10
_MOST_REDIRECTS = 3
_MOST_REPLY_MB = 50
_CA_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE")

log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    data: Any
    """The body as JSON, or else as text. Of a stream, the list of its events' data."""
    streamed: bool = False
    latency_ms: float | None = None


class Client:
    """The connections to one server, for the length of a run. It neither retries nor limits the wait for a reply."""

    def __init__(self, url: str, setting: str, environment: Environment) -> None:
        """`setting` is where the user sets the URL."""
        try:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or not url.isprintable():
                raise ValueError
        except ValueError:
            raise SetupError(
                f"{setting} is not a valid URL; it must start with http:// or https:// and a host"
            ) from None
        environment.add_url(url)
        self.setting = setting
        self.headers: dict[str, str] = {}
        if parts.username:
            login = unquote(f"{parts.username}:{parts.password or ''}").encode()
            self.headers["Authorization"] = f"Basic {base64.b64encode(login).decode()}"
        self._url = parts._replace(netloc=parts.netloc.rpartition("@")[2], fragment="")
        self.path = parts.path.rstrip("/")
        self.address = self._url._replace(path=environment.redact_target(self.path), query="").geturl()
        """Without login, query or a key in the path. It names the server in all output."""
        self._environment = environment
        self._session: aiohttp.ClientSession | None = None

    async def chat(self, body: Mapping[str, Any]) -> Reply:
        """A request in OpenAI's protocol. The URL may be the API's base, or the whole route."""
        return await self.request("POST", self.path.removesuffix(CHAT_ROUTE) + CHAT_ROUTE, body)

    async def request(self, method: str, path: str | None = None, body: object = None, **options: Any) -> Reply:
        """`path` replaces the URL's own, `body` goes as JSON, and `options` are aiohttp's."""
        import aiohttp

        self._session = self._session or self._new_session()
        headers = self.headers
        if body is not None:
            options["data"], headers = to_json(body), {"Content-Type": "application/json", **headers}
        url, started = self._url._replace(path=path or self._url.path), time.perf_counter()
        try:
            for _ in range(_MOST_REDIRECTS):
                sending = self._session.request(method, url.geturl(), headers=headers, allow_redirects=False, **options)
                async with sending as response:
                    data, streamed = _parsed(await self._text(response), response.content_type)
                status, latency_ms = response.status, round((time.perf_counter() - started) * 1000, 1)
                if log.isEnabledFor(logging.DEBUG):
                    sent = self._environment.redact(url.geturl())
                    log.debug("%s %s: HTTP %d in %.0f ms", method, sent, status, latency_ms)
                if not 300 <= status < 400:
                    return Reply(status, response.headers, data, streamed, latency_ms)
                url = urlsplit(urljoin(url.geturl(), response.headers.get("Location", "")))
                # Another server must not get our key, and other statuses would turn a POST into a GET.
                if url[:2] != self._url[:2] or (method != "GET" and status not in (307, 308)):
                    break
        except aiohttp.ClientConnectorCertificateError as error:
            raise SetupError(
                f"the certificate of {self.address} is not trusted ({error.certificate_error}). For a private CA, "
                "install it in the system, or name its PEM file as SSL_CERT_FILE in .env."
            ) from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise UnreachableError(f"cannot reach {self.address} ({self.setting}): {cause}") from None
        except aiohttp.InvalidURL:
            raise SetupError(f"{self.setting}, or the proxy's address, is not a valid URL") from None
        except aiohttp.ClientError as error:
            raise TransientError(f"the connection to {self.address} broke ({type(error).__name__})") from None
        where = self._environment.redact(url.geturl())
        raise SetupError(f"{self.address} redirects to {where}, which is not followed; correct {self.setting}")

    async def close(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    def _new_session(self) -> "aiohttp.ClientSession":
        from urllib.request import getproxies, proxy_bypass

        import aiohttp
        import truststore

        # Looked up once: aiohttp's own `trust_env` reads the environment and `.netrc` for every request.
        proxies = {} if is_loopback(self._url.hostname or "") or proxy_bypass(self._url.netloc) else getproxies()
        proxy = proxies.get(self._url.scheme) or proxies.get("all")
        trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if self._url.scheme == "https":
            trust.load_verify_locations(cadata=trusted_authorities(self._environment))
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trust),
            cookie_jar=aiohttp.DummyCookieJar(),  # a cookie would carry one case's conversation into the next
            proxy=proxy if proxy is None or "://" in proxy else f"http://{proxy}",
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_TIMEOUT_S),
        )

    async def _text(self, response: "aiohttp.ClientResponse") -> str:
        body = bytearray()
        async for chunk in response.content.iter_any():
            body += chunk
            if len(body) > _MOST_REPLY_MB * 1_000_000:
                raise MeasurementError(f"the reply of {self.address} is over the limit of {_MOST_REPLY_MB} MB")
        try:
            return body.decode(response.charset or "utf-8", errors="replace").removeprefix("\ufeff")
        except LookupError:
            return body.decode(errors="replace")


def trusted_authorities(environment: Environment) -> str:
    """In PEM form: the public authorities, those in the system's file, and any that a variable names."""
    import certifi

    named = filter(None, [certifi.where(), ssl.get_default_verify_paths().cafile, *map(environment.get, _CA_VARIABLES)])
    try:
        return "\n".join(Path(name).read_text("ascii", errors="ignore") for name in dict.fromkeys(named))
    except OSError as error:
        raise SetupError(f"{' or '.join(_CA_VARIABLES)} names {error.filename}: {error.strerror}") from None


def json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _parsed(text: str, content_type: str) -> tuple[Any, bool]:
    """The body's data, and whether it is a stream: server-sent events, or lines of JSON."""
    if content_type == "application/x-ndjson":
        return [json_or_text(line) for line in text.split("\n") if line.strip()], True
    # Many servers send their events under another content type.
    if content_type != "text/event-stream" and not re.match(r"\s*(event:.*\n+)*data:", text):
        return json_or_text(text), False
    blocks = re.sub(r"\r\n?", "\n", text).split("\n\n")
    events = ["\n".join(lines) for block in blocks if (lines := re.findall(r"^data: ?(.*)", block, re.MULTILINE))]
    return [json_or_text(event) if event.startswith(("{", '"')) else event for event in events], True
