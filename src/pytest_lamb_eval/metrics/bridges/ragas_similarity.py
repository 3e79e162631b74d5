"""RAGAS's semantic similarity. It embeds on the event loop, so it is handed vectors that are ready."""

from typing import Any

from ragas.embeddings.base import BaseRagasEmbedding
from ragas.metrics.collections import SemanticSimilarity


class _Ready(BaseRagasEmbedding):  # type: ignore[misc]
    def __init__(self, vectors: dict[str, list[float]]) -> None:
        super().__init__()
        self._vectors = vectors

    def embed_text(self, text: str, **options: Any) -> list[float]:
        return self._vectors[text]

    async def aembed_text(self, text: str, **options: Any) -> list[float]:
        return self._vectors[text]


async def cosine(answer: list[float], reference: list[float]) -> float:
    metric = SemanticSimilarity(embeddings=_Ready({"answer": answer, "reference": reference}))
    return float((await metric.ascore(reference="reference", response="answer")).value)
