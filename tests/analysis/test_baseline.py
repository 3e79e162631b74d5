"""The `pr` suite through the changes that a project goes through."""

import json
import shutil
from itertools import cycle

import pytest

from pytest_lamb_eval.cli import main
from tests.support.judge_server import JudgeServer, Reply
from tests.support.lamb_server import LambServer
from tests.support.verdicts import failed_gates, recorded_cases, run_rules

PR = "--lamb-suite=pr"


def verdict(project):
    return project.report()["run"]["verdict"]


def notes(project):
    return " ".join(project.report()["run"]["notes"])


@pytest.fixture
def tutor(project):
    """A LAMB assistant. `wrong` holds, by case number, whether each coming asking goes wrong."""

    def answer(messages):
        number = int(messages[-1]["content"].split()[2])
        return "No idea." if next(server.wrong.get(number, iter(())), False) else f"It is {number}."

    with LambServer(answer=answer) as server:
        server.wrong = {}
        project.setenv(server.env)
        project.write("lamb-eval.yaml", {"evaluation": {"assistant_id": 1}})
        yield server


def always():
    return iter(lambda: True, None)


@pytest.mark.parametrize("baseline", ["accepted", "latest"])
@pytest.mark.parametrize("size", [39, 41])
def test_a_regression_is_found_though_a_case_is_added_or_removed(project, baseline, size):
    assert run_rules(project, recorded_cases(40), PR, f"--lamb-baseline={baseline}").ret == 0
    for _ in range(2):
        assert run_rules(project, recorded_cases(size, wrong=range(7)), PR, f"--lamb-baseline={baseline}").ret == 1
        assert (verdict(project), failed_gates(project.report()).keys()) == ("failed", {"no-regression"})


@pytest.mark.parametrize(("times", "expected"), [(1, "passed"), (1000, "failed")])
def test_a_rule_that_was_broken_does_not_hide_another(project, tutor, times, expected):
    rules = {"required_phrases": ["Well done"], "forbidden_phrases": ["No idea"]}
    cases = [{"input": f"What is {n} ?", "rules": rules if n == 0 else {"min_words": 1}} for n in range(10)]
    assert run_rules(project, cases, PR).ret == 0
    tutor.wrong[0] = iter([True] * times)
    run_rules(project, cases, PR)
    (change,) = project.report()["comparison"]["new_failures"]
    assert (verdict(project), change["lasting"]) == (expected, expected == "failed")


def test_only_accept_moves_the_line(project):
    assert run_rules(project, recorded_cases(20, wrong=range(9)), PR).ret == 1
    assert not (project.path / "baselines").exists()
    assert run_rules(project, recorded_cases(20, wrong=[0]), PR).ret == 0
    assert "sets the accepted line" in notes(project)
    line = project.report()["run"]["id"]
    assert run_rules(project, recorded_cases(20), PR).ret == 0
    shutil.rmtree(project.path / "snapshots")
    assert run_rules(project, recorded_cases(20, wrong=[0, 1]), PR).ret == 1
    assert project.report()["comparison"]["baseline_id"] == line
    assert main(["accept"]) == 0
    assert run_rules(project, recorded_cases(20, wrong=[0, 1]), PR).ret == 0


def test_a_line_that_is_a_sample_grows_and_does_not_sink(project):
    def line():
        return json.loads(next(project.path.glob("baselines/*.json")).read_bytes())["cases"]

    run_rules(project, recorded_cases(20), PR, "--lamb-max-cases=3")
    sampled = [int(case["id"][1:]) for case in line()]
    no_gate = "--lamb-baseline=accepted", "--lamb-min-pass-rate=0.5"
    assert (run_rules(project, recorded_cases(20, wrong=sampled[:1]), *no_gate).ret, len(line())) == (0, 3)
    assert (run_rules(project, recorded_cases(20), PR).ret, len(line())) == (0, 20)
    assert "takes its place" in notes(project)
    other = min(set(range(20)) - set(sampled))
    assert run_rules(project, recorded_cases(20, wrong=[other]), PR).ret == 1
    assert (run_rules(project, recorded_cases(21), PR).ret, len(line())) == (0, 20)


