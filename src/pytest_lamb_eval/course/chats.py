"""Students' chats as cases, and reading them from an Open WebUI export."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cached_property
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ValidationError

from pytest_lamb_eval.chat.replies import visible_text
from pytest_lamb_eval.course.redaction import redact
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, Metadata, Turn
from pytest_lamb_eval.privacy import EXPORT, FROM_CHAT

Record = dict[str, Any]
_FAILURE = "[Ollama Error]"  # LAMB gives it as an answer
_HOW_TO_EXPORT = "In Open WebUI, export the chats as JSON"


class SeveralAssistantsError(SetupError):
    def __init__(self, label: str, assistants: list[str]) -> None:
        super().__init__(f"{label} has chats with {', '.join(assistants)}; name one with --assistant-id")
        self.assistants = assistants


class ChatSample:
    """A seeded sample of chats, as cases without personal data."""

    def __init__(self, size: int, seed: int, language: str | None) -> None:
        self.cases: list[Case] = []
        self.left_out: Counter[str] = Counter()
        self.removed: Counter[str] = Counter()
        self._size, self._seed, self._language = size, seed, language

    def take_export(self, text: str, label: str, assistant: str | None, since: datetime | None) -> None:
        chats, left_out = _exported_chats(text, label, assistant, since)
        self.left_out += left_out
        for chat_id in self.draw(chats):
            self.add(chat_id, chats[chat_id], EXPORT)

    def outcome(self, dataset: str | None) -> dict[str, Any]:
        """For the web app, which words it."""
        return {
            "dataset": dataset,
            "chats": len(self.cases),
            "left_out": dict(self.left_out),
            "removed": dict(self.removed),
        }

    def draw(self, chat_ids: Iterable[str]) -> Iterator[str]:
        """The chats to `add`, until the sample is full. A chat keeps its place in the order as others arrive."""
        for chat_id in sorted(chat_ids, key=lambda chat_id: digest(self._seed, chat_id)):
            if len(self.cases) < self._size:
                yield chat_id
            else:
                self.left_out["beyond --max-cases"] += 1

    def add(self, chat_id: str, messages: list[Record], origin: str) -> None:
        if not (exchanges := _exchanges(messages)):
            self.left_out["with no answered question"] += 1
            return
        exchanges, removed = redact(exchanges)
        self.removed += removed
        language = self._language or self._language_of(exchanges)
        metadata = Metadata.model_validate({"language": language, FROM_CHAT: origin})
        turns = [Turn(input=question, actual_output=answer, metadata=metadata) for question, answer in exchanges]
        fields = dict(turns[0]) if len(turns) == 1 else {"turns": turns, "metadata": metadata}
        # LAMB's own id would lead back to the student.
        self.cases.append(Case(id=f"chat_{digest(chat_id)[:12]}", **fields))

    @cached_property
    def _detector(self) -> Detector:
        return Detector()

    def _language_of(self, exchanges: list[tuple[str, str]]) -> str:
        """The student's, so that an answer in the wrong language fails. The tutor's words only settle a doubt."""
        asked, answered = (" ".join(side) for side in zip(*exchanges, strict=True))
        odds = self._detector.odds(f"{asked} {answered}")
        return min(sorted(self._detector.likely(asked) or odds), key=lambda code: odds.get(code, 0), default="en")


def _exchanges(messages: list[Record]) -> list[tuple[str, str]]:
    """Each question that got an answer. Of several answers in a row, the last is the one that the student kept."""
    said = [(message.get("role"), _text(message)) for message in messages]
    exchanges, question = [], ""
    for (role, text), (next_role, _) in pairwise([*said, (None, "")]):
        if role == "user":
            question = text
        elif role == "assistant" != next_role and question and (answer := visible_text(text)):
            exchanges += [] if answer.startswith(_FAILURE) else [(question, answer)]
    return exchanges


def _text(message: Record) -> str:
    content = "" if message.get("error") else message.get("content") or ""
    if isinstance(content, list):
        content = "\n".join(str(part.get("text", "")) for part in content if isinstance(part, dict))
    return str(content).encode(errors="replace").decode().strip()  # half an emoji cannot be stored


class _History(BaseModel):
    messages: dict[str, Record] = {}
    currentId: str | None = None  # noqa: N815


class _Content(BaseModel):
    models: list[str] = []
    history: _History = _History()
    messages: list[Record] = []

    def shown(self) -> list[Record]:
        """An edit or a new answer makes a branch. This is the one that the student saw last."""
        branch, unseen, key = [], dict(self.history.messages), self.history.currentId
        while message := unseen.pop(str(key), None):
            branch.append(message)
            key = message.get("parentId")
        return branch[::-1] or self.messages or list(self.history.messages.values())

    def answered_by(self) -> set[str]:
        answers = [message for message in self.shown() if message.get("role") == "assistant"]
        named = ([str(answer["model"])] if answer.get("model") else self.models for answer in answers)
        return {model for models in named for model in models} or set(self.models)


class _Exported(BaseModel):
    id: str = ""
    created_at: datetime | None = None
    chat: _Content


def _exported_chats(
    text: str, label: str, assistant: str | None, since: datetime | None
) -> tuple[dict[str, list[Record]], Counter[str]]:
    """The messages of one assistant's chats, by id. Then how many chats were left out, by cause."""
    entries = _read_export(text, label)
    models = sorted({model for entry in entries for model in entry.chat.answered_by()})
    if assistant is None and len(models) > 1:
        raise SeveralAssistantsError(label, models)
    wanted = {f"lamb_assistant.{assistant}" if assistant.isdecimal() else assistant} if assistant else set(models)
    if not wanted <= set(models):
        raise SetupError(f"{label}: {unknown_name('assistant', wanted.pop(), models)}")
    chats, left_out = {}, Counter[str]()
    for entry in entries:
        answered_by = entry.chat.answered_by()
        if since and not entry.created_at:
            left_out["with no date"] += 1
        elif since and entry.created_at and entry.created_at.timestamp() < since.timestamp():
            continue
        elif answered_by != wanted:
            left_out["with another assistant" if answered_by else "that name no assistant"] += 1
        else:
            chats[entry.id or digest(ascii(entry.chat.shown()))] = entry.chat.shown()
    return chats, left_out


def _read_export(text: str, label: str) -> list[_Exported]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise SetupError(f"{label}:{error.lineno}: is not JSON: {error.msg}. {_HOW_TO_EXPORT}.") from None
    except RecursionError:
        raise SetupError(f"{label}: is nested too deeply. {_HOW_TO_EXPORT}.") from None
    entries = []
    for number, entry in enumerate(data if isinstance(data, list) else [data], 1):
        try:
            entries.append(_Exported.model_validate(entry))
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"])) or "chat"
            raise SetupError(f"{label}: entry {number} has no valid `{place}`. {_HOW_TO_EXPORT}.") from None
    return entries
