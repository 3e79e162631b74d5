"""The home page and a tutor's page: last verdicts, trends and the set-up."""

import json
import threading

import pytest
from playwright.sync_api import expect

from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.models.variant import Variant
from pytest_lamb_eval.targets.variants import as_variant
from tests.support.judge_server import KEY
from tests.support.lamb_server import LambServer
from tests.support.reported import RunBuilder


@pytest.fixture
def store(project):
    """Stores a run of assistant 1 with these outcomes, and returns its id."""

    def stored(server, *outcomes, details=None, flags=None, variant=None, **info):
        builder = RunBuilder(project.path, output_formats=["json"], **flags or {})
        for number, outcome in enumerate(outcomes):
            builder.add(f"q{number}", outcome, finding="false_statement" if outcome == 0 else None)
        about = {"assistant_name": "2_maths_tutor", **(details or {})}
        target = Identity(name=f"lamb_assistant.1 at {server}", details=about)
        target = as_variant(target, variant, Environment()) if variant else target
        return builder.publish(target=target, **info)[0].run.id

    return stored


def standing(app):
    (tutor,) = app.get("/api/tutors").json()
    ids = [tutor[key] and tutor[key]["run_id"] for key in ("last_verdict", "unsettled")]
    return *ids, [(point["fine"], point["answers"]) for point in tutor["trend"]]


def test_only_a_whole_decided_run_of_the_tutor_itself_is_its_verdict_or_a_point(app, store, nowhere):
    store(nowhere, 0, 0, 1)
    real, trend = store(nowhere, 0, 1, 1), [(1, 3), (2, 3)]
    store(nowhere, 1, 1, 1, details={"replayed_from": real})
    tried = store(nowhere, 1, 1, 1, variant=Variant(model="gpt-4o"))
    assert standing(app) == (real, None, trend)
    assert tried in app.get("/assistants/1").text
    for outcomes, how in (
        ([1, 1, 1], {"flags": {"suite": "smoke"}}),
        ([0], {"not_run": ["cases.yaml::q1[faithfulness.deepeval]"], "stop_reason": "interrupted"}),
        (["error"] * 3, {}),
    ):
        later = store(nowhere, *outcomes, **how)
        assert standing(app) == (real, later, trend)
    text = app.get("/").text
    assert all(
        said in text for said in ("2 of 3 answers were fine", "1 of 3 answers said something false", "undecided")
    )
    passed = store(nowhere, 1, 1, 1)
    assert standing(app) == (passed, None, [*trend, (3, 3)])


def test_a_trend_keeps_to_one_judge_and_an_assistant_to_one_server(app, store, nowhere):
    store(nowhere, 1, 1, judge=Identity(name="offline"))
    real = store(nowhere, 0, 1)
    assert standing(app) == (real, None, [(1, 2)])
    other = store("https://other.example", 1, 1)
    tutors = app.get("/api/tutors").json()
    assert [(each["assistant_id"], each["last_verdict"]["run_id"]) for each in tutors] == [(1, real), (None, other)]
    assert other in app.get("/tutors", params={"name": tutors[1]["target"]}).text
    assert other not in app.get("/assistants/1").text


def test_an_older_release_s_replay_is_known_by_its_run(app, project, store, nowhere):
    real = store(nowhere, 0, 1)
    store(nowhere, 1, 1, details={"replayed_from": real})
    (project.path / "snapshots/index.json").unlink()
    for path in project.path.glob("snapshots/*/*/metadata.json"):
        entry = json.loads(path.read_bytes())
        path.write_text(json.dumps({key: entry[key] for key in entry.keys() - {"replayed", "assistant_name"}}))
    assert standing(app)[0] == real
    assert ">maths_tutor<" in app.get("/").text


def test_a_target_of_the_config_file_is_listed_once_and_needs_no_lamb(app, project, build, nowhere):
    project.write("lamb-eval.yaml", {"targets": {"bot": {"url": nowhere, "body": {"q": "{{input}}"}, "answer": "a"}}})
    assert [tutor["target"] for tutor in app.get("/api/tutors").json()] == ["http:bot"]
    build().add("a", 1).publish(target=Identity(name=f"http:bot at {nowhere}"))
    assert [bool(tutor["last_verdict"]) for tutor in app.get("/api/tutors").json()] == [True]
    assert app.get("/api/setup/lamb").json()["state"] == "no_login"
    text = app.get("/").text
    assert ("/runs/new?target=http%3Abot" in text, "LAMB is missing" in text) == (True, False)


