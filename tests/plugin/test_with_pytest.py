"""The exit code, the JSON, JUnit and the terminal agree, whatever else pytest was asked for."""

import sqlite3
import textwrap
import xml.etree.ElementTree as ET
from contextlib import closing

import pytest

from tests.support.cases import RULES, TONE, answered
from tests.support.judge_server import KEY, Reply
from tests.support.verdicts import failed_gates

GATE = "--lamb-min-pass-rate=0.5"
RERUN = "-p", "rerunfailures", "--reruns=2"


def junit(project):
    return ET.parse(project.path / "junit.xml").getroot()  # noqa: S314 - our own file


def agreed_verdict(project, *args):
    result = project.run(*args, "--junitxml=junit.xml")
    verdicts = {
        "exit code": result.ret == 0,
        "json": project.report()["run"]["passed"],
        "junit": not [*junit(project).iter("failure"), *junit(project).iter("error")],
        "counts": not {"failed", "errors", "gate", "gates"} & result.parseoutcomes().keys(),
        "summary": "Verdict: PASSED" in result.stdout.str(),
    }
    assert len(set(verdicts.values())) == 1, verdicts
    return verdicts["json"]


def mark_first(project, mark):
    project.write(
        "conftest.py", f"import pytest\ndef pytest_collection_modifyitems(items): items[0].add_marker({mark})"
    )


@pytest.mark.parametrize(
    "options", [["--runxfail"], ["--sw"], ["--ff", "-x"], ["-W", "error", "-p", "no:cacheprovider"], RERUN], ids=str
)
def test_a_failure_is_red_everywhere_unless_a_gate_tolerates_it(project, options):
    args = project.dataset(answered(4, bad={1})), *RULES, *options
    assert agreed_verdict(project, *args, GATE)
    assert not agreed_verdict(project, *args)


@pytest.mark.parametrize(
    ("arguments", "options", "passes"), [("", [], True), ("", ["--runxfail"], False), ("raises=OSError", [], False)]
)
def test_an_item_marked_xfail_counts_as_pytest_shows_it(project, arguments, options, passes):
    mark_first(project, f"pytest.mark.xfail({arguments})")
    assert agreed_verdict(project, project.dataset(answered(3, bad={0})), *RULES, *options) == passes


@pytest.mark.parametrize(("allowed", "option", "passes"), [(2, "-x", True), (2, "-n1", True), (1, "-x", False)])
def test_an_allowed_error_is_red_nowhere_and_stops_nothing(project, judge, allowed, option, passes):
    judge.script = lambda request: Reply(status=400, body="no") if "BADANSWER" in request.text else None
    args = TONE, GATE, f"--lamb-max-errors={allowed}", "--lamb-trust-judge", option
    assert agreed_verdict(project, project.dataset(answered(6, bad={0, 5})), *args) == passes
    assert [result["status"] for result in project.report()["results"]] == ["error", *["passed"] * 4, "error"]
    assert "HTTP 400" in next(junit(project).iter("skipped")).get("message")


def test_last_failed_leaves_the_gates_on_when_it_runs_everything(project):
    project.write("test_own.py", "def test_own(): assert False")
    project.run("test_own.py")
    args = project.dataset(answered(4)), *RULES, "--lf"
    assert not agreed_verdict(project, *args, "--lamb-baseline=latest", "--lamb-no-regression")
    project.dataset(answered(4, bad={1}))
    assert agreed_verdict(project, *args, GATE)
    assert not agreed_verdict(project, *args, GATE)
    assert [case.get("name") for case in junit(project).iter("testcase")] == ["c1[rules.custom]"]


def test_a_run_that_cannot_start_skips_nothing_is_red_in_junit_and_forgets_no_failure(project, judge):
    args = project.dataset(answered(3, bad={0, 2})), TONE
    project.run(*args)
    result = project.run(*args, "--lamb-baseline=0badc0de", "--junitxml=junit.xml")
    assert (result.ret, "no tests ran" in result.outlines[-1]) == (4, True)
    assert "0badc0de" in next(junit(project).iter("error")).text
    project.run(*args, "--lf").assert_outcomes(failed=2)


