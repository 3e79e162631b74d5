"""Finds the approved passages that bear on a claim, by meaning and by words."""

import asyncio
import math
from collections import defaultdict
from pathlib import Path

import numpy as np

from pytest_lamb_eval.metrics.evidence.documents import Passage, read_passages
from pytest_lamb_eval.metrics.language.embeddings import Embedder, Vectors
from pytest_lamb_eval.metrics.language.text import Sentence


class Library:
    def __init__(self, folder: Path, embedder: Embedder) -> None:
        self._folder = folder
        self._embedder = embedder
        self._opening = asyncio.Lock()
        self._vectors: Vectors | None = None

    async def open(self) -> Vectors:
        async with self._opening:
            if self._vectors is None:
                await asyncio.to_thread(self._index)
                self._vectors = await self._embedder.each([text for part in self._passages for text in part.sentences])
        return self._vectors

    async def search(self, claim: Sentence, count: int) -> list[Passage]:
        cosines = np.maximum.reduceat(await self.open() @ (await self._embedder.each([claim.text]))[0], self._starts)
        shared, total = np.zeros(len(self._passages)), 0.0
        for stem in sorted(claim.stems):
            holders = self._holders.get(stem, [])
            weight = math.log(1 + len(self._passages) / max(1, len(holders)))
            shared[holders] += weight
            total += weight
        best = np.argsort(-(cosines + shared / (total or 1)).round(6), kind="stable")[:count]
        return [self._passages[at] for at in best]

    def _index(self) -> None:
        self._passages = read_passages(self._folder)
        self._starts = np.cumsum([0, *(len(passage.sentences) for passage in self._passages)])[:-1]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, passage in enumerate(self._passages):
            for stem in Sentence(passage.text).stems:
                self._holders[stem].append(number)
