"""Finds the approved passages that bear on a claim, by meaning and by words."""

import asyncio
import math
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.documents import read_documents
from pytest_lamb_eval.metrics.evidence.documents import Part, parts
from pytest_lamb_eval.metrics.language import words
from pytest_lamb_eval.metrics.language.embeddings import Embedder, Vectors
from pytest_lamb_eval.metrics.language.text import Sentence

_MOST_WORDS = 12_000
"""What opening a library may cost the model."""
_SHORTLIST = 30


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
                self._gists = await self._gists_of(await asyncio.to_thread(self._index))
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

    def _index(self) -> dict[str, str]:
        """Returns the commonest word for each stem."""
        passages, self.without_text = read_documents(self._folder)
        self._parts = parts(passages)
        if not self._parts:
            raise SetupError(f"{self._folder}: holds no document with text")
        self._holders: dict[str, list[int]] = defaultdict(list)
        uses: Counter[str] = Counter()
        for number, part in enumerate(self._parts):
            uses.update(filter(str.isalpha, words.words(part.text.lower())))
            for stem in Sentence(part.text).stems:
                self._holders[stem].append(number)
        vocabulary: dict[str, str] = {}
        for word, _ in uses.most_common():
            for stem in words.content_stems(words.tokens(word))[:1]:
                vocabulary.setdefault(stem, word)
        return dict(islice(vocabulary.items(), _MOST_WORDS))

    async def _gists_of(self, vocabulary: dict[str, str]) -> Vectors:
        """A part's gist is the sum of its words' vectors, in which the rare ones count most."""
        # Less what all words share. The empty text serves a library of numbers alone.
        vectors = await self._embedder.each([*vocabulary.values(), ""])
        gists = np.zeros((len(self._parts), vectors.shape[1]))
        for stem, vector in zip(vocabulary, _unit(vectors - vectors.mean(axis=0)), strict=False):
            gists[self._holders.get(stem, [])] += self._rarity(stem) * vector
        return _unit(gists)

    def _rarity(self, stem: str) -> float:
        return math.log(1 + len(self._parts) / max(1, len(self._holders.get(stem, ()))))


def _best(scores: NDArray[np.float64], count: int) -> NDArray[np.intp]:
    return np.argsort(-scores.round(6), kind="stable")[:count]


def _unit(rows: Vectors) -> Vectors:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(min=1e-9))
