"""What a request that is let in still cannot do."""

import shutil

import pytest

from tests.support.loopback import LoopbackServer

CASE = {"id": "c", "input": "What is a half?", "actual_output": "One of two parts.", "rules": {"max_words": 9}}
RULES = {"dataset": "datasets/d.yaml", "judges": "none", "scopes": ["rules"]}
LEAVES_A_MARK = "import pathlib\npathlib.Path('ran').touch()\ndef answer(question):\n    return 'Hello.'\n"
SECRET = "sk-very-secret-0123456789"


@pytest.fixture(autouse=True)
def _dataset(project):
    project.dataset([CASE], "datasets/d.yaml")


def shown(app, dataset):
    """All that the app says when asked for a dataset in each way. It must refuse in each."""
    replies = [app.get(path, params={"dataset": dataset}) for path in ("/api/datasets/cases", "/api/datasets/facets")]
    replies.append(app.post("/api/jobs", json=RULES | {"dataset": dataset}))
    assert all(400 <= reply.status_code < 500 for reply in replies), dataset
    return " ".join(reply.text for reply in [*replies, app.get("/datasets", params={"dataset": dataset})])


def test_no_name_link_or_index_leads_to_a_dataset_outside(app, project, outside):
    private, datasets = outside / "private.yaml", project.path / "datasets"
    (datasets / "link.yaml").symlink_to(private)
    (datasets / "linked").symlink_to(outside)
    project.write("datasets/index.yaml", {"include": [str(private)]})
    project.write("datasets/glob.yaml", {"include": [f"../../{outside.name}/*.yaml"]})
    project.write("datasets/near.yaml", {"include": [str(outside / "privat.yaml")]})
    project.write("lamb-eval.yaml", {"evaluation": {"dataset": [str(private)]}})
    names = [str(private), f"../{outside.name}/private.yaml", "gold/../../config/default.yaml", "datasets"]
    names += [f"datasets/{name}.yaml" for name in ("link", "linked/private", "index", "glob", "near")]
    for name in names:
        assert "PRIVATE" not in shown(app, name)
    assert "private.yaml" not in shown(app, "datasets/near.yaml")
    assert "outside the project" in shown(app, "datasets/index.yaml")


def test_no_run_reads_documents_outside(app, project, outside):
    project.dataset([CASE], "datasets/far.yaml", documents=str(outside))
    project.write("documents/course/notes.md", "Notes.")
    (project.path / "documents/course/more.md").symlink_to(outside / "private.md")
    (project.path / "documents/linked").symlink_to(outside)
    assert "outside the project" in app.refusal(**RULES | {"dataset": "datasets/far.yaml"})
    assert "outside the project" in app.refusal(**RULES, documents="course")
    for name in ("linked", "..", str(outside)):
        assert "no approved documents" in app.refusal(**RULES, documents=name)


def test_no_snapshot_leads_outside(app, project, build, outside):
    first, second = (build().add("a", 1).publish()[0].run.id for _ in range(2))
    one, two = sorted((project.path / "snapshots/eval_results").iterdir())
    assert app.get("/api/snapshots/eval_results/v0001/metadata.json").status_code == 200
    for name in ("..%2F..%2Findex.json", "%2Fetc%2Fhostname", "%2E%2E", "%00"):
        assert app.get(f"/api/snapshots/eval_results/v0001/{name}").status_code == 404
    assert app.get("/static/..%2Fguard.py").status_code == 404
    (one / "extra.json").symlink_to(outside / "private.yaml")
    assert app.get("/api/snapshots/eval_results/v0001/extra.json").status_code == 403
    assert "outside the project" in app.refusal(snapshot=first, judges="none")
    two.symlink_to(shutil.move(two, outside))
    assert app.get(f"/api/runs/{second}").status_code == 404
    (project.path / "snapshots/reviews.sqlite").symlink_to(outside / "reviews.sqlite")
    assert app.get("/api/reviews").status_code == 403


