"""The text of an assistant's knowledge bases. The files are on a server that we may not reach, so we ask for chunks."""

from collections import defaultdict
from itertools import pairwise
from typing import Any, NamedTuple

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.targets.lamb.assistants import Assistant
from pytest_lamb_eval.targets.lamb.faults import check_reply
from pytest_lamb_eval.targets.lamb.session import Session

_LEAST_ASKED_FOR = 1000
_LEAST_OVERLAP = 20
Record = dict[str, Any]


class Knowledge(NamedTuple):
    texts: dict[str, str]
    """By the file's name."""
    gaps: list[str]
    """What could not be read, in sentences."""


async def read_knowledge(session: Session, assistant: Assistant) -> Knowledge:
    """Raises `SetupError` where there is no text."""
    found = await knowledge_of(session, assistant)
    if not found.texts:
        cause = f"{assistant.label} has no knowledge base with text to read; name its files with --documents."
        raise SetupError(" ".join([cause, *found.gaps]), "course")
    return found


async def knowledge_of(session: Session, assistant: Assistant) -> Knowledge:
    found = Knowledge({}, [])
    for collection in assistant.collections:
        route = f"/creator/knowledgebases/kb/{collection}"
        reply = await session.send("GET", route)
        if reply.status in (403, 404):
            found.gaps.append(f"The knowledge base {collection} is deleted, or is a colleague's private one.")
            continue
        # A chunk names its file as the server stored it.
        files = check_reply(reply).data.get("files") or []
        names = {(file.get("file_url") or "").rpartition("/")[2]: file["filename"] for file in files}
        chunks = await _chunks(session, route, collection, found.gaps)
        for stored, parts in sorted(chunks.items(), key=lambda file: names.get(file[0], file[0])):
            name = names.get(stored) or stored or f"knowledge base {collection}"
            if len(parts) < (total := parts[0]["metadata"].get("chunk_count", 0)):
                found.gaps.append(f"LAMB gave {len(parts)} of the {total} chunks of {name}.")
            text = _joined([part["data"] for part in parts])
            found.texts[name] = f"{found.texts[name]}\n\n{text}" if name in found.texts else text
    return found


async def _chunks(session: Session, route: str, collection: str, gaps: list[str]) -> dict[str, list[Record]]:
    """By stored file, in reading order."""
    jobs = [job for job in await session.pages(f"{route}/ingestion-jobs", "items") if job["status"] != "deleted"]
    gaps += (
        f"LAMB has not taken in {job.get('original_filename') or 'a file'}: its status is {job['status']}."
        for job in jobs
        if job["status"] in ("pending", "processing")
    )
    expected = sum(job.get("document_count") or 0 for job in jobs if job["status"] == "completed")
    parameters = {"top_k": max(_LEAST_ASKED_FOR, expected), "threshold": 0.0}
    body = {"query_text": "a", "plugin_name": "simple_query", "plugin_params": parameters}
    results = (await session.call("POST", f"{route}/query", body))["results"]
    if len(results) < expected:
        gaps.append(f"LAMB gave {len(results)} of the {expected} chunks of the knowledge base {collection}.")
    chunks = defaultdict(list)
    for result in sorted(results, key=lambda result: result["metadata"].get("chunk_index", 0)):
        chunks[result["metadata"].get("filename", "")].append(result)
    return chunks


def _joined(chunks: list[str]) -> str:
    """A chunk may start with the end of the one before it."""
    pieces = chunks[:1]
    for before, chunk in pairwise(chunks):
        sizes = range(min(len(before), len(chunk)), _LEAST_OVERLAP - 1, -1)
        overlap = next((size for size in sizes if before.endswith(chunk[:size])), 0)
        pieces.append(chunk[overlap:] if overlap else f"\n\n{chunk}")
    return "".join(pieces)
