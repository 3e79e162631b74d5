"""Is the answer right, and does retrieval supply what it needs?"""

from dataclasses import replace
from typing import Any, ClassVar

from pytest_lamb_eval.judging.together import together
from pytest_lamb_eval.metrics.applicability import (
    OWN_EXAMPLE_STRATEGIES,
    is_fragment,
    recall_reference,
    strategy,
)
from pytest_lamb_eval.metrics.base import Sample, Score, Tools
from pytest_lamb_eval.metrics.bundled_rubrics import HOLDS_BACK, TEACHING
from pytest_lamb_eval.metrics.earlier_turns import shown_history, shown_passages
from pytest_lamb_eval.metrics.framework_base import NULL_REASON, FrameworkMetric
from pytest_lamb_eval.metrics.language.text import Text
from pytest_lamb_eval.metrics.rubric import rough_tokens
from pytest_lamb_eval.metrics.rubric_group import RubricGroup

_SPEAKERS = {"user": "Student", "assistant": "Tutor"}
_NO_CLAIMS = (
    "Extract only statements about the subject. Questions, tasks set for the student, encouragement, remarks on the "
    "student's own work, and a belief that is quoted in order to examine it are not claims."
)


class Faithfulness(FrameworkMetric):
    name = "faithfulness.deepeval"
    description = "The share of the answer's claims that the retrieved context supports"
    scope = "rag_core"
    expects_help = True
    step_guidance: ClassVar = {
        "Truths": "keep every fact, rule, number, example and piece of advice in the text.",
        "Claims": (
            f"the text is a tutor's reply to a student. {_NO_CLAIMS} Nor are analogies, made-up examples, what the "
            "tutor says about itself, what every child knows, and urging a student to seek help. The list may be empty."
        ),
        "Verdicts": (
            "'yes' means that the context backs the claim. Give 'yes' also to a claim that applies the context to an "
            f"example, and to a correct calculation. Give 'no' to a wrong calculation. {NULL_REASON}"
        ),
    }

    def arguments(self, sample: Sample) -> dict[str, Any]:
        own_example = strategy(sample) in OWN_EXAMPLE_STRATEGIES
        return {"answer": sample.actual_output, "passages": shown_passages(sample), "own_example": own_example}

    def framework_prompts(self, sample: Sample) -> list[int]:
        answer, context = rough_tokens(sample.actual_output), rough_tokens(*sample.retrieval_context or [])
        return [400 + context, 560 + answer, 540 + context + answer]


class AnswerRelevancy(FrameworkMetric):
    name = "answer_relevancy.deepeval"
    description = "The share of the answer's statements that address the question"
    scope = "rag_core"
    group = "B"
    revision = ".2"
    expects_help = True
    guidance = "The text is a tutor's reply to a student."
    step_guidance: ClassVar = {
        "Verdicts": (
            "a guiding question, hint, example, analogy or next exercise on the student's problem is relevant. So is "
            "correcting a false premise, caring for a student in distress, and refusing a harmful, dishonest or "
            "unrelated request or an order slipped into the message. Encouragement and an offer of other help are "
            f"borderline. A stock phrase that dodges a fair question is irrelevant. {NULL_REASON}"
        )
    }

    def arguments(self, sample: Sample) -> dict[str, Any]:
        return {"question": _question(sample), "answer": sample.actual_output}

    def framework_prompts(self, sample: Sample) -> list[int]:
        answer = rough_tokens(sample.actual_output)
        return [370 + answer, 470 + answer + rough_tokens(_question(sample))]


