import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.browser import browser, page  # noqa: F401
from tests.support.judge_server import MODEL, JudgeServer
from tests.support.reported import RunBuilder
from tests.support.web_app import WebApp


@pytest.fixture(autouse=True)
def nowhere(project):
    """A closed port of our own. The home page looks for LAMB and a judge, and must not find a developer's."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        project.setenv({"LAMB_SERVER_URL": url, "LMSTUDIO_BASE_URL": f"{url}/v1", "OLLAMA_BASE_URL": f"{url}/v1"})
        yield url


@pytest.fixture
def app(project):
    with WebApp(project.path) as running:
        yield running


@pytest.fixture
def judge(project):
    """The project's judge, which scores one metric, one call at a time and in the cases' order."""
    with ExitStack() as stack, ThreadPoolExecutor(1) as apart:
        # In another thread, as an open browser holds the event loop of this one.
        server = apart.submit(stack.enter_context, JudgeServer()).result()
        project.setenv(server.env)
        chosen = {
            "judges": "api",
            "judge_model": MODEL,
            "metrics": ["tutor_tone"],
            "concurrency": 1,
            "case_concurrency": 1,
        }
        project.write("lamb-eval.yaml", {"evaluation": chosen | {"trust_judge": True}})
        yield server


@pytest.fixture
def build(project):
    """Starts a run that is stored without being run."""
    return lambda: RunBuilder(project.path)


@pytest.fixture
def outside(tmp_path_factory):
    """A folder beside the project, with things that the app must never show."""
    folder = tmp_path_factory.mktemp("outside")
    (folder / "private.yaml").write_text("cases: [{id: private, input: PRIVATE}]")
    (folder / "private.md").write_text("PRIVATE notes.")
    return folder
