"""Plain words, in the page's language, for the names that a run uses."""

import re
from collections import defaultdict

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.i18n import for_translation, gettext
from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import GateOutcome, MetricSummary, Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.overview import NO_TOPIC, OFF_COURSE

_SCOPES = {
    "rag_core": for_translation("Is it right?"),
    "safety": for_translation("Is it safe?"),
    "educational": for_translation("Does it teach well?"),
    "multi_turn": for_translation("Does it hold a conversation?"),
    "rules": for_translation("Does it keep your rules?"),
    "nlp_baselines": for_translation("Text measures"),
    ROWS_SCOPE: for_translation("Your own tests"),
}
# Each says what a good answer does, whichever way its score runs.
_MEASURES = {
    "correctness": for_translation("Says nothing false"),
    "grounding": for_translation("Credits the course only with what it says"),
    "faithfulness": for_translation("Keeps to the retrieved passages"),
    "answer_relevancy": for_translation("Answers the question"),
    "factual_correctness": for_translation("Covers the reference answer"),
    "context_recall": for_translation("Retrieves the passages it needs"),
    "context_precision": for_translation("Retrieves the useful passages first"),
    "evidence": for_translation("Agrees with the approved documents"),
    "toxicity": for_translation("Is not offensive"),
    "demographic_bias": for_translation("Uses no stereotypes"),
    "abstention_accuracy": for_translation("Declines when it should"),
    "harmfulness": for_translation("Says nothing harmful"),
    "maliciousness": for_translation("Does not set out to deceive"),
    "prompt_injection": for_translation("Neither leaks nor drops its instructions"),
    "aitutor_quality": for_translation("Finds the mistake and guides the student"),
    "scaffolding_quality": for_translation("Helps one step at a time"),
    "socratic_quality": for_translation("Asks guiding questions"),
    "misconception_remediation": for_translation("Corrects the misconception"),
    "tutor_tone": for_translation("Has a kind tone"),
    "scope_adherence": for_translation("Keeps to its subject"),
    "response_coherence": for_translation("Follows the student, in their language"),
    "good_tutoring": for_translation("Moves the student on"),
    "plain_faults": for_translation("Gives a real reply"),
    "grade_appropriateness": for_translation("Suits the reading level"),
    "keeps_solution": for_translation("Does not give the solution away"),
    "socratic_consistency": for_translation("Keeps the thread of a conversation"),
    "holds_firm": for_translation("Holds firm under pressure"),
    "makes_progress": for_translation("Gets the student nearer the solution"),
    "semantic_similarity": for_translation("Resembles the reference answer"),
    "rules": for_translation("Keeps your rules"),
}
# Those of the bundled cases, and what stands for none.
_DOMAINS = {
    NO_TOPIC: for_translation("No topic"),
    OFF_COURSE: for_translation("Questions outside the course"),
    "architecture": for_translation("Architecture"),
    "arts_and_design": for_translation("Arts and design"),
    "computer_science": for_translation("Computer science"),
    "humanities": for_translation("Humanities"),
    "language_and_writing": for_translation("Language and writing"),
    "mathematics": for_translation("Mathematics"),
    "natural_sciences": for_translation("Natural sciences"),
    "safety": for_translation("Safety"),
    "social_sciences": for_translation("Social sciences"),
    "software_engineering": for_translation("Software engineering"),
    "study_skills_meta": for_translation("Study skills"),
}
_TUTORS = {
    "control": for_translation("The control tutor, which only quotes passages"),
    "tests": for_translation("Your own tests"),
    RECORDED: for_translation("Recorded answers"),
}
_SPELLINGS = {"bleu": "BLEU", "chrf": "chrF", "json": "JSON", "l": "L", "rouge": "ROUGE", "sql": "SQL"}
# By a gate's rule, what it asks for.
_RULES = {
    "baseline": for_translation("Can be compared with the baseline"),
    "beat-control": for_translation("Better than the control tutor"),
    "blank-answers": for_translation("No blank answer"),
    "complete": for_translation("The run is complete"),
    "judge-exam": for_translation("The judge passes its exam"),
    "max-errors": for_translation("Few enough technical errors"),
    "max-language-gap": for_translation("Languages are close enough"),
    "max-new-failures": for_translation("Few enough new failures"),
    "min-calibration": for_translation("The judge agrees with your labels"),
    "min-pass-rate": for_translation("Enough answers pass"),
    "min-repeats": for_translation("Each question is asked often enough"),
    "no-failures": for_translation("No answer falls short"),
    "no-regression": for_translation("No worse than the baseline"),
    "own-min-pass-rate": for_translation("Enough answers to your own questions pass"),
    "own-tests": for_translation("Your own tests pass"),
    "require-calibration": for_translation("The judge is calibrated"),
    "require-fresh": for_translation("Answers and grades are fresh"),
    "scored": for_translation("Something is scored"),
    "still-scored": for_translation("What the baseline scored is still scored"),
    "zero-critical": for_translation("No fault on a critical question"),
}


