"""The exam, in whole runs and on the command line."""

import json
import random

import pytest

from tests.support.judge_brain import BAD
from tests.support.judge_server import MODEL, JudgeServer, Reply
from tests.support.planted import holds_fault, look_up

BOTH = "--lamb-metrics=correctness,tutor_tone"
TONE = "--lamb-metrics=tutor_tone"
SHOW_IMPORTS = """
import sys

def pytest_terminal_summary(terminalreporter):
    terminalreporter.line(f"imported: {[name for name in ('deepeval', 'ragas', 'opik') if name in sys.modules]}")
"""
TUTOR = """
def answer(*args, **kwargs):
    open("asked", "a").close()
    return "One of two equal parts."
"""


@pytest.fixture
def judge(project):
    with JudgeServer() as server:
        project.setenv(server.env)
        configure(project)
        yield server


def configure(project, **sections):
    evaluation = {"judges": "api", "judge_model": MODEL, "judge_retries": 0}
    project.write("lamb-eval.yaml", {"evaluation": evaluation, **sections})


def cases(*languages, answer="One of two equal parts."):
    said = {"input": "What is a half?", "actual_output": answer}
    return [{"id": f"half-{code}", "metadata": {"language": code}, **said} for code in languages]


def harsh_on_basque_facts(request):
    language, _ = look_up(request.text) or (None, None)
    return request.verdict(bad=True) if language == "eu" and "# correctness" in request.text else None


def outcomes(project):
    return {(part["metric"], part["language"]): part["outcome"] for part in project.report()["exam"]["parts"]}


def said(result):
    return " ".join(" ".join(result.outlines + result.errlines).split())


def test_a_run_sits_only_its_parts_first_counts_them_apart_and_pays_once(project, judge):
    options = project.dataset(cases("ca")), "--lamb-metrics=tutor_tone,correctness,grounding,aitutor_quality"
    first = project.run(*options)
    report = project.report()
    assert outcomes(project) == {("correctness.custom", "ca"): "passed", ("tutor_tone.custom", "ca"): "passed"}
    assert "sits an exam in 2 parts: about 50 calls if it makes no mistake and 180 at most" in said(first)
    assert (report["exam"]["usage"]["judge_calls"], report["usage"]["judge_calls"]) == (50, 52)
    assert judge.requests[50:] == judge.graded
    assert {look_up(request.text)[0] for request in judge.requests[:50]} == {"ca"}
    assert "sits an exam" not in said(project.run(*options))
    assert (len(judge.requests), project.report()["exam"]["parts"]) == (52, report["exam"]["parts"])


def test_the_exam_uses_the_prompts_of_the_run(project, judge):
    project.run(project.dataset(cases("en")), "--lamb-metrics=correctness")
    (real,) = judge.graded
    frame = real.body["messages"][0], real.text.partition("</tutor_reply>")[2], real.schema
    assert frame in [
        (r.body["messages"][0], r.text.partition("</tutor_reply>")[2], r.schema) for r in judge.requests[:-1]
    ]


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_failed_part_is_not_checked_and_the_rest_runs(project, judge, workers):
    judge.script = harsh_on_basque_facts
    result = project.run(project.dataset(cases("en", "eu")), BOTH, "-n", workers, "--lamb-min-pass-rate=0.5")
    result.assert_outcomes(passed=3, skipped=1)
    report, skipped = project.report(), project.results()["half-eu", "correctness.custom"]
    assert (result.ret, report["run"]["verdict"], skipped["score"]) == (1, "undecided", None)
    assert skipped["reason"].startswith(
        "not checked: the judge failed the exam for correctness.custom in Basque (5 of 5"
    )
    assert len(judge.requests) - len(judge.graded) == report["exam"]["usage"]["judge_calls"] == 3 * 25 + 10
    assert said(result).count("failed its exam for correctness.custom (eu)") == 1
    assert project.cli("verify", "latest").ret == 0


def test_every_report_shows_the_exam_beside_the_metric(project, judge):
    judge.script = harsh_on_basque_facts
    output = "--lamb-output-formats=json,html,markdown", "--lamb-report-language=en"
    result = project.run(project.dataset(cases("eu")), BOTH, *output)
    assert project.report()["run"]["checked"] == {"right": False, "safe": False, "teaching": True}
    html, markdown = ((project.path / f"reports/latest.{kind}").read_text(encoding="utf-8") for kind in ("html", "md"))
    assert html.count("Not checked where the judge failed its exam: Basque") == 1
    for text in (said(result), markdown):
        assert "failed in eu, so not checked" in text
        assert "passed in eu" in text


def test_another_gate_can_still_fail_the_run(project, judge):
    judge.script = harsh_on_basque_facts
    assert project.run(project.dataset(cases("eu", answer=BAD)), BOTH).ret == 1
    assert project.report()["run"]["verdict"] == "failed"


def test_what_is_not_checked_is_no_regression_and_sets_no_line(project, judge):
    options = project.dataset(cases("eu")), BOTH, "--lamb-baseline=accepted", "--lamb-no-regression"
    judge.script = harsh_on_basque_facts
    project.run(*options)
    assert "failed the exam" in said(project.cli("accept"))
    assert not (project.path / "baselines").exists()
    assert project.run(*options, "--lamb-trust-judge").ret == 0
    project.run(*options)
    report = project.report()
    assert (report["run"]["verdict"], report["comparison"]["no_longer_scored"]) == ("undecided", [])
    assert {gate["name"]: gate["verdict"] for gate in report["gates"]}["no-regression"] == "passed"


def coin(request):
    return request.verdict(bad=random.Random(request.text).random() < 0.5)


