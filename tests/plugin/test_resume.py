"""Interrupted runs lose nothing that was paid for."""

import signal
import threading

import pytest

from tests.support.cases import TONE, TWO_CALLS, questions, verdicts, wait_until
from tests.support.judge_server import Reply

ARGS = (TWO_CALLS, "--lamb-no-cache", "--lamb-trust-judge", "--lamb-concurrency=2", "--lamb-case-concurrency=2")


def results_on_disk(project):
    return sum(
        path.read_bytes().count(b'{"kind":"result"') for path in project.path.glob("snapshots/.unfinished/*.jsonl")
    )


@pytest.mark.parametrize("workers", ["0", "2"])
def test_ctrl_c_leaves_an_incomplete_report(project, lamb, judge, workers):
    judge.script = lambda request: Reply(delay=600) if len(judge.graded) > 10 else None
    process = project.start(project.dataset(questions(20)), *ARGS, "--lamb-case-concurrency=1", "-n", workers)
    wait_until(lambda: (len(judge.graded), results_on_disk(project)) == (12, 10), process)
    process.send_signal(signal.SIGINT)
    output = process.communicate(timeout=60)[0]
    report = project.report()
    assert (process.returncode, report["run"]["status"], report["run"]["passed"]) == (2, "incomplete", False), output
    assert (len(report["results"]), len(judge.graded)) == (10, 12)
    assert "--lamb-resume" in output


@pytest.mark.parametrize("workers", ["0", "2"])
@pytest.mark.parametrize("twice", [False, True])
def test_ctrl_c_lets_questions_in_flight_arrive_unless_it_comes_twice(project, lamb, judge, workers, twice):
    may_answer, asked = threading.Event(), []
    lamb.answer = lambda messages: (asked.append(messages), may_answer.wait(120)) and "Let us look at it together."
    args = project.dataset(questions(6)), *ARGS
    process = project.start(*args, "-n", workers)
    wait_until(lambda: len(asked) == 2, process)
    process.send_signal(signal.SIGINT)
    assert any("a second Ctrl-C does not wait" in line for line in iter(process.stdout.readline, ""))
    if twice:
        process.send_signal(signal.SIGINT)
    else:
        may_answer.set()
    output = process.communicate(timeout=60)[0]
    may_answer.set()
    assert (process.returncode, "Traceback" in output) == (2, False), output
    project.run(*args, "--lamb-resume").assert_outcomes(passed=12)
    assert len(asked) == (8 if twice else 6)


def test_ctrl_c_while_the_snapshot_is_written_loses_nothing(project, lamb, judge):
    conftest = """
import shutil, signal
copy = shutil.copyfile
shutil.copyfile = lambda *paths: (signal.raise_signal(signal.SIGINT), copy(*paths))
"""
    project.write("conftest.py", conftest)
    result = project.run_apart(project.dataset(questions(2)), *ARGS)
    assert (result.ret, result.stderr.str(), project.cli("verify", "latest").ret) == (0, "", 0)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_stop_at_the_first_failure_keeps_the_answers_in_flight(project, workers):
    conftest = """
import time, pytest
@pytest.fixture(scope="session")
def lamb_client():
    closed = []
    def answer(question):
        print(question, file=(log := open("asked.txt", "a")))
        log.close()
        time.sleep(0.2 if question == "Q0" else 1)
        assert not closed
        return "Far too long."
    yield answer
    closed.append(True)
"""
    project.write("conftest.py", conftest)
    dataset = project.dataset([{"input": f"Q{number}", "rules": {"max_words": 1}} for number in range(8)])
    project.run(dataset, "--lamb-judges=none", "--lamb-metrics=rules", "-x", "-n", workers)
    (journal,) = project.path.glob("snapshots/.unfinished/*.jsonl")
    answers = [line for line in journal.read_text().splitlines() if '"kind":"response"' in line and "too long" in line]
    assert len(answers) == len((project.path / "asked.txt").read_text().split()) > 1


def test_half_an_emoji_from_the_judge_holds_no_permit(project, lamb, judge):
    judge.script = lambda request: Reply(status=400, body={"error": "cut \ud83d"})
    project.run_apart(project.dataset(questions(4)), *ARGS).assert_outcomes(errors=8)


