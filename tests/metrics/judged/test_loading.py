"""What a run loads, and when."""

# This judge gives no grade in the judge check before DeepEval is there.
CONFTEST = """
import asyncio
import sys

import pytest
from pytest_lamb_eval.judging.judge import Judge
from tests.support.judge_brain import think

class WaitingJudge(Judge):
    name = "waiting"

    async def complete(self, request):
        while "deepeval" not in sys.modules:
            await asyncio.sleep(0.01)
        return think(request.text, request.schema)

@pytest.fixture(scope="session")
def lamb_judge():
    return WaitingJudge()

def pytest_terminal_summary(terminalreporter):
    heavy = ("deepeval", "ragas", "opik")
    terminalreporter.line(f"imported: {[name for name in heavy if name in sys.modules]}")
"""


def test_a_framework_loads_during_the_judge_check_and_a_repeated_run_loads_nothing(project, pytestconfig):
    project.setenv({"PYTHONPATH": str(pytestconfig.rootpath)})
    project.write("conftest.py", CONFTEST)
    project.write("lamb-eval.yaml", {"evaluation": {"judge_timeout": 30, "judge_retries": 0}})
    case = {"input": "What is a half?", "actual_output": "Half: 1/2."}
    options = project.dataset([case]), "--lamb-metrics=toxicity,context_recall,tutor_tone"
    assert "imported: ['deepeval']" in project.run_apart(*options).outlines
    first = project.results()
    assert "imported: []" in project.run_apart(*options).outlines
    assert project.results() == first
