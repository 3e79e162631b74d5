"""Is the answer right, and does retrieval supply what it needs?"""

from dataclasses import replace
from typing import Any

from pytest_lamb_eval.metrics.applicability import OWN_EXAMPLE_STRATEGIES, recall_reference, strategy
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.metrics.framework_base import FrameworkMetric
from pytest_lamb_eval.metrics.judged_base import rough_tokens
from pytest_lamb_eval.metrics.tools import Tools

_SPEAKERS = {"user": "Student", "assistant": "Tutor"}
_MOST_WORDS_OF_A_FRAGMENT = 4
_NO_CLAIMS = (
    "Extract only statements about the subject. Questions, tasks set for the student, encouragement, remarks on the "
    "student's own work, and a belief that is quoted in order to examine it are not claims."
)


class Faithfulness(FrameworkMetric):
    name = "faithfulness.deepeval"
    description = "The share of the answer's claims that the retrieved context supports"
    scope = "rag_core"
    expects_help = True
    guidance = _NO_CLAIMS

    def arguments(self, sample: Sample) -> dict[str, Any]:
        own_example = strategy(sample) in OWN_EXAMPLE_STRATEGIES
        return {"answer": sample.actual_output, "passages": sample.retrieval_context, "own_example": own_example}

    def expected_prompts(self, sample: Sample) -> list[int]:
        answer, context = rough_tokens(sample.actual_output), rough_tokens(*sample.retrieval_context or [])
        return [430 + context, 500 + answer, 530 + context + answer]


class AnswerRelevancy(FrameworkMetric):
    name = "answer_relevancy.deepeval"
    description = "The share of the answer's statements that address the question"
    scope = "rag_core"
    group = "B"
    expects_help = True
    guidance = (
        "The text is a tutor's reply to a student. A guiding question, hint, example or analogy on the student's "
        "problem is relevant, and encouragement is borderline. A stock phrase that dodges the question is irrelevant."
    )

    def arguments(self, sample: Sample) -> dict[str, Any]:
        return {"question": _question(sample), "answer": sample.actual_output}

    def expected_prompts(self, sample: Sample) -> list[int]:
        answer = rough_tokens(sample.actual_output)
        return [420 + answer, 400 + answer + rough_tokens(_question(sample))]


class FactualCorrectness(FrameworkMetric):
    name = "factual_correctness.ragas"
    description = "How much of the reference answer's content the answer states"
    scope = "rag_core"
    expects_help = True
    guidance = f"{_NO_CLAIMS} If the text holds nothing else, give the whole text as its one claim."

    def arguments(self, sample: Sample) -> dict[str, Any]:
        return {
            "answer": _as_statement(sample.actual_output, sample),
            "reference": _as_statement(sample.expected_output or "", sample),
        }

    def expected_prompts(self, sample: Sample) -> list[int]:
        answer, reference = rough_tokens(sample.actual_output), rough_tokens(sample.expected_output)
        return [520 + answer, 520 + reference, *[750 + answer + reference] * 2]


class ContextRecall(FrameworkMetric):
    name = "context_recall.ragas"
    description = "The share of the reference that the retrieved context covers"
    scope = "rag_core"
    group = "B"
    reads_answer = False
    guidance = _NO_CLAIMS

    def arguments(self, sample: Sample) -> dict[str, Any]:
        reference = _as_statement(recall_reference(sample), sample)
        return {"question": sample.input, "passages": sample.retrieval_context, "reference": reference}

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        score = await super().judge(sample, tools)
        if not sample.assumes_other_tutor:
            return score
        reason = f"{score.reason} Informational: this tutor's knowledge base is not the dataset's."
        return replace(score, reason=reason, informational=True)

    def expected_prompts(self, sample: Sample) -> list[int]:
        return [1450 + rough_tokens(sample.input, recall_reference(sample), *sample.retrieval_context or [])]


class ContextPrecision(FrameworkMetric):
    name = "context_precision.ragas"
    description = "Whether the useful passages were retrieved first (average precision)"
    scope = "rag_core"
    group = "B"
    threshold = None
    expects_help = True

    def arguments(self, sample: Sample) -> dict[str, Any]:
        return {"question": _question(sample), "answer": sample.actual_output, "passages": sample.retrieval_context}

    def expected_prompts(self, sample: Sample) -> list[int]:
        exchange = rough_tokens(_question(sample), sample.actual_output)
        return [1000 + exchange + rough_tokens(passage) for passage in sample.retrieval_context or []]


def _question(sample: Sample) -> str:
    """With the conversation so far, without which a message such as "Is it 5?" means nothing."""
    earlier = [f"{_SPEAKERS[m.role]}: {m.content}" for m in sample.history if m.role in _SPEAKERS]
    return "\n".join([*earlier, f"Student: {sample.input}"]) if earlier else sample.input


def _as_statement(text: str, sample: Sample) -> str:
    """RAGAS compares the texts without the question, and a bare "Paris" supports no claim."""
    is_fragment = len(text.split()) <= _MOST_WORDS_OF_A_FRAGMENT
    return f'The answer to "{sample.input}" is: {text}' if is_fragment else text
