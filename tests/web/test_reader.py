"""Each page is in its reader's language and time zone."""

import re
from datetime import UTC, datetime
from gettext import NullTranslations
from typing import get_args

import pytest
from playwright.sync_api import expect

from pytest_lamb_eval import i18n
from pytest_lamb_eval.web.routes.runs import Format


class Marked(NullTranslations):
    """Puts every message between brackets."""

    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, number):
        return self.gettext(singular if number == 1 else plural)


@pytest.fixture
def marked(monkeypatch):
    monkeypatch.setattr(i18n, "_compiled", lambda language: NullTranslations() if language == "en" else Marked())


def test_the_language_is_the_switch_s_or_else_the_browser_s(app):
    def language(accepted):
        return re.search('<html lang="(.*)">', app.get("/runs", headers={"Accept-Language": accepted}).text)[1]

    asked = ["ca-ES,es;q=0.9", "fr, EU;q=0.5, en;q=0.4", "en;q=0.2,es;q=0.7", "es;q=0, de", "es;q=x,*", ""]
    assert list(map(language, asked)) == ["ca", "eu", "es", "en", "en", "en"]
    assert app.post("/api/language", json={"language": "xx"}).status_code == 400
    app.post("/api/language", json={"language": "eu"})
    assert language("es") == "eu"


def test_every_kind_of_refusal_is_worded(app, marked, monkeypatch):
    app.headers["Accept-Language"] = "es"
    monkeypatch.setattr(app.site.archive, "entries", lambda *_: 1 / 0)
    for status, path, headers in (
        (401, "/runs", {"Authorization": ""}),
        (403, "/runs", {"Host": "other.example"}),
        (404, "/nowhere", {}),
        (500, "/runs", {"Connection": "close"}),
    ):
        shown, told = app.get(path, headers=headers), app.get(f"/api{path}", headers=headers)
        assert (shown.status_code, told.status_code, told.json()["error"][0]) == (status, status, "⟦")
        assert told.json()["error"] in shown.text


def test_a_link_into_the_api_never_ends_in_raw_json(page, app):
    page.goto(app.entrance)
    assert page.goto(f"{app.url}/api/runs/00000000/export/csv").status == 404
    expect(page.locator("h1")).to_have_text("Not found")


def test_the_switch_is_remembered_and_times_are_the_reader_s(browser, app, build):
    run, _ = build().add("a", 1).publish(started_at=datetime(2026, 7, 1, 23, 30, tzinfo=UTC))
    with browser.new_context(timezone_id="Asia/Kathmandu", locale="ca") as context:
        page = context.new_page()
        page.request.get(app.entrance)
        page.goto(f"{app.url}/runs?search=tutor")
        expect(page.locator(".run")).to_contain_text("2 de jul. 2026, 05:15", timeout=60_000)
        page.locator("#language summary").press("Enter")
        with page.expect_navigation():
            page.get_by_role("button", name="English").press("Enter")
        expect(page.locator(".run")).to_contain_text("2 Jul 2026, 05:15")
        assert page.url.endswith("?search=tutor")
        for path in ("/snapshots", f"/runs/{run.run.id}"):
            page.goto(app.url + path)
            assert set(re.findall(r"\d\d:\d\d", page.locator("main").text_content())) & {"23:30", "05:15"} == {"05:15"}


def test_a_link_back_to_a_list_keeps_its_filters(page, app, build):
    build().add("a", 1).publish()
    page.request.get(app.entrance)
    page.goto(f"{app.url}/snapshots?kind=eval_results")
    with page.expect_navigation():
        page.get_by_role("link", name="Results v0001").click()
    expect(page.get_by_role("link", name="All snapshots")).to_have_attribute(
        "href", re.compile(r"\?kind=eval_results$")
    )


def test_the_api_s_data_is_the_same_in_any_language(app, build, lamb, marked):
    first, last = (build().add("a", score, severity="critical").publish()[0].run.id for score in (1, 0))
    app.post("/api/reviews/queue", json={"run": last})
    known = {"run_id": last, "kind": "eval_results", "version": "v0002"}
    paths = [f"/api/runs/{last}/export/{name}" for name in get_args(Format)]
    paths += [f"/api/compare?before={first}&after={last}", "/api/reviews?reviewer=a"]
    for method, path in app.routes():
        if method == "GET" and path.startswith("/api/") and set(re.findall("{(.*?)}", path)) <= set(known):
            paths.append(path.format(**known))
    replies = {path: app.get(path, headers={"Accept-Language": "eu"}) for path in paths}
    assert sum(reply.is_success for reply in replies.values()) > 20
    worded = {path.partition("?")[0] for path, reply in replies.items() if reply.is_success and "⟦" in reply.text}
    assert worded <= {"/api/reviews", "/api/datasets"}  # a question put to a reviewer, and a dataset's title
