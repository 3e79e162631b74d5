"""Pages are made on several threads, and each may switch the garbage collector off for a while."""

import gc
import weakref
from contextlib import ExitStack

from pytest_lamb_eval.garbage import pausing_the_collector


def test_the_collector_is_on_again_where_one_page_ends_as_another_begins(monkeypatch):
    first, is_enabled = ExitStack(), gc.isenabled
    first.enter_context(pausing_the_collector())

    def look_and_lose_the_turn():
        seen = is_enabled()
        first.close()
        return seen

    monkeypatch.setattr(gc, "isenabled", look_and_lose_the_turn)
    with pausing_the_collector():
        pass
    try:
        assert is_enabled()
    finally:
        gc.enable()


class Cycle:
    def __init__(self):
        self.itself = self


def test_a_page_leaves_garbage_where_the_collector_soon_finds_it(app, build):
    ids = [build().add("a", score).publish()[0].run.id for score in (1, 0)]
    before = gc.get_threshold()
    gc.set_threshold(0)  # on, but it makes no pass of its own
    try:
        garbage = weakref.ref(Cycle())
        for page in (f"/runs/{ids[0]}", f"/compare?run={ids[0]}&run={ids[1]}", "/datasets"):
            assert app.get(page).status_code == 200
        gc.collect(0)
        assert garbage() is None
    finally:
        gc.set_threshold(*before)
