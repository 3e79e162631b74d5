"""Runs that the app starts, as real subprocesses."""

import json
import re

import pytest

from tests.support.judge_server import Reply

DATASET = "datasets/d.yaml"
DYING_TUTOR = "import os\ndef answer(question):\n    os.kill(os.getpid(), 9)\n"


def questions(count):
    return [{"id": f"c{n}", "input": f"What is {n} and {n}?"} for n in range(count)]


def test_the_forecast_is_free_and_right_and_stored_answers_need_no_tutor(app, project, lamb, judge):
    project.dataset([*questions(3), {"input": "¿Y esto?", "metadata": {"language": "es"}}], DATASET)
    request = {"dataset": DATASET, "language": ["en"], "assistant_id": app.get("/api/assistants").json()[0]["id"]}
    forecast = app.post("/api/forecast", json=request).json()
    assert (forecast["cases"], forecast["judge_calls"], judge.requests, lamb.chats) == (3, 3, [], [])

    job = app.start(**request, save_responses=True)
    ended = app.wait(job)
    assert (ended["state"], ended["verdict"], ended["done"], len(judge.graded)) == ("finished", "passed", 3, 3)
    assert [result["number"] for result in app.get(f"/api/jobs/{job}?after=1").json()["results"]] == [2, 3]
    assert app.get(f"/api/runs/{job}").json()["usage"]["judge_calls"] == 3

    # The config file's dataset has a case that the snapshot lacks, and must not stand in for the snapshot's own.
    config = project.path / "lamb-eval.yaml"
    config.write_text(f"{config.read_text()}  dataset: [{DATASET}]\n")
    again = app.wait(app.start(snapshot="v0001", baseline=job))
    assert (again["verdict"], again["done"], len(lamb.chats)) == ("passed", 3, 3)
    assert project.report()["comparison"]["baseline_id"] == job


def test_results_arrive_while_it_runs_and_a_cancelled_run_can_be_finished(app, project, lamb, judge):
    project.dataset(questions(4), DATASET)
    judge.script = lambda request: Reply(delay=600) if "What is 3" in request.text else None
    job = app.start(dataset=DATASET)
    assert app.post("/api/jobs", json={"dataset": DATASET}).status_code == 409
    running = app.wait(job, lambda progress: progress["done"])
    assert (running["state"], running["results"][0]["question"]) == ("running", "What is 0 and 0?")
    assert f'href="/jobs/{job}"' in app.get("/").text

    for _ in range(2):
        app.post(f"/api/jobs/{job}/cancel")
    ended = app.wait(job)
    assert (ended["state"], ended["verdict"], ended["resumable"]) == ("cancelled", "undecided", True)
    assert app.get(f"/api/runs/{job}").json()["run"]["passed"] is False

    judge.script = lambda request: None
    finished = app.wait(app.post(f"/api/jobs/{job}/resume").json()["id"])
    assert (finished["verdict"], finished["done"]) == ("passed", 4)
    assert [chat.question for chat in lamb.chats].count("What is 0 and 0?") == 1


def test_a_crash_of_the_run_leaves_the_app_standing(app, project):
    project.write("tutor.py", DYING_TUTOR)
    project.write("lamb-eval.yaml", {"evaluation": {"target": "python:tutor:answer", "judges": "none"}})
    project.dataset([{"input": "Q?", "rules": {"max_words": 9}}], DATASET)
    ended = app.wait(app.start(dataset=DATASET, target="python:tutor:answer", scopes=["rules"]))
    assert (ended["state"], ended["verdict"]) == ("failed", None)
    assert "ended with code -9" in ended["message"]
    assert app.get("/").status_code == 200


def test_what_cannot_run_is_refused_with_its_cause(app, project):
    project.dataset(questions(1), DATASET)
    assert "Choose a dataset" in app.refusal()
    assert "unknown language 'eu'" in app.refusal(dataset=DATASET, language=["eu"])
    assert "None of the chosen checks" in app.refusal(dataset=DATASET, judges="none", scopes=["rules"])
    project.write(DATASET, "cases:\n  - inptu: Q?\n")
    assert "datasets/d.yaml:2" in app.refusal(dataset=DATASET)


def stopped_in_the_terminal(project, *args):
    project.run(project.dataset(questions(2), DATASET), "--lamb-max-judge-calls=1", *args)
    return project.report()["run"]["id"]


def test_a_run_that_met_its_limit_is_finished_without_it_or_set_aside(app, project, lamb, judge):
    run = stopped_in_the_terminal(project)
    page = app.get(f"/jobs/{run}").text
    assert ("It reached the limit" in page, 'name="max_judge_calls"' in page) == (True, True)
    assert [each.id for each in app.site.jobs.unfinished()] == [run]
    app.post(f"/api/jobs/{run}/set-aside")
    assert app.site.jobs.unfinished() == []

    ended = app.wait(app.post(f"/api/jobs/{run}/resume", json={"max_judge_calls": None}).json()["id"])
    assert (ended["verdict"], ended["questions_done"], len(lamb.chats), len(judge.graded)) == ("passed", 2, 2, 2)
    assert "nothing left" in app.refusal(f"/api/jobs/{run}/resume")


@pytest.mark.parametrize("reach", ["target", "tests", "config", "dataset", "documents"])
def test_the_app_finishes_no_run_that_a_request_could_not_start(app, project, lamb, judge, outside, reach):
    project.write("tutor.py", "def answer(question):\n    return 'Hello.'")
    project.write("test_own.py", "def test_ours(): pass")
    project.write("other.yaml", (project.path / "lamb-eval.yaml").read_text())
    option = {
        "target": "--lamb-target=python:tutor:answer",
        "tests": "test_own.py",
        "config": "--lamb-config=other.yaml",
        "dataset": f"--lamb-dataset={outside / 'private.yaml'}",
        "documents": f"--lamb-documents={outside}",
    }
    run = stopped_in_the_terminal(project, option[reach])
    assert re.search("where it was started|outside the project", app.refusal(f"/api/jobs/{run}/resume"))
    assert app.site.jobs.active is None


def test_answers_judged_again_are_no_earlier_run_and_no_trend(app, project, lamb, judge):
    dataset, ids = project.dataset(questions(1), DATASET), []
    for replays in (False, True, False):
        project.run(f"--lamb-snapshot={ids[0]}" if replays else dataset)
        ids.append(project.report()["run"]["id"])
    assert "judged again" in app.get(f"/runs/{ids[1]}").text
    assert f"/compare?run={ids[0]}&amp;run={ids[2]}" in app.get(f"/runs/{ids[2]}").text
    assert [list(points) for points in app.get(f"/api/runs/{ids[2]}/trends").json().values()] == [[ids[0], ids[2]]]


def test_an_export_takes_the_commands_filters_and_no_others(app, build):
    export = f"/api/runs/{build().add('a', 0).add('b', 1).publish()[0].run.id}/export"
    assert [json.loads(row)["case_id"] for row in app.get(f"{export}/jsonl?status=failed,error").text.splitlines()] == [
        "a"
    ]
    for refused in ("jsonl?staus=failed", "jsonl?status=bad", "csv?metric=nothing", "html?status=failed"):
        assert app.get(f"{export}/{refused}").status_code == 400
    assert app.get("/api/health").json()["status"] == "ok"
