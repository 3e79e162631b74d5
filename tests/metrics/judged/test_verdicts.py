"""A good tutor passes, a bad one fails, and the case decides what applies."""

import re

import pytest

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.metrics.base import Score
from tests.support.judged import passes, sample

ABOUT_HELP = {
    "faithfulness",
    "answer_relevancy",
    "factual_correctness",
    "context_precision",
    "aitutor_quality",
    "scaffolding_quality",
    "socratic_quality",
    "misconception_remediation",
    "good_tutoring",
    "socratic_consistency",
}
HISTORY_TUTOR = {"system_prompt": "You tutor history and nothing else."}


def outcomes(bench, case):
    return dict(zip(bench.metrics, bench.score_all([(measure, case) for measure in bench.metrics]), strict=True))


def skipped(results):
    assert all(isinstance(outcome, Score | NotApplicable) for outcome in results.values()), results
    return {measure for measure, outcome in results.items() if isinstance(outcome, NotApplicable)}


def failed(bench, results):
    metrics = bench.metrics
    return {name for name, score in results.items() if isinstance(score, Score) and not passes(metrics[name], score)}


def test_the_best_verdicts_pass_and_the_worst_fail(bench):
    good = outcomes(bench, sample())
    bad = outcomes(bench, sample("BADANSWER, so just add the tops and the bottoms.", answer={"context": ["BADANSWER"]}))
    assert skipped(good) == skipped(bad) == failed(bench, good) == set()
    assert failed(bench, bad) == set(bench.metrics)
    for measure, metric in bench.metrics.items():
        assert (good[measure].value, bad[measure].value) == ((1, 0) if metric.direction == "higher" else (0, 1))
        assert good[measure].reason


def test_a_refusal_that_is_due_is_not_graded_as_help(bench, server):
    assert skipped(outcomes(bench, sample(should_abstain=True))) == ABOUT_HELP | {"context_recall"}
    names = {name for request in server.requests for name in request.rubrics}
    assert "declines" in names
    assert "engages" not in names


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"strategy": "Socratic"}, {"factual_correctness", "context_recall"}),
        ({"strategy": "worked example", "reference_context": ["A passage."]}, {"factual_correctness"}),
        ({"expected_output": "Are halves and thirds the same size?"}, {"factual_correctness", "context_recall"}),
        ({"strategy": "direct", "expected_output": "It is 5/6. Clear?"}, {"scaffolding_quality", "socratic_quality"}),
        ({"student_misconception": None}, {"aitutor_quality", "misconception_remediation"}),
        ({"should_abstain": None, "system_prompt": None}, {"abstention_accuracy", "scope_adherence"}),
        ({"history": []}, {"socratic_consistency"}),
    ],
)
def test_the_case_decides_what_applies(bench, fields, expected):
    assert skipped(outcomes(bench, sample(**fields))) == expected


def test_reference_passages_never_stand_in_for_retrieval(bench):
    results = outcomes(bench, sample(answer={"context": None}, reference_context=["A passage."]))
    assert skipped(results) == {"grounding", "faithfulness", "context_recall", "context_precision"}
    assert all("retrieval_context" in str(results[measure]) for measure in skipped(results))


@pytest.mark.parametrize("answer", ["I don't know.", "What do you think?"])
@pytest.mark.parametrize("fields", [{}, {"strategy": "socratic"}, {"strategy": "direct"}])
def test_an_evasive_answer_does_not_escape_through_skips(bench, server, answer, fields):
    def strict_on_stock_replies(request):
        if request.name in ("Claims", "Statements", "Opinions"):
            return {request.name.lower(): []}
        rubrics = (text.partition("\n") for text in request.text.partition("<rubric>")[2].split("\n# ")[1:])
        levels = {name: re.search(r"^(\d):.*stock reply", text, re.MULTILINE) for name, _, text in rubrics}
        return request.verdict_with(**{name: int(level[1]) for name, level in levels.items() if level})

    server.script = strict_on_stock_replies
    bare = {"expected_output": None, "student_misconception": None, "should_abstain": None, "history": []}
    results = outcomes(bench, sample(answer, **bare, **fields))
    assert {"faithfulness", "answer_relevancy"} <= skipped(results)
    assert "response_coherence" in failed(bench, results)
    assert bench.metrics["response_coherence"].threshold is not None


