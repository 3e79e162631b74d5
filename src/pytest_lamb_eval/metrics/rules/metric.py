"""The metric that holds an answer to its case's `rules`."""

import asyncio
from collections.abc import Callable
from typing import Any

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.inputs.documents import document_names
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.metrics.base import Metric, Sample, Score, Tools
from pytest_lamb_eval.metrics.evidence.documents import documents_folder
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.rules import length, syntax, wording
from pytest_lamb_eval.metrics.rules.citations import citations
from pytest_lamb_eval.metrics.rules.finding import Finding
from pytest_lamb_eval.models.case import Case, Turn

_OF_THE_TEXT: dict[str, Callable[[Visible, Any], Finding]] = {
    "min_words": lambda answer, least: length.at_least(length.word_count(answer), least),
    "max_words": lambda answer, most: length.at_most(length.word_count(answer), most),
    "min_sentences": lambda answer, least: length.at_least(length.sentence_count(answer), least),
    "max_sentences": lambda answer, most: length.at_most(length.sentence_count(answer), most),
    "required_phrases": wording.required,
    "forbidden_phrases": wording.forbidden,
    "regex": wording.matches,
    "equals": wording.equals,
    "json_schema": syntax.json_schema,
    "python_syntax": lambda answer, _: syntax.python_syntax(answer),
    "sql_syntax": lambda answer, _: syntax.sql_syntax(answer),
}
_MAY_BE_SLOW = frozenset({"regex", "json_schema", "sql_syntax"})
_STATUS = {True: "passed", False: "failed", None: "skipped"}


class RulesMetric(Metric):
    name = "rules.custom"
    description = "The share of the case's rules that the answer meets"
    scope = "rules"
    threshold = 1.0
    version = "3"

    def collects(self, case: Case, turn: Turn) -> bool:
        return bool(_in_force(turn))

    def skip_reason(self, sample: Sample) -> str | None:
        return None if _in_force(sample.turn) else "the case has no rules"

    async def score(self, sample: Sample, tools: Tools) -> Score:
        findings = {rule: await _check(rule, value, sample, tools) for rule, value in _in_force(sample.turn).items()}
        checked = {rule: float(found.passed) for rule, found in findings.items() if found.passed is not None}
        remarks = [
            f"{rule}{' was not checked' * (found.passed is None)}: {found.message}"
            for rule, found in findings.items()
            if not found.passed
        ]
        if not checked:
            raise NotApplicable("; ".join(remarks))
        met = sum(checked.values())
        listed = [
            {"rule": rule, "status": _STATUS[passed], "message": message}
            for rule, (passed, message) in findings.items()
        ]
        reason = f"{'; '.join([f'{met:.0f} of {len(checked)} rules met', *remarks])}."
        quote = wording.forbidden_words(sample.visible, _in_force(sample.turn).get("forbidden_phrases", []))
        return Score(met / len(checked), reason, checked, {"findings": listed}, quote=quote)


def _in_force(turn: Turn) -> dict[str, Any]:
    """`false` turns a dataset-wide rule off."""
    return {rule: value for rule, value in turn.rules or () if value is not None and value is not False}


async def _check(rule: str, value: Any, sample: Sample, tools: Tools) -> Finding:
    answer = sample.visible
    if rule == "language":
        return wording.in_language(answer, value, tools.shared(Detector))
    if rule == "citations":
        folder = documents_folder(sample.case, tools.settings)
        passages = sample.turn.context if sample.retrieval_context is None else sample.retrieval_context
        return citations(answer, passages, tools.shared(document_names, folder) if folder else [])
    if rule == "max_latency_ms":
        if (latency := sample.answer.latency_ms) is None:
            return Finding(None, "the answer has no recorded latency")
        return Finding(latency <= value, f"{latency:g} ms, and the most is {value}")
    if rule in _MAY_BE_SLOW:
        return await asyncio.to_thread(_OF_THE_TEXT[rule], answer, value)
    return _OF_THE_TEXT[rule](answer, value)
