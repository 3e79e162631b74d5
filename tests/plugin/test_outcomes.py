"""A fault is never a score, and a run that measured nothing is never green."""

import pytest

from tests.support.cases import RULES, TONE, answered, questions
from tests.support.judge_server import KEY, Reply

OWN_METRIC = """
import pytest
from pytest_lamb_eval.api import Metric, Score
class Own(Metric):
    name = "own.test"
    def score(self, sample, tools):
        return {expression}
def pytest_lamb_metrics():
    return [Own()]
"""


def everything_written(project):
    return b"".join(path.read_bytes() for path in project.path.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "expression",
    ["Score(float('nan'))", "Score(1.5)", "Score('1')", "0.9", "1 / 0", "Score(1, sub_scores={'a': float('inf')})"],
)
def test_what_is_no_score_is_an_error(project, expression):
    project.write("conftest.py", OWN_METRIC.format(expression=expression))
    result = project.run(project.dataset(answered(1)), "--lamb-metrics=own", "--lamb-min-pass-rate=0")
    result.assert_outcomes(errors=1)
    found = project.results()["c0", "own.test"]
    assert (result.ret, found["status"], found["score"]) == (1, "error", None)
    assert project.report()["metrics"]["own.test"]["mean"] is None


def test_a_score_on_the_threshold_passes_despite_rounding(project):
    project.write("conftest.py", OWN_METRIC.format(expression="Score(0.1 * 3 + 0.4 - 1e-12)"))
    project.run(project.dataset(answered(1)), "--lamb-metrics=own").assert_outcomes(passed=1)


def test_a_judge_fault_enters_no_mean_and_fails_the_run_unless_allowed(project, judge):
    judge.script = lambda request: Reply(status=400, body="no") if "Question 2" in request.text else None
    args = project.dataset(answered(3, bad={1})), TONE, "--lamb-min-pass-rate=0.3"
    assert project.run(*args).ret == 1
    summary = project.report()["metrics"]["tutor_tone.custom"]
    assert (summary["mean"], summary["errors"]) == (0.5, 1)
    assert project.run(*args, "--lamb-max-errors=1").ret == 0
    assert project.run(*args, "--lamb-max-errors=1", "--lamb-min-pass-rate=0.5").ret == 1


def test_a_missing_field_skips_and_a_run_of_skips_fails(project, judge):
    result = project.run(project.dataset(answered(1)), "--lamb-metrics=faithfulness")
    assert (result.ret, result.parseoutcomes()["skipped"]) == (1, 1)
    assert "retrieval_context" in project.results()["c0", "faithfulness.deepeval"]["reason"]


def test_a_named_metric_that_scored_nothing_fails_the_run(project, judge):
    assert project.run(project.dataset(answered(1)), "--lamb-metrics=tutor_tone,faithfulness").ret == 1
    assert project.run(project.dataset(questions(1, actual_output="Hi")), "--lamb-metrics=tutor_tone,rules").ret == 1


def test_an_empty_answer_fails_with_no_call(project, judge):
    project.run(project.dataset(questions(1, actual_output=" ")), TONE).assert_outcomes(failed=1)
    assert not judge.graded


def test_a_failure_of_the_users_own_test_fails_a_run_whose_gates_pass(project):
    project.write("test_own.py", "def test_own(): assert False")
    result = project.run(project.dataset(answered(2)), *RULES, "--lamb-min-pass-rate=0.5", "test_own.py")
    assert (result.ret, project.report()["run"]["passed"]) == (1, False)


def test_an_item_that_pytest_fails_for_another_reason_fails_the_run(project):
    strict = "items[0].add_marker(pytest.mark.xfail(strict=True))"
    project.write("conftest.py", f"import pytest\ndef pytest_collection_modifyitems(items): {strict}")
    assert project.run(project.dataset(answered(2)), *RULES, "--lamb-min-pass-rate=0.5").ret == 1


def test_the_bare_command_says_what_to_set_and_names_the_demo(project):
    with_no_server = {"LMSTUDIO_BASE_URL": "http://127.0.0.1:1/v1", "OLLAMA_BASE_URL": "http://127.0.0.1:1/v1"}
    project.setenv(with_no_server)
    for workers in ("0", "2"):
        result = project.run("--lamb-dataset=gold/en", "-n", workers)
        message = result.stderr.str()
        assert result.ret == 4
        assert (message.count("LAMB_TOKEN"), message.count("--lamb-suite=demo")) == (1, 1)
        assert "Ollama" in message
        assert "Traceback" not in message + result.stdout.str()
    assert not {"reports", "snapshots"} & {path.name for path in project.path.iterdir()}


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--lamb-metrics=faithfullness", "did you mean 'faithfulness'"),
        ("--lamb-scopes=safty", "did you mean 'safety'"),
        ("--lamb-threshold=tutor_ton=0.5", "did you mean 'tutor_tone'"),
        ("--lamb-target=contrl", "did you mean 'control'"),
        ("--lamb-assistant-id=99", "99"),
        ("--lamb-baseline=0badc0de", "0badc0de"),
        ("--lamb-output-dir=cases.yaml/reports", "cannot write"),
        ("--lamb-early-stop", "needs a pass rate"),
        ("--dist=each", "--dist=each"),
    ],
)
def test_a_fault_in_the_set_up_costs_no_call(project, lamb, judge, option, message):
    result = project.run(project.dataset(questions(2)), TONE, option)
    assert (result.ret, lamb.chats, judge.requests) == (4, [], [])
    assert message in result.stderr.str()


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_key_refused_in_mid_run_stops_it_and_is_shown_nowhere(project, judge, workers):
    refusal = Reply(status=401, body={"error": {"message": f"Incorrect API key {KEY}"}})
    judge.script = lambda request: refusal if len(judge.graded) > 5 else None
    args = TONE, "--lamb-concurrency=2", "--junitxml=junit.xml", "--showlocals", "-n", workers
    result = project.run(project.dataset(answered(100)), *args)
    assert result.ret == 4
    assert len(judge.graded) < 10
    assert project.report()["run"]["status"] == "incomplete"
    assert KEY not in result.stdout.str() + result.stderr.str()
    assert KEY.encode() not in everything_written(project)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_the_budget_holds_for_the_whole_run(project, judge, workers):
    judge.delay = 0.02
    args = TONE, "--lamb-max-judge-calls=7", "--lamb-trust-judge", "-n", workers
    result = project.run(project.dataset(answered(40)), *args)
    report = project.report()
    assert (result.ret, len(judge.requests), report["run"]["status"]) == (1, 7, "incomplete")
    assert (len(report["results"]), len(report["run"]["not_run"])) == (7, 33)


def test_an_unasked_run_is_untouched(project):
    project.write("other.yaml", "stages: []")
    project.write(
        "test_own.py",
        "import sys\ndef test_own():\n"
        "    assert not {'pydantic', 'yaml', 'dotenv', 'pytest_lamb_eval.plugin.start'} & set(sys.modules)\n",
    )
    before = set(project.path.iterdir())
    result = project.run_apart("-p", "no:cacheprovider", "-p", "no:xdist")
    result.assert_outcomes(passed=1)
    assert not [line for line in result.outlines if "lamb" in line and not line.startswith(("plugins", "rootdir"))]
    assert {path.name for path in set(project.path.iterdir()) - before} <= {
        "__pycache__",
        "stdout",
        "stderr",
        "runpytest-0",
        "runpytest-current",
    }
    project.run("other.yaml").stderr.fnmatch_lines(["*not found*"])
