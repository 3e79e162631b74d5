"""Finds the approved passages that bear on a claim, by meaning and by words."""

import asyncio
import math
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.documents import read_documents
from pytest_lamb_eval.metrics.evidence.documents import Part, parts
from pytest_lamb_eval.metrics.language import words
from pytest_lamb_eval.metrics.language.embeddings import Embedder, Vectors
from pytest_lamb_eval.metrics.language.text import Sentence

_WORDS_IN_ALL_GISTS = 25_000
"""What opening a library may cost the model."""
_SHORTEST_GIST = 4
_SHORTLIST = 20


class Library:
    """Embedding a whole book takes minutes. So a gist of each part makes a shortlist, whose sentences are embedded."""

    without_text: list[str]

    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self._folder = folder
        self._embedder = embedder
        self._opening = asyncio.Lock()
        self._gists: Vectors | None = None

    async def open(self) -> Vectors:
        async with self._opening:
            if self._gists is None:
                self._gists = await self._embedder.each(await asyncio.to_thread(self._index))
        return self._gists

    async def search(self, claim: Sentence, count: int) -> list[Part]:
        gists, meaning = await self.open(), (await self._embedder.each([claim.text]))[0]
        shared, total = np.zeros(len(self._parts)), 0.0
        for stem in sorted(claim.stems):
            shared[self._holders.get(stem, [])] += self._rarity(stem)
            total += self._rarity(stem)
        shared /= total or 1
        near = np.sort(_best(gists @ meaning + shared, _SHORTLIST))
        vectors = await asyncio.gather(*(self._embedder.each(self._parts[at].sentences) for at in near))
        cosines = np.array([(rows @ meaning).max() for rows in vectors])
        return [self._parts[at] for at in near[_best(cosines + shared[near], count)]]

    def _index(self) -> list[str]:
        passages, self.without_text = read_documents(self._folder)
        self._parts = parts(passages)
        if not self._parts:
            raise SetupError(f"{self._folder}: holds no document with text")
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, part in enumerate(self._parts):
            for stem in Sentence(part.text).stems:
                self._holders[stem].append(number)
        return [self._gist(part, max(_SHORTEST_GIST, _WORDS_IN_ALL_GISTS // len(self._parts))) for part in self._parts]

    def _gist(self, part: Part, length: int) -> str:
        """Its rarest words, in their order. In a small library that is all of them."""
        distinct = list(dict.fromkeys(words.words(part.text)))
        rarity = {word: sum(map(self._rarity, words.content_stems(words.tokens(word)))) for word in distinct}
        kept = set(sorted(distinct, key=lambda word: -rarity[word] * word.isalpha())[:length])
        return " ".join(word for word in distinct if word in kept)

    def _rarity(self, stem: str) -> float:
        return math.log(1 + len(self._parts) / max(1, len(self._holders.get(stem, ()))))


def _best(scores: NDArray[np.float64], count: int) -> NDArray[np.intp]:
    return np.argsort(-scores.round(6), kind="stable")[:count]
