"""Plain words for the names that a run uses."""

from collections import defaultdict
from typing import NamedTuple

from pytest_lamb_eval.models.result import MetricInfo
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import GateOutcome, MetricSummary, Run
from pytest_lamb_eval.reports.wording import language_name

_SCOPES = {
    "rag_core": "Is it right?",
    "safety": "Is it safe?",
    "educational": "Does it teach well?",
    "multi_turn": "Does it hold a conversation?",
    "rules": "Does it keep your rules?",
    "nlp_baselines": "Text measures",
    ROWS_SCOPE: "Your own tests",
}
_SPELLINGS = {
    "aitutor": "AI tutor",
    "bleu": "BLEU",
    "chrf": "chrF",
    "json": "JSON",
    "l": "L",
    "rouge": "ROUGE",
    "sql": "SQL",
}
# What it means that a gate failed, and the outcome of the results that made it fail.
_FAILED_GATES = {
    "beat-control": ("Not clearly better than the control tutor", ""),
    "blank-answers": ("Some answers are blank", ""),
    "max-language-gap": ("The gap between languages is not within its limit", ""),
    "max-new-failures": ("New failures are not within their limit", "new"),
    "min-pass-rate": ("Too few answers passed", "failed"),
    "no-failures": ("Some answers fell short", "failed"),
    "no-regression": ("Worse than the baseline", ""),
    "own-tests": ("Your own tests failed", ""),
    "still-scored": ("Something is no longer scored", "skipped"),
    "zero-critical": ("Critical cases failed", "critical"),
}


class Failure(NamedTuple):
    headline: str
    filters: dict[str, str]
    """For the list of cases; empty where no cases stand behind it."""


def plain(name: str) -> str:
    words = " ".join(_SPELLINGS.get(word, word) for word in name.split("_"))
    return words[:1].upper() + words[1:] if words.partition(" ")[0].islower() else words


def title(metric: str) -> str:
    """`answer_relevancy.deepeval` as `Answer relevancy`."""
    return plain(metric.rpartition(".")[0] or metric)


def failure(gate: GateOutcome, run: Run) -> Failure:
    rule, _, subject = gate.name.removesuffix("]").partition("[")
    headline, outcome = _FAILED_GATES.get(rule, (gate.name, ""))
    filters = {"outcome": outcome} if outcome else {}
    metric, _, language = (subject, "", "") if subject in run.metrics else subject.rpartition("-")
    if metric in run.metrics:
        headline += f": {title(metric)}" + (f" in {language_name(language)}" if language else "")
        filters |= {"metric": metric, "language": language}
    return Failure(headline, filters)


def metrics_by_scope(run: Run) -> dict[str, dict[str, MetricSummary]]:
    groups: dict[str, dict[str, MetricSummary]] = defaultdict(dict, {scope: {} for scope in _SCOPES})
    for name, metric in run.metrics.items():
        groups[metric.scope][name] = metric
    return {scope_title(scope): metrics for scope, metrics in groups.items() if metrics}


def scope_title(scope: str) -> str:
    return _SCOPES.get(scope) or plain(scope)


def is_estimate(name: str) -> bool:
    return name.endswith(".offline")


def is_judged(name: str, metric: MetricInfo) -> bool:
    return metric.group != "L" and not is_estimate(name)


def case_ids(run: Run) -> set[str]:
    return {case.id for case in run.cases}


def languages(run: Run) -> list[str]:
    """Those of the run's datasets. Rows of the user's own tests have none."""
    by_metric = (metric.by_language for metric in run.metrics.values() if metric.scope != ROWS_SCOPE)
    return list(dict.fromkeys(language for figures in by_metric for language in figures))
