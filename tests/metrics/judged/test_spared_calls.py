"""No call is made whose outcome is known, and the score is still the one that the metric defines."""

import itertools

import pytest

from pytest_lamb_eval.errors import NotApplicable
from pytest_lamb_eval.metrics.forecast import expected_calls
from tests.support.judged import sample

PASSAGE = "To add fractions, find a common denominator."


def names(server):
    return sorted(request.name for request in server.requests)


def recorded(text, **fields):
    return sample(text, actual_output=text, **fields)


def test_an_answer_that_is_its_reference_needs_no_call(bench, server):
    case = recorded(f"{PASSAGE}\n", expected_output=PASSAGE, strategy="direct")
    assert bench.score("factual_correctness", case).value == 1
    assert names(server) == []
    assert expected_calls([(case.case, None, bench.metrics["factual_correctness"])])[0] == 0


def test_a_false_reference_does_not_pass_by_being_copied(bench):
    text = "BADANSWER: 1/2 and 1/3 make 2/5."
    assert bench.score("correctness", sample(text, expected_output=text)).value == 0


@pytest.mark.parametrize(
    ("wanted", "retrieved", "calls"),
    [
        ([PASSAGE], ["Another.", PASSAGE.replace(" ", "\n", 1)], 0),
        ([PASSAGE, "Then add the numerators."], [PASSAGE], 1),
        ([PASSAGE], [f"This is a myth. {PASSAGE}"], 1),
        ([" "], [" ", PASSAGE], 1),
        (None, [PASSAGE], 1),
    ],
)
def test_recall_needs_no_judge_where_each_reference_passage_was_retrieved(bench, server, wanted, retrieved, calls):
    case = sample(reference_context=wanted, answer={"context": retrieved})
    assert bench.score("context_recall", case).value == 1
    assert len(server.requests) == calls


def test_the_last_passage_is_judged_only_where_it_can_change_the_precision(bench, server):
    server.script = lambda request: {"reason": "r", "verdict": int("USEFUL" in request.text)}
    for useful in (marks for count in (1, 2, 3, 4) for marks in itertools.product((0, 1), repeat=count)):
        server.requests.clear()
        passages = [f"{'USEFUL' if mark else 'Idle'} {useful} {place}" for place, mark in enumerate(useful)]
        precisions = [sum(useful[:rank]) / rank for rank, mark in enumerate(useful, 1) if mark]
        score = bench.score("context_precision", sample(answer={"context": passages}))
        assert score.value == pytest.approx(sum(precisions) / max(1, len(precisions)), abs=1e-6)
        spared = len(useful) > 1 and all(useful[:-1])
        assert len(server.requests) == len(score.details["findings"]) == len(useful) - spared


def test_a_repeated_passage_is_judged_once(bench, server):
    server.script = lambda request: {"reason": "r", "verdict": 0}
    assert bench.score("context_precision", sample(answer={"context": [PASSAGE] * 3})).value == 0
    assert len(server.requests) == 1


def test_no_facts_are_extracted_for_a_question_that_claims_nothing(bench, server):
    server.script = lambda request: {"claims": []}
    with pytest.raises(NotApplicable):
        bench.score("faithfulness", sample("What size are the pieces?"))
    assert names(server) == ["Claims"]


def test_a_claim_inside_a_question_is_still_checked(bench, server):
    assert bench.score("faithfulness", sample("Did you know that BADANSWER makes 2/5?")).value == 0
    assert {"Claims", "Truths", "Verdicts"} <= set(names(server))


def test_code_that_is_indented_otherwise_is_not_its_reference(bench, server):
    reference = "for n in numbers:\n    total += n\nprint(total)"
    bench.score("factual_correctness", sample(reference.replace("\nprint", "\n    print"), expected_output=reference))
    assert "NLIStatementOutput" in names(server)


@pytest.mark.parametrize(
    "measures",
    [
        ["good_tutoring"],
        ["good_tutoring", "socratic_quality"],
        ["factual_correctness"],
        ["factual_correctness", "scaffolding_quality"],
    ],
)
def test_a_call_that_two_metrics_share_is_forecast_once_with_either_or_both(bench, server, measures):
    case = sample(actual_output=sample().actual_output, strategy=None)
    bench.score_all([(measure, case) for measure in measures])
    assert expected_calls([(case.case, None, bench.metrics[measure]) for measure in measures])[0] == len(
        server.requests
    )
