"""The run's variables: `.env`, `${VAR}` in config values, and keeping secrets out of all that is shown or stored."""

import io
import logging
import os
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, unquote_plus

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.inputs.reading.text import read_text

_SECRET_NAME = re.compile(r"(^|_)(API_?KEY|KEY|TOKEN|PASSWORD|SECRET)$", re.IGNORECASE)
_SECRET_PARAMETER = re.compile(r"key|token|secret|pass|pwd|sig|auth|credential|code", re.IGNORECASE)
_RANDOM_VALUE = re.compile(r"(?=.*\d)(?!\d{4}-\d\d-).{16,}")
# Narrower than a variable's name: a request's `input_key` or `max_tokens` holds no secret.
_SECRET_FIELD = re.compile(
    r"(^-*key|(api|app|access|auth|private|secret)[_-]?key|token|password|secret|authorization)$", re.IGNORECASE
)
_FIELD_IN_TEXT = re.compile(
    r"""(?<![\w-])(--?[\w-]+(?= )|[\w-]+(?=["']?[:=]))["']?[:= ] *["']?(?:Bearer |Basic )?(?=([^\s"'&,}]+))"""
)
_LIKE_A_KEY = re.compile(r"[\w+=-]*?(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{14}[\w+=-]*")
_LOGIN = re.compile(r"(?<=://)[^/\s\"']+(?=@)")
_PARAMETER = re.compile(r"(?<=[?&])([\w.%-]+)=([^&#\s\"']+)")
_OUR_PREFIXES = ("LAMB_", "TARGET_", "JUDGE_", "LMSTUDIO_", "OLLAMA_", "OPENROUTER_", "OPENAI_", "AZURE_")
MASK = "[redacted]"
_REFERENCE = re.compile(r"\$(\$?)\{(\w+)(?::-([^}]*))?\}")


class Environment:
    """The process's variables over those of `.env`. Reading it changes nothing in `os.environ`."""

    def __init__(self, dotenv: Mapping[str, str] | None = None, target_keys: Iterable[str] = ()) -> None:
        self.dotenv = dict(dotenv or {})
        self.target_keys = list(target_keys)
        """The secrets that `${VAR}` put into a target's settings, and those in its URL's path."""
        self._secrets: tuple[str, ...] = ()
        """The longest first, as one may hold another."""
        self._unmistakable: tuple[str, ...] = ()
        self._urls: dict[str, str] = {}
        self._query_values: tuple[str, ...] = ()
        """Masked in messages only, as most are ordinary words."""
        self._adding = threading.Lock()
        for name, value in (*self.dotenv.items(), *os.environ.items()):
            if name in self.dotenv or name.startswith(_OUR_PREFIXES) or name.endswith("_API_KEY"):
                self._learn(name, value)
        for key in self.target_keys:
            self.add_secret(key)

    def __repr__(self) -> str:
        return "Environment(...)"

    def get(self, name: str) -> str | None:
        """A variable's value. An empty one counts as unset."""
        value = os.environ.get(name, "").strip() or self.dotenv.get(name, "").strip()
        self._learn(name, value)
        return value or None

    def secret(self, name: str) -> str | None:
        """A variable that will be sent in a header. From now on it is kept out of all output."""
        if value := self.get(name):
            self.add_secret(value)
            if not (value.isascii() and value.isprintable()):
                raise SetupError(f"{name} holds a line break or a character that is not ASCII; copy it again")
        return value

    def for_workers(self, also: list[str]) -> dict[str, str]:
        """What a worker on another machine needs to reach the target and the judge."""
        names = [*self.dotenv, *also, *(name for name in os.environ if name.startswith(_OUR_PREFIXES))]
        return {name: value for name in names if (value := self.get(name))}

    def add_secret(self, value: str) -> None:
        """Keep a value out of all output, such as a token that a login returned."""
        with self._adding:
            if len(value) >= 4 and value not in self._secrets:
                self._secrets = tuple(sorted((*self._secrets, value), key=len, reverse=True))
                self._unmistakable = tuple(
                    s for s in self._secrets if len(s) >= 16 or (len(s) >= 8 and not s.isalpha())
                )

    def add_url(self, url: str) -> None:
        """Keep a URL's login and query out of all output, and the secrets in them wherever they turn up alone."""
        if "://" not in url or (masked := mask_urls(url)) == url:
            return
        self._urls = self._urls | {url: masked}
        values = {unquote(value) for _, value in _PARAMETER.findall(url) if len(value) >= 6}
        self._query_values = tuple(sorted({*self._query_values, *values}, key=len, reverse=True))
        secrets = [login.partition(":")[2] or login for login in _LOGIN.findall(url)]
        secrets += [
            v for name, v in _PARAMETER.findall(url) if _SECRET_PARAMETER.search(name) or _RANDOM_VALUE.match(v)
        ]
        for secret in secrets:
            for spelling in (secret, unquote(secret), unquote_plus(secret), quote(unquote(secret), safe="")):
                self.add_secret(spelling)

    def add_target_variables(self, typed: Any) -> None:
        """Of the variables that a target's settings name, keep out those with a key's name or a key's looks."""
        for escaped, name, default in _REFERENCE.findall(str(typed)):
            value = "" if escaped else self.get(name) or default
            is_key = _SECRET_NAME.search(name) or (_LIKE_A_KEY.fullmatch(value) and not name.upper().endswith("_ID"))
            if is_key and len(value) >= 4:
                self._add_target_key(value)

    def add_target_path(self, typed_url: str) -> None:
        """Keep out each part of a target's path that has a key's looks, unless a variable's name calls it an id."""

        def fill(reference: re.Match[str]) -> str:
            return "" if reference[2].upper().endswith("_ID") else self.get(reference[2]) or reference[3] or ""

        # Parted first at the variables, so that what is typed beside one is not taken for a part of its key.
        url = _REFERENCE.sub(lambda reference: f" {fill(reference)} ", typed_url)
        path = re.split("[?#]", url)[0].partition("://")[2].partition("/")[2]
        for part in filter(_LIKE_A_KEY.fullmatch, re.split("[/:. ]", path)):
            self._add_target_key(part)

    def add_target(self, settings: Mapping[str, Any]) -> None:
        """Keep out what a target sends as a key: in its URL, in a field or flag of such a name, or by `secret_env`."""
        self.add_url(settings.get("url", ""))
        for secret in (self.get(settings["secret_env"] or "") or "", *_secret_fields(settings)):
            self.add_secret(secret)

    def redact_target(self, settings: Any) -> Any:
        """A target's settings, or a part of them. They read the same whatever the keys are, however short."""
        keys = (*self.target_keys, *_secret_fields(settings))
        return _each_text(settings, lambda text: _masked(self.redact_content(text), keys))

    def redact(self, message: str) -> str:
        """A message for people, without any secret, and without half a surrogate pair, which cannot be stored."""
        message = message.encode(errors="replace").decode()
        return _masked(mask_urls(message), self._secrets + self._query_values)

    def redact_content(self, text: str) -> str:
        """Text that is scored. A placeholder key that is an ordinary word, such as `ollama`, is left alone."""
        for url, masked in self._urls.items():
            text = text.replace(url, masked)
        return _masked(text, self._unmistakable)

    def redact_data(self, data: Any) -> Any:
        """Lists and mappings, with every text in them treated as content."""
        return _each_text(data, self.redact_content)

    def _add_target_key(self, key: str) -> None:
        self.target_keys = sorted({*self.target_keys, key}, key=len, reverse=True)
        self.add_secret(key)

    def _learn(self, name: str, value: str) -> None:
        if _SECRET_NAME.search(name):
            self.add_secret(value.strip())
        self.add_url(value.strip())