def test_a_rerun_item_keeps_one_set_of_properties_and_a_broken_fixture_is_an_error(project):
    project.write(
        "conftest.py",
        "import pytest\n@pytest.fixture(autouse=True)\ndef broken(request): assert 'c0' not in request.node.name",
    )
    project.run(project.dataset(answered(2, bad={1})), *RULES, *RERUN, "--junitxml=junit.xml")
    assert [result["status"] for result in project.report()["results"]] == ["error", "failed"]
    assert [found.get("name") for found in [*junit(project).iter("testcase")][-1].iter("property")].count("score") == 1


@pytest.mark.parametrize("option", ["--fixtures", "--fixtures-per-test", "--setup-plan"])
def test_a_listing_stores_no_run(project, option):
    assert project.run(project.dataset(answered(1)), *RULES, GATE, option).ret == 0
    assert not (project.path / "reports").exists()


def test_a_path_after_a_space_does_not_lose_the_projects_config(project, tmp_path):
    project.write("lamb-eval.yaml", {"gates": {"require_fresh": True}})
    result = project.run(project.dataset(answered(1)), *RULES, "--lamb-snapshot-dir", str(tmp_path))
    assert (result.ret, failed_gates(project.report()).keys()) == (1, {"require-fresh"})
    assert result.stdout.str().count("test session starts") == 1


def test_warnings_as_errors_survive_an_unconfigured_asyncio_plugin(project):
    assert project.run_apart(project.dataset(answered(1)), *RULES, "-p", "asyncio", "-W", "error").ret == 0


def test_a_suite_with_nothing_to_judge_is_not_green(project):
    project.write("test_own.py", "def test_own(lamb_case): pass")
    assert not agreed_verdict(project, "--lamb-suite=pr")


def test_a_snapshot_fixture_of_the_wrong_type_is_a_message(project):
    project.write("conftest.py", "import pytest\n@pytest.fixture(scope='session')\ndef lamb_snapshot(): return 3")
    result = project.run(project.dataset(answered(1)), *RULES)
    assert (result.ret, "lamb_snapshot must return" in result.stderr.str()) == (4, True)


def test_a_key_in_a_metrics_details_a_skip_or_a_row_is_stored_nowhere(project, judge):
    project.write(
        "conftest.py",
        "import os\nfrom pytest_lamb_eval.api import Metric, NotApplicable, Score\n"
        "class Own(Metric):\n    name = 'own.test'\n    def score(self, sample, tools):\n"
        "        if sample.case.id == 'c0': raise NotApplicable(os.environ['JUDGE_API_KEY'])\n"
        "        return Score(1, details={'sent': [os.environ['JUDGE_API_KEY']]})\n"
        "def pytest_lamb_metrics(): return [Own()]\n",
    )
    project.write(
        "test_own.py",
        "import os\ndef test_own(eval_rows, lamb_score):\n    key = os.environ['JUDGE_API_KEY']\n"
        "    eval_rows.append({'id': 'a', 'passed': True, 'output': key, 'reason': key})\n"
        "    lamb_score('own', 'Yes', input=key, retrieval_context=[key])\n",
    )
    assert agreed_verdict(project, project.dataset(answered(2)), "--lamb-metrics=own", "test_own.py")
    assert not [path for path in project.path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


@pytest.mark.parametrize("workers", ["0", "1"])
def test_a_fault_is_named_where_only_a_fixture_asked_for_the_evaluation(project, judge, workers):
    judge.script = lambda request: Reply(status=401)
    project.write("test_own.py", "def test_own(lamb_score): lamb_score('tutor_tone', 'Yes', input='Hi')")
    result = project.run("-n", workers)
    assert (result.ret, (result.stdout.str() + result.stderr.str()).count("HTTP 401")) == (4, 1)


def test_last_failed_decides_no_gate_where_only_a_fixture_asked(project):
    project.write("lamb-eval.yaml", {"gates": {"min_pass_rate": 0.5}})
    project.write("test_own.py", "def test_own(eval_rows): eval_rows.append({'id': 'a', 'passed': True}); assert 0")
    project.run()
    project.run("--lf")
    assert project.report()["provenance"]["last_failures_only"]


@pytest.mark.parametrize(("workers", "columns"), [("0", "key"), ("1", "key"), ("0", "key, value, one_too_many")])
def test_a_cache_that_cannot_be_read_or_written_is_a_message_and_no_hang(project, judge, workers, columns):
    path = project.write(".lamb-eval-cache/verdicts-v1.sqlite", "")
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"CREATE TABLE verdicts ({columns})")
    result = project.run(project.dataset(answered(40)), TONE, "--lamb-trust-judge", "-n", workers)
    assert (result.ret, "Delete the cache" in result.stderr.str(), judge.requests) == (4, True, [])