def test_a_target_that_exits_stops_the_run(project):
    conftest = """
import sys, pytest
from pytest_lamb_eval.api import Target
class Quitter(Target):
    name = "quitter"
    async def prepare(self, assistant_ids): sys.exit("no key")
    async def answer(self, question): ...
@pytest.fixture(scope="session")
def lamb_client(): return Quitter()
"""
    project.write("conftest.py", conftest)
    result = project.run_apart(project.dataset([{"input": "Hi"}]), "--lamb-judges=none")
    assert (result.ret, "no key" in result.stderr.str()) == (4, True)


def test_a_run_that_could_have_resumed_says_so(project, lamb, judge):
    dataset = project.dataset(questions(6))
    project.run(dataset, *ARGS, "--lamb-max-judge-calls=3")
    stopped = project.report()["run"]["id"]
    project.run(dataset, *ARGS).stdout.fnmatch_lines([f"*run {stopped} of this command is unfinished*--lamb-resume*"])


@pytest.mark.parametrize("damage", [b"\x00\x00", b"[1]", b'{"kind": "verdict"}'])
def test_a_damaged_line_or_another_runs_journal_costs_only_itself(project, lamb, judge, damage):
    dataset = project.dataset(questions(6))
    project.run(dataset, *ARGS, "--lamb-max-judge-calls=8")
    (journal,) = project.path.glob("snapshots/.unfinished/*.jsonl")
    lines = journal.read_bytes().splitlines()
    lines[next(number for number, line in enumerate(lines) if b'"kind":"verdict"' in line)] = damage
    journal.write_bytes(b"\n".join([*lines, b""]))
    journal.with_name("0badc0de.jsonl").write_bytes(damage + b"\n")
    project.run(dataset, *ARGS, "--lamb-resume").assert_outcomes(passed=12)
    assert (len(lamb.chats), len(judge.requests)) == (6, 13)
    assert project.cli("verify", "latest").ret == 0


@pytest.mark.parametrize("killed_after", [3, 25])
def test_after_a_kill_only_the_calls_in_flight_are_repeated(project, lamb, judge, killed_after):
    dataset = project.dataset(questions(20, bad={4}))
    project.run(dataset, *ARGS)
    unbroken = verdicts(project.report())
    lamb.chats.clear()
    judge.requests.clear()
    judge.delay = 0.03
    process = project.start(dataset, *ARGS)
    wait_until(lambda: len(judge.graded) >= killed_after, process)
    process.kill()
    process.communicate()
    project.run(dataset, *ARGS, "--lamb-resume").assert_outcomes(passed=38, failed=2)
    assert verdicts(project.report()) == unbroken
    assert len(judge.graded) <= 40 + 2
    assert len(lamb.chats) <= 20 + 2
    assert project.cli("verify", project.report()["run"]["id"]).ret == 0
    assert project.run(dataset, *ARGS, "--lamb-resume").ret == 4


def test_errors_are_retried_and_nothing_else(project, lamb, judge):
    lamb.fail((400, {"detail": "no"}), when="Question 1")
    judge.script = lambda request: Reply(status=400, body="no") if "Question 2" in request.text else None
    args = project.dataset(questions(4)), TONE, "--lamb-no-cache"
    project.run(*args).assert_outcomes(passed=2, errors=2)
    judge.script = lambda request: None
    lamb.chats.clear()
    judge.requests.clear()
    project.run(*args, "--lamb-resume").assert_outcomes(passed=4)
    assert (len(lamb.chats), len(judge.requests)) == (1, 2)


def test_a_changed_dataset_setting_or_assistant_is_refused(project, lamb, judge):
    dataset = project.dataset(questions(6))
    assert project.run(dataset, *ARGS, "--lamb-max-judge-calls=3").ret == 1
    calls = len(judge.requests)

    def refusal(*args):
        result = project.run(dataset, *ARGS, "--lamb-resume", *args)
        assert (result.ret, len(judge.requests)) == (4, calls)
        return result.stderr.str()

    assert "thresholds changed" in refusal("--lamb-threshold=tutor_tone=0.9")
    project.dataset(questions(7))
    assert "the dataset changed" in refusal()
    project.dataset(questions(6))
    prompt, lamb.assistants[1]["system_prompt"] = lamb.assistants[1]["system_prompt"], "Be brief."
    assert "the target has changed" in refusal()
    lamb.assistants[1]["system_prompt"] = prompt
    project.run(dataset, *ARGS, "--lamb-resume").assert_outcomes(passed=12)
    assert len(judge.requests) == 12