def _each_text(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, str):
        return change(data)
    if isinstance(data, list | tuple):
        return [_each_text(value, change) for value in data]
    if isinstance(data, Mapping):
        return {_each_text(key, change): _each_text(value, change) for key, value in data.items()}
    return data


def _secret_fields(data: Any, name: str = "") -> list[str]:
    """The values that go by a secret's name: in a mapping, after a flag, or so written in JSON text or a script."""
    if isinstance(data, Mapping):
        return [secret for key, value in data.items() for secret in _secret_fields(value, str(key))]
    if isinstance(data, list):
        flags = [str(word) if re.fullmatch(r"--?[\w-]+", str(word)) else name for word in (None, *data)]
        return [secret for flag, value in zip(flags, data, strict=False) for secret in _secret_fields(value, flag)]
    if not isinstance(data, str):
        return []
    named = [(name, re.sub("^(Bearer|Basic) ", "", data)), *_FIELD_IN_TEXT.findall(data)]
    return [value for key, value in named if _SECRET_FIELD.search(key) and re.fullmatch(r"(?!--|{{).{4,}", value)]


def mask_urls(text: str) -> str:
    """Without the login and the query's values of any URL, as a key may go by any name."""
    return _PARAMETER.sub(rf"\1={MASK}", _LOGIN.sub(MASK, text))


def mask_urls_in_log(name: str) -> None:
    """For a library that logs each request's URL."""
    logging.getLogger(name).addFilter(_mask_record)


def _mask_record(record: logging.LogRecord) -> bool:
    record.msg, record.args = mask_urls(record.getMessage()), ()
    return True


def _masked(text: str, secrets: tuple[str, ...]) -> str:
    for secret in secrets:
        text = text.replace(secret, MASK)
    return text


def load_environment(root: Path) -> Environment:
    path = root / ".env"
    if not path.is_file():
        return Environment()
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    text = read_text(path, ".env")
    faults = []
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None and not binding.key.isidentifier()):
            typed, line = binding.original
            line += typed[: len(typed) - len(typed.lstrip())].count("\n")
            # The line itself is not shown, as it may hold a secret.
            faults.append(f".env:{line}: must be NAME=value, with any quotes closed, or a # comment")
    if faults:
        raise refusal(faults)
    return Environment({name: value for name, value in dotenv_values(stream=io.StringIO(text)).items() if value})


def expand(value: Any, environment: Environment) -> Any:
    """Fill in `${VAR}` and `${VAR:-default}`, once. `$${VAR}` stands for those characters themselves."""
    if isinstance(value, dict):
        return {key: expand(item, environment) for key, item in value.items()}
    if isinstance(value, list):
        return [expand(item, environment) for item in value]
    if not isinstance(value, str) or "${" not in value:
        return value

    def fill(reference: re.Match[str]) -> str:
        escaped, name, default = reference.groups()
        found = reference[0][1:] if escaped else environment.get(name) or default
        if found is None:
            raise ValueError(f"the variable {name} is not set; set it, or write ${{{name}:-default}}")
        return found

    return _REFERENCE.sub(fill, value)
