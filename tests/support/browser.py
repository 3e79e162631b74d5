"""A real browser for tests: Playwright driving the Chromium on PATH. Import both fixtures into a conftest."""

import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright is open, its event loop keeps `asyncio.run` out of this thread."""
    from playwright.sync_api import sync_playwright

    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if executable is None:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A page that fails its test on a script error, or on anything that its content policy had to block."""
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    opened, faults = context.new_page(), []
    opened.set_default_timeout(20_000)
    opened.on("pageerror", lambda error: faults.append(str(error)))
    opened.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield opened
    context.close()
    assert not faults
