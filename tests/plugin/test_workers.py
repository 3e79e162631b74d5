"""The same run gives the same results and makes the same calls, however it is spread."""

import re
import subprocess
import sys

import pytest

from tests.support.cases import RULES, TONE, TWO_RUBRICS, answered, questions, verdicts
from tests.support.verdicts import failed_gates


def test_serial_and_parallel_runs_agree(project, lamb, judge):
    args = project.dataset(questions(60, bad={3, 40})), TWO_RUBRICS, "--lamb-no-cache", "--lamb-concurrency=3"
    judge.delay = 0.002
    seen = []
    for spread in (["-n0"], ["-n2"], ["-n4"], ["-n2", "--dist=worksteal"], ["-n2", "--dist=loadfile"]):
        lamb.chats.clear()
        judge.requests.clear()
        project.run(*args, *spread).assert_outcomes(passed=116, failed=4)
        report = project.report()
        seen.append((verdicts(report), len(lamb.chats), len(judge.requests), report["usage"]))
    assert [run[1:] for run in seen] == [seen[0][1:]] * len(seen)
    assert [run[0] for run in seen] == [seen[0][0]] * len(seen)
    assert (seen[0][1], seen[0][2]) == (60, seen[0][3]["judge_calls"])
    assert seen[0][3]["cache_hits"] == 0
    assert judge.most_at_once <= 3
    assert len(list((project.path / "snapshots" / "eval_results").glob("v*"))) == len(seen)


def test_a_case_stays_on_one_worker_and_workers_run_ahead(project, lamb, judge):
    judge.delay = 0.3
    result = project.run(project.dataset(questions(21)), TWO_RUBRICS, "-n2", "-v", "--lamb-trust-judge")
    placed = set(re.findall(r"\[(gw\d)\].* PASSED cases.yaml::(c\d+)", result.stdout.str()))
    assert (len(placed), len({worker for worker, _ in placed})) == (21, 2)
    assert judge.most_at_once > 2


@pytest.mark.parametrize("phase", ["setup", "call", "teardown"])
def test_a_killed_workers_item_is_an_error_that_resumes(project, lamb, judge, phase):
    conftest = project.write(
        "conftest.py",
        f"import os\ndef pytest_runtest_{phase}(item):\n    if item.name.startswith('c2['): os._exit(1)\n",
    )
    judge.delay = 0.05
    args = project.dataset(questions(30)), TONE, "--lamb-concurrency=2", "--lamb-min-pass-rate=0"
    result = project.run(*args, "-n2")
    statuses = [found["status"] for found in project.report()["results"]]
    assert (result.ret, statuses.count("passed"), statuses.count("error")) == (1, 29, 1)
    assert "crashed" in project.results()["c2", "tutor_tone.custom"]["reason"]
    assert (project.report()["run"]["verdict"], failed_gates(project.report()).keys()) == ("undecided", {"max-errors"})
    conftest.unlink()
    assert project.run(*args, "--lamb-resume").ret == 0


def test_a_remote_worker_needs_no_files_and_no_keys(project, lamb, judge, tmp_path):
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=tmp_path, env={}, stdout=subprocess.PIPE, text=True) as worker:
        try:
            port = next(found[1] for line in worker.stdout if (found := re.search(r"127.0.0.1', (\d+)", line)))
            dataset = project.dataset(questions(6, bad={2}))
            result = project.run_apart(dataset, TWO_RUBRICS, "--dist=load", f"--tx=socket=127.0.0.1:{port}")
        finally:
            worker.kill()
    result.assert_outcomes(passed=10, failed=2)
    assert len(project.report()["responses"]) == len(lamb.chats) == 6
    assert not list(tmp_path.rglob("reports"))


def test_two_runs_at_once_share_no_version(project):
    dataset = project.dataset(answered(20))
    processes = [project.start(dataset, *RULES, "--lamb-save-responses") for _ in range(3)]
    outputs = [process.communicate()[0] for process in processes]
    assert [process.returncode for process in processes] == [0, 0, 0], outputs
    for kind in ("eval_results", "lamb_responses"):
        versions = sorted(path.name[:5] for path in (project.path / "snapshots" / kind).glob("v*"))
        assert versions == ["v0001", "v0002", "v0003"]
    assert len(project.report()["results"]) == 20


@pytest.mark.parametrize("workers", ["0", "2"])
@pytest.mark.parametrize(("bad", "exit_code"), [(range(0, 300, 50), 0), (range(0, 300, 2), 1)])
def test_an_early_stop_spares_calls_and_still_runs_critical_cases_and_own_tests(
    project, judge, workers, bad, exit_code
):
    cases = answered(300, bad=bad)
    cases[299]["metadata"] = {"severity": "critical"}
    project.write("test_own.py", "def test_own(): open('ran', 'w').close()")
    args = TONE, "--lamb-early-stop", "--lamb-min-pass-rate=0.8", "--lamb-concurrency=4", "-n", workers
    result = project.run(project.dataset(cases), "test_own.py", *args)
    run = project.report()["run"]
    assert (result.ret, run["status"], run["early_stop"]["passed"]) == (exit_code, "complete", not exit_code)
    assert len(judge.graded) < 150
    assert ("c299", "tutor_tone.custom") in project.results()
    assert (project.path / "ran").exists()
    assert project.cli("verify", run["id"]).ret == 0


def test_a_worker_spends_no_time_on_a_summary_of_all_its_failures(project, lamb, judge):
    project.write(
        "conftest.py",
        "def pytest_terminal_summary(terminalreporter, config):\n"
        "    if hasattr(config, 'workerinput'):\n"
        "        (config.rootpath / 'listed.txt').write_text(str(len(terminalreporter.stats['failed'])))\n",
    )
    project.run(project.dataset(questions(25, bad=set(range(25)))), TONE, "-n1").assert_outcomes(failed=25)
    assert (project.path / "listed.txt").read_text() == "20"
