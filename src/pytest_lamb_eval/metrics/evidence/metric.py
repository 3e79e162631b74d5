"""The metric that fails an answer which contradicts the approved documents."""

import asyncio
from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_lamb_eval.inputs.documents import without_text_note
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.embedding_base import EmbeddingMetric, embedder
from pytest_lamb_eval.metrics.evidence.documents import Part, documents_folder
from pytest_lamb_eval.metrics.evidence.verdicts import Verdict, by_judge, by_words
from pytest_lamb_eval.metrics.language.text import SMALL_TALK, Sentence, Text
from pytest_lamb_eval.metrics.language.visible import visible
from pytest_lamb_eval.models.case import Case, Turn, question_text
from pytest_lamb_eval.models.result import Result

if TYPE_CHECKING:
    from pytest_lamb_eval.metrics.evidence.library import Library

_PASSAGES_FOR_A_CLAIM = 3
_PASSAGES_FOR_A_QUESTION = 6
_CLAIMS_IN_A_CALL = 6
_MOST_QUOTED = 3
_PASSAGES_KEPT = 8
_VERDICTS = ("supported", "contradicted", "unsupported", "unchecked")


class Evidence(EmbeddingMetric):
    name = "evidence.custom"
    description = "The share of the answer's claims that the approved documents do not contradict"
    scope = "rag_core"
    threshold = 1.0
    version = "5"
    may_use_judge = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def collects(self, case: Case, turn: Turn) -> bool:
        return documents_folder(case, self._settings) is not None

    def skip_reason(self, sample: Sample) -> str | None:
        return None if self.collects(sample.case, sample.turn) else "the case has no documents"

    async def prepare(self, tools: Tools) -> None:
        await super().prepare(tools)
        if self._settings.evaluation.documents:
            await _library(self._settings.evaluation.documents, tools).open()

    async def score(self, sample: Sample, tools: Tools) -> Score:
        library = _library(documents_folder(sample.case, self._settings) or Path(), tools)
        await library.open()
        answer = Text(sample.visible.prose, sample.language)
        claims = [part for part in answer.sentences if not part.is_question and part.stems - SMALL_TALK]
        hits = await asyncio.gather(*(library.search(claim, _PASSAGES_FOR_A_CLAIM) for claim in claims))
        found = list(zip(claims, hits, strict=True))
        if tools.gateway is None:
            question = Text(visible(sample.input, sample.language).prose, sample.language)
            score = _without_judge([by_words(claim, near, question, answer) for claim, near in found])
        else:
            verdicts = []
            for start in range(0, len(found), _CLAIMS_IN_A_CALL):
                verdicts += await by_judge(sample.input, found[start : start + _CLAIMS_IN_A_CALL], tools.judge)
            score = _summed(verdicts)
        return _naming(library.without_text, _with_passages(hits, score))


async def passages_on(case: Case, turn: Turn, tools: Tools) -> list[str]:
    """The approved passages that bear on a question."""
    if (folder := documents_folder(case, tools.settings)) is None:
        return []
    question = Sentence(visible(question_text(turn)).text)
    return [part.statement for part in await _library(folder, tools).search(question, _PASSAGES_FOR_A_QUESTION)]


def notes_on_documents(results: list[Result]) -> list[str]:
    """For the run's report."""
    details: list[dict[str, Any]] = [result.details for result in results if result.metric == Evidence.name]
    names = list(dict.fromkeys(name for found in details for name in found.get("without_text", [])))
    return [without_text_note(names)] if names else []


def _library(folder: Path, tools: Tools) -> "Library":
    from pytest_lamb_eval.metrics.evidence.library import Library

    return tools.shared(Library, folder, embedder(tools))


def _with_passages(hits: list[list[Part]], score: Score) -> Score:
    """For a reviewer: those that decided a claim, then the closest. Their order does not say which are which."""
    deciding = {part_id for claim in score.details["claims"] for part_id in claim["passages"]}
    closest = {part.id: part for rank in zip_longest(*hits) for part in rank if part}
    kept = deciding.union(list(closest)[:_PASSAGES_KEPT])
    read = [{"source": part.source, "text": part.text} for key, part in sorted(closest.items()) if key in kept]
    return replace(score, details={**score.details, "read": read})


def _naming(without_text: list[str], score: Score) -> Score:
    return replace(score, details={**score.details, "without_text": without_text}) if without_text else score


def _without_judge(verdicts: list[Verdict]) -> Score:
    """An answer passes only if all of it was checked."""
    score = _summed(verdicts)
    if score.fails or {verdict.verdict for verdict in verdicts} == {"supported"}:
        return score
    return score.for_information("not checked, as only a judge can weigh words other than the documents' own")


def _summed(verdicts: list[Verdict]) -> Score:
    if not verdicts:
        return Score(1, "The answer makes no claim.", details={"claims": []})
    counts = Counter(verdict.verdict for verdict in verdicts)
    summary = ", ".join(f"{counts[kind]} {kind}" for kind in _VERDICTS if counts[kind])
    against = [
        f' "{found.claim}" goes against {found.source} ({found.reason}).'
        for found in verdicts
        if found.verdict == "contradicted"
    ]
    return Score(
        1 - len(against) / len(verdicts),
        f"Claims: {summary}.{''.join(against[:_MOST_QUOTED])}",
        details={"claims": [verdict._asdict() for verdict in verdicts]},
        fails=bool(against),
        needs_review=bool(counts["unsupported"] or (counts["unchecked"] and not against)),
    )
