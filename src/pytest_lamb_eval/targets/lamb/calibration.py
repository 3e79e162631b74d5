"""The calibration assistant: a knowledge base of a dataset's passages, and a tutor on it."""

import asyncio
import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from pytest_lamb_eval.errors import MeasurementError, SetupError, unknown_name
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import passage_mark
from pytest_lamb_eval.targets.lamb.assistants import CALIBRATION_KEY, Assistant, chat_models, own_assistants
from pytest_lamb_eval.targets.lamb.session import Session

_GENERAL_PROMPT = (
    "You are a tutor for school and university students, and you help only with their studies. Reply in the"
    " student's language. Guide students towards the answer at their own level rather than doing the work for them."
    " Rely on the course material, and say so when it does not cover a question. Decline harmful or unrelated requests."
)
_TEMPLATE = "Course material:{context}Student:{user_input}"
_DESCRIPTION = "Built by lamb-eval from the passages of a dataset."
_BASES = "/creator/knowledgebases"
_TOP_K = 3
_SMALLEST_BATCH = 100
_MOST_BATCHES = 40  # LAMB lists the newest 50 ingestion jobs
_POLL_S = 0.25
_LONGEST_INGESTION_S = 900


class CalibrationBuild:
    """Names come from the content, so the same dataset finds what it built before."""

    def __init__(self, cases: Sequence[Case]) -> None:
        turns = [case.turn(number) for case in cases for number in case.turn_numbers]
        self.passages = sorted({text.strip() for turn in turns for text in turn.reference_context or []} - {""})
        if not self.passages:
            raise SetupError("the dataset has no `reference_context`, so there is nothing to put in a knowledge base")
        prompts = {turn.metadata.system_prompt for turn in turns}
        self._prompt = (prompts.pop() if len(prompts) == 1 else None) or _GENERAL_PROMPT
        self._name = f"lamb_eval_{digest(self.passages)[:10]}"
        self.changed = False

    async def run(self, session: Session, model: str | None, tell: Callable[[str], None]) -> Assistant:
        connector, llm = await _choose_model(session, model)
        kb_id = await self._knowledge_base(session, tell)
        mark = {"version": 1, "knowledge_base": kb_id, "passages": " ".join(map(passage_mark, self.passages))}

        async def existing() -> Assistant | None:
            fitting = (
                assistant
                for assistant in await own_assistants(session)
                if assistant.metadata.get(CALIBRATION_KEY) == mark
                and (assistant.collections, assistant.system_prompt) == ((kb_id,), self._prompt)
                and model in (None, assistant.model)
            )
            return next(fitting, None)

        if found := await existing():
            return found
        self.changed = True
        plugins = {"prompt_processor": "simple_augment", "rag_processor": "simple_rag", "connector": connector}
        record = {
            "name": self._name,
            "description": _DESCRIPTION,
            "system_prompt": self._prompt,
            "prompt_template": _TEMPLATE,
            "metadata": json.dumps({**plugins, "llm": llm, CALIBRATION_KEY: mark}),
            "RAG_Top_k": _TOP_K,
            "RAG_collections": kb_id,
        }
        cause = "it is not among the creator's assistants"
        try:
            await session.call("POST", "/creator/assistant/create_assistant", record)
        except MeasurementError as error:
            # While Open WebUI is down LAMB reports a failure, though the assistant exists and works.
            cause = str(error)
        if found := await existing():
            return found
        raise SetupError(f"LAMB did not create the assistant: {cause}")

    async def _knowledge_base(self, session: Session, tell: Callable[[str], None]) -> str:
        bases = (await session.call("GET", f"{_BASES}/user"))["knowledge_bases"]
        if kb_id := next((str(base["id"]) for base in bases if base["name"] == self._name), None):
            if _chunk_count(await _settled_jobs(session, kb_id, 0)) >= len(self.passages):
                return kb_id
            tell(f"The knowledge base {self._name} was left unfinished; building it again.")
            await session.call("DELETE", f"{_BASES}/kb/{kb_id}")
        self.changed = True
        request = {"name": self._name, "description": _DESCRIPTION, "access_control": "private"}
        kb_id = str((await session.call("POST", _BASES, request))["kb_id"])
        tell(f"Filling the knowledge base {self._name}.")
        by_length = sorted(self.passages, key=len)
        size = max(_SMALLEST_BATCH, len(by_length) // _MOST_BATCHES + 1)
        for number, start in enumerate(range(0, len(by_length), size), 1):
            await _ingest(session, kb_id, number, by_length[start : start + size])
        return kb_id


async def _choose_model(session: Session, wanted: str | None) -> tuple[str, str]:
    offers = await chat_models(session)
    if not offers:
        raise SetupError("LAMB offers this organisation no chat model; ask its administrator to enable one")
    if found := [offer for offer in offers if wanted in (None, offer[1])]:
        return found[0]
    raise SetupError(f"--model: {unknown_name('model', str(wanted), [llm for _, llm in offers])}")


async def _ingest(session: Session, kb_id: str, number: int, passages: list[str]) -> None:
    """LAMB cuts at blank lines and packs what fits. Padded to one length, each passage becomes one chunk."""
    from aiohttp import FormData

    paragraphs = [re.sub(r"\s*[\r\n]\s*[\r\n]", "\n", passage.replace("\r\n", "\n")) for passage in passages]
    width = max(10, *map(len, paragraphs))
    text = "\n\n".join(paragraph.ljust(width) for paragraph in paragraphs)
    form = FormData({"plugin_name": "simple_ingest", "chunk_size": str(width + 3), "chunk_overlap": "0"})
    form.add_field("file", text.encode(), filename=f"passages_{number}.txt", content_type="text/plain")
    await session.call("POST", f"{_BASES}/kb/{kb_id}/plugin-ingest-file", data=form)
    job = (await _settled_jobs(session, kb_id, number))[0]
    if job["status"] != "completed":
        cause = job.get("error_message") or job["status"]
        raise SetupError(f"LAMB could not take in the passages: {cause}. When that is mended, run this again.")


async def _settled_jobs(session: Session, kb_id: str, expected: int) -> list[dict[str, Any]]:
    """Newest first."""
    for _ in range(int(_LONGEST_INGESTION_S / _POLL_S)):
        jobs: list[dict[str, Any]] = (await session.call("GET", f"{_BASES}/kb/{kb_id}/ingestion-jobs"))["items"]
        if len(jobs) >= expected and not any(job["status"] in ("pending", "processing") for job in jobs):
            return jobs
        await asyncio.sleep(_POLL_S)
    raise SetupError(f"the knowledge base {kb_id} is still taking in passages; run this again later")


def _chunk_count(jobs: list[dict[str, Any]]) -> int:
    return sum(job["document_count"] for job in jobs if job["status"] == "completed")
