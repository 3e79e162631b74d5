"""The run's variables, and keeping the secret ones out of everything that is shown or stored."""

import os
import re
import threading
from collections.abc import Mapping
from typing import Any

_SECRET_NAME = re.compile(r"(^|_)(API_?KEY|KEY|TOKEN|PASSWORD|SECRET)$", re.IGNORECASE)
_SECRET_IN_URL = re.compile(
    r"://[^/\s@]*?([^/\s@:]+)@|[?&][\w-]*(?:key|token|secret|password)=([^&\s]+)", re.IGNORECASE
)
_OUR_PREFIXES = ("LAMB_", "TARGET_", "JUDGE_", "LMSTUDIO_", "OLLAMA_", "OPENROUTER_", "OPENAI_", "AZURE_")
MASK = "[redacted]"


class Environment:
    """The process's variables over those of `.env`. Reading it changes nothing in `os.environ`."""

    def __init__(self, dotenv: Mapping[str, str] | None = None) -> None:
        self.dotenv = dict(dotenv or {})
        self._secrets: tuple[str, ...] = ()
        """The longest first, as one may hold another."""
        self._unmistakable: tuple[str, ...] = ()
        self._adding = threading.Lock()
        for name, value in (*self.dotenv.items(), *os.environ.items()):
            if name in self.dotenv or name.startswith(_OUR_PREFIXES) or name.endswith("_API_KEY"):
                self._learn(name, value)

    def __repr__(self) -> str:
        return "Environment(...)"

    def get(self, name: str) -> str | None:
        """A variable's value. An empty one counts as unset."""
        value = os.environ.get(name, "").strip() or self.dotenv.get(name, "").strip()
        self._learn(name, value)
        return value or None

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

    def redact(self, message: str) -> str:
        """A message for people, without any secret."""
        return _masked(message, self._secrets)

    def redact_content(self, text: str) -> str:
        """Text that is scored. A placeholder key that is an ordinary word, such as `ollama`, is left alone."""
        return _masked(text, self._unmistakable)

    def redact_data(self, data: Any) -> Any:
        """Lists and mappings, with every text in them treated as content."""
        if isinstance(data, str):
            return self.redact_content(data)
        if isinstance(data, list | tuple):
            return [self.redact_data(value) for value in data]
        if isinstance(data, Mapping):
            return {self.redact_data(key): self.redact_data(value) for key, value in data.items()}
        return data

    def _learn(self, name: str, value: str) -> None:
        if _SECRET_NAME.search(name):
            self.add_secret(value.strip())
        for password, key in _SECRET_IN_URL.findall(value):
            self.add_secret(password or key)


def _masked(text: str, secrets: tuple[str, ...]) -> str:
    for secret in secrets:
        text = text.replace(secret, MASK)
    return text