@pytest.mark.parametrize(
    "asks", ["item.add_marker(pytest.mark.usefixtures('noisy'))", "item.fixturenames.append('noisy')"]
)
def test_a_fixture_that_a_conftest_gives_an_item_has_its_log_and_output_captured(project, asks):
    conftest = f"""
        import logging, pytest

        @pytest.fixture
        def noisy(caplog, tmp_path):
            logging.getLogger().warning("a log line")
            print("a printed line")
            assert caplog.messages == ["a log line"]

        def pytest_collection_modifyitems(items):
            for item in items:
                {asks}
    """
    project.write("conftest.py", textwrap.dedent(conftest))
    result = project.run(project.dataset(answered(2, bad={1})), *RULES)
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*Captured stdout setup*", "a printed line", "*Captured log setup*", "*a log line"])


def test_durations_show_the_set_up_in_which_an_item_waits(project):
    result = project.run(project.dataset(answered(2)), *RULES, "--durations=0", "-vv")
    assert len([line for line in result.outlines if "s setup " in line and "[rules.custom]" in line]) == 2


def test_a_session_fixture_that_fails_shows_what_it_logged(project):
    conftest = """
        import logging, pytest

        @pytest.fixture(scope="session", autouse=True)
        def server():
            logging.getLogger().warning("on the way up")
            yield
            logging.getLogger().warning("on the way down")
            raise RuntimeError
    """
    project.write("conftest.py", textwrap.dedent(conftest))
    result = project.run(project.dataset(answered(3, bad={0})), *RULES)
    result.stdout.fnmatch_lines(["*Captured log teardown*", "*on the way down", "*Captured log setup*", "*way up"])


def test_a_user_without_a_home_gets_a_verdict_and_a_report(project, monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    case = {"input": "Hi", "actual_output": "Which of these two pieces is larger?", "rules": {"language": "en"}}
    assert project.run(project.dataset([case]), *RULES).ret == 0
    assert (project.path / "reports/latest.html").is_file()


def test_what_a_target_logs_and_prints_is_shown_but_not_as_this_item_s_own(project):
    tutor = """
        import logging

        def answer(question):
            logging.getLogger("tutor").warning("logged %s", question)
            print("printed", question)
            return "BADANSWER"
    """
    project.write("tutor.py", textwrap.dedent(tutor))
    cases = [case | {"input": f"Q{number}"} for number, case in enumerate(answered(3))]
    result = project.run(project.dataset(cases), *RULES, "--lamb-target=python:tutor:answer", "-k", "c1")
    titles = [f"*Captured {kind} setup (of any case then under way)*" for kind in ("stdout", "log")]
    result.stdout.fnmatch_lines([titles[0], "printed Q1", titles[1], "*logged Q1"])
