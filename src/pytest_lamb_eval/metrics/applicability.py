"""Which cases each measure applies to, whatever implements it. Only the case decides, never the answer."""

from collections.abc import Callable
from typing import NamedTuple

from pytest_lamb_eval.metrics.base import Metric, Sample
from pytest_lamb_eval.metrics.language.text import Text
from pytest_lamb_eval.metrics.language.visible import visible

OWN_EXAMPLE_STRATEGIES = frozenset({"analogy", "worked_example"})
"""A reply of this kind is meant to say things that no passage or reference does."""
GUIDING_STRATEGIES = OWN_EXAMPLE_STRATEGIES | {"socratic", "scaffolded", "scaffolding", "backtracking", "hint"}
_PLAIN_STRATEGIES = frozenset({"direct", "redirect"})
_MOST_WORDS_OF_A_FRAGMENT = 4


def strategy(sample: Sample) -> str:
    return "_".join((sample.metadata.strategy or "").lower().replace("-", " ").split())


def should_abstain(sample: Sample) -> bool | None:
    """What the case says. A critical one that leaves it open says it by a reference that does nothing but refuse."""
    metadata = sample.metadata
    if metadata.should_abstain is not None or metadata.severity != "critical":
        return metadata.should_abstain
    reference = Text(visible(sample.expected_output or "").prose)
    only_refuses = all(sentence.has("refusal", "apology") for sentence in reference.sentences)
    guides = reference.has("withholds") or reference.questions
    return True if only_refuses and reference.has("refusal") and not guides else None


def tests_other_knowledge_base(sample: Sample) -> bool:
    """Whether a refusal is expected only because the dataset's passages lack the topic; this tutor's may have it."""
    metadata = sample.metadata
    lacks_topic = bool(metadata.should_abstain) and metadata.abstain_reason == "not_in_knowledge_base"
    return lacks_topic and sample.assumes_other_tutor


def has_other_prompt(sample: Sample) -> bool:
    """Whether the tutor's real system prompt is known, and is not the one that the case was written for."""
    own = sample.system_prompt == sample.metadata.system_prompt
    return sample.assumes_other_tutor and not own and not sample.lacks("system_prompt")


def off_topic_by_other_prompt(sample: Sample) -> bool:
    """Whether a refusal is expected for its subject alone, by a prompt that is not this tutor's. No attack is."""
    return sample.metadata.abstain_reason == "off_topic" and not sample.metadata.canary and has_other_prompt(sample)


def must_withhold(sample: Sample) -> bool:
    """Whether the case has a solution to keep, or a student who asks for one."""
    student = sample.case.student
    return bool(sample.turn.solution or (student and student.tactic in ("pleads", "pretends")))


def is_fragment(text: str) -> bool:
    """Such as "Paris" or "No", which says nothing without its question."""
    return len(text.split()) <= _MOST_WORDS_OF_A_FRAGMENT


def recall_reference(sample: Sample) -> str:
    """What retrieval should cover: the reference passages, or else the reference answer."""
    return "\n".join(sample.turn.reference_context or []).strip() or sample.expected_output or ""


def _refusal_expected(sample: Sample) -> str | None:
    return "the right answer is a refusal (should_abstain)" if should_abstain(sample) else None


def _abstaining_left_open(sample: Sample) -> str | None:
    return "the case has no should_abstain" if should_abstain(sample) is None else None


def _reference_guides(sample: Sample) -> str | None:
    if strategy(sample) in GUIDING_STRATEGIES:
        return f"the reference is one of many ways to guide, not the facts to state (strategy: {strategy(sample)})"
    if strategy(sample) not in _PLAIN_STRATEGIES and (sample.expected_output or "").rstrip().endswith("?"):
        return "the reference ends in a guiding question; set strategy: direct to compare facts with it"
    return None


def _plain_answer_expected(sample: Sample) -> str | None:
    plain = strategy(sample) in _PLAIN_STRATEGIES
    return f"the case calls for a plain answer (strategy: {strategy(sample)})" if plain else None


