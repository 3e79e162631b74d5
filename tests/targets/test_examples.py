"""Every command in the README of examples/targets."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples" / "targets"
TARGETS = re.findall(r"`lamb-eval run --target (\S+)`", (EXAMPLES / "README.md").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def toy_server():
    command = [sys.executable, "-B", "server.py", "0"]
    with subprocess.Popen(command, cwd=EXAMPLES, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()
        server.terminate()


def test_each_kind_of_target_has_an_example():
    assert {target.partition(":")[0] for target in TARGETS} >= {"lamb", "openai", "http", "python"}


@pytest.mark.parametrize("target", TARGETS)
def test_the_example_passes(project, lamb, toy_server, target):
    shutil.copytree(EXAMPLES, project.path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("reports", "snapshots"))
    project.setenv({"COURSE_URL": toy_server, "TARGET_API_BASE_URL": f"{toy_server}/v1"})
    project.setenv({"COURSE_API_KEY": "toy-key", "TARGET_API_KEY": "toy-key"})
    assert project.cli("run", "--target", target).ret == 0
    assert [result["status"] for result in project.report()["results"]] == ["passed"] * 3
