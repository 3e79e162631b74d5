import pytest

from pytest_lamb_eval.reports.html import compiled
from pytest_lamb_eval.reports.html.page import environment, run_html


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_report_is_the_same_whatever_state_the_cache_is_in(build, cache):
    run = build().add("a", 0.5).finish()
    cache.write_text("A file in the way.")
    without = list(run_html(run, {}))
    cache.unlink()
    assert list(run_html(run, {})) == list(run_html(run, {})) == without
    kept = list(cache.glob("templates/*"))
    assert kept
    for path in kept:
        path.write_bytes(path.read_bytes()[:30])
    assert list(run_html(run, {})) == without


def test_a_changed_template_is_compiled_again(tmp_path, cache):
    for text in ("one", "two"):
        (tmp_path / "own.html").write_text(text)
        assert environment(tmp_path).get_template("own.html").render() == text
