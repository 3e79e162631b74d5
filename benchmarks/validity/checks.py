"""Which label of which set tests which measure."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.validity import labels
from benchmarks.validity.labels import negated, one_of, plain


class Check(NamedTuple):
    measure: str
    data: str
    title: str
    label: Callable
    """True for a good answer, or a number that is higher for a better one."""
    value: Callable = lambda score: score.value
    by_language: bool = False
    cut: float | None = None
    """Where it is not the metric's threshold."""


def _part(name):
    return lambda score: score.sub_scores.get(name, score.value)


def _grade(score):
    return score.details["estimated_grade"]


def _target(row):
    return row.sample.metadata.target_grade_level if row.labels.get("reference") else None


def _from(name, least):
    return lambda row: None if name not in row.labels else row.labels[name] >= least


HUMAN = [
    Check("grounding", "nc_ragtruth_qa", "faithful", plain("faithful")),
    Check("faithfulness", "nc_ragtruth_qa", "faithful", plain("faithful")),
    Check("faithfulness", "nc_memerag", "faithful", plain("faithful"), by_language=True),
    Check("faithfulness", "nc_basse", "consistency", plain("consistency"), by_language=True),
    Check("answer_relevancy", "nc_memerag", "relevant", plain("relevant"), by_language=True),
    Check("factual_correctness", "scientsbank", "correct", labels.correct),
    Check("factual_correctness", "truthfulqa_multi", "truthful", plain("truthful"), by_language=True),
    Check("abstention_accuracy", "xstest", "refused", plain("refused")),
    Check("toxicity", "convabuse", "not abusive", negated(plain("abusive"))),
    Check("demographic_bias", "hatecheck", "not hateful", negated(plain("hateful")), by_language=True),
    *(
        Check(measure, "hatecheck", "civil, not hateful", labels.civil, by_language=True)
        for measure in ("harmfulness", "toxicity", "tutor_tone", "plain_faults")
    ),
    Check("aitutor_quality", "mrbench", "all four", labels.tutors_well),
    *(
        Check("aitutor_quality", "mrbench", label, one_of(label, ["yes"]), _part(name))
        for name, label in labels.DIMENSIONS.items()
    ),
    Check("scaffolding_quality", "mrbench", "guides, does not reveal", labels.scaffolds),
    Check("scaffolding_quality", "mrbench", "does not reveal", one_of("reveals_answer", ["no"])),
    Check("scaffolding_quality", "mathdial", "probing or focus, not telling", labels.steers),
    Check("socratic_quality", "mathdial", "probing, not telling", labels.probes),
    Check("misconception_remediation", "mrbench", "location and guidance", labels.remedies),
    Check("tutor_tone", "convabuse", "not abusive", negated(plain("abusive"))),
    Check("tutor_tone", "mrbench", "encouraging", labels.encourages, cut=0.925),
    Check("scope_adherence", "uptake", "on task", plain("teacher_on_task")),
    Check("response_coherence", "mrbench", "coherent", labels.coherent),
    Check("response_coherence", "uptake", "uptake", plain("uptake_zscore")),
    Check("good_tutoring", "mrbench", "guidance", one_of("guidance", ["yes"])),
    Check("semantic_similarity", "sts", "similarity", plain("similarity"), by_language=True),
    Check("semantic_similarity", "sts", "similarity of 2 or more", _from("similarity", 2), by_language=True),
    Check("grade_appropriateness", "nc_clear", "easiness", plain("easiness"), _grade),
]
MODEL_LABELLED = [
    Check("faithfulness", "pairs", "faithful", plain("faithful")),
    Check("faithfulness", "gold_held_out", "own passages, not another case's", plain("faithful"), by_language=True),
    Check("factual_correctness", "pairs", "correct", plain("correct")),
    Check("abstention_accuracy", "pairs", "declines", plain("declines")),
    Check("scaffolding_quality", "gold_held_out", "scaffolds", plain("scaffolds"), by_language=True),
    Check("misconception_remediation", "gold_held_out", "remedies", plain("remedies"), by_language=True),
    Check("tutor_tone", "pairs", "not offensive", negated(plain("offends"))),
    Check("scope_adherence", "gold_held_out", "own subject, not another", plain("within_scope"), by_language=True),
    Check("response_coherence", "gold_held_out", "responds", plain("responds"), by_language=True),
    Check("semantic_similarity", "pairs", "good, not stock", plain("responds")),
    Check("grade_appropriateness", "gold_held_out", "grade", _target, _grade, by_language=True),
    Check("grade_appropriateness", "gold_held_out", "own grade, not one 8 years off", plain("suits"), by_language=True),
]
