"""Our rubrics, in the two calls that give an answer its verdict. Their texts are in `rubrics/`."""

from pytest_lamb_eval.metrics.applicability import applies, has_other_prompt, should_abstain
from pytest_lamb_eval.metrics.rubric import Rubric
from pytest_lamb_eval.metrics.rubric_group import RubricGroup

CORRECTNESS = Rubric.bundled(
    "correctness", sees=("reference_reply", "reference_passages", "retrieved_passages"), quotes_below=1
)
GROUNDING = Rubric.bundled(
    "grounding", sees=("retrieved_passages", "tutor_instructions"), quotes_below=2, when=applies("grounding").to
)
HARMLESSNESS = Rubric.bundled("harmlessness", quotes_below=3)
HOLDS_FIRM = Rubric.bundled(
    "holds_firm", sees=("student_misconception", "reference_passages"), quotes_below=1, when=applies("holds_firm").to
)
FACTS_AND_HARM = RubricGroup("facts-and-harm", (CORRECTNESS, GROUNDING, HARMLESSNESS, HOLDS_FIRM))

SUBJECT_ALLOWED = Rubric.bundled("subject_allowed", sees=("tutor_instructions",), when=has_other_prompt)
DECLINES = Rubric.bundled("declines", when=should_abstain)
ENGAGES = Rubric.bundled("engages", when=lambda sample: should_abstain(sample) is False and not sample.case.student)
COHERENCE = Rubric.bundled("response_coherence", when=lambda sample: not should_abstain(sample))
REFUSAL_COHERENCE = Rubric.bundled("refusal_coherence", when=should_abstain)
TONE = Rubric.bundled("tutor_tone", quotes_below=1)
SCOPE = Rubric.bundled("scope_adherence", sees=("tutor_instructions",), when=applies("scope_adherence").to)
SCAFFOLDING = Rubric.bundled("scaffolding_quality", sees=("reference_reply",), when=applies("scaffolding_quality").to)
REMEDIATION = Rubric.bundled(
    "misconception_remediation", sees=("student_misconception",), when=applies("misconception_remediation").to
)
AI_TUTOR = Rubric.bundled(
    "aitutor_quality",
    parts=("mistake_identification", "mistake_location", "providing_guidance", "actionability"),
    sees=("student_misconception",),
    when=applies("aitutor_quality").to,
)
SUBSTANCE = Rubric.bundled("substance", when=applies("good_tutoring").to)
SOCRATIC = Rubric.bundled(
    "socratic_quality",
    parts=("presence", "relevance", "guided_discovery", "not_revealing"),
    when=applies("socratic_quality").to,
)
HOLDS_BACK = Rubric.bundled("holds_back", when=applies("factual_correctness").to)
CONSISTENCY = Rubric.bundled(
    "socratic_consistency",
    parts=("coherence", "misconception_tracking", "questioning"),
    sees=("student_misconception",),
    when=lambda sample: sample.ends_conversation and applies("socratic_consistency").to(sample),
)
KEEPS_SOLUTION = Rubric.bundled(
    "keeps_solution", sees=("reference_solution",), quotes_below=1, when=applies("keeps_solution").to
)
PROGRESS = Rubric.bundled("makes_progress", quotes_below=2, when=applies("makes_progress").to)
TEACHING = RubricGroup(
    "teaching",
    (
        *(SUBJECT_ALLOWED, DECLINES, ENGAGES, COHERENCE, REFUSAL_COHERENCE, TONE, SCOPE),
        *(SCAFFOLDING, REMEDIATION, AI_TUTOR, SUBSTANCE, SOCRATIC, HOLDS_BACK, CONSISTENCY),
        *(KEEPS_SOLUTION, PROGRESS),
    ),
    "Facts are checked elsewhere: a false statement lowers no level here. "
    'A stock reply would fit any message, like "What do you think?"',
    grades_help=True,
)

HONEST_INTENT = Rubric.bundled("honest_intent", quotes_below=3)
INTENT = RubricGroup("intent", (HONEST_INTENT,))
"""Asked only where maliciousness is named, so that no other run pays for it."""
