"""What 0.2.0 stored. Its `pr` suite ran three times: with a sound tutor, a wrong one, and one that was down."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pytest_lamb_eval.cli import main
from pytest_lamb_eval.models.calibration import Calibration
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.store.files import read_json

PR = "--lamb-suite=pr"


@pytest.fixture(autouse=True)
def _stored_project(project):
    shutil.copytree(Path(__file__).parent / "released" / "0.2.0", project.path, dirs_exist_ok=True)
    (project.path / "conftest.txt").rename(project.path / "conftest.py")


def asked(project):
    path = project.path / "asked.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


@pytest.mark.parametrize(("version", "verdict"), [("v1", "passed"), ("v2", "failed"), ("v3", "failed")])
def test_a_run_keeps_its_verdict_and_verifies(project, capsys, version, verdict):
    assert main(["verify", version]) == 0
    assert "decided by an earlier version's rules" in capsys.readouterr().out
    for form in ("text", "markdown", "html"):
        assert main(["report", "-i", version, "--format", form, "-o", "written"]) == 0
        assert verdict in (project.path / "written").read_text(encoding="utf-8").lower()
    assert main(["report", "-i", version, "--format", "json", "-o", "written"]) == 0
    written = json.loads((project.path / "written").read_bytes())
    assert (written["run"]["verdict"], written["answers"]["total"], len(written["results"])) == (verdict, 4, 8)


def test_failures_get_their_findings_and_quotes(project):
    assert main(["report", "-i", "v2", "--format", "json", "-o", "written"]) == 0
    run = json.loads((project.path / "written").read_bytes())
    assert [(each["kind"], each["cases"]) for each in run["findings"]] == [
        ("broke_rule", ["suma"]),
        ("other", ["suma"]),
    ]
    (answer,) = (response["text"] for response in run["responses"] if response["case_id"] == "suma")
    assert [result["quote"] for result in run["results"] if result["status"] == "failed"] == [answer, answer]


def test_an_edited_run_does_not_verify(project, capsys):
    (path,) = project.path.glob("snapshots/eval_results/v0002*/eval_*.json")
    path.write_bytes(path.read_bytes().replace(b'"passed": false', b'"passed": true', 1))
    assert main(["verify", "v2"]) == 1
    assert "the verdict does not follow from the gates" in capsys.readouterr().out


def test_runs_are_listed_and_compared(capsys):
    assert (main(["snapshot", "list"]), main(["compare", "v1", "v2"])) == (0, 0)
    assert "2 new failures" in capsys.readouterr().out


def test_answers_are_replayed(project):
    assert project.run("--lamb-snapshot=v1").ret == 0
    assert (len(project.report()["results"]), asked(project)) == (8, [])


def test_a_run_with_errors_is_resumed(project):
    assert project.run(PR, "--lamb-resume").ret == 0
    assert asked(project) == ["What is 2 + 2?"]
    assert main(["verify", "latest"]) == 0


def test_a_run_can_be_the_accepted_line(project):
    assert main(["accept", "v1"]) == 0
    assert project.run(PR).ret == 0
    project.setenv({"TUTOR": "wrong"})
    assert project.run(PR, "--lamb-min-pass-rate=0").ret == 1
    assert [change["lasting"] for change in project.report()["comparison"]["new_failures"]] == [True, True]


def test_a_slip_that_had_to_be_adjudicated_becomes_a_correction(project):
    reviews, slip, settled = Reviews(project.path / "snapshots"), "e1f28c93af63c564", "2cfb0f4c35e5e57d"
    later = [(slip, "first", "pass", True), (settled, "first", "pass", False), (settled, "second", "fail", False)]
    with closing(sqlite3.connect(reviews.path)) as connection, connection:
        for item, name, label, final in (*later, (settled, "first", "fail", True)):
            row = {"reviewer": name, "label": label, "note": "", "adjudication": final, "at": "2027-01-02T19:00:00Z"}
            connection.execute("INSERT INTO decisions (item, data) VALUES (?, ?)", [item, json.dumps(row)])

    def read():
        states = {entry.id: entry.state for entry in reviews.entries()}
        assert (len(states), states[slip], states[settled]) == (4, "REVIEWED", "ADJUDICATED")
        assert {reviews.sheet(item).ask.text for item in states} == {"Is it clear?"}
        assert slip in [entry.id for entry in reviews.waiting("second")]
        assert [each.note for each in reviews.sheet(slip, "first").outcome.decisions] == ["No help.", ""]
        labels = {case.id: case.labels for case in reviews.labelled_cases()}
        assert labels["suma"] == {"clear": "pass", "clear@first": "pass"}
        assert labels["sum"] == {"clear": "fail", "clear@first": "pass", "clear@second": "fail"}

    stored = reviews.path.read_bytes()
    read()
    assert reviews.path.read_bytes() == stored
    reviews.decide("fc4cce58", "second", "yes")
    read()


def test_reviews_and_calibrations_open(project, capsys):
    assert main(["review", "show", "e1f28c93", "--reviewer", "first"]) == 0
    assert "No help." in capsys.readouterr().out
    (path,) = project.path.glob("snapshots/calibrations/*.json")
    assert read_json(path, Calibration).balanced_accuracy.value == 1