@pytest.mark.parametrize("narrowing", ["-kc1", "--lamb-suite=smoke"])
def test_part_of_a_run_sets_no_line(project, narrowing):
    assert run_rules(project, recorded_cases(5), PR, "--lamb-baseline=accepted", narrowing).ret == 0
    assert not (project.path / "baselines").exists()


def test_a_run_with_errors_cannot_be_accepted(project, capsys):
    project.write("app.py", "def answer(question):\n    raise RuntimeError('down')\n")
    run_rules(project, recorded_cases(2), "--lamb-target=python:app:answer")
    assert main(["accept"]) == 2
    assert "it has errors" in capsys.readouterr().err


@pytest.mark.parametrize("shared", [0, 1])
def test_a_run_that_shares_little_with_the_line_is_undecided(project, shared):
    run_rules(project, recorded_cases(3), PR)
    assert run_rules(project, recorded_cases(6)[3 - shared :], PR).ret == 1
    assert verdict(project) == "undecided"
    assert "lamb-eval accept" in failed_gates(project.report())["no-regression"]


def test_the_prompt_is_the_tutors(project):
    run_rules(project, recorded_cases(10, system_prompt="Be kind."), PR)
    assert run_rules(project, recorded_cases(10, system_prompt="Be brief."), PR).ret == 0
    assert run_rules(project, recorded_cases(10, wrong=[3], system_prompt="Be brief."), PR).ret == 1


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_new_failure_that_lasts_fails_however_few(project, tutor, workers):
    assert run_rules(project, recorded_cases(14), PR).ret == 0
    tutor.wrong = {2: always(), 9: always(), 5: iter([True, False])}
    assert run_rules(project, recorded_cases(14), PR, "--lamb-min-pass-rate=0.5", "-n", workers).ret == 1
    report = project.report()
    found = {
        change["case_id"]: (change["lasting"], change["askings"]) for change in report["comparison"]["new_failures"]
    }
    assert found == {"c2": (True, 22), "c5": (False, 2), "c9": (True, 22)}
    assert (verdict(project), report["answers"]["total"], len(report["results"])) == ("failed", 14, 14)
    assert main(["verify", "latest"]) == 0


def test_a_steady_tutor_that_now_mostly_fails_is_not_cleared_by_one_pass(project, tutor):
    run_rules(project, recorded_cases(20), PR)
    tutor.wrong = {number: cycle([True] * 4 + [False]) for number in (2, 9, 11)}
    assert (run_rules(project, recorded_cases(20), PR).ret, verdict(project)) == (1, "failed")


@pytest.mark.parametrize(("wrong", "outcome"), [([0], "passed"), ([0, 1], "failed")])
def test_editing_how_a_case_is_marked_hides_no_regression(project, wrong, outcome):
    run_rules(project, recorded_cases(20, wrong=[0]), PR)
    run_rules(project, recorded_cases(20, wrong=wrong, reviewer="Ana"), PR)
    assert (verdict(project), main(["verify", "latest"])) == (outcome, 0)


def test_a_judge_that_fails_on_the_baseline_is_named(project):
    def run(answer, *options):
        dataset = project.dataset([{"id": "c", "input": "Why?", "actual_output": answer}])
        return project.run(dataset, PR, *judge.options, "--lamb-metrics=tutor_tone", "--lamb-trust-judge", *options)

    with JudgeServer() as judge:
        project.setenv(judge.env)
        judge.models.append("another")
        run("An old answer.")
        judge.script = lambda request: Reply(status=400) if "An old answer." in request.text else None
        assert (run("A new answer.", "--lamb-judge-model=another").ret, verdict(project)) == (1, "undecided")
    assert "HTTP 400" in failed_gates(project.report())["no-regression"]


