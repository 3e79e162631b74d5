import gc
import os
import signal
import sys
from pathlib import Path

import hypothesis

# A framework imports it, and it replaces Python's finder of packages. Inside a test, pytester would undo half of that.
import importlib_metadata  # noqa: F401
import pytest

from tests.support.lamb_server import LambServer
from tests.support.project import Project

_SETTINGS = ("LAMB_", "TARGET_", "JUDGE_", "LMSTUDIO_", "OLLAMA_", "OPENROUTER_", "OPENAI_", "AZURE_", "GITHUB_STEP_")
_USER_CACHE = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")

# A shell starts a background job with Ctrl-C ignored, and the runs that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

hypothesis.settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
hypothesis.settings.load_profile("repeatable")


@pytest.fixture(autouse=True, scope="session")
def _same_examples_in_any_order():
    """Even when seeded, hypothesis draws on the literals of whichever modules earlier tests have imported."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hypothesis.internal.conjecture.providers.is_local_module_file", lambda _: False)
        yield


@pytest.fixture(autouse=True, scope="module")
def _short_collections():
    """The frameworks leave millions of objects behind, and walking them all took a tenth of the suite's time."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def project(pytester, monkeypatch):
    """No test may find a developer's own servers or keys. The downloaded model stays shared."""
    for name in [name for name in os.environ if name.startswith((*_SETTINGS, "PYTEST_XDIST_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", _USER_CACHE)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(pytester.path / ".config"))
    # pytester forgets the modules that a run in this process imported, and compiled ones cannot be imported twice.
    monkeypatch.setattr("_pytest.pytester.SysModulesSnapshot.restore", lambda _: _forget_modules_of(pytester.path))
    return Project(pytester, monkeypatch)


@pytest.fixture
def lamb(project):
    with LambServer() as server:
        project.setenv(server.env)
        yield server


def _forget_modules_of(folder):
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__", "") if hasattr(module, "__dict__") else "").startswith(str(folder)):
            del sys.modules[name]
