import json

from tests.support.reported import HOSTILE

ACCENTS = "¿Cuál? col·legi, Iruñea, π ≈ 3,14"
NO_JUDGE = ("--lamb-judges=none", "--lamb-scopes=rules")
EVERY_FORMAT = "--lamb-output-formats=json,html,text,csv,jsonl,markdown,eval-report"


def failing_case(text):
    return {"id": "a", "input": text, "actual_output": text, "rules": {"max_words": 1}}


def test_a_console_and_locale_that_are_not_utf8(project):
    project.setenv({"PYTHONIOENCODING": "cp1252", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    running = project.start(project.dataset([failing_case(ACCENTS)]), *NO_JUDGE, EVERY_FORMAT)
    with running:
        printed = running.stdout.buffer.read().decode("cp1252")
    assert running.returncode == 1
    assert "Verdict: FAILED" in printed
    assert "Traceback" not in printed
    for name in ("latest.json", "latest.html", "latest.csv", "latest.jsonl", "results_latest_extended.txt"):
        assert ACCENTS in (project.path / "reports" / name).read_text(encoding="utf-8")
    assert ACCENTS in project.cli("report", "--format", "extended").stdout.str()


def test_a_run_with_every_format_verifies_and_renders_the_same_again(project):
    assert project.run(project.dataset([failing_case(HOSTILE)]), *NO_JUDGE, EVERY_FORMAT).ret == 1
    assert project.report()["responses"][0]["text"] == HOSTILE
    assert project.cli("verify", "latest").ret == 0
    assert project.cli("report", "--output", "again.html").ret == 0
    assert (project.path / "again.html").read_bytes() == (project.path / "reports/latest.html").read_bytes()


def test_rows_of_ordinary_tests_reach_the_artifact(project):
    project.write(
        "test_own.py",
        "def test_tone(eval_rows, request):\n"
        "    eval_rows.append({'id': request.node.nodeid, 'suite': 'tone', 'passed': True, 'judgeVerdict': 'pass'})\n",
    )
    assert project.run("--lamb-output-formats=eval-report").ret == 0
    [artifact] = (project.path / ".evals_output").iterdir()
    assert json.loads(artifact.read_bytes())["rows"] == [
        {"id": "test_own.py::test_tone", "suite": "tone", "passed": True, "judgeVerdict": True, "severity": "none"}
    ]
