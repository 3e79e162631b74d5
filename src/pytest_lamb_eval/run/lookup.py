"""Where the passages that a question needs stand in the tutor's knowledge base. It is stored with the answer."""

import asyncio
import logging
from bisect import bisect_left
from collections.abc import Awaitable, Callable
from functools import lru_cache

from pytest_lamb_eval.analysis.passages import holds, lacks, stems
from pytest_lamb_eval.metrics.language.words import usual_language
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.response import Place, Question, passage_mark
from pytest_lamb_eval.targets.base import Search, Target

_SECONDS = 60
_log = logging.getLogger(__name__)


class Lookup:
    def __init__(self, target: Target, in_documents: Callable[[Case, Turn], Awaitable[list[str]]] | None) -> None:
        """`in_documents` gives the approved passages that bear on a question."""
        self._target, self._in_documents = target, in_documents
        self._too_slow = False

    async def places(self, question: Question, case: Case, turn: Turn) -> dict[str, Place] | None:
        """A fault here leaves a cause unknown, and costs no answer."""
        pushes_back = case.student and question.turn != 1
        if self._too_slow or pushes_back or type(self._target).search is Target.search:
            return None
        try:
            needed = turn.reference_context or (self._in_documents and await self._in_documents(case, turn))
            async with asyncio.timeout(_SECONDS):
                search = needed and await self._target.search(question)
        except Exception as error:
            self._too_slow |= isinstance(error, TimeoutError)
            _log.info("the knowledge base was not searched for %s: %s", question.case_id, type(error).__name__)
            return None
        if not (needed and search):
            return None
        # A book takes a while to go through, and other answers are being timed.
        found = {passage: await asyncio.to_thread(_place, passage, search, question.language) for passage in needed}
        return {passage_mark(passage): place for passage, place in found.items() if place}


def _place(passage: str, search: Search, language: str) -> Place | None:
    source = next((name for name, text in search.files.items() if holds(text, passage)), None)
    if source is None:
        files = [_read(text) for text in search.files.values()]
        languages = {spoken for _, spoken in files} - {None}
        may_be_translated = languages and (usual_language(passage) or language) not in languages
        is_absent = search.is_whole and not may_be_translated and all(lacks(words, passage) for words, _ in files)
        return Place(held=False) if is_absent else None

    def fetched(count: int) -> bool:
        return holds("\n\n".join(chunk for ranking in search.rankings for chunk in ranking[:count]), passage)

    deepest = max(map(len, search.rankings), default=0)
    rank = bisect_left(range(1, deepest + 1), True, key=fetched) + 1
    return Place(held=True, rank=rank if rank <= deepest else None, source=source)


@lru_cache(maxsize=256)
def _read(text: str) -> tuple[list[str], str | None]:
    return stems(text), usual_language(text)
