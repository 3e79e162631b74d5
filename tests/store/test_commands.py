"""Replaying, listing and comparing what real runs stored."""

import pytest

from pytest_lamb_eval.cli import main
from tests.support.verdicts import recorded_cases, run_rules


@pytest.fixture
def two_runs(project):
    ids = []
    for wrong, options in (([0], ["--lamb-save-responses", "--lamb-snapshot-description=Before"]), ([1], [])):
        run_rules(project, recorded_cases(3, wrong), *options)
        ids.append(project.report()["run"]["id"])
    return ids


def test_answers_replay_without_the_dataset(project, two_runs):
    (project.path / "cases.yaml").unlink()
    for ref, wrong in (("v1", "c0"), ("latest", "c0"), (two_runs[1], "c1")):
        project.run(f"--lamb-snapshot={ref}", "--lamb-judges=none", "--lamb-metrics=rules")
        failed = [result["item"] for result in project.report()["results"] if result["status"] != "passed"]
        assert failed == [f"cases.yaml::{wrong}[rules.custom]"]
    missing = project.run("--lamb-snapshot=v2", "--lamb-judges=none")
    missing.stderr.fnmatch_lines(["*no response snapshot 'v2'*the newest: v0001*"])


def test_list(two_runs, capsys):
    capsys.readouterr()
    assert main(["snapshot", "list"]) == 0
    listed = capsys.readouterr().out
    assert (listed.count("Before"), all(run_id in listed for run_id in two_runs)) == (2, True)
    main(["snapshot", "list", "--type", "responses"])
    assert two_runs[0] not in capsys.readouterr().out


def test_compare(project, two_runs, capsys):
    capsys.readouterr()
    assert main(["compare", two_runs[0], "reports/latest.json"]) == 0
    shown = capsys.readouterr().out
    assert ("c0" in shown, "c1" in shown, "c2" in shown.replace(two_runs[0], "").replace(two_runs[1], "")) == (1, 1, 0)
    assert "No idea." in (project.path / "reports" / f"compare_{'_'.join(two_runs)}.html").read_text(encoding="utf-8")
    assert main(["compare", "v1", "v7"]) == 2
