"""HTTP to one server, with the faults that all HTTP targets share."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from pytest_lamb_eval.chat.replies import is_filter_error
from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError, UnreachableError
from pytest_lamb_eval.judging.providers.faults import Fault
from pytest_lamb_eval.judging.providers.http import HttpReply, http_url
from pytest_lamb_eval.models.response import FILTERED, Answer
from pytest_lamb_eval.settings.environment import Environment, mask_urls_in_log

if TYPE_CHECKING:
    import httpx

_CONNECT_TIMEOUT_S = 10
_MOST_REDIRECTS = 3
_MOST_REPLY_MB = 50
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


class Endpoint:
    def __init__(self, url: str, setting: str) -> None:
        """`setting` is where the user sets the URL. The caller limits the wait."""
        if (parts := http_url(url)) is None or not url.isprintable():
            raise SetupError(f"{setting} is not a valid URL; it must start with http:// or https:// and name a host")
        if "@" in parts.netloc:
            raise SetupError(f"{setting} must not hold a user name or password; put the secret in a variable")
        self.setting = setting
        self.address = parts._replace(path=parts.path.rstrip("/"), query="", fragment="").geturl()
        """Without the query, which may hold a secret."""
        self.headers: dict[str, str] = {}
        self._parts = parts
        self._client: httpx.AsyncClient | None = None

    def open(self) -> "httpx.AsyncClient":
        """Takes a moment, so a target calls it before it times an answer."""
        import httpx

        mask_urls_in_log("httpx")
        self._client = self._client or httpx.AsyncClient(
            timeout=httpx.Timeout(None, connect=_CONNECT_TIMEOUT_S),
            limits=httpx.Limits(max_connections=None),
            mounts={f"all://{host}": None for host in _LOOPBACK},
        )
        return self._client

    async def request(self, method: str, path: str = "", **options: Any) -> HttpReply:
        """`options` are those of httpx. A redirect is followed only within the server, so no secret leaves it."""
        import httpx

        client = self.open()
        url = self._parts._replace(path=self._parts.path.rstrip("/") + path) if path else self._parts
        try:
            # A session cookie would carry one case's conversation into the next.
            client.cookies.clear()
            request = client.build_request(method, url.geturl(), headers=self.headers, **options)
            for _ in range(_MOST_REDIRECTS):
                response = await client.send(request, stream=True)
                reply = await self._read(response)
                if (moved := response.next_request) is None:
                    return reply
                if moved.method != method or (moved.url.scheme, moved.url.netloc) != (url.scheme, request.url.netloc):
                    break
                request = moved
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            cause = str(error) or "no connection in time"
            raise UnreachableError(f"cannot reach {self.address} ({self.setting}): {cause}") from None
        except httpx.InvalidURL:
            raise SetupError(f"{self.setting} is not a valid URL") from None
        except httpx.RequestError as error:
            raise TransientError(f"the connection to {self.address} broke ({type(error).__name__})") from None
        where = moved.url.copy_with(query=None, username="", password="") if moved else "elsewhere"
        raise SetupError(f"{self.address} redirects to {where}, which is not followed; correct {self.setting}")

    async def _read(self, response: "httpx.Response") -> HttpReply:
        body = bytearray()
        try:
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > _MOST_REPLY_MB * 1_000_000:
                    raise MeasurementError(f"the reply of {self.address} is over the limit of {_MOST_REPLY_MB} MB")
        finally:
            await response.aclose()
        text = body.decode(response.encoding or "utf-8", errors="replace")
        try:
            return HttpReply(response.status_code, response.headers, json.loads(text.removeprefix("\ufeff")))
        except (ValueError, RecursionError):
            return HttpReply(response.status_code, response.headers, text)

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()
            self._client = None


async def timed_answer(request: Awaitable[HttpReply], read: Callable[[HttpReply], Answer]) -> Answer:
    """The reply's status and latency are kept, also where it turns out to be a failure."""
    started = time.perf_counter()
    reply = await request
    latency_ms = round((time.perf_counter() - started) * 1000, 1)
    failed = reply.status >= 400 or (isinstance(reply.data, dict) and {"error", "promptFeedback"} & reply.data.keys())
    try:
        answer = Answer(text="", finish_reason=FILTERED) if failed and is_filter_error(reply.data) else read(reply)
        return answer.model_copy(update={"status": reply.status, "latency_ms": latency_ms})
    except MeasurementError as error:
        error.status, error.latency_ms = reply.status, latency_ms
        raise


def header_secret(environment: Environment, variable: str) -> str | None:
    """A variable that will be sent in a header. From now on it is kept out of all output."""
    if value := environment.get(variable):
        environment.add_secret(value)
        if not (value.isascii() and value.isprintable()):
            raise SetupError(f"{variable} holds a line break or a character that is not ASCII; copy it again")
    return value


def as_error(fault: Fault, who: str, key_setting: str, url_setting: str) -> Exception:
    """What an HTTP error means: ask again, give up on this question, or stop the run."""
    status, message = fault.status, fault.message
    said = f"{who} answered HTTP {status}: {without_traceback(message)}"
    if status == 401:
        return SetupError(f"{said}. Check {key_setting}.")
    if status in (404, 405) or "Unexpected endpoint" in message:
        return SetupError(f"{said}. Check {url_setting}.")
    if status == 402 or "insufficient_quota" in message or fault.waits_too_long:
        return SetupError(f"{said}. Its credit or quota is spent; when there is more, go on with --lamb-resume.")
    return fault.for_one_call(said)


def without_traceback(message: str) -> str:
    """A server's traceback shows its paths and code."""
    return message.partition("Traceback (most recent call last)")[0].strip() or "a traceback, which is not shown"
