"""A connection to LAMB, as a creator or with the API key."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from pytest_lamb_eval.errors import MeasurementError, SetupError, UnreachableError
from pytest_lamb_eval.judging.providers.http import HttpReply
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import Settings
from pytest_lamb_eval.targets.endpoint import Endpoint
from pytest_lamb_eval.targets.lamb.credentials import HOW_TO_LOG_IN, find_credentials
from pytest_lamb_eval.targets.lamb.faults import check_reply, error_text

_PAGE = 100
_SET_UP_TIMEOUT_S = 60


class Session:
    def __init__(self, settings: Settings, environment: Environment) -> None:
        self._environment = environment
        self._credentials = find_credentials(settings.lamb, environment)
        self.endpoint = Endpoint(self._credentials.server, "LAMB_SERVER_URL")
        self.email: str | None = None
        """The creator's; None with the API key."""
        self.notes: list[str] = []

    async def log_in(self, *, key_suffices: bool) -> None:
        """Use the best credential there is. A creator's that the user set is never replaced by the API key."""
        found = self._credentials
        api_key = found.api_key if key_suffices else None
        if found.token and await self._accepts(found.token):
            return
        if found.login and await self._accepts(await self._new_token(found.login)):
            return
        if found.token or found.login:
            raise SetupError(
                f"LAMB at {self.endpoint.address} refused LAMB_TOKEN. It must be a creator's token, which lasts 7 days,"
                " and not the API key. Renew it, or set LAMB_EMAIL and LAMB_PASSWORD."
            )
        if found.stored_token:
            if await self._accepts(found.stored_token):
                return
            if not api_key:
                raise SetupError(f"lamb-cli's login at {self.endpoint.address} has expired: {HOW_TO_LOG_IN}.")
            self.notes.append("lamb-cli's login has expired, so the API key is used.")
        if not api_key:
            other = " LAMB_BEARER_TOKEN, the API key, gives answers without their context." if key_suffices else ""
            raise SetupError(
                f"no login for LAMB at {self.endpoint.address} (LAMB_SERVER_URL): {HOW_TO_LOG_IN}. "
                f"The variables go in .env, on lines that do not start with #.{other}"
            )
        self.endpoint.headers["Authorization"] = f"Bearer {api_key}"

    async def send(self, method: str, path: str, **options: Any) -> HttpReply:
        """For all but chat, whose time the engine limits."""
        return await self.endpoint.request(method, path, timeout=_SET_UP_TIMEOUT_S, **options)

    async def call(self, method: str, path: str, **options: Any) -> Any:
        """The JSON of a reply that is no failure."""
        return check_reply(await self.send(method, path, **options)).data

    async def pages(self, path: str, key: str) -> list[Any]:
        items: list[Any] = []
        while True:
            page = (await self.call("GET", path, params={"limit": _PAGE, "offset": len(items)}))[key]
            items += page
            if len(page) < _PAGE:
                return items

    async def _accepts(self, token: str) -> bool:
        self.endpoint.headers["Authorization"] = f"Bearer {token}"
        reply = await self.send("GET", "/creator/user/current")
        if reply.status in (401, 403):
            del self.endpoint.headers["Authorization"]
            return False
        self.email = check_reply(reply).data["email"]
        return True

    async def _new_token(self, login: dict[str, str]) -> str:
        reply = await self.send("POST", "/creator/login", data=login)
        if isinstance(reply.data, dict) and reply.data.get("success") is False:
            raise SetupError(f"LAMB refused the login: {error_text(reply.data)}. Check LAMB_EMAIL and LAMB_PASSWORD.")
        token: str = check_reply(reply).data["data"]["token"]
        self._environment.add_secret(token)
        return token


@contextmanager
def setting_up(environment: Environment) -> Iterator[None]:
    """Outside a run's questions nothing is retried, so every fault is the end."""
    try:
        yield
    except UnreachableError as error:
        raise SetupError(environment.redact(f"LAMB does not answer: {error}")) from None
    except (MeasurementError, SetupError) as error:
        raise SetupError(environment.redact(str(error))) from None
    except (KeyError, TypeError) as error:
        raise SetupError(f"the server's reply is not LAMB's ({error!r}); check LAMB_SERVER_URL") from None


@asynccontextmanager
async def logged_in(
    settings: Settings, environment: Environment, *, key_suffices: bool = False
) -> AsyncIterator[Session]:
    session = Session(settings, environment)
    try:
        with setting_up(environment):
            await session.log_in(key_suffices=key_suffices)
            yield session
    finally:
        await session.endpoint.close()