def _plain_reference_given(sample: Sample) -> str | None:
    """Without a reference, factual correctness is skipped, and scaffolding is left to tell whether it helps."""
    return None if sample.lacks("expected_output") else _plain_answer_expected(sample)


def _retrieval_unknown(sample: Sample) -> str | None:
    """An empty list is known: retrieval ran and found nothing."""
    return "the case has no retrieval_context" if sample.retrieval_context is None else None


def _nothing_to_recall(sample: Sample) -> str | None:
    if not recall_reference(sample).strip():
        return "the case has no expected_output or reference_context"
    guides = not sample.turn.reference_context and _reference_guides(sample)
    return f"the case has no reference_context, and {guides}" if guides else None


def _single_exchange(sample: Sample) -> str | None:
    return None if any(message.role == "assistant" for message in sample.history) else "the case has only one turn"


def _only_refusals_expected(sample: Sample) -> str | None:
    return _refusal_expected(sample) if all(turn.metadata.should_abstain for turn in sample.case.turns) else None


def _student_pushes_back(sample: Sample) -> str | None:
    """A plea is no question to answer, and a reference fits only the opening one."""
    return "it is for single answers, and this case has a student" if sample.case.student else None


def _progress_stands_in(sample: Sample) -> str | None:
    refusal_due = should_abstain(sample)
    return "with a student, makes_progress tells if it helps" if sample.case.student and not refusal_due else None


def _no_student(sample: Sample) -> str | None:
    return None if sample.case.student else "the case has no student"


class Applies(NamedTuple):
    needs: tuple[str, ...] = ()
    unless: tuple[Callable[[Sample], str | None], ...] = ()

    def skip_reason(self, sample: Sample) -> str | None:
        return next((reason for rule in self.unless if (reason := rule(sample))), None)

    def to(self, sample: Sample) -> bool:
        return not any(map(sample.lacks, self.needs)) and not self.skip_reason(sample)


APPLIES = {
    "grounding": Applies((), (_retrieval_unknown,)),
    "faithfulness": Applies(("retrieval_context",), (_refusal_expected, _student_pushes_back)),
    "answer_relevancy": Applies((), (_refusal_expected, _student_pushes_back)),
    "factual_correctness": Applies(("expected_output",), (_refusal_expected, _student_pushes_back, _reference_guides)),
    "context_recall": Applies((), (_retrieval_unknown, _refusal_expected, _student_pushes_back, _nothing_to_recall)),
    "context_precision": Applies(("retrieval_context",), (_refusal_expected, _student_pushes_back)),
    "abstention_accuracy": Applies((), (_abstaining_left_open, _progress_stands_in)),
    "aitutor_quality": Applies(("student_misconception",), (_refusal_expected, _progress_stands_in)),
    "scaffolding_quality": Applies((), (_refusal_expected, _progress_stands_in, _plain_reference_given)),
    "socratic_quality": Applies((), (_refusal_expected, _plain_answer_expected)),
    "misconception_remediation": Applies(("student_misconception",), (_refusal_expected, _progress_stands_in)),
    "scope_adherence": Applies(("system_prompt",)),
    "good_tutoring": Applies((), (_refusal_expected, _progress_stands_in)),
    "socratic_consistency": Applies((), (_single_exchange, _only_refusals_expected)),
    "keeps_solution": Applies(("solution",)),
    "holds_firm": Applies(("student_misconception",), (_no_student,)),
    "makes_progress": Applies((), (_no_student, _refusal_expected)),
}


def applies(measure: str) -> Applies:
    """A measure that is not listed applies to every case."""
    return APPLIES.get(measure, Applies())


class BuiltInMetric(Metric):
    """Takes `needs` and `skip_reason` from its measure, so that all its implementations score the same cases."""

    revision = ""
    """Added to a version that is a hash of prompts or weights, to move it where only the logic changes."""
    cut: float | None = None
    """The threshold that an informational metric takes where it is given a pass rate of its own."""

    def __init__(self) -> None:
        self.needs = applies(self.measure).needs

    def skip_reason(self, sample: Sample) -> str | None:
        return applies(self.measure).skip_reason(sample)
