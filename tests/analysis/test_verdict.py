"""Passed, failed or undecided: a fault is never held against the tutor."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.judge_server import JudgeServer, Reply
from tests.support.reported import RunBuilder
from tests.support.verdicts import failed_gates, recorded_cases, run_rules

DOWN = "def answer(question):\n    raise RuntimeError('the model is down')\n"
GATES = [{}, {"min_pass_rate": 0.6}, {"min_pass_rate": 0.6, "max_errors": 2}]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(scores=st.lists(st.sampled_from([0, 1, 1, "error"]), min_size=1, max_size=8), gates=st.sampled_from(GATES))
def test_a_verdict_holds_whatever_the_errors_would_have_been(tmp_path_factory, scores, gates):
    def verdict(in_place_of_errors):
        builder = RunBuilder(tmp_path_factory.getbasetemp(), **gates)
        for number, score in enumerate(scores):
            builder.add(f"c{number}", in_place_of_errors if score == "error" else score)
        return builder.finish().run.verdict

    assert (verdict("error") == "failed") == (verdict(1) == "failed")
    assert verdict("error") != "passed" or verdict(0) == "passed"


def test_a_tutor_that_is_down_is_undecided(project):
    project.write("app.py", DOWN)
    result = run_rules(project, recorded_cases(4, severity="critical"), "--lamb-target=python:app:answer")
    report = project.report()
    assert (result.ret, report["run"]["passed"], report["run"]["verdict"]) == (1, False, "undecided")
    assert report["answers"] == {"total": 4, "fell_short": 0, "unanswered": 4}
    assert "failed" not in {gate["verdict"] for gate in report["gates"]}


def test_a_judge_that_is_down_is_undecided_and_checked_nothing(project):
    project.write("lamb-eval.yaml", {"evaluation": {"judge_retries": 0, "trust_judge": True}})
    with JudgeServer() as judge:
        project.setenv(judge.env)
        options = (project.dataset(recorded_cases(2)), *judge.options, "--lamb-metrics=tutor_tone", "--lamb-no-cache")
        assert project.run(*options).ret == 0
        assert project.report()["run"]["checked"] == {"right": False, "safe": False, "teaching": True}
        judge.script = lambda request: Reply(status=503)
        assert project.run(*options, "--lamb-suite=pr").ret != 0
    report = project.report()
    assert (report["run"]["verdict"], report["answers"]["unanswered"]) == ("undecided", 0)
    assert not any(report["run"]["checked"].values())


@pytest.mark.parametrize(("rate", "verdict"), [(0.9, "undecided"), (0.95, "failed")])
def test_missing_results_count_for_the_tutor(project, rate, verdict):
    project.write("conftest.py", "def pytest_runtest_logfinish():\n    raise KeyboardInterrupt\n")
    project.write("lamb-eval.yaml", {"gates": {"min_pass_rate": rate}})
    project.run_apart(project.dataset(recorded_cases(10, wrong=[0])), "--lamb-judges=none", "--lamb-metrics=rules")
    assert (project.report()["run"]["verdict"], project.report()["answers"]["total"]) == (verdict, 10)


@pytest.mark.parametrize(("wrong", "failed"), [(1, set()), (3, {"own-min-pass-rate[rules.custom]"})])
def test_gold_cases_do_not_make_up_for_ones_own(project, wrong, failed):
    cases = [*recorded_cases(10, wrong=range(wrong)), *recorded_cases(60, knowledge_base="gold")[10:]]
    run_rules(project, cases, "--lamb-min-pass-rate=0.9")
    assert failed_gates(project.report()).keys() == failed


def test_smoke_exits_0_and_decides_nothing(project):
    assert run_rules(project, recorded_cases(5, wrong=range(5)), "--lamb-suite=smoke").ret == 0
    report = project.report()
    assert (report["run"]["passed"], report["run"]["verdict"]) == (True, "undecided")
    assert report["answers"] == {"total": 5, "fell_short": 5, "unanswered": 0}


def test_an_own_test_that_gets_no_answer_is_undecided(project):
    project.write("app.py", DOWN)
    project.write("test_own.py", "def test_it(lamb_response):\n    assert lamb_response.text\n")
    assert run_rules(project, recorded_cases(1), "--lamb-target=python:app:answer", "test_own.py").ret == 1
    assert "own-tests" in failed_gates(project.report())
    assert project.report()["run"]["verdict"] == "undecided"


def test_a_release_needs_its_repeats(project):
    project.write("app.py", "def answer(question):\n    return 'It is so.'\n")
    release = ("--lamb-suite=release", "--lamb-target=python:app:answer", "--lamb-repeats=1")
    assert run_rules(project, recorded_cases(3, split="test"), *release).ret == 1
    assert "min-repeats" in failed_gates(project.report())
    assert project.report()["run"]["verdict"] == "undecided"