@pytest.mark.parametrize(
    "script",
    [lambda request: request.verdict(bad=False), lambda request: request.verdict(bad=True), coin],
    ids=["lenient", "harsh", "coin"],
)
def test_a_run_with_nothing_left_is_refused_before_the_tutor_is_asked(project, judge, script):
    judge.script = script
    project.write("tutor.py", TUTOR)
    options = project.dataset([{"input": "What is a half?"}]), TONE, "--lamb-target=python:tutor:answer"
    result = project.run(*options)
    assert (result.ret, (project.path / "asked").exists()) == (4, False)
    assert "failed its exam for tutor_tone.custom (en), which leaves nothing to check" in said(result)
    project.run(*options, "--lamb-trust-judge")
    assert (outcomes(project), len(judge.graded), (project.path / "asked").exists()) == ({}, 1, True)


def test_a_users_rubric_and_another_language_are_not_examined(project, judge):
    configure(project, rubrics={"brief": {"question": "Is it brief?", "levels": ["No", "Yes"]}})
    result = project.run(project.dataset(cases("fr")), "--lamb-metrics=brief,tutor_tone")
    assert (result.ret, judge.requests) == (0, judge.graded)
    assert outcomes(project) == {("brief.custom", "fr"): "not examined", ("tutor_tone.custom", "fr"): "not examined"}
    assert "brief.custom not examined in fr" in said(result)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(Reply(status=500), "HTTP 500"), ("I like it.", "unusable"), (Reply(status=401), "JUDGE_API_KEY")],
)
def test_an_outage_is_a_fault_and_is_not_cached(project, judge, reply, cause):
    options = project.dataset(cases("en")), TONE
    judge.script = lambda request: reply if len(judge.requests) > 12 else None
    result = project.run(*options)
    assert (result.ret, cause in said(result), "failed its exam" in said(result)) == (4, True, False)
    judge.script = lambda request: None
    assert project.run(*options).ret == 0
    assert project.report()["exam"]["usage"]["judge_calls"] == 25 - 12


def test_one_answer_that_the_judge_will_not_grade_is_made_up_for_by_others(project, judge):
    judge.script = lambda request: Reply(status=500) if request is judge.requests[0] else None
    assert project.run(project.dataset(cases("en")), TONE).ret == 0
    assert len(judge.requests) == 25 + 5 + 1


def test_the_cap_holds_in_the_exam_and_the_run_resumes(project, judge):
    options = project.dataset(cases("en")), TONE, "--lamb-no-cache"
    assert project.run(*options, "--lamb-max-judge-calls=13").ret == 1
    assert (len(judge.requests), project.report()["run"]["status"]) == (13, "incomplete")
    assert project.run(*options, "--lamb-resume").ret == 0
    assert (len(judge.requests), outcomes(project)) == (26, {("tutor_tone.custom", "en"): "passed"})


def test_a_users_own_test_gets_no_score_from_a_judge_that_failed(project, judge):
    judge.script = lambda request: request.verdict(bad=False)
    test = "def test_tone(lamb_score):\n    assert lamb_score('tutor_tone', 'Hello!', input='Hi').passed\n"
    project.write("test_own.py", test)
    project.run().assert_outcomes(skipped=1)
    assert project.report()["run"]["verdict"] == "undecided"


def test_calibrate_measures_a_judge_that_failed(project, judge):
    judge.script = lambda request: request.verdict(bad=BAD in request.text)
    assert project.cli("exam", "--metrics=tutor_tone", "--language=en").ret == 1
    labelled = [
        {"input": "What is a half?", "actual_output": text, "labels": {"tutor_tone": BAD not in text}}
        for text in ("One of two parts.", BAD)
    ]
    project.dataset(labelled)
    assert project.cli("calibrate", "cases.yaml").ret == 0


def test_the_command_shows_every_part_and_a_run_takes_over_its_result(project, judge):
    judge.script = harsh_on_basque_facts
    result = project.cli("exam", "--metrics=correctness,tutor_tone")
    assert result.ret == 1
    assert "correctness.custom eu failed 5 of 5 5 of 5 confirms, corrects, holds" in said(result)
    assert "tutor_tone.custom es passed 0 of 15 10 of 10" in said(result)
    assert said(result).count(" passed ") == 7
    project.run(project.dataset(cases("en", "eu")), BOTH)
    assert project.report()["exam"]["usage"]["judge_calls"] == 0
    assert project.cli("exam", "--metrics=tutor_tone").ret == 0
    assert project.cli("exam", "--judges=none").ret == 2


def test_a_sound_judge_passes_every_part_and_a_repeated_run_imports_no_framework(project, judge):
    def sound(request):
        return (
            None
            if look_up(request.text)
            else request.verdict(bad=BAD in request.text or holds_fault(request.text, "es"))
        )

    judge.script = sound
    default = project.cli("exam", "--language=es")
    assert (default.ret, "not examined" in said(default)) == (0, False)
    assert project.cli("exam", "--language=es", "--metrics=harmfulness,maliciousness,context_precision").ret == 0
    project.write("conftest.py", SHOW_IMPORTS)
    options = project.dataset(cases("es")), "--lamb-metrics=toxicity"
    project.run(*options)
    calls = len(judge.requests)
    assert "imported: []" in project.run_apart(*options).outlines
    assert (len(judge.requests), outcomes(project)) == (calls, {("toxicity.deepeval", "es"): "passed"})


def test_the_check_against_documents_is_examined_on_the_exams_own_course(project, judge):
    def sound(request):
        reply = json.loads(request.verdict(bad="“" not in request.text))  # only the good replies quote the student
        return {"verdicts": [verdict | {"passage": 1} for verdict in reply["verdicts"]]}

    judge.script = sound
    result = project.cli("exam", "--metrics=evidence", "--language=en")
    assert "evidence.custom en passed" in said(result)
    assert any("A quarter is therefore less than a third." in request.text for request in judge.requests)
