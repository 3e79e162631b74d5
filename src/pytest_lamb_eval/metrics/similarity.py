"""How close the answer's meaning is to the reference answer's."""

from dataclasses import replace
from importlib.metadata import version

from pytest_lamb_eval.judging.frameworks import import_framework
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.metrics.embedding_base import EmbeddingMetric, embedder
from pytest_lamb_eval.metrics.tools import Tools


class SemanticSimilarity(EmbeddingMetric):
    name = "semantic_similarity.ragas"
    description = "The cosine of the answer's and the reference answer's embeddings"
    scope = "nlp_baselines"
    threshold = 0.5

    def __init__(self) -> None:
        self.needs = ("expected_output",)

    async def score(self, sample: Sample, tools: Tools) -> Score:
        model, texts = embedder(tools), (sample.actual_output, sample.expected_output or "")
        await model.prepare()

        async def compute() -> Score:
            vectors = [(await model.whole(text)).tolist() for text in texts]
            bridge = await import_framework("pytest_lamb_eval.metrics.bridges.ragas_similarity")
            cosine = round(await bridge.cosine(*vectors), 6)
            return Score(max(0.0, cosine), f"The cosine with the reference answer is {cosine:.2f}.")

        inputs = self.version, tools.shared(version, "ragas"), model.files.fingerprint, texts
        score = await tools.remembered(inputs, compute)
        if not sample.metadata.should_abstain:
            return score
        return replace(score, reason=f"{score.reason} Informational: a refusal may take any words.", informational=True)
