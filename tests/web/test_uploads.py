"""Uploaded cases and documents."""

import json

import yaml

CSV = "Pregunta;Respuesta esperada\r\n¿Qué es ½?;Una mitad\r\n;Sin pregunta\r\n".encode("cp1252")
NOTES = "A half is one of two equal parts.\n\n>>> open('ran', 'w')\n"


def files(project):
    return sorted(p.relative_to(project.path).as_posix() for p in project.path.rglob("*") if p.suffix or p.is_file())


def test_a_dry_run_comes_first_and_nothing_is_lost_unasked(app, project):
    checked = app.upload("Mis casos.csv", CSV).json()
    assert (checked["cases"], checked["refused"], checked["saved"]) == (1, 1, False)
    assert checked["faults"][0].startswith("Mis_casos.csv:3: ")
    assert "Nothing was saved" in app.upload("Mis casos.csv", CSV, dry_run=False).json()["error"]
    assert list(project.path.iterdir()) == []

    saved = app.upload("Mis casos.csv", CSV, dry_run=False, partial=True).json()
    (case,) = app.get("/api/datasets/cases", params={"dataset": saved["dataset"]}).json()["items"]
    assert (case["input"], case["expected_output"]) == ("¿Qué es ½?", "Una mitad")

    assert app.upload("Mis casos.csv", "question\nNew?", dry_run=False).status_code == 409
    assert app.upload("Mis casos.csv", "question\nNew?", dry_run=False, replace=True).json()["exists"]
    assert app.get("/api/datasets/cases", params={"dataset": saved["dataset"]}).json()["items"][0]["input"] == "New?"


def test_a_dry_run_shows_the_columns_and_takes_the_users_word_for_one(app):
    rows = "Pregunta;Respuesta;Clave\nq;k;c"
    refusal = app.upload("a.csv", rows).json()
    assert [(column["field"], column["example"]) for column in refusal["columns"]] == [
        ("input", "q"),
        ("", "k"),
        ("metadata", "c"),
    ]
    assert ("'Respuesta'" in refusal["error"], "--" in refusal["error"]) == (True, False)
    checked = app.upload("a.csv", rows, column="Respuesta=expected_output").json()
    assert [column["taken_as"] for column in checked["columns"]][:2] == ["input", "expected_output"]
    assert (checked["samples"][0]["expected_output"], "'Clave' is not used" in checked["notes"][0]) == ("k", True)


def test_a_chosen_language_is_for_the_rows_that_name_none(app):
    found = app.upload("a.csv", "question,language\nWhat is it?,\nZer da?,eu", language="Català").json()
    assert found["languages"] == {"ca": 1, "eu": 1}


def test_a_topic_is_known_by_its_everyday_names(app):
    for name in ("topic", "TOPIC", "Tema", "Gaia"):
        assert app.upload("a.csv", f"question,{name}\nWhat is it?,Sums").json()["samples"][0]["topic"] == "Sums"


def test_the_example_file_is_a_dataset(app):
    checked = app.upload("example.csv", app.get("/upload/example.csv").content).json()
    assert (checked["cases"], checked["faults"]) == (2, [])


def test_a_file_that_is_no_dataset_gets_a_plain_error(app, project):
    for name, content in (("a.csv", ""), ("a.xlsx", "text"), ("a.json", "{"), ("a.yaml", b"\0\1"), ("....csv", "x")):
        assert app.upload(name, content, dry_run=False).status_code == 400, name
    assert list(project.path.iterdir()) == []


def test_no_upload_becomes_code_or_config(app, project):
    cases = yaml.safe_dump({"cases": [{"input": "Hello?"}]})
    for name in ("conftest.py", ".env", "pytest.ini", "pyproject.toml", "x.pth", "a.zip", "a.csv.py"):
        assert app.upload(name, cases, dry_run=False).status_code == 400
        assert app.upload(name, cases, "documents", folder="course").status_code == 400
    settings = {"kind": "LLM", "module": "os:system", "metrics": ["toxicity"]}, {"plugins": ["os"]}
    for content in (*map(yaml.safe_dump, settings), "cases: [{input: !!python/object/apply:os.getpid []}]"):
        assert app.upload(".linguametrica.yml", content, dry_run=False).status_code == 400
    for name in (".linguametrica.yml", "../lamb-eval.yaml", "..\\config\\default.yaml", "/etc/cases.yaml"):
        assert app.upload(name, cases, dry_run=False).status_code == 200
    assert app.upload("../../test_notes.txt", NOTES, "documents", folder="../..x/").status_code == 200
    datasets = [f"datasets/{name}.yaml" for name in ("cases", "default", "lamb_eval", "linguametrica")]
    assert files(project) == [*datasets, "documents/x/test_notes.md"]
    assert "no tests ran" in project.run("--doctest-glob=test*.txt").stdout.str()


def test_an_upload_points_nowhere_else_and_tells_nothing_of_other_places(app, project, outside):
    app.upload("notes.md", NOTES, "documents", folder="course")
    (project.path / "documents/linked").symlink_to(outside)
    said = set()
    for place in (str(outside), str(outside / "missing"), "..", "../snapshots", "../documents/linked", "~"):
        for name, content in (
            ("a.yaml", yaml.safe_dump({"documents": place, "cases": [{"input": "Q?"}]})),
            ("a.jsonl", json.dumps({"input": "Q?", "documents": place})),
            ("a.csv", f"input,documents\nQ?,{place}\nOther?,"),
        ):
            said.add(app.upload(name, content, dry_run=False, partial=True).json()["error"])
    assert len(said) == 1
    for name in ("a.yaml", "a.json"):
        index = json.dumps({"include": [str(outside / "private.yaml")]})
        assert "Upload each file" in app.upload(name, index).json()["error"]
    assert not (project.path / "datasets").exists()

    app.upload("a.csv", "input,documents\nQ?,../documents/course", dry_run=False)
    (case,) = app.get("/api/datasets/cases?dataset=datasets/a.yaml").json()["items"]
    assert case["documents"] == str(project.path / "documents/course")


def test_nothing_is_written_through_a_link(app, project, outside):
    config = project.write("lamb-eval.yaml", "version: 1\n")
    (project.path / "datasets").mkdir()
    (project.path / "datasets/a.yaml").symlink_to(config)
    (project.path / "documents").symlink_to(outside)
    assert app.upload("a.csv", "question\nQ?", dry_run=False, replace=True).status_code == 403
    assert app.upload("notes.md", NOTES, "documents", folder="course").status_code == 403
    assert (config.read_text(), len(list(outside.iterdir()))) == ("version: 1\n", 2)


def test_documents_are_checked_kept_and_offered_to_a_run(app, project):
    for name, content, cause in (("a.pdf", "no", "a.pdf: cannot be read"), ("a.md", " ", "No text was found")):
        assert cause in app.upload(name, content, "documents", folder="course").json()["error"]
    assert app.upload("a.md", NOTES, "documents", folder="course").json()["passages"] == 2
    assert app.upload("a.md", "Other.", "documents", folder="course").status_code == 409
    assert app.get("/api/documents").json() == {"course": ["a.md"]}

    project.dataset([{"input": "Q?", "actual_output": "A.", "rules": {"max_words": 9}}], "datasets/d.yaml")
    run = {"dataset": "datasets/d.yaml", "judges": "none"}
    assert "evidence.custom" not in app.post("/api/forecast", json=run).json()["metrics"]
    assert "evidence.custom" in app.post("/api/forecast", json=run | {"documents": "course"}).json()["metrics"]
    assert "do not use documents" in app.refusal(**run, documents="course", scopes=["rules"])