@pytest.mark.parametrize("folder", ["snapshots", "reports", ".lamb-eval-cache"])
def test_no_run_writes_outside(app, project, outside, folder):
    (project.path / folder).symlink_to(outside)
    assert "outside the project" in app.refusal(**RULES)


def test_a_request_names_no_code_no_url_and_no_other_option(app, project):
    project.write("tutor.py", LEAVES_A_MARK)
    project.write("datasets/lm/.linguametrica.yml", {"kind": "LLM", "module": "tutor:answer", "metrics": ["toxicity"]})
    project.write("datasets/lm/data/case.yaml", {"input": "Hello?"})
    for name in ("datasets/lm", "datasets/lm/data", "datasets/lm/data/case.yaml", "datasets"):
        shown(app, name)
    with LoopbackServer(lambda _: (200, {})) as other:
        for target in ("python:tutor:answer", other.url, f"http:{other.url}", "openai:gpt", "http:nowhere"):
            assert "no tutor called" in app.refusal(**RULES, target=target)
        for key in ("config", "judge_model", "judge_provider", "output_dir", "snapshot_dir", "server_url", "plugins"):
            assert "no choice called" in app.refusal(**RULES, **{key: other.url})
        for key in ("assistant_id", "snapshot", "baseline", "resume", "judges", "suite", "max_cases", "documents"):
            for value in (other.url, "--target=python:tutor:answer", "reports/latest.json"):
                assert app.refusal(**RULES | {key: value})
        for key in ("language", "domain", "split", "scopes"):
            assert app.refusal(**RULES | {key: ["-p tutor"]})
        assert app.refusal(**RULES, snapshot_description="a\0b")
    assert (other.requests, app.site.jobs.latest, (project.path / "ran").exists()) == ([], [], False)


def test_free_text_stays_text_and_stray_code_in_the_project_is_not_run(app, project):
    for name in ("tutor.py", "conftest.py", "pluggy.py", "test_own.py"):
        project.write(name, LEAVES_A_MARK)
    project.dataset([CASE], "-p tutor.yaml")
    project.write("lamb-eval.yaml", {"evaluation": {"dataset": ["-p tutor.yaml"]}})
    text = "-p tutor --target=python:tutor:answer @x $(touch ran); ${HOME} ñ"
    job = app.start(**RULES | {"dataset": "-p tutor.yaml"}, snapshot_description=text)
    assert app.wait(job)["verdict"] == "passed"
    assert (project.report()["run"]["description"], project.report()["run"]["target"]["name"]) == (text, "dataset")
    assert not (project.path / "ran").exists()


def test_no_secret_is_shown(app, project, monkeypatch):
    monkeypatch.delenv("LAMB_SERVER_URL")
    with LoopbackServer(lambda request: (500, f"refused {request.headers['Authorization']}")) as echo:
        project.write(".env", f"LAMB_SERVER_URL={echo.url}\nLAMB_TOKEN={SECRET}\n")
        (project.path / "datasets/env.csv").symlink_to(project.path / ".env")
        project.write("datasets/index.yaml", {"include": ["../.env"]})
        said = [shown(app, name) for name in (".env", "datasets/env.csv", "datasets/index.yaml")]
        said += [app.get(path).text for path in ("/runs/new", "/api/assistants", "/api/setup/lamb", "/", "/.env")]
        ended = app.wait(app.start(**RULES, target="lamb"))
    assert any(SECRET in request.headers["Authorization"] for request in echo.requests)
    assert (ended["state"], "[redacted]" in ended["message"]) == ("failed", True)
    project.write("lamb-eval.yaml", {"evaluation": {"judges": "${LAMB_TOKEN}"}})
    broken = app.get("/")
    assert (broken.status_code, "lamb-eval.yaml:2" in broken.text) == (400, True)
    assert SECRET not in " ".join([*said, ended["message"], broken.text])
