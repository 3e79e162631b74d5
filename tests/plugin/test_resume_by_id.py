"""A stopped run's id is enough to finish it."""

import json

import pytest

from pytest_lamb_eval.store.journal import Hold
from tests.support.cases import TONE, questions

OWN_TESTS = "def test_ours(): assert False\ndef test_other(): pass"


def stopped(project, *args):
    project.run(project.dataset(questions(4)), TONE, "--lamb-no-cache", "--lamb-max-judge-calls=1", *args)
    return project.report()["run"]["id"]


def journal(project):
    (path,) = project.path.glob("snapshots/.unfinished/*.jsonl")
    return path


def test_it_keeps_its_selection_gates_and_limit_from_any_folder(project, lamb, judge, monkeypatch):
    first = stopped(project, "-k", "not c3", "--lamb-min-pass-rate=0.5")
    monkeypatch.chdir(project.pytester.mkdir("elsewhere"))

    again = project.run(f"--lamb-resume={first}")
    second = project.report()["run"]["id"]
    steps = [line for line in again.outlines if "--lamb-resume" in line]
    assert (steps, len(judge.graded)) == ([f"To finish this run: pytest --lamb-resume={second}"], 2)
    project.run(f"--lamb-resume={first}", "--lamb-max-judge-calls=none").assert_outcomes(passed=3)

    report = project.report()
    assert (len(lamb.chats), len(judge.graded), report["provenance"]["replaces"]) == (3, 3, [first, second])
    assert report["provenance"]["settings"]["gates"]["min_pass_rate"] == 0.5
    assert not list(project.path.glob("snapshots/.unfinished/*"))


def test_the_projects_own_tests_run_again(project, lamb, judge):
    project.write("test_own.py", OWN_TESTS)
    run = stopped(project, "test_own.py", "-k", "not other")
    project.run(f"--lamb-resume={run}", "--lamb-max-judge-calls=none").assert_outcomes(passed=4, failed=1)


def test_a_journal_that_holds_no_command_needs_it_repeated(project, lamb, judge):
    run = stopped(project)
    header, *rest = journal(project).read_text().splitlines(keepends=True)
    older = {key: json.loads(header)[key] for key in ("format", "run", "fingerprints")}
    journal(project).write_text("".join([json.dumps(older) + "\n", *rest]))
    assert "Repeat that run's command" in project.run(f"--lamb-resume={run}").stderr.str()
    project.run("--lamb-dataset=cases.yaml", TONE, "--lamb-no-cache", f"--lamb-resume={run}").assert_outcomes(passed=4)
    assert len(lamb.chats) == 4


def test_it_is_refused_while_under_way_or_once_its_cases_have_changed(project, lamb, judge):
    run = stopped(project)
    hold = Hold(journal(project))
    hold.take()
    assert "still under way" in project.run(f"--lamb-resume={run}").stderr.str()
    hold.release()
    project.dataset(questions(5))
    assert "the dataset changed" in project.run(f"--lamb-resume={run}").stderr.str()
    assert len(judge.graded) == 1


@pytest.mark.parametrize(("change", "asked"), [({}, 4), ({"system_prompt": "Be brief."}, 8)])
def test_if_stopped_carries_on_only_with_the_same_tutor(project, lamb, judge, change, asked):
    stopped(project)
    lamb.assistants[1] |= change
    again = "--lamb-dataset=cases.yaml", TONE, "--lamb-no-cache", "--lamb-resume=if-stopped"
    project.run(*again).assert_outcomes(passed=4)
    assert len(lamb.chats) == asked
