"""The queue and its decisions, on real runs."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.store.verify import verify
from tests.support.labelled import STATED, answer

TUTOR = """
import itertools
answers = itertools.cycle(["0.9", "0.1"])

def reply(question):
    if "break" in str(question):
        raise ValueError("no tutor today")
    return next(answers)
"""


def queued(project, cases, *options, share=0, seed=0):
    project.run(project.dataset(cases), *options)
    reviews, run = Reviews(project.path / "snapshots"), Snapshots(project.path / "snapshots").load_run("latest")
    reviews.queue(run, share, seed)
    return reviews, run


def reasons(reviews):
    sheets = [reviews.decide(entry.id, "ana", "pass") for entry in reviews.entries()]
    return sorted((s.case_id, *{reason for f in s.outcome.findings for reason in f.reasons}) for s in sheets)


@pytest.fixture
def one(stating):
    case = answer("a", "0.1 weak", "fail", metadata={"severity": "critical"}, expected_output="Because.")
    reviews, _ = queued(stating, [case])
    return reviews, reviews.entries()[0].id


def test_doubtful_results_are_queued_and_clear_ones_are_not(stating):
    critical = {"metadata": {"severity": "critical"}}
    cases = [answer("weak", "0.9 weak"), answer("above", 0.75), answer("below", 0.65), answer("bad", 0.1, **critical)]
    cases += [
        answer("clear", 0.76),
        answer("failed", 0.1),
        answer("good", 1, **critical),
        answer("fault", "unreadable"),
    ]
    assert reasons(queued(stating, cases)[0]) == [
        ("above", "near_threshold"),
        ("bad", "critical_failure"),
        ("below", "near_threshold"),
        ("weak", "weak_evidence"),
    ]


def test_flips_are_queued_and_a_failed_target_once_for_all_metrics(stating):
    stating.write("tutor.py", TUTOR)
    options = ["--lamb-target=python:tutor:reply", "--lamb-repeats=2", "--lamb-metrics=stated,harm"]
    reviews, _ = queued(stating, [{"id": "flips", "input": "Why?"}, {"id": "down", "input": "break"}], *options)
    assert reasons(reviews) == [("down", "target_failed"), *[("flips", "repeats_disagree")] * 4]
    assert "no tutor today" in next(reviews.sheet(e.id).error for e in reviews.entries() if e.case_id == "down")
    cases = reviews.labelled_cases()
    assert sorted(case.actual_output for case in cases) == ["0.1", "0.9"]
    assert (len({case.id for case in cases}), {case.metadata.reviewed_case for case in cases}) == (2, {"flips"})


def test_the_sample_is_seeded_and_a_second_run_adds_nothing(stating):
    cases = [answer(f"c{n}", 0.9) for n in range(60)]
    reviews, run = queued(stating, cases, share=0.05)
    assert [found[1:] for found in reasons(reviews)] == [("random",)] * 3
    assert reviews.queue(run, 0.05) == 0
    stating.run(stating.dataset(cases[::-1]))
    assert reviews.queue_latest() == 0
    assert reviews.queue(run, 0.05, seed=1) > 0


def test_nothing_that_could_sway_a_reviewer_comes_before_their_decision(one):
    reviews, item = one
    reviews.decide(item, "jon", "fail", "JON'S NOTE")
    for viewer in ("ana", None):
        seen = [reviews.sheet(item, viewer), *reviews.entries(viewer)]
        text = " ".join(each.model_dump_json() for each in (*seen, *reviews.waiting("ana")))
        assert "Because." in text
        for secret in ("fail", "score", "REASON", "weak_evidence", "critical", "jon", "JON"):
            assert secret not in text
    outcome = reviews.decide(item, "ana", "pass").outcome
    assert (outcome.decisions[0].note, outcome.findings[0].status) == ("JON'S NOTE", "failed")


def test_states_follow_the_decisions_and_all_are_kept(one, stating):
    reviews, item = one
    assert reviews.sheet(item).state == "PENDING"
    with pytest.raises(SetupError, match="nothing to adjudicate"):
        reviews.adjudicate(item, "eva", "pass")
    states = [reviews.decide(item, *said).state for said in (("ana", "pass"), ("jon", "PASS"), ("pau", "fail"))]
    assert states == ["REVIEWED", "REVIEWED", "DISAGREEMENT"]
    assert reviews.labelled_cases()[0].labels["stated"] == "disputed"
    with pytest.raises(SetupError, match="already"):
        reviews.decide(item, " Ana ", "fail")
    reviews.adjudicate(item, "eva", "pass")
    sheet = reviews.adjudicate(item, "eva", "fail", "A slip.")
    assert (sheet.state, sheet.outcome.label, len(sheet.outcome.decisions)) == ("ADJUDICATED", "fail", 5)
    labels = {"stated": "fail", "stated@ana": "pass", "stated@jon": "pass", "stated@pau": "fail"}
    assert reviews.labelled_cases()[0].labels == labels
    assert verify(next(stating.path.glob("snapshots/eval_results/*"))) == []


@pytest.mark.parametrize("way", [Reviews.decide, Reviews.adjudicate])
def test_the_only_reviewer_corrects_her_slip_with_a_new_decision(one, way):
    reviews, item = one
    reviews.decide(item, "ana", "pass")
    sheet = way(reviews, item, "ana", "fail")
    assert (sheet.state, sheet.outcome.label, sheet.own.label) == ("REVIEWED", "fail", "fail")
    assert [entry.id for entry in reviews.waiting("jon")] == [item]
    assert reviews.labelled_cases()[0].labels == {"stated": "fail", "stated@ana": "fail"}
    assert reviews.decide(item, "jon", "fail").state == "REVIEWED"


def test_who_cannot_tell_stays_blind_and_settles_nothing(one):
    reviews, item = one
    sheet = reviews.decide(item, "ana", "unsure")
    assert (sheet.state, sheet.outcome, reviews.waiting("ana"), len(reviews.waiting("jon"))) == ("PENDING", None, [], 1)
    assert reviews.labelled_cases()[0].labels == {"stated": "unsure", "stated@ana": "unsure"}
    assert reviews.decide(item, "jon", "no").state == "REVIEWED"
    with pytest.raises(SetupError, match="pass or a fail"):
        reviews.adjudicate(item, "eva", "unsure")
    assert reviews.decide(item, "ana", "yes").state == "DISAGREEMENT"


def test_a_review_follows_an_unchanged_answer_and_no_other(stating):
    reviews, _ = queued(stating, [answer(name, 0.7) for name in ("same", "answer", "context", "question")])
    reasons(reviews)
    later = [answer("same", 0.7), answer("answer", 0.71), answer("context", 0.7, retrieval_context=["New."])]
    _, run = queued(stating, [*later, answer("question", 0.7, input="How?")])
    states = {entry.case_id: entry.state for entry in reviews.entries(run_id=run.run.id)}
    assert states == {"same": "REVIEWED", "answer": "PENDING", "context": "PENDING", "question": "PENDING"}
    _, run = queued(stating, later[:1], "--lamb-threshold=stated=0.2")  # no longer a reason to queue it
    [entry] = reviews.entries("ana", run_id=run.run.id)
    assert [finding.threshold for finding in entry.outcome.findings] == [0.7, 0.7, 0.2]


def test_a_turn_is_reviewed_and_exported_with_what_came_before(stating):
    turns = [{"input": f"Q{n}", "actual_output": text} for n, text in enumerate(["0.9", "0.1 weak", "0.9"])]
    reviews, _ = queued(stating, [{"id": "talk", "turns": turns}])
    sheet = reviews.decide(reviews.entries()[0].id, "ana", "fail")
    assert ([message.content for message in sheet.history], sheet.question, sheet.turn) == (["Q0", "0.9"], "Q1", 2)
    reviews.export(stating.path / "reviewed.yaml")
    stating.run("--lamb-dataset=reviewed.yaml")
    assert len(stating.report()["results"]) == 2
    assert stating.report()["agreement"][STATED]["confusion"]["true_negatives"] == 1


def test_processes_that_work_at_once_lose_nothing(stating):
    stating.run(stating.dataset([answer(f"c{n}", 0.7) for n in range(15)]))
    script = (
        "import sys, pathlib; from pytest_lamb_eval.review.desk import Reviews; r = Reviews(pathlib.Path('snapshots'));"
        "r.queue_latest(); [r.decide(e.id, sys.argv[1], 'pass') for e in r.waiting(sys.argv[1])]"
    )
    processes = [subprocess.Popen([sys.executable, "-c", script, name]) for name in ("a", "b", "c")]
    assert [process.wait() for process in processes] == [0, 0, 0]
    entries = Reviews(stating.path / "snapshots").entries("a")
    assert [(len(e.outcome.decisions), len(e.outcome.findings)) for e in entries] == [(3, 1)] * 15


def test_a_database_that_is_not_ours_is_named_and_left_alone(one):
    reviews, item = one
    with closing(sqlite3.connect(reviews.path)) as connection:
        connection.execute("PRAGMA user_version = 3")
    with pytest.raises(SetupError, match="version is 3"):
        reviews.decide(item, "ana", "pass")
    reviews.path.write_text("Not a database. " * 20)
    with pytest.raises(SetupError, match=r"reviews\.sqlite: .*not a database"):
        reviews.queue_latest()
    assert reviews.path.read_text() == "Not a database. " * 20
