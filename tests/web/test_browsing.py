"""Stored runs and datasets, through the API."""

import csv
import io
import json

from pytest_lamb_eval.models.case import DatasetFile
from pytest_lamb_eval.store.snapshots import Snapshots


def test_a_summary_is_the_stored_run_without_its_lists(app, project, build):
    run, _ = build().add("a", 0.2, reason='\n  "results": [').add("b", 1).publish(description='\n  "results": [')
    expected = project.report() | {"results": [], "cases": [], "responses": []}
    assert app.get(f"/api/runs/{run.run.id}").json() == expected
    (stored,) = (project.path / "snapshots").rglob("eval_*.json")
    stored.write_text(json.dumps(project.report()))
    assert app.get(f"/api/runs/{run.run.id}").json() == expected
    stored.write_text("{")
    assert "is not a valid lamb-eval/1 file" in app.get(f"/runs/{run.run.id}").text


def test_runs_are_listed_compared_followed_and_exported(app, build):
    assert app.get("/api/runs").json()["total"] == 0
    before = build().add("a", 1).add("b", 1).publish(description="Old prompt")[0].run.id
    after = build().add("a", 0).add("b", 1).publish()[0].run.id
    assert [entry["run_id"] for entry in app.get("/api/runs").json()["items"]] == [after, before]
    assert [entry["run_id"] for entry in app.get("/api/runs?search=OLD").json()["items"]] == [before]
    assert [each["case_id"] for each in app.get(f"/api/runs/{after}/results?status=failed").json()["items"]] == ["a"]
    changes = app.get("/api/compare", params={"before": before, "after": after}).json()
    assert [change["case_id"] for change in changes["new_failures"]] == ["a"]
    (points,) = app.get(f"/api/runs/{after}/trends").json().values()
    assert [(run, point["mean"]) for run, point in points.items()] == [(before, 1), (after, 0.5)]
    exports = {name: app.get(f"/api/runs/{after}/export/{name}") for name in ("csv", "json", "html", "extended")}
    assert all(reply.headers["content-disposition"].startswith("attachment") for reply in exports.values())
    assert [row["status"] for row in csv.DictReader(io.StringIO(exports["csv"].text))] == ["failed", "passed"]
    assert exports["json"].json()["run"]["id"] == after
    assert "two runs or more" in app.get(f"/compare?run={after}").text


def test_gold_cases_are_filtered_paged_and_translated(app):
    def found(**filters):
        return app.get("/api/datasets/cases", params={"dataset": "gold", **filters}).json()

    wanted = {"language": "eu", "domain": "mathematics", "split": "test", "strategy": "socratic"}
    cases = found(**wanted)["items"]
    assert cases
    assert all(case["metadata"].items() >= wanted.items() for case in cases)
    last = found(page=999)
    assert (last["page"], last["items"][-1]["metadata"]["language"]) == (last["pages"], "eu")
    translations = app.get("/api/datasets/case", params={"dataset": "gold/eu", "case": cases[0]["id"]}).json()
    assert [case["metadata"]["language"] for case in translations] == ["en", "es", "ca", "eu"]


def test_an_edited_dataset_shows_at_once(app, project):
    project.write("datasets/index.yaml", {"include": ["*.csv"]})
    for total, name in enumerate("ab", 1):
        project.write(f"datasets/{name}.csv", f"question\n{name}?\n")
        assert app.get("/api/datasets/cases?dataset=datasets/index.yaml").json()["total"] == total


def test_one_answer_of_a_snapshot_is_found_with_its_question_whatever_the_accents(app, project, build):
    builder = build().add("a", 1, input="¿Qué es una fracción?", answer="Una **parte** de un todo.").add("b", 1)
    run, _ = builder.publish(description="Revisión")
    files = [DatasetFile("cases.yaml", project.path, run.cases, {})]
    Snapshots(project.path / "snapshots").save_responses(files, run.responses, run.run.target, None)
    assert app.get("/api/runs?search=REVISION").json()["total"] == 1
    for kind in ("eval_results", "lamb_responses"):
        (found,) = app.get(f"/api/snapshots/{kind}/v0001/answers?search=fraccion+párte").json()["items"]
        assert (found["question"], found["response"]["case_id"]) == ("¿Qué es una fracción?", "a")
        assert "<strong>parte</strong>" in app.get(f"/snapshots/{kind}/v0001?search=que").text
    (stored,) = (project.path / "snapshots").rglob("eval_*.json")
    stored.write_text(json.dumps(json.loads(stored.read_bytes()), indent=1))
    assert app.get("/api/snapshots/eval_results/v0001/answers").json()["total"] == 2
    stored.write_text("")
    assert all(said in app.get("/snapshots/eval_results/v0001").text for said in ("cannot be read", "metadata.json"))
