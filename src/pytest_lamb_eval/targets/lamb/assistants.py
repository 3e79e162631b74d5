"""Finding the assistant that the user means, and what its record says."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, Self

from pydantic import JsonValue

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.targets.lamb.faults import check_reply
from pytest_lamb_eval.targets.lamb.session import HOW_TO_LOG_IN, Session

CALIBRATION_KEY = "lamb_eval_calibration"
"""In the metadata of an assistant that `lamb-eval assistant build` made."""
COPY_KEY = "lamb_eval_copy"
"""In the metadata of a copy that `lamb-eval try` made."""
REWRITING = ("context_aware_rag", "hierarchical_rag")

_NUMBER = re.compile(r"(?:lamb_assistant\.)?([0-9]{1,18})")
_NO_TUTORS = ("bypass", "banana_img")
_DELETED_OWNER = "deleted_assistant@owi.com"
_HOW_TO_NAME = "name one with --lamb-assistant-id"


@dataclass(frozen=True)
class Assistant:
    """With the API key, only the number is known."""

    number: int
    name: str = ""
    owner: str = ""
    system_prompt: str | None = None
    template: str = ""
    top_k: int = 3
    collections: tuple[str, ...] = ()
    published: bool = True
    metadata: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        try:
            metadata = json.loads(record.get("metadata") or "{}")
        except ValueError:
            metadata = {}
        return cls(
            number=record["id"],
            name=record["name"],
            owner=record["owner"],
            system_prompt=record.get("system_prompt") or "",
            template=record.get("prompt_template") or "",
            top_k=record.get("RAG_Top_k") or 3,
            collections=tuple(dict.fromkeys(re.findall(r"[^,\s]+", record.get("RAG_collections") or ""))),
            published=bool(record.get("published")),
            metadata=metadata if isinstance(metadata, dict) else {},
        )

    @property
    def id(self) -> str:
        return f"lamb_assistant.{self.number}"

    @property
    def label(self) -> str:
        return f"{self.id} ({self.name})" if self.name else self.id

    @property
    def model(self) -> str | None:
        return self.metadata.get("llm") or None

    @property
    def retrieval(self) -> str:
        return self.metadata.get("rag_processor") or "no_rag"

    @property
    def is_copy(self) -> bool:
        """One that someone has published is an assistant like any other."""
        return COPY_KEY in self.metadata and not self.published

    @property
    def details(self) -> dict[str, JsonValue]:
        if self.system_prompt is None:
            return {"assistant_id": self.id}
        return {
            "assistant_id": self.id,
            "assistant_name": self.name,
            "model": self.model,
            "connector": self.metadata.get("connector"),
            "system_prompt_hash": digest(self.system_prompt),
            "template_hash": digest(self.template),
            "rag_processor": self.retrieval,
            "knowledge_bases": list(self.collections),
            "top_k": self.top_k,
            "calibration": CALIBRATION_KEY in self.metadata,
        }


async def own_assistants(session: Session) -> list[Assistant]:
    return [assistant for assistant in await all_own_assistants(session) if not assistant.is_copy]


async def all_own_assistants(session: Session) -> list[Assistant]:
    records = await session.pages("/creator/assistant/get_assistants", "assistants")
    return sorted(map(Assistant.from_record, records), key=lambda assistant: assistant.number)


async def listed_numbers(session: Session) -> list[int]:
    """All that a creator may use or, with the API key, all that are published."""
    listing = await session.call("GET", "/creator/models" if session.email else "/v1/models")
    return sorted(int(found[1]) for model in listing["data"] if (found := _NUMBER.fullmatch(model["id"])))


async def usable_assistants(session: Session) -> list[Assistant]:
    """The creator's own, then those of colleagues."""
    numbers = await listed_numbers(session)
    if not session.email:
        return [Assistant(number) for number in numbers]
    own = await own_assistants(session)
    others = [await by_number(session, number) for number in numbers if all(a.number != number for a in own)]
    return [*own, *(other for other in others if other and not other.is_copy)]


async def chat_models(session: Session) -> list[tuple[str, str]]:
    """Each connector and model that LAMB offers the creator's organisation."""
    connectors = (await session.call("GET", "/lamb/v1/completions/list"))["connectors"]
    usable = sorted((name for name in connectors if name not in _NO_TUTORS), key=lambda name: name != "openai")
    return [(name, llm) for name in usable for llm in connectors[name]["available_llms"]]


async def find_assistant(session: Session, wanted: str | None) -> Assistant:
    """`wanted` is a number, `lamb_assistant.N` or a name. Without it, the creator's only assistant is taken."""
    number = _NUMBER.fullmatch((wanted or "").strip())
    if not session.email:
        return await _published(session, wanted, int(number[1]) if number else None)
    if number and (assistant := await by_number(session, int(number[1]))):
        return assistant
    own = await own_assistants(session)
    if wanted is None and len(own) == 1:
        session.notes.append(f"No assistant was named: took the only assistant of this creator, {own[0].label}.")
        return own[0]
    if wanted is None:
        raise SetupError(
            f"no assistant was named; {_HOW_TO_NAME}. {_choices(own or await usable_assistants(session))}", "assistant"
        )
    if number:
        raise SetupError(
            f"the assistant {wanted} does not exist, was deleted or is not yours to use. {_choices(own)}", "assistant"
        )
    found = _named(own, wanted) or _named(usable := await usable_assistants(session), wanted)
    if len(found) > 1:
        raise SetupError(f"several assistants are called {wanted!r}; use the number. {_choices(found)}")
    if not found:
        raise SetupError(unknown_name("assistant", wanted, [assistant.name for assistant in usable]))
    return found[0]


def stored_name(name: str) -> str:
    """A name as LAMB stores it, but for the user's id in front."""
    return re.sub(r"_+", "_", re.sub(r"[^a-z0-9_]", "", "_".join(name.lower().split()))).strip("_")


def _named(assistants: list[Assistant], wanted: str) -> list[Assistant]:
    typed = stored_name(wanted)
    exact = [assistant for assistant in assistants if assistant.name == wanted]
    return exact or [a for a in assistants if typed and typed in (a.name, re.sub(r"^\d+_", "", a.name))]


async def by_number(session: Session, number: int) -> Assistant | None:
    reply = await session.send("GET", f"/creator/assistant/get_assistant/{number}")
    # A deleted assistant keeps its record and still answers.
    if reply.status in (403, 404) or check_reply(reply).data["owner"] == _DELETED_OWNER:
        return None
    return Assistant.from_record(reply.data)


async def _published(session: Session, wanted: str | None, number: int | None) -> Assistant:
    published = await usable_assistants(session)
    if found := [assistant for assistant in published if assistant.number == number]:
        return found[0]
    if wanted is None:
        raise SetupError(f"no assistant was named; {_HOW_TO_NAME}. {_choices(published)}", "assistant")
    cause = "is a name, and the API key can check only a number" if number is None else "is not published"
    raise SetupError(
        f"the assistant {wanted} {cause}, so it may not exist or may be deleted. To use a name or an unpublished"
        f" assistant, {HOW_TO_LOG_IN}. {_choices(published)}",
        "assistant",
    )


def _choices(assistants: list[Assistant]) -> str:
    if not assistants:
        return "There is none to choose from: create one in LAMB, or run `lamb-eval assistant build`."
    more = ", and more: see `lamb-eval assistant list`" if len(assistants) > 20 else ""
    return f"Choose from: {', '.join(assistant.label for assistant in assistants[:20])}{more}."
