"""`lamb`: an assistant on a LAMB server."""

import asyncio
from collections.abc import Sequence

from pydantic import JsonValue

from pytest_lamb_eval.chat.client import Client
from pytest_lamb_eval.errors import SetupError, TransientError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.response import Answer, Question, passage_mark
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient
from pytest_lamb_eval.targets.base import Messages, Search, Target, conversation
from pytest_lamb_eval.targets.lamb.assistants import CALIBRATION_KEY, REWRITING, Assistant, find_assistant
from pytest_lamb_eval.targets.lamb.faults import KnowledgeBaseError, LastingError, read_answer
from pytest_lamb_eval.targets.lamb.knowledge import Knowledge, knowledge_of
from pytest_lamb_eval.targets.lamb.retrieval import Retrieval, Retrieved, chat
from pytest_lamb_eval.targets.lamb.session import HOW_TO_LOG_IN, Session, setting_up
from pytest_lamb_eval.targets.openai_chat import answer_from

_MOST_LASTING_ERRORS = 10
_DEEPEST_RANK = 50
_KEY_ONLY = (
    "With only the API key, LAMB shows neither context nor system prompt: metrics that need them are skipped, and a"
    f" fallback model or a failed retrieval goes unseen. To get them, {HOW_TO_LOG_IN}."
)


