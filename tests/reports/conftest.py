import pytest

from tests.support.browser import browser, page  # noqa: F401
from tests.support.reported import RunBuilder


@pytest.fixture(autouse=True)
def _no_step_summary(monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


@pytest.fixture
def build(tmp_path):
    """Starts a run in the test's folder, with any options by their key."""
    return lambda **flags: RunBuilder(tmp_path, **flags)
