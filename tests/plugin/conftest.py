import pytest

from tests.support.judge_server import JudgeServer
from tests.support.lamb_server import LambServer


@pytest.fixture
def judge(project):
    with JudgeServer() as server:
        project.setenv(server.env)
        evaluation = {"judges": "api", "judge_model": server.models[0], "trust_judge": True}
        project.write("lamb-eval.yaml", {"evaluation": evaluation})
        yield server


@pytest.fixture
def lamb(project):
    with LambServer(answer=lambda messages: f"Let us look at it together. {messages[-1]['content']}") as server:
        project.setenv(server.env)
        yield server
