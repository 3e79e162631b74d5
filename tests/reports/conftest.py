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


@pytest.fixture
def show(page, tmp_path):  # noqa: F811
    """Opens a page from a file, as its readers do. It may ask for nothing else."""
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    path = tmp_path / "shown.html"

    def open_page(html):
        path.write_bytes(html)
        page.goto(path.as_uri())
        return page

    yield open_page
    assert set(requests) == {path.as_uri()}