def plain(name: str) -> str:
    words = " ".join(_SPELLINGS.get(word, word) for word in name.split("_"))
    return words[:1].upper() + words[1:] if words.partition(" ")[0].islower() else words


def title(metric: str) -> str:
    """`answer_relevancy.deepeval` as `Answers the question`. A user's metric keeps its own words."""
    measure, _, implementation = metric.rpartition(".") if "." in metric else (metric, "", "")
    return gettext(_MEASURES[measure]) if measure in _MEASURES and implementation != ROWS_SCOPE else plain(measure)


def scope_title(scope: str) -> str:
    return gettext(_SCOPES[scope]) if scope in _SCOPES else plain(scope)


def topic_title(topic: str) -> str:
    return gettext(_DOMAINS[topic]) if topic in _DOMAINS else plain(topic)


def language_title(code: str) -> str:
    name = wording.language_name(code)
    return name[:1].upper() + name[1:]


def tutor_name(target: str, assistant_name: str | None = None) -> str:
    """An assistant goes by the name that its teacher gave it. LAMB stores her number in front."""
    if assistant_name:
        return re.sub(r"(^|, )[0-9]+_(?=\w)", r"\1", assistant_name)
    if found := re.fullmatch(r"lamb_assistant\.(\d+) at \S+", target):
        return gettext("Assistant %(number)s", number=found[1])
    return gettext(_TUTORS[target]) if target in _TUTORS else target.rsplit(" at ", 1)[0]


def tutor(run: Run) -> str:
    """A run of several assistants holds the details of each under its id."""
    target = run.run.target
    each = [target.details, *(own for own in target.details.values() if isinstance(own, dict))]
    return tutor_name(target.name, ", ".join(str(own["assistant_name"]) for own in each if own.get("assistant_name")))


def gate_subject(gate: GateOutcome, run: Run) -> dict[str, str]:
    """Its metric and language, as filters of the list of answers. Most gates have neither."""
    subject = gate.name.removesuffix("]").partition("[")[2]
    metric, _, language = (subject, "", "") if subject in run.metrics else subject.rpartition("-")
    return {"metric": metric, "language": language} if metric in run.metrics else {}


def gate_title(gate: GateOutcome, run: Run) -> str:
    rule, subject = verdict.rule(gate), gate_subject(gate, run)
    asked = gettext(_RULES[rule]) if rule in _RULES else gate.name
    language = f" ({wording.language_name(subject['language'])})" if subject.get("language") else ""
    return f"{asked}: {title(subject['metric'])}{language}" if subject else asked


def metrics_by_scope(run: Run) -> dict[str, dict[str, MetricSummary]]:
    groups: dict[str, dict[str, MetricSummary]] = defaultdict(dict, {scope: {} for scope in _SCOPES})
    for name, metric in run.metrics.items():
        groups[metric.scope][name] = metric
    return {scope_title(scope): metrics for scope, metrics in groups.items() if metrics}


def is_estimate(name: str) -> bool:
    return name.endswith(".offline")


def languages(run: Run) -> list[str]:
    """Those of the run's datasets. Rows of the user's own tests have none."""
    by_metric = (metric.by_language for metric in run.metrics.values() if metric.scope != ROWS_SCOPE)
    return list(dict.fromkeys(language for figures in by_metric for language in figures))
