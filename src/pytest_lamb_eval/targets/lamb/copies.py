"""Unpublished copies of assistants, and the journal that lets a later command delete those that a crash left.

A copy is journalled before it is asked for, under a random id that LAMB then holds in the copy's metadata. Only an
assistant that holds that id is ever deleted. Whoever uses a copy holds the lock on its entry.
"""

import asyncio
import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import AwareDatetime, ValidationError

from pytest_lamb_eval.errors import MeasurementError, SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.project import COPIES_FOLDER
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.targets.lamb.assistants import COPY_KEY, Assistant, all_own_assistants, by_number
from pytest_lamb_eval.targets.lamb.session import Session, logged_in
from pytest_lamb_eval.writing import replacing

_LONGEST_CREATION = timedelta(minutes=10)
_PATIENCE_S = 20


class CopyEntry(Model):
    format: Literal["lamb-eval-copy/1"] = "lamb-eval-copy/1"
    id: str
    server: str
    account: str
    asked_at: AwareDatetime
    number: int | None = None
    """None until LAMB has given it."""

    @property
    def label(self) -> str:
        return f"the copy {f'lamb_assistant.{self.number} ' if self.number else ''}that `lamb-eval try` made"


class Copy:
    """One copy and its entry, from before it is made until it is deleted."""

    def __init__(self, path: Path, entry: CopyEntry) -> None:
        self.entry = entry
        self._path = path
        self.lock = FileLock(path.with_suffix(".lock"), thread_local=False)

    @classmethod
    def planned(cls, root: Path, session: Session) -> "Copy":
        where = {"server": session.client.address, "account": session.email or ""}
        entry = CopyEntry(id=secrets.token_hex(16), asked_at=datetime.now(UTC), **where)
        return cls(root / COPIES_FOLDER / f"{entry.id}.json", entry)

    async def make(self, session: Session, wanted: Assistant) -> Assistant:
        """An assistant that is as `wanted` in all but its name, and unpublished."""
        try:
            self._path.parent.mkdir(exist_ok=True)
            (self._path.parent / ".gitignore").write_text("*\n", encoding="utf-8")
            self.lock.acquire()
            self._write()
        except OSError as error:
            raise SetupError(f"cannot write to {self._path.parent}: {error.strerror}") from None
        record = {
            "name": f"lamb_eval_try_{self.entry.id[:8]}",
            "description": f"A copy of assistant {wanted.number}, which lamb-eval tries a change on and then deletes.",
            "system_prompt": wanted.system_prompt,
            "prompt_template": wanted.template,
            "metadata": json.dumps(wanted.metadata | {COPY_KEY: self.entry.id}),
            "RAG_Top_k": wanted.top_k,
            "RAG_collections": ",".join(wanted.collections),
        }
        cause = "it is not among the creator's assistants"
        try:
            self.entry.number = (await session.call("POST", "/creator/assistant/create_assistant", record))[
                "assistant_id"
            ]
            self._write()
        except MeasurementError as error:
            cause = str(error)  # while Open WebUI is down LAMB reports a failure, though the copy exists and works
        if (made := await self._find(session)) is None:
            raise SetupError(f"LAMB did not make a copy of {wanted.label}: {cause}")
        self.entry.number = made.number
        self._write()
        if _behaviour(made) != _behaviour(wanted):
            raise SetupError(f"LAMB's copy of {wanted.label} is not as it was asked for, so it cannot stand for it")
        return made

    async def delete(self, session: Session) -> str | None:
        """Returns what to tell the user. Where LAMB fails, the entry stays for the next command."""
        found, entry = await self._find(session), self.entry
        if found is None and entry.number is None and datetime.now(UTC) - entry.asked_at < _LONGEST_CREATION:
            return None  # LAMB may yet make it
        if found and not found.published:
            await session.call("DELETE", f"/creator/assistant/delete_assistant/{found.number}")
        self._path.unlink(missing_ok=True)
        if found is None:
            return None
        entry.number = found.number
        if found.published:
            return f"Left {entry.label} in LAMB, as someone has published it."
        return f"Deleted {entry.label}. LAMB keeps a deleted assistant's record, with its prompt."

    def release(self) -> None:
        self.lock.release()
        with suppress(OSError):
            if not self._path.exists():
                Path(self.lock.lock_file).unlink(missing_ok=True)

    async def _find(self, session: Session) -> Assistant | None:
        """A number alone is not enough: a server that was set up afresh gives it to another assistant."""
        number = self.entry.number
        candidates = [await by_number(session, number)] if number else await all_own_assistants(session)
        return next((each for each in candidates if each and each.metadata.get(COPY_KEY) == self.entry.id), None)

    def _write(self) -> None:
        with replacing(self._path) as draft:
            draft.write_text(self.entry.model_dump_json(indent=2), encoding="utf-8")


def _behaviour(assistant: Assistant) -> object:
    prompts = (assistant.system_prompt or "").strip(), assistant.template.strip()
    return prompts, assistant.model, assistant.top_k, assistant.collections, assistant.retrieval


async def delete_left_over(settings: Settings, environment: Environment) -> list[str]:
    """Deletes the copies that nobody is using, and returns what to tell the user. It raises nothing of LAMB's."""
    said: list[str] = []
    for copy in _abandoned(settings.root, said):
        try:
            async with asyncio.timeout(_PATIENCE_S):
                line = await _delete(copy, settings, environment)
        except (SetupError, TimeoutError) as error:
            cause = str(error).rstrip(".") or "LAMB gave no reply"
            line = f"Could not delete {copy.entry.label}: {cause}. The next command tries again."
        finally:
            copy.release()
        said += [line] if line else []
    return said


async def _delete(copy: Copy, settings: Settings, environment: Environment) -> str | None:
    """Only the server of today's settings is ever called, whatever an entry names."""
    entry = copy.entry
    if Session(settings, environment).client.address == entry.server:
        async with logged_in(settings, environment) as session:
            if session.email == entry.account:
                return await copy.delete(session)
    return f"Not deleted yet: {entry.label}. That takes a command as {entry.account}, with LAMB at {entry.server}."


def _abandoned(root: Path, said: list[str]) -> Iterator[Copy]:
    """Each with its lock held."""
    for path in sorted((root / COPIES_FOLDER).glob("*.json")):
        try:
            copy = Copy(path, CopyEntry.model_validate_json(path.read_bytes()))
            copy.lock.acquire(blocking=False)
        except (Timeout, FileNotFoundError):
            continue
        except (OSError, ValidationError):
            said.append(f"{path} is damaged or of another version. It may name a copy in LAMB to delete by hand.")
            continue
        yield copy
