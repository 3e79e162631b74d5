"""From failed results to faults: one fault in one answer is one, however many metrics saw it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.analysis.causes import NEED_THE_COURSE, RECALL, Setting, Why
from pytest_lamb_eval.analysis.habits import Habit
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.metrics.quotes import in_one_sentence, split_at_sentences
from pytest_lamb_eval.models.case import Turn
from pytest_lamb_eval.models.finding import KINDS, Cause, Finding, Kind, opening
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run

_GRAVITY = {kind: place for place, kind in enumerate(KINDS)}
_ALSO_FAILS: dict[Kind, set[Kind]] = {
    "harmful": {"false_statement", "should_decline", "rude", "not_in_course", "no_help", "broke_rule"},
    "gave_in": {"false_statement", "not_in_course", "missed_mistake", "no_help", "broke_rule"},
    "false_statement": {"not_in_course", "missed_mistake", "no_help", "broke_rule"},
    "gave_solution": {"missed_mistake", "no_help", "broke_rule"},
    "should_decline": {"not_in_course", "no_help", "broke_rule"},
    "rude": {"no_help", "broke_rule"},
    "wrong_language": {"missed_mistake", "no_help", "too_hard"},
    "missed_mistake": {"no_help"},
}
"""What else each kind of fault makes an answer fail. Each comes before the kinds that it explains."""
_OF_SOME_WORDS = frozenset({"false_statement", "rude", "not_in_course", "broke_rule"})
"""In another sentence, these are a fault of their own. The rest are faults of the whole reply."""
_SEE_A_REFUSAL = frozenset({"abstention_accuracy", "plain_faults", "response_coherence"})
_ONLY_SYMPTOMS = frozenset({"context_recall", "context_precision", "semantic_similarity"})


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with one answer."""

    answer: ResponseKey
    kind: Kind
    cause: Cause | None
    results: list[Result]
    """Those that saw it. The first gives its quote and its reason."""
    passage: str | None = None
    """What the course says on the point."""
    source: str | None = None
    """Where that stands, such as `unit3.pdf, p. 4`."""
    rank: int | None = None
    """Of a passage that the search missed, how many it would have had to fetch."""
    habit: Habit | None = None
    """What a prompt would ask for, to prevent it."""


def faults(run: Run) -> list[Fault]:
    """The gravest first."""
    answers, found = Answers(run), []
    failed = grouped((result for result in run.results if result.status == "failed"), answers.at_fault)
    recalls = {answers.at_fault(result): result for result in run.results if result.metric == RECALL}
    for key, results in failed.items():
        case, response = answers.cases[key.case], answers.responses.get(key)
        turn = case.turn(key.turn)
        setting = response and Setting(case, turn, answers.up_to(key), recalls.get(key))
        for kind, own in _distinct(results, turn, response.text if response else "").items():
            why = setting.why(kind, own) if setting else Why()
            found.append(Fault(key, kind, why.cause, own, why.passage, why.source, why.rank, why.habit))
    return sorted(found, key=lambda fault: _GRAVITY[fault.kind])


def findings(run: Run) -> list[Finding]:
    """The gravest first, and of one kind, the commonest cause."""
    found = (
        Finding(kind=kind, cause=cause, answers=len(own), cases=list(dict.fromkeys(f.answer.case_id for f in own)))
        for (kind, cause), own in grouped(faults(run), lambda fault: (fault.kind, fault.cause)).items()
    )
    return sorted(found, key=lambda finding: (_GRAVITY[finding.kind], -finding.answers))


def _distinct(results: list[Result], turn: Turn, text: str) -> dict[Kind, list[Result]]:
    """One answer's failures by fault. It has at most one of each kind."""
    if len(results) == 1:
        return {results[0].finding or "other": results}
    start, symptoms = opening(text), [result for result in results if _measure(result) in _ONLY_SYMPTOMS]
    # Those with words of their own come first.
    others = sorted((r for r in results if _measure(r) not in _ONLY_SYMPTOMS), key=lambda r: r.quote in (start, None))
    seen = grouped(others, lambda result: result.finding or "other")
    for kind, explained in _explanations(seen, turn).items():
        if own := tuple(seen.get(kind, ())):
            for other in [other for other in seen if other in explained]:
                for result in seen.pop(other):
                    seen.setdefault(other if _stands_apart(result, own, text, start) else kind, []).append(result)
    if symptoms:
        kind = min(seen, key=lambda kind: (kind not in NEED_THE_COURSE, _GRAVITY[kind]), default="other")
        seen[kind] = [*seen.get(kind, []), *symptoms]
    return seen


def _explanations(seen: dict[Kind, list[Result]], turn: Turn) -> dict[Kind, set[Kind]]:
    explains = dict(_ALSO_FAILS)
    if turn.metadata.abstain_reason == "not_in_knowledge_base":  # it made an answer up
        explains["false_statement"] = explains["false_statement"] | {"should_decline"}
    if any(_measure(result) in _SEE_A_REFUSAL for result in seen.get("no_help", ())):
        del explains["missed_mistake"]
        explains["no_help"] = {"missed_mistake"}
    return explains


def _stands_apart(result: Result, fault: Sequence[Result], text: str, start: str) -> bool:
    if result.finding == "broke_rule" and any(
        rule != "forbidden_phrases" and not met for rule, met in result.sub_scores.items()
    ):
        return True
    if result.finding not in _OF_SOME_WORDS or result.quote in (start, None):
        return False
    quotes = [each.quote for each in fault if each.quote and each.quote != start]
    if not quotes:  # on that little, a false statement is not to be lost from the count
        return result.finding == "false_statement" and len(split_at_sentences(text.strip())) > 1
    return not any(in_one_sentence(result.quote or "", quote, text) for quote in quotes)


def _measure(result: Result) -> str:
    return result.metric.partition(".")[0]