def test_looking_asks_no_model_and_shows_no_secret(app, project, lamb, judge):
    project.write("lamb-eval.yaml", {"evaluation": {"judges": "api", "judge_model": judge.models[0]}})
    replies = [app.get(path) for path in ("/api/setup/lamb", "/api/setup/judge", "/", "/assistants/1")]
    assert [reply.json()["state"] for reply in replies[:2]] == ["ready", "ready"]
    assert "The exam is missing" in replies[2].text
    assert (lamb.chats, judge.requests) == ([], [])
    project.setenv({"LAMB_TOKEN": "a-wrong-token-0123"})
    replies.append(app.get("/api/setup/lamb"))
    assert replies[-1].json()["state"] == "refused"
    assert not any(secret in reply.text for reply in replies for secret in (KEY, lamb.token, "a-wrong-token"))


def test_the_page_says_what_is_missing_and_notices_when_it_is_supplied(page, app, project, monkeypatch):
    page.goto(app.entrance)
    expect(page.locator(".setup > summary .tag")).to_have_text(
        ["LAMB is missing", "The judge is missing", "The exam is missing"], timeout=60_000
    )
    expect(page.locator("#step-lamb")).to_contain_text("LAMB_PASSWORD")
    with LambServer() as lamb:
        project.write(".env", "".join(f"{name}={value}\n" for name, value in lamb.env.items()))
        monkeypatch.delenv("LAMB_SERVER_URL")
        expect(page.locator("article h2")).to_contain_text("maths_tutor", timeout=60_000)
        expect(page.locator("#step-lamb .tag")).to_have_text("Ready")


def test_the_store_is_shown_while_lamb_is_slow_and_when_it_is_down(page, app, lamb, store):
    store(lamb.url, 0, 1)
    released, handle = threading.Event(), lamb.handle
    lamb.handle = lambda request: released.wait(60) and handle(request)
    page.goto(app.entrance)
    expect(page.get_by_text("LAMB is slow to answer")).to_be_visible(timeout=60_000)
    expect(page.locator("article")).to_contain_text("1 of 2 answers said something false")
    lamb.add_assistant("history")
    released.set()
    expect(page.locator("article h2 a")).to_have_text(["maths_tutor", "history"], timeout=60_000)
    expect(page.get_by_text("LAMB is slow to answer")).to_be_hidden()
    lamb.stop()
    page.reload()
    expect(page.get_by_text("LAMB does not answer at")).to_be_visible(timeout=60_000)
    expect(page.locator("article h2 a")).to_have_text(["maths_tutor", "history"])
    page.get_by_role("link", name="maths_tutor").click()
    expect(page.locator("#mends h3")).to_have_count(1, timeout=60_000)
    page.get_by_role("link", name="See the answer").click()
    assert "/runs/" in page.url


def test_the_demo_runs_in_an_empty_folder_and_is_no_verdict(page, app):
    page.goto(app.entrance)
    page.get_by_role("button", name="Try the demo").click()
    page.wait_for_url("**/jobs/*")
    assert app.wait(page.url.rpartition("/")[2])["state"] == "finished"
    (demo,) = app.get("/api/tutors").json()
    assert (demo["target"], demo["last_verdict"], demo["unsettled"]["cases"]) == ("control", None, 20)


def test_the_exam_is_started_from_the_page_and_then_known(page, app, project, judge):
    chosen = {"judges": "api", "judge_model": judge.models[0], "metrics": ["tutor_tone"]}
    project.write("lamb-eval.yaml", {"evaluation": chosen})
    page.goto(app.entrance)
    expect(page.locator(".exams li").last).to_contain_text("paid calls", timeout=60_000)
    expected = app.get("/api/setup/judge").json()["exam"]["eu"]["fewest_calls"]
    page.locator(".exams li", has_text="Basque").get_by_role("button").click()
    page.get_by_role("link", name="Continue").click(timeout=120_000)
    expect(page.locator(".exams li").last).to_contain_text("Passed 1 of 1", timeout=60_000)
    assert len(judge.requests) == expected
