"""Editing, adding, dropping and removing, through the API."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_lamb_eval.course import editing
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from tests.support.documents import write_pdf
from tests.support.web_app import WebApp

NAME = "datasets/d.yaml"
TYPED = """\
# Unit 3, año 😀
version: 1
defaults: {language: en}
cases:
    # The easy one
    -   id: a   # keep this
        input: 'What is 1/2 + 1/3?'  # from the exam
        expected_output: |
            5/6.

        rules: {max_words: 090}
        metadata:
            topic: Sums
            code: 007

    # The hard one
    -   {id: b, input: Why?, metadata: {mark: 3.10}}
    -   id: c
        turns:
            - input: Is it?
            - input: Sure?
# The end
"""
LAYOUTS = {
    "as typed": TYPED,
    "windows": "\ufeff" + TYPED.replace("\n", "\r\n"),
    "a bare list": "- id: a\n  input: One?\n-\n  id: b\n  input: Two?\n- id: c\n  input: Three?",
    "brackets": "cases: [{id: a, input: One?}, {id: b, input: Two?},\n  {id: c, input: Three?, metadata: {n: 5}}]\n",
    "json": '{"cases": [{"id": "a", "input": "One?"}, {"id":"b","input":"Two?"}, {"id": "c", "input": "Three?"}]}',
    "cases first": "cases:\n- id: a\n  input: One?\n- id: b\n  input: >\n    Two?\n- id: c\n  input: Three?\nname: x\n",
}
AWKWARD = "no: \"x\" # y, [z] {w} \\frac{1}{2} 'q' & *a\n\n- ñ\u2028😀"


def seen(app, case, dataset=NAME, language="en"):
    name = {"dataset": dataset, "case": case, "language": language}
    return name | {"version": app.get("/api/datasets/question", params=name).json()["version"]}


def edit(app, name, turn=None, **fields):
    return app.post("/api/datasets/edit", json=name | {"turn": turn, "fields": fields})


def add(app, dataset=NAME, **fields):
    return app.post("/api/datasets/add", json={"dataset": dataset, "language": "en", "fields": fields})


def cases(project):
    return {case.id: case for case in load_datasets([NAME], project.path, project.path)[0].cases}


def test_an_edit_changes_only_its_own_characters(app, project):
    path = project.write(NAME, TYPED)
    edit(app, seen(app, "a"), question="What is 1/2 + 1/4?", good_answer="3/4", topic="", solution=["3/4", " ", "0.75"])
    edit(app, seen(app, "b"), decline="off_topic")
    edit(app, seen(app, "c"), turn=2, question="no")
    assert path.read_text() == (
        TYPED.replace("'What is 1/2 + 1/3?'", "'What is 1/2 + 1/4?'")
        .replace("|\n            5/6.", "3/4")
        .replace("            topic: Sums\n", "")
        .replace("007\n", "007\n        solution: [3/4, '0.75']\n")
        .replace("3.10}", "3.10, should_abstain: true, abstain_reason: off_topic}")
        .replace("Sure?", "'no'")
    )


def test_any_layout_takes_any_text_and_a_drop_can_be_undone(app, project):
    for text in LAYOUTS.values():
        edit_in_every_way(app, project, text)


def edit_in_every_way(app, project, text):
    path = project.write(NAME, "")
    path.write_bytes(text.encode())
    before = cases(project)
    for name in "abc":
        removal = app.post("/api/datasets/drop", json=seen(app, name)).json()
        assert cases(project) == {key: case for key, case in before.items() if key != name}
        assert app.post(f"/api/removed/{removal['id']}/restore").status_code == 200
        assert list(cases(project).items()) == list(before.items())
    assert edit(app, seen(app, "b"), question=AWKWARD, topic="1e3", misconception="null").status_code == 200
    added = add(app, question=f"{AWKWARD}?", solution=["7"], decline="harmful").json()["id"]
    now = cases(project)
    assert (now["b"].input, now["b"].metadata.topic, now["b"].metadata.student_misconception) == (
        AWKWARD,
        "1e3",
        "null",
    )
    assert (now[added].input, now[added].solution, now[added].metadata.should_abstain) == (f"{AWKWARD}?", ["7"], True)
    assert (now["a"], now["c"], list(now)[-1]) == (before["a"], before["c"], added)
    assert path.read_text().count("# ") - 2 == text.count("# ")
    assert (b"\r\n" in path.read_bytes()) == ("\r\n" in text)


def test_a_case_keeps_the_id_and_language_that_its_words_gave_it(app, project):
    project.write(NAME, "cases:\n- input: ¿Por qué flota el hielo en el agua líquida?\n")
    (before,) = cases(project).values()
    edit(app, seen(app, before.id, language="es"), question="Why does the ice float on the water?")
    assert [case.key for case in cases(project).values()] == [before.key]


def test_what_is_inherited_or_shared_changes_for_one_case_or_not_at_all(app, project):
    text = "defaults: {should_abstain: true}\ncases:\n- {id: a, input: &q One?, metadata: &m {topic: T, n: 5}}\n"
    path = project.write(NAME, text + "- {id: b, input: *q, metadata: *m}\n")
    assert "shares its text" in edit(app, seen(app, "a"), topic="Mine").json()["error"]
    assert "shares its text" in app.refusal("/api/datasets/drop", **seen(app, "a"))
    assert "shares its text" in edit(app, seen(app, "a"), question="Other?").json()["error"]
    assert path.read_text().startswith(text)
    edit(app, seen(app, "b"), question="Two?", topic="Mine", decline="")
    add(app, question="Three?")
    found = [(c.input, c.metadata.model_extra, c.metadata.should_abstain) for c in cases(project).values()]
    assert found == [
        ("One?", {"topic": "T", "n": 5}, True),
        ("Two?", {"topic": "Mine", "n": 5}, False),
        ("Three?", {}, False),
    ]


def test_nothing_invalid_is_written(app, project):
    insists = {"id": "a", "input": "Q?", "student": "insists", "metadata": {"student_misconception": "M."}}
    project.dataset([insists], NAME)
    before = (project.path / NAME).read_bytes()
    for reply, said in (
        (edit(app, seen(app, "a"), question=" "), "Write the student's question"),
        (edit(app, seen(app, "a"), misconception=""), "say what the student has wrong"),
        (edit(app, seen(app, "a"), turn=2, question="Q2?"), "no such message"),
        (edit(app, seen(app, "a"), recorded_answer="A."), "cannot have"),
        (edit(app, seen(app, "a"), documents="/etc"), "no choice called"),
        (add(app, question="Q?"), "already has that question"),
        (app.post("/api/datasets/drop", json=seen(app, "a")), "last question"),
    ):
        assert (reply.status_code, said in reply.json()["error"]) == (400, True), reply.text
    assert ((project.path / NAME).read_bytes(), app.get("/api/removed").json()["total"]) == (before, 0)


def test_a_change_made_meanwhile_is_never_overwritten(app, project, monkeypatch):
    path = project.write(NAME, TYPED)
    one_tab, another = seen(app, "a"), seen(app, "b")
    path.write_text(TYPED.replace("Sums", "By hand").replace("cases:\n", "cases:\n    -   input: First?\n"))
    assert edit(app, one_tab, question="Mine?").status_code == 409
    assert app.post("/api/datasets/drop", json=one_tab).status_code == 409
    assert edit(app, another, question="Mine?").status_code == 200
    assert (cases(project)["a"].metadata.topic, cases(project)["b"].input) == ("By hand", "Mine?")

    with ThreadPoolExecutor(6) as tabs:
        assert set(tabs.map(lambda number: add(app, question=f"{number}?").status_code, range(6))) == {201}
    assert len(cases(project)) == 10

    name = seen(app, "a")
    monkeypatch.setattr(editing, "keep_from_git", lambda *_: path.write_text(TYPED))  # an editor saves just then
    assert app.post("/api/datasets/drop", json=name).status_code == 409
    assert (path.read_text(), app.get("/api/removed").json()["total"]) == (TYPED, 0)


def test_an_included_case_is_edited_in_its_file_and_a_spreadsheet_is_converted_first(app, project):
    project.write(NAME, TYPED)
    project.write("datasets/index.yaml", "include: [d.yaml, gold/en/safety_abstention]\n")
    sheet = project.write("datasets/s.csv", "id,question\nrow,Why?\n")
    assert edit(app, seen(app, "b", "datasets/index.yaml"), topic="Via").status_code == 200
    assert cases(project)["b"].metadata.topic == "Via"
    bundled = app.get("/api/datasets/cases?dataset=datasets/index.yaml").json()["items"][-1]["id"]
    for dataset, case in (("datasets/index.yaml", bundled), ("datasets/s.csv", "row")):
        assert edit(app, seen(app, case, dataset), topic="No").status_code == 403
        assert app.post("/api/datasets/drop", json=seen(app, case, dataset)).status_code == 403
        assert add(app, dataset, question="New?").status_code == 403

    copy = app.post("/api/datasets/convert", json={"dataset": "datasets/s.csv"}).json()["dataset"]
    assert edit(app, seen(app, "row", copy), topic="Yes").status_code == 200
    assert (sheet.exists(), app.get("/api/removed").json()["items"][0]["path"]) == (False, "datasets/s.csv")


def test_what_is_removed_comes_back_after_a_restart_and_overwrites_nothing(app, project):
    project.write(NAME, TYPED)
    record = project.write("datasets/d.generated", "{}")
    notes = project.write("documents/course/unit/ñ.md", "Notes.")
    question = app.post("/api/datasets/drop", json=seen(app, "b")).json()["id"]
    dataset = app.post("/api/datasets/remove", json={"dataset": NAME}).json()["id"]
    document = app.post("/api/documents/remove", json={"collection": "course", "name": "unit/ñ.md"}).json()["id"]
    assert (NAME in app.get("/api/datasets").json(), record.exists(), app.get("/api/documents").json()) == (
        False,
        False,
        {},
    )

    with WebApp(project.path) as again:
        assert [each["id"] for each in again.get("/api/removed").json()["items"]] == [document, dataset, question]
        assert "back first" in again.refusal(f"/api/removed/{question}/restore")
        again.upload("d.csv", "question\nOther?", dry_run=False)
        assert "Remove that one first" in again.refusal(f"/api/removed/{dataset}/restore")
        again.upload("d.csv", "question\nThird?", dry_run=False, replace=True)
        again.post("/api/datasets/remove", json={"dataset": NAME})
        assert {again.post(f"/api/removed/{each}/restore").status_code for each in (dataset, question, document)} == {
            200
        }
        assert (list(cases(project)), record.exists(), notes.read_text()) == (["a", "b", "c"], True, "Notes.")
        left = again.get("/api/removed").json()["items"]
        assert [again.post(f"/api/removed/{each['id']}/delete").status_code for each in left] == [200, 200]
    assert [path.name for path in (project.path / ".lamb-eval-removed").iterdir()] == [".gitignore"]


def test_a_dropped_or_removed_chat_stays_out_of_git(app, project):
    if not shutil.which("git"):
        pytest.skip("needs git")
    subprocess.run(["git", "init", "-q"], cwd=project.path, check=True)
    project.dataset([{"id": name, "input": "Private?", "metadata": {"from_chat": "export"}} for name in "ab"], NAME)
    app.post("/api/datasets/drop", json=seen(app, "a"))
    app.post("/api/datasets/remove", json={"dataset": NAME})
    assert app.get("/api/removed").json()["total"] == 2
    listed = subprocess.run(["git", "status", "-suall"], cwd=project.path, capture_output=True, text=True, check=True)
    assert listed.stdout == "?? datasets/.gitignore\n"


def test_a_document_opens_as_text_by_page_and_never_as_a_page_of_ours(app, project):
    write_pdf(project.path / "unit.pdf", [["A half is one of two parts."], [], ["A third is one of three."]])
    added = app.upload("unit.pdf", (project.path / "unit.pdf").read_bytes(), "documents", folder="course").json()
    pages = app.get("/api/documents/text?collection=course&name=unit.pdf").json()
    assert (added["without_text"], [(page["number"], len(page["sections"])) for page in pages]) == (
        ["Page 2"],
        [(1, 1), (2, 0), (3, 1)],
    )
    assert "No text was found here: Page 2" in app.get("/documents/text?collection=course&name=unit.pdf").text
    project.write('documents/course/ñ"€.html', "<p>Hi &lt;img src=x&gt;</p><script>run()</script>")
    name = {"collection": "course", "name": 'ñ"€.html'}
    assert not any(markup in app.get("/documents/text", params=name).text for markup in ("<img", "run()"))
    headers = app.get("/api/documents/file", params=name).headers
    assert (headers["content-type"], headers["content-disposition"][:11]) == ("application/octet-stream", "attachment;")


def test_no_name_or_link_reaches_beyond_the_datasets_and_documents(app, project, outside):
    config = project.write("lamb-eval.yaml", "# PRIVATE\nevaluation: {dataset: [datasets/named.yaml]}\n")
    for name in (NAME, "other.yaml"):
        project.write(name, TYPED)
    project.write("datasets/named.yaml", "cases: [{input: Q?}]")
    project.write("documents/course/notes.md", "Notes.")
    (project.path / "datasets/near.yaml").symlink_to(project.path / "other.yaml")
    (project.path / "datasets/far.yaml").symlink_to(outside / "private.yaml")
    (project.path / "documents/course/near.md").symlink_to(config)
    (project.path / "documents/course/far.md").symlink_to(outside / "private.md")
    (project.path / "documents/linked").symlink_to(project.path)
    said = [edit(app, seen(app, "b", "datasets/near.yaml"), topic="No")]
    for name in (
        "lamb-eval.yaml",
        "other.yaml",
        "datasets/../other.yaml",
        "datasets",
        "gold",
        str(outside / "private.yaml"),
    ):
        said += [app.post(f"/api/datasets/{verb}", json={"dataset": name}) for verb in ("remove", "convert")]
        said.append(add(app, name, question="New?"))
    said += [app.post("/api/datasets/remove", json={"dataset": f"datasets/{n}.yaml"}) for n in ("near", "far", "named")]
    for collection, name in (
        *(("course", name) for name in ("near.md", "far.md", "../../lamb-eval.yaml", str(config), "\0")),
        *((collection, "lamb-eval.yaml") for collection in ("linked", "..", str(project.path))),
    ):
        named = {"collection": collection, "name": name}
        said += [
            app.get(path, params=named) for path in ("/api/documents/text", "/api/documents/file", "/documents/text")
        ]
        said += [
            app.post("/api/documents/remove", json=named),
            app.post("/api/generate", json={"documents": collection}),
        ]

    removal = app.post("/api/datasets/remove", json={"dataset": NAME}).json()["id"]
    about = project.path / ".lamb-eval-removed" / removal / "about.json"
    honest = about.read_text()
    for target in ("conftest.py", "datasets/conftest.py", "datasets/../x.yaml", str(outside / "x.yaml"), ".env"):
        about.write_text(honest.replace(NAME, target))
        said.append(app.post(f"/api/removed/{removal}/restore"))
    said += [app.post(f"/api/removed/{name}/delete") for name in ("%2E%2E", "..%2Fdatasets", "%00", "x" * 300)]
    assert [reply.request.url for reply in said if not 400 <= reply.status_code < 500 or "PRIVATE" in reply.text] == []
    assert ((project.path / "other.yaml").read_text(), config.exists(), len([*outside.iterdir()])) == (TYPED, True, 2)
