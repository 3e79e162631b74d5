"""The fixtures and hooks, through their examples and at their edges."""

import shutil
from pathlib import Path

import pytest

from tests.support.cases import TONE, questions
from tests.support.judge_server import Reply

EXAMPLES = Path(__file__).parents[2] / "examples"


def copy_example(project, name):
    shutil.copytree(EXAMPLES / name, project.path, dirs_exist_ok=True)


@pytest.mark.parametrize("workers", ["0", "2"])
@pytest.mark.parametrize(
    ("example", "args", "tests", "metric", "results"),
    [
        ("own_tests", ["test_tutor.py"], 5, "rules.custom", 3),
        ("own_metric", [], 1, "ends_with_question.mine", 1),
        ("own_target", [], 1, "rules.custom", 1),
        ("own_client", [], 1, "rules.custom", 1),
        ("own_judge", [], 1, "tutor_tone.custom", 1),
        ("eval_rows", [], 2, "routing.rows", 2),
    ],
)
def test_example(project, judge, example, args, tests, metric, results, workers):
    project.setenv({"GATEWAY_URL": judge.url, "GATEWAY_MODEL": "ours"})
    copy_example(project, example)
    result = project.run(*args, "-n", workers)
    result.assert_outcomes(passed=tests)
    report = project.report()
    assert (result.ret, report["metrics"][metric]["passed"]) == (0, results)
    assert (report["run"]["judge"]["name"] == "ours") == (example == "own_judge")


def test_the_snapshot_example(project):
    copy_example(project, "own_snapshot")
    assert project.cli("snapshot", "capture", "-d", "cases.yaml", "--target", "control").ret == 0
    project.run().assert_outcomes(passed=1)
    assert project.report()["results"][0]["source"] == "snapshot v1 of control"


def test_the_command_line_sees_the_config_files_plugins(project):
    copy_example(project, "own_metric")
    project.cli("metrics").stdout.fnmatch_lines(["[*] ends_with_question.mine *hands the turn back*"])


def test_own_tests_and_items_share_one_answer_and_one_verdict(project, lamb, judge):
    project.write(
        "test_own.py", "def test_it(lamb_response, lamb_score): assert lamb_score('tutor_tone', lamb_response).passed"
    )
    project.run(project.dataset(questions(3)), TONE, "test_own.py").assert_outcomes(passed=6)
    assert (len(lamb.chats), len(judge.graded), len(project.report()["results"])) == (3, 3, 3)


ASKS = "def test_it(lamb_client, lamb_response): assert lamb_response.text\n"
TUTOR = "import pytest\n@pytest.fixture(scope='session'{})\ndef lamb_client({}): return lambda question: {}\n"
MODELS = "@pytest.fixture(scope='session', params='ab')\ndef model(request): return request.param\n"


@pytest.mark.parametrize(
    ("modules", "workers"),
    [
        ([TUTOR.format("", "", "'a'"), TUTOR.format("", "", "'b'")], "2"),
        ([TUTOR.format(", params='ab'", "request", "request.param")], "0"),
        ([TUTOR.format("", "model", "model") + MODELS], "0"),
        (["import pytest\n@pytest.fixture\ndef lamb_snapshot(): return 'v1'\n", ""], "0"),
    ],
)
def test_a_second_tutor_is_refused_and_not_scored_on_the_first_ones_answers(project, modules, workers):
    for number, module in enumerate(modules):
        project.write(f"own/test_{number}.py", module + ASKS)
    result = project.run(project.dataset(questions(2)), "--lamb-judges=none", "own", "-k", "test_it", "-n", workers)
    assert (result.ret, result.parseoutcomes().get("passed")) == (pytest.ExitCode.USAGE_ERROR, None)
    assert "a run checks one tutor, but own/test_0.py::test_it" in result.stdout.str() + result.stderr.str()


def test_modules_may_share_one_tutor_that_depends_on_the_case(project):
    project.write("own/tutor.py", TUTOR.format("", "lamb_case", "lamb_case.input").replace("session", "function"))
    for name in "ab":
        project.write(f"own/test_{name}.py", f"from tutor import lamb_client\n{ASKS}")
    project.run(project.dataset(questions(2)), "--lamb-judges=none", "own", "-k", "test_it").assert_outcomes(passed=4)


def test_a_test_decides_what_a_low_score_means_but_an_error_fails_it(project, judge):
    judge.script = lambda request: Reply(status=400, body="no") if "broken" in request.text else None
    project.write(
        "test_own.py",
        "def test_low(lamb_score): assert not lamb_score('tutor_tone', 'BADANSWER', input='Hi').passed\n"
        "def test_error(lamb_score): lamb_score('tutor_tone', 'broken', input='Hi')\n"
        "def test_typo(lamb_score): lamb_score('tutor_tone', 'Fine', input='Hi', expected_ouptut='x')\n",
    )
    assert project.run("-k", "low").ret == 0
    result = project.run()
    result.assert_outcomes(passed=1, failed=2)
    result.stdout.fnmatch_lines(["*expected_output*"])


@pytest.mark.parametrize("calls", [0, 1])
def test_a_budget_that_cuts_own_tests_short_fails_the_run(project, judge, calls):
    tests = (f"def test_{n}(lamb_score): lamb_score('tutor_tone', 'Answer {n}', input='Hi')" for n in range(3))
    project.write("test_own.py", "\n".join(tests))
    result = project.run(f"--lamb-max-judge-calls={calls}", "--lamb-trust-judge")
    assert (result.ret, project.report()["run"]["status"]) == (1, "incomplete")


def test_scoring_leaves_the_tests_own_event_loop_alone(project, judge):
    project.write(
        "test_own.py",
        "import asyncio\ndef test_it(lamb_score):\n"
        "    async def inside():\n"
        "        loop, policy = asyncio.get_running_loop(), asyncio.get_event_loop_policy()\n"
        "        assert lamb_score('tutor_tone', 'Well tried!', input='Hi').passed\n"
        "        assert (asyncio.get_running_loop(), asyncio.get_event_loop_policy()) == (loop, policy)\n"
        "    asyncio.run(inside())\n",
    )
    project.run("-W", "error").assert_outcomes(passed=1)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_failed_bad_and_repeated_rows_fail_the_run(project, workers):
    project.write(
        "test_rows.py",
        "def test_low(eval_rows): eval_rows.append({'id': 'low', 'passed': False})\n"
        "def test_bad(eval_rows): eval_rows.append({'id': 'bad', 'passed': 'maybe'})\n"
        "def test_twice(eval_rows): eval_rows += [{'id': 'a', 'passed': False}, {'id': 'a', 'passed': True}]\n",
    )
    assert project.run("-k", "low", "--lamb-min-pass-rate=0.5", "-n", workers).ret == 1
    result = project.run("-k", "bad or twice", "-n", workers)
    result.assert_outcomes(passed=2, errors=2)
    result.stdout.fnmatch_lines_random(["*row 1*passed*", "*a' was used before*"])
