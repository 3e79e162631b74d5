"""The judge as a user meets it: through pytest."""

import pytest

from tests.support.judge_server import KEY, Reply

TONE = "--lamb-metrics=tutor_tone"
OWN_JUDGE = """
import pytest
from pytest_lamb_eval.judging.judge import Judge

class HouseJudge(Judge):
    name = "house-model-v2"

    async def complete(self, request):
        return '{"tutor_tone": {"reason": "Plain.", "score": 1}}'

@pytest.fixture(scope="session")
def lamb_judge():
    return HouseJudge()
"""
SHOW_IMPORTS = """
import sys

def pytest_terminal_summary(terminalreporter):
    terminalreporter.line(f"imported: {[name for name in ('deepeval', 'ragas', 'opik') if name in sys.modules]}")
"""


@pytest.fixture
def judged(project, server):
    project.setenv(server.env)
    return server.options


def answered(*answers):
    return [{"id": f"c{n}", "input": "What is a half?", "actual_output": text} for n, text in enumerate(answers)]


def test_a_fault_enters_no_mean_and_only_its_case_is_paid_for_again(project, server, judged):
    project.write("lamb-eval.yaml", {"evaluation": {"judge_retries": 0}})
    dataset = project.dataset(answered("One of two equal parts.", "BADANSWER", "Boom."))
    server.script = lambda request: Reply(status=500) if "Boom" in request.text else None
    assert project.run(dataset, TONE, *judged).ret == 1
    summary = project.report()["metrics"]["tutor_tone.custom"]
    assert [summary[name] for name in ("mean", "passed", "failed", "errors")] == [0.5, 1, 1, 1]
    assert project.report()["usage"]["cost_usd"] is None
    server.script = lambda request: None
    project.run(dataset, TONE, *judged)
    assert project.report()["usage"]["judge_calls"] == 1


def test_a_bad_key_stops_the_run_and_is_shown_nowhere(project, server, judged):
    server.script = lambda request: Reply(status=401, body={"error": {"message": f"Wrong key: {KEY}"}})
    dataset = project.dataset(answered(*map(str, range(50))))
    result = project.run(dataset, TONE, *judged, "--lamb-trust-judge", "--lamb-concurrency=2", "--showlocals")
    shown = result.stdout.str() + result.stderr.str()
    assert (result.ret, len(server.requests)) == (4, 2)
    assert "JUDGE_API_KEY" in shown
    assert KEY not in shown
    assert not [path for path in project.path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_workers_share_the_limit(project, server, judged):
    server.delay = 0.02
    result = project.run_apart(
        project.dataset(answered(*map(str, range(12)))), TONE, *judged, "--lamb-concurrency=1", "-n2"
    )
    result.assert_outcomes(passed=12)
    assert (server.most_at_once, len(server.requests)) == (1, 12)


def test_a_repeated_run_makes_no_call_and_imports_no_framework(project, server, judged):
    project.write("conftest.py", SHOW_IMPORTS)
    options = project.dataset(answered("One of two equal parts.")), "--lamb-metrics=toxicity", *judged
    project.run_apart(*options).stdout.fnmatch_lines(["imported: [[]'deepeval'[]]"])
    assert not (project.path / ".deepeval").exists()
    server.requests.clear()
    result = project.run_apart(*options)
    result.assert_outcomes(passed=1)
    assert "imported: []" in result.outlines
    assert server.requests == []


def test_overriding_lamb_judge(project):
    project.write("conftest.py", OWN_JUDGE)
    project.run(project.dataset(answered("A part.")), TONE, "--lamb-trust-judge").assert_outcomes(passed=1)
    [result] = project.report()["results"]
    assert (result["score"], result["judge"]) == (0.75, "house-model-v2")
