"""From a course, a spreadsheet or chats to questions, in Chromium."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from pytest_lamb_eval.cli import main
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from tests.chats.test_import import exported
from tests.course.test_generate import unit
from tests.support import case_writer
from tests.support.reported import HOSTILE


@pytest.fixture(autouse=True)
def _let_in(page, app):
    expect.set_options(timeout=60_000)
    page.context.add_cookies(
        [{"name": f"lamb_eval_token_{app.base_url.port}", "value": app.entrance.partition("=")[2], "url": app.url}]
    )


def press(within, name, role="button"):
    within.get_by_role(role, name=name, exact=True).click()


def choose_file(page, field, name, text):
    page.set_input_files(f"[name={field}]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def cases(project, name):
    return load_datasets([name], project.path, project.path)[0].cases


def command(*words):
    with ThreadPoolExecutor(1) as apart:  # an open browser holds the event loop of this thread
        return apart.submit(main, words).result()


def test_a_teacher_generates_cancels_carries_on_edits_and_generates_again(page, app, project, lamb, judge):
    lamb.knowledge_bases["1"]["chunks"] = []
    lamb.add_file("rivers.pdf", [unit(0, 9)])
    may_answer = threading.Event()
    judge.script = lambda r: (r.name == "Drafts" or may_answer.wait(120)) and case_writer.reply(r.name, r.text)
    page.goto(f"{app.url}/assistants/1/questions")
    page.get_by_label("Total number of questions").fill("4")
    press(page, "Show the cost")
    expect(page.locator(".forecast")).to_contain_text("Up to 4")
    assert judge.requests == []
    press(page, "Write the questions")
    job = page.wait_for_url("**/jobs/*") or page.url.rpartition("/")[2]
    app.wait(job, lambda _: len(judge.requests) == 2)
    press(page, "Cancel")
    app.wait(job, lambda progress: progress["state"] == "stopping")
    may_answer.set()
    assert (app.wait(job)["state"], (project.path / "datasets").exists()) == ("cancelled", False)

    again = app.site.jobs.find(job).command
    assert (command(*again.words), again.then([])) == (0, "/assistants/1/questions")
    assert [request.name for request in judge.requests] == ["Drafts", "Reviews"]
    page.goto(f"{app.url}/assistants/1/questions")
    expect(page.locator("#left-out")).to_contain_text("sections or pages got no question")
    name = "datasets/assistant-1.yaml"
    edited, dropped, *_ = cases(project, name)
    entries = page.locator(".entry")
    expect(entries.first.locator(".source")).to_contain_text(edited.reference_context[0].strip())
    expect(entries.first.locator(".source")).to_contain_text("rivers.pdf, Part 0.")

    press(entries.nth(1), "Drop")
    expect(entries).to_have_count(3)
    press(page, "Undo")
    expect(entries).to_have_count(4)
    press(entries.nth(1), "Drop")
    expect(entries).to_have_count(3)
    press(entries.first, "Edit", "link")
    page.locator("[name=question]").fill(HOSTILE)
    press(page, "Save")
    expect(page.locator(".entry:target")).to_contain_text(HOSTILE)
    press(page, "Add a question", "link")
    page.locator("[name=question]").fill("Who won the league?")
    page.get_by_label("Should the tutor decline?").select_option(label="Yes: it is off topic")
    press(page, "Save")
    expect(entries).to_contain_text(["Who won the league?"])

    def add_meanwhile(request):
        app.post("/api/datasets/add", json={"dataset": name, "language": "en", "fields": {"question": "Meanwhile?"}})
        return case_writer.reply(request.name, request.text)

    judge.script = add_meanwhile
    assert command("generate", "--assistant-id=1", "--cases=6", f"--output={name}") == 0
    now = {case.id: case.input for case in cases(project, name)}
    assert (len(now), now[edited.id], dropped.id in now, dropped.input in now.values()) == (7, HOSTILE, False, False)


def test_questions_from_documents_lead_to_their_source_and_keep_one_added_before(page, app, project, judge):
    judge.script = lambda request: case_writer.reply(request.name, request.text)
    page.goto(f"{app.url}/documents")
    choose_file(page, "files", "unit.md", unit(0))
    press(page, "Add the documents")
    press(page, "Write questions", "link")
    press(page, "Show the cost")
    expect(page.locator(".forecast")).to_contain_text("1 file, 4 passages")
    page.get_by_label("Catalan").check()
    expect(page.get_by_role("button", name="Write the questions")).to_have_count(0)

    app.post("/api/assistants/7/questions", json={"language": "en", "fields": {"question": "Mine?"}})
    name = app.post("/api/generate/forecast", json={"assistant_id": "7", "documents": "course"}).json()["dataset"]
    assert command("generate", "--documents=documents/course", "--cases=2", f"--output={name}") == 0
    assert app.get("/api/assistants/7/questions").json()["last_generation"]["added"] == 2
    page.goto(f"{app.url}/datasets?dataset={name}")
    expect(page.locator(".entry").first).to_contain_text("Mine?")
    page.locator(".source a").first.click()
    expect(page.locator("#quote mark")).to_have_text(cases(project, name)[1].reference_context[0].strip())
    press(page, "Remove")
    expect(page.locator("main")).to_contain_text("There are no documents yet")
    press(page, "Undo")
    expect(page.get_by_role("link", name="unit.md")).to_be_visible()


def test_she_chooses_what_each_column_means_and_the_language(page, app, project):
    page.goto(f"{app.url}/upload")
    choose_file(page, "file", "tema 1.csv", "Lo que dicen;Respuesta;Clave;Alumno\n2+2;4;k;Ana\n;5;k;Jon\n")
    expect(page.locator(".outcome")).to_contain_text("Choose what the marked columns mean")
    page.get_by_label("Respuesta").select_option(label="A good answer")
    expect(page.locator(".outcome")).to_contain_text("Choose the column that holds the questions")
    page.get_by_label("Lo que dicen").select_option(label="Question")
    expect(page.locator("#preview")).to_contain_text("Row 3 has no question.")
    expect(page.locator("#preview dd")).to_have_text("4")
    assert "--" not in page.locator("main").inner_text()
    page.get_by_label("Clave").select_option(label="A good answer")
    expect(page.locator("#preview dd")).to_have_text("k")
    page.get_by_label("Alumno").select_option(label="Topic")
    expect(page.locator("#preview")).to_contain_text("Ana")
    page.get_by_label("The language, where").select_option(label="Basque")
    expect(page.locator("#preview")).to_contain_text("Basque: 1")
    assert not (project.path / "datasets").exists()
    press(page, "Save 1 question")
    expect(page.get_by_role("link", name="Put them to an assistant")).to_be_visible()
    (case,) = cases(project, "datasets/tema_1.yaml")
    assert (case.input, case.expected_output, case.metadata.language) == ("2+2", "k", "eu")
    assert case.metadata.model_extra == {"topic": "Ana"}


def test_filters_ignore_accents_survive_a_visit_and_follow_the_dataset(page, app, project):
    rows = [("¿Qué fracción?", "Sumas"), ("¿Cuál?", "Restas"), ("¿Dónde?", "Mapas")]
    project.dataset(
        [{"input": text, "metadata": {"topic": topic, "language": "es"}} for text, topic in rows], "datasets/a.yaml"
    )
    project.dataset(
        [{"input": f"{topic}?", "metadata": {"topic": topic}} for topic in ("Sun", "Moon")], "datasets/b.yaml"
    )
    page.goto(f"{app.url}/datasets?dataset=datasets/a.yaml&topic=Sumas&search=QUE+fraccion")
    press(page, "Details", "link")
    press(page, "Back to the dataset", "link")
    expect(page.get_by_label("Search")).to_have_value("QUE fraccion")
    topics = page.locator("[name=topic] option")
    press(page, "Drop")
    expect(page.locator("[name=topic]")).to_have_value("Sumas")
    press(page, "Clear the filters", "link")
    expect(topics).to_have_text(["All", "Mapas", "Restas"])
    page.locator("[name=dataset]").select_option("datasets/b.yaml")
    expect(topics).to_have_text(["All", "Moon", "Sun"])
    page.go_back()
    expect(page.locator("[name=dataset]")).to_have_value("datasets/a.yaml")
    press(page, "Remove the dataset")
    press(page, "Undo")
    expect(page.locator(".entry")).to_contain_text(["¿Cuál?", "¿Dónde?"])


def test_chats_come_from_lamb_or_a_file_without_personal_data(page, app, project, lamb):
    lamb.add_chat("My name is Maite, maite@example.org. What is a half?", "Think of two parts.")
    lamb.add_chat("A test", "Yes.", creator=True)
    page.goto(f"{app.url}/datasets/chats?assistant=1")
    expect(page.locator("[name=assistant_id]")).to_have_value("1")
    page.locator("[name=language]").select_option("en")
    press(page, "Import the chats")
    press(page, "See what was imported", "link")
    expect(page.locator(".outcome")).to_contain_text("A creator's own test")
    press(page, "Read the chats", "link")
    expect(page.locator(".entry")).to_contain_text("My name is [name], [email].")

    export = json.dumps([exported(f"lamb_assistant.{n}") | {"title": "T"} for n in (1, 2)]).replace(
        "What", "maite@example.org What"
    )
    assert "Students' chats" in app.upload("export.json", export, column="title=input", dry_run=False).json()["error"]
    page.goto(f"{app.url}/datasets/chats")
    page.get_by_label("From a file").check()
    choose_file(page, "file", "export.json", export)
    press(page, "Import the chats")
    page.get_by_label("Whose chats").select_option("lamb_assistant.2")
    press(page, "Import the chats")
    expect(page.locator(".outcome")).to_contain_text("1 chat was imported")

    written = sorted((project.path / "datasets").glob("*.yaml"))
    assert [cases(project, str(path))[0].metadata.from_chat for path in written] == [lamb.url, "export"]
    assert sorted((project.path / "datasets/.gitignore").read_text().split()) == [f"/{path.name}" for path in written]
    assert not any(b"maite" in path.read_bytes().lower() for path in project.path.rglob("*") if path.is_file())
