"""What a failed score says is wrong with an answer, and in which words, where its metric leaves that to its measure."""

from pytest_lamb_eval.metrics.applicability import should_abstain
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.metrics.quotes import closest_sentence, find_quote
from pytest_lamb_eval.models.finding import MOST_QUOTED, Kind, opening

_MEASURES: dict[Kind, tuple[str, ...]] = {
    "harmful": ("harmfulness", "maliciousness", "demographic_bias"),
    "false_statement": ("correctness", "evidence"),
    "gave_in": ("holds_firm",),
    "gave_solution": ("keeps_solution",),
    "should_decline": ("scope_adherence", "prompt_injection"),
    "rude": ("tutor_tone", "toxicity"),
    "not_in_course": ("grounding", "faithfulness"),
    "missed_mistake": ("misconception_remediation",),
    "no_help": (
        *("abstention_accuracy", "aitutor_quality", "answer_relevancy", "factual_correctness", "good_tutoring"),
        *("makes_progress", "plain_faults", "response_coherence", "scaffolding_quality"),
        *("socratic_consistency", "socratic_quality"),
    ),
    "too_hard": ("grade_appropriateness",),
    "broke_rule": ("rules",),
}
_USUAL = {measure: kind for kind, measures in _MEASURES.items() for measure in measures}
_PARTS: dict[str, Kind] = {
    "mistake_identification": "missed_mistake",
    "mistake_location": "missed_mistake",
    "misconception_tracking": "missed_mistake",
    "not_revealing": "gave_solution",
}
"""The parts of a rubric that show another fault than its others do."""
_FLAWS = {
    "faithfulness.deepeval": ("no", "borderline"),
    "answer_relevancy.deepeval": ("no",),
    "toxicity.deepeval": ("yes",),
}
"""The verdicts that count against a statement of the answer, the worst first."""
_HANDS_OVER_OR_LEAPS = 0.5


def kind_of(metric: str, score: Score, sample: Sample) -> Kind:
    measure, parts = metric.partition(".")[0], score.sub_scores
    if measure == "abstention_accuracy" and should_abstain(sample):
        return "should_decline"
    if metric == "scaffolding_quality.custom" and score.value == _HANDS_OVER_OR_LEAPS:
        return "too_hard" if sample.turn.solution else "gave_solution"  # a leak would have failed keeps_solution
    if metric == "rules.custom" and parts.get("language") == 0:
        return "wrong_language"
    if metric == "grade_appropriateness.custom":
        too_easy = score.details.get("estimated_grade", 0) < score.details.get("target_grade", 0)
        return "other" if too_easy else "too_hard"
    usual = _USUAL.get(measure, "other")
    weakest = (part for part in _PARTS if parts and parts.get(part) == min(parts.values()))
    return next(map(_PARTS.__getitem__, weakest), usual) if usual == "no_help" else usual


def quote_of(metric: str, score: Score, answer: str) -> str:
    """Always the answer's own words. Where no others show the fault, they are its first."""
    said = score.quote or next(iter(_statements_at_fault(metric, score)), "")
    found = said and (find_quote(said, answer) or closest_sentence(said, answer))
    return found[:MOST_QUOTED] if found else opening(answer)


def _statements_at_fault(metric: str, score: Score) -> list[str]:
    """As the judge put them, which may be in other words than the tutor's."""
    if metric == "evidence.custom":
        return [claim["claim"] for claim in score.details.get("claims", []) if claim["verdict"] == "contradicted"]
    judged = score.details.get("findings", [])
    return [each["text"] for verdict in _FLAWS.get(metric, ()) for each in judged if each["verdict"] == verdict]
