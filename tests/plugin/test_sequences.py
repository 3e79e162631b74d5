"""Runs that depend on earlier ones: releases, baselines, replays and resumes."""

import pytest

from pytest_lamb_eval.cli import main
from tests.support.cases import RULES, TONE, answered, questions, verdicts
from tests.support.verdicts import failed_gates, recorded_cases, run_rules

CHEAP = TONE, "--lamb-no-cache", "--lamb-trust-judge"


def baseline_of(project):
    return (project.report()["comparison"] or {}).get("baseline_id")


def test_a_release_passes_after_a_calibration_and_a_run_of_the_control(project, lamb, judge):
    judge.script = lambda request: request.verdict(bad=True) if "QUOTED" in request.text else None
    cases = [
        {"id": word, "input": f"What is {word}?", "reference_context": [f"QUOTED {word} is a unit."]}
        for word in ("ampere", "kelvin", "newton", "pascal", "joule", "tesla", "henry", "farad")
    ]
    release = project.dataset(cases, defaults={"split": "test"}), TONE, "--lamb-suite=release"
    assert project.run(*release).ret == 1
    assert failed_gates(project.report()).keys() == {"require-calibration", "beat-control"}

    labelled = [case | {"labels": {"tutor_tone": n > 5}} for n, case in enumerate(answered(12, bad=range(6)))]
    project.dataset(labelled, name="labelled.yaml")
    assert project.cli("calibrate", "labelled.yaml").ret == 0
    assert project.run(*release, "--lamb-target=control").ret == 1
    paid = len(lamb.chats), len(judge.requests)
    assert project.run(*release, "--lamb-resume").ret == 0
    assert (len(lamb.chats), len(judge.requests)) == paid

    assert project.run(*release).ret == 0
    report = project.report()
    assert (report["run"]["status"], len(report["results"]), len(lamb.chats)) == ("complete", 24, 48)
    assert {"require-fresh", "require-calibration", "beat-control"} <= {gate["name"] for gate in report["gates"]}
    assert main(["verify", "latest"]) == 0


@pytest.mark.parametrize("suite", ["pr", "nightly"])
def test_latest_is_the_last_green_run_through_red_ones(project, suite):
    def run(bad):
        code = run_rules(project, recorded_cases(40, wrong=bad), f"--lamb-suite={suite}", "--lamb-baseline=latest").ret
        return code, baseline_of(project), project.report()["run"]["id"]

    *first, green = run(())
    assert first == [0, None]
    assert [run(range(7))[:2], run(range(7))[:2]] == [(1, green)] * 2
    assert failed_gates(project.report()).keys() == {"no-regression"}
    *mended, newer = run(())
    assert mended == [0, green]
    assert run(range(8))[:2] == (1, newer)


def test_a_smoke_run_is_no_baseline(project):
    gate = *RULES, "--lamb-baseline=latest", "--lamb-max-new-failures=0"
    project.run(project.dataset(answered(4)), *RULES)
    dataset = project.dataset(answered(4, bad={1}))
    assert [project.run(dataset, *args).ret for args in (gate, (*RULES, "--lamb-suite=smoke"), gate)] == [1, 0, 1]


def test_a_passing_run_of_a_few_own_tests_hides_no_drop_in_the_others(project):
    project.write(
        "test_own.py",
        "import os, pytest\n@pytest.mark.parametrize('n', range(40))\ndef test_own(eval_rows, n):\n"
        "    eval_rows.append({'id': f'r{n}', 'passed': n > 6 or not os.path.exists('worse')})\n",
    )
    assert project.run("--lamb-suite=pr").ret == 0
    project.write("worse", "")
    assert project.run("--lamb-suite=pr", "-k", "2 and not [2]").ret == 0
    assert project.run("--lamb-suite=pr").ret == 1
    assert failed_gates(project.report()).keys() == {"no-regression"}


