"""The judge's reasons in the report's language. Its replies are scripted, so this tests the plumbing alone."""

import json

import pytest

from tests.support.judge_server import Reply

TONE = "--lamb-metrics=tutor_tone"


@pytest.fixture
def run(project, server):
    project.setenv(server.env)
    project.write("lamb-eval.yaml", {"evaluation": {"judge_retries": 0}})
    server.script = translate

    def run(*options, language="es", failing=3):
        cases = [
            {"id": f"c{n}", "input": "¿Qué es un medio?", "actual_output": text, "metadata": {"language": language}}
            for n, text in enumerate(["Una de dos partes iguales.", *(f"BADANSWER {n}" for n in range(failing))])
        ]
        result = project.run(project.dataset(cases), TONE, *server.options, *options)
        return result, project.report()

    return run


def translate(request):
    if request.name == "Translations":
        return {"translations": [f"Traducido: {text}" for text in json.loads(request.body["messages"][1]["content"])]}
    return None


def translations(server):
    return [request for request in server.requests if request.name == "Translations"]


@pytest.mark.parametrize("workers", [[], ["-n", "2"]])
def test_failures_reasons_share_one_cached_call(run, project, server, workers):
    _, report = run(*workers)
    failed = [result["reason"] for result in report["results"] if result["status"] == "failed"]
    assert len(failed) == 3
    assert report["translations"] == {"es": {reason: f"Traducido: {reason}" for reason in failed}}
    assert (len(translations(server)), report["usage"]["judge_calls"]) == (1, 5)
    page = (project.path / "reports/latest.html").read_text(encoding="utf-8")
    assert '<html lang="es"' in page
    assert f"Traducido: {failed[0]}" in page
    _, again = run()
    assert (again["translations"], again["usage"]["judge_calls"]) == (report["translations"], 0)
    assert project.cli("verify", "v1").ret == 0


def test_the_language_enters_no_grading_prompt(run, server):
    run("--lamb-report-language=en")
    graded = len(server.requests)
    _, report = run("--lamb-report-language=eu")
    assert [request.name for request in server.requests[graded:]] == ["Translations"]
    assert "Basque" in server.requests[-1].text
    assert list(report["translations"]) == ["eu"]


@pytest.mark.parametrize(
    ("options", "cases"),
    [([], {"language": "en"}), ([], {"language": "fr"}), ([], {"failing": 0}), (["--lamb-output-formats=json"], {})],
)
def test_no_call_is_made_that_no_page_would_show(run, server, options, cases):
    assert run(*options, **cases)[1]["translations"] == {}
    assert not translations(server)


def test_very_many_failures_take_few_calls(run, server):
    server.script = lambda request: translate(request) or request.verdict().replace("BADANSWER", "Curt. " * 100)
    _, report = run(failing=60)
    assert len(translations(server)) == 8
    assert len(report["translations"]["es"]) == 24


@pytest.mark.parametrize(
    ("reply", "options"),
    [(Reply(status=503), []), (Reply(status=401), []), ("Hola", []), (None, ["--lamb-max-judge-calls=4"])],
)
def test_a_translation_that_fails_changes_nothing_else(run, server, reply, options):
    server.script = lambda request: reply if request.name == "Translations" else None
    result, report = run("--lamb-min-pass-rate=0.2", *options)
    assert (result.ret, report["run"]["verdict"], report["run"]["status"]) == (0, "passed", "complete")
    assert report["translations"] == {"es": {}}


def test_a_stored_run_can_be_written_in_another_language(run, project):
    run()
    assert project.cli("report", "--report-language=ca", "-o", "ca.html").ret == 0
    assert '<html lang="ca"' in (project.path / "ca.html").read_text(encoding="utf-8")
    refused = project.cli("report", "--report-language=fr", "-o", "fr.html")
    refused.stderr.fnmatch_lines(["*unknown language 'fr'*"])
