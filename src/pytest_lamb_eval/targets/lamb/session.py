"""A connection to LAMB, as a creator or with the API key."""

import asyncio
import tomllib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from pytest_lamb_eval.chat.client import Client, Reply
from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError, UnreachableError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.targets.lamb.faults import check_reply, error_text

HOW_TO_LOG_IN = "set LAMB_TOKEN, or LAMB_EMAIL and LAMB_PASSWORD, or run `lamb login`"
_DEFAULT_SERVER = "http://localhost:9099"
_PAGE = 100
_SET_UP_TIMEOUT_S = 60


class NoLoginError(SetupError):
    """No credential is set, so LAMB was not asked."""


class Session:
    def __init__(self, settings: Settings, environment: Environment) -> None:
        self._environment = environment
        self._server = settings.lamb.server_url or _lamb_cli_server()
        self.client = Client(self._server, "LAMB_SERVER_URL", environment)
        self.email: str | None = None
        """The creator's; None with the API key."""
        self.notes: list[str] = []

    async def log_in(self, *, key_suffices: bool) -> None:
        """Use the best credential there is. A creator's that the user set is never replaced by the API key."""
        environment = self._environment
        token, api_key = environment.secret("LAMB_TOKEN"), key_suffices and environment.secret("LAMB_BEARER_TOKEN")
        login = {"email": environment.get("LAMB_EMAIL"), "password": environment.get("LAMB_PASSWORD")}
        if any(login.values()) and not (all(login.values()) or token):
            raise SetupError("LAMB_EMAIL and LAMB_PASSWORD go together, and only one of them is set")
        if token and await self._accepts(token):
            return
        if all(login.values()) and await self._accepts(await self._new_token(login)):
            return
        if token or all(login.values()):
            raise SetupError(
                f"LAMB at {self.client.address} refused LAMB_TOKEN. It must be a creator's token, which lasts 7 days,"
                " and not the API key. Renew it, or set LAMB_EMAIL and LAMB_PASSWORD."
            )
        # lamb-cli does not record who issued its token, so that goes to its own server alone.
        if self._server.rstrip("/") == _lamb_cli_server().rstrip("/") and (
            token := _stored("credentials.toml", "token")
        ):
            if await self._accepts(token):
                return
            if not api_key:
                raise SetupError(f"lamb-cli's login at {self.client.address} has expired: {HOW_TO_LOG_IN}.")
            self.notes.append("lamb-cli's login has expired, so the API key is used.")
        if not api_key:
            other = " LAMB_BEARER_TOKEN, the API key, gives answers without their context." if key_suffices else ""
            raise NoLoginError(
                f"no login for LAMB at {self.client.address} (LAMB_SERVER_URL): {HOW_TO_LOG_IN}. "
                f"The variables go in .env, on lines that do not start with #.{other}"
            )
        self.client.headers["Authorization"] = f"Bearer {api_key}"

    async def send(self, method: str, route: str, body: object = None, **options: Any) -> Reply:
        """For all but chat, whose time the engine limits."""
        try:
            async with asyncio.timeout(_SET_UP_TIMEOUT_S):
                return await self.client.request(method, self.client.path + route, body, **options)
        except TimeoutError:
            raise TransientError(f"LAMB gave no reply to {route} in {_SET_UP_TIMEOUT_S} s") from None

    async def call(self, method: str, route: str, body: object = None, **options: Any) -> Any:
        """The JSON of a reply that is no failure."""
        return check_reply(await self.send(method, route, body, **options)).data

    async def pages(self, path: str, key: str) -> list[Any]:
        items: list[Any] = []
        while True:
            page = (await self.call("GET", path, params={"limit": _PAGE, "offset": len(items)}))[key]
            items += page
            if len(page) < _PAGE:
                return items

    async def _accepts(self, token: str) -> bool:
        self._environment.add_secret(token)
        self.client.headers["Authorization"] = f"Bearer {token}"
        reply = await self.send("GET", "/creator/user/current")
        if reply.status in (401, 403):
            del self.client.headers["Authorization"]
            return False
        self.email = check_reply(reply).data["email"]
        return True

    async def _new_token(self, login: dict[str, str | None]) -> str:
        reply = await self.send("POST", "/creator/login", data=login)
        if isinstance(reply.data, dict) and reply.data.get("success") is False:
            raise SetupError(f"LAMB refused the login: {error_text(reply.data)}. Check LAMB_EMAIL and LAMB_PASSWORD.")
        token: str = check_reply(reply).data["data"]["token"]
        return token


@contextmanager
def setting_up(environment: Environment) -> Iterator[None]:
    """Outside a run's questions nothing is retried, so every fault is the end."""
    try:
        yield
    except UnreachableError as error:
        raise SetupError(environment.redact(f"LAMB does not answer: {error}"), "lamb") from None
    except (MeasurementError, SetupError) as error:
        raise SetupError(environment.redact(str(error)), "lamb") from None
    except (KeyError, TypeError) as error:
        raise SetupError(f"the server's reply is not LAMB's ({error!r}); check LAMB_SERVER_URL", "lamb") from None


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
        await session.client.close()


def _lamb_cli_server() -> str:
    return _stored("config.toml", "server_url") or _DEFAULT_SERVER


def _stored(name: str, key: str) -> str | None:
    from platformdirs import user_config_path

    try:
        path = user_config_path("lamb") / name
    except RuntimeError:  # the user has no home, as in many containers
        return None
    try:
        value = tomllib.loads(path.read_text(encoding="utf-8-sig")).get(key)
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        raise SetupError(f"lamb-cli's {path} cannot be read; mend or delete it") from None
    return value if isinstance(value, str) else None
