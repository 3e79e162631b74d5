"""What the metrics that use the embedding model have in common."""

from typing import TYPE_CHECKING

from pytest_lamb_eval.metrics.applicability import BuiltInMetric
from pytest_lamb_eval.metrics.base import Tools

if TYPE_CHECKING:
    from pytest_lamb_eval.metrics.language.embeddings import Embedder


def embedder(tools: Tools) -> "Embedder":
    """The run's embedder, which is then named as the result's judge."""
    from pytest_lamb_eval.metrics.language.embeddings import Embedder

    settings = tools.settings.evaluation
    tools.judged_by = settings.embedding_model
    return tools.shared(Embedder, settings.embedding_model, None if settings.no_cache else settings.cache_dir)


class EmbeddingMetric(BuiltInMetric):
    async def prepare(self, tools: Tools) -> None:
        await embedder(tools).prepare()
