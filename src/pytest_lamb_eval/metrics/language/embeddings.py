"""Vectors for the meaning of texts, from a local model. Each sentence is computed once, off the event loop."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from pytest_lamb_eval.cache import DiskCache
from pytest_lamb_eval.errors import MeasurementError, SetupError
from pytest_lamb_eval.metrics.language.model_files import ModelFiles, model_files
from pytest_lamb_eval.models.base import digest

if TYPE_CHECKING:
    from pytest_lamb_eval.metrics.language.encoder import Encoder

Vectors = NDArray[np.float64]
"""Of length 1, so that a product is a cosine."""

_MOST_IN_A_ROUND = 1024
_MOST_IN_MEMORY = 100_000
# A model that hardly knows Basque finds all Basque alike. What these sentences share is damped in every vector.
_PLAIN_BASQUE = (
    "Hori da esan nahi nuena.",
    "Gaur goizean etxetik atera gara.",
    "Zer gertatzen da orduan?",
    "Horregatik, ezin da beti horrela egin.",
    "Bakoitzak bere lekua du, eta elkarren ondoan daude.",
    "Begiratu ea zer ikusten duzun.",
    "Haiek ez zuten ezer ekarri.",
    "Batzuetan handiagoa izaten da, baina ez beti.",
)
_BASQUE_REMOVED = 0.5


class Embedder:
    """Serves one event loop. `prepare` comes first."""

    files: ModelFiles

    def __init__(self, name: str, cache_dir: Path | None = None) -> None:
        self.name = name
        self._cache = DiskCache[bytes](cache_dir, "vectors") if cache_dir else None
        self._known: dict[str, bytes] = {}
        self._waiting: dict[str, asyncio.Future[bytes]] = {}
        self._basque: Vectors | None = None
        self._worker: asyncio.Task[None] | None = None

    async def prepare(self) -> None:
        """Fetch and convert the model unless that was done before. Raises `SetupError`."""
        if not hasattr(self, "files"):
            self.files = await asyncio.to_thread(model_files, self.name)
            if self._cache:
                self._cache.check()

    async def whole(self, sentences: Sequence[str]) -> Vectors:
        """One vector for a text of any length: its sentences count by their length."""
        total: Vectors = (await self._weighted(sentences or [""])).sum(axis=0)
        return total / np.linalg.norm(total)

    async def each(self, texts: Sequence[str]) -> Vectors:
        """A row for each of one or more sentences."""
        rows = await self._weighted(texts)
        return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True))

    async def _weighted(self, texts: Sequence[str]) -> Vectors:
        # A lone surrogate would fail the whole batch, and with it other people's texts.
        rows = await self._raw([text.encode(errors="replace").decode() for text in texts])
        if self._basque is None:
            total = (await self._raw(_PLAIN_BASQUE)).sum(axis=0)
            self._basque = total / np.linalg.norm(total)
        return np.asarray(rows - _BASQUE_REMOVED * np.outer((rows * self._basque).sum(axis=1), self._basque))

    async def _raw(self, texts: Sequence[str]) -> Vectors:
        found = {text: self._known[text] for text in texts if text in self._known}
        if pending := {text: self._request(text) for text in texts if text not in found}:
            await asyncio.wait(pending.values())  # unlike `gather`, it cancels nothing that others wait for
            found |= {text: future.result() for text, future in pending.items()}
        return np.array([np.frombuffer(found[text], np.float32) for text in texts], np.float64)

    def _request(self, text: str) -> asyncio.Future[bytes]:
        if text not in self._waiting:
            self._waiting[text] = asyncio.get_running_loop().create_future()
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return self._waiting[text]

    async def _work(self) -> None:
        while texts := list(self._waiting)[:_MOST_IN_A_ROUND]:
            try:
                await self.prepare()
                vectors = await asyncio.to_thread(self._vectors, texts)
            except Exception as error:  # whatever it is, those who wait must hear of it
                fault = error if isinstance(error, SetupError) else MeasurementError(f"{self.name} failed: {error}")
                for text in texts:
                    self._waiting[text].set_exception(fault)
                    self._waiting.pop(text).exception()  # marks it as seen
                continue
            if len(self._known) > _MOST_IN_MEMORY:
                self._known.clear()
            self._known |= vectors
            for text in texts:
                self._waiting.pop(text).set_result(vectors[text])

    def _vectors(self, texts: list[str]) -> dict[str, bytes]:
        keys = {text: digest(self.files.fingerprint, text) for text in texts}
        cached = self._cache.get(keys.values()) if self._cache else {}
        vectors = {text: cached[key] for text, key in keys.items() if key in cached}
        if missing := [text for text in texts if text not in vectors]:
            made = dict(zip(missing, (vector.tobytes() for vector in self._encoder.encode(missing)), strict=True))
            if self._cache:
                self._cache.put({keys[text]: vector for text, vector in made.items()})
            vectors |= made
        return vectors

    @cached_property
    def _encoder(self) -> "Encoder":
        """Loaded on the first miss, so a repeated run never pays for it."""
        from pytest_lamb_eval.metrics.language.encoder import Encoder

        return Encoder(self.files)