class LambTarget(Target):
    name = "lamb"

    def __init__(self, settings: Settings, environment: Environment, cases: Sequence[Case]) -> None:
        self._settings = settings
        self._environment = environment
        self._cases = {case.key: case for case in cases}
        self._session: Session | None = None
        self._kb_server: Client | None = None
        self._assistants: dict[str | None, Assistant] = {}
        self._unconfirmed: dict[tuple[ResponseKey, str], tuple[Answer, Retrieved]] = {}
        """Paid answers whose check is still to come, so that a retry does not pay again."""
        self._lasting_errors = 0
        self._knowledge: dict[int, Knowledge] = {}
        self._reading = asyncio.Lock()

    def recipients(self) -> list[Recipient]:
        return [Recipient.server(Session(self._settings, self._environment).client.address)]

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        with setting_up(self._environment):
            session = self._session = Session(self._settings, self._environment)
            await session.log_in(key_suffices=True)
            for named in sorted(assistant_ids or {None}, key=str):
                await self._assistant(session, named)
            if not session.email and self._settings.lamb.kb_url:
                self._kb_server = Client(self._settings.lamb.kb_url, "LAMB_KB_URL", self._environment)
        assistants = sorted({a.number: a for a in self._assistants.values()}.values(), key=lambda a: a.number)
        address = session.client.address
        details: dict[str, JsonValue] = {"server": address, "access": "creator" if session.email else "API key"}
        details |= assistants[0].details if len(assistants) == 1 else {a.id: a.details for a in assistants}
        notes = [note for assistant in assistants for note in _notes(assistant)] if session.email else [_KEY_ONLY]
        name = f"{', '.join(assistant.id for assistant in assistants)} at {address}"
        return Identity(name=name, details=details, notes=[*session.notes, *notes])

    async def answer(self, question: Question) -> Answer:
        if self._session is None:
            raise SetupError("the LAMB target was asked before it was prepared")
        assistant = await self._assistant(self._session, question.assistant_id)
        try:
            answer = await self._answer(self._session, assistant, question)
        except LastingError as error:
            self._lasting_errors += 1
            if self._lasting_errors < _MOST_LASTING_ERRORS:
                raise
            raise SetupError(f"{_MOST_LASTING_ERRORS} questions in a row failed like this one: {error}") from None
        self._lasting_errors = 0
        return answer

    async def search(self, question: Question) -> Search | None:
        if not (session := self._session) or not session.email:
            return None
        assistant, case = await self._assistant(session, question.assistant_id), self._cases.get(question.key.case)
        # Gold cases quote a course that is not this assistant's, and the other processors use no knowledge base.
        other_course = case and case.metadata.knowledge_base and CALIBRATION_KEY not in assistant.metadata
        if other_course or assistant.retrieval not in ("no_rag", "simple_rag", *REWRITING):
            return None
        async with self._reading:
            if assistant.number not in self._knowledge:
                self._knowledge[assistant.number] = await knowledge_of(session, assistant)
        texts, gaps = self._knowledge[assistant.number]
        retrieval = Retrieval(session, assistant)
        ranked = retrieval.used and not retrieval.approximate
        return Search(texts, not gaps, await retrieval.rankings(question.input, _DEEPEST_RANK) if ranked else [])

    async def close(self) -> None:
        for client in (self._session and self._session.client, self._kb_server):
            if client:
                await client.close()

    async def _assistant(self, session: Session, named: str | None) -> Assistant:
        wanted = self._settings.evaluation.assistant_id or named or self._settings.lamb.default_assistant_id
        if wanted not in self._assistants:
            self._assistants[wanted] = await find_assistant(session, wanted)
        return self._assistants[wanted]

    async def _answer(self, session: Session, assistant: Assistant, question: Question) -> Answer:
        messages, retrieval = conversation(question), Retrieval(session, assistant)
        key = question.key, question.fingerprint
        if key not in self._unconfirmed:
            await self._check_kb_server()
            retrieved = await retrieval.look_up(messages)
            self._unconfirmed[key] = await _ask(session, assistant, messages), retrieved
        answer, retrieved = self._unconfirmed[key]
        try:
            await self._check_kb_server()
            await retrieval.confirm(messages, retrieved)
        except KnowledgeBaseError:
            self._unconfirmed.pop(key, None)
            raise
        self._unconfirmed.pop(key, None)
        known = {
            "context": retrieved.chunks,
            "context_approximate": retrieval.approximate,
            "system_prompt": assistant.system_prompt,
            "prompt_template": assistant.template if session.email else None,
            "holds_reference_context": retrieval.used and self._holds_passages(assistant, question),
            "source": assistant.id,
        }
        return answer.model_copy(update=known)

    async def _check_kb_server(self) -> None:
        """With the API key, this is the only way to notice an outage."""
        if self._kb_server:
            try:
                status = (await self._kb_server.request("GET", f"{self._kb_server.path}/health")).status
            except TransientError as error:
                raise KnowledgeBaseError(f"LAMB's knowledge base server is down: {error}") from None
            if status >= 500:
                raise KnowledgeBaseError(f"LAMB's knowledge base server is down: it answered HTTP {status}")

    def _holds_passages(self, assistant: Assistant, question: Question) -> bool:
        """A calibration assistant that was built from another dataset is an ordinary tutor for this case."""
        mark, case = assistant.metadata.get(CALIBRATION_KEY), self._cases.get(question.key.case)
        if not isinstance(mark, dict) or case is None or list(assistant.collections) != [mark.get("knowledge_base")]:
            return False
        passages = case.turn(question.turn).reference_context or []
        return all(passage_mark(passage) in mark.get("passages", "") for passage in passages)


async def _ask(session: Session, assistant: Assistant, messages: Messages) -> Answer:
    if session.email:
        reply = await chat(session, assistant, messages)
    else:
        body = {"model": assistant.id, "messages": messages, "stream": False}
        reply = await session.client.request("POST", f"{session.client.path}/v1/chat/completions", body)
    return answer_from(reply, lambda reply: read_answer(reply, assistant.model))


def _notes(assistant: Assistant) -> list[str]:
    label, template = assistant.label, assistant.template
    if template and "{user_input}" not in template:
        return [f"The template of {label} lacks {{user_input}}, so its model never sees the question."]
    if assistant.retrieval == "no_rag":
        return [f"{label} retrieves nothing, so metrics that need context are skipped."]
    if "{context}" not in template:
        return [f"The template of {label} lacks {{context}}, so its model never sees what is retrieved."]
    if assistant.retrieval in REWRITING:
        return [f"{label} rewrites each query, so its context is approximate, and costs one more model call."]
    return []
