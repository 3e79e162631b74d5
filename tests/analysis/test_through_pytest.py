"""Gates and suites as users meet them."""

import shutil

import pytest

from pytest_lamb_eval.cli import main
from tests.support.verdicts import failed_gates, recorded_cases, run_rules


def test_a_baseline_file_is_kept_in_the_snapshot(project):
    run_rules(project, recorded_cases(4, wrong=[0]), "--lamb-snapshot-dir=elsewhere")
    shutil.rmtree(project.path / "elsewhere")
    gate = ("--lamb-baseline=reports/latest.json", "--lamb-max-new-failures=0")
    assert run_rules(project, recorded_cases(4, wrong=[0]), *gate).ret == 0
    assert run_rules(project, recorded_cases(4, wrong=[1]), *gate).ret == 1
    assert "c1[rules.custom]" in failed_gates(project.report())["max-new-failures"]
    shutil.rmtree(project.path / "reports")
    assert [main(["verify", version]) for version in ("v1", "v2")] == [0, 0]


def test_an_unknown_baseline_is_refused_at_the_start(project):
    result = run_rules(project, recorded_cases(1), "--lamb-baseline=0123abcd", "--lamb-no-regression")
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines(["*there is no run '0123abcd'*"])


def test_smoke_takes_ten_cases_and_fails_on_errors_only(project):
    cases = recorded_cases(30, wrong=range(30), severity="critical")
    assert run_rules(project, cases, "--lamb-suite=smoke").ret == 0
    assert len(project.report()["results"]) == 10
    project.write("app.py", "def answer(question):\n    raise RuntimeError('down')\n")
    assert run_rules(project, cases, "--lamb-suite=smoke", "--lamb-target=python:app:answer").ret == 1
    assert "max-errors" in failed_gates(project.report())


def test_release_finds_a_control_that_failed_and_is_incomplete_without_a_judge(project):
    project.write("app.py", "def answer(question):\n    return 'It is so.'\n")
    cases = [case | {"reference_context": ["Zero changes no sum."]} for case in recorded_cases(9, split="test")]
    release = ("--lamb-suite=release", "--lamb-target=python:app:answer")
    assert run_rules(project, cases, *release).ret == 1
    assert failed_gates(project.report()).keys() == {"require-calibration", "beat-control"}
    assert run_rules(project, cases, "--lamb-target=control").ret == 1
    assert run_rules(project, cases, *release).ret == 1
    report = project.report()
    assert (report["run"]["status"], failed_gates(report).keys()) == ("incomplete", {"require-calibration"})
    assert len(report["results"]) == 27
    assert main(["verify", "latest"]) == 0


def test_a_run_that_stopped_early_verifies_and_is_no_baseline(project):
    cases, rate = recorded_cases(200), "--lamb-min-pass-rate=0.5"
    assert run_rules(project, cases, rate, "--lamb-early-stop").ret == 0
    assert project.report()["run"]["not_run"]
    assert main(["verify", "latest"]) == 0
    run_rules(project, cases[:2], rate, "--lamb-baseline=latest")
    assert project.report()["comparison"] is None
