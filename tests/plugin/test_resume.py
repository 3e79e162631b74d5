"""Interrupted runs lose nothing that was paid for."""

import signal

import pytest

from tests.support.cases import TONE, TWO_RUBRICS, questions, verdicts, wait_until
from tests.support.judge_server import Reply

ARGS = (TWO_RUBRICS, "--lamb-no-cache", "--lamb-trust-judge", "--lamb-concurrency=2", "--lamb-case-concurrency=2")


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
