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


def test_rows_of_ordinary_tests_reach_the_artifact_unasked(project):
    project.write(
        "test_own.py",
        "def test_tone(eval_rows, request):\n"
        "    eval_rows.append({'id': request.node.nodeid, 'suite': 'tone', 'passed': True, 'judgeVerdict': 'pass'})\n",
    )
    assert project.run().ret == 0
    [artifact] = (project.path / ".evals_output").iterdir()
    assert json.loads(artifact.read_bytes())["rows"] == [
        {"id": "test_own.py::test_tone", "suite": "tone", "passed": True, "judgeVerdict": True, "severity": "none"}
    ]


def test_the_artifact_names_its_build_and_dataset_and_the_exports_each_answers_time(project):
    build = {"EVAL_PROJECT": "fractions", "GITHUB_REF_NAME": "main", "GITHUB_SHA": "abc123", "GITHUB_RUN_ID": "77"}
    project.setenv(build)
    project.write("tutor.py", "def answer(question):\n    return 'Two words.'\n")
    project.run(project.dataset([failing_case("Why?")]), *NO_JUDGE, EVERY_FORMAT, "--lamb-target=python:tutor:answer")
    artifact = json.loads(next((project.path / ".evals_output").iterdir()).read_bytes())
    assert [artifact["run"][name] for name in ("project", "branch", "commit", "buildId")] == list(build.values())
    assert [row["datasetId"] for row in artifact["rows"]] == ["cases.yaml"]
    took = project.report()["responses"][0]["latency_ms"]
    assert artifact["metadata"]["latencyMs"] == {"median": took, "p95": took}
    assert json.loads((project.path / "reports/latest.jsonl").read_bytes())["latency_ms"] == took
    for name in ("latest.md", "results_latest_normal.txt"):
        assert f"95th percentile {took:,.0f} ms" in (project.path / "reports" / name).read_text(encoding="utf-8")


def test_the_terminal_and_the_markdown_lead_with_what_was_found(project):
    fine = {"id": "b", "input": "Why?", "actual_output": "Because.", "rules": {"max_words": 1}}
    result = project.run(project.dataset([failing_case("Far too long."), fine]), *NO_JUDGE, EVERY_FORMAT)
    found = "1 of 2 answers broke one of your rules."
    result.stdout.fnmatch_lines(["=* lamb-eval =*", f"Found:    {found}", "Mend 1: *"], consecutive=True)
    markdown = (project.path / "reports/latest.md").read_text(encoding="utf-8")
    assert markdown.index(found) < markdown.index('For example, a (en): "Far too long."') < markdown.index("| Metric")
