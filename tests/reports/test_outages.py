"""An outage, and a run that only tries the set-up, in every place that shows a verdict."""

import csv
import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest

from pytest_lamb_eval.cli import main
from tests.support import lamb_replies
from tests.support.judge_server import JudgeServer, Reply
from tests.support.reported import METRIC, RunBuilder
from tests.support.web_app import WebApp

CASES = [{"id": f"c{n}", "input": f"What is {n} halves?", "metadata": {"severity": "critical"}} for n in range(3)]
OUTAGES = {
    "model down": ("answer", lambda _: lamb_replies.PROVIDER_DOWN, "InternalServerError"),
    "key refused": ("answer", lambda _: lamb_replies.PROVIDER_KEY_REFUSED, "AuthenticationError"),
    "hangs": ("delay", 3, "target_timeout"),
    "judge down": ("script", lambda _: Reply(status=503, headers={"Retry-After": "0"}), "HTTP 503"),
}


@pytest.fixture
def judge(project):
    with JudgeServer() as server:
        project.setenv(server.env)
        yield server


@pytest.fixture
def run(project, lamb, judge):
    options = [project.dataset(CASES), *judge.options, "--lamb-metrics=tutor_tone", "--lamb-trust-judge"]
    options += ["--lamb-target=lamb", "--lamb-assistant-id=1", "--lamb-no-cache", "--junitxml=junit.xml"]
    options.append("--lamb-output-formats=json,html,text,markdown,csv,jsonl,eval-report")
    return lambda suite: project.run(*options, f"--lamb-suite={suite}")


def flat(text):
    return " ".join(text.replace("\\", "").split())


def read(project, name):
    return (project.path / name).read_text(encoding="utf-8-sig")


def junit(project):
    suite = ElementTree.parse(project.path / "junit.xml").find("testsuite")  # noqa: S314 - our own file
    return suite, {each.get("name"): each.get("value") for each in suite.find("properties")}


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_is_undecided_everywhere_with_its_cause_and_next_step(project, lamb, judge, run, capsys, outage):
    assert run("pr").ret == 0
    name, value, cause = OUTAGES[outage]
    setattr(judge if name == "script" else lamb, name, value)
    if outage == "hangs":
        project.write("lamb-eval.yaml", {"evaluation": {"target_timeout": 0.3}})
    result = run("pr")
    printed, run_id = result.stdout.str(), project.report()["run"]["id"]
    assert (result.ret != 0, printed.count("Verdict: UNDECIDED."), "Gate FAIL" in printed) == (True, 1, False)

    capsys.readouterr()
    assert main(["compare", "v1", "v2", "--html=compare.html"]) == 0
    texts = [printed, capsys.readouterr().out, read(project, "compare.html")]
    texts += [read(project, f"reports/{name}") for name in ("latest.html", "latest.md", "results_latest_normal.txt")]
    with WebApp(project.path) as app:
        texts.append(app.get(f"/runs/{run_id}").text)
        assert [entry["verdict"] for entry in app.get("/api/runs").json()["items"]] == ["undecided", "passed"]
        for path in ("/", "/snapshots", f"/runs/{run_id}"):
            assert 'class="tag failed"' not in re.sub(r"(?s)<template.*?</template>", "", app.get(path).text), path
    for text in map(flat, texts):
        step = 'choose "Finish this run"' if "/static/app.css" in text else "--lamb-resume"
        assert all(words in unescape(text) for words in (cause, step)), text
        assert "undecided" in text.lower()
        assert not any(words in text for words in ("Critical cases failed", "3 new failures", "FAILED", "Failed<"))
    assert "the findings differ" not in read(project, "compare.html")

    suite, properties = junit(project)
    assert (suite.get("failures"), properties["lamb_verdict"]) == ("0", "undecided")
    assert suite.find("testcase[@name='max-errors']/error") is not None
    assert {row["run_verdict"] for row in csv.DictReader(read(project, "reports/latest.csv").splitlines())} == {
        "undecided"
    }
    artifact = json.loads(read(project, f".evals_output/{run_id}.json"))
    assert ([row["suite"] for row in artifact["rows"]], artifact["metadata"]["verdict"]) == (
        ["lamb-eval.run"],
        "undecided",
    )


def test_smoke_says_that_the_setup_works_and_is_not_green(project, lamb, run, capsys):
    lamb.answer = lambda _: "BADANSWER"
    result, said = run("smoke"), "The set-up works. 3 of 3 answers fell short."
    assert (result.ret, "1 run undecided" in result.outlines[-1]) == (0, True)
    capsys.readouterr()
    main(["snapshot", "list"])
    texts = [result.stdout.str(), capsys.readouterr().out, junit(project)[1]["lamb_reason"]]
    texts += [read(project, f"reports/latest.{ending}") for ending in ("html", "md")]
    with WebApp(project.path) as app:
        texts.append(app.get("/").text)
    for text in map(flat, texts):
        assert said in text
        assert not any(words in text for words in ("PASSED", "Passed</h1", "Passed</span", "verdict passed"))


def test_a_pass_says_what_it_did_not_check(project, run):
    printed, said = run("pr").stdout.str(), "Not checked by a judge: correctness, safety."
    texts = [printed, junit(project)[1]["lamb_reason"], *(read(project, f"reports/latest.{e}") for e in ("html", "md"))]
    with WebApp(project.path) as app:
        texts.append(app.get("/").text)
    assert all(said in text for text in texts)
    assert json.loads(read(project, "reports/latest.jsonl").splitlines()[0])["not_checked"] == "correctness, safety"


def test_a_comparison_tells_lasting_failures_from_noise(project, lamb, run):
    assert run("pr").ret == 0
    good, slips = lamb.answer, iter([True])

    def answer(messages):
        question = messages[-1]["content"]
        return "BADANSWER" if "0" in question or ("1" in question and next(slips, False)) else good(messages)

    lamb.answer = answer
    texts = [run("pr").stdout.str(), *(read(project, f"reports/latest.{ending}") for ending in ("html", "md"))]
    for text in map(flat, texts):
        assert "Against the accepted line" in text
        assert "2 new failures, 0 fixed. 1 failed when asked again. 1 may be noise." in text


@pytest.mark.parametrize("outage", [["error"] * 4, ["error"] * 3 + [0.1]])
def test_trends_keep_their_charts_and_leave_an_outage_out(project, outage):
    def publish(outcomes):
        builder = RunBuilder(project.path)
        for number, outcome in enumerate(outcomes):
            builder.add(f"c{number}", outcome)
        return builder.publish()[0].run.id

    first, second, broken = (publish(outcomes) for outcomes in ([0.9] * 4, [0.8] * 4, outage))
    with WebApp(project.path) as app:
        for text in (app.get("/trends").text, read(project, "reports/latest.html")):
            assert "oldest first: 0.90, 0.80." in text
            assert ">this run<" not in text
        assert f'href="/runs/{broken}">Open that run' in app.get("/trends").text
        mended = publish([1.0] * 4)
        assert list(app.get(f"/api/runs/{mended}/trends").json()[METRIC]) == [first, second, mended]
        assert f"run={second}&amp;run={mended}" in app.get(f"/runs/{mended}").text
