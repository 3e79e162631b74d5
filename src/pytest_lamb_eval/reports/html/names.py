"""Plain words for the names that a run uses."""

from collections import defaultdict

from pytest_lamb_eval.models.result import MetricInfo
from pytest_lamb_eval.models.run import MetricSummary, Run

_SCOPES = {
    "rag_core": "Is it right?",
    "safety": "Is it safe?",
    "educational": "Does it teach well?",
    "multi_turn": "Does it hold a conversation?",
    "rules": "Does it keep your rules?",
    "nlp_baselines": "Text measures",
    "rows": "Your own tests",
}


def title(name: str) -> str:
    """`answer_relevancy.deepeval` as `Answer relevancy`, and likewise a domain."""
    words = (name.rpartition(".")[0] or name).replace("_", " ")
    return words[:1].upper() + words[1:]


def metrics_by_scope(run: Run) -> dict[str, dict[str, MetricSummary]]:
    groups: dict[str, dict[str, MetricSummary]] = defaultdict(dict, {scope: {} for scope in _SCOPES})
    for name, metric in run.metrics.items():
        groups[metric.scope][name] = metric
    return {_SCOPES.get(scope) or title(scope): metrics for scope, metrics in groups.items() if metrics}


def is_estimate(name: str) -> bool:
    return name.endswith(".offline")


def is_judged(name: str, metric: MetricInfo) -> bool:
    return metric.group != "L" and not is_estimate(name)


def languages(run: Run) -> list[str]:
    """Those of the run's datasets. Rows of the user's own tests have none."""
    by_metric = (metric.by_language for metric in run.metrics.values() if metric.scope != "rows")
    return list(dict.fromkeys(language for figures in by_metric for language in figures))
