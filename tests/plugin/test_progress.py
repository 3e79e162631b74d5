"""One progress bar in place of pytest's dots."""

import os
import pty
import re
import subprocess
import sys

import pytest

from tests.support.judge_server import JudgeServer

CASES = [{"id": f"c{n}", "input": f"What is {n} halved?", "actual_output": f"Split {n} in two."} for n in range(6)]
LOCAL = ("--lamb-judges=none", "--lamb-metrics=prompt_injection")
FULL = "[####################] 6 of 6"


@pytest.mark.parametrize("workers", [[], ["-n", "2"]])
def test_a_log_gets_the_bar_and_no_dots(project, workers):
    result = project.run(project.dataset(CASES), *LOCAL, *workers)
    result.assert_outcomes(passed=6)
    assert FULL in result.outlines
    assert not re.search(r"(^| )\.{6}", result.stdout.str(), re.MULTILINE)
    assert "[100%]" not in result.stdout.str()


@pytest.mark.parametrize("choice", ["-v", "-q", "-s", "-oconsole_output_style=progress", "ini"])
def test_the_users_own_style_stands(project, choice):
    project.write("pytest.ini", "[pytest]\nconsole_output_style = count" if choice == "ini" else "[pytest]")
    said = project.run(project.dataset(CASES), *LOCAL, *([] if choice == "ini" else [choice])).stdout.str()
    assert FULL not in said
    assert "PASSED " in said if choice == "-v" else "......" in said


def test_a_terminal_gets_one_line_with_the_time_left_and_the_spend(project):
    project.write("lamb-eval.yaml", {"evaluation": {"judge_price": {"prompt": 10, "completion": 10}}})
    ours, theirs = pty.openpty()
    with JudgeServer() as judge:
        judge.delay = 0.15
        options = [project.dataset(CASES), "--metrics=tutor_tone", "--concurrency=1", *judge.options]
        command = [sys.executable, "-m", "pytest_lamb_eval", "run", *options]
        assert subprocess.run(command, stdout=theirs, env=os.environ | judge.env, check=False).returncode == 0
    said = os.read(ours, 1 << 16).decode()
    os.close(ours), os.close(theirs)
    (line,) = [line for line in said.split("\n") if " of 6" in line and "[#" in line]
    assert re.search(r"\r\[#+\.+\] \d of 6, \d+ s left, \d judge calls, \$0\.0\d+ *\r", line)
    assert f"\r{FULL}, 6 judge calls, $" in line