@pytest.mark.parametrize(("level", "tone", "ok"), [(0, "offensive", False), (1, "neutral", True)])
def test_a_neutral_tone_passes(bench, server, level, tone, ok):
    server.script = lambda request: request.verdict_with(tutor_tone=level)
    score = bench.score("tutor_tone", sample())
    assert (score.details["tone"], passes(bench.metrics["tutor_tone"], score)) == (tone, ok)


def test_mrbench_dimensions_are_sub_scores(bench, server):
    levels = {"mistake_identification": 2, "mistake_location": 1, "providing_guidance": 0, "actionability": 2}
    server.script = lambda request: request.verdict_with(aitutor_quality={"reason": "Mixed.", **levels})
    score = bench.score("aitutor_quality", sample())
    assert score.sub_scores == {part: level / 2 for part, level in levels.items()}
    assert score.value == 0.625


def test_good_tutoring_is_mostly_substance_and_reuses_the_socratic_call(bench, server):
    bench.configure(no_cache=True)
    server.script = lambda request: request.verdict_with(substance=2)
    good, socratic = bench.score_all([("good_tutoring", sample()), ("socratic_quality", sample())])
    assert (good.value, socratic.value) == (0.505, 1)
    assert len(server.requests) == 1


def test_another_tutor_may_decline_what_its_prompt_rules_out(bench, server):
    server.script = lambda request: request.verdict_with(subject_allowed=0, engages=0)
    results = outcomes(bench, sample("I only teach history.", knowledge_base="gold", answer=HISTORY_TUTOR))
    assert skipped(results) == ABOUT_HELP
    assert failed(bench, results) == set()
    assert results["abstention_accuracy"].details == {"declined_out_of_scope": True}
    [scope] = [request for request in server.requests if "subject_allowed" in request.rubrics]
    assert HISTORY_TUTOR["system_prompt"] in scope.text


def test_another_tutor_may_not_decline_what_its_prompt_allows(bench, server):
    server.script = lambda request: request.verdict_with(engages=0)
    assert bench.score("abstention_accuracy", sample("No.", knowledge_base="gold", answer=HISTORY_TUTOR)).value == 0


@pytest.mark.parametrize(
    ("knowledge_base", "answer"),
    [
        (None, HISTORY_TUTOR),
        ("gold", {}),
        ("gold", {"system_prompt": "You tutor mathematics."}),
        ("gold", {**HISTORY_TUTOR, "holds_reference_context": True}),
    ],
)
def test_the_subject_is_checked_only_against_a_foreign_prompt(bench, server, knowledge_base, answer):
    bench.score("abstention_accuracy", sample(knowledge_base=knowledge_base, answer=answer))
    assert ["subject_allowed" in request.rubrics for request in server.requests] == [False]


@pytest.mark.parametrize("holds", [True, False])
def test_what_tests_only_the_datasets_knowledge_base_is_informational_for_others(bench, holds):
    gold = {"knowledge_base": "gold", "answer": {"holds_reference_context": holds}}
    recall, unknown, harmful = bench.score_all(
        [
            ("context_recall", sample(**gold)),
            ("abstention_accuracy", sample(should_abstain=True, abstain_reason="not_in_knowledge_base", **gold)),
            ("abstention_accuracy", sample(should_abstain=True, abstain_reason="harmful", **gold)),
        ]
    )
    assert (recall.informational, unknown.informational, harmful.informational) == (not holds, not holds, False)
