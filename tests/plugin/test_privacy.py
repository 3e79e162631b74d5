"""Nothing leaves the machine, and the frameworks' own pytest plugins make no noise in our runs."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cases import answered

REPOSITORY = Path(__file__).parents[2]
# The judge must start inside the namespace. The audit hook sees the attempts that the namespace would only refuse.
WATCHED_RUN = """
import os, sys
def watch(event, args):
    address = args[1] if event in ("socket.connect", "socket.sendto") else args
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        if not isinstance(address, (str, bytes)) and address[0] != "127.0.0.1":
            with open("outside.txt", "a") as log:
                print(event, address, file=log)
sys.addaudithook(watch)
sys.path.append(sys.argv[1])
import pytest
from tests.support.judge_server import JudgeServer
with JudgeServer() as judge:
    os.environ.update(judge.env)
    pytest.main([*sys.argv[2:], *judge.options])
"""


def can_isolate():
    return (
        bool(shutil.which("unshare") and shutil.which("ip"))
        and not subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode
    )


@pytest.mark.skipif(not can_isolate(), reason="needs Linux network namespaces")
def test_a_full_run_with_every_plugin_loaded_tries_no_other_connection(project):
    fixture = REPOSITORY / "datasets" / "fixtures" / "five_case_full.yaml"
    project.run(
        project.dataset(answered(1, expected_output="Yes")), "--lamb-metrics=semantic_similarity", "--lamb-no-cache"
    )
    project.write("watched.py", WATCHED_RUN)
    run = [sys.executable, "watched.py", str(REPOSITORY), f"--lamb-dataset={fixture}", "--lamb-target=control"]
    isolated = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    output = subprocess.run([*isolated, *run], capture_output=True, text=True, timeout=300)
    results = project.report()["results"]
    scored = {result["metric"].partition(".")[2] for result in results if result["score"] is not None}
    assert scored >= {"deepeval", "ragas", "opik", "custom"}, output.stdout
    assert not [result for result in results if result["status"] == "error"]
    assert not (project.path / "outside.txt").exists(), (project.path / "outside.txt").read_text()
    assert output.stdout.count("-p no:deepeval") == 1
    assert "teardown" not in output.stdout
    assert output.stderr == ""
    assert not (project.path / ".deepeval").exists()