def test_a_failure_that_does_not_last_is_noise_and_replays_as_such(project, tutor):
    run_rules(project, recorded_cases(14), PR)
    tutor.wrong = {2: iter([True, True])}
    assert run_rules(project, recorded_cases(14), PR).ret == 0
    assert [result["status"] for result in project.report()["rechecks"]] == ["failed", "passed"]
    assert run_rules(project, recorded_cases(14), PR, f"--lamb-snapshot={project.report()['run']['id']}").ret == 0


def test_an_outage_while_asking_again_is_undecided_and_resumes(project):
    flaky = """
from pathlib import Path
def answer(question):
    if "is 3 " not in question or not Path("broken").exists():
        return "It is so."
    if Path("asked").exists() and not Path("mended").exists():
        raise RuntimeError("the model is down")
    Path("asked").touch()
    return "No idea."
"""
    project.write("app.py", flaky)
    options = (recorded_cases(9), PR, "--lamb-target=python:app:answer")
    run_rules(project, *options)
    project.write("broken", "")
    assert (run_rules(project, *options).ret, verdict(project)) == (1, "undecided")
    project.write("mended", "")
    assert (run_rules(project, *options, "--lamb-resume").ret, verdict(project)) == (1, "failed")


def test_stored_answers_that_went_both_ways_are_undecided(project):
    run_rules(project, recorded_cases(10, wrong=[0]), PR)
    assert (run_rules(project, recorded_cases(10, wrong=[1]), PR).ret, verdict(project)) == (1, "undecided")


@pytest.mark.parametrize("change", ["judge", "rubric", "metric"])
@pytest.mark.parametrize("worse", [0, 2])
def test_the_baseline_is_judged_again(project, change, worse):
    def run(bad, *options, question="Is it clear?", workers="0"):
        cases = [
            {
                "id": f"c{n}",
                "turns": [{"input": f"Q{n}", "actual_output": "Yes."}, {"input": "Why?", "actual_output": a}],
            }
            for n, a in enumerate(["BADANSWER"] * bad + ["Because."] * (10 - bad))
        ]
        project.write("lamb-eval.yaml", {"rubrics": {"clear": {"question": question, "levels": ["No", "Yes"]}}})
        return project.run(project.dataset(cases), PR, *judge.options, "--lamb-metrics=clear", "-n", workers, *options)

    with JudgeServer() as judge:
        project.setenv(judge.env)
        judge.models.append("another")
        assert run(1).ret == 0
        options = {"judge": ["--lamb-judge-model=another"], "metric": ["--lamb-metrics=tutor_tone"]}.get(change, [])
        question = "Is it plain?" if change == "rubric" else "Is it clear?"
        result = run(1 + worse, *options, question=question, workers="2" if change == "judge" else "0")
    comparison = project.report()["comparison"]
    assert (result.ret, verdict(project)) == ((1, "failed") if worse else (0, "passed"))
    assert {failure["case_id"] for failure in comparison["new_failures"]} == {f"c{1 + n}" for n in range(worse)}
    assert "judged again" in notes(project)
    assert main(["verify", "latest"]) == 0


@pytest.mark.parametrize(("with_context", "failed"), [(1, {"still-scored"}), (28, {"still-scored"}), (39, set())])
def test_a_tutor_that_loses_its_retrieval_fails(project, with_context, failed):
    def run(number):
        cases = [case | {"retrieval_context": ["A sum."]} for case in recorded_cases(number)]
        dataset = project.dataset([*cases, *recorded_cases(40)[number:]])
        return project.run(dataset, PR, "--lamb-judges=none", "--lamb-metrics=backed")

    metric = """
from pytest_lamb_eval.api import Metric, Score
class Backed(Metric):
    name, needs = "backed.mine", ("retrieval_context",)
    def score(self, sample, tools):
        return Score(1)
def pytest_lamb_metrics():
    return [Backed()]
"""
    project.write("conftest.py", metric)
    run(40)
    run(with_context)
    assert failed_gates(project.report()).keys() == failed
