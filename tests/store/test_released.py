"""What 0.2.0 stored. Its `pr` suite ran three times: with a sound tutor, a wrong one, and one that was down."""

import json
import shutil
from pathlib import Path

import pytest

from pytest_lamb_eval.cli import main
from pytest_lamb_eval.models.calibration import Calibration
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


def test_reviews_and_calibrations_open(project, capsys):
    assert main(["review", "show", "e1f28c93", "--reviewer", "first"]) == 0
    assert "No help." in capsys.readouterr().out
    (path,) = project.path.glob("snapshots/calibrations/*.json")
    assert read_json(path, Calibration).balanced_accuracy.value == 1
