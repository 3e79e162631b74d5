"""Where students' chats may go.

A case that came from a chat has `metadata.from_chat`: the address of its LAMB, or `export`. Unless the user shares
them, such cases reach only this machine and that LAMB. Shared or not, git ignores every file that holds them.
"""

import ipaddress
import re
import subprocess
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.case import Case

FROM_CHAT = "from_chat"
EXPORT = "export"


class Recipient(NamedTuple):
    """Who would get a case's text."""

    name: str
    address: str | None = None
    """Of the server where the text ends up. None where that cannot be told, as for a user's own code."""

    @classmethod
    def server(cls, address: str, model: str = "") -> Self:
        # Ollama hands models with such a tag to its hosted service.
        return cls(f"the cloud model {model}") if model.lower().endswith("cloud") else cls(address, address)

    @classmethod
    def unknown(cls, name: str) -> Self:
        return cls(f"{name}, which may pass them on")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def chat_origins(cases: Iterable[Case]) -> set[str]:
    marks = ((turn.metadata.model_extra or {}).get(FROM_CHAT) for case in cases for turn in (case, *case.turns))
    return {str(mark).rstrip("/") for mark in marks if mark}


class ChatGuard:
    """For the chats among some cases."""

    def __init__(self, cases: Iterable[Case], *, shared: bool) -> None:
        self._origins = set() if shared else chat_origins(cases)

    @property
    def withholds(self) -> bool:
        return bool(self._origins)

    def check(self, role: str, recipients: Callable[[], Iterable[Recipient]]) -> None:
        """Raises `SetupError` unless each may have them."""
        for name, address in recipients() if self._origins else ():
            if not address or not (is_loopback(urlsplit(address).hostname or "") or self._origins == {address}):
                raise SetupError(
                    "some cases are students' chats, which stay on this machine and the LAMB that they came from, "
                    f"and {role} is {name}. Choose another, or add --lamb-share-chats if you may send them there."
                )


def keep_from_git(cases: Iterable[Case], *paths: Path) -> None:
    """Call it before writing `cases` to these files or folders. Any chat among them has git ignore each path."""
    for path in paths if chat_origins(cases) else ():
        ignores = path.parent / ".gitignore"
        pattern = b"/" + re.sub(rb"[][*?\\ ]", rb"\\\g<0>", bytes(Path(path.name)))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            _refuse_tracked(path)
            present = ignores.read_bytes() if ignores.exists() else b""
            if pattern not in present.splitlines():
                with ignores.open("ab") as file:
                    file.write((b"\n" if present and not present.endswith(b"\n") else b"") + pattern + b"\n")
        except OSError as error:
            raise SetupError(f"{ignores}: cannot be written: {error.strerror}") from None


def _refuse_tracked(path: Path) -> None:
    """Git goes on committing a file that it tracks, whatever .gitignore says."""
    with suppress(FileNotFoundError):  # git is not installed
        command = ["git", "--literal-pathspecs", "ls-files", "--", path.name]
        if subprocess.run(command, cwd=path.parent, capture_output=True, check=False).stdout:  # noqa: S603
            raise SetupError(
                f"{path} would hold students' chats, and git tracks it. Write elsewhere, or untrack it with "
                "`git rm -r --cached`."
            )
