"""Runs that the app starts, as real subprocesses."""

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
