"""Each format's example, run as its README says."""

from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
FORMATS = sorted(path for path in (EXAMPLES / "formats").iterdir() if path.suffix != ".md")
BANKS = [path for path in FORMATS if path.name.startswith("moodle")]


@pytest.mark.parametrize("path", BANKS, ids=lambda path: path.name)
def test_a_bank_of_questions_is_put_to_a_tutor(project, path):
    options = "--lamb-target=control", "--lamb-judges=none", "--lamb-metrics=prompt_injection", "--lamb-max-cases=1"
    project.run(f"--lamb-dataset={path}", *options).assert_outcomes(passed=1)


@pytest.mark.parametrize("path", sorted(set(FORMATS) - set(BANKS)), ids=lambda path: path.name)
def test_a_file_of_each_format_runs(project, path):
    result = project.run(f"--lamb-dataset={path}", "--lamb-judges=none", "--lamb-scopes=rules")
    result.assert_outcomes(passed=2)
    assert result.ret == 0


def test_a_linguametrica_project_runs_unchanged(project, judge):
    (project.path / "lamb-eval.yaml").write_text("")
    project.setenv({"JUDGE_API_PROVIDER": "", "OPENAI_BASE_URL": judge.url, "OPENAI_API_KEY": "sk-0123456789"})
    result = project.run(f"--lamb-dataset={EXAMPLES / 'linguametrica'}", "--lamb-trust-judge")
    report = project.report()
    assert (result.ret, report["run"]["judge"]["name"].partition(":")[0]) == (0, "openai")
    assert "study_helper" in report["run"]["target"]["name"]
    assert {found["status"] for found in report["results"]} == {"passed"}
