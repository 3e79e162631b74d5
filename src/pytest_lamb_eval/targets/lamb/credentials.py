"""Which LAMB server is meant, and what there is to log in with."""

import tomllib
from dataclasses import dataclass, field

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import LambSettings
from pytest_lamb_eval.targets.endpoint import header_secret

DEFAULT_SERVER = "http://localhost:9099"
HOW_TO_LOG_IN = "set LAMB_TOKEN, or LAMB_EMAIL and LAMB_PASSWORD, or run `lamb login`"


@dataclass(frozen=True)
class Credentials:
    server: str
    token: str | None = field(repr=False)
    login: dict[str, str] | None = field(repr=False)
    stored_token: str | None = field(repr=False)
    """lamb-cli's, where no variable gives a creator's credential."""
    api_key: str | None = field(repr=False)


def find_credentials(settings: LambSettings, environment: Environment) -> Credentials:
    token = header_secret(environment, "LAMB_TOKEN")
    email, password = environment.get("LAMB_EMAIL"), environment.get("LAMB_PASSWORD")
    if bool(email) != bool(password) and not token:
        raise SetupError("LAMB_EMAIL and LAMB_PASSWORD go together, and only one of them is set")
    login = {"email": email, "password": password} if email and password else None
    server, stored_token = settings.server_url, None
    if not (server and (token or login)):
        stored_server = _stored("config.toml", "server_url") or DEFAULT_SERVER
        server = server or stored_server
        # lamb-cli does not record who issued its token, so that goes to its own server alone.
        if not (token or login) and server.rstrip("/") == stored_server.rstrip("/"):
            stored_token = _stored("credentials.toml", "token")
            environment.add_secret(stored_token or "")
    return Credentials(server, token, login, stored_token, header_secret(environment, "LAMB_BEARER_TOKEN"))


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
