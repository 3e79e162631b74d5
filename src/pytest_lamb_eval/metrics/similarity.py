"""How close the answer's meaning is to the reference answer's."""

import asyncio
import math
from importlib.metadata import version

from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.bridges import load_bridge
from pytest_lamb_eval.metrics.embedding_base import EmbeddingMetric, embedder
from pytest_lamb_eval.metrics.language.sentences import sentences
from pytest_lamb_eval.metrics.language.words import letter_triples

# The model misses a changed name or number, and knows little Catalan and Basque. Spelling makes up for some of that.
_SPELLING_SHARE = 0.4


class SemanticSimilarity(EmbeddingMetric):
    name = "semantic_similarity.ragas"
    description = (
        "How close the answer is to the reference: 0.6 x meaning + 0.4 x spelling. The vectors are ours, and RAGAS "
        "only takes their cosine"
    )
    scope = "nlp_baselines"
    estimated = True
    threshold = None  # a good hint may share nothing with the reference, and a false answer nearly all
    cut = 0.35
    version = "3"

    def __init__(self) -> None:
        self.needs = ("expected_output",)

    async def score(self, sample: Sample, tools: Tools) -> Score:
        from pytest_lamb_eval.metrics.language.visible import visible

        model, texts = embedder(tools), (sample.visible.text, visible(sample.expected_output or "").text)
        await model.prepare()

        async def compute() -> Score:
            meanings = await asyncio.gather(*(model.whole(sentences(text) or [text]) for text in texts))
            spellings = [letter_triples(text) or {text.strip()} for text in texts]
            axes = sorted(spellings[0] | spellings[1])
            vectors = [_joined(meaning.tolist(), own, axes) for meaning, own in zip(meanings, spellings, strict=True)]
            bridge = await load_bridge("ragas_similarity")
            cosine = round(await bridge.cosine(*vectors), 6)
            own = {"ragas": round(await bridge.cosine(*(meaning.tolist() for meaning in meanings)), 6)}
            return Score(max(0.0, cosine), f"The cosine with the reference answer is {cosine:.2f}.", own)

        inputs = self.version, "ragas", tools.shared(version, "ragas"), model.files.fingerprint, texts
        return await tools.remembered(inputs, compute)


def _joined(meaning: list[float], triples: set[str], axes: list[str]) -> list[float]:
    """A vector of length 1, whose cosine with another is the weighted mean of the two parts' cosines."""
    of_meaning, of_spelling = math.sqrt(1 - _SPELLING_SHARE), math.sqrt(_SPELLING_SHARE / len(triples))
    return [value * of_meaning for value in meaning] + [of_spelling * (axis in triples) for axis in axes]
