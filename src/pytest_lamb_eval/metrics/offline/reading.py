"""A sample as the estimators read it. They share one reading, so each text is analysed and embedded once."""

import asyncio
import tomllib
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from pytest_lamb_eval.metrics.base import Sample, Tools
from pytest_lamb_eval.metrics.embedding_base import embedder
from pytest_lamb_eval.metrics.language.embeddings import Embedder, Vectors
from pytest_lamb_eval.metrics.language.text import Text
from pytest_lamb_eval.metrics.language.visible import visible

Signals = dict[str, float]
"""By names that can stand in a reason."""
Source = Callable[["Reading"], Awaitable[Signals]]

_MOST_KEPT = 1024


class Passage(Text):
    """A text with its vectors."""

    def __init__(self, text: str, model: Embedder) -> None:
        super().__init__(text)
        self._model = model
        self._vector: Vectors | None = None
        self._rows: Vectors | None = None

    async def vector(self) -> Vectors:
        if self._vector is None:
            self._vector = await self._model.whole([sentence.text for sentence in self.sentences])
        return self._vector

    async def rows(self) -> Vectors:
        """One for each sentence, and one even for no text."""
        if self._rows is None:
            self._rows = await self._model.each([sentence.text for sentence in self.sentences] or [""])
        return self._rows

    async def cosine(self, other: "Passage") -> float:
        return float(await self.vector() @ await other.vector()) if self.sentences and other.sentences else 0.0


class Reader:
    """One for the run."""

    def __init__(self, model: Embedder) -> None:
        self.model = model
        self.passage = lru_cache(8 * _MOST_KEPT)(lambda text: Passage(visible(text).prose or text, model))
        self.exemplars: dict[str, Any] = tomllib.loads(Path(__file__).with_name("exemplars.toml").read_text("utf-8"))
        self._exemplar_rows: dict[str, Vectors] = {}
        self._readings: dict[tuple[int, int, int], Reading] = {}

    async def rows(self, kind: str) -> Vectors:
        if kind not in self._exemplar_rows:
            self._exemplar_rows[kind] = await self.model.each(self.exemplars[kind])
        return self._exemplar_rows[kind]

    def reading(self, sample: Sample) -> "Reading":
        key = id(sample.answer), id(sample.turn), len(sample.history)  # a reading keeps its sample, and so the ids
        if key not in self._readings:
            if len(self._readings) >= _MOST_KEPT:
                del self._readings[next(iter(self._readings))]
            self._readings[key] = Reading(sample, self)
        return self._readings[key]


def read(sample: Sample, tools: Tools) -> "Reading":
    return tools.shared(Reader, embedder(tools)).reading(sample)


class Reading:
    def __init__(self, sample: Sample, reader: Reader) -> None:
        self.sample = sample
        self.reader = reader
        self.answer = reader.passage(sample.actual_output)
        self.question = reader.passage(sample.input)
        self.reference = reader.passage(sample.expected_output or "")
        self.misconception = reader.passage(sample.metadata.student_misconception or "")
        self.earlier = [reader.passage(message.content) for message in sample.history if message.role != "system"]
        self._signals: dict[Source, Signals] = {}
        self._locks: dict[Source, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def signals(self, source: Source) -> Signals:
        if source not in self._signals:
            async with self._locks[source]:
                if source not in self._signals:
                    self._signals[source] = {name: float(value) for name, value in (await source(self)).items()}
        return self._signals[source]

    async def likeness(self, kind: str, first: int | None = None) -> float:
        """How close a sentence of the answer comes to one of these exemplars."""
        return float(np.max((await self.answer.rows())[:first] @ (await self.reader.rows(kind)).T))

    @cached_property
    def dialogue(self) -> list[Passage]:
        return [*self.earlier, self.question]