def test_a_selection_that_needs_no_judge_compares_with_a_judged_baseline(project, judge):
    args = project.dataset(answered(3)), "--lamb-metrics=rules,tutor_tone"
    project.run(*args)
    whole = project.report()["run"]["id"]
    for baseline in ("latest", whole):
        result = project.run(*args, "-m", "rules", f"--lamb-baseline={baseline}", "--lamb-max-new-failures=0")
        assert (result.ret, baseline_of(project)) == (0, whole)


def test_a_refused_baseline_stops_a_run_that_needs_no_call(project):
    assert project.run(project.dataset(answered(3)), *RULES, "--lamb-baseline=0badc0de").ret == 4
    assert not (project.path / "snapshots").exists()


def test_answers_replayed_by_the_fixture_are_not_fresh(project, lamb):
    dataset = project.dataset(answered(2))
    project.run(dataset, *RULES, "--lamb-target=lamb", "--lamb-save-responses")
    project.write("conftest.py", "import pytest\n@pytest.fixture(scope='session')\ndef lamb_snapshot(): return 'v1'")
    project.write("lamb-eval.yaml", {"gates": {"require_fresh": True}})
    assert project.run(dataset, *RULES).ret == 1
    assert "replayed from v1" in failed_gates(project.report())["require-fresh"]


def test_a_replay_of_half_a_run_does_not_pass_for_a_whole_one(project, lamb, judge):
    lamb.fail((401, {"detail": "expired"}), when="Question 2")
    project.run(project.dataset(questions(5)), *CHEAP, "--lamb-case-concurrency=1", "--lamb-save-responses")
    for snapshot in (project.report()["run"]["id"], "v1"):
        assert project.run(*CHEAP, f"--lamb-snapshot={snapshot}").ret == 1
        statuses = {result["case_id"]: result["status"] for result in project.report()["results"]}
        assert statuses == {"c0": "passed", "c1": "passed", "c2": "error", "c3": "error", "c4": "error"}


def test_a_replay_keeps_the_cases_that_were_marked_xfail(project):
    project.write("conftest.py", "def pytest_collection_modifyitems(items): items[0].add_marker('xfail')")
    project.run(project.dataset(answered(3, bad={0})), *RULES)
    first = project.report()
    project.run(*RULES, f"--lamb-snapshot={first['run']['id']}")
    assert verdicts(project.report()) == verdicts(first)


def test_resume_finds_its_own_run_and_a_narrower_one_loses_nothing(project, lamb, judge):
    args = project.dataset(questions(6)), *CHEAP
    project.run(*args, "--lamb-max-judge-calls=4")
    project.run(*args, "--lamb-max-judge-calls=1", "--lamb-target=control")
    for selection in ("c0", "c1", ""):
        assert project.run(*args, "--lamb-resume", "-k", selection).ret == 0
    assert (len(lamb.chats), len(judge.requests)) == (6, 6 + 1)
    assert main(["verify", "latest"]) == 0
    assert project.run(*args, "--lamb-resume").ret == 4


@pytest.mark.parametrize("gate", ["--lamb-no-regression", "--lamb-max-new-failures=0"])
def test_a_tutor_that_lost_its_retrieval_does_not_pass_against_its_baseline(project, gate):
    project.write(
        "conftest.py",
        "from pytest_lamb_eval.api import Metric, Score\n"
        "class Grounded(Metric):\n"
        "    name, scope, needs = 'grounded.mine', 'rules', ('retrieval_context',)\n"
        "    def score(self, sample, tools): return Score(1)\n"
        "def pytest_lamb_metrics(): return [Grounded()]\n",
    )
    args = "--lamb-scopes=rules", "--lamb-baseline=latest", "--lamb-min-pass-rate=0.5", gate
    for _ in range(2):
        assert project.run(project.dataset(answered(3, retrieval_context=["A passage"])), *args).ret == 0
    assert project.run(project.dataset(answered(3)), *args).ret == 1
    assert [found["name"] for found in project.report()["gates"] if not found["passed"]] == ["still-scored"]