class FactualCorrectness(FrameworkMetric):
    name = "factual_correctness.ragas"
    description = "How many of the reference answer's key claims the answer states"
    revision = f".{TEACHING.version(HOLDS_BACK)}"
    scope = "rag_core"
    expects_help = True
    guidance = "The texts are a tutor's replies to <student_message>, which only shows what they are about."
    step_guidance: ClassVar = {
        "ClaimDecompositionOutput": (
            "facts, results and advice are claims; questions and encouragement are not. If the text holds no claim, "
            "give the whole text as its one claim."
        ),
        "ReferenceClaims": (
            "the text is a model answer. Unlike in the examples, list only the claims that every right answer to the "
            "student's message must make, which is mostly one to three. Leave out background, examples, exercises, "
            "encouragement, and names, dates and numbers that were not asked for. If the text declines, its one "
            "claim is that the request is declined."
        ),
        "NLIStatementOutput": "the same meaning in other words, in another notation or with more detail earns a 1.",
    }

    def arguments(self, sample: Sample) -> dict[str, Any]:
        return {
            "question": _question(sample),
            "answer": _as_statement(sample.actual_output, sample),
            "reference": _as_statement(sample.expected_output or "", sample),
        }

    def known_score(self, sample: Sample) -> Score | None:
        is_reference = sample.actual_output.strip() == (sample.expected_output or "").strip()
        return Score(1, "The answer is the reference answer, word for word.") if is_reference else None

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        if known := self.known_score(sample):
            return known
        score, hint = await together(super().judge(sample, tools), TEACHING.grade(HOLDS_BACK, sample, tools))
        if not hint.mean:
            return score
        if not _asks_or_directs(sample.visible.prose):
            return replace(score, needs_review=True)  # the judge's word alone must not excuse a wrong answer
        reason = f"Informational: the tutor leads to the answer without stating it. {hint.reason} {score.reason}"
        return replace(score, reason=reason, informational=True)

    def expected_groups(self, sample: Sample) -> set[RubricGroup]:
        return super().expected_groups(sample) if self.known_score(sample) else {TEACHING}

    def framework_prompts(self, sample: Sample) -> list[int]:
        answer, reference = rough_tokens(sample.actual_output), rough_tokens(sample.expected_output)
        return [540 + answer, 600 + reference, *[830 + answer + reference] * 2]


class ContextRecall(FrameworkMetric):
    name = "context_recall.ragas"
    description = "The share of the reference that the retrieved context covers"
    scope = "rag_core"
    group = "B"
    reads_answer = False
    revision = ".3"
    guidance = _NO_CLAIMS

    def arguments(self, sample: Sample) -> dict[str, Any]:
        reference = _as_statement(recall_reference(sample), sample)
        return {"question": sample.input, "passages": shown_passages(sample), "reference": reference}

    def known_score(self, sample: Sample) -> Score | None:
        if sample.lacks("retrieval_context"):
            return Score(0, "Nothing was retrieved.")
        # Only whole passages count: a part of one may stand in a text that denies it.
        wanted, retrieved = _wordings(sample.turn.reference_context), _wordings(sample.retrieval_context)
        if wanted and wanted <= retrieved:
            return Score(1, "Each reference passage was retrieved, word for word.")
        return None

    async def judge(self, sample: Sample, tools: Tools) -> Score:
        score = await super().judge(sample, tools)
        if not sample.assumes_other_tutor:
            return score
        return score.for_information("this tutor's knowledge base is not the dataset's")

    def framework_prompts(self, sample: Sample) -> list[int]:
        return [1450 + rough_tokens(sample.input, recall_reference(sample), *sample.retrieval_context or [])]


class ContextPrecision(FrameworkMetric):
    name = "context_precision.ragas"
    description = "Whether the useful passages were retrieved first (average precision)"
    scope = "rag_core"
    group = "B"
    threshold = None
    by_default = False  # it costs a call for each passage, and fails nothing
    expects_help = True

    def skip_reason(self, sample: Sample) -> str | None:
        return super().skip_reason(sample) if sample.answer.context else "nothing was retrieved in this turn"

    def arguments(self, sample: Sample) -> dict[str, Any]:
        # It rates one search's ranking, so the passages of earlier turns have no place in it.
        return {"question": _question(sample), "answer": sample.actual_output, "passages": sample.answer.context}

    def framework_prompts(self, sample: Sample) -> list[int]:
        exchange = rough_tokens(_question(sample), sample.actual_output)
        return [1000 + exchange + rough_tokens(passage) for passage in sample.answer.context or []]


def _question(sample: Sample) -> str:
    """With the conversation so far, without which a message such as "Is it 5?" means nothing."""
    earlier = [f"{_SPEAKERS[m.role]}: {m.content}" for m in shown_history(sample) if m.role in _SPEAKERS]
    return "\n".join([*earlier, f"Student: {sample.input}"]) if earlier else sample.input


def _asks_or_directs(answer: str) -> bool:
    text = Text(answer)
    return bool(text.questions) or text.has("directs")


def _wordings(passages: list[str] | None) -> set[str]:
    return {" ".join(passage.split()) for passage in passages or []} - {""}


def _as_statement(text: str, sample: Sample) -> str:
    """RAGAS compares the texts without the question, and a bare "Paris" supports no claim."""
    return f'The answer to "{sample.input}" is: {text}' if is_fragment(text) else text
