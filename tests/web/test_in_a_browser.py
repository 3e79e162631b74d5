"""The flows in real Chromium, with markup in every text that a user or a tutor gives."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.judge_server import Reply
from tests.support.loopback import LoopbackServer
from tests.support.reported import HOSTILE

UNLABELLED = """() => [...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
    .filter((field) => !field.labels.length && !field.ariaLabel).map((field) => field.name)"""


@pytest.fixture(autouse=True)
def _let_in(page, app):
    expect.set_options(timeout=60_000)
    page.goto(app.entrance)


def shows_as_text(page):
    expect(page.locator("main")).to_contain_text(HOSTILE)
    assert page.locator("main img, main b:text-is('hola')").count() == 0


def test_a_teacher_uploads_runs_watches_cancels_finishes_and_reads(page, app, lamb, judge):
    lamb.answer = lambda messages: HOSTILE
    judge.script = lambda request: Reply(delay=600) if "The last" in request.text else None
    rows = f'question\n"{HOSTILE.replace(chr(34), chr(34) * 2)}"\nThe last?\n'
    page.goto(f"{app.url}/upload")
    page.set_input_files("[name=file]", {"name": "mine.csv", "mimeType": "text/csv", "buffer": rows.encode()})
    shows_as_text(page)
    expect(page.locator("[data-column]")).to_have_value("input")
    page.get_by_role("button", name="Save 2 questions").click()
    page.get_by_role("link", name="Put them to an assistant").click()

    expect(page.locator("[name=assistant_id]")).to_have_value("lamb_assistant.1")
    expect(page.locator("#plan")).to_contain_text("About 2 judge calls")
    page.get_by_label("Name (optional)").fill(HOSTILE)
    page.get_by_role("button", name="Start the run").click()
    expect(page.locator("#done")).to_have_text("1 of 2 questions answered and marked")
    shows_as_text(page)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("[data-state] h2")).to_have_text("Cancelled")

    judge.script = lambda request: None
    page.get_by_role("button", name="Finish this run").click()
    expect(page.locator("[data-state] h2")).to_have_text("Finished Passed")
    page.get_by_role("link", name="Open the report").click()
    page.locator("#case-list summary").first.click()
    expect(page.locator("#case-list .from-assistant .bubble")).to_have_text(HOSTILE)
    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Spreadsheet").click()
    assert download.value.suggested_filename == "v0002_results.csv"


def test_choices_outlast_a_preset_back_and_a_start_that_fails(page, app, project, lamb, judge):
    lamb.add_assistant("history_tutor")
    page.goto(f"{app.url}/runs/new?dataset=gold")
    expect(page.get_by_label("Preset")).to_have_value("lean")
    page.select_option("[name=assistant_id]", "lamb_assistant.2")
    page.get_by_label("No judge Only").check()
    expect(page.locator("aside .fault")).to_contain_text("Change “Who judges the answers?”")
    page.get_by_label("A hosted model").check()
    page.get_by_role("checkbox", name="Basque").check()
    page.get_by_label("At most this many cases").fill("0")
    expect(page.locator("aside .fault")).to_have_text("“At most this many cases” must be at least 1.")
    page.get_by_label("At most this many cases").fill("3")

    def has_her_choices():
        for name, value in (("suite", "demo"), ("assistant_id", "lamb_assistant.2"), ("max_cases", "3")):
            expect(page.locator(f"[name={name}]")).to_have_value(value)
        for name, value in (("answers", "lamb"), ("judges", "api"), ("language", "eu")):
            expect(page.locator(f"[name={name}]:checked")).to_have_value(value)

    with page.expect_navigation(wait_until="load", url="**suite=demo"):
        page.get_by_label("Preset").select_option("demo")
    has_her_choices()
    page.goto(f"{app.url}/runs")
    page.go_back()
    has_her_choices()
    del lamb.assistants[2]
    page.get_by_role("button", name="Start the run").click()
    expect(page.locator("#job .fault").first).to_contain_text("Choose one of the assistants that LAMB lists.")
    assert not any(word in page.locator("#job").inner_text() for word in ("--", ".env", "pytest"))
    lamb.assistants[2] = lamb.assistants[1] | {"id": 2}
    page.get_by_role("link", name="Go back").click()
    has_her_choices()


def test_a_runs_filters_are_as_they_were_after_a_visit_to_another_page(page, app, build):
    run, _ = build().add("a", 0, answer="It is $x^2$.").add("b", 1).publish()
    page.goto(f"{app.url}/runs/{run.run.id}")
    page.locator("select[name=outcome]").select_option("failed")
    page.get_by_role("link", name="I disagree").last.click()
    page.wait_for_url("**/dispute?language=en&case=a&repeat=0")
    page.go_back()
    expect(page.locator("select[name=outcome]")).to_have_value("failed")
    expect(page.locator("#case-list .case")).to_have_count(1)
    expect(page.locator("#case-list .bubble math")).to_be_visible()


def test_a_run_is_opened_and_compared_with_another(page, app, build):
    build().add("a", 1).publish()
    run, _ = build().add("a", 0, answer=HOSTILE).publish()
    page.goto(f"{app.url}/runs/{run.run.id}")
    expect(page.locator("#shown")).to_have_text("Answers, the gravest first: 1")
    page.get_by_role("link", name="Runs", exact=True).click()
    for box in page.get_by_role("checkbox").all():
        box.check()
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("main")).to_contain_text("1 new failure")
    shows_as_text(page)


def test_a_page_of_another_origin_cannot_post_in_a_real_browser(page, app, project):
    with LoopbackServer(lambda _: (200, "<p>other</p>", {"Content-Type": "text/html"})) as other:
        page.goto(other.url)
        with page.expect_request(lambda request: request.method == "POST"):
            send = "([url, body]) => fetch(url, {method: 'POST', mode: 'no-cors', body}).catch(() => {})"
            page.evaluate(send, [f"{app.url}/api/uploads/cases?name=a.csv&dry_run=false", "question\nQ?"])
    assert not (project.path / "datasets").exists()


def test_every_page_fits_a_phone_has_labels_and_loads_nothing_from_elsewhere(page, app, project, build, lamb):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.set_viewport_size({"width": 360, "height": 700})
    plain = [
        "/",
        "/runs",
        "/assistants/1",
        "/runs/new",
        "/trends",
        "/review",
        "/datasets",
        "/upload",
        "/documents",
        "/datasets/chats",
        "/datasets/removed",
        "/datasets/add?dataset=datasets/d.yaml",
        "/assistants/1/questions",
        "/snapshots",
        "/nowhere",
    ]
    project.dataset([{"id": HOSTILE, "input": HOSTILE, "metadata": {"domain": HOSTILE}}], "datasets/d.yaml")
    assert [app.get(path).status_code for path in plain] == [200] * (len(plain) - 1) + [404]

    ids = [build().add("a", n, input=HOSTILE, answer=HOSTILE).publish(description=HOSTILE)[0].run.id for n in (1, 0)]
    app.post("/api/reviews/queue", json={"run": ids[1]})
    snapshot = "/snapshots/eval_results/v0002"
    name = next(name for name in app.get(f"/api{snapshot}").json() if name.startswith("eval_"))
    with_markup = [
        "/runs",
        "/tutors?name=tutor",
        "/datasets",
        "/snapshots",
        snapshot,
        f"{snapshot}/{name}?at=responses&at=0",
        f"/runs/{ids[1]}",
    ]
    with_markup += [f"/compare?run={ids[0]}&run={ids[1]}", "/review/next?reviewer=ana"]
    with_markup.append(f"/datasets/case?dataset=datasets/d.yaml&case={quote(HOSTILE)}")
    for path in dict.fromkeys([*with_markup, *plain]):
        page.goto(app.url + path)
        if path in with_markup:
            shows_as_text(page)
        assert (page.locator("h1").count(), page.evaluate(UNLABELLED)) == (1, []), path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert all(url.startswith(app.url) for url in requested)


def test_one_of_several_assistants_must_be_chosen_unless_the_dataset_names_it(page, app, project, lamb, judge):
    lamb.add_assistant("history_tutor")
    (project.path / "datasets").mkdir(exist_ok=True)
    for name, head, missing in (("open", "", 1), ("named", "assistant_id: 2\n", 0)):
        (project.path / "datasets" / f"{name}.yaml").write_text(f"{head}cases:\n- input: Why?\n", encoding="utf-8")
        page.goto(f"{app.url}/runs/new?dataset=datasets/{name}.yaml")
        expect(page.locator("[name=assistant_id] option")).to_have_count(3)
        expect(page.get_by_role("button", name="Start the run")).to_be_enabled()
        expect(page.locator("[name=assistant_id]:invalid")).to_have_count(missing)
