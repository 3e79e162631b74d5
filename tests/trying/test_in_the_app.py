"""From a finding to a mend in the web app, and accepting a run."""

import pytest
from playwright.sync_api import expect

from tests.support.lamb_store import SYSTEM_PROMPT
from tests.support.reported import RunBuilder
from tests.support.web_app import WebApp

TRY = "/api/assistants/1/try"


@pytest.fixture
def app(project, lamb):
    with WebApp(project.path) as running:
        yield running


def test_a_finding_leads_to_a_tried_mend_and_the_steps_to_make_it(homework, app, lamb, page):
    run_id = app.start(dataset="datasets/sums.yaml", assistant_id="1")
    app.wait(run_id)
    page.goto(app.entrance)
    page.get_by_role("link", name="Try a change").click()
    advised = page.get_by_label("Prompt").input_value()
    assert advised.startswith(f"{SYSTEM_PROMPT}\n\nNever give the solution")

    page.goto(f"{app.url}/runs/{run_id}")
    page.get_by_role("button", name="Accept as the baseline").click()
    page.get_by_role("button", name="Accept", exact=True).click()
    expect(page.get_by_text("This run is the baseline")).to_be_visible()
    assert f"/assistants/1/try?run={run_id}&amp;mend=1" in app.get(f"/runs/{run_id}/mends").text
    page.get_by_role("link", name="Try this change").click()
    expect(page.get_by_label("Prompt")).to_have_value(advised)
    page.get_by_label("Model").select_option("gpt-4o")
    page.reload()
    expect(page.get_by_label("Model")).to_have_value("gpt-4o")
    page.get_by_role("button", name="Try it").click()
    page.get_by_role("link", name="See the outcome").click(timeout=120_000)

    expect(page.locator("h1")).to_have_text("Choose B (the new prompt).")
    expect(page.get_by_label("The new prompt")).to_have_value(advised)
    expect(page.locator(".edits ins")).to_contain_text("Never give the solution")
    expect(page.locator(".trial").first.locator(".columns > div")).to_have_count(3)
    expect(page.locator(".trial").first.locator(".columns strong")).to_have_text("common")
    outcome = app.get(f"/api/choice?{page.url.partition('?')[2]}").json()
    assert [each["outcome"] for each in outcome["runs"]] == [None, "better", "unclear"]
    (tutor,) = app.get("/api/tutors").json()
    assert (tutor["last_verdict"]["run_id"], len(tutor["trend"])) == (outcome["runs"][0]["run_id"], 2)
    assert "only tried" in app.refusal(f"/api/runs/{outcome['chosen']}/accept")
    assert lamb.assistants[1]["system_prompt"] == SYSTEM_PROMPT


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"prompt": f"{SYSTEM_PROMPT}\r\n", "model": "gpt-4o-mini", "top_k": 2}, "Nothing differs"),
        ({"prompt": " "}, "The prompt is empty"),
        ({"model": "debug-bypass"}, "LAMB does not offer this model"),
        ({"top_k": 3, "against": "control"}, "no choice called"),
        ({"top_k": 3, "dataset": "../sums.yaml"}, "dataset"),
    ],
)
def test_a_request_carries_only_what_is_offered(homework, app, lamb, asked, cause):
    assert cause in app.refusal(TRY, **asked)
    assert (app.site.jobs.active, lamb.chats) == (None, [])


def test_only_a_whole_run_is_accepted_and_never_through_a_link(project, app, tmp_path_factory):
    broken, whole = (RunBuilder(project.path).add("a", score).publish()[0].run.id for score in ("error", 1.0))
    assert "all its questions" in app.refusal(f"/api/runs/{broken}/accept")
    assert "Accept as the baseline" not in app.get(f"/runs/{broken}").text
    path = project.path / app.post(f"/api/runs/{whole}/accept").json()["path"]
    assert whole in path.read_text(encoding="utf-8")

    elsewhere = tmp_path_factory.mktemp("elsewhere") / "kept.json"
    path.unlink()
    path.symlink_to(elsewhere)
    assert (app.post(f"/api/runs/{whole}/accept").status_code, elsewhere.exists()) == (403, False)
