"""Labels given after reading the verdict."""

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.review.disputes import Disputes, judged_answer
from tests.support.reported import RunBuilder


@pytest.fixture
def desks(project):
    return Reviews(project.path / "snapshots"), Disputes(project.path / "snapshots")


def test_a_dispute_covers_every_metric_that_saw_the_fault_and_is_no_blind_label(project, desks):
    reviews, disputes = desks
    built = RunBuilder(project.path).add("a", 0, metric="one.custom").add("a", 0, metric="two.custom")
    answer = judged_answer(built.add("a", 1, metric="tutor_tone.custom").finish(), "a", None, None, 0)
    disputes.add(answer, "two", "Ana")
    finding = disputes.add(answer, "one.custom", "ana", "Said again")
    passed = disputes.add(answer, "tutor_tone", "ana")
    assert (disputes.standing(), reviews.entries()) == ([finding, passed], [])
    with pytest.raises(SetupError, match="no reviewed answer"):
        reviews.subjects()
    reviews.export(project.path / "out.yaml")
    [case] = load_datasets(["out.yaml"], project.path, project.path)[0].cases
    labels = {"one.custom@ana": "pass", "two.custom@ana": "pass", "tutor_tone.custom@ana": "fail"}
    assert (case.labels, case.metadata.labels_after_verdict) == ({}, labels)
    for dispute in (finding, passed):
        disputes.withdraw(dispute.id)
    assert (disputes.standing(), reviews.has_labels()) == ([], False)


def test_who_has_disputed_an_answer_leaves_its_blind_review_to_others(project, desks):
    reviews, disputes = desks
    run = RunBuilder(project.path).add("a", 0).add("a", 1, metric="tutor_tone.custom").add("b", 1).finish()
    reviews.queue(run, share=1)
    disputes.withdraw(disputes.add(judged_answer(run, "a", None, None, 0), "", "ana").id)
    assert ([entry.case_id for entry in reviews.waiting("ana")], len(reviews.waiting("jon"))) == (["b"], 3)
    item = next(entry.id for entry in reviews.entries() if entry.case_id == "a")
    with pytest.raises(SetupError, match="left to someone else"):
        reviews.decide(item, "ana", "pass")
    assert "ana" not in reviews.sheet(item, "jon").model_dump_json()


def test_a_turn_is_disputed_apart_from_the_others(project, desks):
    reviews, disputes = desks
    built = RunBuilder(project.path)
    for turn, score in ((1, 0), (2, 1)):
        built.add("talk", score, turn=turn, answer=f"A{turn}", turns=[{"input": "Q1"}, {"input": "Q2"}])
    run = built.finish()
    assert judged_answer(run, "talk", "en", None, 0, "faithfulness").response.turn == 1
    first, last = (disputes.add(judged_answer(run, "talk", "en", turn, 0), "", "ana") for turn in (1, None))
    assert [(each.turn, each.label, len(each.metrics)) for each in (first, last)] == [(1, "pass", 1), (2, "fail", 0)]
    disputed = [case.turns[-1] for case in reviews.labelled_cases()]
    assert {turn.actual_output: turn.metadata.labels_after_verdict for turn in disputed} == {
        "A1": {"faithfulness.deepeval@ana": "pass"},
        "A2": {"answer@ana": "fail"},
    }
