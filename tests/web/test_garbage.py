"""Pages are made on several threads, and each may switch the garbage collector off for a while."""

import gc
from contextlib import ExitStack

from pytest_lamb_eval.garbage import without_the_collector


def test_the_collector_is_on_again_where_one_page_ends_as_another_begins(monkeypatch):
    first, is_enabled = ExitStack(), gc.isenabled
    first.enter_context(without_the_collector())

    def look_and_lose_the_turn():
        seen = is_enabled()
        first.close()
        return seen

    monkeypatch.setattr(gc, "isenabled", look_and_lose_the_turn)
    with without_the_collector():
        pass
    try:
        assert is_enabled()
    finally:
        gc.enable()
