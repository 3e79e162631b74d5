"""Runs the embedding model. A text's vector does not depend on what else is in the batch."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from pytest_lamb_eval.metrics.language.model_files import ModelFiles

_MOST_TOKENS_IN_A_BATCH = 1024
_MOST_THREADS = 4


class Encoder:
    def __init__(self, files: ModelFiles) -> None:
        self._first_token_pooling = files.first_token_pooling
        self._tokenizer = Tokenizer.from_file(str(files.tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._window = files.most_tokens - 2
        # One thread to a batch: threads that share a batch would spin while other processes hold the cores.
        workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
        threads = min(-(-(os.cpu_count() or 1) // workers), _MOST_THREADS)
        self._model = ctranslate2.Encoder(
            str(files.folder), compute_type="int8", inter_threads=threads, intra_threads=1, max_queued_batches=-1
        )

    def encode(self, texts: Sequence[str]) -> list[NDArray[np.float32]]:
        """For each text, the direction of its meaning, with its number of tokens as the vector's length."""
        # Padding would change the rounding, so only windows of one length share a batch.
        by_length: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
        for owner, text in enumerate(texts):
            for window in self._windows(text):
                by_length[len(window)].append((owner, window))
        batches = []
        for length, windows in sorted(by_length.items()):
            size = max(1, _MOST_TOKENS_IN_A_BATCH // length)
            batches += [windows[start : start + size] for start in range(0, len(windows), size)]
        return self._run(batches, len(texts))

    def _run(self, batches: list[list[tuple[int, list[int]]]], count: int) -> list[NDArray[np.float32]]:
        parts: list[list[NDArray[np.float32]]] = [[] for _ in range(count)]
        with ThreadPoolExecutor(self._model.num_encoders) as pool:
            pooled = pool.map(self._pooled, ([window for _, window in batch] for batch in batches))
            for batch, vectors in zip(batches, pooled, strict=True):
                for (owner, _), vector in zip(batch, vectors, strict=True):
                    parts[owner].append(vector)
        return [np.sum(vectors, axis=0) for vectors in parts]

    def _pooled(self, windows: list[list[int]]) -> list[NDArray[np.float32]]:
        output = self._model.forward_batch(windows)
        states = np.array(output.last_hidden_state)
        vectors = [tokens[0] if self._first_token_pooling else tokens.mean(axis=0) for tokens in states]
        return [vector * (len(windows[0]) / np.linalg.norm(vector)) for vector in vectors]

    def _windows(self, text: str) -> list[list[int]]:
        """A text too long for the model is read in equal parts."""
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        parts = np.array_split(np.array(ids, dtype=int), max(1, -(-len(ids) // self._window)))
        return [[self._opening, *part.tolist(), self._closing] for part in parts]
