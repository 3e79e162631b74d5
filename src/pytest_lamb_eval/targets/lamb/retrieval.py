"""What an assistant retrieves for a question. LAMB's answer does not say, but its debug bypass shows the prompt."""

import json
import re
from typing import NamedTuple

from pytest_lamb_eval.chat.client import Reply
from pytest_lamb_eval.chat.replies import read_completion
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.targets.base import Messages
from pytest_lamb_eval.targets.lamb.assistants import REWRITING, Assistant
from pytest_lamb_eval.targets.lamb.faults import NO_BYPASS, KnowledgeBaseError, LastingError, check_reply, error_text
from pytest_lamb_eval.targets.lamb.session import Session

_SOURCES = re.compile(r"\n\n## Available Sources\n\n(?:\d+\. \[.*\) \(similarity: -?[\d.]+\)\n)+\Z")
_ERRORS_AS_CONTEXT = (
    "No RAG collections specified",
    "RAG_collections is empty",
    "No user message found",
    "No query could be generated",
    "Error in overall RAG process",
    "Error: File not found",
    "Error: Invalid file path",
    "Error processing file",
    "ERROR: Rubric not found",
    "ERROR: Failed to load rubric",
)


class Retrieved(NamedTuple):
    text: str
    chunks: list[str] | None


async def chat(session: Session, assistant: Assistant, messages: Messages, **extra: bool) -> Reply:
    """LAMB hands any other key to the model's provider, which refuses it."""
    body = {"messages": messages, "stream": False, "persist_chat": False, **extra}
    route = f"{session.client.path}/creator/assistant/{assistant.number}/chat/completions"
    return await session.client.request("POST", route, body)


class Retrieval:
    def __init__(self, session: Session, assistant: Assistant) -> None:
        self._session = session
        self._assistant = assistant
        self.used = assistant.retrieval != "no_rag" and "{context}" in assistant.template
        self.approximate = self.used and assistant.retrieval in REWRITING
        self._searches = self.used and assistant.retrieval in ("simple_rag", *REWRITING)

    async def look_up(self, messages: Messages) -> Retrieved:
        """Called before the paid question, so that nothing is paid for while retrieval fails."""
        if not self.used:
            return Retrieved("", None)
        text = await self._prompt_context(messages)
        if not self._searches:
            return Retrieved(text, [text] if text.strip() else [])
        chunks = await self._chunks(messages[-1]["content"])
        if chunks is not None and "\n\n".join(chunks) == text:
            return Retrieved(text, chunks)
        if not text.strip():
            cause = "is down, deleted or empty" if chunks is None else "failed"
            raise KnowledgeBaseError(f"the assistant retrieved nothing: its knowledge base {cause}")
        # Chunks may hold blank lines, so the text cannot be split into them.
        return Retrieved(text, [text])

    async def confirm(self, messages: Messages, before: Retrieved) -> None:
        """Called after the answer, which looks normal even if the knowledge base went down meanwhile."""
        if self.approximate:
            await self._chunks(messages[-1]["content"])
        elif self._searches and await self._prompt_context(messages) != before.text:
            raise KnowledgeBaseError("the knowledge base went down or changed while the assistant answered")

    async def _prompt_context(self, messages: Messages) -> str:
        reply = check_reply(await chat(self._session, self._assistant, messages, debug_bypass=True))
        try:
            prompt = json.JSONDecoder().raw_decode(read_completion(reply, "LAMB").text.partition("\n")[2])[0]
            sent = prompt[-1]["content"]
        except (ValueError, LookupError, TypeError):
            raise SetupError(NO_BYPASS) from None
        text = _SOURCES.sub("", context_in(sent, self._assistant.template, messages[-1]["content"]))
        if text.startswith(_ERRORS_AS_CONTEXT):
            raise LastingError(f"the assistant's retrieval is not set up; its context is: {error_text(text)}")
        return text

    async def _chunks(self, query: str) -> list[str] | None:
        """None where a knowledge base is a colleague's private one, which cannot be asked."""
        rankings = await self.rankings(query, self._assistant.top_k)
        whole = len(rankings) == len(self._assistant.collections)
        return [chunk for ranking in rankings for chunk in ranking] if whole else None

    async def rankings(self, query: str, top_k: int) -> list[list[str]]:
        """The first chunks of each knowledge base that can be asked."""
        parameters = {"top_k": top_k, "threshold": 0.0}
        body = {"query_text": query, "plugin_name": "simple_query", "plugin_params": parameters}
        rankings = []
        for collection in self._assistant.collections:
            reply = await self._session.send("POST", f"/creator/knowledgebases/kb/{collection}/query", body)
            if reply.status >= 400 and "KB server" in (cause := error_text(reply.data)):
                raise KnowledgeBaseError(f"the knowledge base {collection} failed: {cause}")
            if reply.status not in (403, 404):
                rankings.append([result["data"] for result in check_reply(reply).data["results"]])
        return rankings


def context_in(sent: str, template: str, question: str) -> str:
    """Undo LAMB's template. It fills in the question first, so a `{context}` in the question is filled too."""
    parts = template.replace("{user_input}", f"\n\n{question}\n\n").split("{context}")
    length = (len(sent) - sum(map(len, parts))) // (len(parts) - 1)
    wrapped = sent[len(parts[0]) :][:length]
    if wrapped.join(parts) != sent:
        raise LastingError("LAMB's prompt does not follow the assistant's template; was it edited during the run?")
    return wrapped.removeprefix("\n\n").removesuffix("\n\n")
