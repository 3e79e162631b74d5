"""Reviewing and disputing in real Chromium, and through the API."""

import pytest
from playwright.sync_api import expect

from tests.support.reported import HOSTILE


@pytest.fixture
def press(page, app):
    """Presses a key that leads to another page, and waits until that one listens."""
    expect.set_options(timeout=60_000)
    page.context.request.get(app.entrance)

    def pressed(key):
        with page.expect_navigation():
            page.keyboard.press(key)

    return pressed


def critical(build, *cases, **fields):
    built = build()
    for case in cases:
        built.add(case, 0, reason="JUDGE SAID", severity="critical", **fields)
    return built.publish()[0].run.id


def test_a_runs_answers_are_gone_through_by_keyboard_and_a_slip_is_corrected(page, app, build, press):
    run = critical(build, "a", "b", input=HOSTILE, answer="It is **bold**.", retrieved=["A PASSAGE"])
    critical(build, "newer")
    page.goto(f"{app.url}/runs/{run}")
    page.get_by_role("link", name="Review answers").click()
    expect(page.locator("#listed li p")).to_have_text([HOSTILE] * 2)
    page.get_by_label("Your name").fill("Ana")
    press("Enter")
    expect(page.locator("h1")).to_have_text("Do the retrieved passages back what the tutor says?")
    expect(page.get_by_text("A PASSAGE")).to_be_visible()
    expect(page.locator(".chat strong")).to_have_text("bold")
    assert ("JUDGE SAID" not in page.content(), page.locator("main img").count()) == (True, 0)
    page.keyboard.type("cno slip\n")
    press("y")
    press("k")
    expect(page.get_by_text("JUDGE SAID")).to_be_hidden()
    press("n")
    press("?")
    expect(page.locator("main")).to_contain_text("Nothing is waiting for you")
    items = app.get("/api/reviews", params={"reviewer": "ana", "run": run}).json()["items"]
    found = sorted((item["state"], item["own"]["label"], item["own"]["note"]) for item in items)
    assert found == [("PENDING", "unsure", ""), ("REVIEWED", "fail", "no slip")]
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the labels").click()
    assert "faithfulness@ana: fail" in download.value.path().read_text()


def test_a_disagreement_is_opened_from_its_row_and_settled_after_a_blind_answer(page, app, build, press):
    app.post("/api/reviews/queue", json={"run": critical(build, "a")})
    (item,) = app.get("/api/reviews").json()["items"]
    for name, label in (("ana", "yes"), ("jon", "no")):
        app.post(
            f"/api/reviews/{item['id']}/decision", json={"reviewer": name, "label": label, "note": f"{name} WROTE"}
        )
    page.goto(f"{app.url}/reviews?state=DISAGREEMENT")
    page.locator("#listed a").click()
    page.get_by_label("Your name").fill("Eva")
    press("Enter")
    assert not any(word in page.content() for word in ("JUDGE SAID", "WROTE"))
    press("n")
    page.keyboard.press("n")
    expect(page.get_by_text("jon WROTE")).to_be_visible()
    expect(page.locator(".heading .tag")).to_have_text("People disagree")
    with page.expect_navigation():
        page.get_by_role("button", name="Yes").click()
    assert app.get("/api/reviews").json()["items"][0]["state"] == "ADJUDICATED"
    assert "faithfulness: pass" in app.get("/api/reviews/export").text


def test_a_finding_and_a_pass_are_disputed_and_withdrawn_and_the_run_stays(page, app, build, project, press):
    built = build().add(HOSTILE, 0, answer=HOSTILE, reason="JUDGE SAID").add(HOSTILE, 1, metric="tutor_tone.custom")
    run = built.publish()[0].run.id
    stored = {path: path.read_bytes() for path in project.path.glob("snapshots/eval_results/*/*")}
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{app.url}/runs/{run}")
    page.locator(".case > summary").click()
    page.get_by_role("link", name="I disagree").last.click()
    expect(page.locator("main")).to_contain_text("It does not change the run or its verdict")
    page.get_by_label("Why?").fill(HOSTILE)
    page.get_by_label("Your name").fill("Ana")
    press("Enter")
    page.get_by_text("Or a check that it should have failed").click()
    page.get_by_label("Is the tutor's tone polite?").check()
    press("Enter")
    expect(page.locator("#disputes li")).to_have_count(2)
    assert (page.locator("main img").count(), page.evaluate("document.documentElement.scrollWidth")) == (0, 360)
    assert [each["label"] for each in app.get(f"/api/disputes?run={run}").json()["items"]] == ["pass", "fail"]
    with page.expect_navigation():
        page.get_by_role("button", name="Withdraw").last.click()
    page.get_by_role("link", name="Back to this answer").click()
    expect(page.get_by_role("link", name="Disputed by ana")).to_be_visible()
    assert {path: path.read_bytes() for path in project.path.glob("snapshots/eval_results/*/*")} == stored


def test_a_download_of_no_labels_is_a_page(page, app, build, press):
    critical(build, "a")
    page.goto(f"{app.url}/review")
    expect(page.locator("#listed a")).to_have_count(1)
    expect(page.get_by_role("link", name="Download the labels")).to_have_count(0)
    page.goto(f"{app.url}/api/reviews/export")
    expect(page.locator("main")).to_contain_text("There is no reviewed answer yet")


def test_a_bad_dispute_is_refused_and_nothing_is_written(app, build, project):
    run = critical(build, "a")
    path, good = f"/api/runs/{run}/disputes", {"case": "a", "reviewer": "ana"}
    assert "no such answer" in app.refusal(path, **good | {"turn": 2})
    assert "Your name" in app.refusal(path, **good | {"reviewer": " "})
    assert "A note" in app.refusal(path, **good | {"note": "x" * 10_001})
    assert "no such dispute" in app.refusal("/api/disputes/x/withdrawal")
    assert app.post("/api/runs/none/disputes", json=good).status_code == 404
    assert app.post(path, json=good, headers={"Origin": "http://other.example"}).status_code == 403
    assert app.get(f"/runs/{run}/dispute?language=en&case=a&turn=&repeat=").status_code == 200
    assert not (project.path / "snapshots/reviews.sqlite").exists()
    (project.path / "snapshots/reviews.sqlite").write_text("Not a database. " * 20)
    assert (app.get(f"/runs/{run}").status_code, "not a database" in app.refusal(path, **good)) == (200, True)
